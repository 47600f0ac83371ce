//! The text of one `<puzzle>`, however it is spelled.

use std::io::Read;
use std::ops::Range;

use super::Parser;
use crate::diagnostic::{Diagnostic, Mark};
use crate::spp::chunk::{Note, ParseDiagnostic, PuzzleSource, Spelling};
use crate::spp::xml::{Anchor, LONGEST_MARKUP, Token, Window, characters};
use crate::spp::{Location, rules};
use crate::sudoku::{Cell, Grid, Rating};
use crate::words::{character, count, number};

/// The puzzle being read. Its offsets are the window's.
#[derive(Default)]
pub(super) struct Cells {
    pub is_open: bool,
    /// Whether a fault that was reported already makes the text unreliable.
    pub is_spoiled: bool,
    start_tag: Option<(Anchor, usize)>,
    rating: Option<Rating>,
    attributes: String,
    /// The first 81 cells, with 0 for an empty or unreadable one.
    values: Vec<u8>,
    spelled_by: Vec<Range<usize>>,
    pub pieces: Vec<Piece>,
    pub length: usize,
    /// Where the last cell ends.
    pub end: usize,
    spaces: Strays,
    blanks: Strays,
    pub others: Strays,
}

/// A text or a CDATA section in the puzzle.
pub(super) struct Piece {
    pub range: Range<usize>,
    pub is_cdata: bool,
}

/// Characters of one kind that do not belong in a puzzle.
#[derive(Default)]
pub(super) struct Strays {
    pub count: usize,
    /// Its bytes, the character, and the cells before it.
    first: Option<(Range<usize>, char, usize)>,
}

/// Whether other programs and people write `found` for an empty cell.
pub(super) fn looks_empty(found: char) -> bool {
    matches!(found, 'x' | 'X' | '_' | '-' | '*' | '?' | 'o' | 'O' | ',' | '·')
}

impl Strays {
    fn add(&mut self, range: &Range<usize>, found: char, index: usize) {
        self.count += 1;
        self.first.get_or_insert_with(|| (range.clone(), found, index));
    }
}

impl Cells {
    /// The start of the puzzle's tag.
    pub fn anchor<R>(&self, window: &Window<R>) -> Anchor {
        self.start_tag.map_or(window.here, |(anchor, _)| anchor)
    }

    fn is_blank(&self) -> bool {
        self.length == 0
    }

    /// Whether its zeros may be clues: it has dots too, and no 9, as if its digits ran from 0 to 8.
    fn may_count_from_zero(&self) -> bool {
        let empty = || self.values.iter().filter(|&&value| value == 0).count();
        matches!(self.blanks.first, Some((_, '0', _)))
            && self.blanks.count <= 9
            && empty() > self.blanks.count
            && !self.values.contains(&9)
    }

    /// The line end after a puzzle that lacks its end tag is no second fault.
    pub fn forget_trailing_space(&mut self) {
        self.spaces.first.take_if(|(_, _, index)| *index == self.length);
        for piece in self.pieces.iter_mut().filter(|piece| !piece.is_cdata) {
            piece.range.end = self.end.clamp(piece.range.start, piece.range.end);
        }
    }

    fn push(&mut self, value: u8, range: &Range<usize>) {
        if self.length < 81 {
            self.values.push(value);
            self.spelled_by.push(range.clone());
        }
        self.length += 1;
        self.end = range.end;
    }

    /// Adds `text`, which starts at `offset`.
    pub fn read(&mut self, text: &str, offset: usize, has_references: bool) {
        self.pieces.push(Piece { range: offset..offset + text.len(), is_cdata: !has_references });
        if self.length == 0 && self.read_row(text, offset) {
            return;
        }
        for (range, found) in characters(text, has_references) {
            let range = offset + range.start..offset + range.end;
            match found {
                '1'..='9' => self.push(found as u8 - b'0', &range),
                '.' => self.push(0, &range),
                _ if found.is_whitespace() => self.spaces.add(&range, found, self.length),
                // Word processors turn three dots into an ellipsis.
                '0' | '…' => {
                    self.blanks.add(&range, found, self.length);
                    (0..if found == '0' { 1 } else { 3 }).for_each(|_| self.push(0, &range));
                }
                _ => {
                    self.others.add(&range, found, self.length);
                    self.push(0, &range);
                }
            }
        }
    }

    /// The quick way for a first text that is only digits and dots. Says whether it was one.
    fn read_row(&mut self, text: &str, offset: usize) -> bool {
        let is_cell = |byte: u8| byte.is_ascii_digit() | (byte == b'.');
        if text.is_empty() || !text.bytes().fold(true, |all, byte| all & is_cell(byte)) {
            return false;
        }
        let kept = &text.as_bytes()[..text.len().min(81)];
        self.values.extend(kept.iter().map(|byte| byte.saturating_sub(b'0')));
        self.spelled_by.extend((offset..offset + kept.len()).map(|at| at..at + 1));
        self.blanks = Strays {
            count: text.bytes().filter(|&byte| byte == b'0').count(),
            first: text.find('0').map(|index| (offset + index..offset + index + 1, '0', index)),
        };
        (self.length, self.end) = (text.len(), offset + text.len());
        true
    }

