export type * from "../types/games/planefight.js";
export { planeFightOptions as defaultOptions } from "../wasm/games_bg.js";
