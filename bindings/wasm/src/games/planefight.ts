export type * from "../generated/planefight.js";
export { planeFightOptions as defaultOptions } from "../wasm/games_bg.js";
