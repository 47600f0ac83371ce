//! `scores verify`.

use std::path::{Path, PathBuf};

use serde_json::json;

use super::signers::Signers;
use crate::common::batch::{Batch, Checked};
use crate::common::console::{Console, Status};
use crate::common::files;
use parlour::Result;
use parlour::deck::Trust;
use parlour::scores::{MAX_TABLE_BYTES, Verified, verify};
use parlour::words::{count, number};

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
        let (mut batch, (_, trust)) = (Batch::new(), self.signers.load()?);
        for path in &self.files {
            batch.judge(path, "valid", check(path, &trust), console)?;
        }
        batch.finish(json!({}), console)
    }
}

fn check(path: &Path, trust: &Trust) -> Result<Checked> {
    let verified = verify(&files::read(path, MAX_TABLE_BYTES)?, trust)?;
    let fields = json!(verified);
    let (summary, diagnostics) = match verified {
        Verified::Record(replay) => {
            let outcome = replay.outcome.map_or("not finished".into(), |outcome| outcome.summary);
            (format!("a game of {}, {outcome}", replay.game), Vec::new())
        }
        Verified::Table(audit) => {
            let (game, entries) = (audit.game, count(audit.entries, "entry"));
            let [verified, signed] = [audit.verified, audit.signed].map(|it| number(it as u64));
            let proofs = format!("{verified} verified by replay and {signed} signed");
            (format!("a table of {game} with {entries}, {proofs}"), audit.diagnostics)
        }
    };
    Ok(Checked { summary, fields, diagnostics })
}
