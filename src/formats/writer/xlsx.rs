//! An Excel workbook with the table that CSV has. Every cell but a rating is text, so none is rounded or run.

use std::io::Write;

use quick_xml::escape::escape;
use rust_xlsxwriter::{DocProperties, ExcelDateTime, Format, Workbook, Worksheet, XlsxError};

use super::csv::Columns;
use super::{Dropped, Spool, label, one_line};
use crate::diagnostic::Code;
use crate::formats::workbook::Budget;
use crate::spp::{Credits, Puzzle};
use crate::words::number;
use crate::{Error, Result};

/// Excel takes four times as many rows, but a workbook is made and read whole in memory.
const MOST_PUZZLES: u64 = 250_000;
/// What Excel allows in a cell, in UTF-16 units.
const LONGEST_TEXT: usize = 32_767;
/// More than the XML around a cell's text takes.
const CELL_MARKUP: u64 = 80;

/// Makes sure that a workbook with so many `puzzles` has room for another.
pub(super) fn check_room(puzzles: u64) -> Result<()> {
    match puzzles < MOST_PUZZLES {
        true => Ok(()),
        false => {
            Err(too_large(&format!("a workbook is written with at most {} puzzles", number(MOST_PUZZLES))))
        }
    }
}

fn too_large(message: &str) -> Error {
    Error::new(Code::LimitExceeded, message)
        .with_help("a spreadsheet also opens `csv`, which may have any size")
}

fn refused(cause: XlsxError) -> Error {
    too_large(&format!("the workbook cannot be written: {cause}"))
}

pub(super) fn write(
    out: &mut dyn Write,
    puzzles: &mut Spool,
    covering: impl Fn(&Puzzle) -> Credits,
    dropped: &mut Dropped,
) -> Result<()> {
    let mut columns = Columns::default();
    puzzles.replay(&mut |puzzle| {
        columns.make_room(&covering(puzzle));
        Ok(())
    })?;
    let mut sheet = headed_sheet(&columns).map_err(refused)?;
    let (mut row, mut budget) = (0, Budget::default());
    puzzles.replay(&mut |puzzle| {
        row += 1;
        let (mut cells, mut bytes) = (2, 81);
        sheet.write_string(row, 0, puzzle.grid.to_string()).map_err(refused)?;
        if let Some(rating) = puzzle.rating {
            sheet.write_number(row, 1, rating.get()).map_err(refused)?;
        }
        let credits = covering(puzzle);
        for (column, (property, index)) in (2..).zip(columns.each()) {
            match credits.get(property).get(index).map(|value| one_line(value)) {
                Some(text) if text.encode_utf16().count() > LONGEST_TEXT => {
                    dropped.credits.extend([property])
                }
                Some(text) => {
                    (cells, bytes) = (cells + 1, bytes + escape(&text).len() as u64);
                    sheet.write_string(row, column, text).map_err(refused)?;
                }
                None => {}
            }
        }
        let spent = budget.spend(cells, bytes + cells * CELL_MARKUP);
        spent.map_err(|_| too_large("with its credits, the workbook would be too large to be read again"))
    })?;
    Ok(out.write_all(&saved(sheet).map_err(refused)?)?)
}

fn headed_sheet(columns: &Columns) -> Result<Worksheet, XlsxError> {
    let (mut sheet, bold, text) =
        (Worksheet::new(), Format::new().set_bold(), Format::new().set_num_format("@"));
    sheet.set_name("Puzzles")?.set_freeze_panes(1, 0)?;
    // A puzzle that is typed in later is text too.
    sheet.set_column_format(0, &text.set_font_name("Courier New"))?.set_column_width(0, 108)?;
    let headings =
        ["puzzle", "rating"].into_iter().chain(columns.each().map(|(property, _)| label(property)));
    for (column, heading) in (0..).zip(headings) {
        sheet.write_string_with_format(0, column, heading, &bold)?;
        if column > 1 {
            sheet.set_column_width(column, 24)?;
        }
    }
    Ok(sheet)
}

fn saved(sheet: Worksheet) -> Result<Vec<u8>, XlsxError> {
    let mut workbook = Workbook::new();
    // A fixed date, so that the same puzzles give the same bytes.
    workbook
        .set_properties(&DocProperties::new().set_creation_datetime(&ExcelDateTime::from_ymd(1980, 1, 1)?));
    workbook.push_worksheet(sheet);
    workbook.save_to_buffer()
}
