import { storage } from "../parts";
import type { Draft } from "./report";

interface Work {
  draft: Draft;
  /** Whether it has changed since it was opened or downloaded. */
  unsaved: boolean;
}

const KEY = "packs";
/** Local storage is small, and decks and games in progress need it more. */
const LONGEST_STORED = 300_000;

let work = revive(storage.read(KEY));
let stored = true;

addEventListener("beforeunload", (event) => {
  if (work?.unsaved && !stored) event.preventDefault();
});

/** The open file. It outlasts a visit to another page, and if it is small a reload too. */
export function kept(): Work | undefined {
  return work;
}

export function keep(next: Work | undefined): void {
  work = next;
  stored = next !== undefined && next.draft.text.length <= LONGEST_STORED && storage.write(KEY, next);
  if (!stored) storage.write(KEY, undefined);
}

function revive(value: unknown): Work | undefined {
  const { draft, unsaved } = Object(value);
  const { name, text } = Object(draft);
  return typeof name === "string" && typeof text === "string"
    ? { draft: { name, text }, unsaved: unsaved === true }
    : undefined;
}
