//! An input that can be read more than once, and in any order.

use std::fs::File;
use std::io::{self, Seek};
use std::path::{Path, PathBuf};

use crate::common::files;
use parlour::{Error, Result};

pub enum Input {
    File(PathBuf),
    /// A copy of a pipe, which vanishes with the process.
    Spooled(File),
}

impl Input {
    pub fn new(path: &Path) -> Result<Self> {
        if !files::is_standard(path) && path.is_file() {
            return Ok(Self::File(path.to_owned()));
        }
        let mut source = files::open(path)?;
        let mut spool =
            || tempfile::tempfile().and_then(|mut copy| io::copy(&mut source, &mut copy).map(|_| copy));
        spool().map(Self::Spooled).map_err(|cause| Error::io("keep a copy of", files::name(path), cause))
    }

    /// The input from its start. Handles may share their position, so only the latest is of use.
    pub fn open(&self) -> Result<File> {
        match self {
            Self::File(path) => File::open(path).map_err(|cause| Error::io("read", path, cause)),
            Self::Spooled(copy) => Ok(copy.try_clone().and_then(|mut copy| copy.rewind().map(|()| copy))?),
        }
    }
}
