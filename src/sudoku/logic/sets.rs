//! Sets of cells and digits as bits, and the grid's geometry in those terms.
//!
//! Here cells count from 0 to 80, digits from 0 to 8, and houses from 0 to 26: rows, columns, boxes.

use std::ops::Range;

/// A set of cells.
pub(in crate::sudoku) type Cells = u128;
/// A set of digits, or of the nine positions in a house.
pub(in crate::sudoku) type Nine = u16;

pub(in crate::sudoku) const ALL_NINE: Nine = 0x1FF;
pub(super) const LINES: Range<usize> = 0..18;
pub(super) const BOXES: Range<usize> = 18..27;

/// An integer as a set of small numbers.
pub(in crate::sudoku) trait Set: Copy {
    /// Its members, in rising order.
    fn members(self) -> impl Iterator<Item = usize> + Clone;
    /// Its least member. It must have one.
    fn first(self) -> usize;
    fn has(self, member: usize) -> bool;
    fn has_several(self) -> bool;
    fn is_single(self) -> bool;
    fn is_pair(self) -> bool;
    fn size(self) -> usize;
}

macro_rules! sets {
    ($($integer:ty),*) => {$(
        impl Set for $integer {
            #[inline]
            fn members(mut self) -> impl Iterator<Item = usize> + Clone {
                std::iter::from_fn(move || {
                    let first = (self != 0).then(|| self.first())?;
                    self &= self - 1;
                    Some(first)
                })
            }

            #[inline]
            fn first(self) -> usize {
                self.trailing_zeros() as usize
            }

            #[inline]
            fn has(self, member: usize) -> bool {
                self >> member & 1 != 0
            }

            #[inline]
            fn has_several(self) -> bool {
                self & self.wrapping_sub(1) != 0
            }

            #[inline]
            fn is_single(self) -> bool {
                self ^ self.wrapping_sub(1) > self.wrapping_sub(1)
            }

            #[inline]
            fn is_pair(self) -> bool {
                (self & self.wrapping_sub(1)).is_single()
            }

            #[inline]
            fn size(self) -> usize {
                self.count_ones() as usize
            }
        }
    )*};
}
sets!(u16, u32, u64, u128);

/// The set of one cell.
#[inline]
pub(in crate::sudoku) const fn bit(cell: usize) -> Cells {
    1 << cell
}

/// The row, column and box of a cell.
#[inline]
pub(in crate::sudoku) const fn houses_of(cell: usize) -> [usize; 3] {
    static TABLE: [[u8; 3]; 81] = {
        let mut table = [[0; 3]; 81];
        let mut cell = 0;
        while cell < 81 {
            table[cell as usize] = [cell / 9, 9 + cell % 9, 18 + cell / 27 * 3 + cell % 9 / 3];
            cell += 1;
        }
        table
    };
    let [row, column, block] = TABLE[cell];
    [row as usize, column as usize, block as usize]
}

/// The cell at each position of each house.
pub(super) static CELL_AT: [[u8; 9]; 27] = {
    let (mut table, mut filled) = ([[0; 9]; 27], [0; 27]);
    let mut at = 0;
    while at < 81 * 3 {
        let house = houses_of(at / 3)[at % 3];
        table[house][filled[house]] = (at / 3) as u8;
        filled[house] += 1;
        at += 1;
    }
    table
};

/// The cells of each house.
pub(in crate::sudoku) static HOUSES: [Cells; 27] = {
    let mut table = [0; 27];
    let mut at = 0;
    while at < 27 * 9 {
        table[at / 9] |= bit(CELL_AT[at / 9][at % 9] as usize);
        at += 1;
    }
    table
};

/// The 20 cells that each cell sees.
pub(in crate::sudoku) static PEERS: [Cells; 81] = {
    let mut table = [0; 81];
    let mut cell = 0;
    while cell < 81 {
        let [row, column, block] = houses_of(cell);
        table[cell] = (HOUSES[row] | HOUSES[column] | HOUSES[block]) & !bit(cell);
        cell += 1;
    }
    table
};

/// The cells at some positions of a house.
#[inline]
pub(super) fn cells_at(house: usize, positions: Nine) -> Cells {
    positions.members().fold(0, |cells, position| cells | bit(CELL_AT[house][position].into()))
}

/// The cells that see all of `cells`.
#[inline]
pub(super) fn seeing_all(cells: Cells) -> Cells {
    cells.members().fold(Cells::MAX, |common, cell| common & PEERS[cell])
}

/// The cells that see at least one of `cells`, at least two, and at least three.
#[inline]
pub(super) fn seeing(cells: Cells) -> [Cells; 3] {
    let peers = cells.members().map(|cell| PEERS[cell]);
    peers.fold([0; 3], |[one, two, three], peers| [one | peers, two | one & peers, three | two & peers])
}

/// The houses that hold all of `cells`, of which there must be at least one.
pub(super) fn houses_holding(cells: Cells) -> impl Iterator<Item = usize> {
    houses_of(cells.first()).into_iter().filter(move |&house| cells & !HOUSES[house] == 0)
}

/// Every subset of `set`, the empty one first.
pub(super) fn subsets(set: Nine) -> impl Iterator<Item = Nine> {
    std::iter::successors(Some(0), move |&last: &Nine| (last != set).then(|| last.wrapping_sub(set) & set))
}

/// Calls `found` with each choice of `size` of the `sets` that have just `size` members among them, and with
/// those members. Naked subsets, hidden subsets and fish are all this pattern.
#[inline]
pub(super) fn for_each_tuple(sets: &[Nine; 9], size: usize, mut found: impl FnMut(Nine, Nine)) {
    let is_small = |at: usize| (2..=size).contains(&size_of_nine(sets[at]));
    let small = (0..9).fold(0, |small, at| small | Nine::from(is_small(at)) << at);
    if size_of_nine(small) >= size {
        extend_tuple(sets, size, small, (0, 0), &mut found);
    }
}

fn extend_tuple(
    sets: &[Nine; 9],
    size: usize,
    mut left: Nine,
    (chosen, members): (Nine, Nine),
    found: &mut impl FnMut(Nine, Nine),
) {
    let missing = size - size_of_nine(chosen);
    while size_of_nine(left) >= missing {
        let (chosen, members) = (chosen | 1 << left.first(), members | sets[left.first()]);
        left &= left - 1;
        match size_of_nine(members) {
            count if count > size => {}
            _ if missing > 1 => extend_tuple(sets, size, left, (chosen, members), found),
            _ => found(chosen, members),
        }
    }
}

/// As [`Set::size`], which is slow where the build may not assume an instruction for it.
#[inline]
pub(in crate::sudoku) fn size_of_nine(set: Nine) -> usize {
    static SIZES: [u8; 512] = {
        let mut table = [0; 512];
        let mut set = 0;
        while set < 512 {
            table[set] = set.count_ones() as u8;
            set += 1;
        }
        table
    };
    SIZES[usize::from(set & ALL_NINE)].into()
}
