//! Keeps each record for a caller that accounts for every row of a table.

use super::fields::SEPARATORS;
use super::table::Table;
use super::words::{credit_in, is_comment};
use super::{Text, open_quote};
use crate::Result;
use crate::formats::entries::Entries;
use crate::formats::record::{Kind, Record};
use crate::formats::source::Source;

impl Text {
    /// Reads the record that starts on `line`.
    #[inline]
    pub(super) fn read_whole(&mut self, text: &str, line: u64, entries: &mut Entries) -> Result<()> {
        let before = entries.count;
        self.read_record(&mut Source::new(text, line), line, entries)?;
        if entries.records.is_some() {
            let kind = if entries.count > before { Kind::Row } else { self.kind_of(text.trim()) };
            self.keep(text, line, kind, entries);
        }
        Ok(())
    }

    /// Ends a record whose quote never closes. Where each row gets a verdict, the fault is that of one line, and
    /// the lines below it are rows again.
    pub(super) fn leave_quote_open(&mut self, record: &str, start: u64, entries: &mut Entries) -> Result<()> {
        if entries.records.is_none() {
            return Err(open_quote(record, start));
        }
        for (line, text) in (start..).zip(record.split('\n')) {
            if self.table.as_mut().is_some_and(|table| table.is_unfinished(text)) {
                entries.reject(open_quote(text, line).into_diagnostic());
                self.keep(text, line, Kind::Row, entries);
            } else {
                self.read_whole(text, line, entries)?;
            }
            self.finish_queued(entries)?;
        }
        Ok(())
    }

    fn kind_of(&self, text: &str) -> Kind {
        let is_header = || Table::headed_by(text).or_else(|| Table::headed_without_puzzle(text)).is_some();
        let is_empty = text.bytes().all(|byte| SEPARATORS.contains(&byte) || matches!(byte, b' ' | b'"'));
        match text {
            _ if Table::is_headed_with_hash(text) => Kind::Header,
            _ if is_empty || is_comment(text) || credit_in(text).is_some() => Kind::Remark,
            _ if self.table.is_some() && is_header() => Kind::Header,
            _ if self.table.is_none() && self.row_in(text).is_some() => Kind::Remark,
            _ => Kind::Row,
        }
    }

    fn keep(&self, text: &str, line: u64, kind: Kind, entries: &mut Entries) {
        let separator = self.table.as_ref().map(|table| table.separator);
        let records = entries.records.get_or_insert_default();
        match records.back_mut().filter(|last| kind == Kind::Remark && last.text == text) {
            Some(last) => last.copies += 1,
            None => records.push_back(Record { line, text: text.to_owned(), copies: 1, kind, separator }),
        }
    }
}
