/** Puzzle packs, and puzzle files of every other format. */

export type {
  BookletOptions,
  Changes,
  CheckOptions,
  ConvertOptions,
  NewPack,
  NewPuzzle,
  ReadOptions,
} from "./options.js";
export type * from "./types/packs.js";
export {
  booklet,
  check,
  convert,
  decodePuzzleText as decodeText,
  format,
  formats,
  overview,
  read,
  readAny,
  rewrite,
  rule,
  rules,
  toPlain,
  validate,
  write,
} from "./wasm/packs_bg.js";
