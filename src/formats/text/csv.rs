//! Tables with a header that names the puzzle's column. A table without one is read as lines.

use std::borrow::Cow;
use std::ops::Range;

use super::lines::{self, Piece};
use super::search;
use crate::diagnostic::Diagnostic;
use crate::formats::entries::Entries;
use crate::formats::labels::{self, Label, Stated};
use crate::formats::source::Source;
use crate::formats::{cells, faults};
use crate::support::spreadsheet::unguarded;
use crate::support::words::quoted;

pub(crate) struct Table {
    separator: u8,
    labels: Vec<Label>,
    /// The one column that holds the puzzle, or the 81 that hold its cells.
    puzzle: Range<usize>,
    /// For 81 columns: which of them holds each cell.
    cell_order: Vec<usize>,
    /// Whether a row has had a puzzle there. Until then the header may be a mere title.
    pub is_confirmed: bool,
    /// Whether the `rating` column has held something other than 1 to 10.
    pub has_foreign_rating: bool,
    fields: Vec<Range<usize>>,
}

impl Table {
    /// The table that `line` heads, if it is a header.
    pub fn headed_by(line: &str) -> Option<Self> {
        [b',', b';', b'\t', b'|'].into_iter().find_map(|separator| {
            let mut fields = Vec::new();
            split(line, separator, &mut fields);
            let names: Vec<&str> = fields.iter().map(|field| &line[field.clone()]).collect();
            let labels: Vec<Label> = names.iter().map(|name| Label::of(name)).collect();
            let ranks = labels.iter().enumerate().filter_map(|(column, label)| match label {
                Label::Puzzle(rank) if labels.len() > 1 => Some((*rank, column)),
                _ => None,
            });
            let puzzle =
                ranks.min().map(|(_, column)| column..column + 1).or_else(|| cell_columns(&names))?;
            let cell_order = cell_order(&names[puzzle.clone()]);
            Some(Self {
                separator,
                labels,
                puzzle,
                cell_order,
                is_confirmed: false,
                has_foreign_rating: false,
                fields,
            })
        })
    }

    /// Whether `record` ends inside quotes, so that the next line belongs to it.
    pub fn is_unfinished(&mut self, record: &str) -> bool {
        record.contains('"') && !split(record, self.separator, &mut self.fields)
    }

    /// Reads a row, and tells whether it was one.
    pub fn read(&mut self, source: &mut Source, entries: &mut Entries) -> bool {
        let record = source.text;
        split(record, self.separator, &mut self.fields);
        if self.fields.len() < self.puzzle.end {
            return false;
        }
        let start = entries.queue.len();
        if let Some((what, range)) = self.variant(record) {
            entries.reject(source.mark(range, faults::variant(what)));
            return true;
        }
        if !self.read_puzzle(source, entries) {
            return self.reject_missing_puzzle(source, entries);
        }
        self.is_confirmed = true;
        for (&label, field) in self.labels.iter().zip(&self.fields) {
            let text = record[field.clone()].trim();
            match label {
                _ if text.is_empty() => {}
                Label::Solution => {
                    lines::read_solution(&Piece { text, range: source.range_of(text) }, source, entries)
                }
                Label::Puzzle(_) => {}
                // Two stray quotes turn the rows between them into one field.
                _ if text.contains('\n') && !search::all_in(text).is_empty() => {
                    entries.warn(source.mark(field.clone(), faults::extra_grid()));
                }
                Label::Rating => {
                    let stated = Stated::of(text);
                    self.has_foreign_rating |= stated == Stated::Foreign;
                    entries.since(start).for_each(|puzzle| puzzle.rating = stated.ours());
                }
                Label::Credit(property) => {
                    let value = unescaped(text);
                    entries
                        .since(start)
                        .for_each(|puzzle| labels::credit(&mut puzzle.credits, property, &value));
                }
                _ => {}
            }
        }
        true
    }

    /// Stops taking the `rating` column for ours.
    pub fn ignore_ratings(&mut self) {
        self.labels
            .iter_mut()
            .filter(|label| **label == Label::Rating)
            .for_each(|label| *label = Label::Other);
    }

    fn variant(&self, record: &str) -> Option<(&'static str, Range<usize>)> {
        let mut fields = self.labels.iter().zip(&self.fields);
        fields.find_map(|(label, field)| Some((label.variant(&record[field.clone()])?, field.clone())))
    }

