//! The edits that a rewrite makes.

use std::collections::BTreeMap;

use serde::Deserialize;

use crate::diagnostic::Code;
use crate::spp::{Property, Puzzle};
use crate::sudoku::{Grid, Rating};
use crate::words::{count, quoted};
use crate::{Encoding, Error, Result};

/// The new values of each property that is replaced.
type Replacements = BTreeMap<Property, Vec<String>>;

/// What a rewrite changes. Puzzles are counted from 1.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
pub struct Changes {
    /// A rating for each puzzle in turn; `null` keeps its own.
    pub(super) ratings: Vec<Option<Rating>>,
    /// Other clues, by the puzzle's number.
    pub(super) grids: BTreeMap<u64, Grid>,
    /// Puzzles to add after the last one.
    #[serde(rename = "append")]
    pub(super) appended: Vec<Puzzle>,
    /// The pack's credits. Each property given is replaced, and an empty list removes it.
    credits: Replacements,
    /// The same for single puzzles, by their numbers.
    pub(super) puzzle_credits: BTreeMap<u64, Replacements>,
    /// The encoding of a pack that does not state its own.
    pub(super) encoding: Encoding,
}

impl Changes {
    /// Gives each puzzle in turn a rating; `None` keeps its own. A new group starts where the rating changes.
    pub fn rate(&mut self, ratings: impl IntoIterator<Item = Option<Rating>>) -> &mut Self {
        self.ratings = ratings.into_iter().collect();
        self
    }

    /// Gives puzzle `number` other clues.
    pub fn replace(&mut self, number: u64, grid: Grid) -> &mut Self {
        self.grids.insert(number, grid);
        self
    }

    /// Adds a puzzle after the last one. If it has no rating, it joins the last group.
    pub fn append(&mut self, puzzle: Puzzle) -> &mut Self {
        self.appended.push(puzzle);
        self
    }

    /// Replaces the values of `property`, for one puzzle or else for the pack. No values remove it.
    pub fn credit(
        &mut self,
        puzzle: Option<u64>,
        property: Property,
        values: impl IntoIterator<Item = impl AsRef<str>>,
    ) -> &mut Self {
        let credits =
            puzzle.map_or(&mut self.credits, |number| self.puzzle_credits.entry(number).or_default());
        credits.insert(property, values.into_iter().map(|value| value.as_ref().to_owned()).collect());
        self
    }

    /// Reads the pack in `encoding`, unless it has a byte order mark or declares its own. It is written as UTF-8.
    pub fn encoding(&mut self, encoding: Encoding) -> &mut Self {
        self.encoding = encoding;
        self
    }

    /// The replaced credits by the puzzle's number, with `None` for the pack.
    pub(super) fn all_credits(&self) -> impl Iterator<Item = (Option<u64>, &Replacements)> {
        let of_puzzles = self.puzzle_credits.iter().map(|(&number, credits)| (Some(number), credits));
        (!self.credits.is_empty()).then_some((None, &self.credits)).into_iter().chain(of_puzzles)
    }

    pub(super) fn check_credits(&self) -> Result<()> {
        for (property, values) in self.all_credits().flat_map(|(_, credits)| credits) {
            let mut values = values.iter().map(|value| value.trim()).filter(|value| !value.is_empty());
            if let Some((value, form)) = values.find_map(|value| Some((value, property.wanted_form(value)?)))
            {
                let message = format!("{} is not a {property}", quoted(value));
                return Err(Error::new(Code::BadCredits, message).with_help(format!("give {form}")));
            }
        }
        Ok(())
    }

    pub(super) fn check_numbers(&self, puzzles: u64) -> Result<()> {
        let mut numbers = self.grids.keys().chain(self.puzzle_credits.keys());
        numbers
            .find(|&&number| !(1..=puzzles).contains(&number))
            .map_or(Ok(()), |&number| Err(no_such_puzzle(number, puzzles)))
    }
}

/// The error for a puzzle `number` beyond the last.
pub(crate) fn no_such_puzzle(number: u64, puzzles: u64) -> Error {
    Error::new(
        Code::NoSuchPuzzle,
        format!("there is no puzzle {number}: the pack holds {}", count(puzzles, "puzzle")),
    )
}
