//! The solver that reasons as people do: it keeps pencil marks, and climbs a ladder of techniques.
//!
//! A pass takes what the lowest rung that finds anything has found. Each pass removes a mark, so there are at
//! most 729, and no rung nests suppositions: the work is bounded without a clock.

mod board;
mod findings;
mod marks;
mod names;
pub(super) mod sets;
mod step;
mod technique;
mod techniques;

use board::Board;
pub(super) use findings::Peak;
use findings::{Findings, Pace};
pub use step::{Candidate, Statement, Step};
pub use technique::Technique;
use techniques::{LADDER, trial};

use super::Grid;

/// The hardest step that `puzzle` needs. It gives up, with some dearer peak, once that is over `most` tenths.
pub(super) fn climb(puzzle: &Grid, most: u8) -> Peak {
    let (mut board, mut peak) = (Board::new(puzzle), Peak::FLOOR);
    while board.empty() != 0 && peak.price <= most {
        let mut findings = Findings::new(Pace::AllUpTo(peak.price), false);
        search(&board, peak.price, most, &mut findings);
        let Some(found) = findings.peak() else {
            return Technique::Trial.at(trial::PRICE.max(peak.price));
        };
        peak.raise(found);
        findings.apply(&mut board, &mut Vec::new());
    }
    peak
}

/// All steps from `puzzle` to `solution`, with the peak that [`climb`] finds.
pub(super) fn path(puzzle: &Grid, solution: &Grid) -> Vec<Step> {
    let mut walk = Walk::new(puzzle, solution);
    while walk.board.empty() != 0 {
        walk.pass(Pace::OneByOne);
    }
    // A step can spoil a pattern, so now and then their order changes the peak. Then take the rating's order.
    let rated = climb(puzzle, u8::MAX);
    let is_beyond = rated.technique == Technique::Trial;
    if !is_beyond && walk.peak != rated {
        walk = Walk::new(puzzle, solution);
        while walk.board.empty() != 0 {
            walk.pass(Pace::AllUpTo(walk.peak.price));
        }
    }
    walk.steps
}

/// The steps up to the first that places a digit. `position` must have an empty cell.
pub(super) fn to_next_digit(position: &Grid, solution: &Grid) -> Vec<Step> {
    let mut walk = Walk::new(position, solution);
    while walk.steps.last().is_none_or(|step| step.placements.is_empty()) {
        walk.pass(Pace::OneByOne);
    }
    walk.steps
}

/// Tries the rungs that start at `most` or less, until one finds something.
fn search(board: &Board, paid: u8, most: u8, findings: &mut Findings) {
    for rung in LADDER.iter().take_while(|rung| rung.from <= most) {
        if paid < rung.needless_from {
            (rung.find)(board, findings);
            if findings.peak().is_some() {
                return;
            }
        }
    }
}

/// A solve that records its steps.
struct Walk<'a> {
    board: Board,
    solution: &'a Grid,
    peak: Peak,
    steps: Vec<Step>,
}

impl<'a> Walk<'a> {
    fn new(puzzle: &Grid, solution: &'a Grid) -> Self {
        Self { board: Board::new(puzzle), solution, peak: Peak::FLOOR, steps: Vec::new() }
    }

    fn pass(&mut self, pace: Pace) {
        let paid = if let Pace::AllUpTo(paid) = pace { paid } else { 0 };
        let mut findings = Findings::new(pace, true);
        search(&self.board, paid, u8::MAX, &mut findings);
        if findings.peak().is_none() {
            trial::find(&self.board, self.solution, &mut findings);
        }
        self.peak.raise(findings.peak().unwrap_or(Peak::FLOOR));
        findings.apply(&mut self.board, &mut self.steps);
    }
}
