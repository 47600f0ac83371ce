//! Takes clues out of full grids for as long as one solution remains.

use crate::sudoku::logic::sets::{ALL_NINE, Cells, HOUSES, Nine, PEERS, Set, bit, houses_of};
use crate::sudoku::{Grid, Solver, Verdict};

/// A full grid on its way to being a puzzle.
pub(super) struct Dig {
    pub(super) solution: Grid,
    pub(super) puzzle: Grid,
    clues: Cells,
    /// Each digit's cells in the solution.
    homes: [Cells; 9],
    /// The digits among the clues of each house.
    given: [Nine; 27],
    /// The sets of clues still to try, the next one last.
    untried: Vec<Cells>,
    /// How many more clues may go.
    spare: usize,
    /// The clues that are out until the solver has spoken.
    in_question: Cells,
}

impl Dig {
    pub(super) fn new(solution: Grid, untried: Vec<Cells>, fewest_clues: usize) -> Self {
        let mut homes = [0; 9];
        (0..81).for_each(|cell| homes[usize::from(solution.0[cell] - 1)] |= bit(cell));
        let (clues, given, spare) = ((1 << 81) - 1, [ALL_NINE; 27], 81 - fewest_clues);
        Self { solution, puzzle: solution, clues, homes, given, untried, spare, in_question: 0 }
    }

    /// Takes out those of `cells` that are clues, and puts back the others.
    #[inline]
    fn toggle(&mut self, cells: Cells) {
        self.clues ^= cells;
        for cell in cells.members() {
            let value = self.solution.0[cell];
            self.puzzle.0[cell] ^= value;
            self.spare = if self.puzzle.0[cell] == 0 { self.spare - 1 } else { self.spare + 1 };
            houses_of(cell).into_iter().for_each(|house| self.given[house] ^= 1 << (value - 1));
        }
    }

    /// Takes out clues up to the first that only the solver can judge, and tells whether there were such.
    fn dig_to_question(&mut self) -> bool {
        while let Some(cells) = self.untried.pop() {
            // No set has more than eight cells.
            if self.spare < 8 && self.spare < cells.size() {
                continue;
            }
            self.toggle(cells);
            if cells.members().all(|cell| self.is_single(cell)) {
                continue;
            }
            if cells.members().any(|cell| self.can_swap(cell)) {
                self.toggle(cells);
                continue;
            }
            self.in_question = cells;
            return true;
        }
        false
    }

    #[inline]
    fn candidates(&self, cell: usize) -> Nine {
        houses_of(cell).into_iter().fold(ALL_NINE, |free, house| free & !self.given[house])
    }

    /// Whether the digit of `cell` can change places with another in some empty cells, which makes a second solution.
    #[inline]
    fn can_swap(&self, cell: usize) -> bool {
        let digit = usize::from(self.solution.0[cell] - 1);
        (self.candidates(cell) & !(1 << digit)).members().any(|other| {
            let both = self.homes[digit] | self.homes[other];
            let (mut swapped, mut forced) = (bit(cell), PEERS[cell] & both);
            while forced != 0 && forced & self.clues == 0 {
                swapped |= forced;
                forced = forced.members().fold(0, |seen, cell| seen | PEERS[cell]) & both & !swapped;
            }
            forced == 0
        })
    }

    /// Whether the clues alone give `cell` its digit, as a hidden or a naked single.
    #[inline]
    fn is_single(&self, cell: usize) -> bool {
        if self.candidates(cell).is_single() {
            return true;
        }
        let alike = self.homes[usize::from(self.solution.0[cell] - 1)] & self.clues;
        let rivals = alike.members().fold(!self.clues & !bit(cell), |open, clue| open & !PEERS[clue]);
        houses_of(cell).into_iter().fold(false, |is_alone, house| is_alone | (rivals & HOUSES[house] == 0))
    }
}

/// Digs all of `digs` side by side, since the solver is several times faster on many grids at once.
pub(super) fn dig_all(digs: &mut [Dig]) {
    let solver = Solver::new();
    let mut digs: Vec<&mut Dig> = digs.iter_mut().collect();
    while !digs.is_empty() {
        digs.retain_mut(|dig| dig.dig_to_question());
        let verdicts = solver.check_all(&digs.iter().map(|dig| dig.puzzle).collect::<Vec<_>>());
        for (dig, verdict) in digs.iter_mut().zip(verdicts) {
            if verdict != Verdict::Unique {
                dig.toggle(dig.in_question);
            }
        }
    }
}
