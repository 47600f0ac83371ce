/** The rules of five games, in one shape: `Game`. */

export type * as fourdigits from "../types/games/fourdigits.js";
export type * as sudoku from "../types/games/sudoku.js";
export type * as tralihs from "../types/games/tralihs.js";
export type * from "../types/games.js";
export { Game, SudokuProgress, verify } from "../wasm/games_bg.js";
export * as pig from "./pig.js";
export * as planefight from "./planefight.js";
