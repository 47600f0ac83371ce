//! From the techniques' numbers and bit sets to public values and to words.

use super::marks::{Mark, Marks};
use super::sets::{Cells, Nine, Set};
use super::{Candidate, Statement};
use crate::sudoku::{Cell, Digit, House};
use crate::words::list;

pub(super) fn cell(index: usize) -> Cell {
    Cell::new(index).expect("sets of cells have 81 bits")
}

pub(super) fn digit(index: usize) -> Digit {
    Digit::new(index as u8 + 1).expect("sets of digits have nine bits")
}

pub(super) fn house(index: usize) -> House {
    House(index as u8)
}

pub(super) fn candidate(mark: Mark) -> Candidate {
    Candidate { cell: cell(mark.cell()), digit: digit(mark.digit()) }
}

pub(super) fn statement(mark: Mark, holds: bool) -> Statement {
    Statement { cell: cell(mark.cell()), digit: digit(mark.digit()), holds }
}

/// `r1c1, r1c2 and r1c3`.
pub(super) fn cells(cells: Cells, conjunction: &str) -> String {
    list(cells.members().map(cell), conjunction)
}

/// `1, 2 or 3`.
pub(super) fn digits(digits: Nine, conjunction: &str) -> String {
    list(digits.members().map(digit), conjunction)
}

/// `r1c1≠5 → r1c7=5`.
pub(super) fn joined(statements: &[Statement], separator: &str) -> String {
    statements.iter().map(Statement::to_string).collect::<Vec<_>>().join(separator)
}

/// `r1c1 is 5`.
pub(super) fn placement(mark: Mark) -> String {
    format!("{} is {}", cell(mark.cell()), digit(mark.digit()))
}

/// `r1c1 and r1c2 cannot be 5 or 6, and r1c3 cannot be 5`.
pub(super) fn removals(marks: &Marks) -> String {
    let mut losses: [Nine; 81] = [0; 81];
    marks.iter().for_each(|mark| losses[mark.cell()] |= 1 << mark.digit());
    let mut clauses = Vec::new();
    for (first, &lost) in losses.iter().enumerate() {
        if lost != 0 && !losses[..first].contains(&lost) {
            let alike = (first..81).filter(|&other| losses[other] == lost).map(cell);
            clauses.push(format!("{} cannot be {}", list(alike, "and"), digits(lost, "or")));
        }
    }
    clauses.join(", and ")
}
