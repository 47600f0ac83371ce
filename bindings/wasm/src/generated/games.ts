// Generated from the Rust types by `cargo run -p generate`.

/** A player's place at a game. */
export type Seat = 1 | 2 | 3 | 4;

/** What ended a game. */
export type Ending =
  /** It was won in the ordinary way. */
  | "won"
  /** A lone player ran out of guesses. */
  | "lost"
  /** Nobody won. */
  | "drawn"
  /** The loser gave up. */
  | "surrendered"
  /** In Pig, one side took all 16 scoring cards. */
  | "slam";

/** What a game's scores count. */
export type Unit =
  /** The time, in 4digits and Sudoku. */
  | "milliseconds"
  /** The total, in Pig. */
  | "points"
  /** The winner's shots, in PlaneFight. */
  | "shots"
  /** The winner's turns, in Tralihs. */
  | "turns";

/** One seat's result, as a score table takes it. */
export interface Score {
  /** Whose result it is. */
  seat: Seat;
  /** That player's name, in a game that knows names. */
  player: string | null;
  /** The result. In every game the lowest is best. */
  value: number;
  /** What the value counts. */
  unit: Unit;
}

/** How a game ended. */
export interface Outcome {
  /** Who won. Nobody has after a draw, or when a lone player loses. */
  winners: Seat[];
  /** What ended it, for a frontend that words the result itself. */
  ending: Ending;
  /** The result as a phrase, such as `won with 3 guesses in 96.3 s`. */
  summary: string;
  /** The options that set this game's table apart from others, such as a board's size. */
  category: string | null;
  /** The results that may enter a score table, best first. A lost or surrendered game has none. */
  scores: Score[];
}

/** What the rules make of a record. Nothing in it is taken on the record's word but the time and the names. */
export interface Replay {
  /** The game's name: `4digits`, `pig`, `planefight`, `sudoku` or `tralihs`. */
  game: "4digits" | "pig" | "planefight" | "sudoku" | "tralihs";
  /** How it ended, or `None` if it is unfinished. */
  outcome: Outcome | null;
  /** What the outcome's values count. */
  unit: Unit;
  /** How many hints were used, in a game that gives them. */
  hints: number | null;
  /** The record as the engine writes it, without any field that the engine does not know. */
  record: string;
}

/** 256 secret bits as 64 hexadecimal digits, or a number for a game that is to be repeated. */
export type Seed = string | number;
