//! Grids of nine rows.
//!
//! Rows are not simply counted off by nines: one lost row would then shift every later puzzle. They gather into
//! paragraphs, and a paragraph that does not come out at whole grids is rejected.

use std::mem;

use super::row::Row;
use super::{markup, ss};
use crate::diagnostic::{Diagnostic, Place};
use crate::formats::entries::Entries;
use crate::formats::source::Source;
use crate::formats::{Format, cells, faults};
use crate::spp::{Credits, Puzzle};
use crate::support::words::{count, quoted};

/// Rows after which a paragraph is settled though it goes on, so that memory stays flat.
const LONGEST_PARAGRAPH: usize = 9 * 2000;

struct Line {
    row: Row,
    number: u64,
    text: String,
}

impl Line {
    fn is_faulty(&self) -> bool {
        matches!(self.row, Row::Faulty { .. })
    }

    fn is_doubtful(&self) -> bool {
        matches!(self.row, Row::EmptyOrBorder(_))
    }

    fn mark(&self, diagnostic: Diagnostic) -> Diagnostic {
        let mut source = Source::new(&self.text, self.number);
        source.mark(source.range_of(self.text.trim()), diagnostic)
    }

    fn place(&self) -> Place {
        Place {
            line: self.number,
            column: self.text.chars().take_while(|c| c.is_whitespace()).count() as u64 + 1,
        }
    }
}

#[derive(Default)]
pub(crate) struct Grids {
    /// The rows of earlier paragraphs that make less than a grid, such as its first bands.
    begun: Vec<Line>,
    paragraph: Vec<Line>,
    /// The title and headers of the next grid.
    pub credits: Credits,
    /// The layout that borders or headers have shown.
    pub layout: Option<Format>,
    /// Whether lone digits among candidates are givens, even between bars.
    pub trusts_candidates: bool,
    is_copied_game: bool,
}

impl Grids {
    #[inline]
    pub fn is_idle(&self) -> bool {
        self.begun.is_empty() && self.paragraph.is_empty()
    }

    pub fn add(&mut self, row: Row, source: &Source, number: u64, entries: &mut Entries) {
        if row == Row::Border {
            self.is_copied_game |= ss::is_frame(source.text);
            if self.is_copied_game || ss::is_rule(source.text) {
                self.layout.get_or_insert(Format::Ss);
            }
            return;
        }
        self.paragraph.push(Line { row, number, text: source.text.to_owned() });
        if self.paragraph.len() >= LONGEST_PARAGRAPH {
            let mut rows = mem::take(&mut self.paragraph);
            drop_borders(&mut rows, &[]);
            self.paragraph = rows.split_off(rows.len() / 9 * 9);
            rows.chunks(9).for_each(|grid| self.take(grid, entries));
        }
    }

    /// An empty line, which may stand between bands or between grids.
    pub fn gap(&mut self, entries: &mut Entries) {
        let mut rows = mem::take(&mut self.paragraph);
        drop_row_numbers(&mut rows);
        drop_borders(&mut rows, &self.begun);
        drop_headings(&mut rows);
        if rows.is_empty() {
            return;
        }
        let is_other_size = other_side(&rows).is_some() && other_side(&self.begun) == other_side(&rows);
        let height = if is_other_size { other_side(&rows).unwrap_or(9) } else { 9 };
        if self.begun.len() + rows.len() > height {
            self.reject_begun(entries);
        }
        self.begun.append(&mut rows);
        if self.begun.len().is_multiple_of(9) && other_side(&self.begun).is_none() {
            mem::take(&mut self.begun).chunks(9).for_each(|grid| self.take(grid, entries));
        }
    }

    /// Text, another kind of puzzle, or the end of the file.
    pub fn end(&mut self, entries: &mut Entries) {
        self.gap(entries);
        self.reject_begun(entries);
    }

    fn reject_begun(&mut self, entries: &mut Entries) {
        let rows = mem::take(&mut self.begun);
        let Some(first) = rows.first() else { return };
        if let Some(side) = other_side(&rows).filter(|&side| rows.len() >= side) {
            rows.chunks(side).for_each(|grid| entries.reject(grid[0].mark(faults::other_size(side))));
        } else if rows.len() == 9 {
            self.take(&rows, entries);
        } else if rows.len() >= 6 || !rows.iter().all(Line::is_faulty) {
            let last = rows.last().map_or(0, |last| last.number);
            let message = match rows.len() {
                1 => "this row of a grid stands alone, without the other 8".to_owned(),
                height => format!("the grid from here to line {last} has {}, not 9", count(height, "row")),
            };
            let help = "a grid is nine rows of nine cells; put an empty line or a title between grids";
            entries.reject(first.mark(Diagnostic::error("puzzle-length", message).with_help(help)));
        } else {
            // A few short runs are dates or numbers, unless they have the blanks of a puzzle that was cut off.
            let is_cut_off =
                |line: &&Line| line.text.contains("..") || line.text.trim_start().starts_with("00");
            for line in rows.iter().filter(is_cut_off).filter(|line| line.text.contains(char::is_numeric)) {
                if let Row::Faulty { cells, .. } = line.row {
                    entries.reject(line.mark(faults::length(cells)));
                }
            }
            return;
        }
        self.credits = Credits::default();
        entries.format.get_or_insert(Format::Grid);
    }

