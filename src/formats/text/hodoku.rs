//! HoDoKu's library lines, `:technique:digits:grid:…`, where `+` marks a digit that is not a given; and its frames.

use super::lines::{self, Piece};
use crate::formats::entries::Entries;
use crate::formats::source::Source;

/// Whether `line` is the top of a frame. A saved game has three: the givens, the player's position, the candidates.
pub(super) fn is_frame(line: &str) -> bool {
    let mut boxes = line.trim().split('.');
    boxes.clone().count() == 5
        && boxes.all(|dashes| dashes.bytes().all(|byte| byte == b'-'))
        && line.contains("---")
}

/// The grid of a library line. The borders of HoDoKu's own grids start with a colon too, but hold no digit.
pub(crate) fn grid_field(line: &str) -> Option<&str> {
    let field = line.trim_start().strip_prefix(':')?.split(':').nth(2)?;
    field.contains(|c: char| c.is_ascii_digit()).then_some(field)
}

/// Reads a library line, and tells whether it was one.
pub(crate) fn read(source: &mut Source, entries: &mut Entries) -> bool {
    let Some(field) = grid_field(source.text) else { return false };
    let mut parts = field.split('+');
    let mut givens = parts.next().unwrap_or_default().to_owned();
    for placed in parts {
        match placed.strip_prefix(|c: char| c.is_ascii_digit()) {
            Some(rest) => givens.extend([".", rest]),
            None => givens.extend(["+", placed]),
        }
    }
    lines::read(&Piece { text: &givens, range: source.range_of(field) }, source, entries)
}
