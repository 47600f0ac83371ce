//! The techniques, and the order in which they are tried. Order and prices are Sudoku Explainer's.

mod fish;
mod hidden_subset;
mod locked;
mod naked_subset;
mod single;
pub(super) mod trial;
mod wing;

use super::Technique::*;
use super::board::Board;
use super::findings::Findings;

type Find = fn(&Board, &mut Findings);

pub(super) struct Rung {
    /// The least that its findings cost, in tenths.
    pub(super) from: u8,
    /// Once this price is paid, other rungs find all that this one would.
    pub(super) needless_from: u8,
    pub(super) find: Find,
}

const fn rung(from: u8, find: Find) -> Rung {
    shortcut(from, u8::MAX, find)
}

const fn shortcut(from: u8, needless_from: u8, find: Find) -> Rung {
    Rung { from, needless_from, find }
}

pub(super) static LADDER: &[Rung] = &[
    shortcut(10, 15, single::last_cell),
    rung(12, single::hidden),
    shortcut(17, 28, locked::direct),
    shortcut(20, 34, |board, out| hidden_subset::direct(board, 2, DirectHiddenPair.at(20), out)),
    rung(23, single::naked),
    shortcut(25, 40, |board, out| hidden_subset::direct(board, 3, DirectHiddenTriple.at(25), out)),
    rung(26, locked::find),
    rung(30, |board, out| naked_subset::find(board, 2, NakedPair.at(30), out)),
    rung(32, |board, out| fish::find(board, 2, XWing.at(32), out)),
    rung(34, |board, out| hidden_subset::find(board, 2, HiddenPair.at(34), out)),
    rung(36, |board, out| naked_subset::find(board, 3, NakedTriple.at(36), out)),
    rung(38, |board, out| fish::find(board, 3, Swordfish.at(38), out)),
    rung(40, |board, out| hidden_subset::find(board, 3, HiddenTriple.at(40), out)),
    rung(42, wing::find),
    rung(50, |board, out| naked_subset::find(board, 4, NakedQuad.at(50), out)),
    rung(52, |board, out| fish::find(board, 4, Jellyfish.at(52), out)),
    rung(54, |board, out| hidden_subset::find(board, 4, HiddenQuad.at(54), out)),
];
