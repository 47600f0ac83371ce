//! The report of applying mailed files, which every frontend shows.

use std::borrow::Cow;
use std::path::{Path, PathBuf};

use chrono::{DateTime, Utc};
use serde::{Serialize, Serializer};

use super::{Applied, ApplyOptions, Debt, Deck, Mail, Player, Refusal, Registration, Swap, Trust};
use crate::diagnostic::Diagnostic;
use crate::{Error, Result};

/// A file that came by mail, whether or not it could be read.
#[derive(Debug)]
pub struct MailFile {
    /// Its name, for the report.
    pub path: PathBuf,
    /// What it holds, or why that is not known.
    pub mail: Result<Mail>,
}

impl MailFile {
    /// Reads and verifies `bytes`.
    pub fn new(path: impl Into<PathBuf>, bytes: &[u8]) -> Self {
        Self { path: path.into(), mail: Mail::from_bytes(bytes) }
    }
}

/// What several mailed files did to a deck.
///
/// Its JSON also has `swaps`, and the first failure as `error`.
#[derive(Debug)]
#[non_exhaustive]
pub struct ApplyReport {
    /// Whether the deck was left as it is, and the report says what would have happened.
    pub dry_run: bool,
    /// Those that could not be read, and then the others in the order of applying.
    pub files: Vec<FileReport>,
    /// What the deck owes now.
    pub debts: Vec<Debt>,
}

/// What became of one file.
#[derive(Debug)]
#[non_exhaustive]
pub struct FileReport {
    /// Its place among the files given, from 0.
    pub index: usize,
    /// Its name.
    pub path: PathBuf,
    /// Who sent it, if it could be read.
    pub partner: Option<Player>,
    /// What it did, with the answer to mail.
    pub applied: Option<Applied>,
    /// Where that answer was written. In JSON it is `answer`.
    pub answer_path: Option<PathBuf>,
    /// The facts behind `error`, if a rule refused the file.
    pub refusal: Option<Refusal>,
    /// Why the file changed nothing; or, beside `applied`, why its answer was not written.
    pub error: Option<Error>,
}

impl FileReport {
    fn new(index: usize, path: PathBuf, partner: Option<Player>) -> Self {
        Self { index, path, partner, applied: None, answer_path: None, refusal: None, error: None }
    }

    pub(crate) fn refuse(&mut self, refusal: Refusal) {
        self.error = Some(Error::from(refusal.clone()).in_file(&self.path));
        self.refusal = Some(refusal);
    }
}

impl ApplyReport {
    /// A report of the files that cannot be read, and the others, each with the start of its own report.
    pub(crate) fn begin(
        files: Vec<MailFile>,
        options: &ApplyOptions,
        trust: &Trust,
    ) -> (Self, Vec<Mail>, Vec<Option<FileReport>>) {
        let mut report = Self { dry_run: options.dry_run, files: Vec::new(), debts: Vec::new() };
        let (mut mails, mut pending) = (Vec::new(), Vec::new());
        for (index, MailFile { path, mail }) in files.into_iter().enumerate() {
            match mail {
                Ok(mail) => {
                    pending.push(Some(FileReport::new(index, path, Some(mail.sender(trust)))));
                    mails.push(mail);
                }
                Err(error) => {
                    let error = Some(error.in_file(&path));
                    report.files.push(FileReport { error, ..FileReport::new(index, path, None) });
                }
            }
        }
        (report, mails, pending)
    }

    /// The cards that moved, in order: each swap made or undone, and each debt settled.
    pub fn swaps(&self) -> Vec<Swap> {
        self.files.iter().filter_map(|file| file.applied.as_ref()).flat_map(Applied::moves).collect()
    }

    /// The first failure, if any file had one.
    pub fn error(&self) -> Option<&Error> {
        self.files.iter().find_map(|file| file.error.as_ref())
    }
}

impl Deck {
    /// Does [`Deck::apply_all`] with the files that can be read, and reports on all of them.
    pub fn apply_files(
        &mut self,
        files: Vec<MailFile>,
        options: &ApplyOptions,
        user: Option<&Registration>,
        trust: &Trust,
        now: DateTime<Utc>,
    ) -> ApplyReport {
        let (mut report, mails, mut pending) = ApplyReport::begin(files, options, trust);
        for (at, result) in self.apply_all(&mails, options, user, now) {
            let Some(mut file) = pending[at].take() else { continue };
            match result {
                Ok(applied) => file.applied = Some(applied),
                Err(refusal) => file.refuse(refusal),
            }
            report.files.push(file);
        }
        report.debts = self.debts().to_vec();
        report
    }
}

impl Serialize for ApplyReport {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        #[derive(Serialize)]
        struct Failure<'a> {
            #[serde(flatten)]
            diagnostic: &'a Diagnostic,
            #[serde(skip_serializing_if = "Option::is_none")]
            path: Option<Cow<'a, str>>,
        }
        #[derive(Serialize)]
        struct Fields<'a> {
            dry_run: bool,
            swaps: Vec<Swap>,
            debts: &'a [Debt],
            files: &'a [FileReport],
            #[serde(skip_serializing_if = "Option::is_none")]
            error: Option<Failure<'a>>,
        }
        let error = self.error().map(|error| Failure {
            diagnostic: error.diagnostic(),
            path: error.path().map(Path::to_string_lossy),
        });
        Fields { dry_run: self.dry_run, swaps: self.swaps(), debts: &self.debts, files: &self.files, error }
            .serialize(serializer)
    }
}

impl Serialize for FileReport {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        #[derive(Serialize)]
        struct Fields<'a> {
            index: usize,
            path: Cow<'a, str>,
            ok: bool,
            #[serde(skip_serializing_if = "Option::is_none")]
            partner: Option<&'a Player>,
            #[serde(flatten)]
            applied: Option<&'a Applied>,
            #[serde(skip_serializing_if = "Option::is_none")]
            answer: Option<Cow<'a, str>>,
            #[serde(skip_serializing_if = "Option::is_none")]
            refusal: Option<&'a Refusal>,
            diagnostics: Vec<&'a Diagnostic>,
        }
        Fields {
            index: self.index,
            path: self.path.to_string_lossy(),
            ok: self.error.is_none(),
            partner: self.partner.as_ref(),
            applied: self.applied.as_ref(),
            answer: self.answer_path.as_deref().map(Path::to_string_lossy),
            refusal: self.refusal.as_ref(),
            diagnostics: self.error.iter().map(Error::diagnostic).collect(),
        }
        .serialize(serializer)
    }
}
