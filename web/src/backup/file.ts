/** One file with all that the browser holds. */

import { decks } from "parlour";
import { importDeck, saveKey } from "../decks/store";
import { isSameDraft } from "../packs/drafts";
import { tried } from "../parts";
import { all, flush, get, idOf, newId, put, type Row, refresh, TABLES } from "../storage";
import { fromJson, toJson } from "../storage/json";
import { BACKUP, type Backup, FORMAT, VERSION } from "./format";

/** It has any work that the browser would not store, too. A row is a line, so that no one string grows too long. */
export async function makeBackup(): Promise<Blob> {
  await refresh();
  const parts = [`{"format": "${FORMAT}", "version": ${VERSION}, "date": "${new Date().toISOString()}"`];
  for (const table of TABLES) {
    parts.push(`,\n"${table}": [`);
    for (const [index, row] of all(table).entries())
      parts.push(`${index > 0 ? "," : ""}\n${toJson({ ...row, stamp: undefined })}`);
    parts.push("]");
  }
  return new Blob([...parts, "}\n"]);
}

/** The longest string that a browser makes is a little longer. */
const LARGEST = 500 << 20;

async function readBackup(file: File): Promise<Backup> {
  const refusal = (cause: string) => new Error(`${file.name} ${cause}, so nothing was changed`);
  if (file.size > LARGEST) throw refusal(`is larger than ${LARGEST >> 20} MiB`);
  const text = await file.text();
  const { value, error } = tried(() => fromJson(text));
  if (error && text.slice(0, 100).includes(FORMAT)) throw refusal("is cut off or damaged");
  const { format, version } = Object(value);
  if (format !== FORMAT) throw refusal("is not a backup of this site");
  if (version > VERSION) throw refusal("is from a later version of this site");
  const parsed = BACKUP.safeParse(value);
  if (!parsed.success) throw refusal(`is damaged at ${parsed.error.issues[0]?.path.join(" › ")}`);
  for (const { name, bytes } of [...parsed.data.decks, ...parsed.data.keys, ...parsed.data.mail])
    if (tried(() => decks.inspect(bytes)).error) throw refusal(`has a damaged copy of ${name}`);
  return parsed.data;
}

export interface Restored {
  /** How many things were new to this browser, or newer than its own. Settings don't count. */
  added: number;
  /** The decks that have changed both here and in the backup, each in its own way. */
  forked: string[];
}

/** Adds a backup to what the browser holds, and loses none of that. */
export async function restore(file: File): Promise<Restored> {
  const backup = await readBackup(file);
  await refresh();
  const restored: Restored = { added: 0, forked: [] };

  for (const key of backup.keys.filter(({ id }) => !get("keys", id))) {
    await saveKey(key);
    restored.added++;
  }
  for (const { name, bytes, downloaded } of backup.decks) {
    const { comparison } = await importDeck(name, bytes, downloaded);
    if (comparison === "new" || comparison === "newer") restored.added++;
    if (comparison === "forked") restored.forked.push(name);
  }

  const add: typeof put = (table, row) => {
    if (get(table, row.id)) return;
    put(table, row);
    if (table !== "settings" && table !== "clocks") restored.added++;
  };
  for (const game of backup.games) add("games", hasMore(game) ? { ...game, id: idOf(game.id + game.record) } : game);
  for (const draft of backup.drafts) {
    const isKnown = all("drafts").some((here) => holdsAll(here, draft));
    if (!isKnown) add("drafts", get("drafts", draft.id) ? { ...draft, id: newId() } : draft);
  }
  for (const table of ["clocks", "scores", "packs", "mail", "settings"] as const)
    for (const row of backup[table]) add(table, row);
  await flush();
  return restored;
}

/** Whether a draft has another's text, each of its earlier versions, and all that was typed into its dialogs. */
function holdsAll(here: Row<"drafts">, other: Row<"drafts">): boolean {
  const versions = [here, ...(here.earlier ?? [])];
  return (
    isSameDraft(here, other) &&
    (other.earlier ?? []).every((draft) => versions.some((version) => isSameDraft(version, draft))) &&
    Object.entries(other.forms ?? {}).every(([form, typed]) =>
      Object.entries(typed).every(([field, value]) => here.forms?.[form]?.[field] === value),
    )
  );
}

/** Whether a game may hold moves or a result that the browser's copy lacks. Both are then kept. */
function hasMore({ id, record, moves, result }: Row<"games">): boolean {
  const here = get("games", id);
  return (
    here !== undefined && here.record !== record && (result !== undefined || (!here.result && moves >= here.moves))
  );
}
