//! Files that are written whole or not at all.

use std::fs::{self, File};
use std::io::{self, BufWriter, Read, Seek, SeekFrom, Write};
use std::ops::Range;
use std::path::{Path, PathBuf};

use super::backup::Backup;
pub(super) use super::lock::Lock;
use super::temporary::Temporary;
use crate::diagnostic::Code;
use crate::words::number;
use crate::{Error, Result};

/// Reads a whole file, and refuses one of more than `limit` bytes without reading it all.
pub fn read(path: &Path, limit: u64) -> Result<Vec<u8>> {
    let file = File::open(path).map_err(|cause| Error::io("read", path, cause))?;
    if file.metadata().is_ok_and(|found| found.is_file() && found.len() > limit) {
        return Err(too_large(path, limit));
    }
    read_from(file, path, limit)
}

/// Reads a whole stream, which messages call `name`, and refuses one of more than `limit` bytes.
pub fn read_from(source: impl Read, name: &Path, limit: u64) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    source
        .take(limit.saturating_add(1))
        .read_to_end(&mut bytes)
        .map_err(|cause| Error::io("read", name, cause))?;
    if bytes.len() as u64 > limit { Err(too_large(name, limit)) } else { Ok(bytes) }
}

fn too_large(name: &Path, limit: u64) -> Error {
    let message = format!("the file is larger than the limit of {} MiB", number(limit >> 20));
    Error::new(Code::LimitExceeded, message).in_file(name)
}

/// Writes `bytes` as the whole of `path`.
pub(super) fn write(path: &Path, bytes: &[u8], existing: Existing, readers: Readers) -> Result<()> {
    let mut file = AtomicFile::create(path, existing, readers)?;
    file.write_all(bytes)?;
    file.commit()
}

/// Fails as [`write`] would, as far as that can be told without writing anything.
#[cfg(any(feature = "deck", feature = "draw"))]
pub(super) fn check(path: &Path, existing: Existing) -> Result<()> {
    replaced(&resolved(path), existing).map(drop).map_err(|cause| write_error(path, cause))
}

/// The file that writing `target` would replace.
fn replaced(target: &Path, existing: Existing) -> io::Result<Option<fs::Metadata>> {
    match fs::metadata(target) {
        Ok(old) if old.is_dir() => Err(io::ErrorKind::IsADirectory.into()),
        Ok(old) if !old.is_file() => Err(io::Error::other("it is not a regular file")),
        Ok(_) if existing == Existing::Refuse => Err(io::ErrorKind::AlreadyExists.into()),
        Ok(old) if old.permissions().readonly() => Err(io::Error::other("it is read-only")),
        Ok(old) => Ok(Some(old)),
        Err(_) => fs::metadata(folder_of(target)).map(|_| None),
    }
}

/// Lets `fill` write the whole of `path`, through a buffer.
pub(super) fn write_with<T>(
    path: &Path,
    existing: Existing,
    fill: impl FnOnce(&mut BufWriter<AtomicFile>) -> Result<T>,
) -> Result<T> {
    let mut file = buffered(path, existing)?;
    let filled = fill(&mut file)?;
    commit(file).map(|()| filled)
}

pub(super) fn buffered(path: &Path, existing: Existing) -> Result<BufWriter<AtomicFile>> {
    Ok(BufWriter::with_capacity(1 << 16, AtomicFile::create(path, existing, Readers::Usual)?))
}

pub(super) fn commit(file: BufWriter<AtomicFile>) -> Result<()> {
    file.into_inner().map_err(io::IntoInnerError::into_error)?.commit()
}

/// What to do about a file that is already there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Existing {
    Refuse,
    Replace,
}

/// Who may read a file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Readers {
    /// Those who could read the file that it replaces, or those whom the umask allows.
    Usual,
    OwnerOnly,
}

