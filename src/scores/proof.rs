//! What an entry's record proves. Anyone can edit a table, so this is worked out afresh and never stored.

use std::collections::HashMap;

use serde::Serialize;

use super::entry::{Draft, Nonce, record_nonce};
use super::kept::Kept;
use super::{Entry, PartialSettings, Settings, Table};
use crate::deck::{Standing, Trust};
use crate::diagnostic::Diagnostic;
use crate::games;
use crate::support::words::quoted;
use crate::{Error, Result};

/// One player's result in a game that the rules allow.
#[derive(Clone, Debug)]
pub(super) struct Proven {
    pub value: i64,
    game: &'static str,
    category: Option<String>,
    /// As the engine writes it, so that padding a copy does not make it another game.
    record: Kept,
    /// The player, in a game that gives a result to each of several.
    share: Option<String>,
}

impl Proven {
    pub fn by_replay(record: &[u8], player: &str) -> Result<Self> {
        let replay = games::verify(record)?;
        let games::Score { value, player: named, .. } = replay.score_of(player)?.clone();
        Ok(Self {
            value,
            game: replay.game,
            category: replay.outcome.and_then(|outcome| outcome.category),
            record: Kept::new(&replay.record),
            share: named.as_deref().map(folded),
        })
    }

    pub fn into_entry(self, draft: Draft, table: &Table) -> Result<Entry> {
        self.fit(&table.settings)?;
        let nonce = record_nonce(&self.record);
        let is_same_game = |entry: &Entry| {
            entry.nonce == nonce && (self.share.is_none() || self.share == entry.player().map(folded))
        };
        if let Some(index) = table.entries.iter().position(is_same_game) {
            let holder = describe(index, &table.entries[index]);
            return Err(Error::new(
                "duplicate-record",
                format!("this game is in the table already, at {holder}"),
            ));
        }
        if table.removed.contains(&draft.id_with(nonce)) {
            return Err(Error::new(
                "duplicate-record",
                "this game was in the table, and has been struck out",
            ));
        }
        Ok(Draft { record: Some(self.record), ..draft }.finish(nonce))
    }

    /// A table without a category takes games of any.
    fn fit(&self, settings: &Settings) -> Result<()> {
        let stated = PartialSettings {
            game: Some(self.game.into()),
            category: self.category.clone().filter(|_| settings.category.is_some()),
            unit: Settings::preset(self.game).map(|preset| preset.unit),
            ..PartialSettings::default()
        };
        stated.agree_with(settings, "the record")
    }
}

fn folded(name: &str) -> String {
    name.trim().to_lowercase()
}

/// ``rank 3 (`Ann`)``.
fn describe(index: usize, entry: &Entry) -> String {
    format!("rank {} ({})", index + 1, entry.player().map_or("no name".into(), quoted))
}

/// Replays entries in rank order, and remembers their games, since only the first claim to a game counts.
pub(super) struct Referee<'t> {
    table: &'t Table,
    claimed: HashMap<(Nonce, Option<String>), usize>,
}

impl<'t> Referee<'t> {
    pub fn new(table: &'t Table) -> Self {
        Self { table, claimed: HashMap::new() }
    }

    /// Whether the entry at `index` has a record, which then bears it out.
    pub fn judge(&mut self, index: usize) -> Result<bool> {
        let Table { settings, entries, .. } = self.table;
        let entry = &entries[index];
        let Some(record) = entry.record() else { return Ok(false) };
        let proven = Proven::by_replay(record.as_bytes(), entry.player().unwrap_or_default())?;
        proven.fit(settings)?;
        if proven.value != entry.value {
            let [stated, right] = [entry.value, proven.value].map(|value| settings.unit.format_value(value));
            return Err(Error::new(
                "wrong-value",
                format!("the entry says {stated}, but its record gives {right}"),
            ));
        }
        let first = *self.claimed.entry((record_nonce(&proven.record), proven.share)).or_insert(index);
        if first != index {
            let message =
                format!("its record is the same game as that of {}", describe(first, &entries[first]));
            return Err(Error::new("duplicate-record", message));
        }
        Ok(true)
    }
}

/// What checking every entry of a table found.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Audit {
    /// How many entries there are.
    pub entries: usize,
    /// How many of them their records bear out.
    pub verified: usize,
    /// How many have a signature that holds.
    pub signed: usize,
    /// An error for each record or signature that does not hold, and a warning for each signer whose issuer is not
    /// trusted. An entry with neither a record nor a signature is no fault.
    pub diagnostics: Vec<Diagnostic>,
}

impl Table {
    /// Replays every record, and checks every signature.
    pub fn verify(&self, trust: &Trust) -> Audit {
        let mut audit = Audit { entries: self.entries.len(), ..Audit::default() };
        let mut referee = Referee::new(self);
        for (index, entry) in self.entries.iter().enumerate() {
            // The error's own place is in the record's text, which is not what the file shows.
            let fault = |error: Error| {
                let message = format!("{}: {}", describe(index, entry), error.diagnostic().message);
                Diagnostic::error(error.code(), message).with_help(format!("its id is {}", entry.id))
            };
            match referee.judge(index) {
                Ok(is_verified) => audit.verified += usize::from(is_verified),
                Err(error) => audit.diagnostics.push(fault(error)),
            }
            match self.signer(entry, trust) {
                Ok(None) => {}
                Ok(Some(signer)) => {
                    audit.signed += 1;
                    if signer.standing != Standing::Trusted {
                        let issuer = quoted(signer.issuer.as_deref().unwrap_or_default());
                        let message = format!(
                            "{}: signed by {signer}, whose issuer {issuer} is not trusted",
                            describe(index, entry)
                        );
                        let warning = Diagnostic::warning("untrusted-signer", message);
                        audit
                            .diagnostics
                            .push(warning.with_help("give the issuer's public key with --trust"));
                    }
                }
                Err(error) => audit.diagnostics.push(fault(error)),
            }
        }
        audit
    }
}
