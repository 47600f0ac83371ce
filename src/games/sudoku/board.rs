//! The digits and pencil marks on the board, and the way back through their changes.

use crate::sudoku::{Cell, Digit, Grid};

/// What is written in one cell. The marks stay under a digit, and show again when it is erased.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Contents {
    pub digit: Option<Digit>,
    /// A bit for each pencilled digit.
    pub marks: u16,
}

impl Contents {
    pub fn marked(self) -> impl Iterator<Item = Digit> {
        Digit::all().filter(move |&digit| self.marks & bit(digit) != 0)
    }
}

pub(super) fn bit(digit: Digit) -> u16 {
    1 << digit.get()
}

/// The other cells of a cell's row, column and box. Some come twice.
pub(super) fn peers(cell: Cell) -> impl Iterator<Item = Cell> {
    cell.houses().into_iter().flat_map(|house| house.cells()).filter(move |&peer| peer != cell)
}

/// New contents for some cells.
type Edit = Vec<(Cell, Contents)>;

#[derive(Clone, Debug)]
pub(super) struct Board {
    cells: [Contents; 81],
    undo: Vec<Edit>,
    redo: Vec<Edit>,
}

impl Board {
    pub fn new(puzzle: &Grid) -> Self {
        let mut cells = [Contents::default(); 81];
        Cell::all().for_each(|cell| cells[cell.index()].digit = puzzle.get(cell));
        Self { cells, undo: Vec::new(), redo: Vec::new() }
    }

    pub fn at(&self, cell: Cell) -> Contents {
        self.cells[cell.index()]
    }

    pub fn digits(&self) -> Grid {
        let mut grid = Grid::EMPTY;
        Cell::all().for_each(|cell| grid.set(cell, self.at(cell).digit));
        grid
    }

    /// The digits that no peer of `cell` holds, as marks.
    pub fn candidates(&self, cell: Cell) -> u16 {
        let all = Digit::all().map(bit).sum();
        peers(cell).filter_map(|peer| self.at(peer).digit).fold(all, |free: u16, digit| free & !bit(digit))
    }

    /// Makes `changes` as one step of the history. If they change nothing, there is no step.
    pub fn edit(&mut self, mut changes: Edit) {
        changes.retain(|&(cell, contents)| self.at(cell) != contents);
        if !changes.is_empty() {
            let way_back = self.apply(&changes);
            self.undo.push(way_back);
            self.redo.clear();
        }
    }

    pub fn can_undo(&self) -> bool {
        !self.undo.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.redo.is_empty()
    }

    pub fn undo(&mut self) {
        let way_back = self.undo.pop().map(|edit| self.apply(&edit));
        self.redo.extend(way_back);
    }

    pub fn redo(&mut self) {
        let way_back = self.redo.pop().map(|edit| self.apply(&edit));
        self.undo.extend(way_back);
    }

    /// Gives the edit that takes this one back.
    fn apply(&mut self, edit: &Edit) -> Edit {
        let way_back = edit.iter().map(|&(cell, _)| (cell, self.at(cell))).collect();
        edit.iter().for_each(|&(cell, contents)| self.cells[cell.index()] = contents);
        way_back
    }
}
