//! Each path against the plain solver.

use std::io::{self, Write};

use fastrand::Rng;
use parlour::sudoku::{Cell, Grid, Solver, Verdict};

use crate::grids::{any_cell, any_digit, any_solution, cells_in_any_order};
use crate::{assert_solutions, assert_verdicts, reference};

fn assert_agreement(puzzles: Vec<Grid>) -> Vec<Verdict> {
    let judge = |puzzle| (puzzle, reference::verdict_of(reference::solutions(&puzzle).len()));
    let cases: Vec<_> = puzzles.into_iter().map(judge).collect();
    assert_verdicts(&cases);
    cases.iter().for_each(|(puzzle, verdict)| assert_solutions(puzzle, *verdict));
    cases.into_iter().map(|(_, verdict)| verdict).collect()
}

fn assert_each_verdict_is_common(verdicts: &[Verdict]) {
    for kind in [Verdict::NoSolution, Verdict::Unique, Verdict::Several] {
        let count = verdicts.iter().filter(|&&verdict| verdict == kind).count();
        assert!(count > verdicts.len() / 20, "only {count} puzzles were {kind:?}");
    }
}

#[test]
fn the_paths_are_listed_fastest_first() {
    let paths: Vec<_> = Solver::available().map(|solver| solver.path()).collect();
    let skipped: Vec<_> = ["avx512", "avx2"].into_iter().filter(|path| !paths.contains(path)).collect();
    // Past the test runner's capture, so that a log shows what was tested.
    writeln!(io::stderr(), "vector paths tested: {paths:?}; not on this CPU: {skipped:?}").unwrap();
    assert_eq!(paths.first(), Some(&Solver::new().path()));
    assert_eq!(paths.last(), Some(&"portable"));
}

#[test]
fn no_puzzles_get_no_verdicts() {
    assert!(Solver::available().all(|solver| solver.check_all(&[]).is_empty()));
}

#[test]
fn grids_of_any_fullness_with_stray_digits_agree() {
    let mut random = Rng::with_seed(1);
    let puzzles = (0..4000).map(|_| {
        let mut puzzle = any_solution(&mut random);
        for &cell in &cells_in_any_order(&mut random)[..random.usize(..60)] {
            puzzle.set(cell, None);
        }
        for _ in 0..random.usize(..4).saturating_sub(1) {
            puzzle.set(any_cell(&mut random), Some(any_digit(&mut random)));
        }
        puzzle
    });
    assert_each_verdict_is_common(&assert_agreement(puzzles.collect()));
}

/// These need the most search, and differ from a unique puzzle by one clue that clashes with none.
#[test]
fn minimal_puzzles_and_their_neighbours_agree() {
    let mut random = Rng::with_seed(2);
    let mut puzzles = Vec::new();
    for _ in 0..300 {
        let mut minimal = any_solution(&mut random);
        for cell in cells_in_any_order(&mut random) {
            let mut fewer = minimal;
            fewer.set(cell, None);
            if Solver::new().check(&fewer) == Verdict::Unique {
                minimal = fewer;
            }
        }
        puzzles.push(minimal);
        for _ in 0..12 {
            let mut neighbour = minimal;
            neighbour.set(any_cell(&mut random), Some(any_digit(&mut random)).filter(|_| random.u8(..4) > 0));
            puzzles.extend(neighbour.clashes().is_empty().then_some(neighbour));
        }
    }
    assert_each_verdict_is_common(&assert_agreement(puzzles));
}

#[test]
fn any_two_cells_of_a_house_clash() {
    let mut random = Rng::with_seed(3);
    let mut cases = Vec::new();
    for first in Cell::all() {
        let peers = first.houses().into_iter().flat_map(|house| house.cells());
        for second in peers.filter(|&second| second > first) {
            for mut puzzle in [Grid::EMPTY, any_solution(&mut random)] {
                let digit = puzzle.get(first).or(Some(any_digit(&mut random)));
                puzzle.set(first, digit);
                puzzle.set(second, digit);
                cases.push((puzzle, Verdict::NoSolution));
            }
        }
    }
    assert_verdicts(&cases);
}

/// A swap keeps two of the three kinds of house whole, so each kind must be checked in its own right.
#[test]
fn full_grids_with_swapped_cells_or_lines_agree() {
    let mut random = Rng::with_seed(4);
    let mut puzzles = Vec::new();
    for _ in 0..300 {
        let solution = any_solution(&mut random).to_string().into_bytes();
        let (a, b) = (random.usize(..9), random.usize(..9));
        let rows: Vec<_> = (0..9).map(|column| (a * 9 + column, b * 9 + column)).collect();
        let columns: Vec<_> = (0..9).map(|row| (row * 9 + a, row * 9 + b)).collect();
        for swaps in [&rows[..], &rows[..1], &columns[..], &columns[..1]] {
            let mut text = solution.clone();
            swaps.iter().for_each(|&(from, to)| text.swap(from, to));
            puzzles.push(String::from_utf8(text).unwrap().parse().unwrap());
        }
    }
    let verdicts = assert_agreement(puzzles);
    assert!(verdicts.contains(&Verdict::Unique) && verdicts.contains(&Verdict::NoSolution));
}
