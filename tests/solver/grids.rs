//! Seeded grids to test with.

use fastrand::Rng;
use parlour::sudoku::{Cell, Digit, Grid};

use crate::reference;

pub fn any_cell(random: &mut Rng) -> Cell {
    Cell::new(random.usize(..81)).unwrap()
}

pub fn any_digit(random: &mut Rng) -> Digit {
    Digit::new(random.u8(1..=9)).unwrap()
}

pub fn cells_in_any_order(random: &mut Rng) -> Vec<Cell> {
    let mut cells: Vec<Cell> = Cell::all().collect();
    random.shuffle(&mut cells);
    cells
}

/// A full grid: the three boxes of a diagonal share no line, and any digits in them can be completed.
pub fn any_solution(random: &mut Rng) -> Grid {
    let mut grid = Grid::EMPTY;
    let mut digits: Vec<Digit> = Digit::all().collect();
    for corner in [0, 30, 60] {
        random.shuffle(&mut digits);
        for (at, &digit) in digits.iter().enumerate() {
            grid.set(Cell::new(corner + at / 3 * 9 + at % 3).unwrap(), Some(digit));
        }
    }
    shuffled(&reference::solutions(&grid)[0], random)
}

/// `puzzle` with its digits relabelled, its lines reordered and perhaps transposed.
pub fn shuffled(puzzle: &Grid, random: &mut Rng) -> Grid {
    let mut order = |count: usize| {
        let mut numbers: Vec<usize> = (0..count).collect();
        random.shuffle(&mut numbers);
        numbers
    };
    let (labels, strides) = (order(9), order(2));
    let [rows, columns] = [0, 1].map(|axis| {
        let lines =
            order(3).into_iter().flat_map(|band| order(3).into_iter().map(move |line| band * 3 + line));
        lines.map(|line| line * [1, 9][strides[axis]]).collect::<Vec<_>>()
    });
    let relabel = |digit: Digit| Digit::new(labels[usize::from(digit.get()) - 1] as u8 + 1);
    let mut result = Grid::EMPTY;
    for from in Cell::all() {
        let to = Cell::new(rows[from.index() / 9] + columns[from.index() % 9]).unwrap();
        result.set(to, puzzle.get(from).and_then(relabel));
    }
    result
}
