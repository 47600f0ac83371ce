//! The time that a game for one has taken, as its caller reports it.

use serde::{Deserialize, Serialize};

use super::record::LARGEST_NUMBER;
use super::{Score, Seat, Unit};
use crate::Error;
use crate::diagnostic::Code;
use crate::support::schema::describe;

/// Milliseconds. A game whose clock was never set has no time, rather than an unbeatable one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Option<u64>")]
pub(super) struct Clock(Option<u64>);

describe!(Clock, {
    "description": "How long the game has taken. A game without it gives no score.",
    "type": "integer", "minimum": 0, "maximum": LARGEST_NUMBER,
});

impl Clock {
    pub fn advance_to(&mut self, milliseconds: u64) {
        self.0 = self.0.max(Some(milliseconds.min(LARGEST_NUMBER)));
    }

    pub fn is_unset(&self) -> bool {
        self.0.is_none()
    }

    pub fn milliseconds(self) -> u64 {
        self.0.unwrap_or(0)
    }

    /// The end of a summary, such as ` in 96.3 s`.
    pub fn phrase(self) -> String {
        let tenths = (self.milliseconds() + 50) / 100;
        if self.is_unset() { ", untimed".into() } else { format!(" in {}.{} s", tenths / 10, tenths % 10) }
    }

    /// The table entry of a game won at this time.
    pub fn scores(self) -> Vec<Score> {
        let score =
            |time| Score { seat: Seat::FIRST, player: None, value: time as i64, unit: Unit::Milliseconds };
        self.0.into_iter().map(score).collect()
    }
}

impl TryFrom<Option<u64>> for Clock {
    type Error = Error;

    fn try_from(milliseconds: Option<u64>) -> Result<Self, Error> {
        match milliseconds {
            Some(time) if time > LARGEST_NUMBER => {
                Err(Error::new(Code::BadField, format!("{time} milliseconds is longer than any game")))
            }
            _ => Ok(Self(milliseconds)),
        }
    }
}
