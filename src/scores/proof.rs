//! What an entry's record proves. Anyone can edit a table, so this is worked out afresh and never stored.

use serde::Serialize;

use super::copies::{Claims, Rival};
use super::entry::{Draft, record_nonce};
use super::raw_json::RawJson;
use super::{Entry, EntryId, EntrySummary, PartialSettings, Settings, Table};
use crate::deck::{Standing, Trust};
use crate::diagnostic::{Action, Code, Diagnostic};
use crate::games::{self, Replay, Seat};
use crate::sudoku::{self, Grid, Rating};
use crate::words::quoted;
use crate::{Error, Result};

/// One player's result in a game that the rules allow.
#[derive(Clone, Debug)]
pub(super) struct Replayed {
    pub value: i64,
    pub replay: Replay,
    seat: Seat,
}

impl Replayed {
    pub fn new(record: &[u8], player: &str) -> Result<Self> {
        let replay = games::verify(record)?;
        let &games::Score { value, seat, .. } = replay.score_of(player)?;
        Ok(Self { value, replay, seat })
    }

    /// The replay of an entry's record, if that gives the entry's value.
    pub fn of_entry(entry: &Entry) -> Result<Self> {
        let replayed =
            Self::new(entry.record().unwrap_or_default().as_bytes(), entry.player().unwrap_or_default())?;
        if replayed.value != entry.value {
            let unit =
                Settings::preset(replayed.replay.game).map_or_else(super::Unit::points, |preset| preset.unit);
            let [stated, right] = [entry.value, replayed.value].map(|value| unit.format_value(value));
            return Err(Error::new(
                Code::WrongValue,
                format!("the entry says {stated}, but its record gives {right}"),
            ));
        }
        Ok(replayed)
    }

    /// The same for every copy of this result. In Pig each seat has a result of its own.
    pub fn identity(&self) -> EntryId {
        EntryId::digest(&[self.replay.identity().as_bytes(), self.seat.to_string().as_bytes()])
    }

    pub fn into_entry(self, draft: Draft, table: &Table) -> Result<Entry> {
        self.check_fit(&table.settings)?;
        let record = RawJson::new(&self.replay.record);
        let nonce = record_nonce(&record);
        let id = draft.id_with(nonce);
        let Some(holder) =
            table.all_entries().find(|entry| entry.id == id).or_else(|| table.holder_of(&self))
        else {
            return Ok(Draft { record: Some(record), ..draft }.finish(nonce));
        };
        let refusal =
            |place| Error::new(Code::DuplicateRecord, format!("this game is in the table already, {place}"));
        Err(match table.entries.iter().position(|entry| entry.id == holder.id) {
            Some(index) => refusal(format!("at {}", describe(index, holder)))
                .with_help("the same moves count once, whatever the name, date or clock"),
            None => {
                refusal(format!("as the removed entry {}", EntrySummary::of(holder, &table.settings.unit)))
                    .with_help(format!("restore it by its id, {}", holder.id.short()))
            }
        })
    }

    /// A table without a category takes games of any.
    fn check_fit(&self, settings: &Settings) -> Result<()> {
        let Replay { game, outcome, .. } = &self.replay;
        let category = outcome.as_ref().and_then(|outcome| outcome.category.clone());
        let stated = PartialSettings {
            game: Some((*game).into()),
            category: category.filter(|_| settings.category.is_some()),
            unit: Settings::preset(game).map(|preset| preset.unit),
            ..PartialSettings::default()
        };
        stated.agree_with(settings, "the record")?;
        settings.category.as_deref().map_or(Ok(()), |category| self.check_level(category))
    }

    /// Refuses a Sudoku that is far easier than its category says. Publishers rate differently, so one level is allowed.
    fn check_level(&self, category: &str) -> Result<()> {
        let level = |rating: Rating| rating.get().div_ceil(2);
        let last_word = category.rsplit(|sign: char| !sign.is_alphabetic()).find(|word| !word.is_empty());
        let is_named =
            |rating: &Rating| last_word.is_some_and(|word| word.eq_ignore_ascii_case(rating.name()));
        let Some(stated) = (1..=10).filter_map(Rating::new).find(is_named) else { return Ok(()) };
        let puzzle = Replay::timed_setup(&self.replay.record).and_then(|setup| setup.parse::<Grid>().ok());
        match puzzle.and_then(|puzzle| sudoku::rate(&puzzle).ok()).map(|grade| grade.rating) {
            Some(rating) if level(rating) + 1 < level(stated) => {
                let (name, category) = (rating.name(), quoted(category));
                let message =
                    format!("the record's puzzle is rated {name}, far easier than the category {category}");
                Err(Error::new(Code::TableMismatch, message).with_help("add it to a table of its own level"))
            }
            _ => Ok(()),
        }
    }
}

/// ``rank 3 (`Ann`)``.
fn describe(index: usize, entry: &Entry) -> String {
    format!("rank {} ({})", index + 1, entry.player().map_or("no name".into(), quoted))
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
    /// Replays the record of every entry shown, and checks its signature.
    pub fn verify(&self, trust: &Trust) -> Audit {
        let mut audit = Audit { entries: self.entries.len(), ..Audit::default() };
        let mut claims = Claims::new(self, trust);
        for (index, entry) in self.entries.iter().enumerate() {
            // The error's own place is in the record's text, which is not what the file shows.
            let fault = |code, message: &str| {
                Diagnostic::error(code, format!("{}: {message}", describe(index, entry)))
                    .with_help(format!("its id is {}", entry.id))
            };
            if entry.record.is_some() {
                match Replayed::of_entry(entry)
                    .and_then(|replayed| self.check_claim(entry, &replayed, &mut claims))
                {
                    Ok(()) => audit.verified += 1,
                    Err(error) => audit.diagnostics.push(error.diagnostic().reworded(format!(
                        "{}: {}",
                        describe(index, entry),
                        error.diagnostic().message
                    ))),
                }
            }
            match self.signer(entry, trust) {
                None if entry.signature.is_none() => {}
                None => audit.diagnostics.push(fault(
                    Code::BadSignature,
                    "its signature does not hold, so it was changed after signing",
                )),
                Some(signer) => {
                    audit.signed += 1;
                    if signer.standing != Standing::Trusted {
                        let issuer = quoted(signer.issuer.as_deref().unwrap_or_default());
                        let message = format!(
                            "{}: signed by {signer}, whose issuer {issuer} is not trusted",
                            describe(index, entry)
                        );
                        let warning = Diagnostic::warning(Code::UntrustedSigner, message);
                        audit
                            .diagnostics
                            .push(warning.suggesting(Action::TrustIssuer, "give the issuer's public key"));
                    }
                }
            }
        }
        audit
    }

    /// Checks that a replayed game belongs in this table, and to this entry.
    pub(super) fn check_claim(
        &self,
        entry: &Entry,
        replayed: &Replayed,
        claims: &mut Claims<'_>,
    ) -> Result<()> {
        replayed.check_fit(&self.settings)?;
        let name = |other| EntrySummary::of(other, &self.settings.unit);
        let message = match claims.rival_of(entry) {
            None => return Ok(()),
            Some(Rival::Original(other)) => format!("its game is a copy of {}", name(other)),
            Some(Rival::Equal(other)) => {
                format!("{} claims the same game; remove the one that is a copy", name(other))
            }
        };
        Err(Error::new(Code::DuplicateRecord, message))
    }
}
