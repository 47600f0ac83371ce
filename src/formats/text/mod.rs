//! Reads plain text a line at a time, and hands each line to the format that it fits.
//!
//! People mix these layouts in one file, so they share a reader.

mod csv;
mod grid;
mod hodoku;
pub(super) mod lines;
mod markup;
mod row;
mod sdk;
mod sdx;
pub(super) mod search;
mod ss;
pub(super) mod stream;
#[cfg(feature = "cli")]
pub(super) mod typing;

use std::mem;

use self::csv::Table;
use self::grid::Grids;
use self::lines::Piece;
use self::row::Row;
use self::sdk::Section;
use crate::diagnostic::{Diagnostic, Place};
use crate::formats::entries::{Entries, Entry, Found};
use crate::formats::labels::{self, Label};
use crate::formats::source::Source;
use crate::formats::{Format, cells};
use crate::spp::{Credits, Property, Puzzle};
use crate::{Error, Result};

/// Lines that one quoted field of a table may span.
const LONGEST_RECORD: u64 = 100;

/// What a spreadsheet leaves in a field. A row that starts with one is no comment.
const FORMULA_ERRORS: [&str; 8] =
    ["#DIV/0!", "#ERROR!", "#N/A", "#NAME?", "#NULL!", "#NUM!", "#REF!", "#VALUE!"];

#[derive(Default)]
pub(crate) struct Text {
    /// The number of the latest line.
    line: u64,
    table: Option<Table>,
    /// A table's row whose quote is still open, and the line on which it began.
    record: Option<(String, u64)>,
    grids: Grids,
    /// Set within a section that holds a player's work.
    play: Option<Box<Play>>,
    after_text: bool,
    ignores_grids: bool,
    ignores_ratings: bool,
}

impl Text {
    /// A reader for the file that starts with `head`, and the layout of its first puzzle.
    ///
    /// `stated` is the format that the user has named.
    pub fn new(stated: Option<Format>, head: &str) -> (Self, Option<Format>) {
        let (trial, entries) = Self::try_on(head);
        let mut text = Self {
            ignores_grids: matches!(stated, Some(Format::Lines | Format::Sdm | Format::Hodoku)),
            // A 3 among ratings such as 2.5 or 1200 is not our 3.
            ignores_ratings: trial.table.is_some_and(|table| table.has_foreign_rating),
            ..Self::default()
        };
        text.grids.trusts_candidates = stated == Some(Format::Sdx);
        (text, entries.format)
    }

    /// Reads the start of a file.
    pub fn try_on(head: &str) -> (Self, Entries) {
        let (mut text, mut entries) = (Self::default(), Entries::default());
        let mut lines = head.lines().flat_map(|line| line.split('\r'));
        let _ = lines.try_for_each(|line| text.read(line, &mut entries));
        let _ = text.finish(&mut entries);
        (text, entries)
    }

    /// Whether a line of 81 plain cells would be a puzzle, since no other layout is under way.
    pub fn takes_plain_lines(&self, entries: &Entries) -> bool {
        self.table.is_none() && self.play.is_none() && self.grids.is_idle() && entries.format.is_some()
    }

    /// Counts a line that was read elsewhere, and gives its start.
    #[inline]
    pub fn pass_line(&mut self) -> Place {
        self.line += 1;
        Place { line: self.line, column: 1 }
    }

    pub fn next_line(&self) -> u64 {
        self.line + 1
    }

    pub fn read(&mut self, line: &str, entries: &mut Entries) -> Result<()> {
        self.line += 1;
        let is_unfinished =
            |table: &mut Option<Table>, text: &str| table.as_mut().is_some_and(|t| t.is_unfinished(text));
        if let Some((record, start)) = self.record.take() {
            let record = format!("{record}\n{line}");
            if !is_unfinished(&mut self.table, &record) {
                self.read_record(&mut Source::new(&record, start), start, entries);
            } else if self.line - start < LONGEST_RECORD {
                self.record = Some((record, start));
            } else {
                return Err(open_quote(&record, start));
            }
        } else if !is_comment(line.trim_start()) && is_unfinished(&mut self.table, line) {
            self.record = Some((line.to_owned(), self.line));
        } else {
            self.read_record(&mut Source::new(line, self.line), self.line, entries);
        }
        Ok(())
    }

