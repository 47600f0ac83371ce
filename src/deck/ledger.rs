//! What follows from a deck's history, and the rules that every entry keeps.
//!
//! An entry from a file and one that was just signed pass the same checks, so we never write a deck that we
//! would refuse to read.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use super::hand::Hand;
use super::statements::{
    Acceptance, Completion, Date, Entry, Link, Offer, Proposal, RESERVATION, Record, Theirs, VALIDITY,
    in_week_from,
};
use super::{Addressee, Card, Id, PublicKey, Swap};
use crate::signing::{Signed, Statement};

/// The rule that an entry breaks, as the end of a sentence about it.
pub(super) type Breach = &'static str;

pub(super) fn require(holds: bool, breach: Breach) -> Result<(), Breach> {
    if holds { Ok(()) } else { Err(breach) }
}

/// What became of an offer that this deck made. The numbers are indexes into the history.
#[derive(Clone, Copy, Debug)]
pub(super) struct Made {
    pub entry: usize,
    pub cancelled: bool,
    pub completion: Option<usize>,
}

#[derive(Clone, Debug)]
pub(super) struct Ledger {
    pub id: Id,
    pub record: Record,
    pub entries: Vec<Arc<Entry>>,
    /// The latest of the deck's creation and the dates of the files applied to it.
    pub date: Date,
    pub held: Hand,
    pub made: HashMap<Id, Made>,
    /// The entry in which each offer of another deck was accepted.
    pub accepted: HashMap<Id, usize>,
    /// The accepted offer of each line of renewals.
    pub accepted_lines: HashMap<(Id, Id), Id>,
    /// This deck's proposals to which it has taken a reply.
    pub answered: HashSet<Id>,
    pub weight: u64,
    /// Offers that are neither ended nor older than 14 days at any later entry. Once an entry has outlived an
    /// offer, no clock that is set back revives it, so a card is never reserved more often than it is held.
    reserving: Vec<usize>,
}

impl Ledger {
    pub fn new(record: Record) -> Self {
        let id = record.hash();
        Self {
            id,
            entries: Vec::new(),
            date: record.date,
            held: Hand::dealt(id, record.size),
            record,
            made: HashMap::new(),
            accepted: HashMap::new(),
            accepted_lines: HashMap::new(),
            answered: HashSet::new(),
            weight: 0,
            reserving: Vec::new(),
        }
    }

    /// The id of the last of the first `length` entries.
    pub fn head(&self, length: usize) -> Id {
        self.entries[..length].last().map_or(self.id, |entry| entry.id())
    }

    pub fn next_link(&self) -> Link {
        let length = self.entries.len();
        Link { deck: self.id, sequence: length as u32 + 1, previous: self.head(length) }
    }

    /// The cards after the first `length` entries.
    pub fn held_after(&self, length: usize) -> Hand {
        let mut held = self.held.clone();
        for swap in self.entries[length..].iter().rev().filter_map(|entry| entry.swap()) {
            held.make(swap.mirrored());
        }
        held
    }

    fn offer_at(&self, index: usize) -> Option<&Signed<Offer>> {
        match &*self.entries[index] {
            Entry::Offered { statement, .. } => Some(statement),
            _ => None,
        }
    }

    /// An offer that this deck made.
    pub fn offer(&self, id: Id) -> Option<(&Signed<Offer>, Made)> {
        let made = *self.made.get(&id)?;
        Some((self.offer_at(made.entry)?, made))
    }

    /// The offers that reserve cards at `date`, oldest first. There are never more than the deck has cards.
    pub fn live(&self, date: Date) -> impl Iterator<Item = &Signed<Offer>> {
        let offers = self.reserving.iter().filter_map(|&index| self.offer_at(index));
        offers.filter(move |offer| date <= offer.date + RESERVATION)
    }

    /// The cards that no live offer has reserved, but for the offer `except`.
    pub fn free(&self, date: Date, except: Option<Id>) -> Hand {
        let mut free = self.held.clone();
        for offer in self.live(date).filter(|offer| Some(offer.id()) != except) {
            offer.discard.iter().for_each(|&card| free.remove(card));
        }
        free
    }

    /// The oldest live offer that reserves `card`.
    pub fn reserver(&self, card: Card, date: Date) -> Option<&Signed<Offer>> {
        self.live(date).find(|offer| offer.discard.has(card))
    }

