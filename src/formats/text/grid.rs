//! Grids of nine rows.
//!
//! Rows are not simply counted off by nines: one lost row would then shift every later puzzle. They gather into
//! paragraphs, and a paragraph that does not come out at whole grids is rejected.

use std::mem;

use super::paragraph::{self, Line};
use super::row::Row;
use super::{hodoku, markup, ss};
use crate::diagnostic::{Code, Diagnostic};
use crate::formats::entries::Entries;
use crate::formats::{Format, cells, labels, messages};
use crate::spp::{Credits, Puzzle};
use crate::sudoku::Grid;
use crate::words::{count, quoted};

/// Rows after which a paragraph is settled though it goes on, so that memory stays flat.
const LONGEST_PARAGRAPH: usize = 9 * 2000;

const HOW_TO_LABEL: &str = "put the line `[Puzzle]` above it";

#[derive(Default)]
pub(super) struct Grids {
    /// The rows of earlier paragraphs that make less than a grid, such as its first bands.
    begun: Vec<Line>,
    paragraph: Vec<Line>,
    /// The title and headers of the next grid.
    pub credits: Credits,
    /// The layout that borders or headers have shown.
    pub layout: Option<Format>,
    /// Whether lone digits among candidates are givens, even between bars.
    pub trusts_candidates: bool,
    /// Whether every grid is a puzzle, even one that adds digits to the one before.
    pub trusts_grids: bool,
    /// Whether a heading calls the next grid a puzzle.
    pub is_announced: bool,
    is_copied_game: bool,
    has_hodoku_frames: bool,
    /// How many grids have followed the givens of a HoDoKu game.
    followers: u8,
}

impl Grids {
    #[inline]
    pub fn is_idle(&self) -> bool {
        self.begun.is_empty() && self.paragraph.is_empty()
    }

    /// Whether the next row would be a grid's first.
    pub fn is_between_grids(&self) -> bool {
        (self.begun.len() + self.paragraph.len()).is_multiple_of(9)
    }

    pub fn add(&mut self, line: Line, entries: &mut Entries) {
        if line.row == Row::Border {
            self.is_copied_game |= ss::is_frame(&line.text);
            self.has_hodoku_frames |= hodoku::is_frame(&line.text);
            if self.is_copied_game || ss::is_rule(&line.text) {
                self.layout.get_or_insert(Format::Ss);
            }
            // Markdown demands a header, which people leave empty.
            if self.paragraph.len() == 1 && markup::is_header_rule(&line.text) {
                self.paragraph.pop_if(|header| header.is_doubtful());
            }
            return;
        }
        self.paragraph.push(line);
        if self.paragraph.len() >= LONGEST_PARAGRAPH {
            let mut rows = mem::take(&mut self.paragraph);
            paragraph::drop_empty_columns(&mut rows);
            paragraph::drop_borders(&mut rows, &[]);
            self.paragraph = rows.split_off(rows.len() / 9 * 9);
            rows.chunks(9).for_each(|grid| self.take(grid, entries));
        }
    }

