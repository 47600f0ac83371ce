//! A temporary file that can take a final name, on whatever file system it lies.

use std::fs::{self, File};
use std::io;
use std::path::Path;

use tempfile::{Builder, NamedTempFile};

use super::busy;

#[derive(Debug)]
pub(super) struct Temporary(NamedTempFile);

impl Temporary {
    /// The mode is given at creation, since a later change would leave a gap in which others could open it.
    pub(super) fn create(folder: &Path, is_private: bool) -> io::Result<Self> {
        let mut options = File::options();
        #[cfg(unix)]
        std::os::unix::fs::OpenOptionsExt::mode(&mut options, if is_private { 0o600 } else { 0o666 });
        #[cfg(not(unix))]
        let _ = is_private;
        options.write(true).create_new(true);
        Builder::new().prefix(".parlour-").suffix(".tmp").make_in(folder, |path| options.open(path)).map(Self)
    }

    pub(super) fn file(&self) -> &File {
        self.0.as_file()
    }

    /// Has the system begin to store what is written after `offset`, without waiting. It is only a hint.
    pub(super) fn start_storing(&self, offset: u64) {
        #[cfg(target_os = "linux")]
        let _ = rustix::fs::fadvise(self.file(), offset, None, rustix::fs::Advice::DontNeed);
        let _ = offset;
    }

    /// Stores the content, and gives it the name `target`.
    pub(super) fn persist(self, target: &Path, replace: bool) -> io::Result<()> {
        sync(self.file())?;
        if replace {
            return move_over(self.0, target);
        }
        match self.0.persist_noclobber(target) {
            Ok(_) => Ok(()),
            // File systems that lack no-replace renames and hard links say so in many ways. There an empty file
            // claims the name first.
            Err(failure) if failure.error.kind() != io::ErrorKind::AlreadyExists => {
                File::create_new(target)?;
                move_over(failure.file, target).inspect_err(|_| drop(fs::remove_file(target)))
            }
            Err(failure) => Err(failure.error),
        }
    }
}

/// On Windows the standard library's rename can replace a file that is being read, which tempfile's cannot.
fn move_over(file: NamedTempFile, target: &Path) -> io::Result<()> {
    let mut path = file.into_temp_path();
    busy::retry(|| fs::rename(&path, target))?;
    path.disable_cleanup(true);
    Ok(())
}

/// On macOS `sync_all` asks for a full sync, which network shares refuse. Then the plain one has to do, if there is one.
fn sync(file: &File) -> io::Result<()> {
    let synced = file.sync_all();
    #[cfg(unix)]
    let synced =
        synced.or_else(|cause| if is_refusal(&cause) { Ok(rustix::fs::fsync(file)?) } else { Err(cause) });
    synced.or_else(|cause| if is_refusal(&cause) { Ok(()) } else { Err(cause) })
}

/// Whether the file system does not do such a thing at all, as opposed to having failed at it.
fn is_refusal(cause: &io::Error) -> bool {
    #[cfg(unix)]
    if let Some(errno) = rustix::io::Errno::from_io_error(cause) {
        use rustix::io::Errno;
        return [Errno::PERM, Errno::INVAL, Errno::NOSYS, Errno::NOTSUP, Errno::OPNOTSUPP, Errno::NOTTY]
            .contains(&errno);
    }
    cause.kind() == io::ErrorKind::Unsupported
}
