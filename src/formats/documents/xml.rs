//! Parses other programs' XML, and hands it to the reader that its root names.

use std::collections::HashSet;

use roxmltree::{Document, ParsingOptions};

use super::{ksudoku, opensudoku, search};
use crate::diagnostic::{Code, Diagnostic};
use crate::formats::Format;
use crate::formats::entries::Entries;
use crate::formats::source::Source;
use crate::{Encoding, Error, Result};

pub(super) fn read(text: &str, entries: &mut Entries) -> Result<()> {
    // Empty lines before the declaration are a slip with only one meaning.
    let declaration =
        if text.trim_start().starts_with("<?xml") { text.find("?>").map_or(0, |at| at + 2) } else { 0 };
    let blanked = text[..declaration]
        .bytes()
        .map(|byte| if byte.is_ascii_whitespace() { char::from(byte) } else { ' ' });
    let parsed: String = blanked.collect::<String>() + &text[declaration..];
    let source = &mut Source::new(text, 1);
    check_limits(source)?;
    let options = ParsingOptions { allow_dtd: true, ..ParsingOptions::default() };
    let document =
        Document::parse_with_options(&parsed, options).map_err(|cause| syntax_error(source, &cause))?;
    let root = document.root_element();
    match root.tag_name().name().to_lowercase().as_str() {
        "opensudoku" => opensudoku::read(root, source, entries)?,
        "ksudoku" => ksudoku::read(root, source, entries),
        _ => search::read(vec![search::Node::Element(root)], Format::Xml, Source::new(text, 1), entries)?,
    }
    Ok(())
}

fn check_limits(source: &mut Source) -> Result<()> {
    /// roxmltree copies all that are in scope for each element that declares another.
    const MOST_PREFIXES: usize = 64;
    let text = source.text;
    if let Some(start) = text.find("<!ENTITY") {
        let fault = Diagnostic::error(Code::LimitExceeded, "entity definitions are not read");
        return Err(source.mark(start..start + 8, fault).into());
    }
    let mut prefixes = HashSet::new();
    for rest in text.split("xmlns:").skip(1) {
        let prefix = rest.split('=').next().unwrap_or(rest).trim_end();
        if prefixes.insert(prefix) && prefixes.len() > MOST_PREFIXES {
            let message =
                format!("the document has more than the limit of {MOST_PREFIXES} namespace prefixes");
            return Err(source
                .mark(source.range_of(prefix), Diagnostic::error(Code::LimitExceeded, message))
                .into());
        }
    }
    Ok(())
}

/// The encoding that the declaration names. One that can be read as ASCII is no UTF-16, whatever it says.
pub(super) fn declared_encoding(bytes: &[u8]) -> Option<Encoding> {
    let rest = bytes.trim_ascii_start().strip_prefix(b"<?xml")?;
    let declaration = str::from_utf8(&rest[..memchr::memmem::find(rest, b"?>")?]).ok()?;
    let label = declaration.split_once("encoding")?.1.split(['"', '\'']).nth(1)?;
    label.parse().ok().filter(|encoding: &Encoding| encoding.decode(b"<").0 == "<")
}

fn syntax_error(source: &mut Source, cause: &roxmltree::Error) -> Error {
    use roxmltree::Error::{NoRootNode, UnclosedRootNode, UnexpectedEndOfStream};
    let text = source.text;
    let position = cause.pos();
    let line: usize = text.split_inclusive('\n').take(position.row as usize - 1).map(str::len).sum();
    let offset =
        text[line..].char_indices().nth(position.col as usize - 1).map_or(text.len(), |(at, _)| line + at);
    let end = text.trim_end().len();
    if offset >= end || matches!(cause, UnexpectedEndOfStream | UnclosedRootNode | NoRootNode) {
        let fault = Diagnostic::error(Code::XmlSyntax, "the file ends inside an element")
            .with_help("it was cut off, so puzzles may be missing; export or copy it again");
        return source.mark(end..end, fault).into();
    }
    let reason = cause.to_string().replace(&format!(" at {position}"), "");
    source
        .mark(
            offset..offset,
            Diagnostic::error(Code::XmlSyntax, format!("this is not well-formed XML: {reason}")),
        )
        .into()
}
