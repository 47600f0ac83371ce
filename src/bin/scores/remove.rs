//! `scores remove` and `scores restore`.

use std::path::{Path, PathBuf};

use parlour::store::change_table;
use parlour::{Error, Result};

use super::signers::Signers;
use super::table_file::on_disk;
use crate::common::console::{Console, Status};
use crate::common::files::shell_word;
use crate::common::style::{PLAIN, paint};

#[derive(clap::Args)]
#[command(after_help = "Examples:\n  scores remove times.json 3\n  scores remove times.json 9f31c2d8")]
pub struct Remove {
    /// The table
    table: PathBuf,
    /// The entry's rank, or six or more digits from the start of its id (`scores show --ids`)
    entry: String,
    #[command(flatten)]
    signers: Signers,
}

impl Remove {
    pub fn run(self, console: &mut Console) -> Result<Status> {
        let (user, _) = self.signers.load()?;
        let marked = change_table(on_disk(&self.table)?, |table| {
            let entry = table.find(&self.entry).map_err(with_listing(&self.table, "--all --ids"))?;
            Ok(table.remove_as(entry.id(), user.as_ref()).expect("it was found among the shown entries"))
        })?;
        let (table, id, user) = (shell_word(&self.table), marked.entry.id.short(), self.signers.user_flag());
        console.line(paint(PLAIN, format_args!("Removed {}.", marked.entry)))?;
        console.line(format_args!("To undo this, run `scores restore {table} {id}{user}`."))?;
        if marked.local_only {
            console.line(
                "The entry is signed, so other tables will hide it only if you remove it with --user.",
            )?;
        }
        console.json(true, marked.in_seconds())?;
        Ok(Status::Done)
    }
}

#[derive(clap::Args)]
#[command(after_help = "Examples:\n  scores show times.json --removed\n  scores restore times.json 9f31c2d8")]
pub struct Restore {
    /// The table
    table: PathBuf,
    /// Six or more digits from the start of the entry's id (`scores show --removed`)
    id: String,
    #[command(flatten)]
    signers: Signers,
}

impl Restore {
    pub fn run(self, console: &mut Console) -> Result<Status> {
        let (user, _) = self.signers.load()?;
        let marked = change_table(on_disk(&self.table)?, |table| {
            let entry = table.find_removed(&self.id).map_err(with_listing(&self.table, "--removed"))?;
            Ok(table.restore_as(entry.id(), user.as_ref()).expect("it was found among the removed entries"))
        })?;
        console.line(paint(PLAIN, format_args!("Restored {}.", marked.entry)))?;
        if marked.local_only {
            console.line(
                "Its removal was signed, so other tables will show it only if you restore it with --user.",
            )?;
        }
        console.json(true, marked.in_seconds())?;
        Ok(Status::Done)
    }
}

fn with_listing(path: &Path, flags: &str) -> impl Fn(Error) -> Error {
    move |error| {
        error.in_file(path).with_help(format!("`scores show {} {flags}` lists the entries", shell_word(path)))
    }
}
