//! The filled cells of each sheet, as text.

use std::collections::BTreeMap;
use std::io::Cursor;

use calamine::{Data, Ods, Reader, SheetType, Xlsx};

use super::damaged;
use super::limits::Budget;
use crate::Result;
use crate::formats::Format;

/// By row and column, from 0.
pub(super) type Cells = BTreeMap<(u32, u32), String>;

pub(super) fn each_sheet(
    bytes: &[u8],
    format: Format,
    mut take: impl FnMut(&str, Cells) -> Result<()>,
) -> Result<()> {
    let mut budget = Budget::default();
    let mut add = |cells: &mut Cells, at: (u32, u32), value: &Data| {
        let text = text_of(value);
        let spent = budget.spend(1, text.len() as u64);
        // No spreadsheet has so many rows or columns, and so no sum of them can overflow.
        if at.0.max(at.1) >= 1 << 30 {
            return Err(damaged("a cell lies outside its sheet"));
        }
        if !text.is_empty() {
            cells.insert(at, text);
        }
        spent
    };
    if format == Format::Ods {
        let mut book = Ods::new(Cursor::new(bytes)).map_err(damaged)?;
        for name in book.sheet_names() {
            let (range, mut cells) = (book.worksheet_range(&name).map_err(damaged)?, Cells::new());
            let (top, left) = range.start().unwrap_or_default();
            for (row, column, value) in range.used_cells() {
                add(&mut cells, (top + row as u32, left + column as u32), value)?;
            }
            take(&name, cells)?;
        }
        return Ok(());
    }
    let mut book = Xlsx::new(Cursor::new(bytes)).map_err(damaged)?;
    for sheet in book.sheets_metadata().to_vec().iter().filter(|sheet| sheet.typ == SheetType::WorkSheet) {
        // Cell by cell, since a range would hold the whole rectangle up to a far-off one.
        let (mut reader, mut cells) =
            (book.worksheet_cells_reader(&sheet.name).map_err(damaged)?, Cells::new());
        while let Some(cell) = reader.next_cell().map_err(damaged)? {
            add(&mut cells, cell.get_position(), &cell.get_value().clone().into())?;
        }
        take(&sheet.name, cells)?;
    }
    Ok(())
}

fn text_of(value: &Data) -> String {
    match value {
        // Written out in full, a rounded puzzle would pass for 81 digits.
        Data::Float(number) if number.abs() >= 1e15 => format!("{number:E}").replace('E', "E+"),
        Data::DateTime(time) if time.is_datetime() && (1.0..3e6).contains(&time.as_f64()) => {
            let (year, month, day, ..) = time.to_ymd_hms_milli();
            format!("{year:04}-{month:02}-{day:02}")
        }
        // Spaces may be the blanks of a puzzle, so those around a long text are kept.
        Data::String(text) if text.len() != 81 => text.trim().replace(['\r', '\n'], " "),
        Data::String(text) => text.replace(['\r', '\n'], " "),
        other => other.to_string(),
    }
}
