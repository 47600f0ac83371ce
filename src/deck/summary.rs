//! A deck file of any kind as a frontend shows it.

use std::sync::Arc;

use chrono::{DateTime, Utc};
use serde::Serialize;

use super::mail::Content;
use super::statements::{CLOCK_SKEW, Entry, Offer, Record, Seal};
use super::{Addressee, Card, Collection, Deck, Id, Kind, Mail, PathPart, Player, Trust};
use crate::signing::date;

/// What there is to see in an own deck or a mailed file.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Summary {
    /// Which of the four deck files it is.
    pub kind: Kind,
    /// The deck's id.
    pub deck: Id,
    /// The deck's owner, who signed the file.
    pub owner: Player,
    /// The own deck's date, or the mailed file's.
    pub date: DateTime<Utc>,
    /// When the deck was dealt.
    pub created: DateTime<Utc>,
    /// How many swaps it has made.
    pub swaps: usize,
    /// Its cards in card order, a double twice.
    pub cards: Vec<Card>,
    /// All 30 collections.
    pub collections: Vec<Holding>,
    /// What a mailed file says.
    #[serde(flatten)]
    pub message: Option<Message>,
}

/// What a deck has of one collection.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Holding {
    /// The collection.
    pub collection: Collection,
    /// The path part of each of its cards.
    pub parts: [PathPart; 6],
    /// How many copies of each the deck holds.
    pub copies: [usize; 6],
    /// The cards of which it holds none.
    pub missing: Vec<Card>,
}

/// The business of a mailed file. The cards are as its sender sees them.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Message {
    /// The offer that it makes or accepts.
    pub offer: Option<Id>,
    /// Whom the file is for.
    pub to: Addressee,
    /// Who that is, for a reply or a swapped deck.
    pub partner: Option<Player>,
    /// The cards of which the sender gives one; in a swapped deck, the one given.
    pub discard: Vec<Card>,
    /// The cards of which the sender gets one; in a swapped deck, the one got.
    pub obtain: Vec<Card>,
    /// The last instant at which it is valid.
    pub expires: DateTime<Utc>,
    /// Whether its date allows acting on it now.
    pub validity: Validity,
    /// Whether it is an offer that every taker must answer with a selection of their own.
    pub needs_terms: bool,
}

/// Whether a mailed file's date allows acting on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Validity {
    /// It does.
    Valid,
    /// It is more than 168 hours old.
    Expired,
    /// It is dated more than an hour ahead.
    DatedAhead,
}

impl Deck {
    /// The deck as a frontend shows it.
    pub fn summary(&self, trust: &Trust) -> Summary {
        summary(&self.seal, &self.ledger.record, &self.ledger.entries, trust)
    }
}

impl Mail {
    /// Whether its date allows acting on it at `now`.
    pub fn validity(&self, now: DateTime<Utc>) -> Validity {
        match date::signable(now) {
            now if now > self.valid_until() => Validity::Expired,
            now if now + CLOCK_SKEW < self.date() => Validity::DatedAhead,
            _ => Validity::Valid,
        }
    }

    /// The file as a frontend shows it at `now`.
    pub fn summary(&self, trust: &Trust, now: DateTime<Utc>) -> Summary {
        let message = Some(self.message(trust, now));
        Summary { message, ..summary(&self.seal, &self.record, &self.entries, trust) }
    }

    pub(crate) fn message(&self, trust: &Trust, now: DateTime<Utc>) -> Message {
        let (to, discard, obtain) = match self.content() {
            Content::Proposal(proposal) => {
                (Addressee::Anyone, proposal.discard.to_vec(), proposal.obtain.to_vec())
            }
            Content::Offer(offer, _) => (offer.to, offer.discard.to_vec(), offer.obtain.to_vec()),
            Content::Acceptance(acceptance, offer) => {
                (Addressee::Deck(offer.statement.link.deck), vec![acceptance.gives], vec![acceptance.gets])
            }
        };
        let last = self.entries.last().filter(|_| self.kind() != Kind::Propose);
        let is_choice = |offer: &Offer| offer.proposal.is_none() && !offer.is_one_pair();
        Message {
            offer: self.offer(),
            to,
            partner: last.and_then(|entry| entry.partner()).map(|(_, record)| record.player(trust)),
            discard,
            obtain,
            expires: self.valid_until(),
            validity: self.validity(now),
            needs_terms: matches!(self.content(), Content::Offer(offer, _) if is_choice(offer)),
        }
    }
}

fn summary(seal: &Seal, record: &Record, entries: &[Arc<Entry>], trust: &Trust) -> Summary {
    let copies = |card| seal.cards.iter().filter(|&&held| held == card).count();
    let holding = |collection: Collection| Holding {
        collection,
        parts: collection.cards().map(Card::part),
        copies: collection.cards().map(copies),
        missing: collection.cards().into_iter().filter(|&card| copies(card) == 0).collect(),
    };
    Summary {
        kind: seal.kind,
        deck: seal.deck,
        owner: record.player(trust),
        date: seal.date,
        created: record.date,
        swaps: entries.iter().filter_map(|entry| entry.swap()).count(),
        cards: seal.cards.clone(),
        collections: Collection::all().map(holding).collect(),
        message: None,
    }
}
