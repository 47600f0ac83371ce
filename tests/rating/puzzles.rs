//! Puzzles for the tests, and what all of them check.

use std::fs;

use fastrand::Rng;
use parlour::sudoku::{Cell, Digit, Generator, Grid, Recipe, Solver, Step, Symmetry, steps};

use crate::common::project_file;

/// The manual's two puzzles.
pub const EASY: &str = "...475....67...54..513.682.6..829..13.4...9.88..643..2.437.219..82...37....531...";
pub const MEDIUM: &str = "7.9....4.......813...516.......7.291...321...421.5.......295...162.......3....4.8";

pub fn grid(text: &str) -> Grid {
    text.parse().unwrap()
}

/// [`MEDIUM`] with a clash, with no solution and with several, each beside its code.
pub fn invalid_grids() -> [(String, &'static str); 3] {
    [
        (format!("77{}", &MEDIUM[2..]), "clue-clash"),
        (format!("75{}", &MEDIUM[2..]), "no-solution"),
        (format!("{}{}", ".".repeat(18), &MEDIUM[18..]), "multiple-solutions"),
    ]
}

pub fn minimal(seed: u64) -> impl Iterator<Item = Grid> {
    let mut recipe = Recipe::default();
    (recipe.seed, recipe.symmetry) = (seed, Symmetry::None);
    Generator::new(recipe).map(|new| new.puzzle)
}

/// A puzzle for each technique, with the ladder and the name of its hardest step.
pub fn specimens() -> Vec<(Grid, f64, String)> {
    let text = fs::read_to_string(project_file("fixtures/rating/techniques.tsv")).unwrap();
    let row = |line: &str| {
        let fields: Vec<&str> = line.split('\t').collect();
        (grid(fields[0]), fields[1].parse().unwrap(), fields[2].to_owned())
    };
    text.lines().map(row).collect()
}

/// `puzzle` under a random one of Sudoku's symmetries.
pub fn disguised(puzzle: &Grid, random: &mut Rng) -> Grid {
    let [rows, columns] = [(); 2].map(|()| {
        let mut lines = [0, 3, 6].map(|first| [first, first + 1, first + 2]);
        lines.iter_mut().for_each(|three| random.shuffle(three));
        random.shuffle(&mut lines);
        lines.concat()
    });
    let mut digits: Vec<Digit> = Digit::all().collect();
    random.shuffle(&mut digits);
    let strides = if random.bool() { (9, 1) } else { (1, 9) };
    let mut image = Grid::EMPTY;
    for cell in Cell::all() {
        let source = rows[cell.index() / 9] * strides.0 + columns[cell.index() % 9] * strides.1;
        let digit = puzzle.get(Cell::new(source).unwrap());
        image.set(cell, digit.map(|digit| digits[usize::from(digit.get() - 1)]));
    }
    image
}

/// The steps of `puzzle`, checked: each does something new, none contradicts the solution, and they reach it.
pub fn checked_steps(puzzle: &Grid) -> Vec<Step> {
    let (solution, steps) = (Solver::new().solve(puzzle).unwrap(), steps(puzzle).unwrap());
    let (mut position, mut removed) = (*puzzle, std::collections::HashSet::new());
    for step in &steps {
        assert!(step.placements.len() + step.eliminations.len() > 0, "{puzzle}: {step:?}");
        for gone in &step.eliminations {
            assert_ne!(solution.get(gone.cell), Some(gone.digit), "{puzzle}: {step}");
            assert!(position.get(gone.cell).is_none() && removed.insert(*gone), "{puzzle}: {step}");
        }
        for placed in &step.placements {
            assert_eq!(position.get(placed.cell), None, "{puzzle}: {step}");
            position.set(placed.cell, Some(placed.digit));
        }
    }
    assert_eq!(position, solution, "{puzzle}");
    steps
}
