//! Applying several mailed files, and the report that every frontend shows.

use std::path::Path;

use chrono::{DateTime, Utc};
use serde::Serialize;

use super::{Applied, ApplyOptions, Deck};
use crate::Result;
use crate::deck::{Debt, FileStatus, Kind, Mail, Player, Refusal, Registration, Swap, Trust};
use crate::signing::date;

/// What several mailed files did to a deck.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct ApplyReport {
    /// Whether the deck was left as it is, and the report says what would have happened.
    pub dry_run: bool,
    /// The cards that moved, in order: each swap made or undone, and each debt settled.
    pub swaps: Vec<Swap>,
    /// What the deck owes afterwards.
    pub debts: Vec<Debt>,
    /// Those that could not be read, and then the others in the order of applying.
    pub files: Vec<FileReport>,
}

/// What became of one mailed file.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct FileReport {
    /// Its place among the files given, from 0.
    pub index: usize,
    /// Its name, and why it changed nothing; or, beside `applied`, why its answer was not written.
    #[serde(flatten)]
    pub status: FileStatus,
    /// Who sent it, if it could be read.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub partner: Option<Player>,
    /// What it did, with the answer to mail.
    #[serde(flatten)]
    pub applied: Option<Applied>,
    /// The file to which that answer was written, if the deck is on disk.
    #[serde(rename = "answer", skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "schema", schemars(skip))]
    pub answer_path: Option<String>,
    /// The facts behind the error, if a rule refused the file.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub refusal: Option<Refusal>,
}

impl Deck {
    /// Applies `files`, each given as its name and the result of [`Mail::from_bytes`]. They are taken oldest first, so
    /// that none makes the deck too new for another, and each is judged alone.
    pub fn apply_files(
        &mut self,
        files: impl IntoIterator<Item = (impl AsRef<Path>, Result<Mail>)>,
        options: &ApplyOptions,
        user: Option<&Registration>,
        trust: &Trust,
        now: DateTime<Utc>,
    ) -> ApplyReport {
        self.apply_files_if(files, options, user, trust, now, |_, _| Ok(()))
    }

    /// The same, but a file that gets an answer is applied only if `can_answer` allows it and its index.
    pub(crate) fn apply_files_if(
        &mut self,
        files: impl IntoIterator<Item = (impl AsRef<Path>, Result<Mail>)>,
        options: &ApplyOptions,
        user: Option<&Registration>,
        trust: &Trust,
        now: DateTime<Utc>,
        mut can_answer: impl FnMut(usize, &Mail) -> Result<()>,
    ) -> ApplyReport {
        let mut files: Vec<_> = files.into_iter().enumerate().collect();
        // A return goes first, as its date does not count. Within one second an answer goes before an offer: its
        // sender has given a card, and it may free or bring one.
        let order = |mail: &Mail| (mail.kind() != Kind::Return, mail.date(), mail.kind() != Kind::Swapped);
        files.sort_by_key(|(_, (_, mail))| mail.as_ref().ok().map(order));
        let mut copy = options.dry_run.then(|| self.clone());
        let (deck, now) = (copy.as_mut().unwrap_or(self), date::signable(now));
        let mut reports = Vec::new();
        for (index, (path, mail)) in files {
            let (partner, mut refusal) = (mail.as_ref().ok().map(|mail| mail.sender(trust)), None);
            let kind = mail.as_ref().ok().map(Mail::kind);
            let mut note = |refused: &Refusal| refusal = Some(refused.clone());
            let applied = mail.and_then(|mail| {
                let (decision, key) = deck.plan(&mail, options, user, now).inspect_err(&mut note)?;
                if decision.outcome.answers(mail.kind()) {
                    can_answer(index, &mail)?;
                }
                Ok(deck.carry_out(&decision, &mail, options, now, &key).inspect_err(note)?)
            });
            let mut status = FileStatus::new(path.as_ref(), kind);
            let applied = applied.map_err(|error| status.fail(error.in_file(path))).ok();
            reports.push(FileReport { index, status, partner, applied, answer_path: None, refusal });
        }
        let swaps = reports.iter().flat_map(|file| &file.applied).flat_map(Applied::moves).collect();
        ApplyReport { dry_run: options.dry_run, swaps, debts: deck.debts().to_vec(), files: reports }
    }
}
