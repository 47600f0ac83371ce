//! What follows from a deck's history.
//!
//! An entry from a file and one that was just signed pass the same checks, so we never write a deck that we
//! would refuse to read.

mod offer_state;
mod rules;

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

pub use self::offer_state::OfferState;
pub(super) use self::rules::{Violation, require};
use super::entry::{Entry, Quoted};
use super::hand::Hand;
use super::statements::{Acceptance, Date, Link, Offer, Record, Return, is_ahead};
use super::{Card, Debt, Id, Swap};
use crate::signing::{Signed, Statement};

/// What became of an offer that this deck made. The numbers are indexes into the history.
#[derive(Clone, Copy, Debug)]
pub(super) struct OwnOffer {
    pub entry: usize,
    pub cancelled: bool,
    pub completion: Option<usize>,
}

#[derive(Clone, Debug)]
pub(super) struct Ledger {
    pub id: Id,
    pub record: Record,
    pub entries: Vec<Arc<Entry>>,
    /// The date of the last offer or answer that took effect in the deck, or else of its creation.
    pub date: Date,
    pub held: Hand,
    pub made: HashMap<Id, OwnOffer>,
    /// The entry in which each offer of another deck was accepted.
    pub accepted: HashMap<Id, usize>,
    /// The accepted offer of each line of renewals, unless it was returned.
    pub accepted_lines: HashMap<(Id, Id), Id>,
    /// This deck's proposals to which it has taken a reply.
    pub answered: HashSet<Id>,
    /// The entry in which each acceptance of another deck was returned.
    pub returned: HashMap<Id, usize>,
    /// The offers whose acceptance by this deck was returned.
    pub undone: HashSet<Id>,
    /// Oldest first.
    pub debts: Vec<Debt>,
    pub weight: u64,
    /// The first entry that the rules of version 1 would not take, or would read differently.
    pub version_2_from: Option<usize>,
    /// Every change of the cards, with the entry that caused it.
    moves: Vec<(usize, Swap)>,
    /// Offers that are neither ended nor more than 14 days from any later entry. Once an entry has outlived an
    /// offer, no change of the clock revives it, so a card is never reserved more often than it is held.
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
            returned: HashMap::new(),
            undone: HashSet::new(),
            debts: Vec::new(),
            weight: 0,
            version_2_from: None,
            moves: Vec::new(),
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

    /// The deck's date, unless it lies in the future: then a clock was wrong, and it does not count.
    pub fn date_at(&self, now: Date) -> Option<Date> {
        (!is_ahead(self.date, now)).then_some(self.date)
    }

