//! `scores remove`.

use std::path::PathBuf;

use serde_json::json;

use super::table_file::{expect_table, no_table, open_to_change};
use crate::Result;
use crate::cli::console::{Console, Status};
use crate::cli::files::shell_word;
use crate::cli::style::{STRONG, paint};

#[derive(clap::Args)]
#[command(after_help = "Examples:\n  scores remove times.json 3\n  scores remove times.json 9f31c2d8")]
pub(super) struct Remove {
    /// The table
    table: PathBuf,
    /// The entry's rank, or six or more digits from the start of its id (`scores show --ids`)
    entry: String,
}

impl Remove {
    pub fn run(self, console: &mut Console) -> Result<Status> {
        expect_table(&self.table)?;
        let (file, table) = open_to_change(&self.table)?;
        let mut table = table.ok_or_else(|| no_table(&self.table))?;
        let listing =
            format!("`scores show {} --all --ids` lists the ranks and ids", shell_word(&self.table));
        let entry =
            table.find(&self.entry).map_err(|error| error.in_file(&self.table).with_help(listing))?.clone();
        table.remove(entry.id());
        file.write(&table)?;

        let value = table.settings().unit.format_value(entry.value());
        let day = entry.date().map(|date| format!(" on {}", date.day_text())).unwrap_or_default();
        let player = paint(STRONG, entry.player().unwrap_or("an unknown player"));
        console.line(format_args!(
            "Struck out {value} by {player}{day}. No merge or import will bring it back."
        ))?;
        console.json(
            true,
            json!({ "id": entry.id(), "player": entry.player(), "entries": table.entries().len() }),
        )?;
        Ok(Status::Done)
    }
}
