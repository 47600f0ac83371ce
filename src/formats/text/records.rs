//! Reads the lines that hold a whole puzzle, and follows the indented records that they may stand in.

use std::mem;

use super::credits::Link;
use super::lines::{self, Piece};
use super::matches::Match;
use super::unread;
use super::words::{self, credit_in, heading, key_and_value};
use super::{Text, hodoku, search, solo};
use crate::Result;
use crate::formats::Format;
use crate::formats::entries::Entries;
use crate::formats::labels::{self, Label};
use crate::formats::messages;
use crate::formats::source::Source;
use crate::spp::{Credits, Property};

impl Text {
    /// Follows the records of YAML and the like: a line `key:`, `- key: …` or `{`, and those indented below it.
    pub(super) fn follow_indentation(
        &mut self,
        line: &str,
        source: &mut Source,
        entries: &mut Entries,
    ) -> Result<()> {
        let is_item = line.starts_with("- ") && key_and_value(line).is_some();
        let is_key = line.ends_with('{') || line.ends_with(':') && credit_in(line).is_none();
        let is_toml_item =
            line.starts_with("[[") && line.ends_with("]]") && line[2..].starts_with(char::is_alphabetic);
        let is_item = is_item || is_toml_item;
        let is_in_grid = || !self.grids.is_idle() && self.row_in(source.text).is_some();
        if !(is_item || is_key || self.scope.is_in_record()) || is_in_grid() {
            return Ok(());
        }
        self.end_grids(entries)?;
        let place = source.place(source.range_of(line).start);
        // What follows `[[puzzle]]` is not indented, yet stands inside it.
        let indent = if is_toml_item { 0 } else { place.column as usize };
        self.scope.close_records(indent, entries)?;
        if is_item || is_key {
            self.scope.open_record(indent, place);
        }
        Ok(())
    }

    /// Reads a line such as `Source: https://…` whose link holds a puzzle, and tells whether it was one.
    pub(super) fn read_source_link(
        &mut self,
        line: &str,
        source: &mut Source,
        entries: &mut Entries,
    ) -> Result<bool> {
        if !line.contains("://") || self.table.as_ref().is_some_and(|table| table.is_confirmed) {
            return Ok(false);
        }
        let Some((Property::Source, value)) = credit_in(line) else { return Ok(false) };
        let [Match { grid: Ok(grid), .. }] = search::all_in(line)[..] else { return Ok(false) };
        if !value.split_whitespace().any(|word| word.contains("://") && !search::all_in(word).is_empty()) {
            return Ok(false);
        }
        self.end_grids(entries)?;
        // Under `url`, the link is often all that a list has of its puzzle.
        let is_url = key_and_value(line).is_some_and(|(key, _)| !key.to_lowercase().contains("source"));
        if is_url && entries.previous != Some(grid) {
            return Ok(false);
        }
        let (value, mut credits) = (words::unquoted(value), Credits::default());
        let range = source.range_of(value);
        entries.check_credit(Property::Source, value, |fault| source.mark(range.clone(), fault))?;
        labels::credit(&mut credits, Property::Source, value);
        self.scope.add_link(Link { grid, credits, place: source.place(range.start) }, entries);
        Ok(true)
    }

