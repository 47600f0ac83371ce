//! `scores new`.

use std::path::{Path, PathBuf};

use parlour::Result;
use parlour::scores::{PartialSettings, Table};
use parlour::store::Overwrite;

use super::flags::SettingsFlags;
use super::show::title;
use super::table_file::write_new_table;
use crate::common::console::{Console, Status};
use crate::common::files::{self, is_standard, shell_word};

#[derive(clap::Args)]
#[command(after_help = "Examples:\n  scores new times.json --game 4digits\n  \
    scores new comet.json --game Comet --order highest --category hard")]
pub struct New {
    /// The file to make
    table: PathBuf,
    /// Replace the file if it exists, unless that would lose a result
    #[arg(long)]
    force: bool,
    #[command(flatten)]
    settings: SettingsFlags,
}

impl New {
    pub fn run(self, console: &mut Console) -> Result<Status> {
        console.admit(&self.table)?;
        let table = Table::new(PartialSettings::from(self.settings).complete()?)?;
        write_new_table(&self.table, &table, &Overwrite::forced(self.force))?;
        if !is_standard(&self.table) {
            announce(console, &self.table, &table)?;
        }
        console.json(true, files::with_path(&self.table, table.settings()))?;
        Ok(Status::Done)
    }
}

pub fn announce(console: &mut Console, path: &Path, table: &Table) -> Result<()> {
    let settings = table.settings();
    console.line(format_args!("Made {} for {}, {}.", shell_word(path), title(settings), settings.ranking()))
}
