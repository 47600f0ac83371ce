//! `scores repair`.

use std::path::PathBuf;

use parlour::Result;
use parlour::scores::{MAX_TABLE_BYTES, Repaired, Table};
use parlour::store::Overwrite;
use parlour::words::count;
use serde_json::json;

use super::flags::SettingsFlags;
use super::table_file::write_new_table;
use crate::common::console::{Console, Status};
use crate::common::diagnostics::report_warnings;
use crate::common::files;

#[derive(clap::Args)]
#[command(after_help = "The table's flags stand in for settings that the damage took.\n\n\
    Examples:\n  scores repair times.json -o repaired.json")]
pub struct Repair {
    /// The damaged table, which is left as it is
    table: PathBuf,
    /// Where the saved entries go
    #[arg(long, short, value_name = "TABLE")]
    output: PathBuf,
    /// Replace the output if it exists, unless that would lose a result
    #[arg(long)]
    force: bool,
    #[command(flatten)]
    settings: SettingsFlags,
}

impl Repair {
    pub fn run(self, console: &mut Console) -> Result<Status> {
        console.admit(&self.output)?;
        let (name, bytes) = (files::name(&self.table), files::read(&self.table, MAX_TABLE_BYTES)?);
        let Repaired { table, lost, .. } =
            Table::repair(&bytes, &self.settings.into()).map_err(|error| error.in_file(name))?;
        write_new_table(&self.output, &table, &Overwrite::new(self.force, [&self.table]))?;
        report_warnings(console, name, &lost);
        let entries = table.entries().len();
        let rest = match lost.len() {
            0 => String::new(),
            pieces => format!("; {} of text could not be read", count(pieces, "piece")),
        };
        let text =
            format!("Wrote {} to {}{rest}.", count(entries, "entry"), files::destination(&self.output));
        console.tell(&self.output, text)?;
        let path = self.output.to_string_lossy();
        console.json(true, json!({ "path": path, "entries": entries, "diagnostics": lost }))?;
        Ok(Status::Done)
    }
}
