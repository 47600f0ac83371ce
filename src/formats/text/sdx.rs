//! SudoCue's game in progress: nine words a row, each a given, a player's digit or a list of candidates.

/// The lone digits of a row, with 0 for every other cell.
pub(crate) fn row(words: &[&str]) -> Option<[u8; 9]> {
    let value = |word: &&str| match word.trim_start_matches(['*', '#']).as_bytes() {
        [digit @ b'1'..=b'9'] => Some(digit - b'0'),
        [b'u', b'1'..=b'9'] => Some(0),
        digits @ [b'1'..=b'9', .., b'1'..=b'9'] if digits.is_sorted_by(|a, b| a < b) => Some(0),
        _ => None,
    };
    words.iter().map(value).collect::<Option<Vec<u8>>>()?.try_into().ok()
}
