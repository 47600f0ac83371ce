//! The fixes for the text of the open puzzle. Only one with 81 cells gets any, since they must not hide a lost cell.

use std::io::Read;

use super::Parser;
use super::cells::{Piece, looks_empty};
use crate::diagnostic::{Edit, Fix, Safety};
use crate::spp::xml::characters;
use crate::words::is_invisible;

impl<R: Read> Parser<R> {
    /// The edits that write `respell` of each character that has one. Comments between the cells stay.
    fn respelled(&self, respell: impl Fn(char) -> Option<&'static str>) -> Vec<Edit> {
        let (source, mut anchor) = (&self.xml.window.text, self.cells.anchor(&self.xml.window));
        let edits = self.cells.pieces.iter().filter_map(|piece| {
            let old = &source[piece.range.clone()];
            let new = respelled_ascii(old, &respell).unwrap_or_else(|| {
                let spelled = characters(old, !piece.is_cdata);
                spelled.map(|(range, found)| respell(found).unwrap_or(&old[range])).collect()
            });
            anchor = anchor.moved_to(source, piece.range.start);
            (new != old).then(|| anchor.respelling(old, &new))
        });
        edits.collect()
    }

    /// A reader takes the meaning of zeros and spaces in silence, and so has no use for their fixes.
    fn fixes_tolerated_faults(&self) -> bool {
        self.cells.length == 81 && !self.keeps_markup && !self.skips_stray_bytes
    }

    pub(super) fn blank_fix(&self) -> Option<Fix> {
        let respell = |found| match found {
            '0' => Some("."),
            '…' => Some("..."),
            _ => None,
        };
        self.fixes_tolerated_faults()
            .then(|| Fix::new(Safety::Safe, "Write `.` for each empty cell", self.respelled(respell)))
    }

    pub(super) fn space_fix(&self) -> Option<Fix> {
        let respell = |found: char| found.is_whitespace().then_some("");
        self.fixes_tolerated_faults()
            .then(|| Fix::new(Safety::Safe, "Remove the white space", self.respelled(respell)))
    }

    /// For the characters that are neither cells nor white space.
    pub(super) fn character_fix(&self) -> Option<Fix> {
        let (length, strays) = (self.cells.length, self.cells.others.count);
        let are_all = |is_kind: fn(char) -> bool| {
            let of_piece = |piece: &Piece| {
                let found = characters(&self.xml.window.text[piece.range.clone()], !piece.is_cdata);
                found.filter(|&(_, found)| is_kind(found)).count()
            };
            self.cells.pieces.iter().map(of_piece).sum::<usize>() == strays
        };
        if length - strays == 81 && are_all(is_invisible) {
            let edits = self.respelled(|found| is_invisible(found).then_some(""));
            return Some(Fix::new(Safety::Safe, "Remove the invisible characters", edits));
        }
        // Any of them may as well be a mistyped clue.
        (length == 81 && are_all(looks_empty)).then(|| {
            let title = format!("Take the other characters of puzzle {} for empty cells", self.puzzles);
            Fix::new(Safety::Unsafe, title, self.respelled(|found| looks_empty(found).then_some(".")))
        })
    }

    /// For a puzzle that has no end tag.
    pub(super) fn end_tag_fix(&self) -> Option<Fix> {
        let last = self.cells.pieces.iter().rfind(|piece| piece.range.start < self.cells.end)?;
        let at = if last.is_cdata { last.range.end + "]]>".len() } else { self.cells.end };
        let edit = self.cells.anchor(&self.xml.window).edit(&self.xml.window.text, at..at, "</puzzle>");
        (self.cells.length == 81 && !self.cells.is_spoiled && !self.xml.is_guessing)
            .then(|| Fix::new(Safety::Safe, "Add `</puzzle>`", vec![edit]))
    }
}

/// The quick way for text whose characters are each a byte, and become at most one. A pack may have a million such.
fn respelled_ascii(old: &str, respell: impl Fn(char) -> Option<&'static str>) -> Option<String> {
    if !old.is_ascii() || old.contains('&') {
        return None;
    }
    let (mut new, mut length) = (vec![0; old.len()], 0);
    for byte in old.bytes() {
        let respelled = respell(char::from(byte));
        new[length] = respelled.and_then(|text| text.bytes().next()).unwrap_or(byte);
        length += respelled.map_or(1, str::len);
    }
    new.truncate(length);
    String::from_utf8(new).ok()
}
