//! `deck verify`.

use std::path::PathBuf;

use super::failures::Failures;
use super::session::read_any;
use crate::common::console::{Console, Status};
use crate::common::files;
use crate::common::findings::Findings;
use crate::common::launch::status_of;
use crate::common::style::{BAD, GOOD, STRONG, paint};
use parlour::{Result, deck};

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
        let (mut failures, mut findings) = (Failures::default(), Findings::default());
        for file in &report.files {
            let verdict = match (&file.error, file.kind) {
                (Some(error), _) if status_of(error) == Status::Trouble => {
                    failures.show(error, console);
                    continue;
                }
                (Some(error), _) => {
                    failures.count(error);
                    findings
                        .add(file.path.as_ref(), error.diagnostic())
                        .map_or(Ok(()), |text| console.line(text))?;
                    paint(BAD, "invalid")
                }
                (None, None) => continue,
                // A mailed file is "valid" only for a week, and its date is not checked here.
                (None, Some(kind)) => {
                    let secret =
                        if kind.is_private() { ", which is a secret and is never mailed" } else { "" };
                    format!("{} ({kind}{secret})", paint(GOOD, "intact"))
                }
            };
            console.line(format_args!("{}: {verdict}", paint(STRONG, &file.path)))?;
        }
        findings.unshown().try_for_each(|note| console.line(note))?;
        failures.finish(Status::Done, report, console)
    }
}
