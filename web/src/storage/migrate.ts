/** Moves what version 1 kept in local storage into the database. Its decks and keys were there already. */

import { games, init } from "parlour";
import { replace } from "./database";
import { idOf } from "./ids";
import type { Write } from "./journal";
import type { Row, Table } from "./rows";

const PREFIX = "parlour:";
const STAMP = { tab: "version 1", serial: 0 };

type Entry = { [T in Table]: [T, Row<T>] }[Table];
type Game = Row<"games">;
type Tables = [category: string | null, file: string][];
type Pack = Omit<Row<"packs">, "id">;

/**
 * A key is removed only once the database has all that it held, and one that is damaged stays where it is. Gives the
 * writes that the browser refused.
 */
export async function migrate(): Promise<Write[]> {
  const refused: Write[] = [];
  const old = oldValues();
  for (const [key, value] of old) {
    let entries: Entry[] = [];
    try {
      if (key === "sudoku:progress") await init({ parts: ["games"] });
      entries = convert(key, value, old);
      for (const [table, row] of entries) await replace(table, row.id, (found) => found ?? { ...row, stamp: STAMP });
      localStorage.removeItem(PREFIX + key);
    } catch {
      // Later writes inherit the base, and must still be taken once the row has been moved.
      for (const [table, row] of entries)
        refused.push({ table, id: row.id, row: { ...row, stamp: STAMP }, stamp: STAMP, base: STAMP });
    }
  }
  return refused;
}

/** Games and Sudoku's progress come first, since they refer to other keys. */
function oldValues(): Map<string, unknown> {
  const values = new Map<string, unknown>();
  let keys: string[] = [];
  try {
    keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
  } catch {
    // A browser that forbids local storage has nothing there.
  }
  const rank = (key: string) => (key.endsWith(":progress") ? 0 : key.startsWith(`${PREFIX}game:`) ? 1 : 2);
  for (const key of keys.sort((a, b) => rank(a) - rank(b))) {
    try {
      values.set(key.slice(PREFIX.length), JSON.parse(localStorage.getItem(key) ?? ""));
    } catch {
      // Version 1 could not read it either.
    }
  }
  return values;
}

function convert(key: string, value: unknown, old: Map<string, unknown>): Entry[] {
  const [kind, name] = key.split(":");
  const game = name as Game["game"];
  const changed = new Date().toISOString();
  if (kind === "game") return match(game, Object(value), old);
  if (kind === "scores") {
    return (value as Tables).map(([category, file]) => ["scores", { id: idOf(file), game, category, file }]);
  }
  if (key === "packs") {
    const { draft, unsaved } = Object(value);
    return [["drafts", { id: idOf(draft.text), name: draft.name, text: draft.text, unsaved, changed }]];
  }
  if (key === "sudoku:packs") return (value as Pack[]).map((pack) => ["packs", { ...pack, id: idOf(pack.text) }]);
  if (key === "sudoku:progress") return progress(String(value), old);
  return [["settings", { id: key, value }]];
}

function match(game: Game["game"], saved: Game & { entries?: string[] }, old: Map<string, unknown>): Entry[] {
  const { setup, players, record, about, entries } = saved;
  const [id, changed] = [idOf(record), new Date().toISOString()];
  // The table that was played last came first.
  const [[category, file] = []] = (old.get(`scores:${game}`) ?? []) as Tables;
  const table = entries?.length && file ? { category: category ?? null, file } : undefined;
  return [
    ["games", { id, game, setup, players, record, about, moves: 1, changed, result: entries && { entries, table } }],
    ["settings", { id: `current:${game}`, value: id }],
  ];
}

/** The last puzzle played in each pack becomes a game of its own. */
function progress(file: string, old: Map<string, unknown>): Entry[] {
  const bookmarks: { pack: string; number: number; game: { puzzle: string } }[] = JSON.parse(file).packs;
  const packs = (old.get("sudoku:packs") ?? []) as Pack[];
  const current = Object(old.get("game:sudoku")).about?.pack?.name;
  const players = [{ name: String(old.get("player-name") ?? "Player"), computer: false }];
  return bookmarks
    .filter(({ pack }) => pack !== current)
    .map(({ pack: name, number, game }) => {
      const record = JSON.stringify({ format: "parlour-record", version: 1, game: "sudoku", ...game });
      const { total, title } = packs.find((pack) => pack.name === name) ?? {};
      const about = { pack: { name, number, total, credits: title ? { title: [title] } : {}, puzzleCredits: {} } };
      const [setup, changed] = [{ puzzle: game.puzzle }, new Date().toISOString()];
      // A solved puzzle has its score in a table already.
      const result = games.verify(record).outcome ? { entries: [] } : undefined;
      return [
        "games",
        { id: idOf(name + record), game: "sudoku", setup, players, record, about, moves: 1, changed, result },
      ];
    });
}
