//! The techniques, and the order in which they are tried. Order and prices are Sudoku Explainer's.

mod aligned;
mod chain;
mod extras;
mod fish;
mod forcing;
mod grave;
mod hidden_subset;
mod links;
mod locked;
mod naked_subset;
mod patterns;
mod single;
mod supposition;
pub(super) mod trial;
mod unique_loop;
mod wing;

pub(super) use single::NAKED_SINGLE;
use supposition::Reach;

use super::Technique::*;
use super::board::Board;
use super::deductions::{Deductions, Difficulty};

type Find = fn(&Board, &mut Deductions);

pub(super) struct Rung {
    /// The least that its deductions cost, in tenths.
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

/// How many rungs at the start of the ladder find nothing but hidden singles.
pub(super) const HIDDEN_SINGLES: usize = 2;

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
    rung(45, unique_loop::find),
    rung(50, |board, out| naked_subset::find(board, 4, NakedQuad.at(50), out)),
    rung(52, |board, out| fish::find(board, 4, Jellyfish.at(52), out)),
    rung(54, |board, out| hidden_subset::find(board, 4, HiddenQuad.at(54), out)),
    rung(56, grave::find),
    rung(62, aligned::pair),
    rung(65, chain::find),
    rung(75, aligned::triple),
    rung(75, forcing::nishio),
    rung(80, forcing::multiple),
    rung(85, |board, out| forcing::dynamic(board, Reach::Dynamic, DynamicForcingChains.at(85), out)),
    rung(90, |board, out| forcing::dynamic(board, Reach::Patterns, DynamicForcingChainsPlus.at(90), out)),
];

/// Rungs whose deductions no other step can spoil: with fewer candidates, each is still there or no longer needed.
/// So if these solve a puzzle, the whole ladder never lacks a step at their price.
pub(super) static STABLE_RUNGS: &[Rung] = &[rung(26, locked::find), rung(70, chain::find_open)];

/// The price of a chain of `length` statements: a tenth more for each of 4, 6, 8, 12, 16, 24, 32… that
/// `length - 2` exceeds.
#[inline]
fn with_bonus(base: Difficulty, length: usize) -> Difficulty {
    let reached = length.max(6) - 3;
    let power = reached.ilog2();
    base.technique.at(base.price + 2 * power as u8 + (reached >> (power - 1) & 1) as u8 - 3)
}
