//! One puzzle a line, among ids, ratings, comments and its solution. `.sdm` is the bare case.

use std::mem;
use std::ops::Range;

use super::matches::Match;
use super::search;
use crate::diagnostic::{Code, Diagnostic};
use crate::formats::entries::Entries;
use crate::formats::labels::Label;
use crate::formats::source::Source;
use crate::formats::{cells, messages};
use crate::sudoku::Grid;

/// How the strings of JSudoku and SumoCue begin, for killer and jigsaw puzzles.
const VARIANT_PREFIXES: [&str; 3] = ["3x3::", "3x3:d:", "SumoCueV1"];

/// A line, a field or a string, which is written at `range` of its source, perhaps with escapes.
pub(crate) struct Piece<'a> {
    pub text: &'a str,
    pub range: Range<usize>,
}

impl<'a> Piece<'a> {
    pub fn whole(source: &Source<'a>) -> Self {
        Self { text: source.text, range: 0..source.text.len() }
    }

    /// Where `part` of the text is in the source, as nearly as can be told.
    fn locate(&self, part: &Range<usize>, source: &Source) -> Range<usize> {
        let written = &source.text[self.range.clone()];
        match written.len() == self.text.len() && written.get(part.clone()).is_some() {
            true => self.range.start + part.start..self.range.start + part.end,
            false => self.range.clone(),
        }
    }
}

/// Reads the puzzles in `piece`, and tells whether there was one, valid or not.
pub(crate) fn read(piece: &Piece, source: &mut Source, entries: &mut Entries) -> bool {
    if VARIANT_PREFIXES.iter().any(|prefix| piece.text.starts_with(prefix)) && piece.text.len() > 81 {
        entries.reject(source.mark(piece.range.clone(), messages::variant("a killer or jigsaw puzzle")));
        return true;
    }
    let mut matches = search::all_in(piece.text);
    let Some(first) = matches.first() else { return false };
    // `answer: …` may come before its puzzle, as it does where keys are sorted.
    let label = Some(&piece.text[..first.range.start]).filter(|label| (6..30).contains(&label.len()));
    let is_named_solution = first.grid.as_ref().is_ok_and(cells::is_nearly_full)
        && label.is_some_and(|label| Label::of(label) == Label::Solution);
    if let Some(map) = matches.iter().skip(1).find(|found| found.grid.as_ref().is_ok_and(is_region_map)) {
        let fault = messages::variant("a jigsaw puzzle with its regions");
        entries.reject(source.mark(piece.locate(&map.range, source), fault));
        return true;
    }
    apply_mask(&mut matches);
    let expected = entries.expects_solutions;
    entries.expects_solutions |= is_named_solution;
    for Group { mut puzzle, solutions, .. } in groups(matches, piece.text) {
        puzzle.range = piece.locate(&puzzle.range, source);
        puzzle.report(source, entries);
        let Some(puzzle) = entries.previous else { continue };
        for solution in solutions {
            if let Some(warning) = in_solution(&puzzle, &solution) {
                entries.warn(source.mark(piece.locate(&solution.range, source), warning));
            }
        }
    }
    entries.expects_solutions = expected;
    true
}

/// Checks the solution that a file names as such, against the puzzle just read.
pub(crate) fn read_solution(piece: &Piece, source: &mut Source, entries: &mut Entries) {
    let Some(puzzle) = entries.previous else { return };
    let warning = match cells::plain(piece.text.as_bytes()) {
        Some(solution) => messages::in_solution(&puzzle, &solution),
        None => search::all_in(piece.text).first().and_then(|solution| in_solution(&puzzle, solution)),
    };
    if let Some(warning) = warning {
        entries.warn(source.mark(piece.range.clone(), warning));
    }
}

fn in_solution(puzzle: &Grid, solution: &Match) -> Option<Diagnostic> {
    match &solution.grid {
        Ok(solution) => messages::in_solution(puzzle, solution),
        Err(_) => Some(messages::wrong_solution("is not a grid of 81 digits")),
    }
}

/// A puzzle, and the grids on its line that belong to it.
struct Group {
    puzzle: Match,
    positions: Vec<Match>,
    solutions: Vec<Match>,
}

impl Group {
    fn of(puzzle: Match) -> Self {
        Self { puzzle, positions: Vec::new(), solutions: Vec::new() }
    }

    /// Takes `next` if it is the same game, at an earlier or a later stage, and otherwise gives it back.
    fn absorb(&mut self, mut next: Match) -> Option<Match> {
        let (Ok(own), Ok(other)) = (&self.puzzle.grid, &next.grid) else { return Some(next) };
        if !is_position_of(other, own) {
            if !is_position_of(own, other) {
                return Some(next);
            }
            mem::swap(&mut self.puzzle, &mut next);
        }
        if self.puzzle.credits.is_empty() {
            self.puzzle.credits = next.credits.clone();
        }
        self.positions.push(next);
        None
    }
}

