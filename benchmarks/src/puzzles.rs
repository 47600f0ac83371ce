//! Puzzles to time things on.

use std::collections::HashSet;
use std::fs::{self, File};
use std::io::{BufWriter, Write};
use std::path::Path;

use fastrand::Rng;
use parlour::sudoku::{Cell, Digit, Grid, Solver};

use crate::{Usage, shared_file, time};

/// The puzzle that begins each line of a file in the outside data, such as `easy-10000.txt`.
pub fn puzzle_set(name: &str) -> Vec<Grid> {
    let text = fs::read_to_string(shared_file("data/puzzles").join(name)).expect(name);
    text.lines().map(|line| line[..81].parse().expect(name)).collect()
}

/// `puzzle` with its digits relabelled, its lines reordered and perhaps transposed. It has as many solutions.
pub fn shuffled(puzzle: &Grid, random: &mut Rng) -> Grid {
    let (rows, columns, transposed) = (line_order(random), line_order(random), random.bool());
    let mut labels: Vec<Digit> = Digit::all().collect();
    random.shuffle(&mut labels);
    let mut result = Grid::EMPTY;
    for cell in Cell::all() {
        let (row, column) = (rows[cell.index() / 9], columns[cell.index() % 9]);
        let place = Cell::new(if transposed { column * 9 + row } else { row * 9 + column }).unwrap();
        result.set(place, puzzle.get(cell).map(|digit| labels[usize::from(digit.get()) - 1]));
    }
    result
}

fn line_order(random: &mut Rng) -> [usize; 9] {
    let mut bands = [[0, 1, 2], [3, 4, 5], [6, 7, 8]];
    random.shuffle(&mut bands);
    bands.iter_mut().for_each(|band| random.shuffle(band));
    bands.as_flattened().try_into().unwrap()
}

/// `count` different shuffles of the puzzles in `set`, the same on each run.
pub fn distinct_puzzles(set: &[Grid], count: usize) -> Vec<Grid> {
    let mut random = Rng::with_seed(1);
    let mut seen = HashSet::with_capacity(count);
    let shuffles = set.iter().cycle().map(|puzzle| shuffled(puzzle, &mut random));
    shuffles.filter(|&puzzle| seen.insert(puzzle)).take(count).collect()
}

/// `count` puzzles of which no two are equivalent: those of `set`, each with other digits of its solution added.
pub fn unrelated_puzzles(set: &[Grid], count: usize) -> Vec<Grid> {
    let solved: Vec<_> = set.iter().map(|puzzle| (*puzzle, Solver::new().solve(puzzle).unwrap())).collect();
    let variant = |number: usize| {
        let (mut puzzle, solution) = solved[number % set.len()];
        let empty: Vec<Cell> = Cell::all().filter(|&cell| puzzle.get(cell).is_none()).collect();
        for (bit, &cell) in empty.iter().take(16).enumerate() {
            puzzle.set(cell, solution.get(cell).filter(|_| (number / set.len()) >> bit & 1 == 1));
        }
        puzzle
    };
    (0..count).map(variant).collect()
}

/// Writes a pack in the standard layout, with one group.
pub fn write_pack(path: &Path, rating: u8, puzzles: &[Grid]) {
    let write = || {
        let mut file = BufWriter::new(File::create(path)?);
        writeln!(file, "<?xml version=\"1.0\" encoding=\"utf-8\"?>\n<puzzlePack>")?;
        writeln!(file, "   <puzzles rating=\"{rating}\">")?;
        for puzzle in puzzles {
            writeln!(file, "      <puzzle>{puzzle}</puzzle>")?;
        }
        writeln!(file, "   </puzzles>\n</puzzlePack>")?;
        file.flush()
    };
    write().unwrap_or_else(|cause| panic!("{}: {cause}", path.display()));
}

/// A contender that times the `sudoku` crate's uniqueness check of `puzzles`, which it has already parsed.
pub fn peer_checks(puzzles: &[Grid]) -> impl FnMut() -> Usage + use<> {
    let parse = |puzzle: &Grid| sudoku::Sudoku::from_str_line(&puzzle.to_string()).unwrap();
    let parsed: Vec<_> = puzzles.iter().map(parse).collect();
    move || time(|| parsed.iter().filter(|puzzle| puzzle.is_uniquely_solvable()).count())
}