/// A file being written, unbuffered. It takes its name at [`AtomicFile::commit`], and vanishes if dropped before.
///
/// [`Overwrite::create`](super::Overwrite::create) begins one.
#[derive(Debug)]
pub struct AtomicFile {
    temporary: Temporary,
    /// The name that messages use; `target` has its links resolved.
    name: PathBuf,
    target: PathBuf,
    existing: Existing,
    /// What has been written since the disk was last set to work.
    unstored: Range<u64>,
}

impl AtomicFile {
    /// Storing a large file as it is made, this much at a time, leaves little for the final sync to wait for.
    const STRETCH: u64 = 4 << 20;

    /// Fails at once where the file could not be put in place later.
    pub(super) fn create(path: &Path, existing: Existing, readers: Readers) -> Result<Self> {
        let target = resolved(path);
        let open = || {
            let old = replaced(&target, existing)?;
            let temporary =
                Temporary::create(folder_of(&target), readers == Readers::OwnerOnly || old.is_some())?;
            #[cfg(unix)]
            old.iter().for_each(|old| keep_owners(temporary.file(), old));
            if let (Some(old), Readers::Usual) = (old, readers) {
                // exFAT and some shares refuse this, and have one mode for all files.
                let _ = temporary.file().set_permissions(old.permissions());
            }
            Ok(temporary)
        };
        let temporary = open().map_err(|cause| write_error(path, cause))?;
        Ok(Self { temporary, name: path.to_owned(), target, existing, unstored: 0..0 })
    }

    /// Puts the file in place, so that it survives a power cut.
    pub fn commit(self) -> Result<()> {
        let Self { temporary, name, target, existing, .. } = self;
        temporary
            .persist(&target, existing == Existing::Replace)
            .map_err(|cause| write_error(&name, cause))?;
        // The file is in place by now, and not every file system can sync a folder.
        #[cfg(unix)]
        let _ = File::open(folder_of(&target)).and_then(|folder| folder.sync_all());
        Ok(())
    }

    /// Puts both files in place, or neither.
    pub fn commit_with(self, other: Self) -> Result<()> {
        let backup = Backup::of(&self.name)?;
        self.commit()?;
        other.commit().inspect_err(|_| backup.restore())
    }
}

impl Write for AtomicFile {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if self.unstored.end - self.unstored.start >= Self::STRETCH {
            self.temporary.start_storing(self.unstored.start);
            self.unstored.start = self.unstored.end;
        }
        self.unstored.end += bytes.len() as u64;
        self.temporary.file().write(bytes).map_err(|cause| write_error(&self.name, cause).into())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

impl Seek for AtomicFile {
    fn seek(&mut self, position: SeekFrom) -> io::Result<u64> {
        self.temporary.file().seek(position)
    }
}

/// Keeps a file that a group shares open to that group. Only root can also keep another's name on it.
#[cfg(unix)]
fn keep_owners(new: &File, old: &fs::Metadata) {
    use std::os::unix::fs::{MetadataExt, fchown};
    let _ = fchown(new, Some(old.uid()), Some(old.gid())).or_else(|_| fchown(new, None, Some(old.gid())));
}

/// Follows links, so that writing a linked file changes the file and keeps the link, even if the file is new.
pub(super) fn resolved(path: &Path) -> PathBuf {
    match fs::canonicalize(path) {
        Ok(real) => real,
        // A ring of links fails in another way, so this ends.
        Err(cause) if cause.kind() == io::ErrorKind::NotFound => {
            fs::read_link(path).map_or_else(|_| path.to_owned(), |next| resolved(&folder_of(path).join(next)))
        }
        Err(_) => path.to_owned(),
    }
}

fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

fn write_error(path: &Path, cause: io::Error) -> Error {
    let reworded = |text| io::Error::new(cause.kind(), text);
    match cause.kind() {
        io::ErrorKind::AlreadyExists => Error::from(reworded("the file exists already")).in_file(path),
        io::ErrorKind::NotFound => Error::io("write", path, reworded("its folder does not exist")),
        _ => Error::io("write", path, cause),
    }
}
