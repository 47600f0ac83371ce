//! `scores import`.

use std::io::Read;
use std::path::{Path, PathBuf};

use parlour::scores::{
    DateOrder, DecimalMark, EqualRows, ImportFile, ImportFormat, ImportOptions, Imported, PartialSettings,
    import_limit,
};
use parlour::store::{self, Updated};
use parlour::words::{count, number};
use parlour::{Encoding, Error, Result};

use super::flags::SettingsFlags;
use super::new::announce;
use super::table_file::on_disk;
use crate::common::batch;
use crate::common::choice::one_of;
use crate::common::console::{Console, Status};
use crate::common::diagnostics::report_warnings;
use crate::common::files::{self, shell_word};

#[derive(clap::Args)]
#[command(after_help = "Examples:\n  scores import times.json ~/.4digits/4digits.4digits.scores\n  \
    scores import mines.json ~/.config/kminesrc --game KMines --order lowest --unit seconds --category Easy")]
pub struct Import {
    /// The table, which is made if it is missing
    table: PathBuf,
    /// Score files of 4digits, GNOME or KDE games, or CSV files
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    /// The files' format, if their content is not to decide
    #[arg(long, value_name = "FORMAT", ignore_case = true, value_parser = one_of::<ImportFormat>(&["4digits", "gnome", "gnome-history", "kde", "csv"]))]
    from: Option<ImportFormat>,
    /// The files' encoding, such as windows-1252, unless they have a byte order mark
    #[arg(long, value_name = "LABEL", default_value_t)]
    encoding: Encoding,
    /// Whether rows that equal earlier results are new games or known ones [default: by their dates and files]
    #[arg(long, value_name = "KIND", ignore_case = true, value_parser = one_of::<EqualRows>(&["new", "known"]))]
    equal_rows: Option<EqualRows>,
    /// Which of a file's categories to take [default: the table's]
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

impl Import {
    pub fn run(self, console: &mut Console) -> Result<Status> {
        let chosen = PartialSettings::from(self.settings);
        let options_for = |path: &Path| {
            options!(ImportOptions {
                format: self.from,
                encoding: self.encoding,
                equal_rows: self.equal_rows,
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
            })
        };
        let contents = self.files.iter().map(|path| read(path)).collect::<Result<Vec<_>>>()?;
        let files: Vec<_> = (self.files.iter().zip(&contents))
            .map(|(path, bytes)| ImportFile { path: files::name(path), bytes, options: options_for(path) })
            .collect();
        let Updated { table, is_new, outcome: report, .. } =
            store::import_scores(on_disk(&self.table)?, &chosen, &files)?;

        for (file, report) in files.iter().zip(&report.files) {
            report_warnings(console, file.path, &report.imported.diagnostics);
        }
        if is_new {
            announce(console, &self.table, &table)?;
        }
        for (path, report) in self.files.iter().zip(&report.files) {
            console.line(batch::outcome(path, summary(&report.imported)))?;
        }
        console.line(format_args!("{} has {}.", shell_word(&self.table), count(report.entries, "entry")))?;
        console.json(true, files::with_path(&self.table, &report))?;
        Ok(Status::Done)
    }
}

/// A file's start decides how large it may be.
fn read(path: &Path) -> Result<Vec<u8>> {
    let (mut source, mut start) = (files::open(path)?, Vec::new());
    source.by_ref().take(256).read_to_end(&mut start).map_err(|cause| Error::io("read", path, cause))?;
    if path.is_file() && !files::is_standard(path) {
        return store::read_file(path, import_limit(&start));
    }
    store::read_stream(start.as_slice().chain(source), files::name(path), import_limit(&start))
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
