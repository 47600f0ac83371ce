//! `deck audit`.

use std::path::PathBuf;

use parlour::Result;
use parlour::deck::{self, Irregularity};
use parlour::words::count;

use super::session::{Session, read_any};
use crate::common::batch::Batch;
use crate::common::console::{Console, Status};
use crate::common::files::{self, shell_word};
use crate::common::style::{BAD, CAUTION, PLAIN, paint};

/// Compare mailed files, and report restored backups and offers that were taken twice
///
/// Only a restored backup is proof of a broken rule, and makes the exit status 1.
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  deck audit mail/*.swap mail/*.swapped")]
pub struct Audit {
    /// Mailed files of any date; own decks help too
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
}

impl Audit {
    pub fn run(self, session: &Session, console: &mut Console) -> Result<Status> {
        let files = self.files.iter().map(|path| (files::name(path), read_any(path, console)));
        let (report, mut batch) = (deck::audit(files, &session.trust), Batch::default());
        report.files.iter().flat_map(|file| &file.error).for_each(|error| batch.fail(error, console));
        for finding in &report.findings {
            let text = paint(PLAIN, &finding.message);
            console.line(match &finding.irregularity {
                Irregularity::RestoredBackup { files: [first, second], .. } => {
                    let (first, second) = (shell_word(first), shell_word(second));
                    format!("{}: {text}\n  shown by {first} and {second}", paint(BAD, "proof"))
                }
                _ => format!("{}: {text}; nobody is to blame", paint(CAUTION, "note")),
            })?;
        }
        let audited = count(report.files.iter().filter(|file| file.ok).count(), "file");
        console.line(format_args!("Audited {audited}: {}.", count(report.findings.len(), "finding")))?;
        let has_proof = report.findings.iter().any(|finding| finding.proof);
        batch.finish(if has_proof { Status::Invalid } else { Status::Done }, report, console)
    }
}
