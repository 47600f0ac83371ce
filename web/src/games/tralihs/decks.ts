/** Which deck each side plays. A game keeps the choice, and the next game takes the deck's cards as they are by then. */

import type { decks } from "parlour";
import { contextOf, type DeckStore, withDeck } from "../../decks/store";

export interface Choice {
  /** Undefined for a fresh deck. */
  id?: decks.Id;
  name?: string;
  /** Those of a file, which count unless the Decks page keeps that deck. */
  cards?: decks.PlayDeck;
}

/** Red's and Green's. Null where nothing was chosen. */
export const choicesOf = (about: unknown): (Choice | null)[] | undefined => Object(about).decks;

export function fromFile(name: string, bytes: Uint8Array, { keys }: DeckStore): Choice {
  return withDeck(bytes, (own) => ({
    id: own.id,
    name,
    cards: own.playDeck(contextOf(keys, own.summary().owner.key)),
  }));
}

/** Null for a fresh deck. */
export function cardsOf(choice: Choice | null, store: DeckStore): decks.PlayDeck | null {
  const saved = store.decks.find(({ id }) => id === choice?.id);
  return (saved ? fromFile(saved.name, saved.bytes, store) : choice)?.cards ?? null;
}
