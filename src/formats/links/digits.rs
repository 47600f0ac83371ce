//! The packed digits of Sudoku Exchange, and SudokuPad's `scf` ids, which add options to them.

use crate::diagnostic::Diagnostic;
use crate::formats::{cells, labels, messages};
use crate::spp::{Property, Puzzle};

/// A sign's position here is a digit, plus ten for each blank after it.
const SIGNS: &str = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwx";

pub(super) fn read(id: &str) -> Result<Puzzle, Box<Diagnostic>> {
    let (mut values, mut rest) = (Vec::new(), id);
    while let Some(code) = rest.chars().next().and_then(|sign| SIGNS.find(sign)).filter(|_| values.len() < 81)
    {
        values.push((code % 10) as u8);
        values.resize((values.len() + code / 10).min(81), 0);
        rest = &rest[1..];
    }
    let grid = cells::grid(&values).ok_or_else(|| messages::wrong_size(values.len(), 9))?;
    let mut puzzle = Puzzle::new(grid, None);
    let mut options = rest.chars().peekable();
    while let Some(option) = options.next() {
        let property = match option {
            '*' => continue,
            't' => Property::Title,
            'a' => Property::Creator,
            'x' => return Err(Box::new(messages::variant("a diagonal puzzle"))),
            'w' => return Err(Box::new(messages::variant("a windoku puzzle"))),
            _ => {
                return Err(super::fault(
                    "this link has more cells than 81, or an unknown option after them",
                ));
            }
        };
        // One star ends the text, and two stand for a star.
        let text = std::iter::from_fn(|| match options.next()? {
            '*' => options.next_if_eq(&'*'),
            sign => Some(sign),
        });
        labels::credit(&mut puzzle.credits, property, &text.collect::<String>());
    }
    Ok(puzzle)
}
