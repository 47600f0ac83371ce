//! Other programs' score files, told apart by their content.

mod clock;
mod columns;
mod csv;
mod fourdigits;
mod gnome;
mod history;
mod kde;
mod layout;
mod matching;
mod options;
mod reading;
mod report;

use std::collections::{HashMap, HashSet};

use serde::de::IgnoredAny;

use self::matching::Matched;
pub(super) use self::matching::SOURCE;
pub use self::options::{EqualRows, ImportFormat, ImportOptions};
pub(super) use self::reading::Warnings;
use self::reading::{Reading, lines};
pub use self::report::{FileImported, ImportFile, ImportReport, Imported};
use super::export::CSV_HEADINGS;
use super::signature::Trust;
use super::{
    Entry, EntryId, MAX_IMPORT_BYTES, MAX_IMPORT_LINES, MAX_OWN_CSV_BYTES, Order, PartialSettings, Settings,
    Table, raw_json,
};
use crate::diagnostic::{Action, Code, Diagnostic};
use crate::support::encoding::undecodable;
use crate::words::{count, number, quoted};
use crate::{Encoding, Error, Result};

/// The size of the largest file that is imported, for one that starts with these 256 bytes or more.
///
/// It is [`MAX_IMPORT_BYTES`], but for our own CSV, which may be as large as that of the largest table.
pub fn import_limit(start: &[u8]) -> u64 {
    let start = Encoding::default().decode(&start[..start.len().min(256)]).0;
    if is_own_csv(&start) { MAX_OWN_CSV_BYTES } else { MAX_IMPORT_BYTES }
}

fn is_own_csv(text: &str) -> bool {
    text.starts_with(&CSV_HEADINGS.join(","))
}

impl Table {
    /// An empty table to import `bytes` into: `chosen` settings, with their gaps filled from that file.
    ///
    /// # Errors
    /// Those of [`Table::import`] and [`PartialSettings::complete`].
    pub fn for_import(bytes: &[u8], chosen: &PartialSettings, options: &ImportOptions) -> Result<Self> {
        let preset = chosen.game.as_deref().and_then(Settings::preset);
        let known = PartialSettings { unit: preset.map(|preset| preset.unit), ..PartialSettings::default() };
        let chosen = chosen.clone().or(known);
        let (format, Reading { stated, suggested, .. }) = read(bytes, &chosen, options)?;
        // Where less is better, the default of points would most often turn a time into a count.
        let names_no_unit = stated.unit.is_none()
            && matches!(format, ImportFormat::Gnome | ImportFormat::GnomeHistory | ImportFormat::Kde);
        if names_no_unit && chosen.unit.is_none() && chosen.order == Some(Order::Lowest) {
            return Err(Error::usage("this file does not say what its scores measure")
                .suggesting(Action::ChooseUnit, "say that the game is timed, or name what is counted"));
        }
        let settings = chosen.clone().or(stated).or(suggested);
        if settings.game.is_none() {
            let unit = if names_no_unit { ", and its unit if it is timed" } else { "" };
            return Err(Error::usage("this file does not say which game it is of").suggesting(
                Action::ChooseSettings,
                format!("name the game, and for a game of your own its order{unit}"),
            ));
        }
        Self::new(settings.complete()?)
    }

    /// Adds the results in another program's file. Lines that cannot be read are reported, and the rest imported.
    ///
    /// Importing a file again adds nothing, although two equal lines in one file are two results, and so are equal
    /// undated rows in two files. Where the two cannot be told apart, the warning `equal-rows` says what was done.
    ///
    /// # Errors
    /// `unknown-format`, `nothing-readable`, `table-mismatch`, `limit-exceeded`; or a question that `options`
    /// can settle: `encoding`, `which-group`, `which-column`, `ambiguous-value`, `ambiguous-date`. The table is then unchanged.
    pub fn import(&mut self, bytes: &[u8], options: &ImportOptions) -> Result<Imported> {
        let wanted = self.settings.clone().into();
        let (format, mut reading) = read(bytes, &wanted, options)?;
        reading.stated.agree_with(&self.settings, "this file")?;
        let found = reading.rows.len();
        let Matched { new, known, doubt } = self.match_rows(&mut reading, format);
        let Reading { notes: Warnings { warnings, skipped }, table_fields, .. } = reading;
        let mut diagnostics: Vec<_> = doubt.into_iter().chain(self.add_columns(known)).collect();
        raw_json::unite(&mut self.other, table_fields);

        let new_ids: HashSet<_> = new.iter().map(Entry::id).collect();
        self.entries.extend(new);
        self.arrange();
        let copies =
            self.hide_copies(&Trust::default(), &|id| new_ids.contains(&id), &|id| !new_ids.contains(&id));
        diagnostics
            .extend(copies.iter().map(|copy| Diagnostic::warning(Code::DuplicateRecord, copy.to_string())));
        diagnostics.extend(warnings);
        let added = self.entries.iter().filter(|entry| new_ids.contains(&entry.id)).count();
        Ok(Imported { format, added, known: found - added, skipped, diagnostics })
    }

