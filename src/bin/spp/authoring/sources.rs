//! The files that a build reads: those under a folder, and those in an archive.

use std::fs::{self, File};
use std::io::Read;
use std::path::{Path, PathBuf};

use crate::common::files;
use crate::common::progress::Progress;
use parlour::package::{self, Archive};
use parlour::{Encoding, Error, Result};

/// `path` itself, or the files under it but for those in `output`, where an earlier build may lie.
pub fn files_at(path: &Path, output: Option<&Path>) -> Result<Vec<PathBuf>> {
    if files::is_standard(path) {
        return Ok(vec![path.to_owned()]);
    }
    if !fs::metadata(path).map_err(|cause| Error::io("read", path, cause))?.is_dir() {
        return Ok(vec![path.to_owned()]);
    }
    let real = |path: &Path| fs::canonicalize(path).ok();
    let output =
        output.and_then(real).filter(|output| real(path).is_some_and(|path| !path.starts_with(output)));
    let is_output = |file: &Path| {
        output.as_ref().is_some_and(|output| real(file).is_some_and(|file| file.starts_with(output)))
    };
    files::files_under(path).filter(|file| !file.as_deref().is_ok_and(is_output)).collect()
}

/// Gives `read` the file at `path`, or each file in it if it is named as an archive.
pub fn visit(
    path: &Path,
    encoding: Encoding,
    progress: &Progress,
    read: &mut dyn FnMut(&Path, &mut dyn Read) -> Result<()>,
) -> Result<()> {
    if package::Format::for_file_name(path).is_none() {
        return read(files::name(path), &mut progress.counting(files::open(path)?));
    }
    let file = File::open(path).map_err(|cause| Error::io("read", path, cause))?;
    let size = file.metadata()?.len();
    let visited = Archive::open_with(file, encoding)
        .and_then(|mut archive| archive.for_each(|member, source| read(&path.join(&member.name), source)));
    progress.advance(size);
    visited.map_err(|error| error.in_file(path))
}
