//! Tables with a header that names the puzzle's column. A table without one is read as lines.

use std::ops::Range;

use super::columns::{CellColumns, GridColumns};
use super::fields::{SEPARATORS, split, unescaped};
use super::lines::{self, Piece};
use super::matches::Match;
use super::search;
use crate::Result;
use crate::diagnostic::{Code, Diagnostic};
use crate::formats::entries::Entries;
use crate::formats::labels::{self, Label, Scale, Stated};
use crate::formats::source::Source;
use crate::formats::{cells, messages};
use crate::spp::{Credits, Property};
use crate::sudoku::{Grid, Rating};

use crate::words::quoted;

pub(super) struct Table {
    separator: u8,
    labels: Vec<Label>,
    /// The one column that holds the puzzle, or the span of the 81 that hold its cells.
    puzzle: Range<usize>,
    cells: Option<CellColumns>,
    /// Whether more than one column has a name. A spreadsheet pads a title with empty fields.
    has_several_names: bool,
    /// Whether a row has had a puzzle there. Until then the header may be a mere title.
    pub is_confirmed: bool,
    pub ratings: Ratings,
    fields: Vec<Range<usize>>,
}

/// The `rating` column, which has to be judged before all of it is seen.
#[derive(Default)]
pub(super) struct Ratings {
    pub scale: Scale,
    /// Whether they are from 1 to 10. The start of the file decides, or else the first value.
    pub are_ours: Option<bool>,
    /// The fault in the first value that made the column look like another scale.
    first_foreign: Option<Diagnostic>,
}

impl Ratings {
    /// Fails if the column was ignored for a value that the rest of it has shown to be a mistake.
    pub fn check(self) -> Result<()> {
        self.first_foreign.filter(|_| self.scale.is_ours()).map_or(Ok(()), |fault| Err(fault.into()))
    }
}

