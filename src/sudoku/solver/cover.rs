//! A slower search that learns where a puzzle's trouble is.
//!
//! A sparse grid can hide a small contradiction, such as three digits with two cells between them, which a
//! search by cells meets again under each of millions of guesses elsewhere. This one treats Sudoku as an
//! exact cover, counts how often each constraint fails, and branches on those that fail most.

use crate::sudoku::Grid;

/// Each cell holds one digit, and each row, column and box holds each digit once.
const CONSTRAINTS: usize = 4 * 81;
/// A choice is a digit in a cell, numbered `9 * cell + digit - 1`.
const CHOICES: usize = 9 * 81;
/// The count of a constraint that a choice has met.
const MET: u8 = u8::MAX;

const fn constraints_of(choice: usize) -> [usize; 4] {
    let (cell, digit) = (choice / 9, choice % 9);
    let (row, column) = (cell / 9, cell % 9);
    [cell, 81 + row * 9 + digit, 162 + column * 9 + digit, 243 + (row / 3 * 3 + column / 3) * 9 + digit]
}

/// The nine choices that meet each constraint.
static CHOICES_OF: [[u16; 9]; CONSTRAINTS] = {
    let mut table = [[0; 9]; CONSTRAINTS];
    let mut filled = [0; CONSTRAINTS];
    let mut at = 0;
    while at < 4 * CHOICES {
        let constraint = constraints_of(at / 4)[at % 4];
        table[constraint][filled[constraint]] = (at / 4) as u16;
        filled[constraint] += 1;
        at += 1;
    }
    table
};

/// Up to two solutions.
pub(super) fn solutions(puzzle: &Grid) -> Vec<Grid> {
    let mut state = State { grid: Grid::EMPTY, open: [true; CHOICES], counts: [9; CONSTRAINTS] };
    for choice in 0..CHOICES {
        if ![0, choice % 9 + 1].contains(&puzzle.0[choice / 9].into()) {
            state.close(choice);
        }
    }
    let mut search = Search { failures: [1; CONSTRAINTS], found: Vec::new() };
    search.explore(state);
    search.found
}

#[derive(Clone)]
struct State {
    grid: Grid,
    open: [bool; CHOICES],
    /// How many open choices meet each constraint.
    counts: [u8; CONSTRAINTS],
}

impl State {
    fn close(&mut self, choice: usize) {
        if std::mem::take(&mut self.open[choice]) {
            for constraint in constraints_of(choice) {
                self.counts[constraint] -= 1;
            }
        }
    }

    fn take(&mut self, choice: usize) {
        self.grid.0[choice / 9] = (choice % 9) as u8 + 1;
        for constraint in constraints_of(choice) {
            for rival in CHOICES_OF[constraint] {
                self.close(rival.into());
            }
            self.counts[constraint] = MET;
        }
    }
}

struct Search {
    failures: [u64; CONSTRAINTS],
    found: Vec<Grid>,
}

impl Search {
    /// Each call that it makes has one more cell filled, so it goes at most 81 deep.
    fn explore(&mut self, mut state: State) {
        while self.found.len() < 2 {
            let Some(constraint) = self.most_pressing(&state) else { return self.found.push(state.grid) };
            let mut choices = CHOICES_OF[constraint].into_iter().map(usize::from);
            let Some(choice) = choices.find(|&choice| state.open[choice]) else {
                self.failures[constraint] += 1;
                return;
            };
            if state.counts[constraint] == 1 {
                state.take(choice);
            } else {
                let mut branch = state.clone();
                branch.take(choice);
                self.explore(branch);
                state.close(choice);
            }
        }
    }

    /// A constraint that leaves no choice or one, or else the one with the fewest choices for its failures.
    fn most_pressing(&self, state: &State) -> Option<usize> {
        let fewest = state.counts.iter().fold(MET, |fewest, &count| fewest.min(count));
        if fewest <= 1 {
            return memchr::memchr(fewest, &state.counts);
        }
        let weighed = |this: usize, other: usize| u64::from(state.counts[this]) * self.failures[other];
        let unmet = (0..CONSTRAINTS).filter(|&constraint| state.counts[constraint] != MET);
        unmet.min_by(|&a, &b| weighed(a, b).cmp(&weighed(b, a)))
    }
}

// Few puzzles with a solution ever get here through `Solver`.
#[cfg(test)]
mod tests {
    use super::*;
    use crate::sudoku::Solver;

    #[test]
    fn agrees_with_the_search_in_lanes() {
        let solver = Solver::new();
        let mut random = fastrand::Rng::with_seed(1);
        let mut puzzle = solver.solutions(&Grid::EMPTY)[0];
        let mut seen = [0; 3];
        for _ in 0..1500 {
            let mut changed = puzzle;
            changed.0[random.usize(..81)] = if random.bool() { 0 } else { random.u8(1..=9) };
            let (found, expected) = (solutions(&changed), solver.solutions(&changed));
            assert_eq!(found.len(), expected.len(), "{changed}");
            seen[found.len()] += 1;
            match found[..] {
                [only] => {
                    assert_eq!(only, expected[0]);
                    puzzle = if changed.clues() < puzzle.clues() { changed } else { puzzle };
                }
                [first, second] => {
                    assert_ne!(first, second);
                    assert!(found.iter().all(|grid| grid.clues() == 81 && grid.clashes().is_empty()));
                }
                _ => {}
            }
        }
        assert!(seen.iter().all(|&count| count > 100), "{seen:?}");
    }
}
