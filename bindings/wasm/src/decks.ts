/** Tralihs cards, registration, decks and swaps by mail. */

export type { ApplyOptions, Context, Selection, Terms } from "./options.js";
export type * from "./types/decks.js";
export {
  audit,
  certify,
  collections,
  Deck,
  freshPlayDeck,
  inspect,
  install,
  newIssuer,
  newPlayerKey,
  register,
} from "./wasm/games_bg.js";
