//! `deck verify`.

use std::path::PathBuf;

use serde_json::json;

use super::session::read_any;
use crate::common::batch::{Batch, Checked};
use crate::common::console::{Console, Status};
use parlour::Result;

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
        let mut batch = Batch::new();
        for path in &self.files {
            let checked = read_any(path, console).map(|file| Checked {
                summary: match file.kind() {
                    kind if kind.is_private() => format!("{kind}, which is a secret and is never mailed"),
                    kind => kind.to_string(),
                },
                fields: json!({ "kind": file.kind() }),
                diagnostics: Vec::new(),
            });
            // A mailed file is "valid" only for a week, and its date is not checked here.
            batch.judge(path, "intact", checked, console)?;
        }
        batch.finish(json!({}), console)
    }
}
