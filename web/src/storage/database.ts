import { type IDBPDatabase, openDB } from "idb";
import type { Row, Table } from "./rows";

export const TABLES = [
  "settings",
  "games",
  "clocks",
  "scores",
  "packs",
  "drafts",
  "decks",
  "keys",
  "mail",
] as const satisfies Table[];

/** Version 1 held only decks and keys. It is upgraded in place, so that no deck ever has two copies. */
const NAME = "parlour-decks";
const VERSION = 2;

/** Which tab wrote a row, and which of its writes that was. */
export interface Stamp {
  tab: string;
  serial: number;
}

export type Stamped<T extends Table = Table> = Row<T> & { stamp?: Stamp };

let connection: Promise<IDBPDatabase> | undefined;

function connect(): Promise<IDBPDatabase> {
  const forget = () => {
    connection = undefined;
  };
  connection ??= openDB(NAME, VERSION, {
    upgrade(database) {
      for (const table of TABLES)
        if (!database.objectStoreNames.contains(table)) database.createObjectStore(table, { keyPath: "id" });
    },
    blocking(_current, _wanted, { target }) {
      (target as IDBDatabase).close();
      forget();
    },
    terminated: forget,
  });
  connection.catch(forget);
  return connection;
}

export async function readAll(table: Table): Promise<Stamped[]> {
  return (await connect()).getAll(table);
}

export async function readOne(table: Table, id: string): Promise<Stamped | undefined> {
  return (await connect()).get(table, id);
}

/**
 * Replaces a row with what `next` makes of it, while no other tab can touch it. Undefined is no row. The new row is
 * given once it is on disk. If `next` throws, nothing changes.
 */
export async function replace(
  table: Table,
  id: string,
  next: (stored: Stamped | undefined) => Stamped | undefined,
): Promise<Stamped | undefined> {
  const durability = table === "decks" || table === "keys" ? "strict" : "default";
  const { store, done } = (await connect()).transaction(table, "readwrite", { durability });
  async function work() {
    const stored: Stamped | undefined = await store.get(id);
    const row = next(stored);
    if (row !== stored) await (row ? store.put(row) : store.delete(id));
    return row;
  }
  const [row] = await Promise.all([work(), done]);
  return row;
}
