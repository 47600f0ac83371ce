/** The five games' messages, by their names. */

import type * as fourdigits from "./games/fourdigits.js";
import type { Outcome, Unit } from "./games/outcome.js";
import type * as pig from "./games/pig.js";
import type * as planefight from "./games/planefight.js";
import type * as sudoku from "./games/sudoku.js";
import type * as tralihs from "./games/tralihs.js";

export type * from "./games/outcome.js";

/** Each game's messages, by its name. */
export interface Games {
  "4digits": { setup: fourdigits.Setup; move: fourdigits.Move; view: fourdigits.View };
  pig: { setup: pig.Setup; move: pig.Move; view: pig.View };
  planefight: { setup: planefight.Setup; move: planefight.Move; view: planefight.View };
  sudoku: { setup: sudoku.Setup; move: sudoku.Move; view: sudoku.View };
  tralihs: { setup: tralihs.Setup; move: tralihs.Move; view: tralihs.View };
}

export type Name = keyof Games;

export type Setup<N extends Name> = Games[N]["setup"];

export type Move<N extends Name> = Games[N]["move"];

export type View<N extends Name> = Games[N]["view"];

/** What the rules make of a record. */
export interface Replay {
  game: Name;
  outcome: Outcome | null;
  unit: Unit;
  /** How many hints were used, in Sudoku. */
  hints: number | null;
  /** The record as the engine writes it. */
  record: string;
}
