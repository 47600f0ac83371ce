//! A heading that says how its times are written, such as `MM:SS:ms`.

use crate::diagnostic::Code;
use crate::scores::parse_value::is_digits;
use crate::words::quoted;
use crate::{Error, Result};

/// The parts of a time, as a heading lists them.
#[derive(Clone, Copy)]
pub(super) struct ClockFormat {
    parts: usize,
    last: Part,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Part {
    Hours,
    Minutes,
    Seconds,
    Fraction,
}

impl ClockFormat {
    /// The format that `heading` names, and the text that names it.
    pub fn find(heading: &str) -> Option<(Self, &str)> {
        let words = heading.split(|sign: char| !sign.is_ascii_alphanumeric() && !":.,".contains(sign));
        words.filter(|word| word.contains(':')).find_map(|word| Some((Self::parse(word)?, word)))
    }

    fn parse(word: &str) -> Option<Self> {
        let (mut parts, mut last) = (0, None);
        for name in word.to_lowercase().split([':', '.', ',']) {
            last = Some(match (last, name) {
                (None, "h" | "hh" | "hr" | "hours") => Part::Hours,
                (None | Some(Part::Hours), "m" | "mm" | "min" | "mins" | "minutes") => Part::Minutes,
                (None | Some(Part::Minutes), "s" | "ss" | "sec" | "secs" | "seconds") => Part::Seconds,
                // Whatever follows the seconds is their fraction: `ms`, `cs`, `hh`, `fff`, `00`.
                (Some(Part::Seconds), name) if !name.is_empty() => Part::Fraction,
                _ => return None,
            });
            parts += 1;
        }
        Some(Self { parts, last: last? })
    }

    /// The digits of the fraction, if a colon stands before them.
    pub fn fraction(self, cell: &str) -> Option<&str> {
        let (_, digits) = cell.rsplit_once(':')?;
        (self.last == Part::Fraction && cell.split(':').count() == self.parts && is_digits(digits))
            .then_some(digits)
    }

    /// `cell` in the usual spelling, `H:MM:SS.fff`.
    pub fn usual(self, cell: &str) -> Result<String> {
        let parts = cell.split(':').count();
        match self.fraction(cell) {
            Some(digits) => Ok(format!("{}.{digits}", &cell[..cell.len() - digits.len() - 1])),
            None if self.last == Part::Minutes && parts == 2 => Ok(format!("{cell}:00")),
            // A spreadsheet turns 12:34 into 12:34:00, and an hour or more may really be written so.
            None if parts > self.parts || self.last == Part::Minutes => Err(Error::new(
                Code::BadValue,
                format!("{} is not written as its heading says", quoted(cell)),
            )),
            None => Ok(cell.into()),
        }
    }
}
