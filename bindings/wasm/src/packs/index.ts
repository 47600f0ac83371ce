/** Puzzle packs, and puzzle files of every other format. */

export * from "./check.js";
export * from "./convert.js";
export * from "./pack.js";
export * from "./print.js";
