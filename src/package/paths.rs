//! From the names that an archive stores to paths that are safe to create.

use encoding_rs::WINDOWS_1252;

use super::damaged;
use crate::support::words::{is_unprintable, quoted};
use crate::{Error, Result};

/// The upper half of code page 850, which has the letters of the older 437 in the same places.
const DOS_LATIN: &str = "ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜø£Ø×ƒáíóúñÑªº¿®¬½¼¡«»░▒▓│┤ÁÂÀ©╣║╗╝¢¥┐\
                         └┴┬├─┼ãÃ╚╔╩╦╠═╬¤ðÐÊËÈıÍÎÏ┘┌█▄¦Ì▀ÓßÔÒõÕµþÞÚÛÙýÝ¯´\u{AD}±‗¾¶§÷¸°¨·¹³²■\u{A0}";

/// A cabinet's name as text. Many tools write UTF-8 without saying so, and none names its code page.
pub(super) fn decode(name: &[u8]) -> String {
    str::from_utf8(name)
        .map_or_else(|_| WINDOWS_1252.decode_without_bom_handling(name).0.into(), str::to_owned)
}

/// The same for a zip, where the DOS code page is the more usual.
pub(super) fn decode_zipped(name: &[u8]) -> String {
    if let Ok(text) = str::from_utf8(name) {
        return text.to_owned();
    }
    let from_dos = |&byte: &u8| match byte.checked_sub(0x80) {
        Some(index) => DOS_LATIN.chars().nth(index.into()).unwrap_or('_'),
        None => char::from(byte),
    };
    let dos: String = name.iter().map(from_dos).collect();
    let windows = decode(name);
    // Windows keeps its letters from 0xC0 up, where DOS has mostly capitals and box corners.
    let likeness = |text: &str| {
        text.chars().filter(|c| c.is_alphabetic()).count() + text.chars().filter(|c| c.is_lowercase()).count()
    };
    let is_windows =
        name.iter().all(|byte| !(0x80..0xC0).contains(byte)) && likeness(&windows) > likeness(&dos);
    if is_windows { windows } else { dos }
}

pub(super) fn unsafe_name(name: &str, fault: &str) -> Error {
    Error::new("unsafe-name", format!("the archive's member {} {fault}", quoted(name)))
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
