//! What a job is given to read.

use std::cell::RefCell;
use std::fmt;
use std::io::{self, Cursor, Read, Seek, SeekFrom};
use std::path::{Path, PathBuf};

use crate::diagnostic::Code;
use crate::support::source::Source;
use crate::{Error, Result};

/// Which files of a folder or an archive a job reads.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wanted {
    /// Those whose names end in `.spp`; in a folder, also in `.spp.txt` or `.spp.xml`.
    Packs,
    /// All of them, with a series of packs from easy to hard. An archive that holds only copies of its folder's
    /// packs is left out, as a build leaves one.
    Puzzles,
    /// All of them in name order, for a job that finds the repeats itself.
    All,
}

/// A file for a job to read. Its content tells whether it is a pack, another puzzle file, a cabinet or a zip.
pub struct Input<'a> {
    path: PathBuf,
    pub(crate) has_name: bool,
    /// Whether it was found in a folder, rather than given by itself.
    pub(crate) is_listed: bool,
    content: Content<'a>,
}

enum Content<'a> {
    Open(RefCell<Box<dyn Source + 'a>>),
    /// A folder may hold more files than can be open at once.
    Closed(Box<dyn Fn() -> Result<Box<dyn Source>>>),
    Folder(Vec<Input<'a>>, Wanted),
}

impl<'a> Input<'a> {
    /// A file that messages call `name`. It is read from its start, and needs no buffer.
    pub fn new(name: impl Into<PathBuf>, source: impl Read + Seek + 'a) -> Self {
        Self::of(name.into(), Content::Open(RefCell::new(Box::new(source))))
    }

    /// A file in memory.
    pub fn bytes(name: impl Into<PathBuf>, bytes: impl AsRef<[u8]> + 'a) -> Self {
        Self::new(name, Cursor::new(bytes))
    }

    /// A stream that has no name and can be read only once. Messages call it `<stdin>`.
    pub fn stream(source: impl Read + 'a) -> Self {
        Self { has_name: false, ..Self::new("<stdin>", Pipe(source)) }
    }

    pub(crate) fn closed(path: PathBuf, open: impl Fn() -> Result<Box<dyn Source>> + 'static) -> Self {
        Self::of(path, Content::Closed(Box::new(open)))
    }

    pub(crate) fn folder(path: PathBuf, files: impl Iterator<Item = Self>, wanted: Wanted) -> Self {
        let files = files.map(|file| Self { is_listed: true, ..file }).collect();
        Self::of(path, Content::Folder(files, wanted))
    }

    fn of(path: PathBuf, content: Content<'a>) -> Self {
        Self { path, has_name: true, is_listed: false, content }
    }

    /// What messages call it.
    pub fn path(&self) -> &Path {
        &self.path
    }

    /// A folder's files, or else the input itself. An empty folder stays, to fail when it is read.
    pub(crate) fn entries(&self) -> &[Self] {
        match &self.content {
            Content::Folder(files, _) if !files.is_empty() => files,
            _ => std::slice::from_ref(self),
        }
    }

    pub(crate) fn is_empty_folder(&self) -> bool {
        matches!(&self.content, Content::Folder(files, _) if files.is_empty())
    }

    /// Gives `job` the bytes from their start.
    pub(crate) fn read<T>(&self, job: impl FnOnce(&mut dyn Source) -> Result<T>) -> Result<T> {
        let outcome = match &self.content {
            Content::Open(source) => {
                let mut source = source.borrow_mut();
                // A pipe cannot, and is read only once.
                let _ = source.rewind();
                job(&mut **source)
            }
            Content::Closed(open) => open().and_then(|mut source| job(&mut *source)),
            Content::Folder(_, Wanted::Packs) => Err(Error::new(Code::NoPuzzles, "the folder holds no pack")
                .with_help("a pack's name ends in `.spp`; give an archive by its own name")),
            Content::Folder(..) => Err(Error::new(Code::NoPuzzles, "the folder is empty")),
        };
        outcome.map_err(|error| error.in_file(&self.path))
    }
}

impl fmt::Debug for Input<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Input").field(&self.path).finish()
    }
}

struct Pipe<R>(R);

impl<R: Read> Read for Pipe<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.0.read(buffer)
    }
}

impl<R> Seek for Pipe<R> {
    fn seek(&mut self, _: SeekFrom) -> io::Result<u64> {
        Err(io::ErrorKind::NotSeekable.into())
    }
}