    /// Gives known entries the columns that they lack, and warns of any that they have with another text.
    fn add_columns(&mut self, known: Vec<(EntryId, Entry)>) -> Option<Diagnostic> {
        let columns: HashMap<_, _> = known
            .into_iter()
            .filter_map(|(id, mut row)| Some((id, row.other.remove(raw_json::COLUMNS)?)))
            .collect();
        let entries = self.entries.iter_mut().chain(&mut self.removed);
        let conflicts: Vec<_> = entries
            .filter_map(|entry| raw_json::add_columns(&mut entry.other, columns.get(&entry.id)?))
            .collect();
        let (rows, column) = (count(conflicts.len(), "known result"), quoted(conflicts.first()?));
        let message =
            format!("this file has another {column} than the table for {rows}; the table's is kept");
        let help = "if every row of this file is another game, import its rows as new results";
        Some(Diagnostic::warning(Code::ColumnDiffers, message).suggesting(Action::TakeEqualRowsAsNew, help))
    }
}

fn read<'a>(
    bytes: &[u8],
    wanted: &'a PartialSettings,
    options: &'a ImportOptions,
) -> Result<(ImportFormat, Reading<'a>)> {
    let limit = import_limit(bytes);
    if bytes.len() as u64 > limit {
        let message = format!("the file is larger than the limit of {} MiB", number(limit >> 20));
        return Err(Error::new(Code::LimitExceeded, message));
    }
    let (text, is_lossy) = options.encoding.decode(bytes);
    let is_too_long = |&end: &u8| memchr::memchr_iter(end, text.as_bytes()).count() > MAX_IMPORT_LINES;
    let is_own = is_own_csv(&text) && options.format.is_none_or(|format| format == ImportFormat::Csv);
    if !is_own && b"\n\r".iter().any(is_too_long) {
        let message =
            format!("the file has more than the limit of {} lines", number(MAX_IMPORT_LINES as u64));
        return Err(Error::new(Code::LimitExceeded, message));
    }
    let format = options.format.map_or_else(|| detect(&text, options), Ok)?;
    let mut reading = Reading::new(wanted, options, !is_lossy && text.contains(char::REPLACEMENT_CHARACTER));
    match format {
        ImportFormat::FourDigits => fourdigits::read(&text, &mut reading),
        ImportFormat::Gnome => gnome::read(&text, &mut reading),
        ImportFormat::GnomeHistory => history::read(&text, &mut reading),
        ImportFormat::Kde => kde::read(&text, &mut reading),
        ImportFormat::Csv => csv::read(&text, &mut reading),
    }?;
    if reading.rows.is_empty() && reading.notes.skipped > 0 {
        let first = reading.notes.warnings.swap_remove(0);
        let message = format!("no result in this file can be read; the first: {}", first.message);
        let refusal = Diagnostic::error(Code::NothingReadable, message);
        return Err(
            Diagnostic { place: first.place, excerpt: first.excerpt, help: first.help, ..refusal }.into()
        );
    }
    Ok((format, reading))
}

fn detect(text: &str, options: &ImportOptions) -> Result<ImportFormat> {
    let unknown = |message| Error::new(Code::UnknownFormat, message);
    if is_own_csv(text) {
        return Ok(ImportFormat::Csv);
    }
    if text.trim_start().starts_with('{') && text.contains("\"parlour-") {
        return Err(unknown("this is one of parlour's own files, which are not imported")
            .suggesting(Action::MergeOrAdd, "merge a table, or add a record"));
    }
    if text.starts_with("PK\x03\x04") || text.starts_with("\u{FFFD}\u{FFFD}\x11\u{FFFD}") {
        return Err(
            unknown("this is a spreadsheet's own file, or an archive").with_help("save the sheet as CSV")
        );
    }
    if text.trim_start().starts_with(['[', '{']) && serde_json::from_str::<IgnoredAny>(text).is_ok() {
        return Err(unknown("this is JSON, which has no one shape for scores")
            .suggesting(Action::ChooseColumns, csv::HEADINGS_HELP));
    }
    if lines(text).any(|line| kde::begins_table(line.text)) {
        return Ok(ImportFormat::Kde);
    }
    let count = |fits: fn(&str) -> bool| lines(text).take(200).filter(|line| fits(line.text)).count();
    let counts = [
        (count(history::fits), ImportFormat::GnomeHistory),
        (count(gnome::fits), ImportFormat::Gnome),
        (count(fourdigits::fits), ImportFormat::FourDigits),
    ];
    let (fitting, likeliest) =
        counts.into_iter().max_by_key(|(fitting, _)| *fitting).expect("there are three");
    match fitting {
        _ if fitting == count(|_| true) => Ok(likeliest),
        _ if layout::Layout::find(text, None, options).is_some() => Ok(ImportFormat::Csv),
        0 if text.contains(['\0', char::REPLACEMENT_CHARACTER]) => Err(undecodable("the file").into()),
        0 => Err(unknown("this is no score file of 4digits, GNOME or KDE, and no CSV with known headings")
            .suggesting(Action::ChooseColumns, csv::HEADINGS_HELP)),
        _ => Ok(likeliest),
    }
}
