//! Undoing the first of several files that belong together, when a later one cannot be written.

use std::fs::{self, File};
use std::io::{self, Read, Seek, SeekFrom};
use std::ops::Range;
use std::path::{Path, PathBuf};

use tempfile::SpooledTempFile;

use super::file::{self, Existing, resolved};
use crate::{Error, Result};

/// What was at some paths before they were written. Dropping it keeps the new files.
pub(super) struct Backup {
    /// It has no name, so a job that is killed leaves no copy behind.
    contents: SpooledTempFile,
    /// Each with the place of its old content, if it had any.
    files: Vec<(PathBuf, Option<Range<u64>>)>,
}

impl Backup {
    pub fn new() -> Self {
        Self { contents: SpooledTempFile::new(4 << 20), files: Vec::new() }
    }

    /// Notes what is at `path`, and lets `write` replace it whole or not at all.
    pub fn replace(&mut self, path: &Path, write: impl FnOnce() -> Result<()>) -> Result<()> {
        let copy = || {
            let start = self.contents.stream_position()?;
            Ok(start..start + io::copy(&mut File::open(path)?, &mut self.contents)?)
        };
        let old = path.is_file().then(copy).transpose().map_err(|cause| Error::io("back up", path, cause))?;
        write()?;
        self.files.push((resolved(path), old));
        Ok(())
    }

    /// Puts the old files back, and removes the new ones. The failure that led here is the one to report.
    pub fn restore(&mut self) {
        while let Some((path, old)) = self.files.pop() {
            let Some(Range { start, end }) = old else {
                let _ = fs::remove_file(path);
                continue;
            };
            let _ = file::write_with(&path, Existing::Replace, |out| {
                self.contents.seek(SeekFrom::Start(start))?;
                Ok(io::copy(&mut self.contents.by_ref().take(end - start), out)?)
            });
        }
    }
}
