//! A hand under way: the showing, then the tricks.

use super::card::{Card, Cards};
use super::hand::{Hand, Trick};
use super::sheet::{Entry, Sheet};
use super::{Options, Refusal};
use crate::games::{Seat, Seed};

/// The cards that `seed` deals for the hand after `finished` others.
pub(super) fn deal(seed: Seed, finished: usize) -> [Cards; 4] {
    let mut deck: Vec<Card> = Card::all().collect();
    seed.stream(finished as u64).shuffle(&mut deck);
    std::array::from_fn(|seat| deck[seat * 13..][..13].iter().copied().collect())
}

#[derive(Clone, Debug)]
pub(super) struct Round {
    pub dealt: [Cards; 4],
    pub hand: Hand,
    /// The seat that is to say what it shows. Every seat is asked, since passing one over would betray its cards.
    pub to_show: Option<Seat>,
    /// The tricks that have been led.
    pub tricks: Vec<Trick>,
}

impl Round {
    /// The hand that follows those on `sheet`.
    pub fn new(dealt: [Cards; 4], sheet: &Sheet) -> Self {
        let to_show = (!sheet.options().no_show).then_some(Seat::FIRST);
        Self { dealt, hand: Hand::new(dealt, sheet.leader(), sheet.options()), to_show, tricks: Vec::new() }
    }

    pub fn turn(&self) -> Seat {
        self.to_show.unwrap_or(self.hand.turn)
    }

    pub fn show(&mut self, cards: &[Card], options: &Options) -> Result<(), Refusal> {
        let seat =
            self.to_show.ok_or(if options.no_show { Refusal::NoShow } else { Refusal::ShowingOver })?;
        let cards = options.check_shown(cards)?;
        if let Some(card) = (cards - self.dealt[seat.index()]).first() {
            return Err(Refusal::NotHeld { card });
        }
        self.hand.shown = self.hand.shown | cards;
        self.to_show = Seat::new(seat.number() + 1);
        Ok(())
    }

    pub fn play(&mut self, card: Card, options: &Options) -> Result<(), Refusal> {
        if self.to_show.is_some() {
            return Err(Refusal::StillShowing);
        }
        self.hand.check(card, options)?;
        let unfinished = self.tricks.pop_if(|trick| trick.taker.is_none());
        let mut trick =
            unfinished.unwrap_or(Trick { leader: self.hand.turn, cards: Vec::new(), taker: None });
        trick.cards.push(card);
        trick.taker = self.hand.put(card);
        self.tricks.push(trick);
        Ok(())
    }

    pub fn into_entry(self) -> Entry {
        Entry { shown: self.hand.shown, taken: self.hand.taken, tricks: self.tricks }
    }
}
