//! What an import did, to one file or to several.

use std::path::Path;

use serde::Serialize;

use super::{ImportFormat, ImportOptions};
use crate::Result;
use crate::diagnostic::Diagnostic;
use crate::scores::Table;

/// One of the files for [`Table::import_all`].
#[derive(Clone, Debug)]
pub struct ImportFile<'a> {
    /// What the report and any error call it.
    pub path: &'a Path,
    /// Its content.
    pub bytes: &'a [u8],
    /// How to read it.
    pub options: ImportOptions,
}

/// What an import did.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Imported {
    /// The file's format.
    pub format: ImportFormat,
    /// How many results are new.
    pub added: usize,
    /// How many were in the table already, or are removed there.
    pub known: usize,
    /// How many lines could not be read.
    pub skipped: usize,
    /// A warning for each of those lines, and for anything else that was left out or is in doubt, up to 10,000.
    pub diagnostics: Vec<Diagnostic>,
}

/// What importing several files did.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct ImportReport {
    /// How many results are new.
    pub added: usize,
    /// How many were in the table already, or are removed there.
    pub known: usize,
    /// How many lines could not be read.
    pub skipped: usize,
    /// How many entries the table shows now.
    pub entries: usize,
    /// The same for each file, with its warnings.
    pub files: Vec<FileImported>,
}

/// One file's part of an [`ImportReport`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct FileImported {
    /// The file.
    pub path: String,
    /// What came of it.
    #[serde(flatten)]
    pub imported: Imported,
}

impl Table {
    /// Imports each of `files` in turn.
    ///
    /// # Errors
    /// Those of [`Table::import`], with the file's path. The files before it have been imported by then.
    pub fn import_all(&mut self, files: &[ImportFile<'_>]) -> Result<ImportReport> {
        let mut report = ImportReport::default();
        for ImportFile { path, bytes, options } in files {
            let imported = self.import(bytes, options).map_err(|error| error.in_file(path))?;
            report.added += imported.added;
            report.known += imported.known;
            report.skipped += imported.skipped;
            report.files.push(FileImported { path: path.to_string_lossy().into(), imported });
        }
        Ok(ImportReport { entries: self.entries.len(), ..report })
    }
}
