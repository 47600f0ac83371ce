//! Solutions and players' positions, which may stand anywhere in a document and must belong to one of its puzzles.

use super::names::Role;
use super::{Look, Node, Search};
use crate::diagnostic::{Code, Diagnostic};
use crate::formats::entries::Entry;
use crate::formats::{cells, faults};
use crate::sudoku::Grid;

/// Puzzles that are tried for one grid, from the last that matched. It keeps the time in step with the size.
const MOST_TRIED: usize = 1000;
/// A solution with a slip or two is still that puzzle's.
const SLIPS: u8 = 2;

pub(super) struct Leftover<'a> {
    node: Node<'a>,
    grid: Grid,
    role: Role,
}

impl Leftover<'_> {
    fn belongs_to(&self, puzzle: &Grid) -> bool {
        let slips = if self.role == Role::Position { 0 } else { SLIPS };
        cells::contradictions(&self.grid, puzzle) <= slips && puzzle.clues() > 0 && !cells::is_full(puzzle)
    }
}

impl<'a> Search<'a, '_> {
    pub(super) fn set_aside(&mut self, node: Node<'a>, grid: Grid, role: Role) {
        let leftover = Leftover { node, grid, role };
        let agrees = |puzzle: &Grid| {
            puzzle.values().iter().zip(grid.values()).all(|(&a, &b)| a == 0 || b == 0 || a == b)
        };
        match self.entries.previous {
            Some(puzzle) if role == Role::Position && agrees(&puzzle) => {}
            Some(puzzle) if leftover.belongs_to(&puzzle) => {
                self.check_leftover(&leftover, &puzzle, self.entries.count)
            }
            _ => self.leftovers.push(leftover),
        }
    }

    /// Checks what a record calls the solution of its `puzzle`.
    pub(super) fn check_solution(&mut self, puzzle: &Grid, node: Node<'a>, look: &Look<'a>) {
        let warning = match (look.grid(), look) {
            (Some(solution), _) => faults::in_solution(puzzle, solution),
            (None, Look::Single(_)) => Some(faults::wrong_solution("is not a grid of 81 digits")),
            _ => None,
        };
        if let Some(warning) = warning {
            let warning = self.mark(node, warning);
            self.entries.warn(warning);
        }
    }

    fn check_leftover(&mut self, leftover: &Leftover<'a>, puzzle: &Grid, number: u64) {
        if let Some(warning) =
            faults::in_solution(puzzle, &leftover.grid).filter(|_| leftover.role != Role::Position)
        {
            let warning = self.mark(leftover.node, warning).in_puzzle(number);
            self.entries.queue.push_back(Entry::Warning(warning));
        }
    }

    pub(super) fn settle_leftovers(&mut self) {
        if self.leftovers.is_empty() {
            return;
        }
        let puzzles = self.entries.queue.iter().filter_map(|entry| match entry {
            Entry::Puzzle(found) => Some((found.puzzle.grid, found.number)),
            _ => None,
        });
        let puzzles: Vec<(Grid, u64)> = puzzles.collect();
        // A rejected puzzle has been reported, and its solution need not be.
        let mut rejected = self.entries.count - puzzles.len() as u64;
        let mut last = 0;
        for leftover in std::mem::take(&mut self.leftovers) {
            let mut tried = (last..puzzles.len()).chain(0..last).take(MOST_TRIED);
            if let Some(index) = tried.find(|&index| leftover.belongs_to(&puzzles[index].0)) {
                last = index;
                self.check_leftover(&leftover, &puzzles[index].0, puzzles[index].1);
            } else if rejected > 0 {
                rejected -= 1;
            } else if leftover.role < Role::Position && puzzles.is_empty() {
                let place = self.source.place(leftover.node.range(&self.source).start);
                self.entries.grid(leftover.grid, place);
            } else if leftover.grid.clues() >= 17 {
                let what = if leftover.role == Role::Position { "a player's position" } else { "a solution" };
                let fault = Diagnostic::error(
                    Code::NoGivens,
                    format!("this is {what}, and its puzzle was not found"),
                );
                self.reject(
                    leftover.node,
                    fault.with_help("put the givens beside it, under the name `puzzle`"),
                );
            }
        }
    }
}