/// Sorts the grids of one line into puzzles, each with its solution and its player's position.
fn groups(matches: Vec<Match>, text: &str) -> Vec<Group> {
    let has_puzzle = matches.iter().any(|found| found.grid.as_ref().is_ok_and(|g| !cells::is_nearly_full(g)));
    if matches.len() == 1 || matches.iter().all(|found| found.grid.is_ok() && !has_puzzle) {
        return matches.into_iter().map(Group::of).collect();
    }
    let (mut groups, mut solutions) = (Vec::<Group>::new(), Vec::new());
    for found in matches {
        match &found.grid {
            Ok(grid) if cells::is_nearly_full(grid) => solutions.push((groups.len(), found)),
            Err(fault) if has_puzzle && fault.code == Code::CandidateGrid => {}
            Err(fault) if (has_puzzle || !groups.is_empty()) && is_damaged_solution(fault, &found, text) => {
                solutions.push((groups.len(), found));
            }
            _ => {
                let new = match groups.last_mut() {
                    Some(group) => group.absorb(found),
                    None => Some(found),
                };
                groups.extend(new.map(Group::of));
            }
        }
    }
    // A solution follows its puzzle, comes before it, or has the same place in a second list.
    for (ordinal, (puzzles_before, solution)) in solutions.into_iter().enumerate() {
        let before = puzzles_before.saturating_sub(1);
        let solves =
            |&index: &usize| match (groups.get(index).map(|group| &group.puzzle.grid), &solution.grid) {
                (Some(Ok(puzzle)), Ok(solution)) => cells::extends(solution, puzzle),
                _ => false,
            };
        let index = [before, puzzles_before, ordinal].into_iter().find(solves).unwrap_or(before);
        groups[index].solutions.push(solution);
    }
    if groups.iter().all(|group| !group.positions.is_empty() || group.puzzle.grid.is_err()) {
        return groups;
    }
    groups.into_iter().flat_map(with_positions_as_entries).collect()
}

/// In a list where other puzzles have no position, the same grid again is a repeat, and a fuller one is in doubt.
fn with_positions_as_entries(mut group: Group) -> impl Iterator<Item = Group> {
    let (own, positions) = (group.puzzle.grid.clone(), mem::take(&mut group.positions));
    let entries = positions.into_iter().map(move |found| match found.grid == own {
        true => found,
        false => Match::invalid(found.range, messages::position_or_puzzle("give it a line of its own")),
    });
    std::iter::once(group).chain(entries.map(Group::of))
}

/// Whether `grid` is `puzzle` with a player's digits, or those digits alone.
fn is_position_of(grid: &Grid, puzzle: &Grid) -> bool {
    if puzzle.clues() < cells::FEWEST_CLUES {
        return grid == puzzle;
    }
    let pairs = grid.values().iter().zip(puzzle.values());
    let fills_only_blanks = pairs.clone().all(|(&entry, &given)| entry == 0 || given == 0);
    let fits = || {
        let both: Vec<u8> = pairs.map(|(&entry, &given)| entry.max(given)).collect();
        grid.clues() < cells::FEWEST_CLUES || cells::grid(&both).is_some_and(|both| both.clashes().is_empty())
    };
    cells::extends(grid, puzzle) || (fills_only_blanks && fits())
}

/// Whether the word that `fault` is about has too few blanks for a puzzle.
fn is_damaged_solution(fault: &Diagnostic, found: &Match, text: &str) -> bool {
    let before = text[..found.range.start].chars().rev().take_while(|&c| search::is_in_word(c));
    let after = text[found.range.end..].chars().take_while(|&c| search::is_in_word(c));
    let word = before.chain(text[found.range.clone()].chars()).chain(after);
    let blanks = word.clone().filter(|&c| !matches!(c, '1'..='9' | ' ' | ',')).count();
    fault.is_any(&[Code::PuzzleLength, Code::PuzzleCharacter])
        && (blanks * 5 < word.count() || search::is_rounded(&text[found.range.clone()]))
}

/// Makes one puzzle of a grid and the mask of zeros and ones beside it, which tells the givens from the rest.
pub(super) fn apply_mask(matches: &mut Vec<Match>) {
    let [Match { grid: Ok(first), .. }, Match { grid: Ok(second), .. }] = matches[..] else { return };
    let (index, mask, grid) = match (cells::is_mask(&first), cells::is_mask(&second)) {
        (true, false) => (0, first, second),
        (false, true) => (1, second, first),
        _ => return,
    };
    let pairs = || mask.values().iter().zip(grid.values());
    let givens = |flag: u8| {
        let values: Vec<u8> = pairs().map(|(&bit, &value)| if bit == flag { value } else { 0 }).collect();
        // Counted, since LLVM fails on the vectorised `all` for WebAssembly.
        let marked = mask.values().iter().filter(|&&bit| bit == flag).count();
        cells::grid(&values).filter(|puzzle| puzzle.clues() == marked)
    };
    let mask = matches.remove(index);
    match (givens(0), givens(1)) {
        (Some(puzzle), None) | (None, Some(puzzle)) => matches[0].grid = Ok(puzzle),
        (Some(_), Some(_)) => {
            let fault = messages::ambiguous("a 1 in this mask", "a given", "a cell for the player");
            matches[0] = Match::invalid(mask.range, fault.with_help("export the givens alone"));
        }
        (None, None) => {}
    }
}

/// In a jigsaw's map most cells have the digit of their neighbour, which no solution does.
fn is_region_map(grid: &Grid) -> bool {
    let has_nine_of_each = || (1..=8).all(|digit| grid.values().iter().filter(|&&v| v == digit).count() == 9);
    grid.values().windows(2).filter(|pair| pair[0] == pair[1]).count() >= 27 && has_nine_of_each()
}
