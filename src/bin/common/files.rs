//! Paths on the command line: `-` for a standard stream, and `--force`.

use std::fs::{self, File};
use std::io::{self, BufWriter, Read, Write};
use std::path::Path;

use parlour::store::{self, AtomicFile, Overwrite};
pub use parlour::words::shell_word;
use parlour::{Error, Result};
use serde::Serialize;
use serde_json::{Value, json};

pub fn is_standard(path: &Path) -> bool {
    path == Path::new("-")
}

/// Whether an output is standard output, a pipe or a device.
pub fn is_stream(path: &Path) -> bool {
    is_standard(path) || fs::metadata(path).is_ok_and(|found| !found.is_file() && !found.is_dir())
}

/// What messages call an input.
pub fn name(path: &Path) -> &Path {
    if is_standard(path) { Path::new("<stdin>") } else { path }
}

/// What messages call an output.
pub fn destination(path: &Path) -> String {
    if is_standard(path) { "standard output".to_owned() } else { shell_word(path) }
}

/// A report in JSON, with the file that it is about.
pub fn with_path(path: &Path, report: impl Serialize) -> Value {
    let mut fields = json!(report);
    fields["path"] = json!(path.to_string_lossy());
    fields
}

pub fn open(path: &Path) -> Result<Box<dyn Read>> {
    if is_standard(path) {
        return Ok(Box::new(io::stdin()));
    }
    let opened = if path.is_dir() { Err(io::Error::other("it is a folder")) } else { File::open(path) };
    Ok(Box::new(opened.map_err(|cause| Error::io("read", path, cause))?))
}

/// The whole of an input of at most `limit` bytes.
pub fn read(path: &Path, limit: u64) -> Result<Vec<u8>> {
    if path.is_file() && !is_standard(path) {
        return store::read_file(path, limit);
    }
    store::read_stream(open(path)?, name(path), limit)
}

pub fn is_same_file(one: &Path, other: &Path) -> bool {
    one.canonicalize().is_ok_and(|one| other.canonicalize().is_ok_and(|other| one == other))
}

/// A buffered result: a file that appears whole at [`Output::commit`], or a stream.
pub enum Output {
    File(BufWriter<AtomicFile>),
    Stream(BufWriter<Box<dyn Write>>),
}

impl Output {
    const BUFFER: usize = 1 << 16;

    /// A file that owes nothing to the one that may be at `path`.
    pub fn create(path: &Path, overwrite: &Overwrite) -> Result<Self> {
        let stream = |sink| Ok(Self::Stream(BufWriter::with_capacity(Self::BUFFER, sink)));
        if is_standard(path) {
            return stream(Box::new(io::stdout()));
        }
        if is_stream(path) {
            let device = File::options().write(true).open(path);
            return stream(Box::new(device.map_err(|cause| Error::io("write", path, cause))?));
        }
        Ok(Self::File(BufWriter::with_capacity(Self::BUFFER, overwrite.create(path)?)))
    }

    pub fn commit(self) -> Result<()> {
        match self {
            Self::File(buffer) => buffer.into_inner().map_err(io::IntoInnerError::into_error)?.commit(),
            Self::Stream(mut stream) => Ok(stream.flush()?),
        }
    }

    /// Of two files, both take their names or neither does.
    pub fn commit_with(self, other: Self) -> Result<()> {
        let flushed =
            |buffer: BufWriter<AtomicFile>| buffer.into_inner().map_err(io::IntoInnerError::into_error);
        match (self, other) {
            (Self::File(one), Self::File(other)) => flushed(one)?.commit_with(flushed(other)?),
            (stream @ Self::Stream(_), other) | (other, stream) => {
                stream.commit().and_then(|()| other.commit())
            }
        }
    }
}

impl Write for Output {
    #[inline]
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        match self {
            Self::File(file) => file.write(bytes),
            Self::Stream(stream) => stream.write(bytes),
        }
    }

    #[inline]
    fn write_all(&mut self, bytes: &[u8]) -> io::Result<()> {
        match self {
            Self::File(file) => file.write_all(bytes),
            Self::Stream(stream) => stream.write_all(bytes),
        }
    }

    fn flush(&mut self) -> io::Result<()> {
        match self {
            Self::File(file) => file.flush(),
            Self::Stream(stream) => stream.flush(),
        }
    }
}
