export type * from "../generated/pig.js";
export { pigOptions as defaultOptions } from "../wasm/games_bg.js";
