//! Simple Sudoku's grid, which a copied game follows with its present digits and its candidates.

/// Whether `line` is the top or bottom of the frame around a copied game.
pub(crate) fn is_frame(line: &str) -> bool {
    line.trim() == "*-----------*"
}

/// Whether `line` is the rule between the bands of a saved puzzle.
pub(crate) fn is_rule(line: &str) -> bool {
    line.trim() == "-----------"
}
