/** High-score tables. */

export type { ImportOptions, Score, View } from "./options.js";
export type * from "./types/scores.js";
export { Table } from "./wasm/games_bg.js";
