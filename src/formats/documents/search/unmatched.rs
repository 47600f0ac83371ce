//! Solutions and players' positions, which may stand anywhere in a document and must belong to one of its puzzles.

use super::names::Role;
use super::node::Node;
use super::state::{Content, Search, Unmatched};

use crate::formats::cells::FEWEST_CLUES;
use crate::formats::entries::Entry;
use crate::formats::{cells, messages};
use crate::sudoku::Grid;

/// Puzzles that are tried for one grid, from the last that matched. It keeps the time in step with the size.
const MOST_TRIED: usize = 1000;

impl Unmatched<'_> {
    fn belongs_to(&self, puzzle: &Grid) -> bool {
        let slips = if self.role == Role::Position { 0 } else { cells::SLIPS };
        cells::contradictions(&self.grid, puzzle) <= slips && puzzle.clues() > 0 && !cells::is_full(puzzle)
    }
}

impl<'a> Search<'a, '_> {
    pub(super) fn defer(&mut self, node: Node<'a>, grid: Grid, role: Role) {
        let unmatched = Unmatched { node, grid, role };

        match self.entries.previous {
            Some(puzzle) if role == Role::Position && cells::agree(&puzzle, &grid) => {}
            Some(puzzle) if unmatched.belongs_to(&puzzle) => {
                self.check_match(&unmatched, &puzzle, self.entries.count)
            }
            _ => self.unmatched.push(unmatched),
        }
    }

    /// Checks what a record calls the solution of its `puzzle`.
    pub(super) fn check_solution(&mut self, puzzle: &Grid, node: Node<'a>, content: &Content<'a>) {
        let warning = match (content.grid(), content) {
            (Some(solution), _) => messages::in_solution(puzzle, solution),
            (None, Content::Single(_)) => Some(messages::wrong_solution("is not a grid of 81 digits")),
            _ => None,
        };
        if let Some(warning) = warning {
            let warning = self.mark(node, warning);
            self.entries.warn(warning);
        }
    }

    fn check_match(&mut self, unmatched: &Unmatched<'a>, puzzle: &Grid, number: u64) {
        if let Some(warning) =
            messages::in_solution(puzzle, &unmatched.grid).filter(|_| unmatched.role != Role::Position)
        {
            let warning = self.mark(unmatched.node, warning).in_puzzle(number);
            self.entries.queue.push_back(Entry::Warning(warning));
        }
    }

    pub(super) fn match_the_rest(&mut self) {
        if self.unmatched.is_empty() {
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
        for unmatched in std::mem::take(&mut self.unmatched) {
            let mut tried = (last..puzzles.len()).chain(0..last).take(MOST_TRIED);
            if let Some(index) = tried.find(|&index| unmatched.belongs_to(&puzzles[index].0)) {
                last = index;
                self.check_match(&unmatched, &puzzles[index].0, puzzles[index].1);
            } else if rejected > 0 {
                rejected -= 1;
            } else if unmatched.role < Role::Position && puzzles.is_empty() {
                let place = self.source.place(unmatched.node.range(&self.source).start);
                self.entries.grid(unmatched.grid, place);
            } else if unmatched.grid.clues() >= FEWEST_CLUES {
                let what =
                    if unmatched.role == Role::Position { "a player's position" } else { "a solution" };
                self.reject(unmatched.node, messages::no_givens(what));
            }
        }
    }
}
