/** The decks and key files that this browser keeps. */

import { decks } from "parlour";
import { useMemo } from "preact/hooks";
import { download } from "../parts";
import { type Row, transact, useRows } from "../storage";

export type SavedDeck = Row<"decks">;
export type SavedKey = Row<"keys">;

/** A mailed file that has been opened. */
export type Mail = Row<"mail"> & { summary: Extract<decks.Inspection, decks.MailSummary> };

export interface DeckStore {
  decks: readonly SavedDeck[];
  keys: readonly SavedKey[];
}

export function useDeckStore(): DeckStore {
  const [decks, keys] = [useRows("decks"), useRows("keys")];
  return useMemo(() => ({ decks: decks.toSorted((a, b) => a.name.localeCompare(b.name)), keys }), [decks, keys]);
}

/** The registration of `owner`, or else any, and the trusted issuers. */
export function contextOf(keys: readonly SavedKey[], owner?: decks.PublicKey): decks.Context {
  const users = keys.filter((key) => key.kind === "registration");
  return {
    user: (users.find((user) => user.id === owner) ?? users[0])?.bytes,
    trust: keys.filter((key) => key.kind === "issuer").map((key) => key.bytes),
  };
}

/** Lends `work` the deck in a file. */
export function withDeck<T>(bytes: Uint8Array, work: (deck: decks.Deck) => T): T {
  const deck = decks.Deck.read(bytes);
  try {
    return work(deck);
  } finally {
    deck.free();
  }
}

/** How a deck that is put into the store stands to the copy that is there. */
export type Comparison = decks.Relation | "new";

function entry(deck: decks.Deck, name: string, downloaded: number | null): SavedDeck {
  const { id, revision } = deck;
  return { id, name, owner: deck.summary().owner.key, bytes: deck.toBytes(), revision, downloaded };
}

/** Deals a deck into the store. */
export async function deal(name: string, options: Parameters<typeof decks.Deck.deal>[0]): Promise<decks.Id> {
  const deck = decks.Deck.deal(options);
  await transact("decks", deck.id, (row) => row.put(entry(deck, name, null)));
  return deck.id;
}

/**
 * Takes in a deck file, unless that would lose any of the history that the store has of it. A deck from a backup says
 * which revision was `downloaded`.
 */
export async function importDeck(
  name: string,
  bytes: Uint8Array,
  downloaded?: number | null,
): Promise<{ id: decks.Id; comparison: Comparison }> {
  const deck = decks.Deck.read(bytes);
  return transact("decks", deck.id, ({ stored, put }) => {
    const found = stored ? withDeck(stored.bytes, (saved) => saved.compare(deck)) : "new";
    const isFile = downloaded === undefined;
    if (found === "new" || found === "newer" || (found === "same" && isFile))
      put(entry(deck, stored?.name ?? name, isFile ? deck.revision : downloaded));
    return { id: deck.id, comparison: found };
  });
}

/** Runs a procedure on the latest copy of a deck. What it gives is released only once the changed deck is stored. */
export function change<T>(id: decks.Id, procedure: (deck: decks.Deck) => T): Promise<T> {
  return transact("decks", id, ({ stored, put }) => {
    if (!stored) throw new Error("this deck has been removed in another tab");
    return withDeck(stored.bytes, (deck) => {
      const result = procedure(deck);
      if (deck.revision !== stored.revision) put(entry(deck, stored.name, stored.downloaded));
      return result;
    });
  });
}

/** Hands the visitor the latest copy of a deck. */
export function downloadDeck(id: decks.Id): Promise<void> {
  return transact("decks", id, ({ stored, put }) => {
    if (!stored) return;
    download(`${stored.name}.deck`, stored.bytes);
    put({ ...stored, downloaded: stored.revision });
  });
}

/** Takes a deck out of the store, unless it has changed since the visitor decided to. */
export function removeDeck(seen: SavedDeck): Promise<void> {
  return transact("decks", seen.id, ({ stored, remove }) => {
    if (stored && stored.revision !== seen.revision) throw new Error("this deck has just changed in another tab");
    remove();
  });
}

export function saveKey(key: SavedKey): Promise<void> {
  return transact("keys", key.id, (row) => row.put(key));
}

export function forgetKey(key: SavedKey): Promise<void> {
  return transact("keys", key.id, (row) => row.remove());
}
