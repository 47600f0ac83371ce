//! Turns offsets in a text into places and excerpts, at a cost that does not grow with the offset.

use std::ops::Range;

use crate::diagnostic::{Diagnostic, Excerpt, Mark, Place};

/// Characters offered to an excerpt before its mark.
const LEAD_IN: usize = 100;
/// Characters offered to it in the mark.
const LONGEST_MARK: usize = 500;

/// A line or a whole document.
pub(super) struct Source<'a> {
    pub text: &'a str,
    /// The last offset asked for, and its place.
    cursor: (usize, Place),
}

impl<'a> Source<'a> {
    /// `text`, which starts a line.
    pub fn new(text: &'a str, line: u64) -> Self {
        Self { text, cursor: (0, Place { line, column: 1 }) }
    }

    /// Where `part`, a slice of the text, lies in it.
    pub fn range_of(&self, part: &str) -> Range<usize> {
        let start = part.as_ptr().addr() - self.text.as_ptr().addr();
        start..start + part.len()
    }

    pub fn place(&mut self, offset: usize) -> Place {
        let bytes = self.text.as_bytes();
        let (cursor, known) = self.cursor;
        let place = if offset >= cursor {
            known.after(&bytes[cursor..offset])
        } else {
            let back = Place::START.after(&bytes[offset..cursor]);
            if back.line == 1 {
                Place { line: known.line, column: known.column - (back.column - 1) }
            } else {
                let line_start = memchr::memrchr2(b'\n', b'\r', &bytes[..offset]).map_or(0, |end| end + 1);
                Place { line: known.line - (back.line - 1), column: 1 }.after(&bytes[line_start..offset])
            }
        };
        self.cursor = (offset, place);
        place
    }

    /// `diagnostic`, with `range` marked.
    pub fn mark(&mut self, range: Range<usize>, diagnostic: Diagnostic) -> Diagnostic {
        let before = self.text[..range.start].char_indices().rev().take(LEAD_IN);
        let start =
            before.take_while(|(_, c)| !matches!(c, '\n' | '\r')).last().map_or(range.start, |(at, _)| at);
        let shown =
            self.text[range.clone()].chars().take(LONGEST_MARK).take_while(|c| !matches!(c, '\n' | '\r'));
        let mark = Mark::new(
            range.start - start..range.start - start + shown.map(char::len_utf8).sum::<usize>(),
            "",
        );
        let origin = self.place(start);
        diagnostic.showing(Excerpt::cut(&self.text[start..], origin, vec![mark]))
    }
}
