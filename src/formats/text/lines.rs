//! One puzzle a line, among ids, ratings, comments and its solution. `.sdm` is the bare case.

use std::ops::Range;

use super::search::{self, Sighting};
use crate::diagnostic::Diagnostic;
use crate::formats::entries::Entries;
use crate::formats::labels::Label;
use crate::formats::source::Source;
use crate::formats::{cells, faults};
use crate::sudoku::Grid;

/// How other programs' strings for killer and jigsaw puzzles begin.
const VARIANT_PREFIXES: [&str; 2] = ["3x3:", "SumoCueV1"];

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

/// Reads the puzzle in `piece`, and tells whether there was one, sound or not.
pub(crate) fn read(piece: &Piece, source: &mut Source, entries: &mut Entries) -> bool {
    if VARIANT_PREFIXES.iter().any(|prefix| piece.text.starts_with(prefix)) && piece.text.len() > 81 {
        entries.reject(source.mark(piece.range.clone(), faults::variant("a killer or jigsaw puzzle")));
        return true;
    }
    let mut sightings = search::all_in(piece.text);
    if sightings.is_empty() {
        return false;
    }
    let is_list = is_list(piece.text, &sightings);
    // `answer: …` may come before its puzzle, as it does where keys are sorted.
    let label = Some(&piece.text[..sightings[0].range.start]).filter(|label| (6..30).contains(&label.len()));
    let is_named_solution =
        sightings.len() == 1 && label.is_some_and(|label| Label::of(label) == Label::Solution);
    for sighting in &mut sightings {
        sighting.range = piece.locate(&sighting.range, source);
    }
    if is_list {
        sightings.into_iter().for_each(|sighting| take(sighting, source, entries));
        return true;
    }
    // The solution may come first, and must not stand in for a damaged puzzle.
    let is_solution = |sighting: &Sighting| sighting.grid.as_ref().is_ok_and(cells::is_full);
    let has_blanks =
        |sighting: &Sighting| sighting.grid.as_ref().is_ok_and(|grid| !cells::is_nearly_full(grid));
    let first =
        sightings.iter().position(has_blanks).or_else(|| sightings.iter().position(|s| !is_solution(s)));
    let puzzle = sightings.remove(first.unwrap_or(0));
    if let Some(map) = sightings.iter().find(|sighting| sighting.grid.as_ref().is_ok_and(is_region_map)) {
        entries.reject(source.mark(map.range.clone(), faults::variant("a jigsaw puzzle with its regions")));
        return true;
    }
    let expected = entries.expects_solutions;
    entries.expects_solutions |= is_named_solution;
    take(puzzle, source, entries);
    entries.expects_solutions = expected;
    if let Some(puzzle) = entries.previous {
        for beside in sightings {
            if let Some(warning) = judge_beside(&puzzle, &beside) {
                entries.warn(source.mark(beside.range, warning));
            }
        }
    }
    true
}

/// Checks the solution that a file names as such, against the puzzle just read.
pub(crate) fn read_solution(piece: &Piece, source: &mut Source, entries: &mut Entries) {
    let Some(puzzle) = entries.previous else { return };
    let warning = match cells::plain(piece.text.as_bytes()) {
        Some(solution) => faults::in_solution(&puzzle, &solution),
        None => search::all_in(piece.text).first().and_then(|solution| match &solution.grid {
            Ok(solution) => faults::in_solution(&puzzle, solution),
            Err(_) => Some(faults::wrong_solution("is not a grid of 81 digits")),
        }),
    };
    if let Some(warning) = warning {
        entries.warn(source.mark(piece.range.clone(), warning));
    }
}

fn take(sighting: Sighting, source: &mut Source, entries: &mut Entries) {
    match sighting.grid {
        Ok(grid) => entries.grid(grid, source.place(sighting.range.start)),
        Err(fault) => entries.reject(source.mark(sighting.range, *fault)),
    }
}

/// Whether a line is several puzzles and nothing else, rather than one with its solution or state.
fn is_list(text: &str, sightings: &[Sighting]) -> bool {
    let [first, second, ..] = sightings else { return false };
    let is_unrelated = match (&first.grid, &second.grid) {
        (Ok(first), Ok(second)) => {
            let is_puzzle = |grid: &Grid| !cells::is_nearly_full(grid) && grid.clashes().is_empty();
            !cells::is_nearly_full(first) && is_puzzle(second) && !cells::extends(second, first)
        }
        _ => false,
    };
    (is_unrelated || sightings.len() > 3) && search::words(text).count() == sightings.len()
}

fn judge_beside(puzzle: &Grid, beside: &Sighting) -> Option<Diagnostic> {
    match &beside.grid {
        Ok(grid) if cells::is_nearly_full(grid) => faults::in_solution(puzzle, grid),
        Ok(grid) if cells::extends(grid, puzzle) => None,
        Ok(_) => Some(faults::extra_grid()),
        Err(fault) if fault.code == "candidate-grid" => None,
        Err(_) => Some(faults::wrong_solution("is not a grid of 81 digits")),
    }
}

/// In a jigsaw's map most cells have the digit of their neighbour, which no solution does.
fn is_region_map(grid: &Grid) -> bool {
    let has_nine_of_each = || (1..=8).all(|digit| grid.values().iter().filter(|&&v| v == digit).count() == 9);
    grid.values().windows(2).filter(|pair| pair[0] == pair[1]).count() >= 27 && has_nine_of_each()
}
