//! What reading yields, and the queue in which every format leaves it.

use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::ops::Range;

use serde::Serialize;

use super::record::Record;
use super::{Format, cells, labels, messages};
use crate::diagnostic::{Code, Diagnostic, Place};
use crate::spp::{Credits, Property, Puzzle};
use crate::sudoku::{Grid, Rating};
use crate::support::encoding;

/// One thing met in a file.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(tag = "kind", rename_all = "lowercase")]
#[non_exhaustive]
pub enum Entry {
    /// A puzzle of the right shape. It has not been solved.
    Puzzle(Found),
    /// Something that was meant as a puzzle but cannot be read as one.
    Rejected(Diagnostic),
    /// A remark that costs no puzzle.
    Warning(Diagnostic),
}

/// A puzzle, and where it stands in its file.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Found {
    /// Its clues, with the rating from 1 to 10 and the credits that the file gives it.
    #[serde(flatten)]
    pub puzzle: Puzzle,
    /// Its position among the file's puzzles, from 1. Rejected ones count.
    pub number: u64,
    /// Where it starts.
    #[serde(flatten)]
    pub place: Place,
}

/// Puzzles whose solutions are still recognised at the back of a file.
const MOST_UNANSWERED: u64 = 10_000;

/// Entries at the start of a file that are all compared with each other. Later ones are compared with their neighbours.
pub(super) const MOST_COMPARED: usize = 100;

/// What a label says that the next grid is, if not a puzzle.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Heading {
    Solution,
    Position,
}

#[derive(Default)]
pub(super) struct Entries {
    pub queue: VecDeque<Entry>,
    /// The whole file's credits.
    pub credits: Credits,
    /// The names that a pack gives to ratings on its publisher's own scale.
    pub level_names: Vec<(Rating, String)>,
    /// Whether the caller keeps no credits.
    pub ignores_credits: bool,
    /// The properties of the credits that then never reached their puzzles.
    pub skipped_credits: BTreeSet<Property>,
    /// The credits of a pack's puzzles by their numbers, if the caller takes them at the end.
    pub deferred_credits: Option<BTreeMap<u64, Credits>>,
    /// The records of plain text that have been read, if the caller takes them.
    pub records: Option<VecDeque<Record>>,
    /// The layout of the first puzzle.
    pub format: Option<Format>,
    /// Puzzles so far, valid or rejected.
    pub count: u64,
    /// The latest puzzle, unless it was rejected.
    pub previous: Option<Grid>,
    /// Whether the file calls what follows solutions, so that no full grid there is a puzzle.
    pub expects_solutions: bool,
    pub heading: Option<Heading>,
    /// A player's position that is not of the puzzle before it, and so must be of the next.
    position: Option<(Grid, Place)>,
    /// Whether a credit was reported as lost. A column of them needs only one warning.
    has_lost_credit: bool,
    after_rejection: bool,
    /// Whether nothing but its shape made the latest grid a puzzle.
    pub is_unlabelled: bool,
    /// The first such grids, each with the way to label it.
    unlabelled: Vec<(Grid, &'static str)>,
    /// The messages of the warnings that are given only once.
    warned: Vec<String>,
    /// The first puzzles, which wait for their solutions in case those stand at the back, in the same order.
    unanswered: VecDeque<Grid>,
}

impl Entries {
    pub fn new(ignores_credits: bool) -> Self {
        Self { ignores_credits, ..Self::default() }
    }

    /// Whether the puzzles of a pack wait for the credits at its end.
    pub fn awaits_credits(&self) -> bool {
        !self.ignores_credits && self.deferred_credits.is_none()
    }

    /// Takes a puzzle, unless it is a solution or a player's position.
    #[inline]
    pub fn puzzle(&mut self, puzzle: Puzzle, place: Place) {
        let (grid, heading) = (&puzzle.grid, self.heading.take());
        let is_full = cells::is_full(grid);
        let is_of_previous = || self.previous.is_some_and(|previous| cells::agree(grid, &previous));
        match heading {
            Some(Heading::Position) if is_of_previous() || self.after_rejection => return,
            Some(Heading::Position) => {
                self.reject_position(None);
                self.position = Some((*grid, place));
                return;
            }
            Some(Heading::Solution) if !cells::is_nearly_full(grid) && is_of_previous() => return,
            _ => {}
        }
        if cells::is_nearly_full(grid)
            && (self.takes_as_solution(grid, place) || heading == Some(Heading::Solution))
        {
            return;
        }
        self.reject_position(Some(grid));
        self.count_in(&puzzle.grid, is_full);
        self.is_unlabelled = false;
        self.queue.push_back(Entry::Puzzle(Found { puzzle, number: self.count, place }));
        if is_full {
            let message = "this grid has no empty cell, so it seems to be a solution rather than a puzzle";
            self.warn(Diagnostic::warning(Code::SolvedGrid, message).at(place));
        }
    }

