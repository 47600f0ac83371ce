import type { Options } from "./types";

type Disputed = Omit<Options, "pairs" | "no_show" | "limit">;

/** The words for each rule on which descriptions of the game differ, and for its readings. */
export const HOUSE_RULES: { [Rule in keyof Disputed]: [string, Record<Disputed[Rule], string>] } = {
  pig: ["The Pig is", { QS: "The queen of spades", JS: "The jack of spades" }],
  opening: ["The game opens with", { "2S": "The two of spades", "2C": "The two of clubs", free: "Any card of seat 1" }],
  shown_delay: ["A shown card", { on: "Sits out its suit's first trick", off: "May be played at once" }],
  hearts_lead: ["A heart may be led", { free: "At any time", broken: "Once one has been played" }],
  moon_shown: ["All hearts, with the ace shown", { double: "Count −400", flat: "Count −200" }],
  moon_pig: ["Beside all hearts, the Pig", { stays: "Still counts plus", flips: "Counts minus" }],
  alone: ["Hearts worth nothing", { strict: "Spoil a lone Transformer", lenient: "Leave a Transformer alone" }],
  slam: ["Taking all 16 scoring cards", { ends: "Wins the game", scores: "Only scores" }],
  end: ["Reaching minus the limit", { plus: "Does nothing", either: "Wins the game" }],
  pair_score: ["A pair's cards are scored", { sum: "Apart, then added", pooled: "As one pile" }],
  pair_limit: ["In pairs, the limit is for", { team: "The pair's sum", player: "Each partner's total" }],
};

export const DISPUTED = Object.keys(HOUSE_RULES) as (keyof Disputed)[];
