//! A game of Sudoku: entries, pencil marks, undo, clashes and explained hints, against the clock.
//!
//! ```
//! use parlour::games::sudoku::{Move, Setup, Sudoku};
//! use parlour::games::{Game, Seat};
//!
//! let puzzle = "7.9....4.......813...516.......7.291...321...421.5.......295...162.......3....4.8".parse()?;
//! let mut game = Sudoku::start(Setup::new(puzzle))?;
//! game.play(Seat::FIRST, Move::Hint)?;
//! let hint = game.view(Seat::FIRST).hint.unwrap();
//! game.play(Seat::FIRST, hint.action)?;
//!
//! let resumed = Sudoku::replay(game.record().as_bytes())?.view(Seat::FIRST);
//! assert!(resumed.can_undo && resumed.hints == 1);
//! # Ok::<(), parlour::Error>(())
//! ```

mod board;
pub(super) mod progress;
mod refusal;
mod view;

use std::sync::OnceLock;

use serde::{Deserialize, Serialize};

pub use progress::Progress;
pub use refusal::Refusal;
pub use view::{CellView, Hint, View};

use super::clock::Clock;
use super::game::Sealed;
use super::{Ending, Game, Outcome, Seat, Unit, record};
use crate::diagnostic::Code;
use crate::sudoku::{self, Cell, Digit, Grid, Solver};
use crate::words::count;
use crate::{Error, Result};
use board::{Board, Contents, bit, peers};

/// How a game begins.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Setup {
    /// The clues. They must have exactly one solution, and leave a cell empty.
    pub puzzle: Grid,
}

impl Setup {
    /// A game of `puzzle`.
    pub fn new(puzzle: Grid) -> Self {
        Self { puzzle }
    }
}

/// What the player does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(tag = "type", rename_all = "kebab-case", deny_unknown_fields)]
#[non_exhaustive]
pub enum Move {
    /// Writes a digit, and rubs out its pencil marks in the same row, column and box.
    Enter {
        /// Where.
        cell: Cell,
        /// The digit, which may be wrong.
        digit: Digit,
    },
    /// Removes a cell's digit or, if it has none, its pencil marks.
    Erase {
        /// Where.
        cell: Cell,
    },
    /// Adds a pencil mark to an empty cell, or removes it.
    Mark {
        /// Where.
        cell: Cell,
        /// The digit.
        digit: Digit,
    },
    /// Marks in each empty cell exactly the digits that its row, column and box lack.
    FillMarks,
    /// Takes back the last change of digits or marks.
    Undo,
    /// Makes again the change that was just taken back.
    Redo,
    /// Puts a hint in the view. It counts once for a position, and cannot be undone.
    Hint,
}

/// A game of Sudoku.
#[derive(Clone, Debug)]
pub struct Sudoku {
    puzzle: Grid,
    solution: Grid,
    board: Board,
    moves: Vec<Move>,
    hints: usize,
    /// There while a hint is on show. Only a view works it out, so a replay never depends on what it said.
    hint: Option<OnceLock<Option<Hint>>>,
    clock: Clock,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "schema", schemars(rename = "SudokuRecord"))]
pub(super) struct Record {
    puzzle: Grid,
    #[serde(default, skip_serializing_if = "Clock::is_unset")]
    milliseconds: Clock,
    #[serde(default)]
    hints: usize,
    moves: Vec<Move>,
}

impl Sudoku {
    pub(super) fn hints(&self) -> usize {
        self.hints
    }

    /// The puzzle, and the order in which its digits were found. Adding or dropping other moves leaves it the same.
    pub(super) fn identity(&self) -> String {
        let mut found = Vec::new();
        for &action in &self.moves {
            if let Move::Enter { cell, digit } = action
                && self.solution.get(cell) == Some(digit)
                && !found.contains(&cell)
            {
                found.push(cell);
            }
        }
        format!("{} {found:?}", self.puzzle)
    }

    fn is_solved(&self) -> bool {
        Cell::all().all(|cell| self.board.at(cell).digit == self.solution.get(cell))
    }

    fn check(&self, action: Move) -> Result<(), Refusal> {
        match action {
            Move::Enter { cell, .. } | Move::Erase { cell } | Move::Mark { cell, .. }
                if self.puzzle.get(cell).is_some() =>
            {
                Err(Refusal::CellIsClue { cell })
            }
            Move::Mark { cell, .. } if self.board.at(cell).digit.is_some() => {
                Err(Refusal::CellFilled { cell })
            }
            Move::Undo if !self.board.can_undo() => Err(Refusal::NothingToUndo),
            Move::Redo if !self.board.can_redo() => Err(Refusal::NothingToRedo),
            _ => Ok(()),
        }
    }

