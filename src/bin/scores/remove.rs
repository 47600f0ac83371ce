//! `scores remove` and `scores restore`.

use std::path::{Path, PathBuf};

use super::signers::Signers;
use super::table_file::{no_table, update_table};
use crate::common::console::{Console, Status};
use crate::common::files::shell_word;
use crate::common::style::{PLAIN, paint};
use parlour::deck::Registration;
use parlour::scores::{Marked, Table};
use parlour::{Error, Result};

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
        let marked = mark(&self.table, &self.signers, |table, user| {
            let id = table
                .find(&self.entry)
                .map_err(|error| with_listing(error, &self.table, "--all --ids"))?
                .id();
            Ok(match user {
                Some(user) => table.remove_as(id, user),
                None => table.remove(id),
            })
        })?;
        let (table, id, user) = (shell_word(&self.table), marked.entry.id.short(), self.signers.user_flag());
        console.line(paint(PLAIN, format_args!("Removed {}.", marked.entry)))?;
        console.line(format_args!("To undo this, run `scores restore {table} {id}{user}`."))?;
        if marked.local_only {
            console.line(
                "The entry is signed, so other tables will hide it only if you remove it with --user.",
            )?;
        }
        console.json(true, marked)?;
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
        let marked = mark(&self.table, &self.signers, |table, user| {
            let id = table
                .find_removed(&self.id)
                .map_err(|error| with_listing(error, &self.table, "--removed"))?
                .id();
            Ok(match user {
                Some(user) => table.restore_as(id, user),
                None => table.restore(id),
            })
        })?;
        console.line(paint(PLAIN, format_args!("Restored {}.", marked.entry)))?;
        if marked.local_only {
            console.line(
                "Its removal was signed, so other tables will show it only if you restore it with --user.",
            )?;
        }
        console.json(true, marked)?;
        Ok(Status::Done)
    }
}

fn mark(
    path: &Path,
    signers: &Signers,
    change: impl FnOnce(&mut Table, Option<&Registration>) -> Result<Option<Marked>>,
) -> Result<Marked> {
    let (user, _) = signers.load()?;
    let updated = update_table(path, || Err(no_table(path)), |table| change(table, user.as_ref()))?;
    Ok(updated.outcome.expect("the entry was found under the same lock"))
}

fn with_listing(error: Error, path: &Path, flags: &str) -> Error {
    error.in_file(path).with_help(format!("`scores show {} {flags}` lists the entries", shell_word(path)))
}
