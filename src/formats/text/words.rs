//! Tells what a line is that holds no cells: a comment, a credit, a title or a heading.

use crate::diagnostic::{Diagnostic, Place};
use crate::formats::cells;
use crate::formats::entries::Heading;
use crate::formats::labels::{self, Label};
use crate::spp::Property;

/// What a spreadsheet leaves in a field. A row that starts with one is no comment.
const FORMULA_ERRORS: [&str; 8] =
    ["#DIV/0!", "#ERROR!", "#N/A", "#NAME?", "#NULL!", "#NUM!", "#REF!", "#VALUE!"];

/// In bytes. A longer line is prose.
const LONGEST_FIELDS: usize = 1000;

pub(super) fn is_comment(line: &str) -> bool {
    let is_failed_formula = || FORMULA_ERRORS.iter().any(|error| line.starts_with(error));
    let is_a_cell =
        || line.len() == 81 && line.bytes().skip(1).all(|byte| matches!(byte, b'.' | b'0'..=b'9'));
    let has_them_for_blanks = || cells::unknown_blank(line, 81).or(cells::unknown_blank(line, 9)).is_some();
    line.starts_with(['#', '%']) && !(is_failed_formula() || is_a_cell() || has_them_for_blanks())
        || line.starts_with("//")
}

/// The two sides of `key: value` or `key = value`, where the key is a few words.
pub(super) fn key_and_value(line: &str) -> Option<(&str, &str)> {
    let at = line.bytes().take(40).position(|byte| matches!(byte, b':' | b'='))?;
    let key = line[..at].trim_start_matches(['-', ' ', '"']);
    key.starts_with(char::is_alphabetic).then(|| (key, &line[at + 1..]))
}

/// The credit in a line such as `Author: A. Setter`, `dc:type: Puzzle`, `By A. Setter` or `© 2024 A. Setter`.
pub(crate) fn credit_in(line: &str) -> Option<(Property, &str)> {
    let line = ["-->", "*/"].iter().fold(line.trim(), |line, end| line.strip_suffix(end).unwrap_or(line));
    let mut signs = line.bytes().take(40).enumerate().filter(|(_, byte)| matches!(byte, b':' | b'=')).take(2);
    let labelled = signs.find_map(|(at, sign)| {
        let (label, value) = (&line[..at], &line[at + 1..]);
        let Label::Credit(property) = Label::of(label) else { return None };
        // In `**Author:** Al` the bold type ends after the colon, and a spreadsheet puts a separator there.
        let value = value.strip_prefix("**").filter(|_| label.matches("**").count() == 1).unwrap_or(value);
        // In code, `name = …` and `source = …` are anything.
        (sign == b':' || matches!(property, Property::Creator | Property::Rights))
            .then(|| (property, value.trim_start_matches([' ', ',', ';', '\t'])))
    });
    let is_notice = ["Copyright ", "© ", "(c) ", "(C) "]
        .iter()
        .any(|start| line.strip_prefix(start).is_some_and(|rest| !rest.starts_with(char::is_lowercase)));
    labelled
        .or_else(|| is_notice.then_some((Property::Rights, line)))
        .or_else(|| Some((Property::Creator, byline(line)?)))
}

/// The name in `Puzzles by A. Setter`.
fn byline(line: &str) -> Option<&str> {
    const OPENINGS: [&str; 9] =
        ["", "puzzle", "puzzles", "sudoku", "sudokus", "created", "made", "set", "composed"];
    let (before, name) =
        Some(line).filter(|line| line.len() < 80 && line.contains(['b', 'B']))?.split_once("y ")?;
    let opening = before.strip_suffix(['b', 'B'])?.trim_end();
    let is_capital = |word: Option<&str>| word.is_some_and(|word| word.starts_with(char::is_uppercase));
    let is_name =
        is_capital(Some(name)) && is_capital(name.rsplit(' ').next()) && name.split(' ').count() <= 5;
    (is_name && OPENINGS.iter().any(|known| known.eq_ignore_ascii_case(opening)))
        .then(|| name.trim_end_matches(':'))
}

