//! Reads plain text a line at a time, and hands each line to the format that it fits.
//!
//! People mix these layouts in one file, so they share a reader.

mod columns;
mod credits;
mod csv;
pub(super) mod fields;
mod grid;
mod hodoku;
mod keeping;
pub(super) mod lines;
mod markup;
mod matches;
mod paragraph;
mod prose;
mod ratings;
mod records;
mod row;
mod sdk;
mod sdx;
pub(super) mod search;
mod solo;
mod ss;
pub(super) mod stream;
mod table;
pub(super) mod typing;
mod unread;
pub(super) mod words;

use std::collections::VecDeque;
use std::mem;

use self::columns::GridColumns;
use self::credits::Scope;
use self::grid::Grids;
use self::paragraph::Line;
use self::row::Row;
use self::sdk::Section;
use self::solo::Save;
use self::table::Table;
use self::words::{PendingCredit, Unread, heading, is_comment};
use crate::diagnostic::{Code, Diagnostic, Place};
use crate::formats::entries::{Entries, Entry, Found};
use crate::formats::labels::{self, Scale};
use crate::formats::source::Source;
use crate::formats::{Format, cells};
use crate::spp::{Property, Puzzle};
use crate::{Error, Result};

#[derive(Default)]
pub(crate) struct Text {
    /// The number of the latest line.
    line: u64,
    table: Option<Table>,
    /// The ratings of each table in the start of the file: gathered in the preview, then used up.
    scales: VecDeque<Scale>,
    is_preview: bool,
    /// A table's row whose quote is still open, and the line on which it began.
    record: Option<(String, u64)>,
    columns: Option<GridColumns>,
    grids: Grids,
    scope: Scope,
    save: Option<Save>,
    /// Set within a section that holds a player's work.
    saved_state: Option<Box<SavedState>>,
    /// The error for the next grid's title or header, which matters only if a grid follows.
    undecodable: Option<Diagnostic>,
    /// A credit whose line does not settle its value, or that it is one.
    pending_credit: Option<PendingCredit>,
    /// Whether the latest puzzle was a link, so that the next link should be one too.
    lists_links: bool,
    /// Whether a line `puzzle: …` has come since the last `---`, which then ends a document of YAML.
    has_keyed_puzzle: bool,
    unread: Unread,
    after_text: bool,
    ignores_grids: bool,
    /// Whether a line of 81 plain cells would be a puzzle with no credits, since nothing else is under way.
    is_in_plain_list: bool,
}

impl Text {
    /// A reader for the file that starts with `head`, and the layout of its first puzzle.
    ///
    /// `stated` is the format that the user has named.
    pub fn new(stated: Option<Format>, head: &str) -> (Self, Option<Format>) {
        let (preview, entries) = Self::preview(head);
        let mut text = Self {
            ignores_grids: matches!(
                stated,
                Some(Format::Lines | Format::Sdm | Format::Hodoku | Format::Solo)
            ),
            scope: Scope::after(&preview.scope),
            scales: preview.scales,
            ..Self::default()
        };
        text.grids.trusts_candidates = stated == Some(Format::Sdx);
        text.grids.trusts_grids = matches!(stated, Some(Format::Grid | Format::Lines | Format::Sdm));
        (text, entries.format)
    }

    /// Reads the start of a file.
    pub fn preview(head: &str) -> (Self, Entries) {
        let (mut text, mut entries) = (Self { is_preview: true, ..Self::default() }, Entries::default());
        let mut lines = head.lines().flat_map(|line| line.split('\r'));
        // The reading proper meets the same errors.
        let _ = lines.try_for_each(|line| text.read(line, &mut entries));
        let _ = text.finish(&mut entries);
        (text, entries)
    }

    /// Counts a line that was read elsewhere, and gives its start.
    #[inline]
    fn skip_line(&mut self) -> Place {
        self.line += 1;
        Place { line: self.line, column: 1 }
    }

    /// How many of the queued entries no later line can change. A puzzle's credits may stand below it, and a full grid
    /// may be the solution of the next, as an unlabelled one may be its position.
    fn final_entries(&self, entries: &Entries, list_goes_on: bool) -> usize {
        let is_open = self.scope.is_open()
            || (entries.is_unlabelled && !list_goes_on)
            || entries.previous.is_some_and(|grid| cells::is_full(&grid));
        is_open.then(|| entries.latest_index()).flatten().unwrap_or(entries.queue.len())
    }

