import type * as options from "../options.js";
import type * as archives from "../types/archives.js";
import type * as decks from "../types/decks.js";
import type { Diagnostic } from "../types/diagnostic.js";
import type { Bytes, NamedFile, Source } from "../types/files.js";
import type * as games from "../types/games.js";
import type * as packs from "../types/packs.js";
import type * as pig from "../types/games/pig.js";
import type * as planefight from "../types/games/planefight.js";
import type * as scores from "../types/scores.js";
import type * as sudoku from "../types/sudoku.js";

// The classes name it, and a project's `lib` may be too old to have it.
declare global {
  interface SymbolConstructor {
    readonly dispose: unique symbol;
  }
}

/** Gives wasm-bindgen's glue the module's exports. */
export function __wbg_set_wasm(exports: object): void;
