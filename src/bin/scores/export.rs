//! `scores export`.

use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

use parlour::scores::{ExportFormat, View};
use parlour::store::Overwrite;
use parlour::{Error, Result};
use serde_json::json;

use super::signers::Signers;
use super::table_file::{read_table, write_output};
use crate::common::choice::one_of;
use crate::common::console::{Console, Status};
use crate::common::files::{is_standard, shell_word};

#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  scores export times.json -o times.html\n  scores export times.json --to markdown --top-only"
)]
pub struct Export {
    /// The table
    table: PathBuf,
    /// The format [default: by the extension of --output]
    #[arg(long, value_name = "FORMAT", ignore_case = true, value_parser = one_of::<ExportFormat>(&["4digits", "csv", "markdown", "html"]))]
    to: Option<ExportFormat>,
    /// The file to write
    #[arg(long, short, value_name = "FILE", default_value = "-")]
    output: PathBuf,
    /// Export only the top places; 4digits never takes more than ten
    #[arg(long)]
    top_only: bool,
    /// Export every entry, which is the default
    #[arg(long, conflicts_with = "top_only")]
    all: bool,
    /// Export only each player's best entry
    #[arg(long)]
    best_per_player: bool,
    /// Replace the file if it exists
    #[arg(long)]
    force: bool,
    #[command(flatten)]
    signers: Signers,
}

impl Export {
    pub fn run(self, console: &mut Console) -> Result<Status> {
        let format = self.to.or_else(|| format_of(&self.output)).ok_or_else(|| {
            Error::usage("the export needs a format")
                .with_help("add --to with 4digits, csv, markdown or html")
        })?;
        let view = options!(View {
            all: self.all || !self.top_only,
            best_per_player: self.best_per_player,
            trust: self.signers.load()?.1,
        });
        let text =
            read_table(&self.table)?.export(format, &view).map_err(|error| error.in_file(&self.table))?;
        if !is_standard(&self.output) {
            let overwrite = Overwrite::new(self.force, self.signers.paths().chain([&self.table]));
            write_output(&self.output, text.as_bytes(), &overwrite)?;
            console.line(format_args!("Wrote {}.", shell_word(&self.output)))?;
            console.json(true, json!({ "format": format, "path": self.output.to_string_lossy() }))?;
        } else if console.wants_json() {
            console.json(true, json!({ "format": format, "text": text }))?;
        } else if io::stdout().is_terminal() {
            // CSV keeps a name's control characters, which a terminal must not get.
            console.line(text.replace('\x1b', "\\u{1b}").trim_end())?;
        } else {
            write_output(&self.output, text.as_bytes(), &Overwrite::default())?;
        }
        Ok(Status::Done)
    }
}

fn format_of(path: &Path) -> Option<ExportFormat> {
    match path.extension()?.to_str()?.to_lowercase().as_str() {
        "scores" => Some(ExportFormat::FourDigits),
        "csv" => Some(ExportFormat::Csv),
        "md" | "markdown" => Some(ExportFormat::Markdown),
        "html" | "htm" => Some(ExportFormat::Html),
        _ => None,
    }
}
