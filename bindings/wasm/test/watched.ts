/** The package, watched: each kind of value that it gives is noted with its declared type, for `types.ts`. */

import assert from "node:assert/strict";
import * as parlour from "parlour";

/** A value and the type that it should have, both in TypeScript. */
export const samples: { type: string; literal: string }[] = [];
export const uncalled = new Set<string>();
const met = new Set<string>();

const isPlain = (value: unknown): value is object =>
  typeof value === "object" && value !== null && Object.getPrototypeOf(value) === Object.prototype;

/** Whether `value` has a set of fields, a word or a kind of item that was not met at `path` before. */
function isNew(path: string, value: unknown): boolean {
  let [shape, parts]: [string, boolean[]] = [value === null ? "null" : typeof value, []];
  if (Array.isArray(value)) parts = value.map((item) => isNew(`${path}[]`, item));
  else if (typeof value === "string" && /^[a-z][a-z-]*$/.test(value)) shape = value;
  else if (isPlain(value)) {
    shape = Object.keys(value).join();
    parts = Object.entries(value).map(([key, item]) => isNew(`${path}.${key}`, item));
  }
  const size = met.size;
  return met.add(`${path} ${shape}`).size > size || parts.includes(true);
}

/** The compiler gives up on thousands of items, so a list too long for a tuple keeps one of each kind. */
function shortened(items: unknown[]): unknown[] {
  const path = `list ${met.size}`;
  return items.length > 20 ? items.filter((item) => isNew(path, item)) : items;
}

function literalOf(value: unknown): string {
  if (value instanceof Uint8Array) return "new Uint8Array(0)";
  if (Array.isArray(value)) return `[${shortened(value).map(literalOf)}]`;
  if (isPlain(value))
    return `{${Object.entries(value).map(([key, item]) => `${JSON.stringify(key)}:${literalOf(item)}`)}}`;
  return typeof value === "object" && value !== null ? "instance" : String(JSON.stringify(value));
}

export function note<T>(type: string, value: T): T {
  if (isNew(type, value)) samples.push({ type, literal: literalOf(value) });
  return value;
}

type Job = (this: { name?: string }, ...args: unknown[]) => unknown;

function watch(job: Job, type: string): Job {
  uncalled.add(type);
  return function (...args) {
    uncalled.delete(type);
    try {
      return note(
        type.replace("<N>", () => `<"${this.name}">`),
        job.apply(this, args),
      );
    } catch (error) {
      if (error instanceof parlour.ParlourError) note("Failure", error.toJSON());
      throw error;
    }
  };
}

function watchMethods(prototype: object, type: string): void {
  for (const [name, { value, get }] of Object.entries(Object.getOwnPropertyDescriptors(prototype))) {
    if (["constructor", "free", "__destroy_into_raw", "name"].includes(name)) continue;
    const member = `${type}["${name}"]`;
    const watched = get ? { get: watch(get, member) } : { value: watch(value, `ReturnType<${member}>`) };
    Object.defineProperty(prototype, name, watched);
  }
}

function watchAll<T extends object>(space: T, path: string): T {
  const entries = Object.entries(space).map(([name, item]) => {
    if (typeof item !== "function") return [name, watchAll(item, `${path}.${name}`)];
    if (/^[a-z]/.test(name)) return [name, watch(item, `ReturnType<typeof ${path}.${name}>`)];
    watchMethods(item.prototype, `${path}.${name}${name === "Game" ? "<N>" : ""}`);
    return [name, item];
  });
  return Object.fromEntries(entries);
}

export const archives = watchAll(parlour.archives, "archives");
export const decks = watchAll(parlour.decks, "decks");
export const games = watchAll(parlour.games, "games");
export const packs = watchAll(parlour.packs, "packs");
export const scores = watchAll(parlour.scores, "scores");
export const sudoku = watchAll(parlour.sudoku, "sudoku");

/** Gives the error, which must have `code`. */
export function refused(code: string, job: () => unknown): parlour.ParlourError {
  try {
    job();
  } catch (error) {
    assert.ok(error instanceof parlour.ParlourError, String(error));
    assert.equal(error.code, code, error.message);
    note("Failure", error.toJSON());
    return error;
  }
  assert.fail(`it was not refused with ${code}`);
}
