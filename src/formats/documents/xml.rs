//! Other programs' XML: parsing it, and the search for puzzles in a document of no known kind.

use std::collections::HashSet;

use encoding_rs::Encoding;
use roxmltree::{Document, Node, ParsingOptions};

use super::{ksudoku, opensudoku};
use crate::diagnostic::Diagnostic;
use crate::formats::entries::Entries;
use crate::formats::labels::{self, Label};
use crate::formats::source::Source;
use crate::formats::text::lines::{self, Piece};
use crate::spp::Credits;
use crate::{Error, Result};

pub(crate) fn read(text: &str, entries: &mut Entries) -> Result<()> {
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
        "opensudoku" => opensudoku::read(root, source, entries),
        "ksudoku" => ksudoku::read(root, source, entries),
        _ => search(root, source, entries),
    }
    Ok(())
}

fn check_limits(source: &mut Source) -> Result<()> {
    /// roxmltree copies all that are in scope for each element that declares another.
    const MOST_PREFIXES: usize = 64;
    let text = source.text;
    if let Some(start) = text.find("<!ENTITY") {
        let fault = Diagnostic::error("limit-exceeded", "entity definitions are not read");
        return Err(source.mark(start..start + 8, fault).into());
    }
    let mut prefixes = HashSet::new();
    for rest in text.split("xmlns:").skip(1) {
        let prefix = rest.split('=').next().unwrap_or(rest).trim_end();
        if prefixes.insert(prefix) && prefixes.len() > MOST_PREFIXES {
            let message =
                format!("the document has more than the limit of {MOST_PREFIXES} namespace prefixes");
            return Err(source
                .mark(source.range_of(prefix), Diagnostic::error("limit-exceeded", message))
                .into());
        }
    }
    Ok(())
}

/// The legacy encoding that the declaration names. UTF-16 shows in the bytes themselves.
pub(crate) fn declared_encoding(head: &str) -> Option<&'static Encoding> {
    let (declaration, _) = head.trim_start().strip_prefix("<?xml")?.split_once("?>")?;
    let label = declaration.split_once("encoding")?.1.split(['"', '\'']).nth(1)?;
    Encoding::for_label(label.as_bytes()).filter(|encoding| encoding.is_ascii_compatible())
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
        let fault = Diagnostic::error("xml-syntax", "the file ends inside an element")
            .with_help("it was cut off, so puzzles may be missing; export or copy it again");
        return source.mark(end..end, fault).into();
    }
    let reason = cause.to_string().replace(&format!(" at {position}"), "");
    source
        .mark(
            offset..offset,
            Diagnostic::error("xml-syntax", format!("this is not well-formed XML: {reason}")),
        )
        .into()
}

fn search(root: Node, source: &mut Source, entries: &mut Entries) {
    read_credits(root, &mut entries.credits);
    for element in root.descendants().filter(Node::is_element) {
        if let Some(text) = rows_in(element) {
            lines::read(&Piece { text: &text, range: element.range() }, source, entries);
        }
        let attributes =
            element.attributes().map(|a| (a.name(), Piece { text: a.value(), range: a.range_value() }));
        let texts = element.children().filter(Node::is_text);
        let texts = texts.map(|t| {
            (element.tag_name().name(), Piece { text: t.text().unwrap_or_default(), range: t.range() })
        });
        for (name, piece) in attributes.chain(texts) {
            match Label::of(name) {
                Label::Solution if entries.count > 0 => lines::read_solution(&piece, source, entries),
                Label::Credit(_) => {}
                _ => _ = lines::read(&piece, source, entries),
            }
        }
    }
}

/// The text of an element's `<row>` children, if each is no more than a row.
fn rows_in(element: Node) -> Option<String> {
    let rows = element.children().filter(|child| child.tag_name().name().eq_ignore_ascii_case("row"));
    let rows: Vec<String> = rows.map(text_in).collect();
    (!rows.is_empty() && rows.iter().all(|row| row.trim().len() < 30)).then(|| rows.join("\n"))
}

/// Reads children such as `<name>` and `<author>`.
pub(crate) fn read_credits(parent: Node, credits: &mut Credits) {
    for child in parent.children() {
        if let Label::Credit(property) = Label::of(child.tag_name().name()) {
            labels::credit(credits, property, &text_in(child));
        }
    }
}

pub(crate) fn text_in(element: Node) -> String {
    element.children().filter(Node::is_text).filter_map(|text| text.text()).collect()
}

/// The elements called `name`, in any case, under `root`.
pub(crate) fn elements<'a, 'input>(
    root: Node<'a, 'input>,
    name: &str,
) -> impl Iterator<Item = Node<'a, 'input>> {
    root.descendants().filter(move |node| node.tag_name().name().eq_ignore_ascii_case(name))
}
