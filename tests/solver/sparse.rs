//! Grids with few clues, on which a plain search runs for seconds or for ever.

use fastrand::Rng;
use parlour::sudoku::{Cell, Digit, Grid, Verdict};

use crate::grids::{any_cell, any_digit, any_solution, cells_in_any_order, shuffled};
use crate::{assert_solutions, assert_verdicts};

fn assert_all(puzzles: impl Iterator<Item = Grid>, verdict: Verdict) {
    let cases: Vec<_> = puzzles.map(|puzzle| (puzzle, verdict)).collect();
    assert_verdicts(&cases);
    cases.iter().step_by(4).for_each(|(puzzle, _)| assert_solutions(puzzle, verdict));
}

#[test]
fn empty_and_nearly_empty_grids_have_several_solutions() {
    let mut random = Rng::with_seed(1);
    let puzzles = (0..17 * 12).map(|round| {
        let mut puzzle = any_solution(&mut random);
        cells_in_any_order(&mut random)[round % 17..].iter().for_each(|&cell| puzzle.set(cell, None));
        puzzle
    });
    assert_all(puzzles, Verdict::Several);
}

#[test]
fn three_digits_with_two_cells_have_no_solution_however_shuffled() {
    let puzzle = "....2...6.....1.57.............6.....7.....6...4.1..75....8............3..6.75...";
    let (puzzle, mut random) = (puzzle.parse().unwrap(), Rng::with_seed(2));
    assert_all((0..60).map(|_| shuffled(&puzzle, &mut random)), Verdict::NoSolution);
}

/// Two runs of clues that keep their digits out of all but the `left` cells of a house.
struct Squeeze {
    runs: [[usize; 6]; 2],
    left: &'static [usize],
}

const SQUEEZES: [Squeeze; 2] = [
    // A row and a column that cross the first box.
    Squeeze { runs: [[3, 4, 5, 6, 7, 8], [27, 36, 45, 54, 63, 72]], left: &[10, 11, 19, 20] },
    // Two boxes that the first row crosses.
    Squeeze { runs: [[12, 13, 14, 21, 22, 23], [24, 25, 26, 15, 16, 17]], left: &[0, 1, 2] },
];

#[test]
fn more_digits_than_cells_have_no_solution() {
    let mut random = Rng::with_seed(3);
    let mut puzzles = Vec::new();
    for round in 0..80 {
        let Squeeze { runs, left } = &SQUEEZES[round % 2];
        let digits = random.usize(3..=6);
        let mut puzzle = Grid::EMPTY;
        for run in runs {
            for (&cell, digit) in run.iter().zip(Digit::all().take(digits)) {
                puzzle.set(Cell::new(cell).unwrap(), Some(digit));
            }
        }
        for (&cell, digit) in left.iter().skip(digits - 1).zip(Digit::all().skip(digits)) {
            puzzle.set(Cell::new(cell).unwrap(), Some(digit));
        }
        for _ in 0..random.usize(..8) {
            let (mut fuller, cell) = (puzzle, any_cell(&mut random));
            fuller.set(cell, puzzle.get(cell).or(Some(any_digit(&mut random))));
            if fuller.clashes().is_empty() {
                puzzle = fuller;
            }
        }
        assert!(puzzle.clashes().is_empty(), "{puzzle}");
        puzzles.push(shuffled(&puzzle, &mut random));
    }
    assert_all(puzzles.into_iter(), Verdict::NoSolution);
}