impl Table {
    /// The table that `line` heads, if it is a header.
    pub fn headed_by(line: &str) -> Option<Self> {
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
            let puzzle = puzzle.or_else(|| ranks.min().map(|(_, column)| column..column + 1))?;
            Some(Self {
                separator,
                labels,
                puzzle,
                cells,
                has_several_names: names.iter().filter(|name| !name.trim().is_empty()).count() > 1,
                is_confirmed: false,
                ratings: Ratings::default(),
                fields,
            })
        })
    }

    /// Whether `other` only repeats this table's header, as joined files and printed pages do.
    pub fn is_continued_by(&self, other: &Self) -> bool {
        self.separator == other.separator && self.labels == other.labels && self.cells.is_none()
    }

    /// Whether `record` ends inside quotes, so that the next line belongs to it.
    pub fn is_unfinished(&mut self, record: &str) -> bool {
        record.contains('"') && !split(record, self.separator, &mut self.fields)
    }

    /// Reads a row, and tells whether it was one.
    pub fn read(&mut self, source: &mut Source, entries: &mut Entries) -> Result<bool> {
        let record = source.text;
        split(record, self.separator, &mut self.fields);
        if self.fields.len() < self.puzzle.end {
            return Ok(false);
        }
        if let Some((what, range)) = self.variant(record) {
            entries.reject(source.mark(range, messages::variant(what)));
            return Ok(true);
        }
        let Some(puzzles) = self.puzzles(record) else {
            return Ok(self.reject_missing_puzzle(source, entries));
        };
        self.is_confirmed = true;
        let rating =
            match self.rating(source).and_then(|rating| self.check_other_grids(source).map(|()| rating)) {
                Ok(rating) => rating,
                Err(fault) => {
                    entries.reject(*fault);
                    return Ok(true);
                }
            };
        let mut credits = Credits::default();
        for (&label, field) in self.labels.iter().zip(&self.fields) {
            let Label::Credit(property) = label else { continue };
            let value = unescaped(record[field.clone()].trim());
            if value.is_empty() {
                continue;
            }
            entries.check_credit(property, &value, |fault| source.mark(field.clone(), fault))?;
            labels::credit(&mut credits, property, &value);
        }
        let start = entries.queue.len();
        match puzzles {
            Puzzles::One(found) => found.report(source, entries),
            Puzzles::In(piece) => _ = lines::read(&piece, source, entries),
        }
        for puzzle in entries.since(start) {
            puzzle.rating = rating;
            let linked = std::mem::replace(&mut puzzle.credits, credits.clone());
            labels::inherit(&mut puzzle.credits, &linked);
        }
        self.check_other_fields(source, entries);
        Ok(true)
    }

    fn variant(&self, record: &str) -> Option<(&'static str, Range<usize>)> {
        let mut fields = self.labels.iter().zip(&self.fields);
        fields.find_map(|(label, field)| Some((label.variant(&record[field.clone()])?, field.clone())))
    }

    fn puzzles<'a>(&self, record: &'a str) -> Option<Puzzles<'a>> {
        let range = self.span();
        let Some(columns) = &self.cells else {
            let text = &record[range.clone()];
            return match cells::plain(text.as_bytes()) {
                Some(grid) => Some(Puzzles::One(Match::new(range, Ok(grid)))),
                None => (!search::all_in(text).is_empty()).then_some(Puzzles::In(Piece { text, range })),
            };
        };
        let field = |column: usize| &record[self.fields[column].clone()];
        let has_clue = |column| cells::in_field(field(column)).is_some_and(|value| value > 0);
        if self.puzzle.clone().filter(|&column| has_clue(column)).count() < 2
            || Self::headed_by(record).is_some()
        {
            return None;
        }
        let order = match &columns.order {
            Ok(order) => order,
            Err(fault) => return Some(Puzzles::One(Match::new(range, Err(fault.clone())))),
        };
        let values = order
            .iter()
            .enumerate()
            .map(|(cell, &column)| cells::in_field(field(column)).ok_or((cell, column)));
        Some(Puzzles::One(match values.collect::<Result<Vec<u8>, _>>() {
            Ok(values) => Match::new(range, Ok(cells::grid(&values)?)),
            Err((cell, column)) => {
                Match::invalid(self.fields[column].clone(), messages::stray(cell, field(column)))
            }
        }))
    }

    /// Where the puzzle's columns are in the current row.
    fn span(&self) -> Range<usize> {
        self.fields[self.puzzle.start].start..self.fields[self.puzzle.end - 1].end
    }

    fn rating(&mut self, source: &mut Source) -> Result<Option<Rating>, Box<Diagnostic>> {
        let mut columns = self.labels.iter().zip(&self.fields);
        let Some((_, field)) = columns.find(|(label, _)| **label == Label::Rating) else { return Ok(None) };
        let (text, ratings) = (source.text[field.clone()].trim(), &mut self.ratings);
        let stated = ratings.scale.count(text);
        if stated == Stated::Missing {
            return Ok(None);
        }
        let mut fault = || source.mark(field.clone(), messages::rating(text));
        match (*ratings.are_ours.get_or_insert(stated != Stated::Foreign), stated.ours()) {
            (true, None) => return Err(fault().into()),
            (true, rating) => return Ok(rating),
            (false, None) => _ = ratings.first_foreign.get_or_insert_with(fault),
            (false, Some(_)) => {}
        }
        Ok(None)
    }

    /// Refuses a row in which a second column that is named as the puzzle's holds another puzzle.
    fn check_other_grids(&self, source: &mut Source) -> Result<(), Box<Diagnostic>> {
        let grid_in = |field: &Range<usize>| cells::plain(source.text[field.clone()].trim().as_bytes());
        let columns = self.labels.iter().zip(&self.fields).enumerate();
        let mut others =
            columns.filter(|(column, (label, _))| label.is_surely_a_puzzle() && *column != self.puzzle.start);
        let is_other = |grid: Grid| grid_in(&self.span()).is_some_and(|own| !cells::agree(&grid, &own));
        let Some((column, (_, field))) = others.find(|(_, (_, field))| grid_in(field).is_some_and(is_other))
        else {
            return Ok(());
        };
        let [one, other] = [self.puzzle.start, column].map(|column| format!("in column {}", column + 1));
        let fault =
            messages::ambiguous("this row's puzzle", &one, &other).with_help("rename one of the two columns");
        Err(source.mark(field.clone(), fault).into())
    }

    fn check_other_fields(&self, source: &mut Source, entries: &mut Entries) {
        let record = source.text;
        for (&label, field) in self.labels.iter().zip(&self.fields) {
            let text = record[field.clone()].trim();
            match label {
                Label::Solution if !text.is_empty() => {
                    lines::read_solution(&Piece { text, range: source.range_of(text) }, source, entries)
                }
                Label::Puzzle(_) => {}
                // Two stray quotes turn the rows between them into one field.
                _ if text.contains('\n') && search::all_in(text).iter().any(|found| found.grid.is_ok()) => {
                    entries.warn(source.mark(field.clone(), messages::extra_grid()));
                }
                _ => {}
            }
        }
    }

    /// Rejects a row that lacks its puzzle, unless it is no row: a header, a footer, or part of another layout.
    fn reject_missing_puzzle(&self, source: &mut Source, entries: &mut Entries) -> bool {
        let record = source.text;
        let field = record[self.span()].trim();
        let first =
            self.fields.iter().map(|field| record[field.clone()].trim()).find(|text| !text.is_empty());
        let Some(first) = first else { return false };
        let filled = self.fields.iter().filter(|&field| !record[field.clone()].trim().is_empty()).count();
        let word = first.split([' ', ':']).next().unwrap_or_default().to_lowercase();
        // The sum of a column of solutions is a long run of digits too.
        if self.is_confirmed && ["total", "totals", "sum", "average", "count"].contains(&word.as_str()) {
            return true;
        }
        let matches = search::all_in(record);
        let has_puzzle =
            matches.iter().any(|found| found.grid.as_ref().map_or(true, |g| !cells::is_nearly_full(g)));
        let fits_header =
            self.fields.len() >= self.labels.len() && (self.is_confirmed || self.has_several_names);
        // A spreadsheet pads a note below the table to the table's width.
        let is_note = filled == 1
            && !record[self.fields[0].clone()].trim().is_empty()
            && first.contains([' ', '='])
            && self.labels[0] != Label::Credit(Property::Title);
        let is_grid_row = self.cells.is_none()
            && self.fields.len() >= 9
            && self.fields.iter().all(|field| cells::in_field(&record[field.clone()]).is_some());
        let is_rule = !record.contains(char::is_alphanumeric);
        let is_row = match field {
            _ if is_rule || is_grid_row => false,
            "" if fits_header => !is_note,
            _ if has_puzzle => self.cells.is_some(),
            _ => !matches.is_empty() || (fits_header && self.is_confirmed && !is_note),
        };
        if !is_row || Self::headed_by(record).is_some() || GridColumns::headed_by(record).is_some() {
            return false;
        }
        let message = match field.trim_matches([' ', char::from(self.separator)]) {
            "" => "the puzzle's column is empty in this row".to_owned(),
            _ => format!("the puzzle's column holds {}, not 81 cells", quoted(field)),
        };
        entries.reject(source.mark(self.span(), Diagnostic::error(Code::PuzzleLength, message)));
        true
    }
}

/// What a row has in the puzzle's columns.
enum Puzzles<'a> {
    One(Match),
    /// A field that has to be searched.
    In(Piece<'a>),
}
