/** The one place where the site keeps anything. A page names its tables in `page.tsx`, and then reads them at once. */

import { useLayoutEffect, useState } from "preact/hooks";
import { takeAll } from "./journal";
import { migrate } from "./migrate";
import type { Row, Table } from "./rows";
import { adopt, all, flush, get, type Health, healthNow, load, put, watch } from "./store";

export { TABLES } from "./database";
export { idOf, newId } from "./ids";
export { all, flush, get, put, refresh, remove, setHealth, transact, watch } from "./store";
export type { Row, Table };

let opening: Promise<unknown> | undefined;

/** Makes the settings and some other tables ready. */
export async function open(tables: readonly Table[]): Promise<void> {
  opening ??= migrate().then((refused) => {
    adopt([...refused, ...takeAll()]);
    return flush();
  });
  await opening;
  await load(["settings", ...tables]);
}

/** What `read` gives, with a new render whenever that changes. */
function useLive<V>(topic: Table | "health", read: () => V): V {
  const [, render] = useState({});
  const value = read();
  useLayoutEffect(() => {
    const follow = () => read() === value || render({});
    follow();
    return watch(topic, follow);
  });
  return value;
}

export const useRows = <T extends Table>(table: T): readonly Row<T>[] => useLive(table, () => all(table));

export const useRow = <T extends Table>(table: T, id: string): Row<T> | undefined =>
  useLive(table, () => get(table, id));

export const useHealth = (): Health => useLive("health", healthNow);

export const setting = (id: string): unknown => get("settings", id)?.value;

export function setSetting(id: string, value: unknown): void {
  if (setting(id) !== value) put("settings", { id, value });
}

/** A choice that all tabs share. `revive` makes it from what is stored, which may be anything or undefined. */
export function useSetting<V>(id: string, revive: (stored: unknown) => V): [V, (value: V) => void] {
  return [revive(useLive("settings", () => setting(id))), (value) => setSetting(id, value)];
}
