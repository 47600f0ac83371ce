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
    let line = after_bullet(line).unwrap_or(line);
    if line.contains(BARS) { line.replace(BARS, "|").into() } else { line.into() }
}

/// The cells of `<tr><td>7</td><td></td>…</tr>`, with commas between them.
pub(super) fn html_row(line: &str) -> Option<String> {
    let text = |cell: &str| -> String {
        cell.split('<').filter_map(|part| Some(part.split_once('>')?.1.replace("&nbsp;", ""))).collect()
    };
    let cells: Vec<String> = line.split("<td").skip(1).map(text).collect();
    (cells.len() > 1).then(|| cells.join(","))
}

/// The rest of an item in a YAML or Markdown list, where its dash or star cannot be a blank.
fn after_bullet(line: &str) -> Option<&str> {
    let (bullet, rest) = line.trim_start().split_once(' ')?;
    let is_one_word = rest.trim().len() > 4 && !rest.trim().contains([' ', '|']);
    let is_bullet = match bullet.as_bytes() {
        [b'-' | b'*'] => {
            let has_other_blanks = rest.contains(['.', '0', '_']) && !rest.contains(bullet);
            let has_nine_digits = rest.bytes().filter(u8::is_ascii_digit).count() == 9;
            is_one_word || has_other_blanks || has_nine_digits
        }
        [b'1'..=b'9', b'.' | b')'] => is_one_word && rest.trim().len() >= 9,
        _ => false,
    };
    is_bullet.then_some(rest)
}

/// The digit of a cell in a Markdown table, if it is bold, italic or the like.
fn emphasised(field: &str) -> Option<&str> {
    const MARKS: [(&str, &str); 8] = [
        ("***", "***"),
        ("**", "**"),
        ("__", "__"),
        ("*", "*"),
        ("_", "_"),
        ("`", "`"),
        ("<b>", "</b>"),
        ("<strong>", "</strong>"),
    ];
    let mut insides =
        MARKS.iter().filter_map(|(open, close)| field.trim().strip_prefix(open)?.strip_suffix(close));
    insides.find(|inside| matches!(inside.as_bytes(), [b'1'..=b'9']))
}

fn is_table_row(line: &str) -> bool {
    line.matches('|').count() >= 8
}

/// The separator of a row in which each cell stands apart, so that a star beside a digit is no blank.
fn cell_separator(line: &str) -> Option<&'static str> {
    match line.contains(['*', '_', '`', '<']) {
        false => None,
        true if is_table_row(line) => Some("|"),
        true => (line.split_whitespace().filter(|word| *word != "|").count() == 9).then_some(" "),
    }
}

pub(super) fn without_emphasis(line: &str) -> Cow<'_, str> {
    let Some(separator) = cell_separator(line) else { return line.into() };
    let cells: Vec<&str> = line.split(separator).map(|field| emphasised(field).unwrap_or(field)).collect();
    cells.join(separator).into()
}

/// For each of the nine cells of a row, whether it is emphasised.
pub(super) fn emphasis(line: &str, values: &[u8]) -> Vec<bool> {
    let fields = cell_separator(line).into_iter().flat_map(|separator| line.rsplit(separator));
    // From the right, since a row's number may come first.
    let mut clues = fields.filter(|field| field.contains(|c| matches!(c, '1'..='9'))).map(emphasised);
    let mut cells: Vec<bool> =
        values.iter().rev().map(|&value| value > 0 && clues.next().flatten().is_some()).collect();
    cells.reverse();
    cells
}

/// Whether `line` is the rule below the header of a Markdown table: `|:-:|---|…`.
pub(super) fn is_header_rule(line: &str) -> bool {
    let mut fields = line.trim().trim_matches('|').split('|').map(str::trim);
    is_table_row(line)
        && fields.all(|field| field.len() > 1 && field.bytes().all(|byte| b":-".contains(&byte)))
}

/// What stands before a remark at the end of `line`, such as `[ok]` or `<- hard`.
pub(super) fn before_remark(line: &str) -> Option<&str> {
    let is_remark = |rest: &str| {
        let word = rest.split(' ').next().unwrap_or_default();
        let letters = word.chars().filter(|c| c.is_alphabetic() && !matches!(c, 'x' | 'X')).count();
        letters > 1
            || ["<", "←", "✓", "✔", "-- ", "=>", "->"].iter().any(|sign| rest.starts_with(sign))
            || (word.starts_with(['(', '[']) && rest.trim_end().len() > 3)
    };
    let mut spaces = line.match_indices([' ', '\t']).map(|(at, _)| at).filter(|&at| at >= 9);
    spaces.find(|&at| is_remark(&line[at + 1..])).map(|at| &line[..at])
}

/// Whether `line` is Sukaku Explainer's three ratings, as `4.2/1.2/1.2`, which has nine signs like a row.
pub(super) fn is_rating(line: &str) -> bool {
    let mut parts = line.split(|c: char| c == '/' || c.is_whitespace()).filter(|part| !part.is_empty());
    parts.clone().count() == 3
        && parts.all(|part| matches!(part.as_bytes(), [b'0'..=b'9', b'.', b'0'..=b'9']))
}

/// `line` without the `>` of a mail's quotation. Spaces beyond the first after it may be blanks, and stay.
pub(crate) fn unquoted(mut line: &str) -> &str {
    while let Some(rest) = line.strip_prefix('>') {
        line = rest.strip_prefix([' ', '\u{A0}']).unwrap_or(rest);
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
    let rest = line.trim_start_matches([' ', '\u{A0}']).strip_prefix(char::from(b'0' + number))?;
    rest.strip_prefix([' ', '\u{A0}', ',', ';', '\t'])
}
