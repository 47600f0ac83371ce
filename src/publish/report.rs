//! The parts that the jobs' reports share.

use std::path::Path;

use serde::Serialize;

use crate::Error;
use crate::diagnostic::{Code, Diagnostic};
use crate::formats::Format;
use crate::sudoku::Rating;

/// A problem, with the file that it is in.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct FileDiagnostic {
    /// The file's name. A member of an archive has its own under the archive's. A problem of the whole job has none.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub path: Option<String>,
    /// The problem.
    #[serde(flatten)]
    pub diagnostic: Diagnostic,
}

impl FileDiagnostic {
    pub(crate) fn new(path: &Path, diagnostic: Diagnostic) -> Self {
        Self { path: Some(path.display().to_string()), diagnostic }
    }
}

impl From<FileDiagnostic> for Error {
    fn from(FileDiagnostic { path, diagnostic }: FileDiagnostic) -> Self {
        match path {
            Some(path) => Self::from(diagnostic).in_file(path),
            None => diagnostic.into(),
        }
    }
}

impl From<Diagnostic> for FileDiagnostic {
    fn from(diagnostic: Diagnostic) -> Self {
        Self { path: None, diagnostic }
    }
}

impl From<Error> for FileDiagnostic {
    fn from(error: Error) -> Self {
        Self {
            path: error.path().map(|path| path.display().to_string()),
            diagnostic: error.into_diagnostic(),
        }
    }
}

/// How a job ended that has a report even if it fails.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Outcome {
    /// Whether all went well.
    pub ok: bool,
    /// The first failure.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub error: Option<FileDiagnostic>,
    /// Whether a file could not be read or written, or was not one for this job, whatever its puzzles are like.
    #[serde(skip)]
    pub has_trouble: bool,
}

impl Default for Outcome {
    fn default() -> Self {
        Self { ok: true, error: None, has_trouble: false }
    }
}

impl Outcome {
    pub(crate) fn fail(&mut self, error: Error) -> FileDiagnostic {
        self.ok = false;
        self.has_trouble |= error.is_io() || error.code() == Code::Usage;
        let problem = FileDiagnostic::from(error);
        self.error.get_or_insert_with(|| problem.clone());
        problem
    }
}

/// A file that was read.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct FileFormat {
    /// Its name.
    pub path: String,
    /// The format that it was read as.
    pub format: Format,
}

/// How many puzzles have each rating: ten counts, for the ratings 1 to 10.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Histogram([u64; 10]);

impl Histogram {
    pub(super) fn add(&mut self, rating: Rating) {
        self.0[usize::from(rating.get() - 1)] += 1;
    }

    /// How many puzzles there are in all.
    pub fn total(&self) -> u64 {
        self.0.iter().sum()
    }

    /// Each rating with its count, easiest first.
    pub fn rows(&self) -> impl Iterator<Item = (Rating, u64)> + use<> {
        (1..=10).filter_map(Rating::new).zip(self.0)
    }
}

/// Keeps the first errors and the first warnings, so that neither crowds the other out, and counts all.
#[derive(Default)]
pub(super) struct Listing {
    pub limit: Option<u64>,
    pub errors: u64,
    pub warnings: u64,
    pub diagnostics: Vec<Diagnostic>,
}

impl Listing {
    pub fn push(&mut self, diagnostic: Diagnostic) {
        let count = if diagnostic.is_error() { &mut self.errors } else { &mut self.warnings };
        *count += 1;
        if self.limit.is_none_or(|limit| *count <= limit) {
            self.diagnostics.push(diagnostic);
        }
    }
}
