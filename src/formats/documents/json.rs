//! Parses JSON as people save it: one document or one a line, perhaps among comments.

use std::borrow::Cow;

use serde_json::value::RawValue;

use super::search::{self, Node};
use crate::diagnostic::Code;
use crate::formats::Format;
use crate::formats::entries::Entries;
use crate::formats::source::Source;
use crate::support::json::Document;
use crate::{Error, Result};

/// The first version of ipuz wrapped its JSON in a call.
pub(crate) const IPUZ_CALL: &str = "ipuz(";

pub(super) fn read(text: &str, format: Format, entries: &mut Entries) -> Result<()> {
    let text = without_comments(text);
    let text = &*without_call(&text);
    let source = Source::new(text, 1);
    let (mut values, mut read) = (Vec::new(), 0);
    for value in serde_json::Deserializer::from_str(text).into_iter::<&RawValue>() {
        let value = value.map_err(|_| syntax_error(text, read))?.get();
        read = source.range_of(value).end;
        values.push(Node::Json(value));
    }
    search::read(values, format, source, entries)
}

/// `text` with spaces in place of `ipuz(` and its `)`.
fn without_call(text: &str) -> Cow<'_, str> {
    if !text.trim_start().starts_with(IPUZ_CALL) {
        return text.into();
    }
    let text = text.trim_end().trim_end_matches(';');
    text.strip_suffix(')').unwrap_or(text).replacen(IPUZ_CALL, &" ".repeat(IPUZ_CALL.len()), 1).into()
}

/// `text` with nothing on the lines of its comments and Markdown fences. No string can span a line.
pub(crate) fn without_comments(text: &str) -> Cow<'_, str> {
    let is_comment = |line: &str| ["//", "#", "```"].iter().any(|sign| line.trim_start().starts_with(sign));
    let lines = || text.split_inclusive(['\n', '\r']);
    if !lines().any(is_comment) {
        return text.into();
    }
    lines()
        .map(|line| if is_comment(line) { &line[line.trim_end_matches(['\n', '\r']).len()..] } else { line })
        .collect()
}

/// The fault in the value that follows the first `read` bytes.
fn syntax_error(text: &str, read: usize) -> Error {
    let mut rest: String =
        text[..read].chars().map(|c| if c == '\n' || c == '\r' { c } else { ' ' }).collect();
    rest.push_str(&text[read..]);
    Document::parse(rest.as_bytes(), u64::MAX)
        .err()
        .unwrap_or_else(|| Error::new(Code::BadJson, "this is not valid JSON"))
}
