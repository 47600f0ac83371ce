//! Tells the rows of grids from what only looks like them, among lines that stand together.

use std::collections::BTreeSet;

use super::markup;
use super::row::{NOTHING, Row};
use crate::diagnostic::{Diagnostic, Place};
use crate::formats::cells;
use crate::formats::source::Source;
use crate::spp::Credits;

pub(super) struct Line {
    pub row: Row,
    pub number: u64,
    pub text: String,
    /// Those in the columns beside it.
    pub credits: Credits,
    /// Whether its grid could as well start a row earlier or later.
    pub is_ambiguous: bool,
}

impl Line {
    pub fn new(row: Row, number: u64, text: &str) -> Self {
        Self { row, number, text: text.to_owned(), credits: Credits::default(), is_ambiguous: false }
    }

    /// Whether it may be a ruler or a rating that only looks like a row.
    fn may_be_a_heading(&self) -> bool {
        self.row.may_be_a_ruler() || markup::is_rating(&self.text)
    }

    pub fn is_faulty(&self) -> bool {
        matches!(self.row, Row::Faulty { .. })
    }

    pub fn is_doubtful(&self) -> bool {
        matches!(self.row, Row::EmptyOrBorder(_))
    }

    pub fn mark(&self, diagnostic: Diagnostic) -> Diagnostic {
        let mut source = Source::new(&self.text, self.number);
        source.mark(source.range_of(self.text.trim()), diagnostic)
    }

    pub fn place(&self) -> Place {
        Place {
            line: self.number,
            column: self.text.chars().take_while(|c| c.is_whitespace()).count() as u64 + 1,
        }
    }
}

/// Leaves only rows in `rows`. The `earlier` ones begin the same grid.
pub(super) fn keep_rows(rows: &mut Vec<Line>, earlier: &[Line]) {
    drop_empty_columns(rows);
    drop_row_numbers(rows);
    drop_borders(rows, earlier);
    drop_headings(rows);
    if earlier.is_empty() && matches!(&rows[..], [only] if markup::is_rating(&only.text)) {
        rows.clear();
    }
}

/// Reads rows again that are wider than a grid, if all that they hold is in nine columns.
pub(super) fn drop_empty_columns(rows: &mut Vec<Line>) {
    let separator =
        rows.iter().find(|line| line.is_faulty() || line.row == Row::EmptyFields).and_then(|line| {
            [',', ';', '\t'].into_iter().find(|&separator| line.text.matches(separator).count() > 8)
        });
    if let Some(separator) = separator {
        let fields = || rows.iter().flat_map(|line| line.text.split(separator).enumerate());
        let filled = || fields().filter(|(_, field)| !field.trim().is_empty()).map(|(column, _)| column);
        let are_cells = fields().all(|(_, field)| cells::in_field(field).is_some());
        if let Some(first) = filled().min().filter(|first| are_cells && filled().max() == Some(first + 8)) {
            for line in rows.iter_mut().filter(|line| line.text.contains(separator)) {
                let fields = line.text.split(separator).chain(std::iter::repeat(""));
                line.row = Row::of_fields(&fields.skip(first).take(9).collect::<Vec<_>>());
            }
        }
    }
    rows.retain(|line| line.row != Row::EmptyFields);
}

/// Reads nine rows again, if each starts with its number, counted from 1 or from 0.
fn drop_row_numbers(rows: &mut [Line]) {
    for start in 0..rows.len().saturating_sub(8) {
        let grid = &mut rows[start..start + 9];
        let unnumbered = |first: u8| {
            let row = |(line, number): (&Line, u8)| match Row::of(markup::after_number(&line.text, number)?)?
            {
                row @ Row::Cells { .. } => Some(row),
                Row::EmptyOrBorder(_) => Some(Row::Cells { values: [0; 9], blank: None }),
                _ => None,
            };
            grid.iter().zip(first..).map(row).collect::<Option<Vec<Row>>>()
        };
        if grid.iter().any(Line::is_faulty)
            && let Some(unnumbered) = unnumbered(1).or_else(|| unnumbered(0))
        {
            grid.iter_mut().zip(unnumbered).for_each(|(line, row)| line.row = row);
        }
    }
}

