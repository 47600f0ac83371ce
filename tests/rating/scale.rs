//! The ladder, the effort and the rating.

use fastrand::Rng;
use parlour::diagnostic::Diagnostic;
use parlour::spp::{CheckOptions, Pack, Puzzle, Validator};
use parlour::sudoku::{Cell, Grid, Rating, SolveError, Solver, Technique, rate};

use crate::puzzles::{EASY, MEDIUM, disguised, grid, invalid_grids, minimal, specimens};

#[test]
fn the_manuals_puzzles_are_easy_and_medium() {
    let [easy, medium] = [EASY, MEDIUM].map(|text| rate(&grid(text)).unwrap());
    assert_eq!((easy.rating.get(), easy.ladder, easy.effort.round()), (1, 1.2, 124.0));
    assert_eq!((medium.rating.get(), medium.ladder, medium.effort.round()), (3, 1.2, 277.0));
}

#[test]
fn each_technique_has_its_price() {
    for (puzzle, ladder, hardest) in specimens() {
        let grade = rate(&puzzle).unwrap();
        assert_eq!((grade.ladder, grade.hardest.to_string()), (ladder, hardest), "{puzzle}");
    }
}

#[test]
fn a_deep_check_reports_exactly_the_ratings_that_are_three_or_more_off() {
    let puzzles = minimal(4).take(100).chain([EASY, MEDIUM].map(grid));
    let rated: Vec<_> = puzzles.map(|puzzle| (puzzle, rate(&puzzle).unwrap().rating)).collect();
    for stated in (1..=10).filter_map(Rating::new) {
        let (mut pack, mut options, mut reported) = (Pack::default(), CheckOptions::default(), Vec::new());
        pack.puzzles.extend(rated.iter().map(|&(puzzle, _)| Puzzle::new(puzzle, Some(stated))));
        options.deep = true;
        let collect = |found: Diagnostic| {
            reported.push(found.message);
            Ok(())
        };
        Validator::new(options).unwrap().check(None, &pack.to_bytes().unwrap()[..], collect).unwrap();
        let far = (1..).zip(&rated).filter(|(_, (_, ours))| ours.get().abs_diff(stated.get()) >= 3);
        let expected = far.map(|(number, (_, ours))| {
            format!("puzzle {number} is in a group rated {stated}, but its difficulty is {ours}")
        });
        assert_eq!(reported, expected.collect::<Vec<_>>());
    }
}

#[test]
fn the_rating_follows_the_documented_rule() {
    let mut seen = [false; 10];
    let easier = [EASY, MEDIUM].map(grid);
    for puzzle in minimal(1).take(400).chain(specimens().into_iter().map(|row| row.0)).chain(easier) {
        let grade = rate(&puzzle).unwrap();
        let expected = match (grade.ladder, grade.effort) {
            (..=1.2, ..180.0) => 1,
            (..=1.5, ..250.0) => 2,
            (..=2.5, ..350.0) => 3,
            (..=2.5, ..480.0) => 4,
            (..=2.5, _) => 5,
            (..=4.0, _) => 6,
            (..=6.2, _) => 7,
            (..=7.0, _) => 8,
            (..=7.4, _) => 9,
            _ => 10,
        };
        assert_eq!(grade.rating.get(), expected, "{puzzle}: {grade:?}");
        seen[usize::from(expected - 1)] = true;
    }
    assert_eq!(seen, [true; 10]);
}

#[test]
fn few_clues_can_be_easier_than_many() {
    let few = minimal(2).find(|puzzle| puzzle.clues() <= 23 && rate(puzzle).unwrap().ladder <= 1.5).unwrap();
    let many = minimal(2)
        .filter(|puzzle| rate(puzzle).unwrap().ladder > 4.0)
        .map(|puzzle| {
            let (mut position, steps) = (puzzle, parlour::sudoku::steps(&puzzle).unwrap());
            for placed in steps.iter().take_while(|step| step.ladder < 4.0).flat_map(|step| &step.placements)
            {
                position.set(placed.cell, Some(placed.digit));
            }
            position
        })
        .find(|position| position.clues() >= 55)
        .unwrap();
    assert!(rate(&few).unwrap().rating < rate(&many).unwrap().rating, "{few} {many}");
}

#[test]
fn equivalent_puzzles_nearly_always_get_the_same_grade() {
    let mut random = Rng::with_seed(3);
    let (mut other_ladder, mut other_grade) = (0, 0);
    for puzzle in minimal(3).take(1000) {
        let (grade, again) = (rate(&puzzle).unwrap(), rate(&disguised(&puzzle, &mut random)).unwrap());
        assert_eq!(rate(&puzzle).unwrap(), grade);
        other_ladder += u32::from(grade.ladder != again.ladder);
        other_grade += u32::from(grade != again);
    }
    assert!(other_ladder <= 2 && other_grade <= 15, "{other_ladder} ladders and {other_grade} grades differ");
}

#[test]
fn a_full_grid_and_one_with_a_single_gap_are_at_the_bottom() {
    let mut full = Solver::new().solve(&grid(EASY)).unwrap();
    for gap in [None, Cell::new(40)] {
        gap.into_iter().for_each(|cell| full.set(cell, None));
        let grade = rate(&full).unwrap();
        assert_eq!((grade.rating.get(), grade.ladder, grade.hardest), (1, 1.0, Technique::LastCell));
    }
}

#[test]
fn a_grid_without_one_solution_is_refused_with_the_reason() {
    for (text, code) in invalid_grids() {
        assert_eq!(rate(&grid(&text)).unwrap_err().code(), code);
    }
    assert_eq!(
        rate(&grid(&invalid_grids()[0].0)).unwrap_err().to_string(),
        "7 is twice in row 1, at r1c1 and r1c2"
    );
    assert!(
        matches!(rate(&Grid::EMPTY), Err(SolveError::MultipleSolutions { digits: [low, high], .. }) if low < high)
    );
}
