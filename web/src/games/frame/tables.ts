/** A finished game keeps its own entries, and a score table is all of those merged. So two tabs never write one table. */

import { type games, scores } from "parlour";
import { all } from "../../storage";
import { creditOf, type Match, type Saved, savedGames } from "./match";

/** The pieces of a game's tables, the latest first. */
function piecesOf(game: games.Name) {
  const played = savedGames(game).flatMap(({ result }) => result?.table ?? []);
  return [...played, ...all("tables").filter((table) => table.game === game)];
}

export function categoriesOf(game: games.Name): (string | null)[] {
  return [...new Set(piecesOf(game).map(({ category }) => category))];
}

/** A damaged piece is left as it is, and gives `error`. */
export function tableOf(game: games.Name, category: string | null): { table: scores.Table; error?: unknown } {
  const table = scores.Table.create({ game, category });
  let error: unknown;
  for (const piece of piecesOf(game).toReversed()) {
    try {
      if (piece.category === category) table.merge(piece.file);
    } catch (failure) {
      error = failure;
    }
  }
  return { table, error };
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
  const file = new TextDecoder().decode(table.toBytes());
  table.free();
  return { entries, table: { category, file } };
}
