// Generated from the Rust types by `cargo run -p generate`.
import type * as games from "./games.js";

/** Four different digits. */
export type Code = string;

/** Such as `1A2B`. */
export type Reply = string;

/** A guess that was made, and its reply. */
export interface Guess {
  /** The number guessed. */
  guess: Code;
  /** What it was answered. */
  reply: Reply;
}

/** One digit's boxes in one grid. */
export interface HintRow {
  /** The row box: the digit may be, or is, in the secret. */
  present: boolean;
  /** The place boxes, from the left. */
  places: [boolean, boolean, boolean, boolean];
}

/** A player's notes. They never restrict a guess or change the score. */
export interface HintTable {
  /** What is possible, for the digits 0 to 9. */
  possible: HintRow[];
  /** What is certain, for the digits 0 to 9. */
  certain: HintRow[];
}

/** What the player sees. */
export interface View {
  /** Whose view this is. */
  seat: games.Seat;
  /** Seat 1, until the game is over. */
  turn: games.Seat | null;
  /** The guesses so far. */
  guesses: Guess[];
  /** How many of the eight are unused. */
  guesses_left: number;
  /** The secrets that suit every reply so far, smallest first. */
  possible: Code[];
  /** The player's notes. */
  hint_table: HintTable;
  /** Whether each guess fills in the notes. */
  auto_fill: boolean;
  /** The clock, as it was last set. */
  milliseconds: number;
  /** The secret, once the game is over. */
  secret: Code | null;
  /** How the game ended. */
  outcome: games.Outcome | null;
}

/** One of the hint table's two grids. */
export type HintGrid =
  /** The left grid, which starts ticked. */
  | "possible"
  /** The right grid, which starts unticked. */
  | "certain";

/** What the player does. Only a guess counts as a turn. */
export type Move =
  /** Guesses the secret. */
  | {
      type: "guess";
      /** The text as it was typed. */
      guess: string;
    }
  /** Ticks or unticks a box of the hint table. */
  | {
      type: "toggle";
      /** Which grid. */
      grid: HintGrid;
      /** The row, from 0 to 9. */
      digit: number;
      /** A place box from 1 to 4, or `None` for the row box. */
      place: number | null;
    }
  /** Turns auto fill on or off for the guesses to come. */
  | { type: "toggle-auto-fill" };

/** Why a move is refused. A refused guess costs no turn. */
export type Refusal =
  /** the game is over */
  | { reason: "game-over" }
  /** a game for one has no {seat} */
  | { reason: "no-such-seat"; seat: games.Seat }
  /** the number needs four digits */
  | { reason: "empty-guess" }
  /** the number cannot start with 0 */
  | { reason: "leading-zero" }
  /** the number can hold only the digits 0 to 9 */
  | { reason: "not-a-number" }
  /** the number has {digits}, not 4 */
  | { reason: "wrong-length"; digits: number }
  /** the number holds {digit} twice */
  | { reason: "repeated-digit"; digit: number }
  /** {guess} was guessed already */
  | { reason: "already-guessed"; guess: string }
  /** the hint table has the digits 0 to 9 and the places 1 to 4 */
  | { reason: "no-such-box" };

/** How a game begins. */
export interface Setup {
  /** Picks the secret. */
  seed: games.Seed;
  /** Whether each guess fills in the hint table. */
  auto_fill?: boolean | undefined;
  /** A secret to use instead. */
  secret?: Code | null | undefined;
}
