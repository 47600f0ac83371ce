//! The time that a game for one has taken, as its caller reports it.

use serde::{Deserialize, Serialize};

use super::{Score, Seat};
use crate::Error;
use crate::diagnostic::Code;

/// The longest time that a record holds: the largest whole number that every JSON reader keeps exactly.
const LONGEST: u64 = (1 << 53) - 1;

/// Milliseconds. A game whose clock was never set has no time, rather than an unbeatable one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Option<u64>")]
pub(super) struct Clock(Option<u64>);

impl Clock {
    pub fn advance_to(&mut self, milliseconds: u64) {
        self.0 = self.0.max(Some(milliseconds.min(LONGEST)));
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
        self.0.iter().map(|&time| Score { seat: Seat::FIRST, player: None, value: time as i64 }).collect()
    }
}

impl TryFrom<Option<u64>> for Clock {
    type Error = Error;

    fn try_from(milliseconds: Option<u64>) -> Result<Self, Error> {
        match milliseconds {
            Some(time) if time > LONGEST => {
                Err(Error::new(Code::BadField, format!("{time} milliseconds is longer than any game")))
            }
            _ => Ok(Self(milliseconds)),
        }
    }
}
