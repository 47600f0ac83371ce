//! `scores pig show`.

use std::path::PathBuf;

use super::sheet;
use crate::common::console::Console;
use crate::common::files;
use parlour::Result;
use parlour::games::MAX_RECORD_BYTES;
use parlour::games::pig::Sheet;

/// Show a sheet, or the score of any record of Pig
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  scores pig show friday.json --explain")]
pub struct Show {
    /// The sheet's file, or `-`
    sheet: PathBuf,
    /// Also explain how each hand was scored
    #[arg(long)]
    explain: bool,
}

impl Show {
    pub fn run(self, console: &mut Console) -> Result<()> {
        let bytes = files::read(&self.sheet, MAX_RECORD_BYTES)?;
        let sheet = &Sheet::of_record(&bytes).map_err(|error| error.in_file(files::name(&self.sheet)))?;
        if self.explain {
            (0..sheet.rows().len()).try_for_each(|hand| sheet::explain(console, sheet, hand))?;
        }
        sheet::print(console, sheet, usize::MAX)?;
        console.json(true, sheet::json(sheet))
    }
}
