//! JSON and XML, which are read whole.

pub(super) mod apps;
mod element;
pub(super) mod json;
pub(super) mod ksudoku;
mod opensudoku;
mod search;
mod value;
pub(super) mod xml;

use std::io::Read;

use super::entries::{Entries, Entry};
use super::source::Source;
use super::{Format, labels};
use crate::diagnostic::Code;
use crate::support::encoding::undecodable;
use crate::{Encoding, Error, Result};

/// Bytes in a document.
const LARGEST: u64 = 256 << 20;

/// Whether files of `format` are JSON or XML, other than packs.
pub(super) fn is_document(format: Format) -> bool {
    use Format::{FPuzzles, Gnome, Ipuz, Json, LibreSudoku, SudokuPad};
    is_xml(format) || matches!(format, Json | FPuzzles | SudokuPad | Ipuz | Gnome | LibreSudoku)
}

fn is_xml(format: Format) -> bool {
    matches!(format, Format::OpenSudoku | Format::KSudoku | Format::Xml)
}

pub(super) fn read(
    source: impl Read,
    format: Format,
    encoding: Encoding,
    entries: &mut Entries,
) -> Result<()> {
    let mut bytes = Vec::new();
    if source.take(LARGEST + 1).read_to_end(&mut bytes)? as u64 > LARGEST {
        return Err(Error::new(Code::LimitExceeded, "the document is larger than the limit of 256 MiB")
            .with_help("split it, or export it as lines or CSV, which may have any size"));
    }
    let (text, is_lossy) = match xml::declared_encoding(&bytes).map(|declared| declared.decode(&bytes)) {
        // A declaration that the bytes belie gives way to what the user has named.
        Some((text, is_lossy)) if !is_lossy || encoding == Encoding::default() => (text, is_lossy),
        _ => encoding.decode(&bytes),
    };
    if is_xml(format) { xml::read(&text, entries) } else { json::read(&text, format, entries) }?;
    if is_lossy && !entries.ignores_credits { check_credits(&text, entries) } else { Ok(()) }
}

/// Bytes that did not decode matter only in what we keep.
fn check_credits(text: &str, entries: &Entries) -> Result<()> {
    let own = entries.queue.iter().filter_map(|entry| match entry {
        Entry::Puzzle(found) => Some(&found.puzzle.credits),
        _ => None,
    });
    let mut credits = [&entries.credits].into_iter().chain(own).flat_map(|credits| credits.iter());
    let is_lost = |text: &str| text.contains(char::REPLACEMENT_CHARACTER);
    let Some((property, value)) = credits.find(|(_, value)| is_lost(value)) else { return Ok(()) };
    // Escapes may spell the value otherwise, but hardly its damaged word.
    let mut spellings =
        [value].into_iter().chain(value.split(' ').find(|word| is_lost(word))).chain(["\u{FFFD}"]);
    let range = spellings.find_map(|part| text.find(part).map(|at| at..at + part.len())).unwrap_or_default();
    Err(Source::new(text, 1).mark(range, undecodable(format_args!("the {}", labels::noun(property)))).into())
}