    fn read_puzzle(&self, source: &mut Source, entries: &mut Entries) -> bool {
        let record = source.text;
        let fields = &self.fields[self.puzzle.clone()];
        let grid = match fields {
            [only] => cells::plain(record[only.clone()].as_bytes()),
            _ => {
                let values: Option<Vec<u8>> =
                    self.cell_order.iter().map(|&at| cells::in_field(&record[fields[at].clone()])).collect();
                values.and_then(|values| cells::grid(&values)).filter(|grid| grid.clues() > 0)
            }
        };
        match (grid, fields) {
            (Some(grid), _) => entries.grid(grid, source.place(fields[0].start)),
            (None, [only]) => {
                return lines::read(
                    &Piece { text: &record[only.clone()], range: only.clone() },
                    source,
                    entries,
                );
            }
            (None, _) => return false,
        }
        true
    }

    /// Rejects a row that lacks its puzzle, unless it is no row: a header, a footer, or part of another layout.
    fn reject_missing_puzzle(&self, source: &mut Source, entries: &mut Entries) -> bool {
        let record = source.text;
        let range = self.fields[self.puzzle.start].start..self.fields[self.puzzle.end - 1].end;
        let field = record[range.clone()].trim();
        // The sum of a column of solutions is a long run of digits too.
        if field.is_empty() && record[self.fields[0].clone()].trim().eq_ignore_ascii_case("total") {
            return true;
        }
        let sightings = search::all_in(record);
        let has_puzzle =
            sightings.iter().any(|s| s.grid.as_ref().map_or(true, |grid| !cells::is_nearly_full(grid)));
        let is_row = !sightings.is_empty()
            || self.is_confirmed
                && self.fields.len() >= self.labels.len()
                && field.contains(|c: char| c.is_ascii_digit());
        if !is_row || (has_puzzle && self.puzzle.len() == 1) || Self::headed_by(record).is_some() {
            return false;
        }
        let message = match field {
            "" => "the puzzle's column is empty in this row".to_owned(),
            _ => format!("the puzzle's column holds {}, not 81 cells", quoted(field)),
        };
        entries.reject(source.mark(range, Diagnostic::error("puzzle-length", message)));
        true
    }
}

/// The first 81 columns in a row whose names are numbered, as `r1c1` or `cell_0` are.
fn cell_columns(names: &[&str]) -> Option<Range<usize>> {
    let is_numbered =
        |name: &&str| name.contains(|c: char| c.is_ascii_digit()) && !name.starts_with("Unnamed");
    let start = names.windows(81).position(|names| names.iter().all(is_numbered))?;
    names[start..start + 81].iter().skip(10).all(|name| name.len() > 1).then_some(start..start + 81)
}

/// The columns in the order of their numbers, if only those tell their names apart. Tools that sort names as text put
/// `cell_10` before `cell_2`.
fn cell_order(names: &[&str]) -> Vec<usize> {
    let words = |name: &str| name.replace(|c: char| c.is_ascii_digit(), "").trim().to_lowercase();
    let mut order: Vec<usize> = (0..names.len()).collect();
    let shared = words(names[0]);
    if names.iter().all(|name| words(name) == shared) {
        let letters = shared.replace(|c: char| !c.is_alphabetic(), "");
        let column_comes_first = ["cr", "colrow", "columnrow", "xy"].iter().any(|end| letters.ends_with(end));
        order.sort_by_cached_key(|&at| {
            let numbers = names[at].split(|c: char| !c.is_ascii_digit()).filter_map(|run| run.parse().ok());
            let mut numbers: Vec<u64> = numbers.collect();
            if column_comes_first {
                numbers.reverse();
            }
            numbers
        });
    }
    order
}

/// Finds the fields of `record`, without their quotes. It is `false` if a quote is left open.
///
/// The `csv` crate cannot be used here: it does not say where a field lies, and a table may stand among other lines.
fn split(record: &str, separator: u8, fields: &mut Vec<Range<usize>>) -> bool {
    let bytes = record.as_bytes();
    let next = |byte, from: usize| memchr::memchr(byte, &bytes[from..]).map(|length| from + length);
    fields.clear();
    let mut start = 0;
    loop {
        let opening = start + bytes[start..].iter().take_while(|&&byte| byte == b' ').count();
        let mut quoted = None;
        if bytes.get(opening) == Some(&b'"') {
            let mut closing = next(b'"', opening + 1);
            while let Some(doubled) = closing.filter(|&at| bytes.get(at + 1) == Some(&b'"')) {
                closing = next(b'"', doubled + 2);
            }
            let Some(closing) = closing else {
                fields.push(opening + 1..bytes.len());
                return false;
            };
            quoted = Some(opening + 1..closing);
        }
        let end = next(separator, quoted.as_ref().map_or(start, |quoted| quoted.end));
        fields.push(quoted.unwrap_or(start..end.unwrap_or(bytes.len())));
        match end {
            Some(end) => start = end + 1,
            None => return true,
        }
    }
}

fn unescaped(field: &str) -> Cow<'_, str> {
    let field = unguarded(field);
    if field.contains('"') { field.replace("\"\"", "\"").into() } else { field.into() }
}
