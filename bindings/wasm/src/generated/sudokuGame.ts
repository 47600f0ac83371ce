// Generated from the Rust types by `cargo run -p generate`.
import type * as sudoku from "./sudoku.js";
import type * as games from "./games.js";

/** One cell, ready to draw. */
export interface CellView {
  /** Its digit. */
  digit: sudoku.Digit | null;
  /** Whether that is a clue. */
  clue: boolean;
  /** Its pencil marks. None show while it holds a digit. */
  marks: sudoku.Digit[];
  /** Whether its digit is also elsewhere in its row, column or box. */
  clash: boolean;
}

/** What the player does. */
export type Move =
  /** Writes a digit, and rubs out its pencil marks in the same row, column and box. */
  | {
      type: "enter";
      /** Where. */
      cell: sudoku.Cell;
      /** The digit, which may be wrong. */
      digit: sudoku.Digit;
    }
  /** Removes a cell's digit or, if it has none, its pencil marks. */
  | {
      type: "erase";
      /** Where. */
      cell: sudoku.Cell;
    }
  /** Adds a pencil mark to an empty cell, or removes it. */
  | {
      type: "mark";
      /** Where. */
      cell: sudoku.Cell;
      /** The digit. */
      digit: sudoku.Digit;
    }
  /** Marks in each empty cell exactly the digits that its row, column and box lack. */
  | { type: "fill-marks" }
  /** Takes back the last change of digits or marks. */
  | { type: "undo" }
  /** Makes again the change that was just taken back. */
  | { type: "redo" }
  /** Puts a hint in the view. It counts once for a position, and cannot be undone. */
  | { type: "hint" };

/** Help for the position on the board. */
export interface Hint {
  /** The reasoning, a sentence or two for each step. */
  steps: string[];
  /** The cells to light up. */
  cells: sudoku.Cell[];
  /** The move that follows: the next digit, or the erasing of a wrong one. */
  action: Move;
}

/** What the player sees. It never holds the solution. */
export interface View {
  /** Whose view this is. */
  seat: games.Seat;
  /** Seat 1, until the puzzle is solved. */
  turn: games.Seat | null;
  /** The clues. */
  puzzle: sudoku.Grid;
  /** The 81 cells, row by row. */
  cells: CellView[];
  /** Whether `Move::Undo` is legal. */
  can_undo: boolean;
  /** Whether `Move::Redo` is legal. */
  can_redo: boolean;
  /** The hint that was asked for, until a digit changes. */
  hint: Hint | null;
  /** How many hints were given. */
  hints: number;
  /** The clock, as it was last set. */
  milliseconds: number;
  /** How the game ended. */
  outcome: games.Outcome | null;
}

/** Why a move is refused. A digit that is wrong, or clashes, is not: the view shows the clash. */
export type Refusal =
  /** the game is over */
  | { reason: "game-over" }
  /** a game for one has no {seat} */
  | { reason: "no-such-seat"; seat: games.Seat }
  /** {cell} holds a clue, which cannot be changed */
  | { reason: "cell-is-clue"; cell: sudoku.Cell }
  /** {cell} holds a digit, so it takes no pencil mark */
  | { reason: "cell-filled"; cell: sudoku.Cell }
  /** there is nothing to undo */
  | { reason: "nothing-to-undo" }
  /** there is nothing to redo */
  | { reason: "nothing-to-redo" };

/** How a game begins. */
export interface Setup {
  /** The clues. They must have exactly one solution, and leave a cell empty. */
  puzzle: sudoku.Grid;
}
