//! What the player sees.

use serde::{Deserialize, Serialize};

use super::board::peers;
use super::{Move, Sudoku};
use crate::games::{Game, Outcome, Seat};
use crate::sudoku::{self, Cell, Digit, Grid};
use crate::words::list;

/// One cell, ready to draw.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct CellView {
    /// Its digit.
    pub digit: Option<Digit>,
    /// Whether that is a clue.
    pub clue: bool,
    /// Its pencil marks. None show while it holds a digit.
    pub marks: Vec<Digit>,
    /// Whether its digit is also elsewhere in its row, column or box.
    pub clash: bool,
}

/// Help for the position on the board.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Hint {
    /// The reasoning, a sentence or two for each step.
    pub steps: Vec<String>,
    /// The cells to light up.
    pub cells: Vec<Cell>,
    /// The move that follows: the next digit, or the erasing of a wrong one.
    pub action: Move,
}

impl Hint {
    fn find(puzzle: &Grid, position: &Grid) -> Option<Self> {
        match sudoku::hint(puzzle, position).ok()? {
            sudoku::Hint::Mistakes { cells } => {
                let verb = if cells.len() == 1 { "is" } else { "are" };
                let steps = vec![format!("{} {verb} wrong.", list(&cells, "and"))];
                Some(Self { steps, action: Move::Erase { cell: *cells.first()? }, cells })
            }
            sudoku::Hint::Next { steps } => {
                let placed = *steps.last()?.placements.first()?;
                let is_lit =
                    |cell: &Cell| *cell == placed.cell || steps.iter().any(|step| step.cells.contains(cell));
                Some(Self {
                    cells: Cell::all().filter(is_lit).collect(),
                    steps: steps.into_iter().map(|step| step.text).collect(),
                    action: Move::Enter { cell: placed.cell, digit: placed.digit },
                })
            }
            sudoku::Hint::Solved => None,
        }
    }
}

/// What the player sees. It never holds the solution.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct View {
    /// Whose view this is.
    pub seat: Seat,
    /// Seat 1, until the puzzle is solved.
    pub turn: Option<Seat>,
    /// The clues.
    pub puzzle: Grid,
    /// The 81 cells, row by row.
    pub cells: Vec<CellView>,
    /// Whether [`Move::Undo`] is legal.
    pub can_undo: bool,
    /// Whether [`Move::Redo`] is legal.
    pub can_redo: bool,
    /// The hint that was asked for, until a digit changes.
    pub hint: Option<Hint>,
    /// How many hints were given.
    pub hints: usize,
    /// The clock, as it was last set.
    pub milliseconds: u64,
    /// How the game ended.
    pub outcome: Option<Outcome>,
}

impl View {
    pub(super) fn of(game: &Sudoku, seat: Seat) -> Self {
        let board = &game.board;
        let cell_view = |cell| {
            let contents = board.at(cell);
            let digit = contents.digit;
            CellView {
                digit,
                clue: game.puzzle.get(cell).is_some(),
                marks: contents.marked().filter(|_| digit.is_none()).collect(),
                clash: digit.is_some() && peers(cell).any(|peer| board.at(peer).digit == digit),
            }
        };
        let find_hint = || Hint::find(&game.puzzle, &board.digits());
        let turn = game.turn();
        Self {
            seat,
            turn,
            puzzle: game.puzzle,
            cells: Cell::all().map(cell_view).collect(),
            can_undo: turn.is_some() && board.can_undo(),
            can_redo: turn.is_some() && board.can_redo(),
            hint: game.hint.as_ref().and_then(|hint| hint.get_or_init(find_hint).clone()),
            hints: game.hints,
            milliseconds: game.clock.milliseconds(),
            outcome: game.outcome(),
        }
    }
}
