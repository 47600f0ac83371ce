/** Sudoku's messages. */

import type { Cell, Digit, Grid } from "../sudoku.js";
import type { BaseView } from "./outcome.js";

export interface Setup {
  puzzle: Grid;
}

export type Move =
  | { type: "enter"; cell: Cell; digit: Digit }
  | { type: "erase"; cell: Cell }
  | { type: "mark"; cell: Cell; digit: Digit }
  | { type: "fill-marks" }
  | { type: "undo" }
  | { type: "redo" }
  | { type: "hint" };

export interface CellView {
  digit: Digit | null;
  clue: boolean;
  marks: Digit[];
  clash: boolean;
}

export interface Hint {
  /** The reasoning, a sentence a step. */
  steps: string[];
  cells: Cell[];
  /** The move that follows the hint. */
  action: Move;
}

export interface View extends BaseView {
  puzzle: Grid;
  cells: CellView[];
  can_undo: boolean;
  can_redo: boolean;
  hint: Hint | null;
  /** How many were asked for. */
  hints: number;
  milliseconds: number;
}
