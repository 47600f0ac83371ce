//! The play of one hand, from the first lead to the last trick.

use serde::{Deserialize, Serialize};

use super::Refusal;
use super::card::{Card, Cards};
use super::options::{HeartsLead, Options, ShownDelay};
use crate::games::Seat;

/// Up to four cards on the table.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Trick {
    /// Who leads it. The other seats follow in order.
    pub leader: Seat,
    /// The cards, as they were played.
    pub cards: Vec<Card>,
    /// Who took it, once it is whole.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub taker: Option<Seat>,
}

/// The cards of one hand, as they lie now. It is small, so that the computer can try out many futures.
#[derive(Clone, Copy, Debug)]
pub(super) struct Hand {
    pub held: [Cards; 4],
    pub taken: [Cards; 4],
    pub shown: Cards,
    pub turn: Seat,
    /// The trick on the table, once it is led.
    pub table: Option<Table>,
    /// The card that must be led, until it is.
    opening: Option<Card>,
    /// The suits of the finished tricks.
    suits_led: Cards,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Table {
    pub cards: Cards,
    /// The highest card of the suit led, and who played it.
    pub best: Card,
    pub taker: Seat,
}

pub(super) fn after(seat: Seat, steps: usize) -> Seat {
    Seat::ALL[(seat.index() + steps) % 4]
}

pub(super) fn holder(piles: &[Cards; 4], card: Card) -> Option<Seat> {
    Seat::ALL.into_iter().find(|seat| piles[seat.index()].has(card))
}

impl Hand {
    /// A hand as dealt. Without a `leader` it is the game's first, which the options open.
    pub fn new(held: [Cards; 4], leader: Option<Seat>, options: &Options) -> Self {
        let opening = options.opening_card().filter(|_| leader.is_none());
        let turn = leader.or_else(|| holder(&held, opening?)).unwrap_or(Seat::FIRST);
        let none = Cards::NONE;
        Self { held, taken: [none; 4], shown: none, turn, table: None, opening, suits_led: none }
    }

    pub fn is_over(&self) -> bool {
        self.held[self.turn.index()].is_empty()
    }

    /// The cards that the seat on turn may play.
    pub fn playable(&self, options: &Options) -> Cards {
        let held = self.held[self.turn.index()];
        if let Some(card) = self.opening {
            return held & card;
        }
        let (allowed, preferred) = match self.table {
            Some(table) => (held, (held & Cards::suit(table.best.suit())) - self.delayed(options)),
            None => {
                let leads = held - self.delayed(options);
                let taken: Cards = self.taken.into_iter().collect();
                let broken = options.hearts_lead == HeartsLead::Free || !(taken & Cards::HEARTS).is_empty();
                (leads, if broken { leads } else { leads - Cards::HEARTS })
            }
        };
        if preferred.is_empty() { allowed } else { preferred }
    }

    /// The shown cards of the seat on turn that may not yet lead or follow their suit.
    fn delayed(&self, options: &Options) -> Cards {
        if options.shown_delay == ShownDelay::Off {
            return Cards::NONE;
        }
        let held = self.held[self.turn.index()];
        let waiting = (held & self.shown) - self.suits_led;
        waiting.iter().filter(|card| (held & Cards::suit(card.suit())).len() > 1).collect()
    }

    /// Why the seat on turn may not play `card`, if it may not.
    pub fn check(&self, card: Card, options: &Options) -> Result<(), Refusal> {
        if self.playable(options).has(card) {
            return Ok(());
        }
        Err(match (self.opening, self.table) {
            _ if !self.held[self.turn.index()].has(card) => Refusal::NotHeld { card },
            (Some(opening), _) => Refusal::MustOpen { card: opening },
            (_, Some(table)) if table.best.suit() != card.suit() => {
                Refusal::MustFollow { suit: table.best.suit() }
            }
            _ if self.delayed(options).has(card) => Refusal::ShownTooSoon { card },
            _ => Refusal::HeartsNotBroken,
        })
    }

    /// Plays `card` for the seat on turn, unchecked, and tells who took the trick if it was the fourth.
    pub fn put(&mut self, card: Card) -> Option<Seat> {
        let seat = self.turn;
        self.held[seat.index()] = self.held[seat.index()] - card;
        self.opening = None;
        let table = self.table.get_or_insert(Table { cards: Cards::NONE, best: card, taker: seat });
        table.cards = table.cards | card;
        if Cards::under(card).has(table.best) {
            (table.best, table.taker) = (card, seat);
        }
        self.turn = after(seat, 1);
        let Table { cards, best, taker } = self.table.take_if(|table| table.cards.len() == 4)?;
        self.taken[taker.index()] = self.taken[taker.index()] | cards;
        self.suits_led = self.suits_led | Cards::suit(best.suit());
        self.turn = taker;
        Some(taker)
    }
}
