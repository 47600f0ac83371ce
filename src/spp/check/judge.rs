//! The part of checking that needs only one chunk, and so runs on any thread.

use super::repeats::{Digest, Digester};
use super::solutions::why_invalid;
use crate::diagnostic::{Action, Diagnostic};
use crate::spp::chunk::{Chunk, Spot};
use crate::spp::rules;
use crate::sudoku::{self, Grid, Solver, Verdict};

pub(super) struct Judge {
    pub solver: Solver,
    pub digester: Digester,
    pub deep: bool,
    pub rates: bool,
}

pub(super) struct Judged {
    pub chunk: Chunk,
    pub digests: Vec<Digest>,
    /// For a deep check: the digest of each valid puzzle's normal form.
    pub forms: Vec<Option<Digest>>,
    /// Each with the index of its puzzle.
    pub findings: Vec<(usize, Diagnostic)>,
}

impl Judge {
    pub fn judge(&self, chunk: Chunk) -> Judged {
        let verdicts = self.solver.check_all(&chunk.grids);
        let (mut findings, mut forms) = (Vec::new(), Vec::new());
        for (index, verdict) in verdicts.into_iter().enumerate() {
            let (grid, spot) = (&chunk.grids[index], &chunk.spots[index]);
            if verdict != Verdict::Unique {
                for fault in why_invalid(&self.solver, grid, verdict, spot.number) {
                    findings.push((index, chunk.locate(spot, fault.diagnostic, &fault.labels)));
                }
            } else if self.rates {
                findings.extend(
                    mismatch(grid, spot).map(|diagnostic| (index, chunk.locate(spot, diagnostic, &[]))),
                );
            }
            if self.deep {
                forms.push(
                    (verdict == Verdict::Unique).then(|| self.digester.digest(&sudoku::normal_form(grid))),
                );
            }
        }
        let digests = chunk.grids.iter().map(|grid| self.digester.digest(grid)).collect();
        Judged { chunk, digests, forms, findings }
    }
}

fn mismatch(grid: &Grid, spot: &Spot) -> Option<Diagnostic> {
    let (stated, ours) = (spot.rating?, sudoku::rating_of(grid).ok()?);
    (stated.get().abs_diff(ours.get()) >= rules::FAR_RATING).then(|| {
        rules::RATING_MISMATCH
            .report(format!(
                "puzzle {} is in a group rated {stated}, but its difficulty is {ours}",
                spot.number
            ))
            .suggesting(Action::Rate, "move it to a pack of its level")
    })
}
