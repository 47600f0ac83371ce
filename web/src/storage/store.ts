/**
 * The tables as this tab sees them. A write shows at once and reaches the database afterwards, where it is taken only
 * if no other tab has changed its row meanwhile. One that the browser refuses waits here, and is tried again.
 */

import { readAll, readOne, replace, type Stamp, type Stamped } from "./database";
import { newId } from "./ids";
import * as journal from "./journal";
import type { Row, Table } from "./rows";

const tab = newId();
let serial = 0;
const newStamp = (): Stamp => ({ tab, serial: ++serial });

/** The loaded tables, as the database has them. */
const stored = new Map<Table, Map<string, Stamped>>();
const loading = new Map<Table, Promise<void>>();
/** At most one for each row. */
const pending = new Map<string, journal.Write>();
const keyOf = (table: Table, id: string) => `${table} ${id}`;

export interface Health {
  /** Whether the browser would not read the database. */
  unreadable: boolean;
  /** Whether it has refused writes, which now wait. */
  refused: boolean;
  /** The table in which a write of this tab has met a newer one of another, until that is dismissed. */
  conflict?: "games" | "drafts" | undefined;
}

let health: Health = { unreadable: false, refused: false };
export const healthNow = (): Health => health;

export function setHealth(changes: Partial<Health>): void {
  health = { ...health, ...changes };
  tell("health");
}

type Topic = Table | "health";
const listeners = new EventTarget();
const lists = new Map<Topic, Row[]>();

function tell(topic: Topic): void {
  lists.delete(topic);
  listeners.dispatchEvent(new Event(topic));
}

/** Calls `listener` after each change, from any tab. Gives the function that stops it. */
export function watch(topic: Topic, listener: () => void): () => void {
  listeners.addEventListener(topic, listener);
  return () => listeners.removeEventListener(topic, listener);
}

const otherTabs = new BroadcastChannel("parlour");

let queue: Promise<unknown> = Promise.resolve();

/** Database jobs take turns, so that an old read never lands after a newer write. */
function inTurn<R>(job: () => Promise<R>): Promise<R> {
  const result = queue.then(job);
  queue = result.catch(() => undefined);
  return result;
}

const isSame = (a: Stamp | undefined, b: Stamp | undefined) => a?.tab === b?.tab && a?.serial === b?.serial;

/** Serial 0 is what version 1 stored, which is older than any tab's write. */
const precedes = (a: Stamp, b: Stamp) => a.serial === 0 || (a.tab === b.tab && a.serial <= b.serial);

function remember(table: Table, id: string, row: Stamped | undefined): void {
  if (row) stored.get(table)?.set(id, row);
  else stored.get(table)?.delete(id);
  tell(table);
}

function read(table: Table): Promise<void> {
  return inTurn(async () => {
    const known = stored.get(table) ?? new Map<string, Stamped>();
    stored.set(table, known);
    const found = await readAll(table);
    const latest = (row: Stamped) => {
      const old = known.get(row.id);
      return old && isSame(old.stamp, row.stamp) ? old : row;
    };
    stored.set(table, new Map(found.map((row) => [row.id, latest(row)])));
    tell(table);
  }).catch(() => setHealth({ unreadable: true }));
}

/** Makes tables ready for `get` and `all`. One that cannot be read is empty. */
export async function load(tables: readonly Table[]): Promise<void> {
  for (const table of tables) if (!loading.has(table)) loading.set(table, read(table));
  await Promise.all(tables.map((table) => loading.get(table)));
}

/** Reads the loaded tables afresh. */
export async function refresh(): Promise<void> {
  await Promise.all([...loading.keys()].map(read));
}

export function get<T extends Table>(table: T, id: string): Row<T> | undefined {
  const write = pending.get(keyOf(table, id));
  return (write ? write.row : stored.get(table)?.get(id)) as Row<T> | undefined;
}

/** The same array for as long as the table does not change. */
export function all<T extends Table>(table: T): readonly Row<T>[] {
  if (!lists.has(table)) {
    const waiting = [...pending.values()].filter((write) => write.table === table).map(({ id }) => id);
    const ids = new Set([...(stored.get(table)?.keys() ?? []), ...waiting]);
    lists.set(
      table,
      [...ids].flatMap((id) => get(table, id) ?? []),
    );
  }
  return lists.get(table) as Row<T>[];
}

export function put<T extends Table>(table: T, row: Row<T>): void {
  write(table, row.id, row);
  if (table !== "settings") askToPersist();
}

export function remove(table: Table, id: string): void {
  if (get(table, id)) write(table, id, undefined);
}

function write(table: Table, id: string, row: Row | undefined): void {
  const earlier = pending.get(keyOf(table, id));
  const base = earlier ? earlier.base : stored.get(table)?.get(id)?.stamp;
  const stamp = newStamp();
  adopt([{ table, id, row: row && { ...row, stamp }, stamp, base }]);
}

