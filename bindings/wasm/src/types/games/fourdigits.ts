/** 4digits' messages. */

import type { BaseView } from "./outcome.js";

/** Four different digits, of which the first is not 0: `5184`. */
export type Code = string;
export type HintGrid = "possible" | "certain";

export interface Setup {
  seed?: number;
  secret?: Code | null;
  auto_fill?: boolean;
}

export type Move =
  | { type: "guess"; guess: string }
  | { type: "toggle"; grid: HintGrid; digit: number; place?: number | null }
  | { type: "toggle-auto-fill" };

export interface Guess {
  guess: Code;
  /** Such as `1A2B`. */
  reply: string;
}

/** One digit's boxes in one grid. */
export interface HintRow {
  present: boolean;
  places: [boolean, boolean, boolean, boolean];
}

/** A row for each digit from 0 to 9, in each grid. */
export type HintTable = Record<HintGrid, HintRow[]>;

export interface View extends BaseView {
  guesses: Guess[];
  guesses_left: number;
  /** The secrets that suit every reply. */
  possible: Code[];
  hint_table: HintTable;
  auto_fill: boolean;
  milliseconds: number;
  /** Once the game is over. */
  secret: Code | null;
}
