//! Lists as grids: 81 cells, nine lists of nine, or nine strings of nine. A cell may be a record.

use std::borrow::Cow;

use super::names::{self, is_in};
use super::node::{self, Members, Node, Shape};
use crate::diagnostic::{Code, Diagnostic};
use crate::formats::cells::FEWEST_CLUES;
use crate::formats::{cells, messages};
use crate::sudoku::Grid;
use crate::words::count;

/// A grid, or its fault with the item to blame if there is one.
pub(super) type Reading<'a> = Result<Grid, (Option<Node<'a>>, Box<Diagnostic>)>;

/// Cells in the largest grid that is recognised.
const MOST_CELLS: usize = 729;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Value {
    /// `null`, `""`, `"."` or -1.
    Blank,
    Number(u8),
    Stray(char),
}

#[derive(Clone, Copy)]
struct Cell<'a> {
    value: Value,
    node: Node<'a>,
    /// A record's flag: what `true` means, and its value.
    flag: Option<(bool, bool)>,
    /// A record's number under a name such as `given`, which is its digit or a flag.
    given: Option<u8>,
    /// A record's row and column, as they are written.
    position: Option<(u8, u8)>,
}

/// `None` if the list is not meant as a grid.
pub(super) fn read<'a>(items: &[Node<'a>]) -> Option<Reading<'a>> {
    if !(4..=MOST_CELLS).contains(&items.len()) {
        return None;
    }
    let rows: Option<Vec<Vec<Cell>>> = items.iter().map(|&item| row(item)).collect();
    let mut cells: Vec<Cell> = match &rows {
        Some(rows) => rows.concat(),
        None => items.iter().map(|&item| cell(item)).collect::<Option<_>>()?,
    };
    if cells.iter().any(|cell| cell.given > Some(1)) {
        cells
            .iter_mut()
            .for_each(|cell| (cell.value, cell.flag) = (Value::Number(cell.given.unwrap_or(0)), None));
    }
    let amount = |wanted: fn(Value) -> bool| cells.iter().filter(|cell| wanted(cell.value)).count();
    let strays = amount(|value| matches!(value, Value::Stray(_) | Value::Number(26..)));
    let (blanks, zeros) = (amount(|value| value == Value::Blank), amount(|value| value == Value::Number(0)));
    let highest = cells.iter().map(|cell| cell.digit()).max().unwrap_or(0);
    let fault = |item, fault| Some(Err((item, Box::new(fault))));
    let length = |item, message: String| fault(item, Diagnostic::error(Code::PuzzleLength, message));
    let is_placed = cells.iter().all(|cell| cell.position.is_some());
    let side = messages::other_side(cells.len()).filter(|&side| usize::from(highest) <= side);
    if let Some(side) = side.filter(|_| !is_placed || blanks + zeros > 0) {
        let is_square = rows.as_ref().is_none_or(|rows| rows.len() == side);
        // The larger sizes have letters for digits.
        let has_digits =
            highest > 2 && strays * 10 <= cells.len() || side > 9 && strays > 0 && blanks * 3 > cells.len();
        return if is_square && blanks + zeros > 0 && has_digits {
            fault(None, messages::other_size(side))
        } else {
            None
        };
    }
    if strays * 10 > cells.len() || highest == 0 && rows.is_none() && cells.len() != 81 {
        return None;
    }
    if is_placed && (FEWEST_CLUES..=81).contains(&cells.len()) && highest <= 9 {
        match placed(&cells) {
            Ok(ordered) => cells = ordered,
            Err(diagnostic) => return Some(Err((None, diagnostic))),
        }
    } else if !(54..=108).contains(&cells.len()) || (cells.len() != 81 && highest > 9) {
        return None;
    } else if let Some(rows) = rows {
        if let Some(at) = rows.iter().position(|row| row.len() != 9) {
            let message = format!("row {} of the grid has {}, not 9", at + 1, count(rows[at].len(), "cell"));
            let is_grid = rows.iter().filter(|row| row.len() == 9).count() * 2 > rows.len();
            return if is_grid { length(Some(items[at]), message) } else { None };
        }
        if rows.len() != 9 {
            return length(None, format!("the grid has {}, not 9", count(rows.len(), "row")));
        }
    }
    if cells.len() != 81 {
        return fault(None, messages::length(cells.len()));
    }
    if let Some(at) =
        cells.iter().position(|cell| matches!(cell.value, Value::Stray(_) | Value::Number(10..)))
    {
        let text = match (cells[at].node.scalar(), cells[at].value) {
            (Some(text), _) if text.len() <= 4 => text.into_owned(),
            (_, Value::Stray(sign)) => sign.to_string(),
            _ => cells[at].digit().to_string(),
        };
        return fault(Some(cells[at].node), messages::stray(at, &text));
    }
    if (1..=9).contains(&zeros) && highest < 9 && blanks > 0 {
        let blank = cells.iter().find(|cell| cell.value == Value::Blank).and_then(|cell| cell.node.scalar());
        let blank = blank.filter(|text| matches!(&**text, "null" | "-1")).unwrap_or("a blank".into());
        let message =
            format!("both {blank} and 0 occur and 9 does not, so the digits seem to run from 0 to 8");
        return fault(None, Diagnostic::error(Code::ZeroBased, message).with_help("add 1 to every digit"));
    }
    // A cell that lacks the flag which others have is one where it is false.
    let usual = cells.iter().find_map(|cell| cell.flag).map(|(means_given, _)| (means_given, false));
    let given = |cell: &Cell| match cell.flag.or(usual) {
        Some((means_given, is_set)) if means_given != is_set => 0,
        _ => cell.digit(),
    };
    cells::grid(&cells.iter().map(given).collect::<Vec<u8>>()).map(Ok)
}

