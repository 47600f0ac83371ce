//! CSV as spreadsheets save it and people type it, and as we export it.

use std::collections::{BTreeMap, BTreeSet};

use chrono::{DateTime, NaiveDate, TimeDelta};

use super::clock::ClockFormat;
use super::columns::{Columns, Heading};
use super::layout::{Layout, Row, rows};
use super::reading::Reading;
use crate::diagnostic::{Action, Code};
use crate::scores::entry::Draft;
use crate::scores::parse_value::{self, Punctuation, is_digits, plain};
use crate::scores::raw_json::{self, RawJson};
use crate::scores::{Date, DateOrder, DecimalMark, MAX_ENTRIES, PartialSettings, Unit};
use crate::support::spreadsheet::unguarded;
use crate::words::{number, quoted};
use crate::{Error, Result};

pub(super) const HEADINGS_HELP: &str =
    "in a CSV file, head the columns `player`, `value` and `date`, or name them";
/// Columns of our export that say nothing of their own about an entry.
const DERIVED: [&str; 8] = ["rank", "verified", "game", "category", "unit", "order", "top", "details"];

pub(super) fn read(text: &str, reading: &mut Reading<'_>) -> Result<()> {
    if text.trim().is_empty() {
        return Ok(());
    }
    let (unit, options) = (reading.wanted.unit.as_ref(), reading.options);
    let mut layout = Layout::find(text, unit, options).ok_or_else(|| {
        Error::new(Code::WhichColumn, "no row names a column of players and one of values")
            .suggesting(Action::ChooseColumns, HEADINGS_HELP)
    })?;
    let mut rows: Vec<Row<'_>> = rows(text, layout.separator).take(MAX_ENTRIES + 1).collect();
    if rows.len() > MAX_ENTRIES {
        let message = format!("the file has more than the limit of {} rows", number(MAX_ENTRIES as u64));
        return Err(Error::new(Code::LimitExceeded, message));
    }
    if let Some(header) = rows.drain(..layout.rows_above.min(rows.len())).next_back() {
        // The layout was found in the start of the file, which may end within this row.
        layout.headings = header.headings();
        for heading in &layout.headings {
            reading.check_decoded(header.line, &heading.text, "a heading")?;
            reading
                .table_fields
                .extend(heading.table_field.clone().map(|name| (name, RawJson::of(&heading.text))));
        }
    }
    let columns = Columns::find(&layout.headings, unit, options)?;
    let named = |name| layout.headings.iter().position(|heading| heading.is(name));

    // The entries' details are in our own export alone.
    let is_json = |&column: &usize| rows.iter().any(|row| row.cell(column).starts_with('{'));
    let is_ours = |column: &usize| named("verified").is_some() || is_json(column);
    let details = named("details").filter(|_| named("game").and(named("order")).is_some()).filter(is_ours);
    let mut derived: Vec<_> = DERIVED.into_iter().filter_map(named).filter(|_| details.is_some()).collect();
    if let Some(category) = named("category").filter(|_| options.group.as_deref() != Some("*")) {
        let chosen = choose_category(&mut rows, category, reading)?;
        // Our own file is a table, so its category must be the same as for a merge.
        let is_other = |ours: &String| ours.trim() != chosen && !rows.is_empty();
        if details.is_some()
            && options.group.is_none()
            && reading.wanted.category.as_ref().is_some_and(is_other)
        {
            return Err(reading.other_category(&chosen));
        }
        derived.extend(options.group.is_none().then_some(category));
    }
    let kind: Vec<_> =
        ["game", "unit", "order"].into_iter().filter_map(named).filter(|_| details.is_some()).collect();
    let first = rows.iter().find(|row| kind.iter().any(|&column| !row.cell(column).is_empty()));
    if let Some(first) = first {
        let setting =
            |name| named(name).map(|column| unguarded(first.cell(column))).filter(|text| !text.is_empty());
        reading.stated = PartialSettings {
            game: setting("game").map(Into::into),
            order: setting("order").and_then(|text| text.parse().ok()),
            unit: setting("unit").and_then(|text| text.parse().ok()),
            top: setting("top").and_then(|text| text.parse().ok()),
            category: None,
        };
        for &column in &kind {
            reading.check_decoded(first.line, first.cell(column), "the table's game or unit")?;
        }
    }
    reading.suggested.unit = layout.headings[columns.value].unit().or_else(|| {
        let is_time = |cell: &str| {
            is_digits(cell.get(..1).unwrap_or("")) && (cell.contains(':') || cell.ends_with('s'))
        };
        let is_time = |row: &Row<'_>| {
            is_time(row.cell(columns.value)) && Unit::time().parse_value(row.cell(columns.value)).is_ok()
        };
        rows.iter().any(is_time).then(Unit::time)
    });
    let unit = reading.stated.unit.as_ref().or(unit).or(reading.suggested.unit.as_ref());
    let unit = unit.cloned().unwrap_or_else(Unit::points);
    if unit.is_time() && layout.headings[columns.value].time_unit().is_none() {
        refuse_parts_of_days(&rows, columns.value)?;
    }
    if let Some(clock) = layout.headings[columns.value].clock {
        refuse_uneven_fractions(&rows, columns.value, clock)?;
    }
    // A foreign column `game` names games if it names the table's, and may else hold anything, such as a round.
    let wanted = reading.wanted.game.as_deref().filter(|_| details.is_none());
    let game = named("game")
        .zip(wanted)
        .filter(|&(column, game)| rows.iter().any(|row| row.cell(column).eq_ignore_ascii_case(game)));
    let sheet = Sheet {
        game,
        mark: decimal_mark(&rows, columns.value, &unit, options.decimal_mark, details.is_some())?,
        date_order: columns.date.map_or(Ok(None), |column| date_order(&rows, column, options.date_order))?,
        headings: &layout.headings,
        columns,
        details,
        derived,
        unit,
    };
    let mut sum = 0_i64;
    for row in &rows {
        let differs = |first: &Row<'_>, column| ![first.cell(column), ""].contains(&row.cell(column));
        let result = match first.is_some_and(|first| kind.iter().any(|&column| differs(first, column))) {
            true => {
                Err(Error::new(Code::TableMismatch, "the row's game, unit or order is not that of the first"))
            }
            false => sheet.result(row).and_then(|draft| sheet.unless_total(draft, sum)),
        };
        if result.is_err() && row.spans_lines() && row.width() <= sheet.columns.value {
            let error =
                Error::new(Code::CsvSyntax, "a quote opens in this row, and takes in the rows after it");
            return Err(row
                .stops_import(error.with_help("close it, or double it (`\"\"`) if it is part of the text")));
        }
        sum = sum.saturating_add(result.as_ref().map_or(0, |draft| draft.value));
        reading.take(row.line, result)?;
    }
    Ok(())
}

