//! Writing an archive of any kind.

use std::collections::HashMap;
use std::io::{self, Seek, Write};

use chrono::{DateTime, Datelike, Timelike, Utc};

use super::device::Name;
use super::{Installer, zipped};
use crate::diagnostic::Code;
use crate::words::quoted;
use crate::{Error, Result};

/// 1 January 2006, the date of files for which none is given.
const DEFAULT_DATE: DateTime<Utc> = DateTime::from_timestamp_nanos(1_136_073_600_000_000_000);

/// What kind of archive to write.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Layout {
    /// A cabinet that installs its files on a Pocket PC or Windows Mobile device.
    Installer(Installer),
    /// A zip.
    Zip,
}

impl Layout {
    /// The rules for the names of its files.
    pub(crate) fn file_names(&self) -> Name {
        match self {
            Self::Installer(installer) => installer.file_names(),
            Self::Zip => Name::ZIPPED_FILE,
        }
    }
}

/// How [`write()`] makes an archive.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Options {
    /// What kind of archive to write.
    pub layout: Layout,
    /// The date of every file, kept within 1980 to 2107. Without one it is 1 January 2006.
    pub date: Option<DateTime<Utc>>,
    /// How many threads compress a cabinet; 0 means one for each core. The bytes do not depend on it.
    pub threads: usize,
}

impl Options {
    /// The usual options for `layout`.
    pub fn new(layout: Layout) -> Self {
        Self { layout, date: None, threads: 0 }
    }
}

/// Writes the content of the file with a given index.
pub(super) type Fill<'a> = &'a mut dyn FnMut(usize, &mut dyn Write) -> Result<()>;

/// Writes an archive of the files called `names` to `out`. The same input gives the same bytes.
///
/// `fill` is called once for each file, in any order, with its index in `names`, and writes its content.
///
/// # Errors
/// `bad-name` or `duplicate-name` before anything is written, and `limit-exceeded` for more files or bytes
/// than the layout holds.
pub fn write(
    names: &[&str],
    options: &Options,
    out: impl Write + Seek,
    mut fill: impl FnMut(usize, &mut dyn Write) -> Result<()>,
) -> Result<()> {
    if names.is_empty() {
        return Err(Error::usage("an archive needs at least one file"));
    }
    let mut seen = HashMap::new();
    for name in names {
        options.layout.file_names().check(name)?;
        if let Some(first) = seen.insert(name.to_lowercase(), name) {
            let message = match first == name {
                true => format!("two files would be named {}", quoted(name)),
                false => format!("{} and {} are the same name to a device", quoted(first), quoted(name)),
            };
            return Err(Error::new(Code::DuplicateName, message).with_help("rename one of them"));
        }
    }
    let time = DosTime::of(options.date.unwrap_or(DEFAULT_DATE));
    match &options.layout {
        Layout::Installer(installer) => installer.write(names, time, options.threads, out, &mut fill),
        Layout::Zip => zipped::write(names, time, out, &mut fill),
    }
}

/// A moment as cabinets and zips store it.
#[derive(Clone, Copy)]
pub(super) struct DosTime {
    pub date: u16,
    pub time: u16,
}

impl DosTime {
    fn of(moment: DateTime<Utc>) -> Self {
        let [year, month, day, hour, minute, second] = match moment.year() {
            ..1980 => [1980, 1, 1, 0, 0, 0],
            2108.. => [2107, 12, 31, 23, 59, 58],
            year => {
                [year as u32, moment.month(), moment.day(), moment.hour(), moment.minute(), moment.second()]
            }
        };
        let date = ((year - 1980) << 9) | (month << 5) | day;
        let time = (hour << 11) | (minute << 5) | (second / 2);
        Self { date: date as u16, time: time as u16 }
    }
}

/// Counts the bytes that go to `sink`, and refuses more than a container holds.
pub(super) struct Capped<W> {
    pub sink: W,
    pub written: u64,
    most: u64,
    limit: &'static str,
}

impl<W> Capped<W> {
    pub fn new(sink: W, most: u64, limit: &'static str) -> Self {
        Self { sink, written: 0, most, limit }
    }
}

impl<W: Write> Write for Capped<W> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if self.written + bytes.len() as u64 > self.most {
            let error = Error::new(Code::LimitExceeded, format!("the files are too large: {}", self.limit));
            return Err(error.with_help("split them over several archives").into());
        }
        self.sink.write(bytes).inspect(|&length| self.written += length as u64)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.sink.flush()
    }
}