    /// Lets `read` queue a puzzle. If it and the one before are stages of one game, the fuller is rejected, unless a
    /// label calls it a puzzle. `how` says how to label one.
    pub fn compare_with_previous<T>(
        &mut self,
        is_labelled: bool,
        how: &'static str,
        read: impl FnOnce(&mut Self) -> T,
    ) -> T {
        let (before, was_unlabelled, number) = (self.previous, self.is_unlabelled, self.count);
        let outcome = read(self);
        if self.count == number {
            return outcome;
        }
        self.is_unlabelled = !is_labelled;
        if !is_labelled && number < MOST_COMPARED as u64 {
            let is_new = |found: &&mut Found| found.number > number;
            let new = self.found(0..self.queue.len()).filter(is_new).take(MOST_COMPARED);
            let grids: Vec<_> = new.map(|found| (found.puzzle.grid, how)).collect();
            self.unlabelled.extend(grids);
        }
        let pair = before.zip(self.previous).filter(|_| self.count == number + 1);
        match pair.filter(|(before, latest)| cells::are_stages(before, latest)) {
            Some((earlier, latest)) if latest.clues() > earlier.clues() && !is_labelled => {
                self.reject_queued(self.count, messages::position_or_puzzle(how));
                self.previous = before;
            }
            Some((earlier, latest)) if latest.clues() < earlier.clues() && was_unlabelled => {
                self.reject_queued(number, messages::position_or_puzzle(how));
            }
            _ => {}
        }
        outcome
    }

    /// Rejects each unlabelled grid that is another of the first entries with a player's digits, however far apart.
    pub fn reject_distant_positions(&mut self) {
        let first = 0..self.queue.len().min(MOST_COMPARED);
        let grids: Vec<Grid> = self.found(first.clone()).map(|found| found.puzzle.grid).collect();
        let unlabelled = std::mem::take(&mut self.unlabelled);
        for entry in self.queue.range_mut(first) {
            if let Entry::Puzzle(Found { puzzle, number, place }) = entry
                && let Some((grid, how)) = unlabelled.iter().find(|(grid, _)| *grid == puzzle.grid)
                && grids.iter().any(|other| cells::is_partly_solved(grid, other))
            {
                *entry = Entry::Rejected(messages::position_or_puzzle(how).at(*place).in_puzzle(*number));
            }
        }
    }

    /// Rejects puzzle `number` after all, if it is still in the queue.
    pub fn reject_queued(&mut self, number: u64, fault: Diagnostic) {
        let Some(index) = self.index_of(number) else { return };
        if let Entry::Puzzle(Found { place, .. }) = self.queue[index] {
            self.queue[index] = Entry::Rejected(fault.at(place).in_puzzle(number));
        }
    }

    /// Counts a puzzle, and remembers it in case its solution follows.
    #[inline]
    pub fn count_in(&mut self, grid: &Grid, is_full: bool) {
        self.count += 1;
        if self.count <= MOST_UNANSWERED && !is_full {
            self.unanswered.push_back(*grid);
        }
        (self.previous, self.after_rejection) = (Some(*grid), false);
    }

    pub fn grid(&mut self, grid: Grid, place: Place) {
        self.puzzle(Puzzle::new(grid, None), place);
    }

    pub fn reject(&mut self, fault: Diagnostic) {
        self.count += 1;
        (self.previous, self.after_rejection, self.heading) = (None, true, None);
        self.queue.push_back(Entry::Rejected(fault.in_puzzle(self.count)));
    }

    /// A warning about the latest puzzle.
    pub fn warn(&mut self, warning: Diagnostic) {
        self.queue.push_back(Entry::Warning(Diagnostic {
            puzzle: (self.count > 0).then_some(self.count),
            ..warning
        }));
    }

    /// A warning that would otherwise come for every puzzle.
    pub fn warn_once(&mut self, warning: Diagnostic) {
        if !self.warned.contains(&warning.message) {
            self.warned.push(warning.message.clone());
            self.queue.push_back(Entry::Warning(warning));
        }
    }

    /// Checks a credit that is to be kept. `mark` gives a diagnostic its place.
    pub fn check_credit(
        &mut self,
        property: Property,
        value: &str,
        mark: impl FnOnce(Diagnostic) -> Diagnostic,
    ) -> crate::Result<()> {
        if value.contains(char::REPLACEMENT_CHARACTER) && !self.ignores_credits {
            return Err(mark(encoding::undecodable(format_args!("the {}", labels::noun(property)))).into());
        }
        self.check_loss(property, value, mark);
        Ok(())
    }

    /// Warns of a credit that cannot be kept whole.
    pub fn check_loss(
        &mut self,
        property: Property,
        value: &str,
        mark: impl FnOnce(Diagnostic) -> Diagnostic,
    ) {
        if let Some(warning) = labels::loss(property, value).filter(|_| !self.has_lost_credit) {
            self.has_lost_credit = true;
            self.queue.push_back(Entry::Warning(mark(warning)));
        }
    }

