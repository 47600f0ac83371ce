import { games } from "parlour";
import { storage } from "../../parts";

export interface Player {
  name: string;
  computer: boolean;
}

/** One game from its start, with who plays it. */
export interface Match<N extends games.Name> {
  id: string;
  setup: games.Setup<N>;
  /** In the order of the seats. */
  players: Player[];
  game: games.Game<N>;
  /** Any JSON that the game's page wants kept with it, such as the pack that a puzzle is from. */
  about?: unknown;
  /** Its entries in the score table, once it has been put there. */
  entries?: string[];
}

type Saved<N extends games.Name> = Omit<Match<N>, "game"> & { record: string };

export interface Beginning {
  /** The record of a game to go on with. */
  record?: string;
  about?: unknown;
}

/** Starts a game, or goes on with one. Throws if the rules refuse. */
export function begin<N extends games.Name>(
  name: N,
  setup: games.Setup<N>,
  players: Player[],
  { record, about }: Beginning = {},
): Match<N> {
  const game = record ? games.Game.resume(name, record) : games.Game.start(name, setup);
  return { id: `${Date.now()}-${Math.random()}`, setup, players, game, about };
}

/** Keeps a match for the next visit, and says whether that worked. */
export function save<N extends games.Name>({ game, ...match }: Match<N>): boolean {
  return storage.write(`game:${game.name}`, { ...match, record: game.record() } satisfies Saved<N>);
}

/** Whether no other tab has begun another match, or moved on in this one, since `record` was saved. */
export function isLastSaved(name: games.Name, record: string): boolean {
  return Object(storage.read(`game:${name}`)).record === record;
}

/** The match of the last visit, replayed from its record. Throws if that is damaged. */
export function restore<N extends games.Name>(name: N): Match<N> | undefined {
  const stored = storage.read(`game:${name}`);
  if (stored === undefined) return undefined;
  const { record, ...match }: Saved<N> = Object(stored);
  const game = games.Game.resume(name, String(record));
  const isSeated = (seat: games.Seat) => typeof match.players?.[seat - 1]?.name === "string";
  if (!match.setup || !game.seats().every(isSeated)) throw new Error("it does not say who was playing");
  return { ...match, game };
}

export function nameOf(players: readonly Player[], seat: games.Seat): string {
  return players[seat - 1]?.name ?? `Seat ${seat}`;
}
