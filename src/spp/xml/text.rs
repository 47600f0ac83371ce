//! Character data: what may stand in it, and what it means.

use std::ops::Range;

use super::cursor::{Cursor, SyntaxError, is_space};
use crate::words::{character, quoted};

fn is_allowed(character: char) -> bool {
    is_space(character) || (character >= ' ' && character != '\u{FFFE}' && character != '\u{FFFF}')
}

/// Refuses a character that XML allows nowhere.
pub(super) fn check_characters(text: &str) -> Result<(), SyntaxError> {
    let is_suspect = |byte: u8| (byte < b' ' && !matches!(byte, b'\t' | b'\n' | b'\r')) | (byte == 0xEF);
    if !text.bytes().fold(false, |any, byte| any | is_suspect(byte)) {
        return Ok(());
    }
    text.char_indices().find(|&(_, found)| !is_allowed(found)).map_or(Ok(()), |(at, found)| {
        let message = format!("XML does not allow the character {}", character(found));
        Err(SyntaxError::new(at..at + found.len_utf8(), message, "delete it"))
    })
}

/// Checks text between tags.
pub(super) fn check_text(text: &str) -> Result<(), SyntaxError> {
    check_references(text)?;
    match memchr::memchr_iter(b'>', text.as_bytes()).find(|&at| text[..at].ends_with("]]")) {
        Some(at) => {
            Err(SyntaxError::new(at - 2..at + 1, "`]]>` may only end a CDATA section", "write `]]&gt;`"))
        }
        None => Ok(()),
    }
}

pub(super) fn check_references(text: &str) -> Result<(), SyntaxError> {
    memchr::memchr_iter(b'&', text.as_bytes()).try_for_each(|at| reference(text, at).map(drop))
}

/// The character that the reference at `start` stands for, and where the reference ends.
fn reference(text: &str, start: usize) -> Result<(char, usize), SyntaxError> {
    let mut cursor = Cursor::new(text, start + 1);
    let bare = || SyntaxError::new(start..start + 1, "a bare `&` is not allowed", "write `&amp;`");
    if cursor.eat("#") {
        let radix = if cursor.eat("x") { 16 } else { 10 };
        let digits = &text[cursor.eat_while(|digit| digit.is_digit(radix))];
        if digits.is_empty() || !cursor.eat(";") {
            let help = "write it like `&#233;` or `&#xE9;`";
            return Err(SyntaxError::new(start..cursor.at, "this character reference is incomplete", help));
        }
        let meant = u32::from_str_radix(digits, radix)
            .ok()
            .and_then(char::from_u32)
            .filter(|&meant| is_allowed(meant));
        let forbidden = || {
            SyntaxError::new(start..cursor.at, "this stands for no character that XML allows", "delete it")
        };
        return Ok((meant.ok_or_else(forbidden)?, cursor.at));
    }
    let name = &text[cursor.name().filter(|_| cursor.eat(";")).ok_or_else(bare)?];
    match quick_xml::escape::resolve_xml_entity(name).and_then(|meant| meant.chars().next()) {
        Some(meant) => Ok((meant, cursor.at)),
        None => Err(SyntaxError::new(
            start..cursor.at,
            format!("XML does not know {}", quoted(&text[start..cursor.at])),
            "type the character itself; the only names are `&amp;`, `&lt;`, `&gt;`, `&quot;` and `&apos;`",
        )),
    }
}

/// Each character that `text` means, with the bytes that spell it. A line end is LF; a bad reference is itself.
pub(in crate::spp) fn characters(
    text: &str,
    has_references: bool,
) -> impl Iterator<Item = (Range<usize>, char)> {
    let mut at = 0;
    std::iter::from_fn(move || {
        let (start, first) = (at, text[at..].chars().next()?);
        let meant;
        (meant, at) = match first {
            '&' if has_references => reference(text, at).unwrap_or((first, at + 1)),
            '\r' => ('\n', at + if text[at..].starts_with("\r\n") { 2 } else { 1 }),
            _ => (first, at + first.len_utf8()),
        };
        Some((start..at, meant))
    })
}

/// What an attribute's value means: a typed tab or line end is a space.
pub(in crate::spp) fn attribute_value(raw: &str) -> String {
    let is_typed_space = |range: &Range<usize>| raw[range.start..].starts_with(is_space);
    characters(raw, true).map(|(range, meant)| if is_typed_space(&range) { ' ' } else { meant }).collect()
}
