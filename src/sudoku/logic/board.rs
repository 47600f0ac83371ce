//! A puzzle being solved: its pencil marks, kept in each form that a technique reads.

use super::marks::{Group, Mark, Marks};
use super::sets::{ALL_NINE, Cells, Nine, Set, bit, houses_of};
use crate::sudoku::Grid;

/// The empty cells and their marks. A filled cell has none.
#[derive(Clone)]
pub(super) struct Board {
    empty: Cells,
    places: Marks,
    groups: [Nine; Group::COUNT],
}

impl Board {
    pub(super) fn new(grid: &Grid) -> Self {
        let mut placed = [0; 27];
        let mut board = Self { empty: 0, places: Marks::default(), groups: [0; Group::COUNT] };
        for (cell, &value) in grid.0.iter().enumerate() {
            board.empty |= Cells::from(value == 0) << cell;
            houses_of(cell).into_iter().for_each(|house| placed[house] |= 1 << value >> 1);
        }
        for cell in board.empty.members() {
            let free = houses_of(cell).into_iter().fold(ALL_NINE, |free, house| free & !placed[house]);
            for mark in Group::of_cell(cell).marks(free) {
                board.places.insert(mark);
                mark.groups().iter().for_each(|&(group, own)| board.groups[group.index()] |= own);
            }
        }
        board
    }

    #[inline]
    pub(super) fn empty(&self) -> Cells {
        self.empty
    }

    /// The cells in which `digit` is marked.
    #[inline]
    pub(super) fn places(&self, digit: usize) -> Cells {
        self.places.0[digit]
    }

    /// The digits marked in `cell`.
    #[inline]
    pub(super) fn options(&self, cell: usize) -> Nine {
        self.groups[cell]
    }

    /// The positions in `house` at which `digit` is marked.
    #[inline]
    pub(super) fn spots(&self, house: usize, digit: usize) -> Nine {
        self.left(Group::of_digit(house, digit))
    }

    /// The members of `group` that are still marked.
    #[inline]
    pub(super) fn left(&self, group: Group) -> Nine {
        self.groups[group.index()]
    }

    /// [`Self::left`] for every group.
    #[inline]
    pub(super) fn groups(&self) -> &[Nine; Group::COUNT] {
        &self.groups
    }

    #[inline]
    pub(super) fn has(&self, mark: Mark) -> bool {
        self.options(mark.cell()).has(mark.digit())
    }

    /// All marks, cell by cell.
    pub(super) fn marks(&self) -> impl Iterator<Item = Mark> {
        self.empty.members().flat_map(|cell| Group::of_cell(cell).marks(self.options(cell)))
    }

    /// The groups with two members left.
    pub(super) fn pairs(&self) -> impl Iterator<Item = Group> {
        // Gathering bits first spares a hard-to-predict branch for each group.
        self.groups.chunks(64).enumerate().flat_map(|(chunk, groups)| {
            let pairs = groups.iter().rev().fold(0u64, |pairs, left| pairs << 1 | u64::from(left.is_pair()));
            pairs.members().map(move |at| Group::from_index(chunk * 64 + at))
        })
    }

    /// The marks of `digits` in `cells`.
    #[inline]
    pub(super) fn marks_in(&self, cells: Cells, digits: Nine) -> Marks {
        let mut marks = Marks::default();
        (digits & ALL_NINE).members().for_each(|digit| marks.0[digit] = self.places(digit) & cells);
        marks
    }

    /// The cells with exactly one mark, exactly two, and exactly three.
    #[inline]
    pub(super) fn cells_by_count(&self) -> [Cells; 3] {
        let [one, two, three, four] = self.places.0.iter().fold([0; 4], |[one, two, three, four], cells| {
            [one | cells, two | one & cells, three | two & cells, four | three & cells]
        });
        [one & !two, two & !three, three & !four]
    }

    #[inline]
    pub(super) fn remove(&mut self, mark: Mark) {
        self.places.0[mark.digit()] &= !bit(mark.cell());
        mark.groups().iter().for_each(|&(group, own)| self.groups[group.index()] &= !own);
    }

    pub(super) fn place(&mut self, mark: Mark) {
        self.empty &= !bit(mark.cell());
        for &(group, _) in mark.groups() {
            group.marks(self.left(group)).for_each(|rival| self.remove(rival));
        }
    }
}
