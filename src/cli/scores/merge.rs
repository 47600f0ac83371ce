//! `scores merge`.

use std::path::PathBuf;

use serde_json::json;

use super::table_file::{no_table, open_to_change, read_table, write_new_table};
use crate::cli::console::{Console, Status};
use crate::cli::files::{self, is_same_file};
use crate::scores::Table;
use crate::store::Overwrite;
use crate::support::words::count;
use crate::{Error, Result};

#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  scores merge ann.json bo.json -o club.json\n  scores merge club.json cy.json -o club.json"
)]
pub(super) struct Merge {
    /// Tables of one game, category, unit and order
    #[arg(required = true, value_name = "TABLE")]
    tables: Vec<PathBuf>,
    /// Where the union goes, which may be one of the tables
    #[arg(long, short, value_name = "TABLE")]
    output: PathBuf,
    /// Replace an existing file that is not one of the tables, unless it is a damaged table
    #[arg(long)]
    force: bool,
}

impl Merge {
    pub fn run(self, console: &mut Console) -> Result<Status> {
        console.admit(&self.output)?;
        let (own, others): (Vec<_>, Vec<_>) =
            self.tables.iter().partition(|path| is_same_file(path, &self.output));
        // A table that takes the union is read under its lock, so that no score added meanwhile is lost.
        let (file, mut union) = match own.is_empty() {
            true => (None, None),
            false => open_to_change(&self.output).map(|(file, table)| (Some(file), table))?,
        };
        for path in others {
            let table = read_table(path)?;
            match &mut union {
                Some(union) => union.merge(table).map_err(|error: Error| error.in_file(files::name(path)))?,
                None => union = Some(table),
            }
        }
        let union: Table = union.ok_or_else(|| no_table(&self.output))?;
        match file {
            Some(file) => file.write(&union)?,
            None => write_new_table(&self.output, &union, &Overwrite::new(self.force, &self.tables))
                .map_err(|error| match error.code() {
                    "file-exists" => error.with_help(
                        "to keep its entries, name it among the tables too; to drop them, add --force",
                    ),
                    _ => error,
                })?,
        }
        let entries = union.entries().len();
        let (tables, output) = (count(self.tables.len(), "table"), files::destination(&self.output));
        let text = format!("Merged {tables} into {output}, which has {}.", count(entries, "entry"));
        console.tell(&self.output, text)?;
        console.json(true, json!({ "path": self.output.to_string_lossy(), "entries": entries }))?;
        Ok(Status::Done)
    }
}
