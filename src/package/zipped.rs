//! Zips, through the zip crate.

use std::io::{self, BufReader, Read, Seek, SeekFrom, Write};

use zip::result::ZipError;
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, System, ZipArchive, ZipWriter};

use super::contents::{Capped, DosTime, Fill, Sink};
use super::{MOST_BYTES, Member, cut_off, damaged, over_expanding, paths, unsupported};
use crate::words::quoted;
use crate::{Encoding, Error, Result};

const NAME_IS_UTF8: u16 = 1 << 11;

pub(super) struct Zip<R>(ZipArchive<BufReader<R>>);

impl<R: Read + Seek> Zip<R> {
    pub fn open(mut source: R, encoding: Encoding) -> Result<(Self, Vec<Member>)> {
        let is_whole = has_end_record(&mut source)?;
        let mut zip = ZipArchive::new(BufReader::new(source)).map_err(|error| match error {
            ZipError::InvalidArchive(_) if !is_whole => {
                cut_off("the list of files that ends a zip is missing")
            }
            other => read_error(other, "its list of files"),
        })?;
        let mut members = Vec::new();
        let mut total = 0_u64;
        for entry in 0..zip.len() {
            let file = zip.by_index_data(entry).map_err(|error| read_error(error, "its list of files"))?;
            let stored = match encoding {
                _ if file.flags().as_u16() & NAME_IS_UTF8 != 0 => {
                    paths::decode(file.name_raw(), Encoding::default())
                }
                Encoding::CP437 => file.name().map_err(|error| read_error(error, "a name"))?.into_owned(),
                _ => paths::decode(file.name_raw(), encoding),
            };
            let name = paths::enclosed(&stored)?;
            if file.is_symlink() {
                return Err(paths::unsafe_name(&stored, "is a link, which could lead out of the folder"));
            }
            if stored.ends_with(['/', '\\']) && file.size() == 0 {
                continue;
            }
            if file.encrypted() {
                return Err(unsupported(format!("{} is locked with a password", quoted(&name))));
            }
            if !matches!(file.compression(), CompressionMethod::Stored | CompressionMethod::Deflated) {
                return Err(unknown_method(&name, file.compression()));
            }
            total = total.saturating_add(file.size());
            members.push(Member { name, size: file.size(), entry });
        }
        if total > MOST_BYTES {
            return Err(over_expanding());
        }
        if zip.has_duplicate_names() {
            return Err(damaged("two members have the same name"));
        }
        if zip.has_overlapping_files().map_err(|error| read_error(error, "the header of a member"))? {
            return Err(damaged("its members overlap"));
        }
        Ok((Self(zip), members))
    }

    pub fn content<'a>(&'a mut self, member: &'a Member) -> Result<impl Read + 'a> {
        let file = self.0.by_index(member.entry).map_err(|error| read_error(error, &quoted(&member.name)))?;
        Ok(Inflating { file, name: &member.name })
    }
}

/// Whether the record that ends a zip is there. The zip crate tells that from other damage only in words.
fn has_end_record(source: &mut (impl Read + Seek)) -> io::Result<bool> {
    const LENGTH: usize = 22;
    const LONGEST_COMMENT: u64 = 0xFFFF;
    let size = source.seek(SeekFrom::End(0))?;
    source.seek(SeekFrom::Start(size.saturating_sub(LENGTH as u64 + LONGEST_COMMENT)))?;
    let mut tail = Vec::new();
    source.read_to_end(&mut tail)?;
    Ok(tail.windows(LENGTH).any(|record| record.starts_with(b"PK\x05\x06")))
}

/// Tells damage from a failure to read.
struct Inflating<'a, R> {
    file: R,
    name: &'a str,
}

impl<R: Read> Read for Inflating<'_, R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.file.read(buffer).map_err(|cause| read_error(cause.into(), &quoted(self.name)).into())
    }
}

fn unknown_method(name: &str, method: CompressionMethod) -> Error {
    let method = match method {
        CompressionMethod::DEFLATE64 => "Deflate64",
        CompressionMethod::BZIP2 => "bzip2",
        CompressionMethod::LZMA | CompressionMethod::XZ => "LZMA",
        CompressionMethod::ZSTD => "Zstandard",
        _ => "a rare method",
    };
    unsupported(format!("{} is compressed with {method}, and only Deflate can be read", quoted(name)))
}

fn read_error(error: ZipError, part: &str) -> Error {
    use io::ErrorKind::{InvalidData, InvalidInput, UnexpectedEof};
    match error {
        ZipError::Io(cause) if !matches!(cause.kind(), InvalidData | InvalidInput | UnexpectedEof) => {
            cause.into()
        }
        ZipError::Io(cause) => damaged(format_args!("{part} cannot be read ({cause})")),
        ZipError::UnsupportedArchive(cause) => unsupported(format!("{part} cannot be read ({cause})")),
        ZipError::InvalidArchive(cause) => damaged(format_args!("{part} cannot be read ({cause})")),
        other => damaged(format_args!("{part} cannot be read ({other})")),
    }
}

pub(super) fn write(names: &[&str], time: DosTime, out: &mut dyn Sink, fill: Fill<'_>) -> Result<()> {
    let options = SimpleFileOptions::default()
        .compression_method(CompressionMethod::Deflated)
        .last_modified_time(zip::DateTime::try_from_msdos(time.date, time.time).unwrap_or_default())
        .system(System::Unix)
        .unix_permissions(0o644);
    let write_error = |error| match error {
        ZipError::Io(cause) => Error::from(cause),
        other => Error::from(io::Error::other(other.to_string())),
    };
    // A size of all ones or more would call for Zip64, which old tools cannot read.
    let mut zip = Capped::new(ZipWriter::new(Fuse::new(out)?), MOST_BYTES - 2, "a zip holds less than 4 GiB");
    for (index, name) in names.iter().enumerate() {
        zip.sink.start_file(name, options).map_err(write_error)?;
        fill(index, &mut zip)?;
    }
    Ok(zip.sink.finish().map_err(write_error)?.flush()?)
}

/// Passes on a writer's first failure, and from then on only pretends to write.
///
/// A `ZipWriter` that is dropped tries to finish its zip, and prints to standard error if that fails.
struct Fuse<W> {
    out: Option<W>,
    position: u64,
    end: u64,
}

impl<W: Seek> Fuse<W> {
    fn new(mut out: W) -> io::Result<Self> {
        let position = out.stream_position()?;
        Ok(Self { out: Some(out), position, end: position })
    }

    fn attempt<T>(&mut self, pretended: T, action: impl FnOnce(&mut W) -> io::Result<T>) -> io::Result<T> {
        // The failure may come while a header is being patched, and finishing expects to be at the end.
        self.out
            .as_mut()
            .map_or(Ok(pretended), action)
            .inspect_err(|_| (self.out, self.position) = (None, self.end))
    }
}

impl<W: Write + Seek> Write for Fuse<W> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.attempt((), |out| out.write_all(bytes))?;
        self.position += bytes.len() as u64;
        self.end = self.end.max(self.position);
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.attempt((), W::flush)
    }
}

impl<W: Seek> Seek for Fuse<W> {
    fn seek(&mut self, target: SeekFrom) -> io::Result<u64> {
        let pretended = match target {
            SeekFrom::Start(position) => position,
            SeekFrom::Current(offset) => self.position.saturating_add_signed(offset),
            SeekFrom::End(offset) => self.end.saturating_add_signed(offset),
        };
        self.position = self.attempt(pretended, |out| out.seek(target))?;
        Ok(self.position)
    }
}
