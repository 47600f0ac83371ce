export type * from "../types/games/pig.js";
export { pigOptions as defaultOptions } from "../wasm/games_bg.js";