/// The 81 flags in a list, or in nine lists of nine. A list of the cells' numbers from 0 counts too.
pub(super) fn flags(node: Node) -> Option<Vec<bool>> {
    let texts = |node: Node| match node.shape() {
        Shape::Scalar(text) if matches!(text.len(), 9 | 81) => Some(text.chars().map(String::from).collect()),
        Shape::Scalar(text) => Some(vec![text.into_owned()]),
        Shape::List(items) if items.len() == 9 => {
            items.iter().map(|item| item.scalar().map(Cow::into_owned)).collect()
        }
        _ => None,
    };
    let texts: Vec<String> = match node.shape() {
        Shape::List(items) if items.len() <= 81 => {
            items.into_iter().map(texts).collect::<Option<Vec<_>>>()?.concat()
        }
        _ => texts(node)?,
    };
    let flags = texts.iter().map(|text| flag(text)).collect::<Option<Vec<bool>>>();
    flags.filter(|flags| flags.len() == 81).or_else(|| {
        let numbers: Vec<usize> =
            texts.iter().map(|text| text.parse().ok().filter(|&at| at < 81)).collect::<Option<_>>()?;
        let flags: Vec<bool> = (0..81).map(|at| numbers.contains(&at)).collect();
        (numbers.len() >= FEWEST_CLUES && flags.iter().filter(|&&is_set| is_set).count() == numbers.len())
            .then_some(flags)
    })
}

fn flag(text: &str) -> Option<bool> {
    let text = text.trim();
    if is_in("true 1 yes", text) { Some(true) } else { is_in("false 0 no .", text).then_some(false) }
}

impl<'a> Cell<'a> {
    fn new(value: Value, node: Node<'a>) -> Self {
        Self { value, node, flag: None, given: None, position: None }
    }

    fn digit(&self) -> u8 {
        if let Value::Number(number) = self.value { number } else { 0 }
    }
}

