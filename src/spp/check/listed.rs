//! Checks the puzzles of a file that is no pack by the same rules, and among the same repeats.

use std::path::Path;

use super::{Reporter, Summary, Validator};
use crate::Result;
use crate::diagnostic::{Diagnostic, Place};
use crate::spp::chunk::{Chunk, Note, PuzzleSource};
use crate::spp::xml::Anchor;
use crate::sudoku::{Grid, Rating};
use crate::support::pipeline;
use crate::words::printable;

/// What another format's reader has found.
pub(crate) enum Listed {
    Puzzle { grid: Grid, rating: Option<Rating>, number: u64, line: u64 },
    Problem(Diagnostic),
}

impl Validator {
    /// Like [`Validator::check`]. A problem in a puzzle's clues shows them as they were read, from column 1.
    /// `passed` is told the number of a puzzle once all those before it have been reported on.
    pub(crate) fn check_listed(
        &mut self,
        name: &Path,
        mut items: &mut dyn Iterator<Item = Listed>,
        report: &mut dyn FnMut(Diagnostic) -> Result<()>,
        passed: &mut dyn FnMut(u64) -> Result<()>,
    ) -> Result<Summary> {
        self.files.push((self.puzzles, printable(&name.to_string_lossy()).into_owned()));
        let (mut reporter, checker) = (Reporter::new(&self.options, report), self.checker());
        let size = self.chunk_size();
        let chunks = std::iter::from_fn(|| gather((&mut items).take(size)));
        let mut puzzles = 0;
        let work = |(chunk, last)| (checker.check(chunk), last);
        let outcome = pipeline::in_order(self.options.threads, chunks, work, |(checked, last)| {
            puzzles = puzzles.max(last);
            self.deliver(checked, &mut reporter).and_then(|()| passed(puzzles))
        });
        self.puzzles += puzzles;
        outcome.map(|()| reporter.finish(puzzles))
    }
}

/// A chunk of the `items`, with the highest number of a puzzle among them.
fn gather(items: impl Iterator<Item = Listed>) -> Option<(Chunk, u64)> {
    let (mut chunk, mut last) = (Chunk::default(), 0);
    for item in items {
        match item {
            Listed::Puzzle { grid, rating, number, line } => {
                let start = Anchor { offset: chunk.source.len(), place: Place { line, column: 1 } };
                chunk.source.extend([str::from_utf8(&grid.to_ascii(b'.')).unwrap_or_default(), "\n"]);
                chunk.grids.push(grid);
                chunk.puzzles.push(PuzzleSource { number, rating, start, spelling: None });
                last = number;
            }
            Listed::Problem(problem) => {
                last = last.max(problem.puzzle.unwrap_or(0));
                chunk.notes.push((chunk.grids.len(), Note::Diagnostic(Box::new(problem.into()))));
            }
        }
    }
    (!chunk.grids.is_empty() || !chunk.notes.is_empty()).then_some((chunk, last))
}