    pub fn finish(&mut self, entries: &mut Entries) -> Result<()> {
        self.grids.end(entries);
        self.end_play(entries);
        self.record.take().map_or(Ok(()), |(record, start)| Err(open_quote(&record, start)))
    }

    fn read_record(&mut self, source: &mut Source, number: u64, entries: &mut Entries) {
        let line = source.text.trim_matches(|c: char| c.is_whitespace() || cells::is_invisible(c));
        let line = markup::unquoted(line);
        let after_text = mem::take(&mut self.after_text);
        if let Some(section) = sdk::section(line) {
            self.grids.end(entries);
            self.end_play(entries);
            self.play = (section == Section::Play).then(Box::default);
            if section == Section::Puzzle {
                self.grids.layout = Some(Format::Sdk);
            }
        } else if is_comment(line) {
            self.read_comment(line, source, entries);
        } else if let Some(play) = &mut self.play {
            play.text.read_record(source, number, &mut play.aside);
            play.report_strangers(entries);
        } else if line.is_empty() && source.text.matches('\t').count() != 8 {
            self.grids.gap(entries);
        } else if let Some(format) = self.read_one_line_puzzle(source, entries) {
            entries.format.get_or_insert(format);
        } else if let Some(row) = Row::of(source.text).filter(|_| !heads_81_columns(line)) {
            if !self.ignores_grids {
                self.grids.add(row, source, number, entries);
            }
        } else {
            self.grids.end(entries);
            self.read_words(line, after_text, entries);
        }
    }

    fn end_play(&mut self, entries: &mut Entries) {
        if let Some(mut play) = self.play.take() {
            play.text.grids.end(&mut play.aside);
            play.report_strangers(entries);
        }
    }

    fn read_one_line_puzzle(&mut self, source: &mut Source, entries: &mut Entries) -> Option<Format> {
        if !self.grids.is_idle() {
            if search::all_in(source.text).is_empty() && hodoku::grid_field(source.text).is_none() {
                return None;
            }
            self.grids.end(entries);
        }
        let line = source.text.trim();
        let format = if hodoku::read(source, entries) {
            Format::Hodoku
        } else if self.table.as_mut().is_some_and(|table| table.read(source, entries)) {
            Format::Csv
        } else if !lines::read(&Piece::whole(source), source, entries) {
            return None;
        } else if line.bytes().all(|byte| byte.is_ascii_digit()) {
            Format::Sdm
        } else if line.matches(',').count() > line.matches(' ').count() {
            Format::Csv
        } else {
            Format::Lines
        };
        self.grids.credits = Credits::default();
        Some(format)
    }

    fn read_comment(&mut self, comment: &str, source: &mut Source, entries: &mut Entries) {
        if let Some(title) = comment.strip_prefix('%') {
            self.grids.end(entries);
            self.grids.credits.remove(Property::Title);
            return labels::credit(&mut self.grids.credits, Property::Title, title.trim_start_matches('%'));
        }
        self.grids.gap(entries);
        self.end_play(entries);
        let words = comment.trim_start_matches(['#', '/']);
        if !self.read_credit(words, entries) {
            let had_credits = !self.grids.credits.is_empty();
            sdk::read_header(comment, &mut self.grids.credits);
            if !had_credits && !self.grids.credits.is_empty() {
                self.grids.layout = Some(Format::Sdk);
            }
        }
        let number_and_grid = words.split_once([' ', '\t', ',', ';']).filter(|(number, rest)| {
            let first = rest.split_whitespace().next().unwrap_or_default();
            number.trim_end_matches([':', '.']).parse::<u32>().is_ok()
                && cells::plain(first.as_bytes()).is_some()
        });
        let is_row =
            self.table.is_some() && search::all_in(words).iter().any(|sighting| sighting.grid.is_ok());
        if is_row || number_and_grid.is_some() {
            let warning =
                Diagnostic::warning("extra-grid", "this line is a comment, so its puzzle is left out")
                    .with_help("remove the `#` if it only numbers the puzzle");
            entries.warn(source.mark(source.range_of(comment), warning));
        }
    }