    pub(super) fn read_one_line_puzzle(
        &mut self,
        line: &str,
        source: &mut Source,
        entries: &mut Entries,
    ) -> Result<Option<Format>> {
        if !self.grids.is_idle() {
            let has_puzzle =
                !search::all_in(source.text).is_empty() || hodoku::grid_field(source.text).is_some();
            if !has_puzzle && (self.table.is_none() || self.row_in(source.text).is_some()) {
                return Ok(None);
            }
            self.end_grids(entries)?;
        }
        let format = if hodoku::read(source, entries) {
            Format::Hodoku
        } else if self.table.as_mut().map_or(Ok(false), |table| table.read(source, entries))? {
            Format::Csv
        } else {
            // `Source: …` may well be a link to a puzzle on a server.
            if credit_in(line).is_some() && search::all_in(line).iter().all(|found| found.grid.is_err()) {
                return Ok(None);
            }
            let (above, count, key) =
                (entries.heading, entries.count, key_and_value(line).map(|(key, _)| key));
            entries.heading = key.map_or(above, heading);
            let is_link = line.contains("://")
                && line.split_whitespace().any(|word| word.len() > 81 && word.contains("://"));
            let is_labelled = is_link
                || key.is_some_and(|key| {
                    Label::of(key.trim_end_matches(|c: char| !c.is_alphabetic())).is_surely_a_puzzle()
                });
            if !self.read_line_with(is_labelled, entries, |entries| {
                lines::read(&Piece::whole(source), source, entries)
            }) {
                entries.heading = above;
                return Ok(None);
            }
            self.has_keyed_puzzle |= is_labelled && !is_link;
            self.lists_links = is_link || self.lists_links && entries.previous.is_none();
            if entries.count == count + 1 {
                read_remarks(source, entries)?;
            }
            if self.table.as_ref().is_some_and(|table| !table.has_puzzle_column()) {
                self.end_table()?;
            }
            entries.format.unwrap_or_else(|| format_of(line))
        };
        self.end_line_puzzle(entries);
        Ok(Some(format))
    }

    /// Lets `read` queue the puzzle of a line, which may turn out to be a player's position.
    pub(super) fn read_line_with<T>(
        &mut self,
        is_labelled: bool,
        entries: &mut Entries,
        read: impl FnOnce(&mut Entries) -> T,
    ) -> T {
        let (count, grids) = (entries.count, &mut self.grids);
        let is_labelled = is_labelled || grids.is_announced || grids.trusts_grids;
        let outcome = entries.compare_with_previous(is_labelled, "start its line with `puzzle:`", read);
        grids.is_announced &= entries.count == count;
        outcome
    }
}

/// Gives the latest puzzle what the rest of its line says, as in `… # Author: A. Setter`.
fn read_remarks(source: &mut Source, entries: &mut Entries) -> Result<()> {
    let line = source.text;
    // In a program's output, `by=…` is anything.
    let may_have_credits = line.contains(':') || line.contains("y ");
    if line.bytes().filter(u8::is_ascii_alphabetic).count() < 4 || !(may_have_credits || line.contains('=')) {
        return Ok(());
    }
    let mut credits = Credits::default();
    let rest = search::without(line, &search::all_in(line), '\t');
    for (property, value) in words::credits_among(&rest).filter(|_| may_have_credits) {
        let range = Source::new(&rest, 1).range_of(value);
        entries.check_credit(property, value, |fault| source.mark(range, fault))?;
        labels::credit(&mut credits, property, value);
    }
    if let Some(puzzle) = entries.latest().filter(|_| !credits.is_empty()) {
        let linked = mem::replace(&mut puzzle.credits, credits);
        puzzle.credits.inherit(&linked);
    }
    for remark in words::remarks(&rest) {
        let range = Source::new(&rest, 1).range_of(remark);
        let Some((key, value)) = key_and_value(remark) else { continue };
        match Label::of(key) {
            Label::Rating => _ = unread::rating(&line[range], source, entries),
            Label::Kind => {
                if let Some(what) = Label::Kind.variant(value) {
                    entries.reject_queued(entries.count, messages::variant(what));
                }
            }
            _ => {}
        }
    }
    Ok(())
}

/// The format of a file whose first puzzle is on `line`.
fn format_of(line: &str) -> Format {
    if line.bytes().all(|byte| byte.is_ascii_digit()) {
        Format::Sdm
    } else if !solo::ids_in(line).is_empty() {
        Format::Solo
    } else if line.matches(',').count() > line.matches(' ').count() {
        Format::Csv
    } else {
        Format::Lines
    }
}
