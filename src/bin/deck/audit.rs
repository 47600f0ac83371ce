//! `deck audit`.

use std::path::PathBuf;

use serde_json::json;

use super::session::{Session, read_any};
use crate::common::batch::Batch;
use crate::common::console::{Console, Status};
use crate::common::files::{self, shell_word};
use crate::common::style::{BAD, CAUTION, PLAIN, paint};
use parlour::Result;
use parlour::deck::{self, AnyFile, Finding, Kind};
use parlour::words::count;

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
        let (mut audit, mut batch, mut audited) = (deck::Audit::default(), Batch::new(), Vec::new());
        for path in &self.files {
            let added = read_any(path, console).and_then(|file| {
                match &file {
                    AnyFile::Mail(mail) => audit.add_mail(mail),
                    AnyFile::Deck(deck) => audit.add_deck(deck),
                    other => return Err(other.kind().misplaced(&Kind::MAILED).in_file(files::name(path))),
                }
                Ok(file.kind())
            });
            match added {
                Ok(kind) => {
                    audited.push(files::name(path));
                    batch.pass(path, json!({ "kind": kind }));
                }
                Err(error) => batch.fail(path, json!({}), &error, console),
            }
        }
        let mut findings = Vec::new();
        for finding in audit.findings(&session.trust) {
            let (mut fields, text) = (json!(finding), paint(PLAIN, &finding));
            fields["message"] = json!(finding.to_string());
            fields["proof"] = json!(finding.is_proof());
            if let Finding::RestoredBackup { files, .. } = finding {
                let [first, second] = files.map(|index| shell_word(audited[index]));
                console
                    .line(format_args!("{}: {text}\n  shown by {first} and {second}", paint(BAD, "proof")))?;
                fields["files"] = json!(files.map(|index| audited[index].to_string_lossy()));
                batch.worsen(Status::Invalid);
            } else {
                console.line(format_args!("{}: {text}; nobody is to blame", paint(CAUTION, "note")))?;
            }
            findings.push(fields);
        }
        console.line(format_args!(
            "Audited {}: {}.",
            count(audited.len(), "file"),
            count(findings.len(), "finding")
        ))?;
        batch.finish(json!({ "findings": findings }), console)
    }
}
