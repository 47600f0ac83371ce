import { type games, scores } from "parlour";
import { storage } from "../../parts";
import { type Match, nameOf } from "./match";

/** A game's tables, as the text of their files, by category. The one played last comes first. */
type Shelf = [category: string | null, file: string][];

/** Tables that the browser would not store last as long as the page. */
const unstored = new Map<games.Name, Shelf>();

function shelfOf(game: games.Name): Shelf {
  const stored = unstored.get(game) ?? storage.read(`scores:${game}`);
  return Array.isArray(stored) ? stored.filter(Array.isArray).map(([category, file]) => [category, file]) : [];
}

export function categoriesOf(game: games.Name): (string | null)[] {
  return shelfOf(game).map(([category]) => category);
}

/** Throws if the stored table is damaged, which is then left as it is. */
export function tableOf(game: games.Name, category: string | null): scores.Table {
  const file = shelfOf(game).find(([each]) => each === category)?.[1];
  return file === undefined ? scores.Table.create({ game, category }) : scores.Table.read(file);
}

/** Enters the people's results, or the best of the computer's if they have none. Gives the new entries. */
export function enter<N extends games.Name>({ game, players }: Match<N>, outcome: games.Outcome): string[] {
  const ofPeople = outcome.scores.filter(({ seat }) => !players[seat - 1]?.computer);
  const results = ofPeople.length > 0 ? ofPeople : outcome.scores.slice(0, 1);
  if (results.length === 0) return [];

  const table = tableOf(game.name, outcome.category);
  const entries = results.map(({ seat }) => table.add({ player: nameOf(players, seat), record: game.record() }).id);
  const others = shelfOf(game.name).filter(([category]) => category !== outcome.category);
  const shelf: Shelf = [[outcome.category, new TextDecoder().decode(table.toBytes())], ...others];
  if (storage.write(`scores:${game.name}`, shelf)) unstored.delete(game.name);
  else unstored.set(game.name, shelf);
  return entries;
}

export function isStored(game: games.Name): boolean {
  return !unstored.has(game);
}
