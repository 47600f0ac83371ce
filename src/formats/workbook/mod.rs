//! Excel and OpenDocument workbooks. Each sheet is turned into text, so that the rules for tables and grids hold here too.

mod cells;
mod grids;
mod limits;
mod sheet;

use std::io::{Cursor, Read};

use zip::ZipArchive;

use super::Format;
use super::entries::{Entries, Entry};
use crate::diagnostic::Code;

use crate::words::quoted;
use crate::{Error, Result};

/// Bytes in the file.
const LARGEST: u64 = 64 << 20;

/// Reads a zip archive, and gives its format; `None` if it is no workbook.
pub(super) fn read(source: impl Read, entries: &mut Entries) -> Result<Option<Format>> {
    let mut bytes = Vec::new();
    let is_too_large = source.take(LARGEST + 1).read_to_end(&mut bytes)? as u64 > LARGEST;
    let has = |name: &str| memchr::memmem::find(&bytes, name.as_bytes()).is_some();
    let archive = ZipArchive::new(Cursor::new(&bytes[..]));
    let holds =
        |name: &str| archive.as_ref().map_or_else(|_| has(name), |zip| zip.index_for_name(name).is_some());
    let format = match () {
        () if holds("xl/workbook.xml") || archive.is_err() && has("xl/worksheets/") => Format::Xlsx,
        () if holds("mimetype") && has("opendocument.spreadsheet") => Format::Ods,
        () => return Ok(None),
    };
    if is_too_large {
        return Err(limits::exceeded("is larger than the limit of 64 MiB"));
    }
    limits::check(&mut archive.map_err(damaged)?, format)?;
    let mut sheets = Vec::new();
    cells::each_sheet(&bytes, format, |name, cells| {
        let start = entries.queue.len();
        let credits = sheet::read(name, cells, entries)?;
        if entries.queue.range(start..).any(|entry| !matches!(entry, Entry::Warning(_))) {
            sheets.push((start..entries.queue.len(), credits));
        }
        Ok(())
    })?;
    if let [(_, credits)] = &mut sheets[..] {
        entries.credits = std::mem::take(credits);
        return Ok(Some(format));
    }
    for (range, credits) in sheets {
        entries.credit_group(range, credits).map_err(|fault| *fault)?;
    }
    Ok(Some(format))
}

fn damaged(cause: impl std::fmt::Display) -> Error {
    Error::new(Code::BadWorkbook, format!("this workbook cannot be read: {}", quoted(&cause.to_string())))
        .with_help("it may be cut off or have a password; open it and save it again, or save it as CSV")
}
