//! Aligned exclusion: list the ways to fill two or three cells, and strike those that repeat a digit or empty a
//! cell that sees them all. A candidate that is in no surviving way goes.

use crate::sudoku::logic::board::Board;
use crate::sudoku::logic::findings::{Findings, Peak, Reason};
use crate::sudoku::logic::marks::Marks;
use crate::sudoku::logic::sets::{Cells, Nine, PEERS, Set, bit};
use crate::sudoku::logic::{Technique, names};

pub(super) fn pair(board: &Board, out: &mut Findings) {
    let [_, pairs, _] = board.cells_by_count();
    for_each_base(board, pairs, |first, second, witnesses| {
        exclude(board, [first, second], witnesses, Technique::AlignedPairExclusion.at(62), out);
    });
}

pub(super) fn triple(board: &Board, out: &mut Findings) {
    let [_, pairs, triples] = board.cells_by_count();
    for_each_base(board, pairs | triples, |first, second, witnesses| {
        for third in (seeing_several(witnesses) & board.empty() & after(second)).members() {
            let peak = Technique::AlignedTripleExclusion.at(75);
            exclude(board, [first, second, third], witnesses & PEERS[third], peak, out);
        }
    });
}

fn after(cell: usize) -> Cells {
    Cells::MAX << (cell + 1)
}

/// The cells that see at least two of `cells`.
fn seeing_several(cells: Cells) -> Cells {
    cells.members().fold((0, 0), |(once, twice), cell| (once | PEERS[cell], twice | once & PEERS[cell])).1
}

/// Each two empty cells that both see several `small` ones, with those.
fn for_each_base(board: &Board, small: Cells, mut found: impl FnMut(usize, usize, Cells)) {
    for first in board.empty().members() {
        let witnesses = small & PEERS[first];
        for second in (seeing_several(witnesses) & board.empty() & after(first)).members() {
            found(first, second, witnesses & PEERS[second]);
        }
    }
}

fn exclude<const N: usize>(
    board: &Board,
    base: [usize; N],
    witnesses: Cells,
    peak: Peak,
    out: &mut Findings,
) {
    let options = base.map(|cell| board.options(cell));
    let offered = options.iter().fold(0, |all, digits| all | digits);
    // Only a cell whose every candidate the base could take can be emptied.
    let exposed = witnesses.members().filter(|&cell| board.options(cell) & !offered == 0);
    let exposed = exposed.fold(0, |cells, cell| cells | bit(cell));
    if exposed == 0 {
        return;
    }
    let mut ways = Ways { board, base, exposed, chosen: [0; N], surviving: [0; N] };
    ways.fill(0);
    let struck = (0..N).map(|at| board.marks_in(bit(base[at]), options[at] & !ways.surviving[at]));
    if ways.surviving != options {
        out.remove(peak, struck.fold(Marks::default(), |all, marks| all | marks), || {
            let cells = base.iter().fold(0, |cells, &cell| cells | bit(cell));
            let (base, emptied) = (names::cells(cells, "and"), names::cells(exposed, "or"));
            let premise =
                format!("{base} must be filled without repeating a digit or leaving none for {emptied}");
            Reason::new(cells | exposed, premise)
        });
    }
}

struct Ways<'a, const N: usize> {
    board: &'a Board,
    base: [usize; N],
    exposed: Cells,
    chosen: [Nine; N],
    /// For each cell of the base, its digits that are in some way that survives.
    surviving: [Nine; N],
}

impl<const N: usize> Ways<'_, N> {
    /// Tries each digit in the base's cell `at`, given those chosen before it.
    fn fill(&mut self, at: usize) {
        let (mut free, mut used) = (self.board.options(self.base[at]), 0);
        for before in 0..at {
            used |= self.chosen[before];
            if PEERS[self.base[at]].has(self.base[before]) {
                free &= !self.chosen[before];
            }
        }
        if at + 1 < N {
            for digit in free.members() {
                self.chosen[at] = 1 << digit;
                self.fill(at + 1);
            }
            return;
        }
        for left in self.exposed.members().map(|cell| self.board.options(cell) & !used) {
            free &= if left == 0 {
                0
            } else if left.is_single() {
                !left
            } else {
                free
            };
        }
        if free != 0 {
            self.chosen[at] = free;
            self.surviving.iter_mut().zip(self.chosen).for_each(|(surviving, digits)| *surviving |= digits);
        }
    }
}
