/** High-score tables. */

export type * from "./generated/scores.js";
export type { Score } from "./types.js";
export { Table } from "./wasm/games_bg.js";
