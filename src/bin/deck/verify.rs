//! `deck verify`.

use std::path::PathBuf;

use parlour::{Result, deck};

use super::session::read_any;
use crate::common::batch::Batch;
use crate::common::console::{Console, Status};
use crate::common::files;

/// Check the signatures and the history of files of any kind, whatever their dates
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  deck verify ann.deck bob.swap Tralihs.usr")]
pub struct Verify {
    /// Decks, mailed files or key files
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
}

impl Verify {
    pub fn run(self, console: &mut Console) -> Result<Status> {
        let report = deck::verify(self.files.iter().map(|path| (files::name(path), read_any(path, console))));
        let mut batch = Batch::default();
        for file in &report.files {
            let summary = file.kind.map_or_else(String::new, |kind| match kind.is_private() {
                true => format!("{kind}, which is a secret and is never mailed"),
                false => kind.to_string(),
            });
            let checked = file.error.as_ref().map_or(Ok((&*summary, &[][..])), Err);
            // A mailed file is "valid" only for a week, and its date is not checked here.
            batch.judge(file.path.as_ref(), "intact", checked, console)?;
        }
        batch.finish(Status::Done, report, console)
    }
}
