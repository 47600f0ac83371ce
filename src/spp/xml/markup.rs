//! The grammar of tags, comments, instructions and the declaration.

use std::collections::HashSet;
use std::ops::Range;

use super::LONGEST_PIECE;
use super::cursor::{Cursor, SyntaxError, is_space};
use super::text::check_references;
use crate::words::quoted;

pub(super) const DECLARATION: &str = r#"<?xml version="1.0" encoding="utf-8"?>"#;

/// A start or end tag. Its ranges count from its `<`.
#[derive(Debug, Default)]
pub(in crate::spp) struct Tag {
    /// Empty if the tag has no name to read.
    pub name: Range<usize>,
    pub attributes: Vec<Attribute>,
    pub closes_itself: bool,
    /// Whether a fault may have hidden some of its attributes.
    pub is_malformed: bool,
}

#[derive(Debug)]
pub(in crate::spp) struct Attribute {
    pub name: Range<usize>,
    /// Without its quotes.
    pub value: Range<usize>,
}

/// As much of a tag as can be read, and its first fault.
pub(super) fn tag(text: &str) -> (Tag, Option<SyntaxError>) {
    let mut tag = Tag { closes_itself: text.ends_with("/>"), ..Tag::default() };
    let error = read_tag(text, &mut tag).err();
    tag.is_malformed = error.is_some();
    (tag, error)
}

/// Whether `name` is `puzzle` and its cells, which are all characters that a name may have.
pub(super) fn is_puzzle_run_on(name: &str) -> bool {
    let is_cell = |byte: u8| byte == b'.' || byte.is_ascii_digit();
    name.strip_prefix("puzzle").is_some_and(|cells| cells.len() >= 9 && cells.bytes().all(is_cell))
}

fn read_tag(text: &str, tag: &mut Tag) -> Result<(), SyntaxError> {
    let mut cursor = Cursor::new(text, 1);
    let is_end = cursor.eat("/");
    let Some(mut name) = cursor.name() else {
        let help = match cursor.rest().chars().next() {
            Some('\\') => "an end tag starts with `</`: turn the slash round",
            Some(' ') if text.ends_with('>') => "remove the space; or, for a less-than sign, write `&lt;`",
            _ => "a tag's name starts with a letter; for a less-than sign, write `&lt;`",
        };
        return Err(cursor.expected("a tag's name", help));
    };
    within_limit(&name, "this name")?;
    if !text.ends_with('>') && !is_end && is_puzzle_run_on(&text[name.clone()]) {
        name.end = name.start + "puzzle".len();
    }
    tag.name = name;
    if !text.ends_with('>') && (is_end || !text.contains(['"', '\''])) {
        let message = format!("the tag {} has no `>`", quoted(&text[..tag.name.end]));
        return Err(SyntaxError::new(0..tag.name.end, message, "end the tag with `>`"));
    }
    if is_end {
        cursor.spaces();
        let help = "an end tag holds only the element's name";
        return if cursor.eat(">") { Ok(()) } else { Err(cursor.expected("`>`", help)) };
    }
    read_attributes(&mut cursor, &[">", "/>"], &mut tag.attributes)?;
    if tag.attributes.len() > 1 {
        let mut names = HashSet::new();
        if let Some(again) = tag.attributes.iter().find(|found| !names.insert(&text[found.name.clone()])) {
            let message = format!("the attribute {} is given twice", quoted(&text[again.name.clone()]));
            return Err(SyntaxError::new(again.name.clone(), message, "remove one of them"));
        }
    }
    Ok(())
}