    fn apply(&mut self, action: Move) {
        let board = &self.board;
        let with_marks = |cell, marks| (cell, Contents { marks, ..board.at(cell) });
        let with_digit = |cell, digit| (cell, Contents { digit, ..board.at(cell) });
        let changes = match action {
            Move::Enter { cell, digit } => {
                let rubbed = peers(cell).map(|peer| with_marks(peer, board.at(peer).marks & !bit(digit)));
                rubbed.chain([with_digit(cell, Some(digit))]).collect()
            }
            Move::Erase { cell } if board.at(cell).digit.is_some() => vec![with_digit(cell, None)],
            Move::Erase { cell } => vec![with_marks(cell, 0)],
            Move::Mark { cell, digit } => vec![with_marks(cell, board.at(cell).marks ^ bit(digit))],
            Move::FillMarks => {
                let empty = Cell::all().filter(|&cell| board.at(cell).digit.is_none());
                empty.map(|cell| with_marks(cell, board.candidates(cell))).collect()
            }
            Move::Undo => return self.board.undo(),
            Move::Redo => return self.board.redo(),
            Move::Hint => {
                self.hints += usize::from(self.hint.is_none());
                self.hint.get_or_insert_default();
                return;
            }
        };
        self.board.edit(changes);
    }

    fn body(&self) -> Record {
        Record { puzzle: self.puzzle, milliseconds: self.clock, hints: self.hints, moves: self.moves.clone() }
    }

    /// An error comes with the JSON pointer of its cause.
    fn from_body(body: &Record) -> Result<Self, (String, Error)> {
        let mut game = Self::start(Setup::new(body.puzzle)).map_err(|error| ("/puzzle".to_owned(), error))?;
        game.clock = body.milliseconds;
        for (index, &action) in body.moves.iter().enumerate() {
            let refused =
                |why| (format!("/moves/{index}"), record::bad_move(format_args!("move {}", index + 1), why));
            game.play(Seat::FIRST, action).map_err(refused)?;
        }
        if game.hints != body.hints {
            let message =
                format!("the moves use {}, but the record says {}", count(game.hints, "hint"), body.hints);
            return Err(("/hints".to_owned(), Error::new(Code::WrongHints, message)));
        }
        Ok(game)
    }
}

impl Sealed for Sudoku {}

impl Game for Sudoku {
    const NAME: &'static str = "sudoku";
    const SEATS: &'static [Seat] = &[Seat::FIRST];
    const UNIT: Unit = Unit::Milliseconds;
    type Setup = Setup;
    type Move = Move;
    type View = View;
    type Refusal = Refusal;

    fn start(Setup { puzzle }: Setup) -> Result<Self> {
        let solution = sudoku::solution_of(&puzzle)?;
        if solution == puzzle {
            return Err(Error::new(Code::AlreadySolved, "the puzzle has no empty cell"));
        }
        let board = Board::new(&puzzle);
        Ok(Self { puzzle, solution, board, moves: Vec::new(), hints: 0, hint: None, clock: Clock::default() })
    }

    fn turn(&self) -> Option<Seat> {
        (!self.is_solved()).then_some(Seat::FIRST)
    }

    fn legal_moves(&self, seat: Seat) -> Vec<Move> {
        if self.turn() != Some(seat) {
            return Vec::new();
        }
        let mut moves = vec![Move::FillMarks, Move::Undo, Move::Redo, Move::Hint];
        for cell in Cell::all() {
            moves.push(Move::Erase { cell });
            moves.extend(
                Digit::all().flat_map(|digit| [Move::Enter { cell, digit }, Move::Mark { cell, digit }]),
            );
        }
        moves.retain(|&action| self.check(action).is_ok());
        moves
    }

    fn play(&mut self, seat: Seat, action: Move) -> Result<(), Refusal> {
        if self.turn().ok_or(Refusal::GameOver)? != seat {
            return Err(Refusal::NoSuchSeat { seat });
        }
        self.check(action)?;
        let hinted = self.hint.is_some().then(|| self.board.digits());
        self.apply(action);
        if hinted.is_some_and(|digits| digits != self.board.digits()) {
            self.hint = None;
        }
        self.moves.push(action);
        Ok(())
    }

    fn set_clock(&mut self, milliseconds: u64) {
        if !self.is_solved() {
            self.clock.advance_to(milliseconds);
        }
    }

    fn view(&self, seat: Seat) -> View {
        View::of(self, seat)
    }

    fn outcome(&self) -> Option<Outcome> {
        self.is_solved().then(|| {
            let hints = if self.hints == 0 { "no hints".to_owned() } else { count(self.hints, "hint") };
            let summary = format!("solved with {hints}{}", self.clock.phrase());
            Outcome {
                winners: vec![Seat::FIRST],
                ending: Ending::Won,
                summary,
                category: None,
                scores: self.clock.scores(),
            }
        })
    }

    fn record(&self) -> String {
        record::write(Self::NAME, &self.body())
    }

    fn replay(bytes: &[u8]) -> Result<Self> {
        Self::from_body(&record::read(Self::NAME, bytes)?)
            .map_err(|(pointer, error)| record::locate(error, bytes, pointer))
    }

    /// The right digit for the first cell that lacks it. It ignores the seed.
    fn computer_move(view: &View, _seed: u64) -> Option<Move> {
        if view.turn != Some(view.seat) {
            return None;
        }
        let solution = Solver::new().solve(&view.puzzle)?;
        let (cell, _) =
            Cell::all().zip(&view.cells).find(|(cell, shown)| shown.digit != solution.get(*cell))?;
        Some(Move::Enter { cell, digit: solution.get(cell)? })
    }
}
