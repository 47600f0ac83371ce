/** The rules of five games, in one shape: `Game`. */

export type * as fourdigits from "../generated/fourdigits.js";
export type * from "../generated/games.js";
export type * as sudoku from "../generated/sudokuGame.js";
export type * as tralihs from "../generated/tralihs.js";
export type {
  GameMove as Move,
  GameName as Name,
  GameRefusal as Refusal,
  GameSetup as Setup,
  GameView as View,
} from "../types.js";
export { Game, SudokuProgress, verify } from "../wasm/games_bg.js";
export * as pig from "./pig.js";
export * as planefight from "./planefight.js";