    /// An empty line, which may stand between bands or between grids.
    pub fn gap(&mut self, entries: &mut Entries) {
        let mut rows = mem::take(&mut self.paragraph);
        paragraph::keep_rows(&mut rows, &self.begun);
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
            rows.chunks(side).for_each(|grid| entries.reject(grid[0].mark(messages::other_size(side))));
        } else if rows.len() == 9 {
            self.take(&rows, entries);
        } else if rows.len() >= 6 || !rows.iter().all(Line::is_faulty) {
            let last = rows.last().map_or(0, |last| last.number);
            let message = match rows.len() {
                1 => "this row of a grid stands alone, without the other 8".to_owned(),
                height => format!("the grid from here to line {last} has {}, not 9", count(height, "row")),
            };
            let help = "a grid is nine rows of nine cells; put an empty line or a title between grids";
            entries.reject(first.mark(Diagnostic::error(Code::PuzzleLength, message).with_help(help)));
        } else {
            // A few short runs are dates or numbers, unless they have the blanks of a puzzle that was cut off.
            let is_cut_off =
                |line: &&Line| line.text.contains("..") || line.text.trim_start().starts_with("00");
            for line in rows.iter().filter(is_cut_off).filter(|line| line.text.contains(char::is_numeric)) {
                if let Row::Faulty { cells, .. } = line.row {
                    entries.reject(line.mark(messages::length(cells)));
                }
            }
            return;
        }
        self.credits = Credits::default();
        entries.format.get_or_insert(Format::Grid);
    }

    fn take(&mut self, rows: &[Line], entries: &mut Entries) {
        let credits = mem::take(&mut self.credits);
        let is_announced = mem::take(&mut self.is_announced) || self.trusts_grids;
        let followers = mem::take(&mut self.followers);
        let has_candidates = rows.iter().any(|line| matches!(line.row, Row::Candidates { .. }));
        let is_unclear = !self.trusts_candidates
            && rows.iter().any(|line| matches!(line.row, Row::Candidates { has_bars: true, .. }));
        let grid = match grid_in(rows) {
            Ok(grid) => grid,
            // A player's mistake can leave a cell with no candidate, and so a row with eight cells.
            Err(_) if followers == 1 && has_candidates => return,
            Err(fault) => return entries.reject(*fault),
        };
        entries.format.get_or_insert(if has_candidates {
            Format::Sdx
        } else {
            self.layout.unwrap_or(Format::Grid)
        });
        let continued = entries.previous.filter(|puzzle| {
            puzzle.clues() >= cells::FEWEST_CLUES
                && cells::extends(&grid, puzzle)
                && entries.heading.is_none()
        });
        match continued {
            Some(_) if self.has_hodoku_frames && followers < 2 && (is_unclear || !is_announced) => {
                self.followers = followers + 1;
            }
            Some(_) if is_unclear || self.is_copied_game => {
                let message = "this grid is the puzzle before it in mid-game; it is left out";
                entries.warn(rows[0].mark(Diagnostic::warning(Code::ExtraGrid, message)));
            }
            Some(puzzle) if grid != puzzle && !is_announced && !cells::is_nearly_full(&grid) => {
                entries.reject(rows[0].mark(messages::position_or_puzzle(HOW_TO_LABEL)));
                entries.previous = Some(puzzle);
            }
            _ if is_unclear && entries.heading.is_none() => {
                let fault = messages::candidates("cells with several digits").with_help(
                    "a lone digit may be a given or a deduction; to take them all as givens, read it as sdx",
                );
                entries.reject(rows[0].mark(fault));
            }
            _ => {
                let mut puzzle = Puzzle::new(grid, None);
                for (property, value) in rows.iter().flat_map(|line| line.credits.iter()) {
                    labels::credit(&mut puzzle.credits, property, value);
                }
                puzzle.credits.inherit(&credits);
                entries.compare_with_previous(is_announced, HOW_TO_LABEL, |entries| {
                    entries.puzzle(puzzle, rows[0].place())
                });
            }
        }
    }
}

/// The grid of nine `rows`.
fn grid_in(rows: &[Line]) -> Result<Grid, Box<Diagnostic>> {
    let mut values = Vec::with_capacity(81);
    for (index, line) in rows.iter().enumerate() {
        match line.row {
            Row::Cells { values: row, .. } | Row::Candidates { values: row, .. } => values.extend(row),
            Row::EmptyOrBorder(_) | Row::EmptyFields | Row::Border => values.extend([0; 9]),
            Row::Faulty { cells, stray } => {
                return Err(line.mark(faulty_row(index, cells, stray, &line.text)).into());
            }
        }
    }
    if rows[0].is_ambiguous {
        let fault = messages::ambiguous("this empty row", "the first row of the grid", "a gap above it");
        return Err(rows[0]
            .mark(fault.with_help("write `0` or `.` in a cell of the grid's empty row"))
            .into());
    }
    let emphasis: Vec<bool> =
        rows.iter().zip(values.chunks(9)).flat_map(|(line, row)| markup::emphasis(&line.text, row)).collect();
    let emphasised = emphasis.iter().filter(|&&is_emphasised| is_emphasised).count();
    let clues = values.iter().filter(|&&value| value > 0).count();
    if (1..clues).contains(&emphasised) {
        if clues != 81 || emphasised < cells::FEWEST_CLUES {
            let fault = messages::ambiguous("the givens", "the emphasised digits", "the others too");
            return Err(rows[0].mark(fault.with_help("write the givens alone, all in one style")).into());
        }
        // A solution is printed with its givens in bold.
        values.iter_mut().zip(emphasis).for_each(|(value, is_given)| *value *= u8::from(is_given));
    }
    cells::grid(&values).ok_or_else(|| rows[0].mark(messages::length(values.len())).into())
}

pub(crate) fn faulty_row(index: usize, cells: usize, stray: Option<char>, text: &str) -> Diagnostic {
    match stray {
        Some(stray) if cells == 9 => {
            let before = text.chars().take_while(|&c| c != stray).filter_map(cells::value).count();
            messages::stray(index * 9 + before, &stray.to_string())
        }
        _ => {
            let message = format!("row {} of the grid has {}, not 9", index + 1, count(cells, "cell"));
            let fault = Diagnostic::error(Code::PuzzleLength, message);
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
    (messages::is_other_side(side) && rows.iter().all(fits)).then_some(side)
}
