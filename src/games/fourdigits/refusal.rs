//! Why 4digits refuses a move.

use std::fmt;

use super::Code;
use crate::Error;
use crate::diagnostic;
use crate::games::Seat;
use crate::words::count;

/// Why a move is refused. A refused guess costs no turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Refusal {
    /// The game is over.
    GameOver,
    /// Only seat 1 plays.
    NoSuchSeat(Seat),
    /// Nothing was typed.
    Empty,
    /// The number starts with 0.
    LeadingZero,
    /// It holds something other than the ASCII digits.
    NotANumber,
    /// It has this many digits, rather than four.
    Length(usize),
    /// It holds this digit twice.
    RepeatedDigit(u8),
    /// It was guessed earlier in this game.
    AlreadyGuessed(Code),
    /// The hint table has no such box.
    NoSuchBox,
}

impl Refusal {
    /// A stable kebab-case name for this kind of refusal.
    pub fn code(&self) -> &'static str {
        self.kind().name()
    }

    fn kind(&self) -> diagnostic::Code {
        match self {
            Self::GameOver => diagnostic::Code::GameOver,
            Self::NoSuchSeat(_) => diagnostic::Code::NoSuchSeat,
            Self::Empty => diagnostic::Code::EmptyGuess,
            Self::LeadingZero => diagnostic::Code::LeadingZero,
            Self::NotANumber => diagnostic::Code::NotANumber,
            Self::Length(_) => diagnostic::Code::WrongLength,
            Self::RepeatedDigit(_) => diagnostic::Code::RepeatedDigit,
            Self::AlreadyGuessed(_) => diagnostic::Code::AlreadyGuessed,
            Self::NoSuchBox => diagnostic::Code::NoSuchBox,
        }
    }
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::GameOver => f.write_str("the game is over"),
            Self::NoSuchSeat(seat) => write!(f, "a game for one has no {seat}"),
            Self::Empty => f.write_str("the number needs four digits"),
            Self::LeadingZero => f.write_str("the number cannot start with 0"),
            Self::NotANumber => f.write_str("the number can hold only the digits 0 to 9"),
            Self::Length(length) => write!(f, "the number has {}, not 4", count(*length, "digit")),
            Self::RepeatedDigit(digit) => write!(f, "the number holds {digit} twice"),
            Self::AlreadyGuessed(code) => write!(f, "{code} was guessed already"),
            Self::NoSuchBox => f.write_str("the hint table has the digits 0 to 9 and the places 1 to 4"),
        }
    }
}

impl std::error::Error for Refusal {}

impl From<Refusal> for Error {
    fn from(refusal: Refusal) -> Self {
        Self::new(refusal.kind(), refusal.to_string())
    }
}