    fn read(&mut self, line: &str, entries: &mut Entries) -> Result<()> {
        self.line += 1;
        // The fast path may have counted puzzles.
        self.scope.cover(entries);
        let is_unfinished =
            |table: &mut Option<Table>, text: &str| table.as_mut().is_some_and(|t| t.is_unfinished(text));
        if let Some((mut record, start)) = self.record.take() {
            record.extend(["\n", line]);
            if !is_unfinished(&mut self.table, &format!("\"{line}")) {
                self.read_whole(&record, start, entries)?;
            } else if record.len() <= stream::LONGEST_LINE {
                self.record = Some((record, start));
            } else {
                self.leave_quote_open(&record, start, entries)?;
            }
        } else if is_unfinished(&mut self.table, line) && !is_comment(line.trim_start()) {
            self.record = Some((line.to_owned(), self.line));
        } else {
            self.read_whole(line, self.line, entries)?;
        }
        self.finish_queued(entries)?;
        self.is_in_plain_list = self.takes_lines()
            && self.scope.is_idle()
            && self.grids.credits.is_empty()
            && entries.is_idle()
            && entries.records.is_none();
        Ok(())
    }

    /// Whether no other layout is under way.
    fn takes_lines(&self) -> bool {
        self.table.is_none()
            && self.pending_credit.is_none()
            && self.saved_state.is_none()
            && self.save.is_none()
            && self.grids.is_idle()
    }

    fn finish(&mut self, entries: &mut Entries) -> Result<()> {
        if let Some((record, start)) = self.record.take_if(|_| entries.records.is_some()) {
            self.leave_quote_open(&record, start, entries)?;
        }
        self.scope.cover(entries);
        self.continues_credit("", &mut Source::new("", self.line), entries)?;
        self.end_grids(entries)?;
        self.end_saved_state(entries);
        if let Some(save) = self.save.take() {
            save.finish(entries);
        }
        entries.reject_position(None);
        self.end_table()?;
        if let Some((record, start)) = self.record.take() {
            return Err(open_quote(&record, start));
        }
        self.scope.finish(entries)
    }

    /// Finishes the puzzles that were just queued.
    fn finish_queued(&mut self, entries: &mut Entries) -> Result<()> {
        let new = entries.count - self.scope.covered();
        if new == 1 && entries.drop_solution_above() {
            self.scope.uncount();
        }
        if let Some(fault) = self.undecodable.take_if(|_| new > 0 && !entries.ignores_credits) {
            let is_garbled = |(_, value): (_, &str)| value.contains(char::REPLACEMENT_CHARACTER);
            if entries.since(0).any(|puzzle| puzzle.credits.iter().any(is_garbled)) {
                return Err(fault.into());
            }
        }
        self.scope.cover(entries);
        Ok(())
    }

    fn end_grids(&mut self, entries: &mut Entries) -> Result<()> {
        self.grids.end(entries);
        self.finish_queued(entries)
    }

    fn end_table(&mut self) -> Result<()> {
        match self.table.take() {
            Some(table) if self.is_preview => self.scales.push_back(table.ratings.scale),
            Some(table) => table.ratings.check()?,
            None => {}
        }
        Ok(())
    }

    fn end_saved_state(&mut self, entries: &mut Entries) {
        if let Some(mut saved_state) = self.saved_state.take() {
            saved_state.text.grids.end(&mut saved_state.aside);
            saved_state.report_other_puzzles(entries);
        }
    }

