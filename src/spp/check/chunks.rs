//! The part of checking that needs only one chunk, and so runs on any thread.

use super::repeats::{Digest, Digester};
use super::solutions::why_invalid;
use crate::diagnostic::{Action, Diagnostic};
use crate::spp::chunk::{Chunk, PuzzleSource};
use crate::spp::rules;
use crate::sudoku::{self, Grid, Solver, Verdict};

pub(super) struct ChunkChecker {
    pub solver: Solver,
    pub digester: Digester,
    pub deep: bool,
    pub rates: bool,
}

pub(super) struct CheckedChunk {
    pub chunk: Chunk,
    pub digests: Vec<Digest>,
    /// For a deep check: the digest of each valid puzzle's normal form.
    pub forms: Vec<Option<Digest>>,
    /// Each with the index of its puzzle.
    pub diagnostics: Vec<(usize, Diagnostic)>,
}

impl ChunkChecker {
    pub fn check(&self, chunk: Chunk) -> CheckedChunk {
        let verdicts = self.solver.check_all(&chunk.grids);
        let (mut diagnostics, mut forms) = (Vec::new(), Vec::new());
        for (index, verdict) in verdicts.into_iter().enumerate() {
            let (grid, puzzle) = (&chunk.grids[index], &chunk.puzzles[index]);
            if verdict != Verdict::Unique {
                for fault in why_invalid(&self.solver, grid, verdict, puzzle.number) {
                    diagnostics.push((index, chunk.locate(puzzle, fault.diagnostic, &fault.labels)));
                }
            } else if self.rates {
                diagnostics.extend(
                    mismatch(grid, puzzle).map(|diagnostic| (index, chunk.locate(puzzle, diagnostic, &[]))),
                );
            }
            if self.deep {
                forms.push(
                    (verdict == Verdict::Unique).then(|| self.digester.digest(&sudoku::normal_form(grid))),
                );
            }
        }
        let digests = chunk.grids.iter().map(|grid| self.digester.digest(grid)).collect();
        CheckedChunk { chunk, digests, forms, diagnostics }
    }
}

fn mismatch(grid: &Grid, puzzle: &PuzzleSource) -> Option<Diagnostic> {
    let (stated, ours) = (puzzle.rating?, sudoku::rating_of(grid).ok()?);
    (stated.get().abs_diff(ours.get()) >= rules::FAR_RATING).then(|| {
        rules::RATING_MISMATCH
            .report(format!(
                "puzzle {} is in a group rated {stated}, but its difficulty is {ours}",
                puzzle.number
            ))
            .suggesting(Action::Rate, "move it to a pack of its level")
    })
}
