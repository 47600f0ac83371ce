/** The browser's database of decks and key files. Its transactions keep two tabs from changing one deck at once. */

import type { decks } from "parlour";

export interface KeptDeck {
  id: decks.Id;
  /** The name of its file, without `.deck`. */
  name: string;
  owner: decks.PublicKey;
  bytes: Uint8Array;
  revision: number;
  /** The latest revision that the visitor has as a file, if any. */
  downloaded: number | null;
}

/** A registration, or the public file of a trusted issuer. */
export interface KeptKey {
  id: decks.PublicKey;
  kind: "registration" | "issuer";
  name: string;
  code: string;
  bytes: Uint8Array;
}

interface Tables {
  decks: KeptDeck;
  keys: KeptKey;
}

const NAME = "parlour-decks";
const CHANGED = "changed";

const otherTabs = new BroadcastChannel(NAME);
const thisTab = new EventTarget();
otherTabs.onmessage = () => thisTab.dispatchEvent(new Event(CHANGED));

/** Calls `listener` after each change, in any tab. Gives the function that stops it. */
export function watch(listener: () => void): () => void {
  thisTab.addEventListener(CHANGED, listener);
  return () => thisTab.removeEventListener(CHANGED, listener);
}

function unavailable(cause: unknown): Error {
  const error = new Error("this browser could not read or store your decks, so nothing was changed", { cause });
  return Object.assign(error, { help: "allow this site to store data, or free some disk space" });
}

function connect(): Promise<IDBDatabase> {
  return new Promise<IDBDatabase>((resolve, reject) => {
    const request = indexedDB.open(NAME, 1);
    request.onupgradeneeded = () => {
      for (const table of ["decks", "keys"]) request.result.createObjectStore(table, { keyPath: "id" });
    };
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  }).catch((cause) => Promise.reject(unavailable(cause)));
}

export async function readAll<T extends keyof Tables>(table: T): Promise<Tables[T][]> {
  const database = await connect();
  return new Promise<Tables[T][]>((resolve, reject) => {
    const request = database.transaction(table).objectStore(table).getAll();
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(unavailable(request.error));
  }).finally(() => database.close());
}

interface Row<V> {
  stored: V | undefined;
  put(value: V): void;
  remove(): void;
}

/**
 * Lets `work` read and change one row, which no other tab can touch meanwhile. Its result is given only once the change
 * is on disk. If it throws, nothing changes.
 */
export async function update<T extends keyof Tables, R>(
  table: T,
  id: string,
  work: (row: Row<Tables[T]>) => R,
): Promise<R> {
  const database = await connect();
  const result = await new Promise<R>((resolve, reject) => {
    const transaction = database.transaction(table, "readwrite", { durability: "strict" });
    const rows = transaction.objectStore(table);
    const request = rows.get(id);
    transaction.onabort = () => reject(unavailable(transaction.error));
    request.onsuccess = () => {
      try {
        const done = work({ stored: request.result, put: (value) => rows.put(value), remove: () => rows.delete(id) });
        transaction.oncomplete = () => resolve(done);
      } catch (error) {
        reject(error instanceof DOMException ? unavailable(error) : error);
        transaction.abort();
      }
    };
  }).finally(() => database.close());
  otherTabs.postMessage(CHANGED);
  thisTab.dispatchEvent(new Event(CHANGED));
  return result;
}
