//! From the names that an archive stores to paths that are safe to create.

use super::damaged;
use crate::diagnostic::{Action, Code};
use crate::support::encoding::undecodable;
use crate::words::{is_unprintable, quoted};
use crate::{Encoding, Error, Result};

/// A stored name as text, with a mark for each byte that does not decode. Only a name that is kept has to be readable.
pub(super) fn decode(name: &[u8], encoding: Encoding) -> String {
    match encoding.decode(name) {
        (text, true) => text.replace(char::REPLACEMENT_CHARACTER, UNDECODED),
        (text, false) => text.into_owned(),
    }
}

pub(super) fn check_decoded(name: &str) -> Result<()> {
    if !name.contains(UNDECODED) {
        return Ok(());
    }
    let help = "the names need the encoding of the system that made them, such as shift_jis; for a zip from a \
                Western European Windows it is cp437";
    let shown = quoted(&name.replace(UNDECODED, "\u{FFFD}"));
    Err(undecodable(format_args!("the member's name {shown}"))
        .suggesting(Action::ChooseEncoding, help)
        .into())
}

/// A noncharacter, which no real name holds.
const UNDECODED: &str = "\u{FFFF}";

pub(super) fn unsafe_name(name: &str, fault: &str) -> Error {
    Error::new(Code::UnsafeName, format!("the archive's member {} {fault}", quoted(name)))
        .with_help("do not trust this archive; ask its publisher for a new one")
}

/// `name` with `/` between its parts, if it stays inside the folder that it is unpacked into.
pub(super) fn enclosed(name: &str) -> Result<String> {
    let has_drive = matches!(name.as_bytes(), [letter, b':', ..] if letter.is_ascii_alphabetic());
    if has_drive || name.starts_with(['/', '\\']) {
        return Err(unsafe_name(name, "has an absolute path, outside the folder"));
    }
    if name.contains(is_unprintable) {
        return Err(unsafe_name(name, "has a control character in its name"));
    }
    let parts: Vec<&str> = name.split(['/', '\\']).filter(|part| !matches!(*part, "" | ".")).collect();
    // Windows drops final dots and spaces, so `.. ` climbs too.
    if parts.iter().any(|part| part.trim_matches(['.', ' ']).is_empty()) {
        return Err(unsafe_name(name, "climbs out of the folder"));
    }
    Ok(parts.join("/"))
}

/// Whether a file manager added this file on its own.
pub(super) fn is_litter(path: &str) -> bool {
    let file = path.rsplit('/').next().unwrap_or(path);
    path.split('/').any(|part| part == "__MACOSX")
        || file.starts_with("._")
        || [".DS_Store", "Thumbs.db", "desktop.ini"].iter().any(|litter| file.eq_ignore_ascii_case(litter))
}

/// Refuses paths that could not all exist at once.
pub(super) fn check_distinct<'a>(paths: impl Iterator<Item = &'a str>) -> Result<()> {
    let mut paths: Vec<&str> = paths.collect();
    paths.sort_unstable_by(|a, b| a.split('/').cmp(b.split('/')));
    if paths.first().is_some_and(|path| path.is_empty()) {
        return Err(damaged("a member has no name"));
    }
    paths.windows(2).try_for_each(|pair| match pair[1].strip_prefix(pair[0]) {
        Some("") => Err(damaged(format_args!("two members are named {}", quoted(pair[0])))),
        Some(rest) if rest.starts_with('/') => {
            Err(damaged(format_args!("{} is both a file and a folder", quoted(pair[0]))))
        }
        _ => Ok(()),
    })
}
