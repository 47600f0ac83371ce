/** The packs that were opened here, and the last puzzle played in each. */

import { games, packs, sudoku } from "parlour";
import { tried } from "../../decks/attempt";
import { open } from "../../packs/jobs/open";
import { storage } from "../../parts";
import type { Match } from "../frame";
import type { Origin } from "./origin";

export interface PackFile {
  name: string;
  text: string;
  title: string;
  /** How many puzzles it has, with any faulty ones. */
  total: number;
}

const PACKS = "sudoku:packs";
const PROGRESS = "sudoku:progress";
/** The most characters in a pack, since it is read while the page waits. */
const LARGEST = 8_000_000;
/** The most characters stored for all packs, which leaves room for games and score tables. */
const STORED = 1_500_000;

/** The packs that did not fit into storage. They last as long as the page. */
let unstored: PackFile[] = [];

export function keptPacks(): PackFile[] {
  const stored = storage.read(PACKS);
  const isWhole = (file: PackFile | null) => typeof file?.text === "string" && typeof file.name === "string";
  return [...(Array.isArray(stored) ? stored.filter(isWhole) : []), ...unstored];
}

export function keptPack(name: string): PackFile | undefined {
  return keptPacks().find((file) => file.name === name);
}

export function isStored({ name }: PackFile): boolean {
  return !unstored.some((file) => file.name === name);
}

/** Stores as many as fit, the first first. */
export function keepPacks(files: readonly PackFile[]): void {
  let room = STORED;
  const fitting = files.filter(({ text }) => {
    const fits = text.length <= room;
    if (fits) room -= text.length;
    return fits;
  });
  const written = storage.write(PACKS, fitting);
  unstored = files.filter((file) => !written || !fitting.includes(file));
}

/** Puts a puzzle file, or each pack in a cabinet or zip, on the shelf. `errors` are for those with nothing to play. */
export async function addPacks(file: File): Promise<{ added: PackFile[]; errors: unknown[] }> {
  const added = new Map<string, PackFile>();
  const errors: unknown[] = [];
  for (const [index, { name, text }] of (await open(file)).entries()) {
    // Two folders of a zip may hold packs of one name.
    const { value, error } = tried(() => describe(added.has(name) ? `${index + 1}-${name}` : name, text));
    if (value) added.set(value.name, value);
    else errors.push(error);
  }
  keepPacks([...added.values(), ...keptPacks().filter(({ name }) => !added.has(name))]);
  return { added: [...added.values()], errors };
}

function describe(name: string, text: string): PackFile {
  if (text.length > LARGEST) {
    throw { message: `${name} is too long to play here`, help: "split it into smaller packs with spp build" };
  }
  try {
    const { puzzles, credits, diagnostics } = packs.readAny(text);
    if (!puzzles.some(isPlayable)) throw new Error("it has no puzzle with exactly one solution");
    const total = diagnostics.reduce((last, { puzzle = 0 }) => Math.max(last, puzzle), puzzles.at(-1)?.number ?? 0);
    return { name, text, title: packTitle(name, credits), total };
  } catch (error) {
    throw { message: `${name} cannot be played: ${Object(error).message}`, help: "the Packs page shows what to mend" };
  }
}

export const readPack = ({ text }: PackFile): packs.Contents => packs.readAny(text);

export function packTitle(name: string, credits: packs.Credits): string {
  return credits.title?.[0] ?? name.replace(/(?<=.)\.[^.]*$/, "");
}

export function isPlayable({ grid }: packs.Puzzle): boolean {
  const solution = sudoku.solve(grid);
  return solution !== null && solution !== grid;
}

function progress(): games.SudokuProgress {
  try {
    return games.SudokuProgress.read(String(storage.read(PROGRESS)));
  } catch {
    return games.SudokuProgress.create();
  }
}

/** The number of the last puzzle played, by the pack's name. */
export function bookmarks(): Map<string, number> {
  return new Map(
    progress()
      .packs()
      .map(({ pack, number }) => [pack, number]),
  );
}

export function bookmark({ about, game }: Match<"sudoku">): void {
  const { pack }: Origin = Object(about);
  if (!pack) return;
  const all = progress();
  all.remember(pack.name, pack.number, game);
  storage.write(PROGRESS, new TextDecoder().decode(all.toBytes()));
  all.free();
}

/** The last game played in a pack, unless its puzzle is gone or its moves are damaged. */
export function lastPlayed(file: PackFile): { number: number; game: games.Game<"sudoku"> } | undefined {
  const { puzzles } = readPack(file);
  try {
    const last = progress().resume(
      file.name,
      puzzles.map(({ grid }) => grid),
    );
    // Puzzles that could not be read have numbers, but no place in the list.
    const puzzle = last && puzzles[last.number - 1];
    return puzzle ? { number: puzzle.number, game: last.game } : undefined;
  } catch {
    return undefined;
  }
}