    fn read_record(&mut self, source: &mut Source, number: u64, entries: &mut Entries) -> Result<()> {
        let line = source.text.trim_matches(|c: char| c.is_whitespace() || cells::is_invisible(c));
        let line = markup::unquoted(line);
        if self.continues_credit(line, source, entries)? {
            return Ok(());
        }
        let after_text = mem::take(&mut self.after_text);
        // A list under a credit line cannot take the fast path, and should not be searched either.
        if self.takes_lines()
            && entries.format.is_some()
            && !self.scope.is_in_record()
            && let Some(grid) = cells::plain(source.text.as_bytes())
        {
            self.end_line_puzzle(entries);
            self.read_line_with(false, entries, |entries| {
                entries.grid(grid, Place { line: number, column: 1 })
            });
            return Ok(());
        }
        if self.save.as_mut().is_some_and(|save| save.read(line, source, entries)) {
            return Ok(());
        }
        if let Some(save) = self.save.take() {
            save.finish(entries);
        }
        if let save @ Some(_) = Save::opened_by(line, number) {
            self.save = save;
            self.end_grids(entries)?;
        } else if let Some(section) = sdk::section(line) {
            self.end_grids(entries)?;
            self.end_saved_state(entries);
            self.saved_state = (section == Section::SavedState).then(Box::<SavedState>::default);
            entries.heading = heading(line).filter(|_| section == Section::Other);
            if section == Section::Puzzle {
                (self.grids.layout, self.grids.is_announced) = (Some(Format::Sdk), true);
            }
        } else if line == "---" && mem::take(&mut self.has_keyed_puzzle) {
            self.finish_queued(entries)?;
            self.scope.end_document(entries)?;
        } else if Table::is_headed_with_hash(line) {
            self.end_grids(entries)?;
            self.read_words(line, after_text, source, entries)?;
        } else if is_comment(line) {
            self.read_comment(line, source, entries)?;
        } else if let Some(saved_state) = &mut self.saved_state {
            // Nothing in a player's work is kept, so nothing there is an error.
            saved_state.text.line = number - 1;
            let _ = saved_state.text.read(source.text, &mut saved_state.aside);
            saved_state.report_other_puzzles(entries);
        } else if line.is_empty() && source.text.matches('\t').count() < 8 {
            self.read_empty_line(after_text, entries)?;
        } else {
            self.follow_indentation(line, source, entries)?;
            if self.read_source_link(line, source, entries)? {
                return Ok(());
            }
            if let Some(format) = self.read_one_line_puzzle(line, source, entries)? {
                entries.format.get_or_insert(format);
            } else if let Some(row) = self.row_in(source.text) {
                self.read_row(row, source, number, entries)?;
            } else {
                self.end_grids(entries)?;
                self.read_words(line, after_text, source, entries)?;
            }
        }
        Ok(())
    }

    fn read_empty_line(&mut self, after_text: bool, entries: &mut Entries) -> Result<()> {
        self.unread.is_in_column = false;
        // Below a header of nine columns, the rows are those of one table.
        if self.columns.is_none() || self.grids.is_between_grids() {
            self.grids.gap(entries);
        }
        // A caption below one grid is not the title of the next.
        if after_text && self.scope.follows_puzzle() {
            self.grids.credits.remove(Property::Title);
        }
        self.finish_queued(entries)?;
        self.scope.gap(entries);
        Ok(())
    }

    fn row_in(&self, line: &str) -> Option<Row> {
        if let row @ Some(_) = self.columns.as_ref().and_then(|columns| columns.row(line)) {
            return row;
        }
        match Row::of(line) {
            // The numbers of 81 columns look like several rows side by side, and `c1,c2,…` like a faulty one.
            Some(Row::Faulty { .. }) if heads_81_columns(line) || GridColumns::headed_by(line).is_some() => {
                None
            }
            row @ (None | Some(Row::Faulty { .. })) => {
                Row::before_remark(line, self.grids.is_between_grids()).or(row)
            }
            row => row,
        }
    }

    fn read_row(&mut self, row: Row, source: &mut Source, number: u64, entries: &mut Entries) -> Result<()> {
        self.unread.is_in_column &= row == Row::Border;
        let mut line = Line::new(row, number, source.text);
        for (property, field) in
            self.columns.iter().flat_map(|columns| columns.credits(source.text)).collect::<Vec<_>>()
        {
            entries.check_credit(property, field, |fault| source.mark(source.range_of(field), fault))?;
            labels::credit(&mut line.credits, property, &fields::unescaped(field));
        }
        if !self.ignores_grids {
            self.grids.add(line, entries);
        }
        Ok(())
    }
}

/// A player's work is read aside, only to notice another puzzle that was appended to the file.
#[derive(Default)]
struct SavedState {
    text: Text,
    aside: Entries,
}

impl SavedState {
    fn report_other_puzzles(&mut self, entries: &mut Entries) {
        for entry in self.aside.queue.drain(..) {
            let Entry::Puzzle(Found { puzzle: Puzzle { grid, .. }, place, .. }) = entry else { continue };
            let is_other = entries.previous.is_none_or(|own| !cells::agree(&own, &grid));
            if is_other && grid.clashes().is_empty() && (cells::FEWEST_CLUES..81).contains(&grid.clues()) {
                let message = "this grid stands among a player's notes on another puzzle; it is left out";
                let help = "if it is a puzzle, put the line `[Puzzle]` above it";
                entries.warn(Diagnostic::warning(Code::ExtraGrid, message).at(place).with_help(help));
            }
        }
    }
}

fn heads_81_columns(line: &str) -> bool {
    line.len() > 2 * 81 && Table::headed_by(line).is_some()
}

fn open_quote(record: &str, line: u64) -> Error {
    let fault = Diagnostic::error(Code::CsvSyntax, "a quote opens in this row and never closes")
        .with_help("close it, or double it (`\"\"`) if it is part of the text");
    Source::new(record, line).mark(0..record.len(), fault).into()
}
