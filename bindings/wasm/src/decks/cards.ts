/** The 180 cards. */

import { call } from "../bridge.js";
import { randomSeed } from "../random.js";

/** Such as `07-3`: collection 7, card 3. */
export type Card = string;
export type PathPart = "curve" | "viaduct" | "bifurcation" | "crossing";
export type BonusCard = "one-credit" | "two-credits" | "bomb";

export interface CardInfo {
  card: Card;
  collection: number;
  /** Within the collection, from 1 to 6. */
  number: number;
  /** In card order, from 0 to 179. */
  index: number;
  part: PathPart;
}

export interface Collection {
  /** From 1 to 30. */
  number: number;
  rare: boolean;
  cards: CardInfo[];
}

/** What a game is played with. It holds no key and names no player. */
export interface PlayDeck {
  cards: Card[];
  bonus: BonusCard[];
}

/** The 30 collections, with their six cards each. */
export function collections(): Collection[] {
  return call("decks.collections");
}

/** What a new guest's deck would bring, for a quick game. */
export function freshPlayDeck(seed: number = randomSeed()): PlayDeck {
  return call("decks.fresh", { seed });
}
