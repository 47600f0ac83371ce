//! Simple Sudoku's grid, which a copied game follows with its present digits and its candidates.

use std::io::{self, Write};

use crate::sudoku::Grid;

/// Whether `line` is the top or bottom of the frame around a copied game.
pub(super) fn is_frame(line: &str) -> bool {
    line.trim() == "*-----------*"
}

/// Whether `line` is the rule between the bands of a saved puzzle.
pub(super) fn is_rule(line: &str) -> bool {
    line.trim() == "-----------"
}

pub(super) fn write(out: &mut impl Write, grid: &Grid) -> io::Result<()> {
    let text = grid.to_string();
    for start in (0..81).step_by(9) {
        if start == 27 || start == 54 {
            writeln!(out, "-----------")?;
        }
        let row = &text[start..start + 9];
        writeln!(out, "{}|{}|{}", &row[..3], &row[3..6], &row[6..])?;
    }
    Ok(())
}
