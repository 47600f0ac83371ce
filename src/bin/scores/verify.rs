//! `scores verify`.

use std::path::PathBuf;

use parlour::Result;
use parlour::diagnostic::Diagnostic;
use parlour::scores::{MAX_TABLE_BYTES, Verified, verify};
use parlour::words::{count, number};
use serde_json::json;

use super::signers::Signers;
use crate::common::batch::Batch;
use crate::common::console::{Console, Status};
use crate::common::files;

#[derive(clap::Args)]
#[command(after_help = "A replay proves that a game is possible, not that its clock was honest.\n\n\
    Examples:\n  scores verify club.json game.json")]
pub struct Verify {
    /// Tables and game records
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    #[command(flatten)]
    signers: Signers,
}

impl Verify {
    pub fn run(self, console: &mut Console) -> Result<Status> {
        let (mut batch, mut records, (_, trust)) = (Batch::default(), Vec::new(), self.signers.load()?);
        for path in &self.files {
            let verified = files::read(path, MAX_TABLE_BYTES).and_then(|bytes| verify(&bytes, &trust));
            let (mut record, (summary, diagnostics)) = match &verified {
                Ok(verified) => (json!(verified), describe(verified)),
                Err(error) => (json!({}), (String::new(), std::slice::from_ref(error.diagnostic()))),
            };
            let path = files::name(path);
            batch.judge(path, "valid", verified.as_ref().map(|_| (&*summary, diagnostics)), console)?;
            record["ok"] = json!(!diagnostics.iter().any(Diagnostic::is_error));
            record["diagnostics"] = json!(diagnostics);
            records.push(files::with_path(path, record));
        }
        batch.finish(Status::Done, json!({ "files": records }), console)
    }
}

fn describe(verified: &Verified) -> (String, &[Diagnostic]) {
    match verified {
        Verified::Record(replay) => {
            let outcome = replay.outcome.as_ref().map_or("not finished", |outcome| &outcome.summary);
            (format!("a game of {}, {outcome}", replay.game), &[])
        }
        Verified::Table(audit) => {
            let (game, entries) = (&audit.game, count(audit.entries, "entry"));
            let [verified, signed] = [audit.verified, audit.signed].map(|it| number(it as u64));
            let proofs = format!("{verified} verified by replay and {signed} signed");
            (format!("a table of {game} with {entries}, {proofs}"), &audit.diagnostics)
        }
    }
}
