/** Tralihs cards, registration, decks and swaps by mail. */

export type * from "./generated/decks.js";
export type { Answered, AppliedFiles, Context, KeyFiles, Outgoing } from "./types.js";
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
  verifyFiles as verify,
} from "./wasm/games_bg.js";
