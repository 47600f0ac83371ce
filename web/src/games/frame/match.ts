import { games } from "parlour";
import { all, get, newId, put, type Row, remove, setSetting, setting } from "../../storage";

export type Saved = Row<"games">;
export type Player = Saved["players"][number];

/** One game from its start, with who plays it. */
export interface Match<N extends games.Name> {
  /** As this tab last read or wrote it. */
  saved: Saved;
  game: games.Game<N>;
}

export const currentKey = (name: games.Name): string => `current:${name}`;

/** The games of one kind, the latest first. */
export function savedGames(name: games.Name): Saved[] {
  return all("games")
    .filter(({ game }) => game === name)
    .sort((a, b) => b.changed.localeCompare(a.changed));
}

/** Starts a game, and puts it on the screen. Throws if the rules refuse. */
export function begin<N extends games.Name>(name: N, setup: games.Setup<N>, seated: readonly Player[], about: unknown) {
  const game = games.Game.start(name, setup);
  const players = seated.map(({ name, computer }) => ({ name: name.trim(), computer }));
  const [id, record, changed] = [newId(), game.record(), new Date().toISOString()];
  game.free();
  put("games", { id, game: name, setup: { ...setup }, players, record, about, moves: 0, changed });
  show(name, id);
}

/** Puts a game on the screen of every tab. The one that it replaces is kept, unless nobody has moved in it. */
export function show(name: games.Name, id: string): void {
  const last = get("games", String(setting(currentKey(name))));
  setSetting(currentKey(name), id);
  if (last && last.id !== id && last.moves === 0) discard(last);
}

export function discard({ id }: Saved): void {
  remove("games", id);
  remove("clocks", id);
}

/** Replays a saved game. Throws if it is damaged. */
export function replay<N extends games.Name>(name: N, saved: Saved): Match<N> {
  const game = games.Game.resume(name, saved.record);
  const isSeated = (seat: games.Seat) => typeof saved.players?.[seat - 1]?.name === "string";
  if (!saved.setup || !game.seats().every(isSeated)) throw new Error("it does not say who was playing");
  return { saved, game };
}

/** Whether no other tab has moved on in it. */
export function isLatest({ saved }: { saved: Saved }): boolean {
  return get("games", saved.id)?.record === saved.record;
}

export function save<N extends games.Name>(match: Match<N>, changes: Partial<Saved>): void {
  match.saved = { ...match.saved, record: match.game.record(), changed: new Date().toISOString(), ...changes };
  put("games", match.saved);
}

export function nameOf(players: readonly Player[], seat: games.Seat): string {
  return players[seat - 1]?.name ?? `Seat ${seat}`;
}

/** A name as a result gives it, so that the computer's play is never taken for a person's. */
export function creditOf(players: readonly Player[], seat: games.Seat): string {
  const { computer, helped } = players[seat - 1] ?? {};
  return nameOf(players, seat) + (computer ? " (computer)" : helped ? " (with the computer's help)" : "");
}