/// Keeps a line of nine dashes, stars or empty fields only where it is an empty row.
pub(super) fn drop_borders(rows: &mut Vec<Line>, earlier: &[Line]) {
    if !rows.iter().any(Line::is_doubtful) {
        return;
    }
    let blanks = rows.iter().chain(earlier).filter_map(|line| match line.row {
        Row::Cells { blank, .. } => blank,
        _ => None,
    });
    let mut blanks: BTreeSet<char> = blanks.collect();
    if blanks.is_empty() {
        // The rows of a solution show no blank.
        blanks.insert(NOTHING);
    }
    rows.retain(|line| !matches!(line.row, Row::EmptyOrBorder(sign) if !blanks.contains(&sign)));
    // The same sign may also part the grids, or their bands.
    for period in [10, 4] {
        let parts = |index: usize| index % period == period - 1;
        let is_regular = rows.iter().enumerate().all(|(index, line)| !parts(index) || line.is_doubtful());
        if rows.len() > 10 && is_regular && (rows.len() - rows.len() / period).is_multiple_of(9) {
            let mut index = 0..;
            return rows.retain(|_| !index.next().is_some_and(parts));
        }
    }
    if earlier.is_empty() && drop_rows_between_grids(rows) {
        return;
    }
    if !(earlier.len() + rows.len()).is_multiple_of(9) && earlier.len() + rows.len() > 9 {
        rows.retain(|line| !line.is_doubtful());
    }
}

/// Drops the empty rows that are in no grid, and tells whether the rest makes whole grids. A puzzle seldom has an
/// empty row, so the reading with the fewest of them wins.
fn drop_rows_between_grids(rows: &mut Vec<Line>) -> bool {
    // For the rows from each index on: the empty rows in their grids, if a grid starts there, and if none does.
    let mut costs = vec![(None, None); rows.len() + 1];
    costs[rows.len()].1 = Some(0);
    let least = |(taken, skipped): (Option<usize>, Option<usize>)| taken.into_iter().chain(skipped).min();
    for at in (0..rows.len()).rev() {
        let empty = rows.get(at..at + 9).map(|grid| grid.iter().filter(|line| line.is_doubtful()).count());
        let taken = empty.filter(|&empty| empty < 9).and_then(|empty| Some(empty + least(costs[at + 9])?));
        costs[at] = (taken, least(costs[at + 1]).filter(|_| rows[at].is_doubtful()));
    }
    if least(costs[0]).is_none() {
        return false;
    }
    let mut kept = Vec::with_capacity(rows.len());
    while kept.len() < rows.len() {
        let (taken, skipped) = costs[kept.len()];
        if taken == least((taken, skipped)) {
            rows[kept.len()].is_ambiguous = taken == skipped;
            kept.extend([true; 9]);
        } else {
            kept.push(false);
        }
    }
    let mut kept = kept.into_iter();
    rows.retain(|_| kept.next() == Some(true));
    true
}

/// Drops the numbers, dates and column rulers that stand above and below whole grids.
fn drop_headings(rows: &mut Vec<Line>) {
    let is_heading = |line: &Line| line.is_faulty() || line.may_be_a_heading();
    if rows.len() < 10 || !rows.iter().any(is_heading) {
        return;
    }
    let mut kept = vec![false; rows.len()];
    let mut start = 0;
    while start < rows.len() {
        let grid = rows.get(start..start + 9).filter(|grid| !grid.iter().any(Line::is_faulty));
        // A grid may well begin with 1 to 9, so that is a ruler only where the rows are too many.
        let is_ruled = rows[start].may_be_a_heading() && !(rows.len() - start).is_multiple_of(9);
        match grid {
            Some(_) if !is_ruled => {
                kept[start..start + 9].fill(true);
                start += 9;
            }
            _ if is_heading(&rows[start]) => start += 1,
            _ => return,
        }
    }
    if kept.contains(&true) {
        let mut kept = kept.into_iter();
        rows.retain(|_| kept.next() == Some(true));
    }
}
