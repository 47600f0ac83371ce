//! A puzzle being solved: its pencil marks, kept in each form that a technique reads.

use std::cell::OnceCell;

use super::bitboards::Bitboards;
use super::marks::{Group, Mark, Marks};
use super::sets::{ALL_NINE, Cells, Nine, Set, bit};
use super::subset_filter::SubsetFilter;
use crate::sudoku::Grid;

/// The empty cells and their marks. A filled cell has none.
#[derive(Clone)]
pub(super) struct Board {
    empty: Cells,
    places: Marks,
    groups: [Nine; Group::COUNT],
    solution: Grid,
    subset_filter: OnceCell<SubsetFilter>,
}

impl Board {
    /// A board with no marks yet.
    pub(super) fn blank(solution: &Grid) -> Self {
        let (places, subset_filter) = Default::default();
        Self { empty: 0, places, groups: [0; Group::COUNT], solution: *solution, subset_filter }
    }

    /// Takes the marks of `position`. The fewer differ, the quicker it is.
    pub(super) fn copy(&mut self, position: &Bitboards) {
        self.empty = position.empty();
        self.subset_filter.take();
        for (digit, places) in self.places.0.iter_mut().enumerate() {
            let before = std::mem::replace(places, position.places(digit));
            for cell in (before ^ *places).members() {
                let groups = Mark::new(cell, digit).groups();
                groups.iter().for_each(|&(group, own)| self.groups[group.index()] ^= own);
            }
        }
    }

    /// The digit of `cell` in the solution. A technique may use it only to skip a search that would find nothing.
    #[inline]
    pub(super) fn answer(&self, cell: usize) -> usize {
        usize::from(self.solution.0[cell] - 1)
    }

    /// Whether `mark` is in the solution: see [`Self::answer`].
    #[inline]
    pub(super) fn is_right(&self, mark: Mark) -> bool {
        self.answer(mark.cell()) == mark.digit()
    }

    pub(super) fn subset_filter(&self) -> &SubsetFilter {
        self.subset_filter
            .get_or_init(|| SubsetFilter::new(&self.solution, |house, digit| self.spots(house, digit)))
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
    pub(super) fn pairs(&self) -> Vec<Group> {
        // Writing each group, and keeping only some, spares a hard-to-predict branch for each.
        let is_pair = self.groups.map(Set::is_pair);
        let (mut pairs, mut count) = ([Group::default(); Group::COUNT], 0);
        for (group, is_pair) in Group::all().zip(is_pair) {
            pairs[count] = group;
            count += usize::from(is_pair);
        }
        pairs[..count].to_vec()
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
        self.subset_filter.take();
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
