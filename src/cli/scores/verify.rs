//! `scores verify`.

use std::path::{Path, PathBuf};

use serde_json::{Value, json};

use super::common::suggest_repair;
use super::signers::Signers;
use crate::Result;
use crate::cli::console::{Console, Status};
use crate::cli::files::{self, shell_word};
use crate::cli::findings::Findings;
use crate::cli::launch::status_of;
use crate::cli::style::{BAD, GOOD, PLAIN, paint};
use crate::deck::Trust;
use crate::diagnostic::Diagnostic;
use crate::games;
use crate::scores::{MAX_TABLE_BYTES, Table, looks_like_table};
use crate::support::words::{count, number};

#[derive(clap::Args)]
#[command(after_help = "A replay proves that a game is possible, not that its clock was honest.\n\n\
    Example:\n  scores verify club.json game.json")]
pub(super) struct Verify {
    /// Tables and game records
    #[arg(required = true)]
    files: Vec<PathBuf>,
    #[command(flatten)]
    signers: Signers,
}

/// What one file turned out to be.
#[derive(Default)]
struct Verdict {
    summary: String,
    facts: Value,
    diagnostics: Vec<Diagnostic>,
}

impl Verify {
    pub fn run(self, console: &mut Console) -> Result<Status> {
        let (mut status, mut findings, mut reports) = (Status::Done, Findings::default(), Vec::new());
        let (_, trust) = self.signers.load()?;
        for path in &self.files {
            let name = files::name(path);
            let Verdict { summary, mut facts, diagnostics } = check(path, &trust).unwrap_or_else(|error| {
                if status_of(&error) == Status::Trouble {
                    status = Status::Trouble;
                }
                Verdict { diagnostics: vec![error.into_diagnostic()], ..Verdict::default() }
            });
            let is_sound = !diagnostics.iter().any(Diagnostic::is_error);
            if !is_sound && status == Status::Done {
                status = Status::Invalid;
            }
            diagnostics
                .iter()
                .filter_map(|it| findings.add(name, it))
                .try_for_each(|text| console.line(text))?;
            let mark = if is_sound { paint(GOOD, "ok") } else { paint(BAD, "failed") };
            let colon = if summary.is_empty() { "" } else { ": " };
            console.line(format_args!("{mark} {}{colon}{}", shell_word(path), paint(PLAIN, summary)))?;
            facts["path"] = json!(name.to_string_lossy());
            facts["ok"] = json!(is_sound);
            facts["diagnostics"] = json!(diagnostics);
            reports.push(facts);
        }
        findings.unshown().try_for_each(|text| console.line(text))?;
        console.json(status == Status::Done, json!({ "files": reports }))?;
        Ok(status)
    }
}

fn check(path: &Path, trust: &Trust) -> Result<Verdict> {
    let bytes = files::read(path, MAX_TABLE_BYTES)?;
    if looks_like_table(&bytes) {
        return Ok(audit(&Table::parse(&bytes).map_err(|error| suggest_repair(error.in_file(path)))?, trust));
    }
    let replay = games::verify(&bytes)?;
    let outcome = replay.outcome.as_ref().map_or("not finished", |outcome| &outcome.summary);
    Ok(Verdict {
        summary: format!("a game of {}, {outcome}", replay.game),
        facts: json!({ "kind": "record", "game": replay.game, "outcome": replay.outcome }),
        diagnostics: Vec::new(),
    })
}

fn audit(table: &Table, trust: &Trust) -> Verdict {
    let (audit, game) = (table.verify(trust), &table.settings().game);
    let entries = count(audit.entries, "entry");
    let [verified, signed] = [audit.verified, audit.signed].map(|it| number(it as u64));
    Verdict {
        summary: format!(
            "a table of {game} with {entries}, {verified} verified by replay and {signed} signed"
        ),
        facts: json!({ "kind": "table", "game": game, "entries": audit.entries, "verified": audit.verified, "signed": audit.signed }),
        diagnostics: audit.diagnostics,
    }
}
