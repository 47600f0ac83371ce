//! A player's place at a game.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::Error;
use crate::diagnostic::Code;
use crate::support::schema::describe;

/// A player's place at a game, from 1 to 4. In JSON it is that number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "u8")]
pub struct Seat(u8);

describe!(Seat, {"description": "A player's place at a game.", "enum": [1, 2, 3, 4]});

impl Seat {
    /// Seat 1, which is the only seat of a game for one.
    pub const FIRST: Self = Self(1);
    /// Seat 2.
    pub const SECOND: Self = Self(2);
    pub(crate) const ALL: [Self; 4] = [Self(1), Self(2), Self(3), Self(4)];
    /// The seats of a game for two.
    pub(super) const TWO: [Self; 2] = [Self::FIRST, Self::SECOND];

    /// Seat `number`, if that is from 1 to 4.
    pub const fn new(number: u8) -> Option<Self> {
        if matches!(number, 1..=4) { Some(Self(number)) } else { None }
    }

    /// Its number, from 1.
    pub const fn number(self) -> u8 {
        self.0
    }

    /// Its index, from 0, in any list that has an item for each seat.
    pub const fn index(self) -> usize {
        self.0 as usize - 1
    }

    /// The other seat of a game for two.
    pub(super) const fn opponent(self) -> Self {
        if self.0 == 1 { Self::SECOND } else { Self::FIRST }
    }
}

impl TryFrom<u8> for Seat {
    type Error = Error;

    fn try_from(number: u8) -> Result<Self, Error> {
        Self::new(number)
            .ok_or_else(|| Error::new(Code::BadSeat, format!("{number} is not a seat from 1 to 4")))
    }
}

impl fmt::Display for Seat {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "seat {}", self.0)
    }
}