/// Reads up to one of `endings`, which must end the text.
fn read_attributes(
    cursor: &mut Cursor,
    endings: &[&str],
    found: &mut Vec<Attribute>,
) -> Result<(), SyntaxError> {
    loop {
        let before = cursor.at;
        let spaced = cursor.spaces();
        if endings.contains(&cursor.rest()) {
            return Ok(());
        }
        let end_it = || format!("end the tag with `{}`", endings[0]);
        if cursor.rest().is_empty() {
            return Err(SyntaxError::new(before..before, format!("expected `{}`", endings[0]), end_it()));
        }
        let name = cursor
            .name()
            .ok_or_else(|| cursor.expected(&format!("an attribute or `{}`", endings[0]), end_it()))?;
        within_limit(&name, "this name")?;
        let word = || quoted(&cursor.text[name.clone()]);
        if !spaced {
            return Err(SyntaxError::new(
                name.clone(),
                format!("expected a space before {}", word()),
                "add the space",
            ));
        }
        let valueless =
            Cursor::new(cursor.text, cursor.at).rest().trim_start_matches(is_space).strip_prefix('=');
        let Some(after_sign) = valueless else {
            let message = format!("the attribute {} has no `=` and value", word());
            return Err(SyntaxError::new(name, message, "write an attribute like `rating=\"3\"`"));
        };
        cursor.at = cursor.text.len() - after_sign.len();
        cursor.spaces();
        let value = cursor.quoted()?;
        within_limit(&value, "this value")?;
        check_references(&cursor.text[value.clone()]).map_err(|error| error.shifted(value.start))?;
        found.push(Attribute { name, value });
    }
}

fn within_limit(range: &Range<usize>, what: &str) -> Result<(), SyntaxError> {
    if range.len() > LONGEST_PIECE {
        Err(SyntaxError::too_long(range.start, what, LONGEST_PIECE))
    } else {
        Ok(())
    }
}

/// Checks a whole comment.
pub(super) fn comment(text: &str) -> Result<(), SyntaxError> {
    match text[4..].find("--").map(|at| at + 4).filter(|at| at + 3 != text.len()) {
        Some(at) => Err(SyntaxError::new(
            at..at + 2,
            "`--` may not stand inside a comment",
            "put a space between the hyphens",
        )),
        None => Ok(()),
    }
}

/// Whether a whole `<?…?>` is meant as the XML declaration.
pub(super) fn is_declaration(text: &str) -> bool {
    Cursor::new(text, 2).name().is_some_and(|target| &text[target] == "xml")
}

/// Checks a whole `<?…?>` that is not the declaration.
pub(super) fn instruction(text: &str) -> Result<(), SyntaxError> {
    let mut cursor = Cursor::new(text, 2);
    let help = || format!("the declaration is `{DECLARATION}`");
    let target = cursor.name().ok_or_else(|| cursor.expected("a name after `<?`", help()))?;
    if text[target.clone()].eq_ignore_ascii_case("xml") {
        return Err(SyntaxError::new(
            target,
            "this name is reserved for the declaration, in lower case",
            help(),
        ));
    }
    if cursor.spaces() || cursor.rest() == "?>" {
        Ok(())
    } else {
        Err(cursor.expected("a space or `?>`", help()))
    }
}

/// Checks the declaration, and finds the name of its encoding.
pub(super) fn declaration(text: &str) -> Result<Option<Range<usize>>, SyntaxError> {
    let error = |range, message: &str| SyntaxError::new(range, message, format!("write `{DECLARATION}`"));
    let mut fields = Vec::new();
    read_attributes(&mut Cursor::new(text, 5), &["?>"], &mut fields)?;
    if fields.first().is_none_or(|first| &text[first.name.clone()] != "version") {
        return Err(error(
            fields.first().map_or(0..5, |first| first.name.clone()),
            "the declaration must start with its `version`",
        ));
    }
    let mut allowed = ["version", "encoding", "standalone"].into_iter();
    let mut encoding = None;
    for field in fields {
        let (name, value) = (&text[field.name.clone()], &text[field.value.clone()]);
        if !allowed.any(|next| next == name) {
            return Err(error(
                field.name,
                "the declaration takes `version`, `encoding` and `standalone`, in that order",
            ));
        }
        let is_valid = match name {
            "version" => {
                value.strip_prefix("1.").is_some_and(|minor| minor.bytes().all(|byte| byte.is_ascii_digit()))
            }
            "standalone" => value == "yes" || value == "no",
            _ => {
                encoding = Some(field.value.clone());
                value.starts_with(|first: char| first.is_ascii_alphabetic())
                    && value.bytes().all(is_in_encoding_name)
            }
        };
        if !is_valid {
            return Err(error(
                field.value,
                &format!("{} is not a value that `{name}` can have", quoted(value)),
            ));
        }
    }
    Ok(encoding)
}

pub(super) fn is_in_encoding_name(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || b"._-".contains(&byte)
}