    /// Appends an entry whose signatures hold, or changes nothing.
    pub fn push(&mut self, entry: Arc<Entry>) -> Result<(), Breach> {
        self.check(&entry)?;
        let index = self.entries.len();
        let mut ended = None;
        match &*entry {
            Entry::Offered { statement, .. } => {
                self.made.insert(statement.id(), Made { entry: index, cancelled: false, completion: None });
            }
            Entry::Accepted { partner: Theirs { statement: offer, .. }, .. } => {
                self.accepted.insert(offer.id(), index);
                self.accepted_lines.insert(offer.line(), offer.id());
                self.answered.extend(offer.proposal);
                self.date = offer.date;
            }
            Entry::Completed { statement, partner } => {
                self.made.entry(partner.statement.offer).and_modify(|made| made.completion = Some(index));
                ended = Some(partner.statement.offer);
                self.date = statement.file_date;
            }
            Entry::Cancelled { statement } => {
                self.made.entry(statement.offer).and_modify(|made| made.cancelled = true);
                ended = Some(statement.offer);
            }
        }
        let still_live = self.live(entry.date()).filter(|offer| Some(offer.id()) != ended);
        self.reserving = still_live.map(|offer| offer.link.sequence as usize - 1).collect();
        self.reserving.extend(matches!(*entry, Entry::Offered { .. }).then_some(index));
        if let Some(swap) = entry.swap() {
            self.held.make(swap);
        }
        self.weight += entry.weight();
        self.entries.push(entry);
        Ok(())
    }

    fn check(&self, entry: &Entry) -> Result<(), Breach> {
        require(entry.link() == self.next_link(), "does not follow the entry before it")?;
        require(entry.partner().is_none_or(|(deck, _)| deck != self.id), "swaps with the deck itself")?;
        match entry {
            Entry::Offered { statement, partner } => {
                self.check_offer(statement, partner.as_ref().map(|theirs| &theirs.statement))
            }
            Entry::Accepted { statement, partner: Theirs { statement: offer, .. } } => {
                require(!self.accepted_lines.contains_key(&offer.line()), "accepts an offer a second time")?;
                require(offer.date >= self.date, "accepts an offer that is older than the deck")?;
                check_acceptance(statement, self.record.owner, offer)?;
                require(self.free(statement.date, None).has(statement.gives), "gives a card that is not free")
            }
            Entry::Completed { statement, partner } => self.check_completion(statement, partner),
            Entry::Cancelled { statement } => {
                let (_, made) = self.offer(statement.offer).ok_or("cancels an offer that was never made")?;
                require(!made.cancelled && made.completion.is_none(), "cancels an offer that has ended")
            }
        }
    }

    fn check_offer(&self, offer: &Offer, proposal: Option<&Signed<Proposal>>) -> Result<(), Breach> {
        let free = self.free(offer.date, None);
        require(offer.date >= self.date, "is older than its deck")?;
        require(offer.to != Addressee::Deck(self.id), "is addressed to the deck itself")?;
        require(offer.discard.iter().all(|&card| free.has(card)), "offers a card that is not free")?;
        require(Swap::between(&offer.discard, &offer.obtain).next().is_some(), "offers a card for itself")?;
        let is_cancelled = |id| self.made.get(&id).is_some_and(|made| made.cancelled);
        require(offer.renews.is_none_or(is_cancelled), "renews an offer that was not cancelled")?;
        require(offer.proposal == proposal.map(Signed::id), "names another proposal than it carries")?;
        let Some(proposal) = proposal else { return Ok(()) };
        require(offer.to == Addressee::Deck(proposal.deck), "is not addressed to the deck that proposed")?;
        require(in_week_from(proposal.date, offer.date), "is not dated within its proposal's 7 days")?;
        let matches = offer.discard.is_within(&proposal.obtain) && offer.obtain.is_within(&proposal.discard);
        require(matches, "offers more than its proposal asks")
    }

    fn check_completion(&self, completion: &Completion, partner: &Theirs<Acceptance>) -> Result<(), Breach> {
        let acceptance = &partner.statement;
        require(completion.acceptance == acceptance.id(), "names another acceptance than it carries")?;
        let (offer, made) = self.offer(acceptance.offer).ok_or("completes an offer that was never made")?;
        require(made.completion.is_none(), "completes an offer a second time")?;
        check_acceptance(acceptance, partner.deck.owner, offer)?;
        require(completion.file_date >= self.date.max(acceptance.date), "applies a file that is too old")?;
        require(completion.date <= completion.file_date + VALIDITY, "applies a file that had expired")?;
        let free = self.free(completion.date, Some(acceptance.offer));
        require(free.has(acceptance.gets), "gives a card that is not free")
    }
}

/// What both sides require of an acceptance by a deck of `owner`.
fn check_acceptance(acceptance: &Acceptance, owner: PublicKey, offer: &Signed<Offer>) -> Result<(), Breach> {
    require(acceptance.offer == offer.id(), "names another offer than it carries")?;
    require(offer.to.admits(acceptance.link.deck, owner), "takes an offer that was for another deck")?;
    require(offer.allows(acceptance.swap().mirrored()), "swaps cards that were not on offer")?;
    require(in_week_from(offer.date, acceptance.date), "has an acceptance outside the offer's 7 days")
}
