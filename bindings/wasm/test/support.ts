/** The repository's files and commands. */

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";

export const home = resolve(import.meta.dirname, "..");
export const root = resolve(home, "../..");

export const PUZZLE = ".6.5.....9.1.6.2........1768.239..6..9.....3..7..569.1743........5.2.6.3.....5.1.";
export const OTHER = "...7.1..67...6..5.63....8..8....5.....34.69.....2....8..1....62.4..5...73..6.9...";

export function packOf(...grids: string[]): string {
  const puzzles = grids.map((grid) => `<puzzle>${grid}</puzzle>\n`).join("");
  return `<puzzlePack><puzzles rating="4">\n${puzzles}</puzzles></puzzlePack>\n`;
}

export const fixture = (path: string) => readFileSync(join(root, "fixtures", path));
export const textOf = (bytes: Uint8Array) => new TextDecoder().decode(bytes);

/** The paths of the files in a folder of fixtures, as `fixture` takes them. */
export function fixturesIn(folder: string): string[] {
  const names = readdirSync(join(root, "fixtures", folder)).sort();
  assert.notEqual(names.length, 0);
  return names.map((name) => `${folder}/${name}`);
}

const temporary = mkdtempSync(join(tmpdir(), "parlour-"));
process.on("exit", () => rmSync(temporary, { recursive: true, force: true }));

/** A folder with these files, which goes when the process ends. */
export function scratch(...files: { name: string; bytes: string | Uint8Array }[]): string {
  const folder = mkdtempSync(join(temporary, "test-"));
  for (const { name, bytes } of files) writeFileSync(join(folder, name), bytes);
  return folder;
}

/** Gives what a program printed, and fails unless it exits with one of `statuses`. */
export function run(program: string, args: string[], cwd: string, statuses = [0]): string {
  const { error, status, stdout, stderr } = spawnSync(program, args, {
    cwd,
    encoding: "utf8",
    // The commands must not find the settings of whoever runs the tests.
    env: { ...process.env, PARLOUR_HOME: temporary, SOURCE_DATE_EPOCH: undefined },
    maxBuffer: 1 << 28,
  });
  if (error) throw error;
  assert.ok(statuses.includes(status ?? -1), `${program} ${args.join(" ")}\n${stdout}${stderr}`);
  return stdout;
}

/** Runs one of the three commands, which may also refuse its input. */
export function command(
  name: "spp" | "deck" | "scores",
  args: string[],
  cwd = join(root, "fixtures"),
): string {
  const built = resolve(root, process.env.CARGO_TARGET_DIR ?? "target", "debug");
  return run(join(process.env.PARLOUR_BIN ?? built, name), args, cwd, [0, 1]);
}

export function typeCheck(folder: string): void {
  run(join(home, "node_modules/.bin/tsc"), ["-p", "."], folder);
}

export function present<T>(value: T | null | undefined): T {
  assert.ok(value !== null && value !== undefined);
  return value;
}