    /// Whether what has been read leaves the next grid free to be a puzzle.
    pub fn is_idle(&self) -> bool {
        self.heading.is_none() && self.position.is_none()
    }

    /// Rejects the position that waits for its puzzle, unless `next` is that puzzle.
    pub fn reject_position(&mut self, next: Option<&Grid>) {
        let Some((position, place)) = self.position.take() else { return };
        if !next.is_some_and(|puzzle| cells::agree(&position, puzzle)) {
            let fault = messages::ambiguous("each digit of this game in progress", "a given", "the player's");
            self.reject(fault.at(place).with_help("export the puzzle as it was at the start"));
        }
    }

    /// Where the latest puzzle is in the queue, unless it was rejected or is far back.
    pub fn latest_index(&self) -> Option<usize> {
        self.index_of(self.count)
    }

    fn index_of(&self, number: u64) -> Option<usize> {
        /// So that warnings without end do not gather behind it.
        const FARTHEST: usize = 64;
        let is_wanted = |entry: &Entry| matches!(entry, Entry::Puzzle(found) if found.number == number);
        let back = self.queue.iter().rev().take(FARTHEST).position(is_wanted)?;
        Some(self.queue.len() - 1 - back)
    }

    pub fn latest(&mut self) -> Option<&mut Puzzle> {
        self.since(self.latest_index()?).next()
    }

    /// Takes back the full grid before the latest puzzle if it is that puzzle's solution, and tells whether it was.
    pub fn drop_solution_above(&mut self) -> bool {
        let (Some(index @ 2..), Some(puzzle)) = (self.latest_index(), self.previous) else { return false };
        let is_solution = matches!(&self.queue[index - 2], Entry::Puzzle(above)
            if cells::is_full(&above.puzzle.grid) && cells::extends(&above.puzzle.grid, &puzzle));
        if !is_solution || cells::is_full(&puzzle) {
            return false;
        }
        // A full grid is followed by its warning.
        self.queue.drain(index - 2..index);
        self.count -= 1;
        for entry in self.queue.range_mut(index - 2..) {
            match entry {
                Entry::Puzzle(found) => found.number = self.count,
                Entry::Rejected(remark) | Entry::Warning(remark) => remark.puzzle = Some(self.count),
            }
        }
        true
    }

    /// The puzzles queued since the queue had `start` entries.
    pub fn since(&mut self, start: usize) -> impl Iterator<Item = &mut Puzzle> {
        self.found(start..self.queue.len()).map(|found| &mut found.puzzle)
    }

    /// The puzzles in a part of the queue.
    pub fn found(&mut self, range: Range<usize>) -> impl Iterator<Item = &mut Found> {
        self.queue.range_mut(range).filter_map(|entry| match entry {
            Entry::Puzzle(found) => Some(found),
            _ => None,
        })
    }

    /// Gives the puzzles in a part of the queue the `credits` of their group. A title names none of several.
    pub fn credit_group(&mut self, range: Range<usize>, mut credits: Credits) -> Result<(), Box<Diagnostic>> {
        /// Each puzzle gets a copy of them.
        const LONGEST: usize = 16 << 10;
        if credits.is_empty() {
            return Ok(());
        }
        if self.found(range.clone()).nth(1).is_some() {
            credits.remove(Property::Title);
            if credits.iter().map(|(_, value)| value.len()).sum::<usize>() > LONGEST {
                let message = "the credits that these puzzles share are longer than the limit of 16 KiB";
                return Err(Diagnostic::error(Code::LimitExceeded, message).into());
            }
        }
        self.found(range).for_each(|found| found.puzzle.credits.inherit(&credits));
        Ok(())
    }

    fn takes_as_solution(&mut self, full: &Grid, place: Place) -> bool {
        if cells::is_full(full) && std::mem::take(&mut self.after_rejection) {
            let message = "this full grid is taken for the solution of the faulty puzzle before it";
            self.warn(Diagnostic::warning(Code::SolvedGrid, message).at(place));
            return true;
        }
        let solves = |puzzle: &Grid| {
            !cells::is_nearly_full(puzzle) && cells::contradictions(full, puzzle) <= cells::SLIPS
        };
        let completes =
            |puzzle: &Grid| cells::is_full(full) && !cells::is_full(puzzle) && cells::extends(full, puzzle);
        let answered = self.previous.filter(|puzzle| solves(puzzle) || completes(puzzle)).or_else(|| {
            // A rejected puzzle has no place in the queue, and a solution may be missing.
            let index = self.unanswered.iter().take(4).position(solves)?;
            self.unanswered.drain(..=index).next_back()
        });
        let Some(puzzle) = answered else { return self.expects_solutions };
        if let Some(warning) = messages::in_solution(&puzzle, full) {
            self.warn(warning.at(place));
        }
        true
    }
}
