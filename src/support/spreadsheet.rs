//! Keeps a spreadsheet from running the text in a CSV file.

use std::borrow::Cow;

/// A spreadsheet that does not split at commas ignores our quotes, and so may start a cell after any of these.
const BREAKS: [char; 4] = [';', '\t', '\r', '\n'];

/// Whether a spreadsheet could take `text` for a formula, were it not for any apostrophes before it.
fn looks_like_formula(text: &str) -> bool {
    text.trim_start_matches(|sign: char| sign.is_whitespace() || matches!(sign, '\'' | '"'))
        .starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠'])
}

/// Each part of `text` that could become a cell, and whether it needs an apostrophe. Adding or removing those
/// apostrophes does not change the answers.
fn possible_cells(text: &str) -> impl Iterator<Item = (&str, bool)> {
    let starts_badly =
        looks_like_formula(text) || text.trim_start_matches('\'').starts_with(['\t', '\r', '\n']);
    let parts = text.split_inclusive(BREAKS).enumerate();
    parts.map(move |(index, part)| (part, if index == 0 { starts_badly } else { looks_like_formula(part) }))
}

/// `text` with an apostrophe wherever a formula could start, which makes a spreadsheet take it as text.
pub(crate) fn guarded(text: &str) -> Cow<'_, str> {
    if !possible_cells(text).any(|(_, is_risky)| is_risky) {
        return text.into();
    }
    possible_cells(text).flat_map(|(part, is_risky)| [if is_risky { "'" } else { "" }, part]).collect()
}

/// Undoes [`guarded`].
pub(crate) fn unguarded(cell: &str) -> Cow<'_, str> {
    if !cell.contains('\'') {
        return cell.into();
    }
    possible_cells(cell)
        .map(|(part, is_risky)| part.strip_prefix('\'').filter(|_| is_risky).unwrap_or(part))
        .collect()
}
