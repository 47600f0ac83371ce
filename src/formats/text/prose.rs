//! Reads the lines that hold no cells: comments, credits, titles and the headers of tables.

use super::columns::GridColumns;
use super::row::Row;
use super::table::Table;
use super::words::{self, Form, PendingCredit, credit_in, heading, is_numbering, is_title, key_and_value};
use super::{Text, credits, fields, sdk, search, unread};
use crate::Result;
use crate::diagnostic::{Code, Diagnostic};
use crate::formats::entries::{Entries, Heading};
use crate::formats::labels::{self, Label, Scale};
use crate::formats::source::Source;
use crate::formats::{Format, cells, links};
use crate::spp::Property;
use crate::support::encoding;

impl Text {
    pub(super) fn read_comment(
        &mut self,
        comment: &str,
        source: &mut Source,
        entries: &mut Entries,
    ) -> Result<()> {
        let words = comment.trim_start_matches(['#', '/', '%']);
        if comment.starts_with('%') && credit_in(words).is_none() {
            self.end_grids(entries)?;
            self.grids.credits.remove(Property::Title);
            return self.credit_next_grid(Property::Title, comment.trim_start_matches('%'), source);
        }
        self.grids.gap(entries);
        self.finish_queued(entries)?;
        self.end_saved_state(entries);
        if self.read_fields(words, source, entries)? {
            return Ok(());
        }
        self.read_kind(words, source, entries);
        unread::rating(words, source, entries);
        if let Some((property, value)) = credit_in(words) {
            return self.read_credit(property, value, source, entries);
        }
        if let Some((property, value)) = sdk::header(comment) {
            self.grids.layout = Some(Format::Sdk);
            if self.grids.credits.iter().all(|(property, _)| property == Property::Title) {
                self.unread.header = Some(source.place(0));
            }
            if !value.contains(char::REPLACEMENT_CHARACTER) {
                entries
                    .check_credit(property, &value, |fault| source.mark(source.range_of(comment), fault))?;
            }
            if property == Property::Creator {
                // The credits above were another author's.
                self.scope.add(property, "", source.place(0), entries)?;
            }
            return self.credit_next_grid(property, &value, source);
        }
        entries.heading = heading(words).or(entries.heading);
        let number_and_grid = words.split_once([' ', '\t', ',', ';']).filter(|(number, rest)| {
            number.trim_end_matches([':', '.']).parse::<u32>().is_ok()
                && rest.split([' ', '\t', ',', ';']).any(|word| cells::plain(word.as_bytes()).is_some())
        });
        let is_row = self.table.is_some() && search::all_in(words).iter().any(|found| found.grid.is_ok());
        if is_row || number_and_grid.is_some() {
            let warning =
                Diagnostic::warning(Code::ExtraGrid, "this line is a comment, so its puzzle is left out")
                    .with_help("remove the `#` if it only numbers the puzzle");
            entries.warn(source.mark(source.range_of(comment), warning));
        }
        Ok(())
    }

    /// Text that is no puzzle: a table's header, a credit, a grid's title, or nothing to us.
    pub(super) fn read_words(
        &mut self,
        line: &str,
        after_text: bool,
        source: &mut Source,
        entries: &mut Entries,
    ) -> Result<()> {
        self.after_text = true;
        // Tabs at the start of a header are empty fields.
        let header = if source.text.contains('\t') { source.text } else { line };
        // It comes first, since `Puzzle` may head the column that numbers a sheet's grids.
        if let columns @ Some(_) = GridColumns::headed_by(header) {
            self.columns = columns;
            self.grids.credits.remove(Property::Title);
            return self.end_table();
        }
        if let Some(table) = Table::headed_by(header) {
            return self.start_table(table);
        }
        // A spreadsheet pads a line with empty fields.
        let line = line.trim_end_matches([',', ';', '\t']);
        let line = line.trim_start_matches([',', ';', '\t']);
        if self.read_fields(line, source, entries)? {
            self.after_text = after_text;
            return Ok(());
        }
        if let Some((property, value)) = credit_in(words::unquoted(line)) {
            let form = match value.trim() {
                // Code declares a field so.
                "string" | "String" | "str" => return Ok(()),
                "" => Form::List,
                ">" | ">-" | "|" | "|-" => Form::Block,
                _ => return self.read_credit(property, words::unquoted(value), source, entries),
            };
            let place = source.place(source.text.find(char::is_alphabetic).unwrap_or(0));
            self.pending_credit = Some(PendingCredit { property, place, values: Vec::new(), form });
            return Ok(());
        }
        if unread::rating(line, source, entries) {
            // It may stand between a grid and its title.
            self.after_text = after_text;
            return Ok(());
        }
        if let Some(table) = Table::headed_without_puzzle(header) {
            if let Some((property, value)) = table.as_credit(header) {
                let range = source.range_of(value);
                let (place, values) = (source.place(range.start), vec![fields::unescaped(value).into()]);
                self.pending_credit = Some(PendingCredit { property, place, values, form: Form::Row });
            }
            return self.start_table(table);
        }
        self.read_kind(line, source, entries);
        if let Some(link) = line.split_whitespace().find(|word| self.lists_links && links::names_a_page(word))
        {
            entries.reject(source.mark(source.range_of(link), *links::unread()));
            return Ok(());
        }
        if after_text && self.table.as_ref().is_some_and(|table| !table.is_confirmed) {
            self.end_table()?;
        }
        self.follow_column(line, source, entries);
        entries.heading = heading(line);
        // A file that starts so has each solution above its puzzle.
        entries.expects_solutions |= entries.count == 0 && entries.heading == Some(Heading::Solution);
        self.grids.credits.remove(Property::Title);
        if is_title(line) && !after_text && !is_numbering(line) && entries.heading.is_none() {
            self.credit_next_grid(Property::Title, line, source)?;
        }
        self.grids.is_announced = is_numbering(line) || matches!(Label::of(line), Label::Puzzle(_));
        Ok(())
    }

