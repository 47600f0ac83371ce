//! The rows of a CSV file: what separates their cells, and which of them has the headings.

use std::cmp::Reverse;

use csv::{ReaderBuilder, StringRecord};

use super::ImportOptions;
use super::columns::{Heading, is_header};
use super::reading::Line;
use crate::Error;
use crate::diagnostic::Place;
use crate::scores::Unit;

const SEPARATORS: [u8; 4] = *b"\t;,|";
/// How many rows of titles and remarks may stand above the headings.
const LONGEST_PREAMBLE: usize = 50;

pub(super) struct Row<'t> {
    /// The first line of its text.
    pub line: Line<'t>,
    cells: StringRecord,
}

impl Row<'_> {
    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).unwrap_or_default().trim()
    }

    /// How many cells there are, up to the last that is filled.
    pub fn width(&self) -> usize {
        (0..self.cells.len()).rfind(|&column| !self.cell(column).is_empty()).map_or(0, |last| last + 1)
    }

    /// Every cell as a heading, even an empty one at the end, since a row may have text under it.
    pub fn headings(&self) -> Vec<Heading> {
        Heading::all(self.cells.iter())
    }

    /// Whether a quoted cell runs over several lines.
    pub fn spans_lines(&self) -> bool {
        (0..self.cells.len()).any(|column| self.cell(column).contains(['\r', '\n']))
    }

    pub fn stops_import(&self, error: Error) -> Error {
        self.line.shows(error.into_diagnostic()).into()
    }
}

/// The rows that are not empty.
pub(super) fn rows(text: &str, separator: u8) -> impl Iterator<Item = Row<'_>> {
    let tidy = without_space_before_quotes(text, separator);
    let mut reader = ReaderBuilder::new()
        .has_headers(false)
        .flexible(true)
        .delimiter(separator)
        .from_reader(std::io::Cursor::new(tidy));
    let (mut place, mut placed) = (Place::START, 0);
    let next = move || {
        let (mut cells, from) = (StringRecord::new(), reader.position().byte() as usize);
        reader.read_record(&mut cells).ok().filter(|&is_row| is_row)?;
        let rest = text.get(from..)?.trim_start_matches(['\r', '\n']);
        let start = text.len() - rest.len();
        (place, placed) = (place.after(&text.as_bytes()[placed..start]), start);
        Some(Row { line: Line { number: place.line, text: rest.split(['\r', '\n']).next()? }, cells })
    };
    std::iter::from_fn(next).filter(|row| row.width() > 0)
}

/// People type `Ann, "Lee, Bo"`, where the space hides the quote from a CSV reader. Moving it inside the quotes
/// keeps every offset, and cells are trimmed later.
fn without_space_before_quotes(text: &str, separator: u8) -> Vec<u8> {
    let mut bytes = text.as_bytes().to_vec();
    let (mut cell_start, mut is_quoted, mut in_quotes) = (Some(0), false, false);
    for at in 0..bytes.len() {
        match (bytes[at], cell_start) {
            (b'"', Some(start)) => {
                bytes.swap(start, at);
                (cell_start, is_quoted, in_quotes) = (None, true, true);
            }
            (b'"', None) => in_quotes = is_quoted && !in_quotes,
            (byte, _) if !in_quotes && [separator, b'\r', b'\n'].contains(&byte) => {
                (cell_start, is_quoted) = (Some(at + 1), false);
            }
            (b' ', _) => {}
            _ => cell_start = None,
        }
    }
    bytes
}

pub(super) struct Layout {
    pub separator: u8,
    pub headings: Vec<Heading>,
    /// The rows before the first result, of which the last has the headings.
    pub rows_above: usize,
}

impl Layout {
    pub fn find(text: &str, unit: Option<&Unit>, options: &ImportOptions) -> Option<Self> {
        let start = (0..=text.len().min(1 << 16)).rev().find_map(|end| text.get(..end))?;
        let headed = |separator| {
            rows(start, separator).take(LONGEST_PREAMBLE).zip(1..).find_map(|(row, rows_above)| {
                let headings = row.headings();
                is_header(&headings, unit, options).then_some(Self { separator, headings, rows_above })
            })
        };
        // Without headings, the columns can only be a name, a value and perhaps a date.
        let bare = |separator| {
            let first = rows(start, separator).next()?;
            let starts_like_number =
                |column| first.cell(column).starts_with(|sign: char| sign.is_ascii_digit() || sign == '-');
            let has_date = first.width() == 3 && first.cell(2).len() >= 6 && starts_like_number(2);
            let headings = Heading::all(["player", "value", "date"].into_iter());
            ((first.width() == 2 || has_date) && !starts_like_number(0) && starts_like_number(1))
                .then_some(Self { separator, headings, rows_above: 0 })
        };
        let layouts = SEPARATORS.into_iter().filter_map(headed);
        layouts
            .min_by_key(|layout| {
                (layout.rows_above, Reverse(layout.headings.iter().filter(|it| !it.text.is_empty()).count()))
            })
            .or_else(|| SEPARATORS.into_iter().find_map(bare))
    }
}
