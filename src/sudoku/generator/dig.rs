//! Takes clues out of full grids for as long as one solution remains.

use crate::sudoku::logic::sets::{Cells, HOUSES, PEERS, Set, bit, houses_of};
use crate::sudoku::{Grid, Solver, Verdict};

/// A full grid on its way to being a puzzle.
pub(super) struct Dig {
    pub(super) solution: Grid,
    pub(super) puzzle: Grid,
    clues: Cells,
    /// Each digit's cells in the solution.
    homes: [Cells; 9],
    /// The sets of clues still to try, the next one last.
    untried: Vec<Cells>,
    fewest_clues: usize,
}

impl Dig {
    pub(super) fn new(solution: Grid, untried: Vec<Cells>, fewest_clues: usize) -> Self {
        let mut homes = [0; 9];
        (0..81).for_each(|cell| homes[usize::from(solution.0[cell] - 1)] |= bit(cell));
        Self { solution, puzzle: solution, clues: (1 << 81) - 1, homes, untried, fewest_clues }
    }

    fn without(&self, cells: Cells) -> Grid {
        let mut grid = self.puzzle;
        cells.members().for_each(|cell| grid.0[cell] = 0);
        grid
    }

    fn remove(&mut self, cells: Cells) {
        self.puzzle = self.without(cells);
        self.clues &= !cells;
    }

    /// Removes what plainly can go, and returns the next clues that only the solver can judge.
    fn next_question(&mut self) -> Option<Cells> {
        loop {
            let cells = self.untried.pop()?;
            let rest = self.clues & !cells;
            if rest.size() < self.fewest_clues {
                continue;
            }
            if !cells.members().all(|cell| self.is_single(cell, rest)) {
                return Some(cells);
            }
            self.remove(cells);
        }
    }

    /// Whether `clues` alone give `cell` its digit, as a hidden or a naked single.
    fn is_single(&self, cell: usize, clues: Cells) -> bool {
        let alike = self.homes[usize::from(self.solution.0[cell] - 1)] & clues;
        let rivals = alike.members().fold(!clues & !bit(cell), |open, clue| open & !PEERS[clue]);
        houses_of(cell).into_iter().any(|house| rivals & HOUSES[house] == 0)
            || self.homes.iter().filter(|&home| home & clues & PEERS[cell] != 0).count() == 8
    }
}

/// Digs all of `digs` side by side, since the solver is several times faster on many grids at once.
pub(super) fn dig_all(digs: &mut [Dig]) {
    let solver = Solver::new();
    loop {
        let questions: Vec<(Cells, &mut Dig)> =
            digs.iter_mut().filter_map(|dig| Some((dig.next_question()?, dig))).collect();
        if questions.is_empty() {
            return;
        }
        let grids: Vec<Grid> = questions.iter().map(|(cells, dig)| dig.without(*cells)).collect();
        for ((cells, dig), verdict) in questions.into_iter().zip(solver.check_all(&grids)) {
            if verdict == Verdict::Unique {
                dig.remove(cells);
            }
        }
    }
}