    fn start_table(&mut self, mut table: Table) -> Result<()> {
        if !self.table.as_ref().is_some_and(|current| current.is_continued_by(&table)) {
            self.end_table()?;
            let scale = if self.is_preview { None } else { self.scales.pop_front() };
            table.ratings.are_ours = scale.filter(|scale| !scale.is_empty()).map(Scale::is_ours);
            self.table = Some(table);
        }
        self.columns = None;
        Ok(())
    }

    /// Reads a line such as `type: diagonal`, which says what rules the puzzles have.
    fn read_kind(&mut self, line: &str, source: &mut Source, entries: &mut Entries) {
        let Some((key, value)) = key_and_value(line.trim_start()) else { return };
        let label = Label::of(key);
        let is_flag =
            ["true", "false", "yes", "no"].contains(&words::unquoted(value).trim().to_lowercase().as_str());
        if label == Label::Kind || matches!(label, Label::Variant(_)) && is_flag {
            self.scope.declare(label.variant(value), source.place(0), entries);
        }
    }

    /// Whether `line` is more of the pending credit. If not, that credit is complete.
    pub(super) fn continues_credit(
        &mut self,
        line: &str,
        source: &mut Source,
        entries: &mut Entries,
    ) -> Result<bool> {
        let Some(mut credit) = self.pending_credit.take() else { return Ok(false) };
        let indent = source.text.chars().position(char::is_alphabetic);
        let is_inside = indent.is_some_and(|indent| indent as u64 >= credit.place.column)
            && line.len() < source.text.trim_end().len() + usize::from(line.starts_with("- "))
            && search::all_in(line).is_empty()
            && Row::of(line).is_none();
        match (credit.form, credit.values.last_mut()) {
            (Form::Row, _)
                if self.table.as_mut().is_some_and(|table| table.find_puzzle_column(source.text)) =>
            {
                return Ok(false);
            }
            (Form::Row, _) => self.end_table()?,
            _ if !is_inside => {}
            (Form::Block, Some(text)) => text.extend([" ", line]),
            (Form::List, Some(text)) if !line.starts_with("- ") && !line.contains(": ") => {
                text.extend([" ", line])
            }
            (Form::Block, None) => credit.values.push(line.to_owned()),
            (Form::List, _) => {
                let item = line.trim_start_matches("- ");
                // Of a person's details, only the name is a credit.
                let name =
                    item.split_once(": ").map_or(Some(item), |(key, name)| (key == "name").then_some(name));
                credit.values.extend(name.map(|name| words::unquoted(name).to_owned()));
            }
        }
        let is_continued = is_inside && credit.form != Form::Row;
        // What is too long is added at once, and refused there.
        if is_continued
            && credit.values.iter().map(|value| value.len() + 32).sum::<usize>() <= credits::LONGEST_BLOCK
        {
            self.pending_credit = Some(credit);
            return Ok(true);
        }
        self.grids.is_announced = true;
        for value in credit.values.iter().map(String::as_str).chain(credit.values.is_empty().then_some("")) {
            entries.check_credit(credit.property, value, |fault| fault.at(credit.place))?;
            self.scope.add(credit.property, value, credit.place, entries)?;
        }
        Ok(is_continued)
    }

    fn read_credit(
        &mut self,
        property: Property,
        value: &str,
        source: &mut Source,
        entries: &mut Entries,
    ) -> Result<()> {
        let range = source.range_of(value.trim());
        entries.check_credit(property, value, |fault| source.mark(range.clone(), fault))?;
        self.grids.is_announced = true;
        self.scope.add(property, value, source.place(range.start), entries)
    }

    /// Reads a line such as `Title: Tea | Author: Ann`, and tells whether it was one.
    fn read_fields(&mut self, line: &str, source: &mut Source, entries: &mut Entries) -> Result<bool> {
        let fields = words::fields(line);
        for field in &fields {
            match credit_in(field) {
                Some((property, value)) => self.read_credit(property, value, source, entries)?,
                None if unread::rating(field, source, entries) => {}
                None => self.read_kind(field, source, entries),
            }
        }
        Ok(!fields.is_empty())
    }

    fn credit_next_grid(&mut self, property: Property, value: &str, source: &mut Source) -> Result<()> {
        if value.contains(char::REPLACEMENT_CHARACTER) {
            let fault = encoding::undecodable(format_args!("the {}", labels::noun(property)));
            self.undecodable = Some(source.mark(source.range_of(source.text.trim()), fault));
        }
        self.grids.is_announced = true;
        labels::credit(&mut self.grids.credits, property, value);
        credits::check_size(&self.grids.credits, source.place(0))
    }
}
