//! What stands around a grid's row in a mail, a forum post, a web page or source code.

use std::borrow::Cow;

const OPENING_TAGS: [&str; 4] = ["[code]", "<pre>", "<code>", "<p>"];
/// What ends a row: a comment, a tag, or LaTeX's line break.
const ENDINGS: [&str; 6] = ["#", "//", "[/code]", "</", "<br", r"\\"];
const BARS: [char; 3] = ['│', '┃', '║'];

/// `line` without its quote marks, tags and comment, and with one kind of bar.
pub(crate) fn plain(line: &str) -> Cow<'_, str> {
    let line =
        ENDINGS.iter().fold(unquoted(line), |line, end| line.split_once(end).map_or(line, |cut| cut.0));
    let line = OPENING_TAGS.iter().fold(line, |line, tag| line.split_once(tag).map_or(line, |cut| cut.1));
    // LaTeX's `sudoku` package puts a dot after a row's last bar.
    let is_framed = |row: &&str| row.ends_with('|') && row.matches('|').count() == 10;
    let line = line.trim_end().strip_suffix('.').filter(is_framed).unwrap_or(line);
    if line.contains(BARS) { line.replace(BARS, "|").into() } else { line.into() }
}

/// `line` without the `>` of a mail's quotation. Spaces beyond the first after it may be blanks, and stay.
pub(crate) fn unquoted(mut line: &str) -> &str {
    while let Some(rest) = line.strip_prefix('>') {
        line = rest.strip_prefix(' ').unwrap_or(rest);
    }
    line
}

/// The list in a line of code, such as `board = array([[7, 0, …],` or `- [7, 0, …]`.
pub(crate) fn list_in(line: &str) -> Option<&str> {
    let (before, list) = line.split_at(line.rfind(['[', '{'])?);
    let (list, after) = list.split_once([']', '}']).unwrap_or((list, ""));
    // Cells outside the list would be lost, but a call may have a number for its first argument.
    let has_cells = |text: &str| text.bytes().filter(u8::is_ascii_digit).count() > 4;
    (!has_cells(before) && !has_cells(after)).then_some(list)
}

/// The rest of a row that starts with its name: `A |`, `3 |`, `Row 3:` or `top =`.
pub(crate) fn after_label(line: &str) -> Option<&str> {
    let line = line.trim();
    if let Some((_, rest)) = line.split_once('=') {
        return rest.contains(['[', '{', '"']).then_some(rest);
    }
    let (label, rest) = line.split_at(line.find(['|', ':', '[', ',']).or_else(|| line.find(' '))?);
    let label = label.trim_end();
    let name = label.trim_start_matches(['R', 'r', 'o', 'w', ' ']);
    let is_letter = matches!(name.as_bytes(), [b'A'..=b'J' | b'a'..=b'j']);
    let is_number =
        matches!(name.as_bytes(), [b'0'..=b'9']) && (name != label || !rest.starts_with([' ', ',']));
    let repeated = rest.strip_suffix(label).filter(|rest| rest.trim_end().ends_with('|'));
    (is_letter || is_number).then(|| repeated.unwrap_or(rest))
}

/// The rest of a row that starts with `number`. Alone, that might as well be its first cell.
pub(crate) fn after_number(line: &str, number: u8) -> Option<&str> {
    line.trim_start_matches(' ').strip_prefix(char::from(b'0' + number))?.strip_prefix([' ', ',', ';', '\t'])
}
