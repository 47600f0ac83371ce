//! `scores import`.

use std::borrow::Cow;
use std::path::{Path, PathBuf};

use serde::Serialize;
use serde_json::json;

use super::flags::SettingsFlags;
use super::new::announce;
use super::table_file::open_to_change;
use crate::Result;
use crate::cli::choice::one_of;
use crate::cli::console::{Console, Status};
use crate::cli::files::{self, shell_word};
use crate::cli::findings::report_warnings;
use crate::cli::tally;
use crate::scores::{
    DateOrder, DecimalMark, ImportFormat, ImportOptions, Imported, MAX_IMPORT_BYTES, PartialSettings, Table,
};
use crate::support::words::{count, number};

#[derive(clap::Args)]
#[command(after_help = "Examples:\n  scores import times.json ~/.4digits/4digits.4digits.scores\n  \
    scores import mines.json ~/.config/kminesrc --game KMines --order lowest --unit seconds --category Easy")]
pub(super) struct Import {
    /// The table, which is made if it is missing
    table: PathBuf,
    /// Score files of 4digits, GNOME or KDE games, or CSV files
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    /// The files' format, if their content is not to decide
    #[arg(long, value_name = "FORMAT", ignore_case = true, value_parser = one_of::<ImportFormat>(&["4digits", "gnome", "kde", "csv"]))]
    from: Option<ImportFormat>,
    /// Which of a KDE or CSV file's tables to take [default: the table's category]
    #[arg(long, value_name = "NAME")]
    group: Option<String>,
    /// The heading of the players' column
    #[arg(long, value_name = "HEADING", help_heading = "CSV")]
    player_column: Option<String>,
    /// The heading of the values' column
    #[arg(long, value_name = "HEADING", help_heading = "CSV")]
    value_column: Option<String>,
    /// The heading of the dates' column
    #[arg(long, value_name = "HEADING", help_heading = "CSV")]
    date_column: Option<String>,
    /// The decimal mark, where 1,234 could mean two things
    #[arg(long, value_name = "MARK", ignore_case = true, help_heading = "CSV", value_parser = one_of::<DecimalMark>(&["point", "comma"]))]
    decimal: Option<DecimalMark>,
    /// How to read 03/04/2031, where no other date tells
    #[arg(long, value_name = "ORDER", ignore_case = true, help_heading = "CSV", value_parser = one_of::<DateOrder>(&["day-first", "month-first"]))]
    dates: Option<DateOrder>,
    #[command(flatten)]
    settings: SettingsFlags,
}

#[derive(Serialize)]
struct Report<'a> {
    path: Cow<'a, str>,
    #[serde(flatten)]
    imported: Imported,
}

impl Import {
    pub fn run(self, console: &mut Console) -> Result<Status> {
        let chosen = PartialSettings::from(self.settings);
        let options_for = |path: &Path| ImportOptions {
            format: self.from,
            file_name: path
                .file_name()
                .filter(|_| !files::is_standard(path))
                .map(|name| name.to_string_lossy().into()),
            group: self.group.clone(),
            player_column: self.player_column.clone(),
            value_column: self.value_column.clone(),
            date_column: self.date_column.clone(),
            decimal_mark: self.decimal,
            date_order: self.dates,
        };
        let contents =
            self.files.iter().map(|path| files::read(path, MAX_IMPORT_BYTES)).collect::<Result<Vec<_>>>()?;

        let (file, old) = open_to_change(&self.table)?;
        let is_new = old.is_none();
        let first = &self.files[0];
        let mut table = old
            .map_or_else(|| Table::for_import(&contents[0], &chosen, &options_for(first)), Ok)
            .map_err(|error| error.in_file(files::name(first)))?;
        chosen.agree_with(table.settings(), "the flags").map_err(|error| error.in_file(&self.table))?;
        let mut reports = Vec::new();
        for (path, content) in self.files.iter().zip(contents) {
            let name = files::name(path);
            let imported = table.import(&content, &options_for(path)).map_err(|error| error.in_file(name))?;
            reports.push(Report { path: name.to_string_lossy(), imported });
        }
        let sum =
            |part: fn(&Imported) -> usize| reports.iter().map(|report| part(&report.imported)).sum::<usize>();
        let added = sum(|imported| imported.added);
        if is_new || added > 0 {
            file.write(&table)?;
        }
        drop(file);

        for (path, report) in self.files.iter().zip(&reports) {
            report_warnings(console, files::name(path), &report.imported.diagnostics);
        }
        if is_new {
            announce(console, &self.table, &table)?;
        }
        for (path, report) in self.files.iter().zip(&reports) {
            console.line(tally::outcome(path, summary(&report.imported)))?;
        }
        let entries = table.entries().len();
        console.line(format_args!("{} has {}.", shell_word(&self.table), count(entries, "entry")))?;
        let (known, skipped) = (sum(|imported| imported.known), sum(|imported| imported.skipped));
        console.json(true, json!({ "path": self.table.to_string_lossy(), "added": added, "known": known, "skipped": skipped, "entries": entries, "files": reports }))?;
        Ok(Status::Done)
    }
}

fn summary(imported: &Imported) -> String {
    let mut text = format!("{} added", count(imported.added, "result"));
    if imported.known > 0 {
        text += &format!(", {} known already", number(imported.known as u64));
    }
    if imported.skipped > 0 {
        text += &format!(", {} skipped", count(imported.skipped, "line"));
    }
    text
}
