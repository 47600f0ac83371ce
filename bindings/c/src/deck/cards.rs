//! Cards and players as plain structs.

use std::ffi::c_char;

use parlour::deck;

use crate::results::{Arena, inline};

/// The piece of path that a card shows.
#[repr(C)]
pub enum Part {
    Curve,
    Viaduct,
    Bifurcation,
    Crossing,
}

/// One of the 180 cards.
#[repr(C)]
pub struct Card {
    /// Such as "07-3", which is how terms name it.
    pub name: [c_char; 5],
    /// From 1 to 30.
    pub collection: u8,
    /// From 1 to 6.
    pub number: u8,
    pub part: Part,
}

impl From<deck::Card> for Card {
    fn from(card: deck::Card) -> Self {
        let part = match card.part() {
            deck::PathPart::Curve => Part::Curve,
            deck::PathPart::Viaduct => Part::Viaduct,
            deck::PathPart::Bifurcation => Part::Bifurcation,
            deck::PathPart::Crossing => Part::Crossing,
        };
        Self { name: inline(card), collection: card.collection().number(), number: card.number(), part }
    }
}

/// Cards in card order, a double twice.
#[repr(C)]
pub struct Cards {
    pub items: *const Card,
    pub count: usize,
}

impl Cards {
    pub fn new(cards: &[deck::Card], arena: &Arena) -> Self {
        Self { items: arena.list(cards.iter().map(|&card| card.into())), count: cards.len() }
    }
}

/// One card each way, as your deck sees it.
#[repr(C)]
pub struct Swap {
    pub gave: Card,
    pub got: Card,
}

impl From<deck::Swap> for Swap {
    fn from(swap: deck::Swap) -> Self {
        Self { gave: swap.gave.into(), got: swap.got.into() }
    }
}

/// How far a player's name can be believed.
#[repr(C)]
pub enum Standing {
    /// Not registered.
    Guest,
    /// Registered by an issuer whom the user does not trust, so the name may be anybody's.
    Untrusted,
    Trusted,
}

/// The owner of a deck.
#[repr(C)]
pub struct Player {
    /// The registration code, for display.
    pub code: *const c_char,
    /// The public key in hexadecimal, for comparing.
    pub key: *const c_char,
    /// NULL for a guest.
    pub name: *const c_char,
    /// The issuer's name, or NULL for a guest.
    pub issuer: *const c_char,
    pub standing: Standing,
}

impl Player {
    pub fn new(player: &deck::Player, arena: &Arena) -> Self {
        Self {
            code: arena.text(&player.code),
            key: arena.text(player.key),
            name: arena.optional(player.name.as_ref()),
            issuer: arena.optional(player.issuer.as_ref()),
            standing: match player.standing {
                deck::Standing::Guest => Standing::Guest,
                deck::Standing::Untrusted => Standing::Untrusted,
                deck::Standing::Trusted => Standing::Trusted,
            },
        }
    }
}
