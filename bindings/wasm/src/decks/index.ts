/** Tralihs cards, registration, decks and swaps by mail. */

export * from "./cards.js";
export * from "./deck.js";
export * from "./identity.js";
export * from "./inspect.js";
export type * from "./refusal.js";
export type * from "./swaps.js";
