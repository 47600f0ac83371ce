//! Writes the puzzles of several files as one, each under the credits that it had.

use std::io::Write;

use crate::Result;
use crate::formats::{Dropped, Spool, Writer};
use crate::publish::credits::{SharedCredits, SourceFile, remove_shared};
use crate::spp::{Credits, Puzzle};
use crate::sudoku::Grid;

/// After so many puzzles of plain text with no credit, a footer that credits them is no longer waited for.
const LONG_LIST: u64 = 20_000;

/// Which credits hold for the whole output is known only at the end, so puzzles wait until then. Only a long list
/// with no credits, and output with no room for them, go straight through.
pub(super) struct Merge<W> {
    writer: Writer<W>,
    inputs: Vec<SourceFile>,
    /// How many puzzles went straight through. They come before all that wait.
    streamed: u64,
    waiting: Spool,
    is_streaming: bool,
    /// Whether a credit has been met, or a pack, whose credits come last.
    expects_credits: bool,
    taken: u64,
}

impl<W: Write> Merge<W> {
    pub fn new(writer: Writer<W>) -> Self {
        let is_streaming = !writer.holds_credits();
        let (inputs, waiting) = Default::default();
        Self { writer, inputs, streamed: 0, waiting, is_streaming, expects_credits: false, taken: 0 }
    }

    pub fn expect_credits(&mut self) {
        self.expects_credits = true;
        self.is_streaming = !self.writer.holds_credits();
    }

    #[inline]
    pub fn push(&mut self, puzzle: &Puzzle) -> Result<()> {
        self.taken += 1;
        if !puzzle.credits.is_empty() {
            self.expect_credits();
        }
        if self.is_streaming {
            self.streamed += 1;
            return self.writer.push(puzzle);
        }
        self.waiting.push(puzzle)?;
        if self.waiting.puzzles() == LONG_LIST && !self.expects_credits {
            (self.is_streaming, self.streamed) = (true, LONG_LIST);
            std::mem::take(&mut self.waiting).replay(|puzzle| self.writer.push(puzzle))?;
        }
        Ok(())
    }

    /// Ends a file, whose `credits` cover the puzzles pushed since the last one ended.
    pub fn end_input(&mut self, credits: Credits) {
        if !credits.is_empty() {
            self.expect_credits();
        }
        if self.taken > 0 {
            self.inputs.push(SourceFile { credits, puzzles: std::mem::take(&mut self.taken) });
        }
    }

    /// Gives the output, the credits that hold for all of it, and what it had no room for.
    pub fn finish(mut self) -> Result<(W, Credits, Dropped)> {
        self.end_input(Credits::default());
        let Self { mut writer, inputs, streamed, mut waiting, .. } = self;
        let (none, mut before) = (Credits::default(), 0);
        let streamed_inputs: Vec<&SourceFile> = inputs
            .iter()
            .take_while(|input| {
                before += input.puzzles;
                before - input.puzzles < streamed
            })
            .collect();
        let waiting_inputs = || {
            let each = inputs.iter().enumerate().flat_map(|input| (0..input.1.puzzles).map(move |_| input));
            each.skip(streamed as usize)
        };

        let mut shared = SharedCredits::default();
        streamed_inputs.iter().for_each(|input| shared.include(&none, &input.credits));
        let mut origins = waiting_inputs();
        waiting.replay(|puzzle| {
            origins.next().into_iter().for_each(|(_, input)| shared.include(&puzzle.credits, &input.credits));
            Ok(())
        })?;
        let whole = shared.credits();

        // Neighbours mostly have the same credits, which are then worked out once.
        let (mut last, mut moved) = (None, Puzzle::new(Grid::EMPTY, None));
        let mut origins = waiting_inputs();
        waiting.replay(|puzzle| {
            let Some((index, input)) = origins.next() else { return Ok(()) };
            if last.as_ref().is_none_or(|(of, own)| (*of, own) != (index, &puzzle.credits)) {
                moved.credits = input.carried(&puzzle.credits, &whole);
                last = Some((index, puzzle.credits.clone()));
            }
            (moved.grid, moved.rating) = (puzzle.grid, puzzle.rating);
            writer.push(&moved)
        })?;
        let (out, mut dropped) = writer.finish_with_report(&whole)?;
        for input in streamed_inputs {
            let mut lost = input.credits.clone();
            remove_shared(&mut lost, &whole);
            dropped.add_credits(&lost);
        }
        Ok((out, whole, dropped))
    }
}
