//! `scores verify`.

use std::path::{Path, PathBuf};

use serde_json::json;

use super::signers::Signers;
use super::table_file::with_next_step;
use crate::common::batch::{Batch, Checked};
use crate::common::console::{Console, Status};
use crate::common::files;
use parlour::Result;
use parlour::deck::Trust;
use parlour::games;
use parlour::scores::{MAX_TABLE_BYTES, Table, looks_like_table};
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
    let bytes = files::read(path, MAX_TABLE_BYTES)?;
    if looks_like_table(&bytes) {
        return Ok(audit(
            &Table::from_bytes(&bytes).map_err(|error| with_next_step(error.in_file(path)))?,
            trust,
        ));
    }
    let replay = games::verify(&bytes)?;
    let outcome = replay.outcome.as_ref().map_or("not finished", |outcome| &outcome.summary);
    let report = json!(replay);
    Ok(Checked {
        summary: format!("a game of {}, {outcome}", replay.game),
        fields: json!({ "kind": "record", "game": replay.game, "outcome": report["outcome"], "unit": replay.unit, "hints": replay.hints }),
        diagnostics: Vec::new(),
    })
}

fn audit(table: &Table, trust: &Trust) -> Checked {
    let (audit, game) = (table.verify(trust), &table.settings().game);
    let entries = count(audit.entries, "entry");
    let [verified, signed] = [audit.verified, audit.signed].map(|it| number(it as u64));
    Checked {
        summary: format!(
            "a table of {game} with {entries}, {verified} verified by replay and {signed} signed"
        ),
        fields: json!({ "kind": "table", "game": game, "entries": audit.entries, "verified": audit.verified, "signed": audit.signed }),
        diagnostics: audit.diagnostics,
    }
}
