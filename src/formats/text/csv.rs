//! Reads the rows of a table.

use std::ops::Range;

use super::columns::GridColumns;
use super::fields::unescaped;
use super::lines::{self, Piece};
use super::matches::Match;
use super::row::Row;
use super::search;
use super::table::Table;
use super::words::credit_in;
use crate::Result;
use crate::diagnostic::{Code, Diagnostic};
use crate::formats::entries::Entries;
use crate::formats::labels::{self, Label};
use crate::formats::source::Source;
use crate::formats::{cells, messages};
use crate::spp::{Credits, Property};
use crate::sudoku::{Grid, Rating, normal_form};
use crate::words::quoted;

/// In bytes. A link may spell a puzzle in fewer than 81.
const SHORTEST_PUZZLE: usize = 40;
/// A grid is compared with so many puzzles of its row.
const MOST_COMPARED: usize = 16;

impl Table {
    /// Reads a row, and tells whether it was one.
    pub fn read(&mut self, source: &mut Source, entries: &mut Entries) -> Result<bool> {
        let record = source.text;
        if !self.find_puzzle_column(record) {
            return Ok(self.hold_early_row(source));
        }
        if self.fields.len() < self.puzzle.end {
            return Ok(false);
        }
        self.allow_for_row_numbers(record);
        if let Some((what, range)) = self.variant(record) {
            entries.reject(source.mark(range, messages::variant(what)));
            return Ok(true);
        }
        let Some(puzzles) = self.puzzles(record) else {
            return Ok(self.reject_missing_puzzle(source, entries) || self.hold_early_row(source));
        };
        self.is_confirmed = true;
        self.early_rows.drain(..).for_each(|fault| entries.reject(fault));
        let checked = self.check_width(source).and_then(|()| self.check_other_grids(source));
        let rating = match checked.and_then(|()| self.rating(source)) {
            Ok(rating) => rating,
            Err(fault) => {
                entries.reject(*fault);
                return Ok(true);
            }
        };
        let mut credits = Credits::default();
        for (&label, field) in self.labels.iter().zip(&self.fields) {
            let Label::Credit(property) = label else { continue };
            if *field == self.span() {
                continue;
            }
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
        let earlier = self.read_more_puzzles(source, entries);
        self.check_other_fields(&earlier, source, entries);
        for puzzle in entries.since(start) {
            puzzle.rating = rating;
            let linked = std::mem::replace(&mut puzzle.credits, credits.clone());
            puzzle.credits.inherit(&linked);
        }
        Ok(true)
    }

    /// Where no heading names the puzzle, a row may have one for each level. Elsewhere another is only reported.
    /// Gives the row's puzzles that came before such a column.
    fn read_more_puzzles(&self, source: &mut Source, entries: &mut Entries) -> Vec<Grid> {
        let (record, mut known) = (source.text, Vec::new());
        for (column, (label, field)) in self.labels.iter().zip(&self.fields).enumerate() {
            let text = record[field.clone()].trim();
            if !matches!(label, Label::Other | Label::Puzzle(_))
                || self.puzzle.contains(&column)
                || text.len() < SHORTEST_PUZZLE
            {
                continue;
            }
            // A note may mention a puzzle.
            let fills =
                |found: &Match| found.range.len() == text.len() || !text.contains(char::is_whitespace);
            let Some(found) = search::all_in(text).pop().filter(fills) else { continue };
            let has_blanks = || text.matches(['.', '0']).count() > text.len() / 4;
            known.extend(entries.previous.filter(|_| known.len() < MOST_COMPARED));
            let is_another =
                found.grid.as_ref().map_or_else(|_| has_blanks(), |grid| is_another(grid, &known));
            if is_another && self.labels[self.puzzle.start] == Label::Other {
                Match { range: field.clone(), ..found }.report(source, entries);
            } else if is_another && found.grid.is_ok_and(|grid| grid.clashes().is_empty()) {
                entries.warn_once(source.mark(field.clone(), messages::extra_grid()));
            }
        }
        known
    }

    /// R numbers the rows, and gives that column no heading.
    fn allow_for_row_numbers(&mut self, record: &str) {
        let field = |column: usize| record[self.fields[column].clone()].trim();
        if !self.is_confirmed
            && self.cells.is_none()
            && self.fields.len() == self.labels.len() + 1
            && field(0).parse::<u32>().is_ok()
            && cells::plain(field(self.puzzle.end).as_bytes()).is_some()
        {
            self.labels.insert(0, Label::Other);
            self.puzzle = self.puzzle.end..self.puzzle.end + 1;
        }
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
                Some(grid) => Some(Puzzles::One(self.masked(Match::new(range, Ok(grid)), record))),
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

    /// The grids in the row's other columns, apart from its solution, each with its column.
    fn other_grids<'a>(&'a self, record: &'a str) -> impl Iterator<Item = (usize, Grid)> {
        let columns = self.labels.iter().zip(&self.fields).enumerate();
        columns
            .filter(|&(column, (label, _))| column != self.puzzle.start && *label != Label::Solution)
            .filter_map(|(column, (_, field))| {
                Some((column, cells::plain(record[field.clone()].trim().as_bytes())?))
            })
    }

    /// The givens of `grid`, if another column has a mask of them.
    fn masked(&self, grid: Match, record: &str) -> Match {
        let Some((column, mask)) = self.other_grids(record).find(|(_, other)| cells::is_mask(other)) else {
            return grid;
        };
        let mut both = vec![grid, Match::valid(self.fields[column].clone(), mask)];
        lines::apply_mask(&mut both);
        both.swap_remove(0)
    }

    /// Keeps the fault of a row with no puzzle until a later row shows that this is a table, and tells whether it did.
    fn hold_early_row(&mut self, source: &mut Source) -> bool {
        const MOST: usize = 100;
        let record = source.text;
        // Two sentences may have a comma each.
        let may_be_prose =
            record.contains(", ") && self.labels.iter().filter(|&&label| label != Label::Other).count() < 2;
        let is_row = !self.is_confirmed
            && self.has_several_names
            && self.fields.len() == self.labels.len()
            && self.early_rows.len() < MOST
            && !may_be_prose
            && self.fields.iter().filter(|&field| !record[field.clone()].trim().is_empty()).count() > 1
            && search::all_in(record).is_empty()
            && Row::of(record).is_none()
            && credit_in(record).is_none()
            && Self::headed_without_puzzle(record).is_none();
        if is_row {
            let fault = Diagnostic::error(Code::PuzzleLength, "this row has no puzzle of 81 cells");
            self.early_rows.push(source.mark(0..record.len(), fault));
        }
        is_row
    }

    /// Refuses a row whose fields may have slid into the next columns, since a name would be cut or misplaced.
    fn check_width(&self, source: &mut Source) -> Result<(), Box<Diagnostic>> {
        let mut surplus = self.fields.iter().skip(self.labels.len());
        let Some(field) =
            surplus.find(|&field| !source.text[field.clone()].trim().is_empty() && self.has_credits())
        else {
            return Ok(());
        };
        let message =
            format!("this row has {} fields, and its header has {}", self.fields.len(), self.labels.len());
        let fault = Diagnostic::error(Code::CsvSyntax, message)
            .with_help("put quotes around a text that holds the separator");
        Err(source.mark(field.clone(), fault).into())
    }

    /// Where the puzzle's columns are in the current row.
    fn span(&self) -> Range<usize> {
        self.fields[self.puzzle.start].start..self.fields[self.puzzle.end - 1].end
    }

    fn rating(&mut self, source: &mut Source) -> Result<Option<Rating>, Box<Diagnostic>> {
        let field = self.labels.iter().zip(&self.fields).find(|(label, _)| **label == Label::Rating);
        field.map_or(Ok(None), |(_, field)| self.ratings.read(field.clone(), source))
    }

    /// Refuses a row whose puzzle may as well be in another column, or that has only a player's position.
    fn check_other_grids(&self, source: &mut Source) -> Result<(), Box<Diagnostic>> {
        let (record, label) = (source.text, self.labels[self.puzzle.start]);
        if label == Label::Position {
            return Err(source.mark(self.span(), messages::no_givens("a player's position")).into());
        }
        let competes = |&(column, other): &(usize, Grid)| {
            cells::plain(record[self.span()].trim().as_bytes()).is_some_and(|own| {
                let is_earlier = cells::are_stages(&own, &other) && other.clues() < own.clues();
                (is_earlier && !label.is_surely_a_puzzle())
                    || (self.labels[column].is_surely_a_puzzle() && !cells::agree(&other, &own))
            })
        };
        let Some((column, _)) = self.other_grids(record).find(competes) else { return Ok(()) };
        let [one, other] = [self.puzzle.start, column].map(|column| format!("in column {}", column + 1));
        let fault = messages::ambiguous("this row's puzzle", &one, &other)
            .with_help("call the puzzle's column `puzzle`, and the other something else");
        Err(source.mark(self.fields[column].clone(), fault).into())
    }

    fn check_other_fields(&self, earlier: &[Grid], source: &mut Source, entries: &mut Entries) {
        let record = source.text;
        for (&label, field) in self.labels.iter().zip(&self.fields) {
            let text = record[field.clone()].trim();
            let solves = |puzzle| {
                Some(puzzle) != entries.previous.as_ref()
                    && search::all_in(text)
                        .iter()
                        .flat_map(|found| &found.grid)
                        .any(|grid| cells::agree(grid, puzzle))
            };
            match label {
                Label::Solution if earlier.iter().any(solves) => {}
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
        let is_credit = first.ends_with(':') && credit_in(first).is_some();
        let is_rule = !record.contains(char::is_alphanumeric);
        let is_row = match field {
            _ if is_rule || is_grid_row || is_credit => false,
            "" if fits_header => !is_note,
            _ if has_puzzle && self.fields.len() > self.labels.len() && self.has_credits() => true,
            // With so many like fields, the line is no title, and a grid in another column is not the puzzle.
            _ if has_puzzle && self.fields.len() == self.labels.len() && self.labels.len() > 2 => {
                self.cells.is_some() || self.labels[self.puzzle.start].is_surely_a_puzzle()
            }
            _ if has_puzzle => self.cells.is_some(),
            _ => !matches.is_empty() || (fits_header && self.is_confirmed && !is_note),
        };
        let is_header =
            || Self::headed_without_puzzle(record).is_some_and(|other| other.labels == self.labels);
        if !is_row
            || is_header()
            || Self::headed_by(record).is_some()
            || GridColumns::headed_by(record).is_some()
        {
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

/// Whether `grid` is a puzzle, and no solution, position, mask or disguise of one that is `known`.
fn is_another(grid: &Grid, known: &[Grid]) -> bool {
    let is_same = |other: &Grid| {
        cells::agree(grid, other) || grid.clues() == other.clues() && normal_form(grid) == normal_form(other)
    };
    grid.clues() >= cells::FEWEST_CLUES
        && !cells::is_nearly_full(grid)
        && !cells::is_mask(grid)
        && !known.iter().any(is_same)
}

/// What a row has in the puzzle's columns.
enum Puzzles<'a> {
    One(Match),
    /// A field that has to be searched.
    In(Piece<'a>),
}