    /// What to call the character after `index` cells: cells have no names in a puzzle of the wrong length.
    fn name(&self, index: usize) -> (String, Option<Cell>) {
        let cell = Cell::new(index).filter(|_| self.length == 81);
        (
            cell.map_or_else(|| format!("character {}", number(index as u64 + 1)), |cell| cell.to_string()),
            cell,
        )
    }

    fn length_help(&self) -> String {
        match self.length {
            0 => "write 81 characters in it, row by row: `1` to `9` for a clue and `.` for an empty cell"
                .to_owned(),
            length if length + self.spaces.count == 81 && self.spaces.count > 2 => {
                "write `.` for an empty cell, not a space".to_owned()
            }
            length if length - self.others.count == 81 => "remove all but the digits and dots".to_owned(),
            729 => {
                "this seems a grid of candidates, nine for each cell; a puzzle has only its clues".to_owned()
            }
            length if length % 81 == 0 => "give each puzzle a `<puzzle>` element of its own".to_owned(),
            16 | 36 | 144 | 256 => "a pack holds only 9×9 puzzles".to_owned(),
            length @ ..81 => format!(
                "add {} where the puzzle falls short; an empty cell is `.`",
                count(81 - length, "cell")
            ),
            length => format!("find and remove {}", count(length - 81, "character")),
        }
    }
}

impl<R: Read> Parser<R> {
    pub(super) fn begin_puzzle(
        &mut self,
        token: &Token,
        rating: Option<Rating>,
        attributes: String,
        spoiled: bool,
    ) {
        let Cells { mut values, mut spelled_by, mut pieces, .. } = std::mem::take(&mut self.cells);
        values.clear();
        spelled_by.clear();
        pieces.clear();
        let start_tag = Some((token.start, token.end));
        self.cells = Cells {
            is_open: true,
            is_spoiled: spoiled,
            start_tag,
            rating,
            attributes,
            values,
            spelled_by,
            pieces,
            end: token.end,
            ..Cells::default()
        };
    }

    /// `diagnostic` with a mark on `range`, which lies in the open puzzle.
    fn in_puzzle(&self, diagnostic: Diagnostic, range: Range<usize>, label: &str) -> Diagnostic {
        let anchor = self.cells.anchor(&self.xml.window);
        diagnostic
            .in_puzzle(self.puzzles)
            .showing(anchor.excerpt(&self.xml.window.text, vec![Mark::new(range, label)]))
    }

    /// `diagnostic` with a mark where the open puzzle's end tag belongs, and the fix that puts it there.
    pub(super) fn after_cells(&self, diagnostic: Diagnostic) -> Diagnostic {
        self.in_puzzle(diagnostic, self.cells.end..self.cells.end, "expected `</puzzle>`")
            .with_fix(self.end_tag_fix())
    }

    /// Gives up on a puzzle element that would keep too much of the stream in memory.
    pub(super) fn limit_puzzle_element(&mut self) {
        let Some((start, end)) = self.cells.start_tag.filter(|_| self.cells.is_open) else { return };
        if self.xml.window.here.offset - start.offset > LONGEST_MARKUP {
            let message =
                format!("puzzle {} is longer than the limit of {} MiB", self.puzzles, LONGEST_MARKUP >> 20);
            let diagnostic =
                rules::LIMIT_EXCEEDED.report(message).with_help("end it with `</puzzle>` after its 81 cells");
            self.report(self.in_puzzle(diagnostic, start.offset..end, ""));
            self.cells.is_open = false;
            self.xml.gave_up = true;
        }
    }

