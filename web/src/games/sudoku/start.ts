/** Starts a generated puzzle, or one of a pack. */

import { type packs, sudoku } from "parlour";
import type { GameActions, Player } from "../frame";
import type { Origin } from "./origin";
import { gamesIn, isPlayable, type PackFile, readPack, solvedIn } from "./packs";

const RATINGS = Array.from({ length: 10 }, (_, index) => index + 1);

export function levels(): string[] {
  return [...new Set(RATINGS.map((rating) => sudoku.level(rating)))];
}

/** Starts a new puzzle of a level. */
export function playNew(wanted: string | undefined, players: readonly Player[], actions: GameActions<"sudoku">): void {
  const level = wanted ?? sudoku.level(1);
  const ratings = RATINGS.filter((rating) => sudoku.level(rating) === level);
  const [made] = sudoku.generate(1, { ratings: { start: Math.min(...ratings), end: Math.max(...ratings) } }).puzzles;
  if (made) actions.start({ puzzle: made.grid }, players, { level } satisfies Origin);
  else playNew(level, players, actions);
}

/** The first puzzle that passes `test`, from number `from` on and then from the start. */
function firstFrom(file: PackFile, from: number, test: (puzzle: packs.Found) => boolean): packs.Found | undefined {
  const { puzzles } = readPack(file);
  return puzzles.find((puzzle) => puzzle.number >= from && test(puzzle)) ?? puzzles.find(test);
}

/** Plays puzzle `wanted` of a pack or, if that is faulty, the next. One that was begun goes on as it was left. */
export function playIn(
  file: PackFile,
  wanted: number,
  players: readonly Player[],
  actions: GameActions<"sudoku">,
): void {
  const found = firstFrom(file, wanted, isPlayable);
  if (!found) throw new Error(`${file.name} has no puzzle that can be played`);
  const { grid, number, rating, credits: puzzleCredits } = found;
  const begun = gamesIn(file).find((game) => game.number === number && !game.saved.result);
  if (begun) {
    actions.resume(begun.saved);
    return;
  }
  const { id, name, total } = file;
  const instead = number === wanted ? undefined : wanted;
  const pack = { id, name, number, total, instead, credits: readPack(file).credits, puzzleCredits };
  actions.start({ puzzle: grid }, players, { level: rating ? sudoku.level(rating) : undefined, pack } satisfies Origin);
}

/** The next unsolved puzzle after one, if the pack has any left. */
export function nextIn(file: PackFile, number: number): number | undefined {
  const solved = solvedIn(file);
  return firstFrom(file, number + 1, (puzzle) => !solved.has(puzzle.number) && isPlayable(puzzle))?.number;
}

/** Where a pack opens: at the last puzzle played in it, at the next if that was solved, or else at the first. */
export function bookmarkOf(file: PackFile): number {
  const [last] = gamesIn(file);
  if (!last) return 1;
  return last.saved.result ? (nextIn(file, last.number) ?? 1) : last.number;
}
