/** Pig's messages. */

import type { BaseView, Seat } from "./outcome.js";

/** The rank and the suit: `QS`, `TC`, `2H`. */
export type Card = string;
export type BySeat<T> = [T, T, T, T];

export interface Options {
  pairs: boolean;
  no_show: boolean;
  limit: number;
  pig: "QS" | "JS";
  moon_shown: "double" | "flat";
  moon_pig: "stays" | "flips";
  alone: "strict" | "lenient";
  slam: "ends" | "scores";
  end: "plus" | "either";
  opening: "2S" | "2C" | "free";
  shown_delay: "on" | "off";
  hearts_lead: "free" | "broken";
  pair_score: "sum" | "pooled";
  pair_limit: "team" | "player";
}

export interface Setup {
  seed?: number;
  players?: BySeat<string>;
  options?: Partial<Options>;
}

export type Move = { type: "show"; cards: Card[] } | { type: "play"; card: Card };

export interface Trick {
  leader: Seat;
  cards: Card[];
  taker?: Seat;
}

/** One line in the explanation of a score. */
export interface Step {
  cards: Card[];
  reason: string;
  change: number;
}

/** What one player, or one pair, took in a hand. Plus is bad. */
export interface Pile {
  seats: Seat[];
  score: number;
  slam: boolean;
  steps: Step[];
  total: number;
}

/** One finished hand on the sheet. */
export interface Row {
  shown: Card[];
  taken: BySeat<Card[]>;
  piles: Pile[];
}

export interface Standing {
  place: number;
  seats: Seat[];
  name: string;
  total: number;
}

/** What a scoring card counts in this hand. */
export interface Worth {
  card: Card;
  role: "heart" | "pig" | "sheep" | "transformer";
  points: number;
  factor: number;
}

export interface View extends BaseView {
  phase: "showing" | "playing" | "over";
  options: Options;
  players: BySeat<string>;
  cards: Card[];
  showable: Card[];
  playable: Card[];
  /** How many cards each seat holds. */
  held: BySeat<number>;
  shown: BySeat<Card[]>;
  taken: BySeat<Card[]>;
  points: BySeat<number>;
  worth: Worth[];
  trick: Trick | null;
  tricks: Trick[];
  last_trick: Trick | null;
  sheet: Row[];
  standings: Standing[];
}
