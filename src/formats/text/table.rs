//! A table's header, and what it says of each column. A table without one is read as lines.

use std::ops::Range;

use super::columns::CellColumns;
use super::fields::{SEPARATORS, split};
use super::ratings::Ratings;
use super::search;
use crate::diagnostic::Diagnostic;
use crate::formats::cells;
use crate::formats::labels::Label;
use crate::spp::Property;

pub(super) struct Table {
    pub separator: u8,
    pub labels: Vec<Label>,
    /// The one column that holds the puzzle, or the span of the 81 that hold its cells. It is empty while the header has
    /// not named it and no row has shown it.
    pub puzzle: Range<usize>,
    pub cells: Option<CellColumns>,
    /// Whether more than one column has a name. A spreadsheet pads a title with empty fields.
    pub has_several_names: bool,
    /// Whether a row has had a puzzle there. Until then the header may be a mere title.
    pub is_confirmed: bool,
    /// The rows before that one, which have no puzzle.
    pub early_rows: Vec<Diagnostic>,
    pub ratings: Ratings,
    pub fields: Vec<Range<usize>>,
}

impl Table {
    /// The table that `line` heads, if it names a puzzle's column.
    pub fn headed_by(line: &str) -> Option<Self> {
        Self::new(line, false)
    }

    /// The table that `line` heads, if it names other columns that matter. A row has to show the puzzle's.
    pub fn headed_without_puzzle(line: &str) -> Option<Self> {
        Self::new(line, true).filter(|table| table.has_several_names)
    }

    /// Whether `line` heads a table although it starts as a comment does: `#,Puzzle,Author`.
    pub fn is_headed_with_hash(line: &str) -> bool {
        let Some(rest) = line.strip_prefix('#').or_else(|| line.strip_prefix("\"#\"")) else { return false };
        let is_a_column = rest.starts_with([',', ';']) || rest.starts_with('\t') && !rest.contains(": ");
        // numpy puts the sign before its first heading.
        let says_more = |table: Self| table.has_credits() || table.labels.contains(&Label::Rating);
        match is_a_column {
            true => Self::headed_by(line).or_else(|| Self::headed_without_puzzle(line)).is_some(),
            false => !rest.contains(':') && Self::headed_by(line).is_some_and(says_more),
        }
    }

    fn new(line: &str, may_lack_puzzle: bool) -> Option<Self> {
        SEPARATORS.into_iter().find_map(|separator| {
            let mut fields = Vec::new();
            split(line, separator, &mut fields);
            let names: Vec<&str> = fields.iter().map(|field| &line[field.clone()]).collect();
            if names.len() < 2 {
                return None;
            }
            let labels: Vec<Label> = names.iter().map(|name| Label::of(name)).collect();
            let ranks = labels.iter().enumerate().filter_map(|(column, label)| match label {
                Label::Puzzle(rank) => Some((*rank, column)),
                _ => None,
            });
            // Beside 81 columns of cells, one named `puzzle` holds a number or a name.
            let cells = CellColumns::named(&names);
            let puzzle = cells.as_ref().map(|cells| cells.span.clone());
            let puzzle = puzzle.or_else(|| ranks.min().map(|(_, column)| column..column + 1));
            // In code, a list of names stands inside brackets.
            let is_code = || names.iter().any(|name| name.contains('(') != name.contains(')'));
            let matters = |label: &Label| !matches!(label, Label::Other | Label::Solution);
            let puzzle =
                puzzle.or((may_lack_puzzle && labels.iter().any(matters) && !is_code()).then_some(0..0))?;
            Some(Self {
                separator,
                labels,
                puzzle,
                cells,
                has_several_names: names.iter().filter(|name| !name.trim().is_empty()).count() > 1,
                is_confirmed: false,
                early_rows: Vec::new(),
                ratings: Ratings::default(),
                fields,
            })
        })
    }

    /// The credit that `header` is, if it turns out to head nothing: `Author,Al`.
    pub fn as_credit<'a>(&self, header: &'a str) -> Option<(Property, &'a str)> {
        let fields = self.labels.iter().zip(self.fields.iter().map(|field| &header[field.clone()]));
        match fields.filter(|(_, text)| !text.trim().is_empty()).collect::<Vec<_>>()[..] {
            [(&Label::Credit(property), _), (Label::Other, value)] if !value.starts_with(' ') => {
                Some((property, value))
            }
            _ => None,
        }
    }

    pub fn has_credits(&self) -> bool {
        self.labels.iter().any(|label| matches!(label, Label::Credit(_)))
    }

    pub fn has_puzzle_column(&self) -> bool {
        !self.puzzle.is_empty()
    }

    /// Takes the first column in which `record` has a puzzle for the puzzle's, unless it has one already.
    pub fn find_puzzle_column(&mut self, record: &str) -> bool {
        split(record, self.separator, &mut self.fields);
        if self.has_puzzle_column() || self.fields.len() < 2 {
            self.pass_over_numbers(record);
            return self.has_puzzle_column();
        }
        let column =
            [Label::Other, Label::Credit(Property::Source), Label::Position].iter().find_map(|wanted| {
                self.labels
                    .iter()
                    .zip(&self.fields)
                    .position(|(label, field)| label == wanted && holds_puzzle(&record[field.clone()]))
            });
        self.puzzle = column.map_or(0..0, |column| column..column + 1);
        self.has_puzzle_column()
    }

    /// A column called `Puzzle #` or `Clues` may hold a number or a title, and another column the puzzle.
    fn pass_over_numbers(&mut self, record: &str) {
        if self.is_confirmed || self.cells.is_some() || self.fields.len() != self.labels.len() {
            return;
        }
        let field = |column: usize| record[self.fields[column].clone()].trim();
        let named = field(self.puzzle.start);
        // A placeholder such as `TBD` has no digit.
        let is_numbered = named.contains(|sign: char| sign.is_ascii_digit());
        let may_hold_it = |label| match label {
            Label::Other | Label::Credit(Property::Source) => is_numbered,
            label => matches!(label, Label::Puzzle(_)),
        };
        if !named.is_empty()
            && !holds_puzzle(named)
            && let Some(column) =
                (0..self.labels.len()).find(|&at| may_hold_it(self.labels[at]) && holds_puzzle(field(at)))
        {
            self.puzzle = column..column + 1;
        }
    }

    /// Whether `other` only repeats this table's header, as joined files and printed pages do.
    pub fn is_continued_by(&self, other: &Self) -> bool {
        self.separator == other.separator && self.labels == other.labels && self.cells.is_none()
    }

    /// Whether `record` ends inside quotes, so that the next line belongs to it.
    pub fn is_unfinished(&mut self, record: &str) -> bool {
        record.contains('"') && !split(record, self.separator, &mut self.fields)
    }
}

fn holds_puzzle(field: &str) -> bool {
    search::all_in(field).iter().any(|found| !found.grid.as_ref().is_ok_and(cells::is_full))
}
