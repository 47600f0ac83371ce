//! Puzzles named by their numbers, as in `2,4-9`.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use serde_with::{DeserializeFromStr, SerializeDisplay};

use super::no_such_puzzle;
use crate::support::schema::describe;
use crate::words::quoted;
use crate::{Error, Result};

/// The end of a range that runs to the last puzzle.
const OPEN: u64 = u64::MAX;

/// A set of puzzle numbers, counted from 1. It is never empty, and the order in which they were named is not kept.
///
/// It parses from numbers and ranges with commas or spaces between them. A range with no end, such as `20-`, runs to
/// the last puzzle.
///
/// ```
/// let list: parlour::spp::PuzzleList = "4-9, 2, 20-".parse()?;
/// assert!(list.contains(5) && list.contains(1000) && !list.contains(3));
/// assert_eq!(list.to_string(), "2,4-9,20-");
/// # Ok::<(), parlour::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, SerializeDisplay, DeserializeFromStr)]
pub struct PuzzleList(Vec<RangeInclusive<u64>>);

describe!(PuzzleList, {
    "description": "Puzzle numbers and ranges, counted from 1, such as `2,4-9`. `20-` runs to the last puzzle.",
    "type": "string",
});

impl PuzzleList {
    /// Whether `number` is one of them.
    #[inline]
    pub fn contains(&self, number: u64) -> bool {
        let index = self.0.partition_point(|range| *range.end() < number);
        self.0.get(index).is_some_and(|range| range.contains(&number))
    }

    /// Its numbers among so many `puzzles`, in rising order.
    pub fn numbers(&self, puzzles: u64) -> impl Iterator<Item = u64> {
        self.0.iter().flat_map(move |range| *range.start()..=puzzles.min(*range.end()))
    }

    /// Makes sure that it names no puzzle beyond so many `puzzles`.
    ///
    /// # Errors
    /// `no-such-puzzle`.
    pub fn check(&self, puzzles: u64) -> Result<()> {
        let mut named = self.0.iter().flat_map(|range| [*range.start(), *range.end()]);
        let beyond = named.find(|&number| number > puzzles && number != OPEN);
        beyond.map_or(Ok(()), |number| Err(no_such_puzzle(number, puzzles)))
    }
}

impl FromStr for PuzzleList {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let dashed = text.replace("..=", "-").replace("..", "-").replace(['–', '—'], "-");
        refuse_two_readings(&dashed)?;
        // The spaces of `4 - 9` separate nothing.
        let closed_up = dashed.split('-').map(str::trim).collect::<Vec<_>>().join("-");
        let items = closed_up.split(|sign: char| matches!(sign, ',' | ';') || sign.is_whitespace());
        let mut ranges = items.filter(|item| !item.is_empty()).map(range).collect::<Result<Vec<_>>>()?;
        if ranges.is_empty() {
            return Err(refusal("the list names no puzzle".to_owned()));
        }
        ranges.sort_by_key(|range| *range.start());
        ranges.dedup_by(|next, kept| {
            let touches = *next.start() - 1 <= *kept.end();
            if touches {
                *kept = *kept.start()..=*next.end().max(kept.end());
            }
            touches
        });
        Ok(Self(ranges))
    }
}

fn refuse_two_readings(text: &str) -> Result<()> {
    let is_digit = |sign: char| sign.is_ascii_digit();
    let after = |sign| {
        text.match_indices(sign)
            .filter(|&(at, _)| text[..at].ends_with(is_digit))
            .map(|(at, _)| &text[at + 1..])
    };
    if after('-').any(|rest| rest.starts_with(' ') && rest.trim_start().starts_with(is_digit)) {
        let error = Error::usage("a space after a dash may end a range, or be part of it");
        return Err(error.with_help("write `4-9` for one range, or `20-,9` for all from 20 on and one more"));
    }
    if after(',')
        .any(|rest| rest.starts_with('0') && rest.bytes().take_while(u8::is_ascii_digit).count() == 3)
    {
        let error = Error::usage("a comma here may be part of a large number");
        return Err(error.with_help("write `1050` for one puzzle, or `1,50` for two"));
    }
    Ok(())
}

fn range(item: &str) -> Result<RangeInclusive<u64>> {
    let number = |text: &str| match text.parse() {
        Ok(0) => Err(refusal("puzzles are counted from 1, so there is no puzzle 0".to_owned())),
        Ok(number) if number != OPEN => Ok(number),
        _ => Err(refusal(format!("{} is not a puzzle's number or a range of them", quoted(item)))),
    };
    let (first, last) = item.split_once('-').unwrap_or((item, item));
    match (number(first)?, if last.is_empty() { OPEN } else { number(last)? }) {
        (first, last) if first <= last => Ok(first..=last),
        (first, last) => Err(Error::usage(format!("the lower number comes first, as in {last}-{first}"))),
    }
}

fn refusal(message: String) -> Error {
    Error::usage(message).with_help("write numbers and ranges such as `2,4-9`, or `20-` for all from 20 on")
}

impl fmt::Display for PuzzleList {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().enumerate().try_for_each(|(index, range)| {
            write!(f, "{}{}", if index > 0 { "," } else { "" }, range.start())?;
            match *range.end() {
                OPEN => f.write_str("-"),
                end if end > *range.start() => write!(f, "-{end}"),
                _ => Ok(()),
            }
        })
    }
}
