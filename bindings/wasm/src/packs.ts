/** Puzzle packs, and puzzle files of every other format. */

export type * from "./generated/packs.js";
export type { BuildOptions, InspectOptions, Rated } from "./types.js";
export {
  add,
  booklet,
  build,
  check,
  convert,
  decodePuzzleText as decodeText,
  format,
  formats,
  inspectText as inspect,
  open,
  openTexts,
  overview,
  print,
  rateFiles as rate,
  ratePack,
  read,
  readAny,
  rewrite,
  rule,
  rules,
  toPlain,
  validate,
  write,
} from "./wasm/packs_bg.js";
