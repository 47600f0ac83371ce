//! Listing, cancelling, renewing and resending offers, and the debts that returns leave.

use std::ffi::c_char;
use std::mem::MaybeUninit;

use parlour::deck;

use super::cards::{Card, Cards, Player, Swap};
use super::{Deck, Mail, User, registration, trust};
use crate::arguments::{Text, moment, random, required};
use crate::error::{Error, attempt, produce, unmapped};
use crate::results::{Arena, free, inline, publish};

/// Where an offer stands.
#[repr(C)]
pub enum OfferState {
    /// Made, and reserving its cards.
    Live,
    /// Made by a partner, and taken by this deck.
    Accepted,
    Completed,
    Cancelled,
    Lapsed,
    /// Taken by this deck, and returned by the partner.
    Returned,
}

/// An offer in a deck's history. The cards are as this deck sees them.
#[repr(C)]
pub struct Offer {
    pub id: [c_char; 65],
    pub state: OfferState,
    /// NULL unless the history knows the other side.
    pub partner: *const Player,
    pub discard: Cards,
    pub obtain: Cards,
    /// The cards that it reserves now.
    pub reserved: Cards,
    /// NULL unless cards moved, and were not returned.
    pub swap: *const Swap,
    pub date: i64,
    /// The last second at which it can be accepted.
    pub expires: i64,
    /// The last second at which it reserves cards.
    pub lapses: i64,
}

impl Offer {
    fn new(offer: &deck::OfferStatus, arena: &Arena) -> Self {
        Self {
            id: inline(offer.id),
            state: match offer.state {
                deck::OfferState::Live => OfferState::Live,
                deck::OfferState::Accepted => OfferState::Accepted,
                deck::OfferState::Completed => OfferState::Completed,
                deck::OfferState::Cancelled => OfferState::Cancelled,
                deck::OfferState::Lapsed => OfferState::Lapsed,
                deck::OfferState::Returned => OfferState::Returned,
                other => unmapped(other),
            },
            partner: arena.list(offer.partner.iter().map(|partner| Player::new(partner, arena))),
            discard: Cards::new(&offer.discard, arena),
            obtain: Cards::new(&offer.obtain, arena),
            reserved: Cards::new(&offer.reserved, arena),
            swap: arena.list(offer.swap.map(Swap::from)),
            date: offer.date.timestamp(),
            expires: offer.expires.timestamp(),
            lapses: offer.lapses.timestamp(),
        }
    }
}

/// The offers that a deck has made and accepted, in the order of its history.
#[repr(C)]
pub struct Offers {
    pub items: *const Offer,
    pub count: usize,
}

/// Lists a deck's offers. You own `*out`, which may outlive the deck and does not follow its changes.
#[must_use]
#[unsafe(no_mangle)]
pub extern "C" fn parlour_deck_offers(
    deck: Option<&Deck>,
    user: Option<&User>,
    now: i64,
    out: Option<&mut MaybeUninit<*mut Offers>>,
) -> *mut Error {
    produce(out, || {
        let offers = required(deck, "deck")?.0.offers(&trust(user), moment(now, "now")?).offers;
        Ok(publish(|arena| Offers {
            items: arena.list(offers.iter().map(|offer| Offer::new(offer, arena))),
            count: offers.len(),
        }))
    })
}

/// Frees a list of offers.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn parlour_offers_free(offers: *mut Offers) {
    // SAFETY: it was made by `publish`, and the caller frees it once.
    unsafe { free(offers) }
}

/// Takes back the offer whose id is, or begins with, `offer`. It changes the deck. The partner may have accepted
/// already, and is not told. A debt whose card the offer reserved is settled. There is nothing to free.
#[must_use]
#[unsafe(no_mangle)]
pub extern "C" fn parlour_deck_cancel(
    deck: Option<&mut Deck>,
    offer: Text,
    user: Option<&User>,
    now: i64,
) -> *mut Error {
    attempt(|| {
        let Deck(deck) = required(deck, "deck")?;
        deck.cancel(deck.find_offer(offer.required("offer")?)?, registration(user), moment(now, "now")?)?;
        Ok(())
    })
}

/// Cancels an offer and makes it again with today's date. It changes the deck. You own `*out`.
#[must_use]
#[unsafe(no_mangle)]
pub extern "C" fn parlour_deck_renew(
    deck: Option<&mut Deck>,
    offer: Text,
    user: Option<&User>,
    now: i64,
    out: Option<&mut MaybeUninit<Box<Mail>>>,
) -> *mut Error {
    produce(out, || {
        let Deck(deck) = required(deck, "deck")?;
        let offer = deck.find_offer(offer.required("offer")?)?;
        Ok(Box::new(Mail(deck.renew(offer, registration(user), moment(now, "now")?, random()?)?.mail)))
    })
}

/// Gives a live offer's swap deck again, an accepted offer's swapped deck with a fresh date, or an offer's only
/// return. Any return comes again from parlour_deck_apply with its answer. You own `*out`.
#[must_use]
#[unsafe(no_mangle)]
pub extern "C" fn parlour_deck_resend(
    deck: Option<&Deck>,
    offer: Text,
    user: Option<&User>,
    now: i64,
    out: Option<&mut MaybeUninit<Box<Mail>>>,
) -> *mut Error {
    produce(out, || {
        let Deck(deck) = required(deck, "deck")?;
        let offer = deck.find_offer(offer.required("offer")?)?;
        Ok(Box::new(Mail(deck.resend(offer, registration(user), moment(now, "now")?)?.mail)))
    })
}

/// A returned swap that the deck undoes by itself as soon as it has a free copy of `owes`.
#[repr(C)]
pub struct Debt {
    pub offer: [c_char; 65],
    /// The card that must leave.
    pub owes: Card,
    /// The card that then comes back.
    pub due: Card,
}

/// What a deck owes, oldest debt first.
#[repr(C)]
pub struct Debts {
    pub items: *const Debt,
    pub count: usize,
}

/// Lists a deck's debts. You own `*out`, which may outlive the deck and does not follow its changes.
#[must_use]
#[unsafe(no_mangle)]
pub extern "C" fn parlour_deck_debts(
    deck: Option<&Deck>,
    out: Option<&mut MaybeUninit<*mut Debts>>,
) -> *mut Error {
    produce(out, || {
        let debts = required(deck, "deck")?.0.debts();
        let item = |debt: &deck::Debt| Debt {
            offer: inline(debt.offer),
            owes: debt.owes.into(),
            due: debt.due.into(),
        };
        Ok(publish(|arena| Debts { items: arena.list(debts.iter().map(item)), count: debts.len() }))
    })
}

/// Frees a list of debts.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn parlour_debts_free(debts: *mut Debts) {
    // SAFETY: it was made by `publish`, and the caller frees it once.
    unsafe { free(debts) }
}
