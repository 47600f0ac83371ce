import type { decks } from "parlour";
import { change, contextOf, type SavedDeck, type SavedKey, withDeck } from "./store";

/** The chosen deck, with all that the screen shows of it. */
export interface OpenDeck {
  saved: SavedDeck;
  context: decks.Context;
  summary: decks.Summary;
  offers: decks.OfferStatus[];
  bonus: decks.Bonus;
  /** The cards that no offer reserves, a double twice. */
  free: decks.Card[];
  change<T>(procedure: (deck: decks.Deck) => T): Promise<T>;
}

export function openDeck(saved: SavedDeck, keys: readonly SavedKey[]): OpenDeck {
  const context = contextOf(keys, saved.owner);
  return withDeck(saved.bytes, (deck) => ({
    saved,
    context,
    summary: deck.summary(context),
    offers: deck.offers(context).offers,
    bonus: deck.bonus(context),
    free: deck.freeCards(context),
    change: (procedure) => change(saved.id, procedure),
  }));
}
