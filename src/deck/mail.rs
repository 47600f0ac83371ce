//! The four kinds of file that travel.

use std::sync::Arc;

use chrono::{DateTime, Utc};
use serde::Serialize;

use super::deck_file::{self, Envelope};
use super::entry::{Entry, Quoted, Signer};
use super::ledger::Ledger;
use super::source::Source;
use super::statements::{Acceptance, Date, Offer, Proposal, Record, Return, Seal, VALIDITY, is_ahead};
use super::{Card, Id, Kind, Player, Refusal, Trust};
use crate::Result;
use crate::signing::{Signed, date};

/// A propose, swap or swapped deck, or a return, whose signatures and history hold. It has no room for a secret key.
#[derive(Clone, Debug)]
pub struct Mail {
    pub(super) record: Record,
    pub(super) entries: Vec<Arc<Entry>>,
    pub(super) seal: Signed<Seal>,
    pub(super) proposal: Option<Signed<Proposal>>,
}

/// Whether a mailed file's date allows acting on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
pub enum Validity {
    /// It does.
    Valid,
    /// It is more than 168 hours old.
    Expired,
    /// It is dated more than an hour ahead.
    DatedAhead,
}

/// What a mailed file is about.
pub(super) enum Content<'a> {
    Proposal(&'a Signed<Proposal>),
    /// With the proposal that it answers.
    Offer(&'a Signed<Offer>, Option<&'a Signed<Proposal>>),
    Acceptance(&'a Signed<Acceptance>, &'a Quoted<Offer>),
    /// With the acceptance that it returns.
    Return(&'a Signed<Return>, &'a Signed<Acceptance>),
}

impl Mail {
    /// Reads and verifies a mailed file, whatever its date.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self> {
        Source::read(bytes, &Kind::MAILED, Self::read)
    }

    pub(super) fn read(source: &Source) -> Result<Self> {
        let (Ledger { record, entries, .. }, Envelope { seal, proposal, .. }) = deck_file::read(source)?;
        Ok(Self { record, entries, seal, proposal })
    }

    /// The file.
    pub fn to_bytes(&self) -> Vec<u8> {
        let envelope = Envelope { seal: self.seal.clone(), proposal: self.proposal.clone(), secret: None };
        deck_file::write(&self.record, &self.entries, envelope)
    }

    /// [`Kind::Propose`], [`Kind::Swap`], [`Kind::Swapped`] or [`Kind::Return`].
    pub fn kind(&self) -> Kind {
        self.seal.kind
    }

    /// The id of the deck that sent it.
    pub fn deck(&self) -> Id {
        self.seal.deck
    }

    /// That deck's owner, who signed it.
    pub fn sender(&self, trust: &Trust) -> Player {
        self.record.player(trust)
    }

    /// That deck's cards in card order, a double twice.
    pub fn cards(&self) -> &[Card] {
        &self.seal.cards
    }

    /// The file's date.
    pub fn date(&self) -> DateTime<Utc> {
        self.seal.date
    }

    /// The last instant at which it is valid, 168 hours after its date. A return does not expire.
    pub fn valid_until(&self) -> Option<DateTime<Utc>> {
        (self.kind() != Kind::Return).then(|| self.date() + VALIDITY)
    }

    pub(super) fn validity(&self, now: DateTime<Utc>) -> Validity {
        match (date::signable(now), self.valid_until()) {
            (now, Some(until)) if now > until => Validity::Expired,
            (now, Some(_)) if is_ahead(self.date(), now) => Validity::DatedAhead,
            _ => Validity::Valid,
        }
    }

    /// The id of the offer that it is about. A propose deck has none.
    pub fn offer(&self) -> Option<Id> {
        match self.content() {
            Content::Proposal(_) => None,
            Content::Offer(offer, _) => Some(offer.id()),
            Content::Acceptance(acceptance, _) | Content::Return(_, acceptance) => Some(acceptance.offer),
        }
    }

    /// The id of the acceptance that a swapped deck makes, or a return returns.
    pub fn acceptance(&self) -> Option<Id> {
        match self.content() {
            Content::Acceptance(acceptance, _) | Content::Return(_, acceptance) => Some(acceptance.id()),
            Content::Proposal(_) | Content::Offer(..) => None,
        }
    }

    pub(super) fn content(&self) -> Content<'_> {
        match (&self.proposal, self.entries.last().map(|entry| &**entry)) {
            (Some(proposal), _) => Content::Proposal(proposal),
            (None, Some(Entry::Offered { statement, partner })) => {
                Content::Offer(statement, partner.as_ref().map(|theirs| &theirs.statement))
            }
            (None, Some(Entry::Accepted { statement, partner })) => Content::Acceptance(statement, partner),
            (None, Some(Entry::Returned { statement, partner })) => {
                Content::Return(statement, &partner.statement)
            }
            _ => unreachable!("a seal is checked against what it seals"),
        }
    }

    /// One of its statements, as the receiver's history keeps it.
    pub(super) fn quote<T: Clone>(&self, statement: &Signed<T>) -> Quoted<T> {
        Quoted { signer: Signer::Deck(self.record.clone()), statement: statement.clone() }
    }

    /// The sender's deck when it wrote the file. No signature is checked again.
    pub(super) fn ledger(&self) -> Ledger {
        let mut ledger = Ledger::new(self.record.clone());
        let replayed = self.entries.iter().try_for_each(|entry| ledger.push(Arc::clone(entry)));
        debug_assert_eq!(replayed, Ok(()));
        ledger
    }

    /// Rules 1 and 11.
    pub(super) fn check_validity(&self, now: Date) -> Result<(), Refusal> {
        let (kind, dated) = (self.kind(), self.date());
        match self.validity(now) {
            Validity::Expired => {
                Err(Refusal::Expired { kind, offer: self.offer(), dated, until: dated + VALIDITY })
            }
            Validity::DatedAhead => Err(Refusal::DatedAhead { kind, offer: self.offer(), dated, now }),
            Validity::Valid => Ok(()),
        }
    }

    /// Rules 1, 2 and 11, for using the file with the deck of `ledger`.
    pub(super) fn check_dates(&self, ledger: &Ledger, now: Date) -> Result<(), Refusal> {
        self.check_validity(now)?;
        let (kind, offer, dated) = (self.kind(), self.offer(), self.date());
        match ledger.date_at(now) {
            Some(deck_date) if dated < deck_date => {
                Err(Refusal::OlderThanDeck { kind, offer, dated, deck_date })
            }
            _ => Ok(()),
        }
    }

    /// Whether nothing is lost if this file is written over `old`, an earlier step or copy of the same swap.
    #[cfg(feature = "store")]
    pub(crate) fn supersedes(&self, old: &Self) -> bool {
        let same_sender = self.deck() == old.deck();
        match (self.content(), old.content()) {
            (Content::Proposal(new), Content::Proposal(old)) => {
                same_sender && new.discard == old.discard && new.obtain == old.obtain
            }
            (Content::Offer(new, _), Content::Offer(old, _)) => new.line() == old.line(),
            (Content::Acceptance(new, _), Content::Offer(old, _)) => new.offer == old.id(),
            (Content::Acceptance(..) | Content::Return(..), Content::Acceptance(..))
            | (Content::Return(..), Content::Return(..)) => self.acceptance() == old.acceptance(),
            _ => false,
        }
    }
}
