//! Tells a file's format from its first bytes.

use serde::de::IgnoredAny;

use super::Format;
use super::documents::json;
use super::entries::Entry;
use super::text::Text;
use super::text::search;
use crate::diagnostic::{Action, Code, Diagnostic};
use crate::support::signature::{self, Binary};
use crate::{Encoding, Error, Result};

/// Bytes that suffice to tell a format.
pub(super) const HEAD: usize = 1 << 16;

impl Format {
    /// The format of a text that starts with `head`, of which 64 KiB are enough. A damaged pack is still a pack.
    /// It is `None` if no puzzle shows.
    pub(crate) fn detect(head: &[u8]) -> Option<Self> {
        let head = &head[..head.len().min(HEAD)];
        foreign_format(head).or_else(|| {
            let (head, _) = Encoding::default().decode(head);
            by_syntax(&head).or_else(|| head.to_lowercase().contains("<puzzlepack").then_some(Self::Spp))
        })
    }
}

/// The format of a file that starts with `head` (64 KiB are enough), unless it is a pack or shows no puzzle.
pub(crate) fn foreign_format(head: &[u8]) -> Option<Format> {
    refuse_binary(head, Encoding::default()).ok()?;
    let (head, _) = Encoding::default().decode(head);
    match by_syntax(&head) {
        // A pack with a misspelt root looks like any other XML.
        Some(Format::Spp | Format::Xml) => None,
        Some(format) => Some(format),
        None => {
            let (_, entries) = Text::preview(&head);
            let has_puzzle = entries.queue.iter().any(|entry| matches!(entry, Entry::Puzzle(_)));
            entries.format.filter(|_| has_puzzle && !head.contains("<puzzle"))
        }
    }
}

pub(super) fn refuse_binary(head: &[u8], encoding: Encoding) -> Result<()> {
    if let Some(kind) = Binary::of(head) {
        let (what, action, help) = match kind {
            Binary::Zip => {
                ("a zip archive or an office document", None, "unpack it, or save it as CSV or as plain text")
            }
            Binary::Office => {
                ("an office document, old or with a password", None, "save it as .xlsx, CSV or plain text")
            }
            Binary::Cabinet => ("a cabinet", Some(Action::Unpack), "take its packs out"),
            Binary::Gzip => ("a gzip archive", None, "unpack it first"),
            Binary::Pdf => ("a PDF", None, "copy its puzzles out as text"),
            Binary::Picture => ("a picture", Some(Action::AddPuzzles), "type its puzzle in"),
        };
        let refusal =
            Diagnostic::error(Code::UnknownFormat, format!("this is {what}, not a text of puzzles"));
        return Err(Diagnostic { action, ..refusal.with_help(help) }.into());
    }
    if signature::is_rich_text(head) {
        return Err(
            Error::new(Code::UnknownFormat, "this is a Rich Text file").with_help("save it as plain text")
        );
    }
    let (start, _) = encoding.decode(&head[..head.len().min(1024)]);
    if start.matches('\0').count() > 2 {
        return Err(Error::new(Code::UnknownFormat, "this is a binary file, not a text of puzzles")
            .suggesting(
                Action::ChooseEncoding,
                "UTF-16 with no byte order mark needs its encoding, utf-16le or utf-16be",
            ));
    }
    Ok(())
}

/// The format of XML or JSON; `None` for plain text.
pub(super) fn by_syntax(head: &str) -> Option<Format> {
    let head = head.trim_start();
    let opening: String = head.chars().take(200).flat_map(char::to_lowercase).collect();
    match root_name(head).map(str::to_lowercase).as_deref() {
        Some("opensudoku") => Some(Format::OpenSudoku),
        Some("ksudoku") => Some(Format::KSudoku),
        Some("puzzlepack") => Some(Format::Spp),
        // A web page is seldom well-formed, and its puzzles stand on lines.
        Some("html" | "pre" | "code" | "div" | "p" | "table") => None,
        Some(root) if root.contains("sudoku") => Some(Format::Xml),
        Some(_) if head.contains("<cell") || head.contains("<row") => Some(Format::Xml),
        Some(_) if head.lines().any(|line| !search::all_in(line).is_empty()) => Some(Format::Xml),
        _ if head.starts_with(json::IPUZ_CALL) => Some(Format::Ipuz),
        // A pack that is damaged before its root is still best explained as one.
        _ if opening.contains("<puzzlepack") => Some(Format::Spp),
        _ => (is_json(head) || has_keys(json::without_comments(head).trim_start())).then_some(Format::Json),
    }
}

fn root_name(head: &str) -> Option<&str> {
    let mut rest = head;
    loop {
        let tag = rest.trim_start().strip_prefix('<')?;
        let end = match tag {
            _ if tag.starts_with("!--") => "-->",
            _ if tag.starts_with('?') => "?>",
            _ if tag.split('>').next()?.contains('[') && tag.starts_with('!') => "]>",
            _ if tag.starts_with('!') => ">",
            _ => {
                return tag
                    .split([' ', '\t', '\r', '\n', '/', '>'])
                    .next()
                    .filter(|n| n.starts_with(char::is_alphabetic));
            }
        };
        rest = tag.split_once(end)?.1;
    }
}

/// Damaged JSON counts, so that it is refused rather than half read. Rows in brackets, as code has them, do not.
fn is_json(head: &str) -> bool {
    let mut values = serde_json::Deserializer::from_str(head).into_iter::<IgnoredAny>();
    head.starts_with(['[', '{'])
        && (has_keys(head) || values.find_map(Result::err).is_none_or(|fault| fault.is_eof()))
}

fn has_keys(head: &str) -> bool {
    let inside = head.trim_start_matches(|c: char| c.is_whitespace() || c == '[' || c == '{');
    head.starts_with(['[', '{']) && inside.starts_with('"') && (head.contains("\":") || head.contains("\" :"))
}
