//! A temporary file that can take a final name.

use std::fs::File;
use std::io;
use std::path::Path;

use tempfile::{Builder, NamedTempFile};

#[derive(Debug)]
pub(super) enum Scratch {
    /// It has no name until it is whole, so not even a kill leaves a part of it behind.
    #[cfg(target_os = "linux")]
    Unnamed(File),
    Named(NamedTempFile),
}

impl Scratch {
    /// The mode is given at creation, since a later change would leave a gap in which others could open it.
    pub(super) fn create(folder: &Path, private: bool) -> io::Result<Self> {
        let mode = if private { 0o600 } else { 0o666 };
        #[cfg(target_os = "linux")]
        if let Some(file) = unnamed::create(folder, mode) {
            return Ok(Self::Unnamed(file));
        }
        let open = |path: &Path| {
            let mut options = File::options();
            #[cfg(unix)]
            std::os::unix::fs::OpenOptionsExt::mode(&mut options, mode);
            let _ = mode;
            options.write(true).create_new(true).open(path)
        };
        hidden_name().make_in(folder, open).map(Self::Named)
    }

    pub(super) fn file(&self) -> &File {
        match self {
            #[cfg(target_os = "linux")]
            Self::Unnamed(file) => file,
            Self::Named(file) => file.as_file(),
        }
    }

    /// Has the system begin to store what is written after `offset`, without waiting. It is only a hint.
    pub(super) fn start_storing(&self, offset: u64) {
        #[cfg(target_os = "linux")]
        let _ = rustix::fs::fadvise(self.file(), offset, None, rustix::fs::Advice::DontNeed);
        let _ = offset;
    }

    pub(super) fn persist(self, target: &Path, replace: bool) -> io::Result<()> {
        match self {
            #[cfg(target_os = "linux")]
            Self::Unnamed(file) => match unnamed::link(&file, target) {
                Err(cause) if replace && cause.kind() == io::ErrorKind::AlreadyExists => {
                    let folder = target.parent().unwrap_or(Path::new("."));
                    Ok(hidden_name().make_in(folder, |path| unnamed::link(&file, path))?.persist(target)?)
                }
                linked => linked,
            },
            Self::Named(file) if replace => Ok(file.persist(target).map(drop)?),
            Self::Named(file) => Ok(file.persist_noclobber(target).map(drop)?),
        }
    }
}

fn hidden_name() -> Builder<'static, 'static> {
    let mut builder = Builder::new();
    builder.prefix(".parlour-").suffix(".tmp");
    builder
}

#[cfg(target_os = "linux")]
mod unnamed {
    use std::fs::File;
    use std::io;
    use std::os::fd::AsRawFd;
    use std::path::Path;

    use rustix::fs::{AtFlags, CWD, Mode, OFlags};

    /// `None` where the file system has no unnamed files, or `/proc` is not there to name one through.
    pub(super) fn create(folder: &Path, mode: u32) -> Option<File> {
        let flags = OFlags::TMPFILE | OFlags::WRONLY | OFlags::CLOEXEC;
        let file = File::from(rustix::fs::open(folder, flags, Mode::from_raw_mode(mode)).ok()?);
        Path::new(&handle(&file)).exists().then_some(file)
    }

    pub(super) fn link(file: &File, target: &Path) -> io::Result<()> {
        Ok(rustix::fs::linkat(CWD, handle(file), CWD, target, AtFlags::SYMLINK_FOLLOW)?)
    }

    fn handle(file: &File) -> String {
        format!("/proc/self/fd/{}", file.as_raw_fd())
    }
}