/// The 81 cells, in order, of a list whose cells say where they are.
fn placed<'a>(cells: &[Cell<'a>]) -> Result<Vec<Cell<'a>>, Box<Diagnostic>> {
    let numbers = || cells.iter().filter_map(|cell| cell.position).flat_map(<[u8; 2]>::from);
    let first = match (numbers().min(), numbers().max()) {
        (Some(0), Some(..=8)) => 0,
        (Some(1..), Some(9)) => 1,
        (_, Some(..=8)) => {
            return Err(Box::new(messages::ambiguous(
                "these rows and columns",
                "counted from 0",
                "counted from 1",
            )));
        }
        _ => return Err(Box::new(messages::variant("a grid of more than nine rows or columns"))),
    };
    let mut ordered = vec![Cell::new(Value::Blank, cells[0].node); 81];
    for &cell in cells {
        let (row, column) = cell.position.unwrap_or_default();
        let slot = &mut ordered[usize::from((row - first) * 9 + column - first)];
        if std::mem::replace(slot, cell).position.is_some() {
            let message = format!("the cell in row {row} and column {column} is listed twice");
            return Err(Box::new(Diagnostic::error(Code::PuzzleLength, message)));
        }
    }
    Ok(ordered)
}

/// The cells of a list or string that is as long as some Sudoku's row.
fn row(node: Node<'_>) -> Option<Vec<Cell<'_>>> {
    let cells: Vec<Cell> = match node.shape() {
        Shape::List(items) if items.len() <= 25 => items.into_iter().map(cell).collect::<Option<_>>()?,
        Shape::Scalar(text)
            if text.len() < 100 && !matches!(node, Node::Json(raw) if !raw.starts_with('"')) =>
        {
            let is_spaced = text.chars().count() > 9;
            let signs = cells::characters(&text).filter(|&sign| !(is_spaced && " |,\n\r\t".contains(sign)));
            signs.map(|sign| Cell::new(character(sign), node)).collect()
        }
        // `<row n="1">…</row>`
        Shape::Record(members) if matches!(node, Node::Element(_)) => {
            return row(members.last().filter(|(name, _)| node::is_part(name))?.1);
        }
        _ => return None,
    };
    (4..=25).contains(&cells.len()).then_some(cells)
}

fn cell(node: Node<'_>) -> Option<Cell<'_>> {
    match node.shape() {
        Shape::Scalar(text) => Some(Cell::new(value(&text)?, node)),
        Shape::Record(members) => record(node, &members),
        Shape::List(_) => None,
    }
}

fn record<'a>(node: Node<'a>, members: &Members<'a>) -> Option<Cell<'a>> {
    let is_long = |text: &str| text.bytes().filter(|byte| !byte.is_ascii_whitespace()).nth(80).is_some();
    let holds_a_grid = |node: &Node| match node {
        Node::Json(text) | Node::Text(text, ..) => is_long(text),
        _ => node.scalar().is_none_or(|text| is_long(&text)),
    };
    if members.iter().any(|(_, node)| holds_a_grid(node)) {
        return None;
    }
    let text = |names: &str| members.iter().find(|(name, _)| is_in(names, name))?.1.scalar();
    let number = |names: &str| text(names)?.trim().parse::<u8>().ok();
    let flagged =
        members.iter().find_map(|(name, node)| Some((names::marks_givens(name)?, flag(&node.scalar()?)?)));
    // `"type": "given"`
    let flagged =
        flagged.or_else(|| Some((true, names::marks_givens(&text("type kind state status origin")?)?)));
    let given = number("given initial original initialValue originalValue clue");
    let digit = match text("value val digit number num v cell c") {
        Some(digit) => digit,
        None if members.is_empty() || flagged.is_some() || given.or(number("row")).is_some() => "".into(),
        None => return None,
    };
    let position = number("row r y").zip(number("col column x"));
    Some(Cell { value: value(&digit)?, node, flag: flagged, given, position })
}

fn value(text: &str) -> Option<Value> {
    let text = text.trim();
    let mut signs = text.chars();
    Some(match (signs.next(), signs.next()) {
        _ if matches!(text, "null" | "-1") => Value::Blank,
        (None, _) => Value::Blank,
        (Some(only), None) => character(only),
        _ if text.len() > 4 || text == "true" => return None,
        (Some(first), _) => {
            text.strip_suffix(".0").unwrap_or(text).parse().map_or(Value::Stray(first), Value::Number)
        }
    })
}

fn character(sign: char) -> Value {
    match cells::value(sign) {
        Some(value) if sign.is_numeric() => Value::Number(value),
        None if sign != ' ' => Value::Stray(sign),
        _ => Value::Blank,
    }
}
