/** The decks and key files that this browser keeps. */

import { decks } from "parlour";
import { useMemo } from "preact/hooks";
import { download } from "../parts";
import { type Row, transact, useRows } from "../storage";

export type KeptDeck = Row<"decks">;
export type KeptKey = Row<"keys">;

export interface Shelf {
  decks: readonly KeptDeck[];
  keys: readonly KeptKey[];
}

export function useShelf(): Shelf {
  const [decks, keys] = [useRows("decks"), useRows("keys")];
  return useMemo(() => ({ decks: decks.toSorted((a, b) => a.name.localeCompare(b.name)), keys }), [decks, keys]);
}

/** The registration of `owner`, or else any, and the trusted issuers. */
export function contextOf(keys: readonly KeptKey[], owner?: decks.PublicKey): decks.Context {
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

/** How a deck that is put on the shelf stands to the copy that is there. */
export type Standing = "new" | "same" | "newer" | "older" | "forked";

function standing(deck: decks.Deck, stored: KeptDeck | undefined): Standing {
  if (!stored) return "new";
  return withDeck(stored.bytes, (kept) => {
    if (deck.includes(kept)) return kept.includes(deck) ? "same" : "newer";
    return kept.includes(deck) ? "older" : "forked";
  });
}

function entry(deck: decks.Deck, name: string, downloaded: number | null): KeptDeck {
  const { id, revision } = deck;
  return { id, name, owner: deck.summary().owner.key, bytes: deck.toBytes(), revision, downloaded };
}

/** Deals a deck onto the shelf. */
export async function deal(name: string, options: Parameters<typeof decks.Deck.deal>[0]): Promise<decks.Id> {
  const deck = decks.Deck.deal(options);
  await transact("decks", deck.id, (row) => row.put(entry(deck, name, null)));
  return deck.id;
}

/**
 * Takes in a deck file, unless that would lose any of the history that the shelf has of it. A deck from a backup says
 * which revision was `downloaded`.
 */
export async function shelve(
  name: string,
  bytes: Uint8Array,
  downloaded?: number | null,
): Promise<{ id: decks.Id; standing: Standing }> {
  const deck = decks.Deck.read(bytes);
  return transact("decks", deck.id, ({ stored, put }) => {
    const found = standing(deck, stored);
    const isFile = downloaded === undefined;
    if (found === "new" || found === "newer" || (found === "same" && isFile))
      put(entry(deck, stored?.name ?? name, isFile ? deck.revision : downloaded));
    return { id: deck.id, standing: found };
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

/** Takes a deck off the shelf, unless it has changed since the visitor decided to. */
export function removeDeck(seen: KeptDeck): Promise<void> {
  return transact("decks", seen.id, ({ stored, remove }) => {
    if (stored && stored.revision !== seen.revision) throw new Error("this deck has just changed in another tab");
    remove();
  });
}

export function keepKey(key: KeptKey): Promise<void> {
  return transact("keys", key.id, (row) => row.put(key));
}

export function forgetKey(key: KeptKey): Promise<void> {
  return transact("keys", key.id, (row) => row.remove());
}
