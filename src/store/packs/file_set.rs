//! Several files that one job writes.

use std::path::{Path, PathBuf};
use std::{fs, io};

use crate::publish::PuzzleFile;
use crate::store::backup::Backup;
use crate::store::{Overwrite, file};
use crate::{Error, Result};

/// Whether an output's name means a folder: one is there, or it ends in a slash.
pub fn names_a_folder(path: &Path) -> bool {
    path.is_dir() || path.to_string_lossy().ends_with(std::path::is_separator)
}

/// Writes `files` into `folder`, which is made if it is missing.
///
/// # Errors
/// `file-exists` or `io`. If any of the files may not be replaced, none is written.
pub fn write_files(folder: &Path, files: &[PuzzleFile], overwrite: &Overwrite) -> Result<()> {
    let mut set = FileSet::new(overwrite);
    files.iter().try_for_each(|file| set.check(&folder.join(&file.name)))?;
    files.iter().try_for_each(|file| set.write(&folder.join(&file.name), &file.bytes[..]))?;
    set.keep();
    Ok(())
}

/// If it is dropped before [`FileSet::keep`], the files and folders are as they were.
pub(super) struct FileSet<'a> {
    overwrite: &'a Overwrite,
    files: Vec<Backup>,
    folders: Vec<PathBuf>,
}

impl<'a> FileSet<'a> {
    pub fn new(overwrite: &'a Overwrite) -> Self {
        Self { overwrite, files: Vec::new(), folders: Vec::new() }
    }

    /// Finds, before the first file is written, whether one that is at `path` would stop the job.
    pub fn check(&self, path: &Path) -> Result<()> {
        if path.exists() {
            file::buffered(path, self.overwrite.check(path)?)?;
        }
        Ok(())
    }

    pub fn write(&mut self, path: &Path, mut content: impl io::Read) -> Result<()> {
        self.make_folders_for(path)?;
        let (existing, backup) = (self.overwrite.check(path)?, Backup::of(path)?);
        file::write_with(path, existing, |out| Ok(io::copy(&mut content, out)?))?;
        self.files.push(backup);
        Ok(())
    }

    pub fn make_folders_for(&mut self, file: &Path) -> Result<()> {
        let is_missing = |folder: &&Path| !folder.as_os_str().is_empty() && !folder.is_dir();
        let missing: Vec<&Path> = file.ancestors().skip(1).take_while(is_missing).collect();
        for folder in missing.into_iter().rev() {
            match fs::create_dir(folder) {
                Ok(()) => self.folders.push(folder.to_owned()),
                // Such as `new/..`, once `new` is there.
                Err(_) if folder.is_dir() => {}
                Err(_) if folder.exists() => {
                    return Err(Error::io("write into", folder, io::Error::other("it is not a folder")));
                }
                Err(cause) => return Err(Error::io("make", folder, cause)),
            }
        }
        Ok(())
    }

    pub fn keep(mut self) {
        self.files.clear();
        self.folders.clear();
    }
}

impl Drop for FileSet<'_> {
    fn drop(&mut self) {
        self.files.drain(..).rev().for_each(Backup::restore);
        self.folders.iter().rev().for_each(|folder| drop(fs::remove_dir(folder)));
    }
}