/** Whether the journal holds every pending write, so that the page may close. */
let isNoted = true;

function noteAll(): void {
  isNoted = journal.note(tab, [...pending.values()]);
}

/** Takes on writes, which may be those that an earlier page left unfinished. */
export function adopt(writes: journal.Write[]): void {
  const rivals: journal.Write[] = [];
  for (const write of writes) {
    const key = keyOf(write.table, write.id);
    const other = pending.get(key);
    if (other && precedes(write.stamp, other.stamp)) continue;
    // Two tabs can each leave a write of one row behind.
    if (other && write.stamp.tab !== tab && !precedes(other.stamp, write.stamp)) rivals.push(other);
    pending.set(key, write);
  }
  for (const { table, id, row } of rivals) resolve(table, row, get(table, id));
  noteAll();
  for (const table of new Set(writes.map(({ table }) => table))) tell(table);
  flush();
}

let nextFlush: Promise<boolean> | undefined;

/** Sends the pending writes to the database, and tells whether it took them all. */
export function flush(): Promise<boolean> {
  nextFlush ??= inTurn(async () => {
    nextFlush = undefined;
    let refused = false;
    for (const write of [...pending.values()]) {
      await send(write).catch(() => {
        refused = true;
      });
    }
    noteAll();
    if (refused !== health.refused) setHealth({ refused });
    return !refused;
  });
  return nextFlush;
}

async function send(write: journal.Write): Promise<void> {
  const { table, id, row, stamp, base } = write;
  let isStale = false;
  const now = await replace(table, id, (found) => {
    if (!found) return row;
    if (found.stamp?.tab === stamp.tab) return found.stamp.serial < stamp.serial ? row : found;
    if (table === "settings" || isSame(found.stamp, base)) return row;
    if (row && "milliseconds" in row && "milliseconds" in found)
      return row.milliseconds > found.milliseconds ? row : found;
    isStale = true;
    return found;
  });

  // Any later write of this row was made from this one, and shares its fate.
  const latest = pending.get(keyOf(table, id)) ?? write;
  if (latest === write || isStale) pending.delete(keyOf(table, id));
  else latest.base = now?.stamp;
  if (isStale) resolve(table, latest.row, now);
  remember(table, id, now);
  otherTabs.postMessage([table, id]);
}

/** What becomes of a stale write. Typed text is kept as a file of its own, and a move is dropped. */
function resolve(table: Table, mine: Row | undefined, theirs: Row | undefined): void {
  if (!mine || !theirs) return;
  if (table === "games") setHealth({ conflict: table });
  if (table !== "drafts") return;
  const draft = mine as Row<"drafts">;
  if (draft.text === (theirs as Row<"drafts">).text) return;
  put(table, { ...draft, id: newId(), unsaved: true });
  setHealth({ conflict: table });
}

interface Cursor<R> {
  stored: R | undefined;
  put(row: R): void;
  remove(): void;
}

/**
 * For what must be on disk before anyone hears of it. `work` reads and changes the latest copy of a row, and its
 * result is given once that is stored. If it throws, or the browser refuses, nothing changes.
 */
export function transact<T extends Table, R>(table: T, id: string, work: (row: Cursor<Row<T>>) => R): Promise<R> {
  askToPersist();
  return inTurn(async () => {
    let result: R | undefined;
    const now = await replace(table, id, (found) => {
      let next = found;
      const set = (row?: Row<T>) => {
        next = row && { ...row, stamp: newStamp() };
      };
      result = work({ stored: found as Row<T> | undefined, put: set, remove: set });
      return next;
    }).catch((cause) => {
      if (!(cause instanceof DOMException)) throw cause;
      const error = new Error("this browser would not store that, so nothing was changed", { cause });
      throw Object.assign(error, { help: "allow this site to store data, or free some disk space" });
    });
    remember(table, id, now);
    otherTabs.postMessage([table, id]);
    return result as R;
  });
}

let hasAsked = false;

/** Asks the browser not to clear the site's data when the disk runs low. It is free to say no. */
function askToPersist(): void {
  if (!hasAsked) navigator.storage?.persist?.().catch(() => false);
  hasAsked = true;
}

otherTabs.onmessage = ({ data: [table, id] }: MessageEvent<[Table, string]>) => {
  if (!loading.has(table)) return;
  inTurn(async () => remember(table, id, await readOne(table, id))).catch(() => setHealth({ unreadable: true }));
};

// A tab that the browser has frozen hears nothing.
document.addEventListener("visibilitychange", () => document.hidden || refresh());

addEventListener("beforeunload", (event) => {
  if (!isNoted) event.preventDefault();
});
