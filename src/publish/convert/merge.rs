//! Writes the puzzles of several files as one, each under the credits that it had.

use std::collections::{BTreeMap, BTreeSet};
use std::io::Write;
use std::ops::Range;

use crate::Result;
use crate::formats::{Dropped, Reader, Spool, Writer};
use crate::publish::credits::{SharedCredits, SourceFile, remove_shared};
use crate::publish::level_names::LevelNames;
use crate::spp::{Credits, Puzzle};
use crate::sudoku::{Grid, Rating};

/// After so many puzzles of plain text with no credit, a footer that credits them is no longer waited for.
const LONG_LIST: u64 = 20_000;

/// Which credits hold for the whole output is known only at the end, so puzzles wait until then. Only a long list
/// with no credits, and output with no room for them, go straight through.
pub(super) struct Merge<W> {
    writer: Writer<W>,
    /// Each with the number of puzzles that were taken from it.
    inputs: Vec<(SourceFile, u64)>,
    /// How many puzzles went straight through. They come before all that wait.
    streamed: u64,
    waiting: Spool,
    is_streaming: bool,
    /// Whether a credit has been met, or a pack, whose credits come last.
    expects_credits: bool,
    /// The numbers of the puzzles taken from the current file.
    taken: Vec<Range<u64>>,
    /// The credits that came after their puzzles, by the puzzles' indexes in the output.
    deferred: BTreeMap<u64, Credits>,
    /// Whether any puzzle has credits of its own.
    has_own_credits: bool,
    /// The ratings of the puzzles taken from the current file.
    ratings: BTreeSet<Rating>,
    levels: LevelNames,
}

impl<W: Write> Merge<W> {
    pub fn new(writer: Writer<W>) -> Self {
        let is_streaming = !writer.holds_credits();
        let (inputs, waiting, taken, deferred) = Default::default();
        Self {
            writer,
            inputs,
            streamed: 0,
            waiting,
            is_streaming,
            expects_credits: false,
            taken,
            deferred,
            has_own_credits: false,
            ratings: BTreeSet::new(),
            levels: LevelNames::default(),
        }
    }

    pub fn expect_credits(&mut self) {
        self.expects_credits = true;
        self.is_streaming = !self.writer.holds_credits();
    }

    /// Takes the puzzle that has this `number` in its file.
    #[inline]
    pub fn push(&mut self, puzzle: &Puzzle, number: u64) -> Result<()> {
        match self.taken.last_mut() {
            Some(run) if run.end == number => run.end += 1,
            _ => self.taken.push(number..number + 1),
        }
        self.ratings.extend(puzzle.rating);
        if !puzzle.credits.is_empty() {
            self.has_own_credits = true;
            self.expect_credits();
        }
        if self.is_streaming {
            self.streamed += 1;
            return self.writer.push(puzzle);
        }
        self.waiting.push(puzzle)?;
        if self.waiting.puzzles() == LONG_LIST && !self.expects_credits {
            (self.is_streaming, self.streamed) = (true, LONG_LIST);
            std::mem::take(&mut self.waiting).replay(&mut |puzzle| self.writer.push(puzzle))?;
        }
        Ok(())
    }

    /// Ends the file of `reader`, whose credits cover the puzzles pushed since the last one ended. It held so many
    /// `puzzles`, taken or not. Unless they were all given `one_rating`, they keep the names of their levels.
    pub fn end_input(&mut self, reader: &mut Reader, puzzles: u64, one_rating: bool) {
        let (credits, mut own) = (reader.credits().clone(), reader.take_deferred_credits());
        let names = if one_rating { &[] } else { reader.level_names() };
        self.levels.include(&std::mem::take(&mut self.ratings), names);
        if !credits.is_empty() {
            self.expect_credits();
        }
        let runs = std::mem::take(&mut self.taken);
        let taken: u64 = runs.iter().map(|run| run.end - run.start).sum();
        if !own.is_empty() {
            let indexes = self.streamed + self.waiting.puzzles() - taken..;
            let numbers = indexes.zip(runs.into_iter().flatten());
            self.deferred.extend(numbers.filter_map(|(index, number)| Some((index, own.remove(&number)?))));
            self.has_own_credits = true;
        }
        if taken > 0 {
            self.inputs.push((SourceFile { credits, puzzles }, taken));
        }
    }

    /// Gives the output, the credits that hold for all of it, and what it had no room for.
    pub fn finish(self) -> Result<(W, Credits, Dropped)> {
        let Self { mut writer, inputs, streamed, mut waiting, deferred, has_own_credits, levels, .. } = self;
        let mut named = BTreeMap::new();
        if let Some(pack) = writer.pack().filter(|_| streamed == 0) {
            named = levels.agreed();
            named.iter().try_for_each(|(&rating, name)| pack.name_level(rating, name))?;
        }
        let (none, mut before) = (Credits::default(), 0);
        let streamed_inputs: Vec<&SourceFile> = inputs
            .iter()
            .take_while(|(_, taken)| {
                before += taken;
                before - taken < streamed
            })
            .map(|(input, _)| input)
            .collect();
        let waiting_inputs = || {
            let each = inputs
                .iter()
                .enumerate()
                .flat_map(|(index, (input, taken))| (0..*taken).map(move |_| (index, input)));
            each.zip(0..)
                .skip(streamed as usize)
                .map(|((index, input), at)| (index, input, deferred.get(&at)))
        };

        let mut shared = SharedCredits::default();
        streamed_inputs.iter().for_each(|input| shared.include(&none, &input.credits));
        if has_own_credits {
            let mut origins = waiting_inputs();
            waiting.replay(&mut |puzzle| {
                let Some((_, input, late)) = origins.next() else { return Ok(()) };
                shared.include(late.unwrap_or(&puzzle.credits), &input.credits);
                Ok(())
            })?;
        } else {
            inputs.iter().for_each(|(input, _)| shared.include(&none, &input.credits));
        }
        let whole = shared.credits();

        // Neighbours mostly have the same credits, which are then worked out once.
        let (mut last, mut moved) = (None, Puzzle::new(Grid::EMPTY, None));
        let mut origins = waiting_inputs();
        waiting.replay(&mut |puzzle| {
            let Some((index, input, late)) = origins.next() else { return Ok(()) };
            let own = late.unwrap_or(&puzzle.credits);
            if last.as_ref().is_none_or(|(of, last)| *of != index || has_own_credits && last != own) {
                moved.credits = input.carried(own, &whole);
                last = Some((index, own.clone()));
            }
            (moved.grid, moved.rating) = (puzzle.grid, puzzle.rating);
            writer.push(&moved)
        })?;
        let (out, mut dropped) = writer.finish_with_report(&whole)?;
        if dropped.ratings == 0 {
            dropped.levels = levels.without(&named);
        }
        for input in streamed_inputs {
            let mut lost = input.credits.clone();
            remove_shared(&mut lost, &whole);
            dropped.add_credits(&lost);
        }
        Ok((out, whole, dropped))
    }
}
