//! Other programs' score files, told apart by their content.

mod columns;
mod csv;
mod fourdigits;
mod gnome;
mod kde;
mod layout;
mod reading;

use std::borrow::Cow;
use std::collections::{HashMap, HashSet};

use chrono::NaiveDateTime;
use serde::de::IgnoredAny;
use serde::{Deserialize, Serialize};

pub(super) use self::reading::Notes;
use self::reading::{Reading, lines};
use super::entry::{Draft, Namer, Ties};
use super::{
    DateOrder, DecimalMark, Entry, MAX_IMPORT_BYTES, MAX_IMPORT_LINES, Order, PartialSettings, Settings,
    Table,
};
use crate::diagnostic::Diagnostic;
use crate::support::text;
use crate::support::words::number;
use crate::{Error, Result};

/// A kind of score file that can be imported.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum ImportFormat {
    /// The file of the original 4digits, of any release.
    #[serde(rename = "4digits")]
    FourDigits,
    /// A file of libgnome-games-support.
    Gnome,
    /// A KDE game's settings file, with its `KHighscore` groups.
    Kde,
    /// A spreadsheet's export, or our own.
    Csv,
}

/// What to tell an import that the file may leave open.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct ImportOptions {
    /// The file's format, if its content is not to decide.
    pub format: Option<ImportFormat>,
    /// The file's name without its folder, which is a GNOME file's category.
    pub file_name: Option<String>,
    /// Which of a KDE or CSV file's tables to take, if not the one named like the table's category. `*` takes
    /// every row of a CSV file.
    pub group: Option<String>,
    /// CSV: the heading of the players' column.
    pub player_column: Option<String>,
    /// CSV: the heading of the values' column.
    pub value_column: Option<String>,
    /// CSV: the heading of the dates' column.
    pub date_column: Option<String>,
    /// CSV: how to read `1,234`.
    pub decimal_mark: Option<DecimalMark>,
    /// CSV: how to read `03/04/2031`.
    pub date_order: Option<DateOrder>,
}

/// What an import did.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Imported {
    /// The file's format.
    pub format: ImportFormat,
    /// How many results are new.
    pub added: usize,
    /// How many were in the table already, or had been struck out.
    pub known: usize,
    /// How many lines could not be read.
    pub skipped: usize,
    /// A warning for each of those lines, and for anything else that was left out, up to 10,000.
    pub diagnostics: Vec<Diagnostic>,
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
        let names_no_unit = matches!(format, ImportFormat::Gnome | ImportFormat::Kde);
        if names_no_unit && chosen.unit.is_none() && chosen.order == Some(Order::Lowest) {
            return Err(Error::usage("this file does not say what its scores measure").with_help(
                "add --unit seconds for a timed game, or name what is counted, as in --unit moves",
            ));
        }
        let settings = chosen.clone().or(stated).or(suggested);
        if settings.game.is_none() {
            let unit = if names_no_unit { ", and --unit seconds if it is timed" } else { "" };
            return Err(Error::usage("this file does not say which game it is of").with_help(format!(
                "add --game NAME; for a game of your own also --order lowest or --order highest{unit}"
            )));
        }
        Self::new(settings.complete()?)
    }

    /// Adds the results in another program's file. Lines that cannot be read are reported, and the rest imported.
    ///
    /// Importing a file again adds nothing, although two equal lines in one file are two results.
    ///
    /// # Errors
    /// `unknown-format`, `nothing-readable`, `table-mismatch`, `limit-exceeded`; or a question that `options`
    /// can settle: `which-group`, `which-column`, `ambiguous-value`, `ambiguous-date`. The table is then unchanged.
    pub fn import(&mut self, bytes: &[u8], options: &ImportOptions) -> Result<Imported> {
        let wanted = self.settings.clone().into();
        let (format, Reading { stated, rows, notes, .. }) = read(bytes, &wanted, options)?;
        stated.agree_with(&self.settings, "this file")?;
        let found = rows.len();
        let newcomers = self.newcomers(rows, format);
        let added = newcomers.len();
        self.take_in(newcomers);
        Ok(Imported {
            format,
            added,
            known: found - added,
            skipped: notes.skipped,
            diagnostics: notes.warnings,
        })
    }

    /// The rows that the table lacks. It has a row if it has its id, or else an entry that `format` would write
    /// the same way; each entry answers for one row.
    fn newcomers(&self, rows: Vec<Draft>, format: ImportFormat) -> Vec<Entry> {
        let mut namer = Namer::default();
        let rows: Vec<_> = rows.into_iter().map(|row| (row.nonce.is_some(), namer.name(row))).collect();
        let row_ids: HashSet<_> = rows.iter().map(|(_, row)| row.id).collect();
        let mut taken: HashSet<_> = self.removed.iter().copied().collect();
        let (mut lookalikes, mut ties) = (HashMap::<_, usize>::new(), Ties::default());
        for entry in &self.entries {
            taken.insert(entry.id);
            ties.note(entry);
            if !row_ids.contains(&entry.id) {
                *lookalikes.entry(looks(entry, format)).or_default() += 1;
            }
        }
        let mut newcomers = Vec::new();
        for (is_ours, mut row) in rows {
            if !taken.insert(row.id) {
                continue;
            }
            if !is_ours {
                if let Some(left @ 1..) = lookalikes.get_mut(&looks(&row, format)) {
                    *left -= 1;
                    continue;
                }
                ties.place(&mut row);
            }
            newcomers.push(row);
        }
        newcomers
    }
}

