//! Pencil marks, and the 324 groups of them of which exactly one is true.

use std::ops::{BitOr, BitOrAssign};

use super::sets::{CELL_AT, Cells, Nine, Set, bit};

/// One digit in one cell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Mark(u16);

/// The marks of one cell, or those of one digit in one house.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Group(u16);

impl Mark {
    pub(super) const COUNT: usize = 729;

    #[inline]
    pub(super) const fn new(cell: usize, digit: usize) -> Self {
        Self((cell * 9 + digit) as u16)
    }

    #[inline]
    pub(super) const fn from_index(index: usize) -> Self {
        Self(index as u16)
    }

    #[inline]
    pub(super) const fn index(self) -> usize {
        self.0 as usize
    }

    #[inline]
    pub(super) const fn cell(self) -> usize {
        self.index() / 9
    }

    #[inline]
    pub(super) const fn digit(self) -> usize {
        self.index() % 9
    }

    /// Its four groups (cell, box, row, column), each with the mark's bit in that group.
    #[inline]
    pub(super) fn groups(self) -> &'static [(Group, Nine); 4] {
        static GROUPS: [[(Group, Nine); 4]; Mark::COUNT] = {
            let mut table = [[(Group(0), 0); 4]; Mark::COUNT];
            let mut at = 0;
            while at < Group::COUNT * 9 {
                let group = Group((at / 9) as u16);
                table[MEMBERS[at / 9][at % 9].index()][group.kind()] = (group, 1 << (at % 9));
                at += 1;
            }
            table
        };
        &GROUPS[self.index()]
    }
}

static MEMBERS: [[Mark; 9]; Group::COUNT] = {
    let mut table = [[Mark(0); 9]; Group::COUNT];
    let mut at = 0;
    while at < Group::COUNT * 9 {
        let (group, position) = (at / 9, at % 9);
        table[group][position] = match Group(group as u16).house() {
            None => Mark::new(group, position),
            Some(house) => Mark::new(CELL_AT[house][position] as usize, group % 9),
        };
        at += 1;
    }
    table
};

impl Group {
    pub(super) const COUNT: usize = 324;

    #[inline]
    pub(super) const fn of_cell(cell: usize) -> Self {
        Self(cell as u16)
    }

    #[inline]
    pub(super) const fn of_digit(house: usize, digit: usize) -> Self {
        Self((81 + house * 9 + digit) as u16)
    }

    pub(super) fn all() -> impl Iterator<Item = Self> {
        (0..Self::COUNT as u16).map(Self)
    }

    #[inline]
    pub(super) const fn index(self) -> usize {
        self.0 as usize
    }

    /// Its house, unless it is a cell's group.
    #[inline]
    pub(super) const fn house(self) -> Option<usize> {
        (self.index() / 9).checked_sub(9)
    }

    /// Where it stands in [`Mark::groups`].
    #[inline]
    pub(super) const fn kind(self) -> usize {
        [0, 2, 3, 1][self.index() / 81]
    }

    #[inline]
    pub(super) fn mark(self, position: usize) -> Mark {
        MEMBERS[self.index()][position]
    }

    #[inline]
    pub(super) fn marks(self, positions: Nine) -> impl Iterator<Item = Mark> + Clone {
        positions.members().map(move |position| self.mark(position))
    }
}

/// A set of marks: for each digit, its cells.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Marks(pub(super) [Cells; 9]);

impl Marks {
    #[inline]
    pub(super) fn is_empty(&self) -> bool {
        self.0.iter().fold(0, |all, cells| all | cells) == 0
    }

    #[inline]
    pub(super) fn insert(&mut self, mark: Mark) {
        self.0[mark.digit()] |= bit(mark.cell());
    }

    #[inline]
    pub(super) fn iter(&self) -> impl Iterator<Item = Mark> {
        (0..9).flat_map(|digit| self.0[digit].members().map(move |cell| Mark::new(cell, digit)))
    }
}

impl FromIterator<Mark> for Marks {
    fn from_iter<I: IntoIterator<Item = Mark>>(marks: I) -> Self {
        let mut set = Self::default();
        marks.into_iter().for_each(|mark| set.insert(mark));
        set
    }
}

impl BitOrAssign for Marks {
    #[inline]
    fn bitor_assign(&mut self, other: Self) {
        self.0.iter_mut().zip(other.0).for_each(|(cells, more)| *cells |= more);
    }
}

impl BitOr for Marks {
    type Output = Self;

    #[inline]
    fn bitor(mut self, other: Self) -> Self {
        self |= other;
        self
    }
}
