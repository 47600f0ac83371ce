//! `deck verify`.

use std::path::PathBuf;

use serde_json::json;

use super::session::read_any;
use super::tally::Tally;
use crate::Result;
use crate::cli::console::{Console, Status};
use crate::cli::files;
use crate::cli::style::{GOOD, PLAIN, paint};

/// Check the signatures and the history of files of any kind, whatever their dates
#[derive(clap::Args)]
#[command(after_help = "Example:\n  deck verify ann.deck bob.swap Tralihs.usr")]
pub(super) struct Verify {
    /// Decks, mailed files or key files
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
}

impl Verify {
    pub fn run(self, console: &mut Console) -> Result<Status> {
        let mut tally = Tally::new();
        for path in &self.files {
            match read_any(path, console) {
                Ok(file) => {
                    let name = paint(PLAIN, files::name(path).display());
                    console.line(format_args!("{name}: {}, {}", file.kind(), paint(GOOD, "intact")))?;
                    tally.pass(path, json!({ "kind": file.kind() }));
                }
                Err(error) => tally.fail(path, &error, console),
            }
        }
        tally.finish(json!({}), console)
    }
}