/// As much of an entry as a file of `format` holds.
fn looks(entry: &Entry, format: ImportFormat) -> (String, Option<(i64, Option<NaiveDateTime>)>) {
    match format {
        ImportFormat::FourDigits => (super::export::fourdigits_line(entry), None),
        _ => (entry.player().unwrap_or_default().to_owned(), Some((entry.value, entry.moment()))),
    }
}

fn read<'a>(
    bytes: &[u8],
    wanted: &'a PartialSettings,
    options: &'a ImportOptions,
) -> Result<(ImportFormat, Reading<'a>)> {
    if bytes.len() as u64 > MAX_IMPORT_BYTES {
        let message = format!("the file is larger than the limit of {} MiB", MAX_IMPORT_BYTES >> 20);
        return Err(Error::new("limit-exceeded", message));
    }
    let text = decode(bytes);
    if b"\n\r".iter().any(|&end| memchr::memchr_iter(end, text.as_bytes()).count() > MAX_IMPORT_LINES) {
        let message =
            format!("the file has more than the limit of {} lines", number(MAX_IMPORT_LINES as u64));
        return Err(Error::new("limit-exceeded", message));
    }
    let format = options.format.map_or_else(|| detect(&text, options), Ok)?;
    let (stated, suggested, rows, notes) = Default::default();
    let mut reading = Reading { wanted, options, stated, suggested, rows, notes };
    match format {
        ImportFormat::FourDigits => fourdigits::read(&text, &mut reading),
        ImportFormat::Gnome => gnome::read(&text, &mut reading),
        ImportFormat::Kde => kde::read(&text, &mut reading)?,
        // Spreadsheets on Windows still save in its old encoding.
        ImportFormat::Csv => csv::read(&text::decode(bytes), &mut reading)?,
    }
    if reading.rows.is_empty() && reading.notes.skipped > 0 {
        let first = reading.notes.warnings.swap_remove(0);
        let message = format!("no result in this file can be read; the first: {}", first.message);
        let refusal = Diagnostic::error("nothing-readable", message);
        return Err(
            Diagnostic { place: first.place, excerpt: first.excerpt, help: first.help, ..refusal }.into()
        );
    }
    Ok((format, reading))
}

/// The games wrote in whatever encoding their system had, so a byte that is not UTF-8 is not guessed at.
fn decode(bytes: &[u8]) -> Cow<'_, str> {
    if text::sniff(bytes).is_some() { text::decode(bytes) } else { String::from_utf8_lossy(bytes) }
}

fn detect(text: &str, options: &ImportOptions) -> Result<ImportFormat> {
    let unknown = |message| Error::new("unknown-format", message);
    if text.trim_start().starts_with('{') && text.contains("\"parlour-") {
        return Err(unknown("this is one of parlour's own files, which are not imported")
            .with_help("join tables with `scores merge`, and add a record with `scores add --record`"));
    }
    if text.starts_with("PK\x03\x04") || text.starts_with("\u{FFFD}\u{FFFD}\x11\u{FFFD}") {
        return Err(
            unknown("this is a spreadsheet's own file, or an archive").with_help("save the sheet as CSV")
        );
    }
    if text.trim_start().starts_with(['[', '{']) && serde_json::from_str::<IgnoredAny>(text).is_ok() {
        return Err(unknown("this is JSON, which has no one shape for scores").with_help(csv::HEADINGS_HELP));
    }
    if lines(text).any(|line| kde::begins_table(line.text)) {
        return Ok(ImportFormat::Kde);
    }
    let count = |fits: fn(&str) -> bool| lines(text).take(200).filter(|line| fits(line.text)).count();
    let (fourdigits, gnome, all) = (count(fourdigits::fits), count(gnome::fits), count(|_| true));
    let likeliest = if gnome > fourdigits { ImportFormat::Gnome } else { ImportFormat::FourDigits };
    match fourdigits.max(gnome) {
        fitting if fitting == all => Ok(likeliest),
        _ if layout::Layout::find(text, None, options).is_some() => Ok(ImportFormat::Csv),
        0 => Err(unknown("this is no score file of 4digits, GNOME or KDE, and no CSV with known headings")
            .with_help(csv::HEADINGS_HELP)),
        _ => Ok(likeliest),
    }
}
