//! The piece of source text that a diagnostic carries, since a stream cannot be read again.

use std::ops::Range;

use serde::Serialize;

use super::Place;

/// Bytes kept on each side of the marks, so that a file of one huge line stays readable.
const CONTEXT: usize = 100;
/// Bytes that the marks may cover before they are cut short.
const LONGEST_MARKED: usize = 400;

/// The lines around a problem, cut short where they are long.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Excerpt {
    /// Where `text` starts in its file.
    pub start: Place,
    /// The source text, without a final line end.
    pub text: String,
    /// Whether the last line goes on after `text`.
    pub continues: bool,
    /// The marked parts. The first is the problem's own place.
    pub marks: Vec<Mark>,
}

/// A marked part of an [`Excerpt`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Mark {
    /// The marked bytes of the excerpt's text. An empty range marks the gap before a character.
    #[serde(flatten)]
    pub range: Range<usize>,
    /// A few words to show beside it; may be empty.
    pub label: String,
}

impl Mark {
    pub(crate) fn new(range: Range<usize>, label: impl Into<String>) -> Self {
        Self { range, label: label.into() }
    }
}

impl Excerpt {
    /// Cuts the lines that hold `marks` out of `source`, whose first character is at `origin`.
    ///
    /// The cost grows with the first mark's offset, so a caller with many faults passes one line at a time.
    pub(crate) fn cut(source: &str, origin: Place, mut marks: Vec<Mark>) -> Self {
        let floor = |offset: usize| {
            (0..=offset.min(source.len())).rev().find(|&at| source.is_char_boundary(at)).unwrap_or(0)
        };
        let anchor = floor(marks.first().map_or(0, |mark| mark.range.start));
        marks.retain(|mark| floor(mark.range.start).abs_diff(anchor) <= LONGEST_MARKED);
        for mark in &mut marks {
            let start = floor(mark.range.start);
            mark.range = start..floor(mark.range.end.clamp(start, start + LONGEST_MARKED));
        }
        let first = marks.iter().map(|mark| mark.range.start).min().unwrap_or(0);
        let last = marks.iter().map(|mark| mark.range.end).max().unwrap_or(0);

        let earliest = floor(first.saturating_sub(CONTEXT));
        let start = source[earliest..first].rfind(['\n', '\r']).map_or(earliest, |at| earliest + at + 1);
        let latest = floor(last + CONTEXT);
        let end = source[last..latest].find(['\n', '\r']).map_or(latest, |at| last + at);
        for mark in &mut marks {
            mark.range = mark.range.start - start..mark.range.end - start;
        }
        Self {
            start: origin.after(&source.as_bytes()[..start]),
            text: source[start..end].to_owned(),
            continues: source[end..].starts_with(|next| next != '\n' && next != '\r'),
            marks,
        }
    }

    /// The line of a whole file's `source` that holds `range`, with one mark.
    pub(crate) fn of(source: &str, range: Range<usize>, label: impl Into<String>) -> Self {
        Self::cut(source, Place::START, vec![Mark::new(range, label)])
    }

    pub(super) fn marked_place(&self) -> Place {
        let offset = self.marks.first().map_or(0, |mark| mark.range.start);
        self.start.after(&self.text.as_bytes()[..offset])
    }
}