    fn take(&mut self, rows: &[Line], entries: &mut Entries) {
        let credits = mem::take(&mut self.credits);
        let mut values = Vec::with_capacity(81);
        let (mut has_candidates, mut is_unclear) = (false, false);
        for (index, line) in rows.iter().enumerate() {
            match line.row {
                Row::Cells { values: row, .. } => values.extend(row),
                Row::Candidates { values: row, has_bars } => {
                    values.extend(row);
                    (has_candidates, is_unclear) = (true, is_unclear || has_bars && !self.trusts_candidates);
                }
                Row::EmptyOrBorder(_) | Row::Border => values.extend([0; 9]),
                Row::Faulty { cells, stray } => {
                    return entries.reject(line.mark(faulty_row(index, cells, stray, &line.text)));
                }
            }
        }
        let Some(grid) = cells::grid(&values) else { return };
        entries.format.get_or_insert(if has_candidates {
            Format::Sdx
        } else {
            self.layout.unwrap_or(Format::Grid)
        });
        let continues = entries.previous.is_some_and(|puzzle| cells::extends(&grid, &puzzle));
        if continues && (is_unclear || self.is_copied_game) {
            let message = "this grid is the puzzle before it in mid-game; it is left out";
            entries.warn(rows[0].mark(Diagnostic::warning("extra-grid", message)));
        } else if is_unclear {
            let fault = faults::candidates("cells with several digits").with_help(
                "a lone digit may be a given or a deduction; to take them all as givens, read it as sdx",
            );
            entries.reject(rows[0].mark(fault));
        } else {
            let mut puzzle = Puzzle::new(grid, None);
            puzzle.credits = credits;
            entries.puzzle(puzzle, rows[0].place());
        }
    }
}

pub(crate) fn faulty_row(index: usize, cells: usize, stray: Option<char>, text: &str) -> Diagnostic {
    match stray {
        Some(stray) if cells == 9 => {
            let before = text.chars().take_while(|&c| c != stray).filter_map(cells::value).count();
            faults::stray(index * 9 + before, &stray.to_string())
        }
        _ => {
            let message = format!("row {} of the grid has {}, not 9", index + 1, count(cells, "cell"));
            let fault = Diagnostic::error("puzzle-length", message);
            match stray {
                Some(stray) => {
                    fault.with_help(format!("{} is no digit or blank", quoted(&stray.to_string())))
                }
                None => fault,
            }
        }
    }
}

/// The side of the other size of Sudoku that all of `rows` have.
fn other_side(rows: &[Line]) -> Option<usize> {
    let Row::Faulty { cells: side, .. } = rows.first()?.row else { return None };
    let fits = |line: &Line| matches!(line.row, Row::Faulty { cells, .. } if cells == side);
    (faults::is_other_side(side) && rows.iter().all(fits)).then_some(side)
}

/// Reads nine rows again, if each starts with its number, counted from 1 or from 0.
fn drop_row_numbers(rows: &mut [Line]) {
    for start in 0..rows.len().saturating_sub(8) {
        let grid = &mut rows[start..start + 9];
        let unnumbered = |first: u8| {
            let row = |(line, number): (&Line, u8)| match Row::of(markup::after_number(&line.text, number)?)?
            {
                row @ Row::Cells { .. } => Some(row),
                Row::EmptyOrBorder(_) => Some(Row::Cells { values: [0; 9], blank: None }),
                _ => None,
            };
            grid.iter().zip(first..).map(row).collect::<Option<Vec<Row>>>()
        };
        if grid.iter().any(Line::is_faulty)
            && let Some(unnumbered) = unnumbered(1).or_else(|| unnumbered(0))
        {
            grid.iter_mut().zip(unnumbered).for_each(|(line, row)| line.row = row);
        }
    }
}

/// Keeps a line of nine dashes, stars or empty fields only where it is an empty row.
fn drop_borders(rows: &mut Vec<Line>, earlier: &[Line]) {
    if !rows.iter().any(Line::is_doubtful) {
        return;
    }
    let blanks = rows.iter().chain(earlier).filter_map(|line| match line.row {
        Row::Cells { blank, .. } => blank,
        _ => None,
    });
    let blanks: std::collections::BTreeSet<char> = blanks.collect();
    rows.retain(|line| !matches!(line.row, Row::EmptyOrBorder(sign) if !blanks.contains(&sign)));
    // The same sign may also part the grids, or their bands.
    for period in [10, 4] {
        let parts = |index: usize| index % period == period - 1;
        let is_regular = rows.iter().enumerate().all(|(index, line)| !parts(index) || line.is_doubtful());
        if rows.len() > 9 && is_regular && (rows.len() - rows.len() / period).is_multiple_of(9) {
            let mut index = 0..;
            return rows.retain(|_| !index.next().is_some_and(parts));
        }
    }
    if !(earlier.len() + rows.len()).is_multiple_of(9) && earlier.len() + rows.len() > 9 {
        rows.retain(|line| !line.is_doubtful());
    }
}

/// Drops the numbers, dates and column rulers that stand above and below whole grids.
fn drop_headings(rows: &mut Vec<Line>) {
    let is_heading = |line: &Line| line.is_faulty() || line.row.may_be_a_ruler();
    if rows.len() < 10 || !rows.iter().any(is_heading) {
        return;
    }
    let mut kept = vec![false; rows.len()];
    let mut start = 0;
    while start < rows.len() {
        let grid = rows.get(start..start + 9).filter(|grid| !grid.iter().any(Line::is_faulty));
        // A grid may well begin with 1 to 9, so that is a ruler only where the rows are too many.
        let is_ruled = rows[start].row.may_be_a_ruler() && !(rows.len() - start).is_multiple_of(9);
        match grid {
            Some(_) if !is_ruled => {
                kept[start..start + 9].fill(true);
                start += 9;
            }
            _ if is_heading(&rows[start]) => start += 1,
            _ => return,
        }
    }
    if kept.contains(&true) {
        let mut kept = kept.into_iter();
        rows.retain(|_| kept.next() == Some(true));
    }
}
