/** The tables that this browser has opened. Only it has their keys. */

import type { games } from "parlour";
import { put, type Row, remove, setting, useRows } from "../../storage";
import type { Invitation, NewTable } from "./protocol";

export interface Hosted extends Invitation {
  game: games.Name;
  names: string[];
  opened: string;
}

const PREFIX = "table:";

/** Throws the server's refusal. */
export async function openTable(request: NewTable & { game: games.Name }): Promise<Hosted> {
  const unreachable = { message: "the server cannot be reached" };
  const answer = await fetch("api/tables", { method: "POST", body: JSON.stringify(request) })
    .then((response) => response.json())
    .catch(() => unreachable);
  if (!answer.table) throw answer;
  const names = request.players.map(({ name }) => name.trim());
  const hosted: Hosted = { ...answer, game: request.game, names, opened: new Date().toISOString() };
  put("settings", { id: PREFIX + hosted.table, value: hosted });
  return hosted;
}

export const isHostedTable = ({ id }: Row<"settings">): boolean => id.startsWith(PREFIX);

export const hostedTable = (table: string) => setting(PREFIX + table) as Hosted | undefined;

export const forget = ({ table }: Hosted): void => remove("settings", PREFIX + table);

/** The latest first. */
export function useHostedTables(game: games.Name): Hosted[] {
  return useRows("settings")
    .filter((row) => isHostedTable(row) && Object(row.value).game === game)
    .map(({ value }) => value as Hosted)
    .sort((a, b) => b.opened.localeCompare(a.opened));
}

/** The key follows the `#`, so it is in no request's address and no log. */
export const linkTo = ({ game, table }: Hosted, key: string): string =>
  new URL(`#/${game}/${table}/${key}`, location.href).href;
