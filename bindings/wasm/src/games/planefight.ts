export type * from "../generated/planefight.js";
export {
  planeFightLayout as randomLayout,
  planeFightOptions as defaultOptions,
  planeFightPlacements as placements,
  planeFightTargets as targets,
} from "../wasm/games_bg.js";
