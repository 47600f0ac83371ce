/**
 * A page that is reloaded or closed cannot wait for IndexedDB. So each write is also noted in local storage, which
 * takes it at once, until the database has it. The next page to open finishes what is left there.
 */

import type { Stamp, Stamped } from "./database";
import { fromJson, toJson } from "./json";
import type { Table } from "./rows";

/** A change that the database does not have yet. */
export interface Write {
  table: Table;
  id: string;
  /** Undefined removes the row. */
  row: Stamped | undefined;
  stamp: Stamp;
  /** The stamp of the row from which it was made. */
  base: Stamp | undefined;
}

const PREFIX = "parlour-journal:";
/** In characters. Local storage holds about five million. */
const LONGEST = 500_000;

function sizeOf(value: unknown): number {
  if (typeof value === "string" || value instanceof Uint8Array) return value.length;
  return value && typeof value === "object" ? Object.values(value).reduce((sum, part) => sum + sizeOf(part), 0) : 1;
}

/** Notes a tab's writes in place of its earlier ones, and tells whether all of them fitted. */
export function note(tab: string, writes: Write[]): boolean {
  const small = writes.filter((write) => sizeOf(write) <= LONGEST);
  try {
    localStorage.removeItem(PREFIX + tab);
    if (small.length > 0) localStorage.setItem(PREFIX + tab, toJson(small));
    return small.length === writes.length;
  } catch {
    return writes.length === 0;
  }
}

/** Takes the notes of all tabs. */
export function takeAll(): Write[] {
  const writes: Write[] = [];
  try {
    for (const [key, text] of Object.entries(localStorage)) {
      if (!key.startsWith(PREFIX)) continue;
      localStorage.removeItem(key);
      writes.push(...(fromJson(text) as Write[]));
    }
  } catch {
    // A browser that forbids local storage has no notes.
  }
  return writes;
}
