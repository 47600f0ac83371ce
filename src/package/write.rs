//! Writing an archive of any kind.

use std::collections::HashMap;
use std::io::{Seek, Write};

use chrono::{DateTime, Utc};

use super::contents::DosTime;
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
    mut out: impl Write + Seek,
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
        Layout::Installer(installer) => installer.write(names, time, options.threads, &mut out, &mut fill),
        Layout::Zip => zipped::write(names, time, &mut out, &mut fill),
    }
}
