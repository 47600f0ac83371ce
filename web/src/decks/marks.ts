import type { decks } from "parlour";

export type Mark = "discard" | "obtain";
export type Marks = ReadonlyMap<decks.Card, Mark>;

export const NO_MARKS: Marks = new Map();

export function marked(marks: Marks, mark: Mark): decks.Card[] {
  return [...marks.keys()].filter((card) => marks.get(card) === mark).sort();
}

export function withMark(marks: Marks, cards: readonly decks.Card[], mark: Mark): Marks {
  return new Map([...marks, ...cards.map((card) => [card, mark] as const)]);
}

/** What a click does: a card goes from no mark to discard, if it can be given, to obtain, and back to none. */
export function cycled(marks: Marks, card: decks.Card, canGive: boolean): Marks {
  const mark = marks.get(card);
  if (mark === "obtain") return new Map([...marks].filter(([other]) => other !== card));
  return withMark(marks, [card], !mark && canGive ? "discard" : "obtain");
}
