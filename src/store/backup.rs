//! Undoing the first of several files that belong together, when a later one cannot be written.

use std::fs;
use std::path::{Path, PathBuf};

use sha2::{Digest, Sha256};

use super::busy;
use super::file::resolved;
use crate::{Error, Result};

/// What was at a path before it was written. Dropping it keeps the new file.
pub(super) struct Backup {
    target: PathBuf,
    /// A second name for the old file, if there was one. Renaming that back takes no room on a full disk.
    old: Option<PathBuf>,
}

impl Backup {
    pub fn of(path: &Path) -> Result<Self> {
        let target = resolved(path);
        // The name is always the same, so a later job clears what one that was killed has left.
        let digest = Sha256::digest(target.file_name().unwrap_or_default().as_encoded_bytes());
        let old = target
            .is_file()
            .then(|| target.with_file_name(format!(".parlour-{}.tmp", hex::encode(&digest[..8]))));
        let backup = Self { target, old };
        if let Some(old) = &backup.old {
            let _ = fs::remove_file(old);
            fs::hard_link(&backup.target, old)
                .or_else(|_| fs::copy(&backup.target, old).map(drop))
                .map_err(|cause| Error::io("replace", path, cause))?;
        }
        Ok(backup)
    }

    /// Puts the old file back, or removes the new one. The failure that led here is the one to report.
    pub fn restore(mut self) {
        let _ = match self.old.take() {
            Some(old) => busy::retry(|| fs::rename(&old, &self.target)),
            None => fs::remove_file(&self.target),
        };
    }
}

impl Drop for Backup {
    fn drop(&mut self) {
        if let Some(old) = &self.old {
            let _ = fs::remove_file(old);
        }
    }
}
