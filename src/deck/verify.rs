//! Checking several files, of which any may be unreadable.

use std::path::Path;

use serde::{Serialize, Serializer};

use super::{AnyFile, Kind};
use crate::{Error, Result};

/// How it went with one of several files.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct FileStatus {
    /// Its name.
    pub path: String,
    /// Whether it has no error.
    pub ok: bool,
    /// What it is, if it could be read.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub kind: Option<Kind>,
    /// What went wrong, which JSON lists as `diagnostics`.
    #[serde(rename = "diagnostics", serialize_with = "as_diagnostics")]
    #[cfg_attr(feature = "schema", schemars(with = "Vec<crate::diagnostic::Diagnostic>"))]
    pub error: Option<Error>,
}

impl FileStatus {
    pub(super) fn new(path: &Path, kind: Option<Kind>) -> Self {
        Self { path: path.to_string_lossy().into_owned(), ok: true, kind, error: None }
    }

    pub(super) fn of(path: &Path, read: Result<Kind>) -> Self {
        let mut status = Self::new(path, read.as_ref().ok().copied());
        if let Err(error) = read {
            status.fail(error.in_file(path));
        }
        status
    }

    pub(crate) fn fail(&mut self, error: Error) {
        (self.ok, self.error) = (false, Some(error));
    }
}

fn as_diagnostics<S: Serializer>(error: &Option<Error>, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(error.iter().map(Error::diagnostic))
}

/// Whether each of several files is intact.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct VerifyReport {
    /// In the order given.
    pub files: Vec<FileStatus>,
}

/// Reports on `files`, each given as its name and the result of [`AnyFile::from_bytes`]. Their dates do not count.
pub fn verify(files: impl IntoIterator<Item = (impl AsRef<Path>, Result<AnyFile>)>) -> VerifyReport {
    let statuses =
        files.into_iter().map(|(path, file)| FileStatus::of(path.as_ref(), file.map(|it| it.kind())));
    VerifyReport { files: statuses.collect() }
}