/// The parts of a line such as `Title: Tea | Rating: 3, Author: Ann`, or none if it has not several.
///
/// It is split only before a name that we know, and never within quotes, brackets or a description.
pub(super) fn fields(line: &str) -> Vec<&str> {
    // After a comma, `level: easy` may be part of a title.
    let label = |text: &str, stands_apart: bool| {
        let (key, value) = key_and_value(text).filter(|(key, _)| !key.contains(['|', ',', ';', '(']))?;
        let is_level = stands_apart && ["difficulty", "level"].contains(&labels::simplified(key).as_str());
        let label = Label::of(key);
        let is_known = is_level || matches!(label, Label::Credit(_) | Label::Rating | Label::Kind);
        (is_known && text.contains(&format!("{key}: ")) && !value.trim_start().starts_with('\''))
            .then_some(label)
    };
    let (mut fields, mut start) = (Vec::new(), 0);
    if line.len() > LONGEST_FIELDS || line.contains(['"', '{']) {
        return fields;
    }
    for (at, sign) in line.match_indices(['\t', '|', ',', ';']) {
        let (field, rest, stands_apart) =
            (line[start..at].trim(), &line[at + 1..], matches!(sign, "\t" | "|"));
        if label(field, true).is_some_and(|label| label != Label::Credit(Property::Description))
            && field.matches('(').count() == field.matches(')').count()
            && (stands_apart || rest.starts_with(' '))
            && label(rest.trim_start(), stands_apart).is_some()
        {
            fields.push(field);
            start = at + 1;
        }
    }
    fields.extend((start > 0).then(|| line[start..].trim()));
    fields
}

/// The remarks or members of one line.
pub(super) fn remarks(text: &str) -> impl Iterator<Item = &str> {
    let mut rest = text;
    let parts = std::iter::from_fn(move || {
        // A comma may be part of a name, so it ends a value only before the next key.
        let starts_with_key =
            |text: &str| key_and_value(text).is_some_and(|(key, _)| !key.contains([',', ';']));
        let ends =
            |&(at, sign): &(usize, &str)| !matches!(sign, "," | ";") || starts_with_key(&rest[at + 1..]);
        let end = rest.match_indices(['\t', '#', '|', '{', '}', ',', ';']).find(ends).map(|(at, _)| at);
        let part = Some(&rest[..end.unwrap_or(rest.len())]).filter(|_| !rest.is_empty());
        rest = end.map_or("", |end| &rest[end + 1..]);
        part
    });
    parts.map(|part| {
        let part = part.trim_matches([',', ';', ' ']);
        part.strip_prefix('(').and_then(|inside| inside.strip_suffix(')')).unwrap_or(part)
    })
}

/// The titles, authors and licences among them.
pub(super) fn credits_among(text: &str) -> impl Iterator<Item = (Property, &str)> {
    let credits = remarks(text)
        .filter_map(credit_in)
        .filter(|(property, _)| matches!(property, Property::Title | Property::Creator | Property::Rights));
    // A lone quote is what is left of a value that was the puzzle.
    credits
        .map(|(property, value)| (property, unquoted(value)))
        .filter(|(_, value)| value.contains(char::is_alphanumeric))
}

/// Lines that call for a warning, depending on what follows them.
#[derive(Default)]
pub(super) struct Unread {
    /// Where the headers such as `#A` begin that wait for a grid.
    pub header: Option<Place>,
    /// Whether the lines since the last empty one stand below a lone heading such as `puzzle`.
    pub is_in_column: bool,
    /// The warning for that column's first row, until a puzzle shows that it is a column.
    pub first_row: Option<Diagnostic>,
}

/// A credit that the next line has a say in.
pub(super) struct PendingCredit {
    pub property: Property,
    pub place: Place,
    pub values: Vec<String>,
    pub form: Form,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Form {
    /// `Author,Al`, unless that heads a table.
    Row,
    /// `authors:`, with its values indented below it.
    List,
    /// `license: >`, with its text indented below it.
    Block,
}

/// `text` without the quotes that YAML or CSV puts around it.
pub(super) fn unquoted(text: &str) -> &str {
    let inside = |quote| text.trim().strip_prefix(quote)?.strip_suffix(quote);
    inside('"').or_else(|| inside('\'')).unwrap_or(text)
}

/// What `label` says of the grid after it, if it is no puzzle.
pub(super) fn heading(label: &str) -> Option<Heading> {
    const SOLUTION: [&str; 5] = ["solution", "solutions", "solved", "answer", "answers"];
    let word = Some(label).filter(|label| label.len() < 40)?.trim_matches(|c: char| !c.is_alphabetic());
    if SOLUTION.iter().any(|name| name.eq_ignore_ascii_case(word)) {
        return Some(Heading::Solution);
    }
    labels::is_position(label).then_some(Heading::Position)
}

pub(super) fn is_title(line: &str) -> bool {
    /// Characters in a title.
    const LONGEST: usize = 60;
    let is_header = line.matches([',', ';', '\t', '|']).count() > 3
        || line.replace(|c: char| !c.is_alphabetic(), "").eq_ignore_ascii_case("abcdefghi");
    line.chars().count() <= LONGEST
        && !(is_header || line.contains([':', '=', '<', '\\', '[', '`']) || line.ends_with('.'))
}

/// `Grid 07` only says where a puzzle stood, which is untrue once it is sorted or merged.
pub(super) fn is_numbering(title: &str) -> bool {
    let word = title.trim_matches(|c: char| !c.is_alphabetic()).to_lowercase();
    ["", "grid", "puzzle", "sudoku", "no", "nr", "game", "board"].contains(&word.as_str())
}
