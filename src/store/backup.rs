//! Undoing the first of several files that belong together, when a later one cannot be written.

use std::fs;
use std::path::{Path, PathBuf};

use tempfile::TempPath;

use super::busy;
use super::file::{folder_of, resolved};
use super::temporary::Temporary;
use crate::{Error, Result};

/// What was at a path before it was written. Dropping it keeps the new file.
#[derive(Debug)]
pub(super) struct Backup {
    target: PathBuf,
    /// `None` if no file was there. It is closed, since a job may replace thousands.
    copy: Option<TempPath>,
}

impl Backup {
    pub fn of(path: &Path) -> Result<Self> {
        let target = resolved(path);
        let copy = || {
            let copy = Temporary::create(folder_of(&target), true)?.close();
            fs::copy(&target, &copy).map(|_| copy)
        };
        let copy =
            target.exists().then(copy).transpose().map_err(|cause| Error::io("back up", path, cause))?;
        Ok(Self { target, copy })
    }

    /// Puts the old file back, or removes the new one. The failure that led here is the one to report.
    pub fn restore(self) {
        let _ = match self.copy {
            Some(copy) => busy::retry(|| fs::rename(&copy, &self.target)),
            None => fs::remove_file(&self.target),
        };
    }
}
