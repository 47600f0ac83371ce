//! Secrets, guesses and replies.

use std::fmt;
use std::str::FromStr;

use serde_with::{DeserializeFromStr, SerializeDisplay};

use super::Refusal;
use crate::Error;
use crate::diagnostic;
use crate::support::schema::describe;
use crate::words::quoted;

/// A secret or a guess: four different digits, of which the first is not 0. In JSON it is text, `"5184"`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, SerializeDisplay, DeserializeFromStr)]
pub struct Code {
    digits: [u8; 4],
    /// A bit for each of the digits.
    present: u16,
}

describe!(Code, {"description": "Four different digits.", "type": "string", "pattern": "^[1-9][0-9]{3}$"});

impl Code {
    pub(super) const COUNT: usize = 9 * 9 * 8 * 7;

    /// All 4,536 codes, smallest first.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        let digits = |number: u16| [1000, 100, 10, 1].map(|unit| (number / unit % 10) as u8);
        (1000..10000).filter_map(move |number| Self::from_digits(digits(number)).ok())
    }

    /// Its digits, from the left.
    pub const fn digits(self) -> [u8; 4] {
        self.digits
    }

    /// The reply to `guess` when this is the secret.
    #[inline]
    pub fn reply_to(self, guess: Self) -> Reply {
        let differences = u32::from_ne_bytes(self.digits) ^ u32::from_ne_bytes(guess.digits);
        // Digits differ only in their low four bits, so adding 15 carries exactly where they differ.
        let misplaced = ((differences + 0x0F0F_0F0F) & 0x1010_1010).count_ones();
        let in_place = 4 - misplaced as u8;
        Reply { in_place, elsewhere: (self.present & guess.present).count_ones() as u8 - in_place }
    }

    fn from_digits(digits: [u8; 4]) -> Result<Self, Refusal> {
        let mut present = 0;
        for digit in digits {
            if present >> digit & 1 == 1 {
                return Err(Refusal::RepeatedDigit { digit });
            }
            present |= 1 << digit;
        }
        Ok(Self { digits, present })
    }
}

impl FromStr for Code {
    type Err = Refusal;

    fn from_str(text: &str) -> Result<Self, Refusal> {
        match text.as_bytes() {
            [] => Err(Refusal::EmptyGuess),
            [b'0', ..] => Err(Refusal::LeadingZero),
            bytes if !bytes.iter().all(u8::is_ascii_digit) => Err(Refusal::NotANumber),
            &[a, b, c, d] => Self::from_digits([a, b, c, d].map(|byte| byte - b'0')),
            bytes => Err(Refusal::WrongLength { digits: bytes.len() }),
        }
    }
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.digits.iter().try_for_each(|digit| write!(f, "{digit}"))
    }
}

impl fmt::Debug for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Code({self})")
    }
}

/// The answer to a guess. It prints as, and is in JSON, `1A2B`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, SerializeDisplay, DeserializeFromStr)]
pub struct Reply {
    in_place: u8,
    elsewhere: u8,
}

describe!(Reply, {"description": "Such as `1A2B`.", "type": "string", "pattern": "^[0-4][Aa][0-4][Bb]$"});

impl Reply {
    /// The A: how many digits are in the right place.
    pub const fn in_place(self) -> u8 {
        self.in_place
    }

    /// The B: how many more are in the secret, at another place.
    pub const fn elsewhere(self) -> u8 {
        self.elsewhere
    }
}

impl FromStr for Reply {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        match *text.as_bytes() {
            [a @ b'0'..=b'4', b'A' | b'a', b @ b'0'..=b'4', b'B' | b'b'] => {
                Ok(Self { in_place: a - b'0', elsewhere: b - b'0' })
            }
            _ => Err(Error::new(
                diagnostic::Code::BadReply,
                format!("{} is not a reply such as `1A2B`", quoted(text)),
            )),
        }
    }
}

impl fmt::Display for Reply {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}A{}B", self.in_place, self.elsewhere)
    }
}