    pub(super) fn end_puzzle(&mut self) {
        self.cells.is_open = false;
        let Some((tag_start, tag_end)) = self.cells.start_tag else { return };
        let is_readable =
            self.cells.length == 81 && self.cells.others.count == 0 && !self.cells.may_count_from_zero();

        let whole = self
            .cells
            .spelled_by
            .first()
            .map_or(tag_start.offset..tag_end, |first| first.start..self.cells.end);
        let place = tag_start.moved_to(&self.xml.window.text, whole.start).place;
        if !is_readable {
            let word = &self.xml.window.text[whole.clone()];
            let is_one_word = !word.contains(|c: char| c.is_whitespace() || matches!(c, '<' | '&'));
            let length = is_one_word.then(|| word.chars().count() as u64);
            let (number, rating) = (self.puzzles, self.cells.rating);
            self.note(Note::Unreadable(Box::new(Location { number, place, length, grid: None, rating })));
            if self.cells.is_spoiled {
                return;
            }
        }
        let faults = [
            self.length_fault(whole.clone()),
            self.character_fault(),
            self.blank_fault(),
            self.space_fault(),
        ];
        faults.into_iter().flatten().for_each(|problem| self.report(problem));

        let values = self.cells.values.as_slice().try_into().ok().filter(|_| is_readable);
        let Some(grid) = values.and_then(Grid::from_values) else { return };
        let offset = self.xml.window.copy_out(whole.start, whole.end, &mut self.chunk.source);
        let from_first = |range: &Range<usize>| range.start - whole.start..range.end - whole.start;
        let is_byte_a_cell = whole.len() == 81 && self.cells.spelled_by.iter().all(|range| range.len() == 1);
        let cells =
            if is_byte_a_cell { Vec::new() } else { self.cells.spelled_by.iter().map(from_first).collect() };
        let attributes = std::mem::take(&mut self.cells.attributes);
        let spelling =
            (!is_byte_a_cell || !attributes.is_empty()).then(|| Box::new(Spelling { cells, attributes }));
        self.chunk.grids.push(grid);
        self.chunk.puzzles.push(PuzzleSource {
            number: self.puzzles,
            rating: self.cells.rating,
            start: Anchor { offset, place },
            spelling,
        });
    }

    fn length_fault(&self, whole: Range<usize>) -> Option<ParseDiagnostic> {
        (self.cells.length != 81).then(|| {
            let length = count(self.cells.length, "character");
            let diagnostic =
                rules::PUZZLE_LENGTH.report(format!("puzzle {} has {length}, not 81", self.puzzles));
            self.in_puzzle(diagnostic.with_help(self.cells.length_help()), whole, "").into()
        })
    }

    fn character_fault(&self) -> Option<ParseDiagnostic> {
        let help = |found: char| match found {
            _ if looks_empty(found) => "write `.` for an empty cell",
            'l' | 'I' => "write the digit `1`, or `.` for an empty cell",
            _ => "write `1` to `9` for a clue and `.` for an empty cell",
        };
        Some(self.stray_fault(&self.cells.others, help)?.with_fix(self.character_fix()).into())
    }

    fn blank_fault(&self) -> Option<ParseDiagnostic> {
        if self.cells.may_count_from_zero() {
            let help =
                |_| "write `.` for an empty cell; but if the digits run from 0 to 8, write `9` for each `0`";
            return Some(self.stray_fault(&self.cells.blanks, help)?.into());
        }
        let help = |found| match found {
            '0' => "write `.` for an empty cell",
            _ => "a word processor has joined three dots into one character",
        };
        Some(ParseDiagnostic::tolerated(
            self.stray_fault(&self.cells.blanks, help)?.with_fix(self.blank_fix()),
        ))
    }

    fn stray_fault(&self, strays: &Strays, help: fn(char) -> &'static str) -> Option<Diagnostic> {
        let (range, found, index) = strays.first.clone()?;
        let (name, cell) = self.cells.name(index);
        let message = format!("puzzle {} has {} at {name}", self.puzzles, character(found));
        let mut diagnostic = rules::PUZZLE_CHARACTER.report(message).with_help(help(found));
        diagnostic.cells.extend(cell.map(|cell| cell.index() as u8));
        let label = if strays.count > 1 {
            format!("the first of {}", number(strays.count as u64))
        } else {
            String::new()
        };
        Some(self.in_puzzle(diagnostic, range, &label))
    }

    fn space_fault(&self) -> Option<ParseDiagnostic> {
        let (range, found, index) = self.cells.spaces.first.clone().filter(|_| !self.cells.is_blank())?;
        let position = match index {
            0 => "before",
            _ if index == self.cells.length => "after",
            _ => "among",
        };
        let diagnostic = rules::PUZZLE_WHITESPACE
            .report(format!("puzzle {} has {} {position} its cells", self.puzzles, character(found)))
            .with_help("write the 81 cells on one line, right between the tags");
        let range = if found == '\n' { range.start..range.start } else { range };
        Some(ParseDiagnostic::tolerated(self.in_puzzle(diagnostic, range, "").with_fix(self.space_fix())))
    }
}

/// The puzzle that a `<puzzle>` with this text holds, or the code of the first error that it would be given.
pub(crate) fn read_cells(text: &str) -> Result<Grid, crate::diagnostic::Code> {
    use crate::diagnostic::Code;

    let mut cells = Cells::default();
    cells.read(text, 0, false);
    let values = cells.values.as_slice().try_into().ok().filter(|_| cells.length == 81);
    match values.and_then(Grid::from_values) {
        None => Err(Code::PuzzleLength),
        Some(_) if cells.others.count + cells.blanks.count > 0 => Err(Code::PuzzleCharacter),
        Some(grid) => Ok(grid),
    }
}