    /// Text that is no puzzle: a table's header, a credit, a grid's title, or nothing to us.
    fn read_words(&mut self, line: &str, after_text: bool, entries: &mut Entries) {
        /// Characters in a title.
        const LONGEST_TITLE: usize = 60;
        self.after_text = true;
        // A file that starts so has each solution above its puzzle.
        entries.expects_solutions |=
            entries.count == 0 && line.trim_end_matches(':').eq_ignore_ascii_case("solution");
        if let Some(mut table) = Table::headed_by(line) {
            if self.ignores_ratings {
                table.ignore_ratings();
            }
            self.table = Some(table);
        } else if !self.read_credit(line, entries) {
            self.table.take_if(|table| !table.is_confirmed && after_text);
            let is_heading = line.matches([',', ';', '\t', '|']).count() > 3;
            let is_title = line.chars().count() <= LONGEST_TITLE
                && !(is_heading || line.contains([':', '=', '<', '\\', '[', '`']) || line.ends_with('.'));
            self.grids.credits.remove(Property::Title);
            if is_title && !after_text && !is_numbering(line) {
                labels::credit(&mut self.grids.credits, Property::Title, line);
            }
        }
    }

    /// `Author: A. Setter` credits the file above its first puzzle, and further down the next grid.
    fn read_credit(&mut self, line: &str, entries: &mut Entries) -> bool {
        let Some((name, value)) = line.split_once(':') else { return false };
        let Label::Credit(property) = Label::of(name) else { return false };
        let is_first = entries.count == 0;
        labels::credit(
            if is_first { &mut entries.credits } else { &mut self.grids.credits },
            property,
            value,
        );
        true
    }
}

/// A player's work is read aside, only to notice another puzzle that was appended to the file.
#[derive(Default)]
struct Play {
    text: Text,
    aside: Entries,
}

impl Play {
    fn report_strangers(&mut self, entries: &mut Entries) {
        for entry in self.aside.queue.drain(..) {
            let Entry::Puzzle(Found { puzzle: Puzzle { grid, .. }, place, .. }) = entry else { continue };
            let differs = |(&given, &value): (&u8, &u8)| given != 0 && value != 0 && given != value;
            let is_other =
                entries.previous.is_none_or(|own| own.values().iter().zip(grid.values()).any(differs));
            if is_other && grid.clashes().is_empty() && (17..81).contains(&grid.clues()) {
                let message = "this grid stands among a player's notes on another puzzle; it is left out";
                let help = "if it is a puzzle, put the line `[Puzzle]` above it";
                entries.warn(Diagnostic::warning("extra-grid", message).at(place).with_help(help));
            }
        }
    }
}

fn is_comment(line: &str) -> bool {
    let is_failed_formula = || FORMULA_ERRORS.iter().any(|error| line.starts_with(error));
    let is_a_cell =
        || line.len() == 81 && line.bytes().skip(1).all(|byte| matches!(byte, b'.' | b'0'..=b'9'));
    let has_them_for_blanks = || cells::unknown_blank(line, 81).or(cells::unknown_blank(line, 9)).is_some();
    line.starts_with(['#', '%']) && !(is_failed_formula() || is_a_cell() || has_them_for_blanks())
        || line.starts_with("//")
}

/// Whether `line` numbers a table's columns, which makes it look like several rows side by side.
fn heads_81_columns(line: &str) -> bool {
    line.len() > 2 * 81 && Table::headed_by(line).is_some()
}

/// `Grid 07` only says where a puzzle stood, which is untrue once it is sorted or merged.
fn is_numbering(title: &str) -> bool {
    let word = title.trim_matches(|c: char| !c.is_alphabetic()).to_lowercase();
    ["", "grid", "puzzle", "sudoku", "no", "nr", "game", "board"].contains(&word.as_str())
}

fn open_quote(record: &str, line: u64) -> Error {
    let fault = Diagnostic::error("csv-syntax", "a quote opens in this row and never closes")
        .with_help("close it, or double it (`\"\"`) if it is part of the text");
    Source::new(record, line).mark(0..record.len(), fault).into()
}
