//! KSudoku's saved game, whose cells are letters and run column by column.

use roxmltree::Node;

use super::element::{elements, text_in};
use crate::diagnostic::Diagnostic;
use crate::formats::entries::Entries;
use crate::formats::source::Source;
use crate::formats::{cells, messages};
use crate::sudoku::Grid;
use crate::words::quoted;

/// The letter for a blank, then those for 1 to 9.
pub(crate) const LETTERS: &str = "_bcdefghij";

pub(crate) fn read(root: Node, source: &mut Source, entries: &mut Entries) {
    for puzzle in elements(root, "puzzle") {
        let child = |name| puzzle.children().find(|child| child.has_tag_name(name));
        if let Some((graph, fault)) = child("graph").and_then(|graph| Some((graph, variant(graph)?))) {
            entries.reject(source.mark(graph.range(), fault));
            continue;
        }
        let values = child("values").unwrap_or(puzzle);
        match grid(&text_in(values)) {
            Ok(grid) => entries.grid(grid, source.place(values.range().start)),
            Err(fault) => entries.reject(source.mark(values.range(), *fault)),
        }
    }
}

fn variant(graph: Node) -> Option<Diagnostic> {
    let other = |name, usual: &str| graph.attribute(name).filter(|value| !value.eq_ignore_ascii_case(usual));
    match other("type", "sudoku").or_else(|| other("specific-type", "Plain")) {
        Some(kind) => Some(messages::variant(format_args!("a puzzle of KSudoku's kind {}", quoted(kind)))),
        None => other("order", "9").map(|order| messages::other_size(order.parse().unwrap_or(0))),
    }
}

/// Swaps a cell's row and column.
pub(crate) fn transposed(index: usize) -> usize {
    index % 9 * 9 + index / 9
}

fn grid(text: &str) -> Result<Grid, Box<Diagnostic>> {
    let letters: Vec<char> = text.chars().filter(|letter| !letter.is_whitespace()).collect();
    let length_fault = || Box::new(messages::length(letters.len()));
    let letters: &[char; 81] = letters.as_slice().try_into().map_err(|_| length_fault())?;
    let value = |index| {
        let letter = letters[transposed(index)];
        let stray =
            || messages::stray(index, &letter.to_string()).with_help("KSudoku writes `b` to `j`, and `_`");
        LETTERS.find(letter).map(|value| value as u8).ok_or_else(|| Box::new(stray()))
    };
    cells::grid(&(0..81).map(value).collect::<Result<Vec<u8>, _>>()?).ok_or_else(length_fault)
}
