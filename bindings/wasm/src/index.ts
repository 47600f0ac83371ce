/**
 * Sudoku puzzle packs, Tralihs decks, score tables and the rules of five games.
 *
 * In a browser or a worker, `await init()` once. Everything else is synchronous, and throws `ParlourError`.
 * Files are bytes; all other values are plain JSON, whose fields are named as in the commands' `--json`.
 */

export * as archives from "./archives.js";
export * as decks from "./decks/index.js";
export * from "./diagnostic.js";
export type { Bytes, NamedFile, Source } from "./files.js";
export * as games from "./games/index.js";
export { type InitOptions, init, type Part, type WasmSource } from "./load.js";
export * as packs from "./packs/index.js";
export * as scores from "./scores.js";
export * as sudoku from "./sudoku.js";
