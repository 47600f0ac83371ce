import type { decks } from "parlour";
import { change, contextOf, type KeptDeck, type KeptKey, withDeck } from "./shelf";

/** The chosen deck, with all that the screen shows of it. */
export interface OpenDeck {
  kept: KeptDeck;
  context: decks.Context;
  summary: decks.DeckSummary;
  offers: decks.OfferStatus[];
  bonus: decks.Bonus;
  /** The cards that no offer reserves, a double twice. */
  free: decks.Card[];
  change<T>(procedure: (deck: decks.Deck) => T): Promise<T>;
}

export function openDeck(kept: KeptDeck, keys: readonly KeptKey[]): OpenDeck {
  const context = contextOf(keys, kept.owner);
  return withDeck(kept.bytes, (deck) => ({
    kept,
    context,
    summary: deck.summary(context),
    offers: deck.offers(context),
    bonus: deck.bonus(context),
    free: deck.freeCards(context),
    change: (procedure) => change(kept.id, procedure),
  }));
}
