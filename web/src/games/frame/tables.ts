/** A finished game keeps its own entries, and a score table is all of those merged. So two tabs never write one table. */

import { type games, scores } from "parlour";
import { tried } from "../../parts";
import { all, idOf, put } from "../../storage";
import { creditOf, type Match, type Saved, savedGames } from "./match";

/** The pieces of a game's tables, the latest first. */
function piecesOf(game: games.Name) {
  const played = savedGames(game).flatMap(({ result }) => result?.table ?? []);
  return [...played, ...all("scores").filter((table) => table.game === game)];
}

export function categoriesOf(game: games.Name): (string | null)[] {
  return [...new Set(piecesOf(game).map(({ category }) => category))];
}

const textOf = (table: scores.Table) => new TextDecoder().decode(table.toBytes());

/** Lends `work` a table, with what merging its pieces changed. A damaged piece is left as it is, and gives `error`. */
export function withTable<T>(
  game: games.Name,
  category: string | null,
  work: (table: scores.Table, merging: { changes: scores.Change[]; error?: unknown }) => T,
): T {
  const table = scores.Table.create({ game, category });
  const pieces = piecesOf(game).filter((piece) => piece.category === category);
  const merges = pieces.toReversed().map(({ file }) => tried(() => table.merge(file)));
  const changes = merges.flatMap(({ value }) => value?.changes ?? []);
  try {
    return work(table, { changes, error: merges.find(({ error }) => error)?.error });
  } finally {
    table.free();
  }
}

/** Hides an entry, or shows it again. The table with that mark becomes one more piece. */
export function mark(game: games.Name, category: string | null, verb: "remove" | "restore", id: scores.EntryId): void {
  const file = withTable(game, category, (table) => table[verb](id) && textOf(table));
  if (file) put("scores", { id: idOf(file), game, category, file });
}

/** The entries of a finished game. The computer's own results enter no table. */
export function resultOf<N extends games.Name>(
  { game, saved: { players } }: Match<N>,
  outcome: games.Outcome,
): NonNullable<Saved["result"]> {
  const { category } = outcome;
  const seats = outcome.scores.map(({ seat }) => seat).filter((seat) => !players[seat - 1]?.computer);
  if (seats.length === 0) return { entries: [] };
  const table = scores.Table.create({ game: game.name, category });
  const entries = seats.map((seat) => table.add({ player: creditOf(players, seat), record: game.record() }).id);
  const file = textOf(table);
  table.free();
  return { entries, table: { category, file } };
}
