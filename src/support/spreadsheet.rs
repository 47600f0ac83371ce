//! Keeps a spreadsheet from running the text in a CSV file.

use std::borrow::Cow;

/// Whether a spreadsheet could take `text` for a formula, were it not for any apostrophes before it.
fn looks_like_formula(text: &str) -> bool {
    let text = text.trim_start_matches('\'');
    text.starts_with(['\t', '\r', '\n'])
        || text.trim_start().starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠'])
}

/// `text` behind an apostrophe if it needs one, which makes a spreadsheet take it as text.
pub(crate) fn guarded(text: &str) -> Cow<'_, str> {
    if looks_like_formula(text) { format!("'{text}").into() } else { text.into() }
}

/// Undoes [`guarded`].
pub(crate) fn unguarded(cell: &str) -> &str {
    cell.strip_prefix('\'').filter(|text| looks_like_formula(text)).unwrap_or(cell)
}