    /// The cards after the first `length` entries.
    pub fn held_after(&self, length: usize) -> Hand {
        let mut held = self.held.clone();
        for (_, swap) in self.moves.iter().rev().take_while(|&&(entry, _)| entry >= length) {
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
    pub fn offer(&self, id: Id) -> Option<(&Signed<Offer>, OwnOffer)> {
        let made = *self.made.get(&id)?;
        Some((self.offer_at(made.entry)?, made))
    }

    /// The offers that this deck made, oldest first.
    pub fn offers(&self) -> impl Iterator<Item = &Signed<Offer>> {
        (0..self.entries.len()).filter_map(|index| self.offer_at(index))
    }

    /// The returns that this deck signed, each with its index.
    pub fn returns(&self) -> impl Iterator<Item = (usize, &Return)> {
        self.entries.iter().enumerate().filter_map(|(index, entry)| match &**entry {
            Entry::Returned { statement, .. } => Some((index, &**statement)),
            _ => None,
        })
    }

    /// The offers that reserve cards at `date`, oldest first. There are never more than the deck has cards.
    pub fn live(&self, date: Date) -> impl Iterator<Item = &Signed<Offer>> {
        let offers = self.reserving.iter().filter_map(|&index| self.offer_at(index));
        offers.filter(move |offer| offer.spans(date))
    }

    fn unreserved(&self, date: Date) -> Hand {
        let mut cards = self.held.clone();
        self.live(date).flat_map(|offer| offer.discard.iter()).for_each(|&card| cards.remove(card));
        cards
    }

    /// The cards that are neither reserved nor owed, and those that the live offer `except` reserves.
    pub fn free(&self, date: Date, except: Option<Id>) -> Hand {
        let mut free = self.unreserved(date);
        self.debts.iter().for_each(|debt| free.remove(debt.owes));
        if let Some(offer) = self.live(date).find(|offer| Some(offer.id()) == except) {
            offer.discard.iter().for_each(|&card| free.add(card));
        }
        free
    }

    pub fn is_live(&self, offer: Id, date: Date) -> bool {
        self.live(date).any(|own| own.id() == offer)
    }

    /// The acceptance with which an own offer was completed.
    pub fn completed_with(&self, offer: Id) -> Option<&Signed<Acceptance>> {
        self.entries[self.made.get(&offer)?.completion?].acceptance()
    }

    /// This deck's acceptance of another deck's offer.
    pub fn acceptance_of(&self, offer: Id) -> Option<&Signed<Acceptance>> {
        self.entries[*self.accepted.get(&offer)?].acceptance()
    }

    /// The entries of the swaps that stand: those completed, and those accepted and not returned.
    pub fn swaps(&self) -> impl Iterator<Item = &Entry> {
        self.entries.iter().map(|entry| &**entry).filter(|entry| match entry {
            Entry::Accepted { statement, .. } => !self.undone.contains(&statement.offer),
            other => matches!(other, Entry::Completed { .. }),
        })
    }

    /// The oldest live offer that reserves `card`.
    pub fn reserver(&self, card: Card, date: Date) -> Option<&Signed<Offer>> {
        self.live(date).find(|offer| offer.discard.has(card))
    }

    /// Appends an entry whose signatures hold, or changes nothing.
    pub fn push(&mut self, entry: Arc<Entry>) -> Result<(), Violation> {
        self.check(&entry)?;
        let index = self.entries.len();
        if self.needs_version_2(&entry) {
            self.version_2_from.get_or_insert(index);
        }
        self.entries.push(Arc::clone(&entry));
        let mut ended = None;
        match &*entry {
            Entry::Offered { statement, .. } => {
                self.made
                    .insert(statement.id(), OwnOffer { entry: index, cancelled: false, completion: None });
            }
            Entry::Accepted { statement, partner: Quoted { statement: offer, .. } } => {
                self.accepted.insert(offer.id(), index);
                self.accepted_lines.insert(offer.line(), offer.id());
                self.answered.extend(offer.proposal);
                self.date = offer.date;
                self.make(statement.swap());
            }
            Entry::Completed { statement, partner } => {
                self.made.entry(partner.statement.offer).and_modify(|made| made.completion = Some(index));
                ended = Some(partner.statement.offer);
                self.date = statement.file_date;
                self.make(partner.statement.swap().mirrored());
            }
            Entry::Cancelled { statement } => {
                self.made.entry(statement.offer).and_modify(|made| made.cancelled = true);
                ended = Some(statement.offer);
            }
            Entry::Returned { statement, .. } => {
                self.returned.insert(statement.acceptance, index);
            }
            Entry::Undone { partner, .. } => self.undo(partner.statement.offer),
        }
        let still_live = self.live(entry.date()).filter(|offer| Some(offer.id()) != ended);
        self.reserving = still_live.map(|offer| offer.link.sequence as usize - 1).collect();
        self.reserving.extend(matches!(*entry, Entry::Offered { .. }).then_some(index));
        self.weight += entry.weight();
        self.settle(entry.date());
        Ok(())
    }

    /// Moves cards for the last entry.
    fn make(&mut self, swap: Swap) {
        self.held.make(swap);
        self.moves.push((self.entries.len() - 1, swap));
    }

    /// Turns an acceptance into a debt, which [`Self::settle`] pays at once where it can.
    fn undo(&mut self, offer: Id) {
        if let Entry::Accepted { statement, partner } = &*self.entries[self.accepted[&offer]] {
            self.debts.push(Debt { offer, owes: statement.gets, due: statement.gives });
            self.accepted_lines.remove(&partner.statement.line());
            self.undone.insert(offer);
        }
    }

    /// Pays the debts whose card is there, oldest first. A card that comes back may pay another.
    fn settle(&mut self, date: Date) {
        if self.debts.is_empty() {
            return;
        }
        let mut spare = self.unreserved(date);
        while let Some(at) = self.debts.iter().position(|debt| spare.has(debt.owes)) {
            let swap = self.debts.remove(at).swap();
            spare.make(swap);
            self.make(swap);
        }
    }

    fn needs_version_2(&self, entry: &Entry) -> bool {
        let sets_date_back = match entry {
            Entry::Offered { statement, .. } => statement.date < self.date,
            Entry::Accepted { partner, .. } => partner.statement.date < self.date,
            Entry::Completed { statement, partner } => {
                statement.file_date < self.date.max(partner.statement.date)
            }
            _ => false,
        };
        let mut reserving = self.reserving.iter().filter_map(|&index| self.offer_at(index));
        let frees_future_offer =
            reserving.any(|offer| offer.date > entry.date() && !offer.spans(entry.date()));
        entry.needs_version_2() || sets_date_back || frees_future_offer
    }
}