/// Keeps the rows of one category, and gives its name.
fn choose_category(rows: &mut Vec<Row<'_>>, column: usize, reading: &mut Reading<'_>) -> Result<String> {
    rows.iter().try_for_each(|row| reading.check_decoded(row.line, row.cell(column), "the category"))?;
    let groups: BTreeSet<_> = rows.iter().map(|row| unguarded(row.cell(column))).collect();
    let with_help = |error: Error| match error.code() == Code::WhichGroup {
        true => error.suggesting(Action::ChooseGroup, "choose one, or `*` for all"),
        false => error,
    };
    let chosen =
        reading.choose_group(&groups.iter().map(AsRef::as_ref).collect()).map_err(with_help)?.to_owned();
    rows.retain(|row| unguarded(row.cell(column)).to_lowercase() == chosen.to_lowercase());
    Ok(chosen)
}

/// Beside `1:23:450`, the end of `1:23:45` may be 45 milliseconds as well as 450.
fn refuse_uneven_fractions(rows: &[Row<'_>], column: usize, clock: ClockFormat) -> Result<()> {
    let widths = || rows.iter().filter_map(|row| Some((row, clock.fraction(row.cell(column))?)));
    let widest = widths().map(|(_, digits)| digits.len()).max().unwrap_or(0);
    let is_short = |digits: &str| digits.len() < widest && digits.contains(|digit| digit != '0');
    let Some((row, digits)) = widths().find(|(_, digits)| is_short(digits)) else { return Ok(()) };
    let cell = quoted(row.cell(column));
    let message =
        format!("the end of {cell} could mean .{digits} or .{digits:0>0$} of a second", widest.min(9));
    Err(row.stops_import(
        Error::new(Code::AmbiguousValue, message).with_help("give every fraction the same number of digits"),
    ))
}

/// A spreadsheet holds 1:36 as 0.00111111, and saves it so from a cell that has lost its format.
fn refuse_parts_of_days(rows: &[Row<'_>], column: usize) -> Result<()> {
    let is_part = |cell: &str| {
        let digits = cell.strip_prefix("0.0").or(cell.strip_prefix("0,0"));
        digits.is_some_and(|digits| digits.len() > 4 && is_digits(digits))
    };
    let Some(row) = rows.iter().find(|row| is_part(row.cell(column))) else { return Ok(()) };
    let message = format!("{} could be seconds, or a spreadsheet's part of a day", quoted(row.cell(column)));
    let help = "format the column as a time and save it again, or head it `seconds`";
    Err(row.stops_import(Error::new(Code::AmbiguousValue, message).with_help(help)))
}

/// The decimal mark of the column's clear values, which settles its doubtful ones.
fn decimal_mark(
    rows: &[Row<'_>],
    column: usize,
    unit: &Unit,
    chosen: Option<DecimalMark>,
    is_ours: bool,
) -> Result<Option<DecimalMark>> {
    let marks: Vec<_> = rows.iter().map(|row| Punctuation::of(&plain(row.cell(column)))).collect();
    let shown =
        [DecimalMark::Point, DecimalMark::Comma].map(|mark| marks.contains(&Punctuation::Clear(mark)));
    let mark = chosen.or(match shown {
        [true, false] => Some(DecimalMark::Point),
        [false, true] => Some(DecimalMark::Comma),
        _ => is_ours.then_some(DecimalMark::Point),
    });
    // Alone, `1.234` is a time with milliseconds. Among whole numbers it may as well be thousands.
    let is_whole =
        |(row, marks): (&Row<'_>, &Punctuation)| *marks == Punctuation::None && is_digits(row.cell(column));
    let has_whole = rows.iter().zip(&marks).any(is_whole);
    for (row, marks) in rows.iter().zip(marks).filter(|_| mark.is_none()) {
        let cell = row.cell(column);
        let is_doubtful = marks == Punctuation::Doubtful(DecimalMark::Point) && has_whole;
        let error = unit.parse_value(cell).err().filter(|error| error.code() == Code::AmbiguousValue);
        if let Some(error) = error.or_else(|| is_doubtful.then(|| parse_value::ambiguous(cell))) {
            return Err(
                row.stops_import(error.suggesting(Action::ChooseDecimalMark, "name the decimal mark"))
            );
        }
    }
    Ok(mark)
}

/// The order of the column's clear dates, which settles its doubtful ones.
fn date_order(rows: &[Row<'_>], column: usize, chosen: Option<DateOrder>) -> Result<Option<DateOrder>> {
    let doubt = |row: &Row<'_>| {
        Date::read(row.cell(column), None).err().filter(|error| error.code() == Code::AmbiguousDate)
    };
    let mut doubtful = rows.iter().filter(|_| chosen.is_none()).filter_map(|row| Some((row, doubt(row)?)));
    let Some((row, error)) = doubtful.next() else { return Ok(chosen) };
    let needs = |order, other| {
        let reads = |row: &Row<'_>, order| Date::read(row.cell(column), Some(order)).is_ok();
        rows.iter().any(|row| reads(row, order) && !reads(row, other))
    };
    match (
        needs(DateOrder::DayFirst, DateOrder::MonthFirst),
        needs(DateOrder::MonthFirst, DateOrder::DayFirst),
    ) {
        (true, false) => Ok(Some(DateOrder::DayFirst)),
        (false, true) => Ok(Some(DateOrder::MonthFirst)),
        _ => Err(row.stops_import(error.suggesting(Action::ChooseDateOrder, "say which"))),
    }
}

/// How to read the rows of one file.
struct Sheet<'h> {
    headings: &'h [Heading],
    columns: Columns,
    /// The column of games, and the one that is wanted.
    game: Option<(usize, &'h str)>,
    details: Option<usize>,
    /// The columns that only repeat what the table knows.
    derived: Vec<usize>,
    unit: Unit,
    mark: Option<DecimalMark>,
    date_order: Option<DateOrder>,
}

impl Sheet<'_> {
    fn result(&self, row: &Row<'_>) -> Result<Draft> {
        let Columns { player, value, date } = self.columns;
        if row.width() > self.headings.len() {
            let message = format!("the row has {} cells under {} headings", row.width(), self.headings.len());
            return Err(
                Error::new(Code::BadLine, message).with_help("a cell that holds the separator needs quotes")
            );
        }
        if let Some((played, wanted)) = self.game.map(|(column, wanted)| (row.cell(column), wanted))
            && !(played.is_empty() || played.eq_ignore_ascii_case(wanted))
        {
            let message = format!("the row is of the game {}, not {}", quoted(played), quoted(wanted));
            return Err(Error::new(Code::TableMismatch, message));
        }
        let value = self.value(row.cell(value))?;
        let date = date.map_or(Ok(None), |column| self.date(row.cell(column)))?;
        let mut draft = Draft::new(Some(&unguarded(row.cell(player))), value, date);
        if let Some(json) = self.details.map(|column| row.cell(column)).filter(|json| !json.is_empty()) {
            let details = Draft::from_details(&unguarded(json))
                .ok_or_else(|| Error::new(Code::BadField, "the row's `details` are damaged"))?;
            let is_unedited =
                |exact: &String| exact.trim() == draft.player.as_deref().unwrap_or_default().trim();
            draft = Draft {
                player: details.player.clone().filter(is_unedited).or(draft.player),
                value,
                date,
                ..details
            };
        }
        let fields = self.other_cells(row);
        if !fields.is_empty() {
            // The cell is what a person saw and edited, so it counts before the details.
            let details = draft.other.insert(raw_json::COLUMNS.into(), RawJson::of(&fields));
            details.iter().for_each(|columns| drop(raw_json::add_columns(&mut draft.other, columns)));
        }
        Ok(draft)
    }

    fn value(&self, cell: &str) -> Result<i64> {
        if let Some(clock) = self.headings[self.columns.value].clock.filter(|_| cell.contains(':')) {
            return parse_value::value(&clock.usual(cell)?, &self.unit, Some(DecimalMark::Point));
        }
        let is_bare = cell.ends_with(|sign: char| sign.is_numeric()) && !cell.contains(':');
        match self.headings[self.columns.value].time_unit().filter(|_| self.unit.is_time() && is_bare) {
            _ if cell.is_empty() => Err(Error::new(Code::BadValue, "the row has no value")),
            Some(unit) => parse_value::value(&format!("{cell} {unit}"), &self.unit, self.mark),
            None => parse_value::value(cell, &self.unit, self.mark),
        }
    }

    fn date(&self, cell: &str) -> Result<Option<Date>> {
        if ["", "-", "?", "n/a", "na", "none", "null", "unknown"]
            .iter()
            .any(|word| word.eq_ignore_ascii_case(cell))
        {
            return Ok(None);
        }
        numeric_date(cell).map_or_else(|| Date::read(cell, self.date_order), Ok).map(Some)
    }

    fn other_cells<'r>(&'r self, row: &'r Row<'_>) -> BTreeMap<&'r str, &'r str> {
        let Columns { player, value, date } = self.columns;
        let headed = self.headings.iter().enumerate().take(row.width());
        headed
            .filter(|(column, _)| ![Some(player), Some(value), date].contains(&Some(*column)))
            .filter(|(column, _)| !row.cell(*column).is_empty() && !self.derived.contains(column))
            .map(|(column, heading)| (heading.key.as_str(), row.cell(column)))
            .collect()
    }

    /// Refuses a row that sums up those above it. A player who is called Total has a date, or another value.
    fn unless_total(&self, draft: Draft, sum: i64) -> Result<Draft> {
        let name = draft.player.as_deref().unwrap_or_default();
        let label = name.trim_end_matches(':').to_lowercase();
        let is_label = ["total", "totals", "grand total", "sum", "average", "mean"].contains(&label.as_str());
        let is_sum = draft.value == sum && sum != 0;
        let lacks_date = self.columns.date.is_some() && draft.date.is_none();
        let is_total =
            draft.date.is_none() && (is_label && (is_sum || lacks_date) || name.is_empty() && is_sum);
        if is_total && draft.nonce.is_none() {
            return Err(Error::new(Code::BadLine, format!("the row {} sums up the others", quoted(name))));
        }
        Ok(draft)
    }
}

/// Unix time in seconds or milliseconds, or a spreadsheet's count of days.
fn numeric_date(cell: &str) -> Option<Date> {
    let (whole, fraction) = cell.split_once(['.', ',']).unwrap_or((cell, "0"));
    let number: i64 = whole.parse().ok().filter(|_| is_digits(whole) && is_digits(fraction))?;
    let fraction: f64 = format!("0.{fraction}").parse().ok()?;
    match whole.len() {
        5 => {
            let day = NaiveDate::from_ymd_opt(1899, 12, 30)? + TimeDelta::days(number);
            let time = TimeDelta::seconds((fraction * 86_400.0).round() as i64);
            Some(if time.is_zero() { day.into() } else { (day.and_hms_opt(0, 0, 0)? + time).into() })
        }
        9 | 10 => DateTime::from_timestamp_millis(number * 1000 + (fraction * 1000.0).round() as i64)
            .map(Date::from),
        12 | 13 => DateTime::from_timestamp_millis(number).map(Date::from),
        _ => None,
    }
}
