//! JSON lists as grids: 81 cells, nine lists of nine, or nine strings of nine.

use serde_json::value::RawValue;

use super::json::text_of;
use crate::diagnostic::Diagnostic;
use crate::formats::{cells, faults};
use crate::sudoku::Grid;
use crate::support::words::count;

/// A grid, or its fault with the item to blame if there is one.
type Reading<'a> = Result<Grid, (Option<&'a str>, Box<Diagnostic>)>;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Item {
    /// `null`, `""`, `"."` or -1.
    Blank,
    Number(u8),
    Stray,
}

/// The items of `value`, if it is a list.
pub(crate) fn items(value: &str) -> Option<Vec<&str>> {
    let items: Vec<&RawValue> =
        serde_json::from_str(Some(value).filter(|value| value.starts_with('['))?).ok()?;
    Some(items.into_iter().map(RawValue::get).collect())
}

/// `None` if the list is not meant as a grid.
pub(crate) fn grid<'a>(items: &[&'a str]) -> Option<Reading<'a>> {
    if items.len() > 729 {
        return None;
    }
    let rows: Option<Vec<Vec<(Item, &str)>>> = items.iter().map(|item| row(item)).collect();
    let cells: Vec<(Item, &str)> = match &rows {
        Some(rows) => rows.concat(),
        None => items.iter().map(|&value| Some((item(value)?, value))).collect::<Option<_>>()?,
    };
    let strays = cells.iter().filter(|(item, _)| matches!(item, Item::Stray | Item::Number(26..))).count();
    let has = |wanted: Item| cells.iter().any(|(item, _)| *item == wanted);
    let highest =
        cells.iter().filter_map(|(item, _)| if let Item::Number(n) = item { Some(*n) } else { None }).max();
    let highest = highest.unwrap_or(0);
    let has_blanks = has(Item::Blank) || has(Item::Number(0));
    if cells.len() < 16 || strays * 10 > cells.len() {
        return None;
    }
    let fault = |item, fault| Some(Err((item, Box::new(fault))));
    if let Some(side) = faults::other_side(cells.len()).filter(|&side| usize::from(highest) <= side) {
        let is_square = rows.as_ref().is_none_or(|rows| rows.len() == side);
        return if is_square && has_blanks && highest > 2 {
            fault(None, faults::other_size(side))
        } else {
            None
        };
    }
    if !(54..=108).contains(&cells.len()) || (cells.len() != 81 && highest > 9) {
        return None;
    }
    if let Some(rows) = rows {
        if let Some(index) = rows.iter().position(|row| row.len() != 9) {
            let message =
                format!("row {} of the grid has {}, not 9", index + 1, count(rows[index].len(), "cell"));
            let is_grid = rows.iter().filter(|row| row.len() == 9).count() * 2 > rows.len();
            return if is_grid {
                fault(Some(items[index]), Diagnostic::error("puzzle-length", message))
            } else {
                None
            };
        }
        if rows.len() != 9 {
            let message = format!("the grid has {}, not 9", count(rows.len(), "row"));
            return fault(None, Diagnostic::error("puzzle-length", message));
        }
    }
    if cells.len() != 81 {
        return fault(None, faults::length(cells.len()));
    }
    if let Some(index) = cells.iter().position(|(item, _)| matches!(item, Item::Stray | Item::Number(10..))) {
        return fault(Some(cells[index].1), faults::stray(index, &text_of(cells[index].1)));
    }
    let counts_from_zero = cells.iter().filter(|(item, _)| *item == Item::Number(0)).count() <= 9;
    if has(Item::Number(0)) && highest < 9 && counts_from_zero {
        let blank = cells.iter().find(|(item, _)| *item == Item::Blank).map_or("null", |(_, value)| value);
        let message =
            format!("both {blank} and 0 occur and 9 does not, so the digits seem to run from 0 to 8");
        return fault(None, Diagnostic::error("zero-based", message).with_help("add 1 to every digit"));
    }
    let values: Vec<u8> =
        cells.iter().map(|(item, _)| if let Item::Number(n) = item { *n } else { 0 }).collect();
    cells::grid(&values).map(Ok)
}

/// The cells of a list or string that is as long as some Sudoku's row.
fn row(value: &str) -> Option<Vec<(Item, &str)>> {
    let cells: Vec<(Item, &str)> = match items(Some(value).filter(|value| value.len() < 2000)?) {
        Some(items) => items.into_iter().map(|value| Some((item(value)?, value))).collect::<Option<_>>()?,
        None if value.starts_with('"') => {
            let text = text_of(value);
            let is_spaced = text.chars().count() > 9;
            let signs = cells::characters(&text).filter(|&sign| !(is_spaced && " |,".contains(sign)));
            signs.map(|sign| (character(sign), value)).collect()
        }
        None => return None,
    };
    (4..=25).contains(&cells.len()).then_some(cells)
}

fn item(value: &str) -> Option<Item> {
    let text = text_of(value);
    let text = text.trim();
    let mut signs = text.chars();
    Some(match (signs.next(), signs.next()) {
        _ if value.starts_with(['[', '{']) || value == "true" || value == "false" => return None,
        _ if matches!(text, "null" | "-1") => Item::Blank,
        (None, _) => Item::Blank,
        (Some(only), None) => character(only),
        _ if text.len() > 4 => return None,
        _ => text.strip_suffix(".0").unwrap_or(text).parse().map_or(Item::Stray, Item::Number),
    })
}

fn character(sign: char) -> Item {
    match cells::value(sign) {
        Some(value) if sign.is_numeric() => Item::Number(value),
        None if sign != ' ' => Item::Stray,
        _ => Item::Blank,
    }
}
