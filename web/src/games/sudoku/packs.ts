/** The packs that were opened here, and the games played in each. A pack is known by its text, not by its name. */

import { packs, sudoku } from "parlour";
import type { Draft } from "../../packs/report";
import { tried } from "../../parts";
import { all, get, idOf, put, type Row } from "../../storage";
import { type Saved, savedGames } from "../frame";
import { originOf, type Place, packTitle } from "./origin";

export type PackFile = Row<"packs">;

/** The most characters in a pack, since it is read while the page waits. */
const LARGEST = 8_000_000;

/** Stores puzzle files. `errors` are for those with nothing to play. */
export function addPacks(files: readonly Draft[]): { added: PackFile[]; errors: unknown[] } {
  const results = files.map((file) => tried(() => describe(file)));
  const added = results.flatMap(({ value }) => value ?? []);
  for (const pack of added) if (!get("packs", pack.id)) put("packs", pack);
  return { added, errors: results.flatMap(({ error }) => error ?? []) };
}

function describe({ name, text }: Draft): PackFile {
  if (text.length > LARGEST) {
    throw { message: `${name} is too long to play here`, help: "split it into packs of up to 50,000 puzzles" };
  }
  try {
    const { puzzles, credits, diagnostics } = packs.inspect({ name, text }, { limit: 1 });
    const file = { id: idOf(text), name, text, title: packTitle(name, credits), total: puzzles.length };
    if (readPack(file).puzzles.some(isPlayable)) return file;
    throw new Error(diagnostics[0]?.message ?? "it has no puzzle to solve");
  } catch (error) {
    throw { message: `${name} cannot be played: ${Object(error).message}`, help: "the Packs page shows what to fix" };
  }
}

let lastRead: { id: string; contents: packs.Contents } | undefined;

export function readPack({ id, text }: PackFile): packs.Contents {
  if (lastRead?.id !== id) lastRead = { id, contents: packs.readAny(text) };
  return lastRead.contents;
}

export function isPlayable({ grid }: packs.Puzzle): boolean {
  const solution = sudoku.solve(grid);
  return solution !== null && solution !== grid;
}

const placeOf = ({ about }: Saved) => originOf(about).pack;

/** The games played in a pack, the latest first. One without a pack's id belongs if the name and the puzzle agree. */
export function gamesIn(file: PackFile): { number: number; saved: Saved }[] {
  return savedGames("sudoku").flatMap((saved) => {
    const place = placeOf(saved);
    if (place?.id) return place.id === file.id ? [{ number: place.number, saved }] : [];
    const found = place?.name === file.name && readPack(file).puzzles.find(({ grid }) => grid === saved.setup.puzzle);
    return found ? [{ number: found.number, saved }] : [];
  });
}

/** The numbers of its solved puzzles. */
export function solvedIn(file: PackFile): Set<number> {
  return new Set(gamesIn(file).flatMap(({ number, saved }) => (saved.result ? [number] : [])));
}

/** The pack that a game is from, if it is stored. */
export function packAt(place: Place): PackFile | undefined {
  if (place.id) return get("packs", place.id);
  return all("packs").find((file) => gamesIn(file).some(({ saved }) => placeOf(saved) === place));
}
