//! The canonical form.

use std::collections::HashSet;

use fastrand::Rng;
use parlour::diagnostic::Diagnostic;
use parlour::spp::{CheckOptions, Pack, Puzzle, Validator};
use parlour::sudoku::{Cell, Digit, Grid, Rating, Solver, canonical_form};

use crate::puzzles::{EASY, MEDIUM, disguised, grid, invalid_grids, minimal};

#[test]
fn every_disguise_has_the_same_form_and_other_puzzles_have_others() {
    let (mut random, mut forms) = (Rng::with_seed(6), HashSet::new());
    for puzzle in minimal(6).take(300) {
        let form = canonical_form(&puzzle).unwrap();
        for _ in 0..4 {
            assert_eq!(canonical_form(&disguised(&puzzle, &mut random)), Ok(form), "{puzzle}");
        }
        assert_eq!((canonical_form(&form), form.clues()), (Ok(form), puzzle.clues()));
        assert!(forms.insert(form));
    }
}

/// A few cells short of a solution that is its own image in 648 ways, so the clues have to break the tie.
fn nearly_symmetrical(random: &mut Rng) -> Grid {
    let rows = [0, 3, 6, 1, 4, 7, 2, 5, 8];
    let mut puzzle = Grid::EMPTY;
    for cell in Cell::all() {
        puzzle.set(cell, Digit::new(((rows[cell.index() / 9] + cell.index()) % 9 + 1) as u8));
    }
    (0..random.usize(0..6)).for_each(|_| puzzle.set(Cell::new(random.usize(0..81)).unwrap(), None));
    puzzle
}

#[test]
fn a_deep_check_reports_exactly_the_puzzles_whose_form_came_before() {
    let (mut random, mut pack) = (Rng::with_seed(9), Pack::default());
    let mut originals: Vec<Grid> = minimal(9).take(300).collect();
    originals.extend((0..100).map(|_| nearly_symmetrical(&mut random)));
    let disguises = originals.iter().cycle().take(3 * originals.len());
    pack.puzzles.extend(disguises.map(|puzzle| Puzzle::new(disguised(puzzle, &mut random), Rating::new(1))));

    let mut forms = HashSet::new();
    let repeated =
        (1..).zip(&pack.puzzles).filter(|(_, puzzle)| !forms.insert(canonical_form(&puzzle.grid).unwrap()));
    let expected: Vec<u64> = repeated.map(|(number, _)| number).collect();
    assert!(expected.len() > 800 && forms.len() > 340);

    let (mut options, mut reported) = (CheckOptions::default(), Vec::new());
    (options.deep, options.allow) = (true, vec!["rating-mismatch".into()]);
    let collect = |found: Diagnostic| {
        reported.extend(found.puzzle);
        Ok(())
    };
    Validator::new(options).unwrap().check(None, &pack.to_bytes().unwrap()[..], collect).unwrap();
    assert_eq!(reported, expected);
}

#[test]
fn every_repeat_names_its_first_place_after_the_index_has_grown() {
    let (mut random, mut pack) = (Rng::with_seed(10), Pack::default());
    let distinct: HashSet<Grid> = (0..6000).map(|_| disguised(&grid(EASY), &mut random)).collect();
    pack.puzzles.extend(distinct.iter().chain(&distinct).map(|&puzzle| Puzzle::new(puzzle, Rating::new(1))));
    let found = parlour::spp::validate(&pack.to_bytes().unwrap());
    assert_eq!(found.len(), distinct.len());
    for (first, found) in (1..).zip(found) {
        let (number, line) = (first + distinct.len(), first + 3);
        assert_eq!(found.message, format!("puzzle {number} repeats puzzle {first} on line {line}"));
    }
}

#[test]
fn a_solution_with_many_symmetries_is_no_trap() {
    let mut random = Rng::with_seed(7);
    for _ in 0..30 {
        let puzzle = nearly_symmetrical(&mut random);
        assert_eq!(
            canonical_form(&disguised(&puzzle, &mut random)).unwrap(),
            canonical_form(&puzzle).unwrap()
        );
    }
}

#[test]
fn no_disguise_of_the_solution_is_less_than_that_of_the_form() {
    let solution = Solver::new().solve(&canonical_form(&grid(MEDIUM)).unwrap()).unwrap();
    let mut random = Rng::with_seed(8);
    for _ in 0..20_000 {
        let text = disguised(&solution, &mut random).to_string();
        let relabelled = text.chars().map(|digit| char::from(b'1' + text.find(digit).unwrap() as u8));
        assert!(solution <= grid(&relabelled.collect::<String>()));
    }
}

#[test]
fn only_a_puzzle_has_a_form() {
    for (text, code) in invalid_grids() {
        assert_eq!(canonical_form(&grid(&text)).unwrap_err().code(), code);
    }
}
