//! Tells what a line is that holds no cells: a comment, a credit, a title or a heading.

use crate::formats::cells;
use crate::formats::entries::Heading;
use crate::formats::labels::{self, Label};
use crate::spp::Property;

/// What a spreadsheet leaves in a field. A row that starts with one is no comment.
const FORMULA_ERRORS: [&str; 8] =
    ["#DIV/0!", "#ERROR!", "#N/A", "#NAME?", "#NULL!", "#NUM!", "#REF!", "#VALUE!"];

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

/// The credit in a line such as `Author: A. Setter` or `dc:type: Puzzle`.
pub(super) fn credit_in(line: &str) -> Option<(Property, &str)> {
    let mut colons = line.bytes().take(40).enumerate().filter(|(_, byte)| *byte == b':').take(2);
    colons.find_map(|(at, _)| match Label::of(&line[..at]) {
        Label::Credit(property) => Some((property, &line[at + 1..])),
        _ => None,
    })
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
