//! Extracting an archive safely: all of it or nothing, and nothing outside the folder.

use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::{fs, io};

use crate::diagnostic::Code;
use crate::package::device;
use crate::publish::{self, Input, UnpackOptions, Unpacked};
use crate::store::{Overwrite, file};
use crate::words::quoted;
use crate::{Error, Result};

/// Does [`publish::unpack`] into `folder`, which is made if it is missing. The report has the paths written.
///
/// # Errors
/// Those of [`publish::unpack`], `file-exists`, and `io` for a link in the folder. Each leaves the disk as it was.
pub fn unpack(
    archive: &Input,
    folder: &Path,
    options: &UnpackOptions,
    overwrite: &Overwrite,
) -> Result<Unpacked> {
    let path_of = |name: &str| name.split('/').fold(folder.to_owned(), |path, part| path.join(part));
    let mut made = Made::default();
    let check = |names: &[String]| check_names(names, folder, overwrite);
    let mut report = publish::unpack_checked(archive, options, &check, &mut |member, content| {
        let path = path_of(&member.name);
        made.folders_for(&path)?;
        let is_new = !path.exists();
        file::write_with(&path, overwrite.check(&path)?, |out| Ok(io::copy(content, out)?))?;
        made.files.extend(is_new.then_some(path));
        Ok(())
    })?;
    made.files.clear();
    made.folders.clear();
    report.files.iter_mut().for_each(|name| *name = path_of(name).display().to_string());
    Ok(report)
}

/// Finds, before the first file is written, what would stop a later one or lead it out of the folder.
fn check_names(names: &[String], folder: &Path, overwrite: &Overwrite) -> Result<()> {
    let mut seen = HashSet::new();
    for name in names {
        let is_odd = |part: &str| part.contains(':') || part.ends_with(['.', ' ']) || device::is_port(part);
        let is_repeat = !seen.insert(name.to_lowercase());
        let folds_case = cfg!(any(windows, target_os = "macos"));
        if (cfg!(windows) && name.split('/').any(is_odd)) || (folds_case && is_repeat) {
            let message = format!("{} cannot be a file of its own on this system", quoted(name));
            return Err(Error::new(Code::UnsafeName, message));
        }
        let mut path = folder.to_owned();
        for part in name.split('/') {
            path.push(part);
            if path.is_symlink() {
                let cause = io::Error::other("it is a link, which could lead out of the folder");
                return Err(Error::io("write", &path, cause));
            }
        }
        if path.exists() {
            file::buffered(&path, overwrite.check(&path)?)?;
        }
    }
    Ok(())
}

/// The files and folders made so far. They are removed again if the job fails.
#[derive(Default)]
struct Made {
    files: Vec<PathBuf>,
    folders: Vec<PathBuf>,
}

impl Made {
    fn folders_for(&mut self, file: &Path) -> Result<()> {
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
}

impl Drop for Made {
    fn drop(&mut self) {
        // The failure that led here is the one to report.
        self.files.iter().for_each(|file| drop(fs::remove_file(file)));
        self.folders.iter().rev().for_each(|folder| drop(fs::remove_dir(folder)));
    }
}
