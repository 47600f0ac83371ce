//! Own decks and mailed files as a frontend shows them.

use chrono::{DateTime, Utc};
use serde::Serialize;

use super::ledger::Ledger;
use super::mail::Content;
use super::statements::{Offer, Seal};
use super::{
    Addressee, Card, Collection, Debt, Deck, Id, Kind, Mail, Outgoing, PathPart, Player, Trust, Validity,
};

/// What there is to see of a deck, in its own file or in one that it has mailed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Summary {
    /// The deck's id.
    pub deck: Id,
    /// The deck's owner, who signed the file.
    pub owner: Player,
    /// The own deck's date, or the mailed file's.
    pub date: DateTime<Utc>,
    /// When the deck was dealt.
    pub created: DateTime<Utc>,
    /// How many swaps it has made, without those that were returned.
    pub swaps: usize,
    /// Its cards in card order, a double twice.
    pub cards: Vec<Card>,
    /// The cards that it owes, oldest debt first.
    pub debts: Vec<Debt>,
    /// All 30 collections.
    pub collections: Vec<Holding>,
}

/// A mailed file.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct MailSummary {
    /// The deck that sent it.
    #[serde(flatten)]
    pub sender: Summary,
    /// What it says.
    #[serde(flatten)]
    pub message: Message,
}

/// A file that a deck has made for a partner.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct MailReport {
    /// The id of the offer that it is about, or of the proposal.
    pub id: Id,
    /// Which of the four mailed files it is.
    pub kind: Kind,
    /// Its date.
    pub date: DateTime<Utc>,
    /// Whether it is about something that the deck signed before, so that the deck is unchanged.
    pub repeated: bool,
    /// The debts that the deck could settle on the way.
    pub settled: Vec<Debt>,
    /// What it says.
    #[serde(flatten)]
    pub message: Message,
}

/// What a deck has of one collection.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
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

/// What a mailed file says. The cards are as its sender sees them.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Message {
    /// The offer that it is about.
    pub offer: Option<Id>,
    /// Whom the file is for.
    pub to: Addressee,
    /// Who that is, for a reply, a swapped deck or a return.
    pub partner: Option<Player>,
    /// The cards of which the sender gives one; in a swapped deck, the one given; in a return, the one
    /// that goes back to the taker.
    pub discard: Vec<Card>,
    /// The cards of which the sender gets one; in a swapped deck, the one got; in a return, the one
    /// that the taker gives up.
    pub obtain: Vec<Card>,
    /// The last instant at which it is valid. A return has none.
    pub expires: Option<DateTime<Utc>>,
    /// Whether its date allows acting on it now.
    pub validity: Validity,
    /// Whether it is an offer that every taker must answer with a selection of their own.
    pub needs_terms: bool,
}

impl Deck {
    /// The deck as a frontend shows it.
    pub fn summary(&self, trust: &Trust) -> Summary {
        summary(&self.seal, &self.ledger, trust)
    }
}

impl Outgoing {
    /// What to tell the player who is to mail it.
    pub fn report(&self, trust: &Trust, now: DateTime<Utc>) -> MailReport {
        let Self { id, mail, repeated, settled } = self;
        let (kind, date, message) = (mail.kind(), mail.date(), mail.message(trust, now));
        MailReport { id: *id, kind, date, repeated: *repeated, settled: settled.clone(), message }
    }
}

impl Mail {
    /// The file as a frontend shows it at `now`.
    pub fn summary(&self, trust: &Trust, now: DateTime<Utc>) -> MailSummary {
        MailSummary { sender: summary(&self.seal, &self.ledger(), trust), message: self.message(trust, now) }
    }

    /// The part of its summary that says what it is about.
    pub fn message(&self, trust: &Trust, now: DateTime<Utc>) -> Message {
        let (to, discard, obtain) = match self.content() {
            Content::Proposal(proposal) => {
                (Addressee::Anyone, proposal.discard.to_vec(), proposal.obtain.to_vec())
            }
            Content::Offer(offer, _) => (offer.to, offer.discard.to_vec(), offer.obtain.to_vec()),
            Content::Acceptance(acceptance, offer) => {
                (Addressee::Deck(offer.statement.link.deck), vec![acceptance.gives], vec![acceptance.gets])
            }
            Content::Return(_, acceptance) => {
                (Addressee::Deck(acceptance.link.deck), vec![acceptance.gives], vec![acceptance.gets])
            }
        };
        let last = self.entries.last().filter(|_| self.kind() != Kind::Propose);
        let is_choice = |offer: &Offer| offer.proposal.is_none() && !offer.is_one_pair();
        Message {
            offer: self.offer(),
            to,
            partner: last.and_then(|entry| entry.partner()).map(|partner| partner.player(trust)),
            discard,
            obtain,
            expires: self.valid_until(),
            validity: self.validity(now),
            needs_terms: matches!(self.content(), Content::Offer(offer, _) if is_choice(offer)),
        }
    }
}

fn summary(seal: &Seal, ledger: &Ledger, trust: &Trust) -> Summary {
    let copies = |card| seal.cards.iter().filter(|&&held| held == card).count();
    let holding = |collection: Collection| Holding {
        collection,
        parts: collection.cards().map(Card::part),
        copies: collection.cards().map(copies),
        missing: collection.cards().into_iter().filter(|&card| copies(card) == 0).collect(),
    };
    Summary {
        deck: seal.deck,
        owner: ledger.record.player(trust),
        date: seal.date,
        created: ledger.record.date,
        swaps: ledger.swaps().count(),
        cards: seal.cards.clone(),
        debts: ledger.debts.clone(),
        collections: Collection::all().map(holding).collect(),
    }
}
