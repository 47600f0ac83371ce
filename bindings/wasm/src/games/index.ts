/** The rules of five games, in one shape: `Game`. */

export type * as fourdigits from "./fourdigits.js";
export * from "./game.js";
export type * from "./outcome.js";
export * as pig from "./pig.js";
export * as planefight from "./planefight.js";
export * from "./progress.js";
export type * as sudoku from "./sudoku.js";
export type * as tralihs from "./tralihs.js";
