/** Where a puzzle comes from: the generator, or a place in a pack. */

import { type games, type packs, sudoku } from "parlour";
import { isPlayable, lastPlayed, type PackFile, packTitle, readPack } from "./shelf";

export interface Place {
  /** The name of the pack's file. */
  name: string;
  /** From 1. */
  number: number;
  total: number;
  /** The number that was asked for, if that puzzle is faulty. */
  instead?: number;
  credits: packs.Credits;
  puzzleCredits: packs.Credits;
}

/** It is kept with the match, so that a reload needs no file. */
export interface Origin {
  /** Such as `Easy`. A pack need not give one. */
  level?: string;
  pack?: Place;
}

/** What the frame needs to start a game. */
export interface Opening {
  setup: games.sudoku.Setup;
  about: Origin;
  record?: string;
}

const RATINGS = Array.from({ length: 10 }, (_, index) => index + 1);

export const originOf = (about: unknown): Origin => Object(about);

export function levels(): string[] {
  return [...new Set(RATINGS.map((rating) => sudoku.level(rating)))];
}

export function titleOf({ level, pack }: Origin): string {
  return pack ? packTitle(pack.name, pack.credits) : (level ?? "Sudoku");
}

export function fresh(level = sudoku.level(1)): Opening {
  const ratings = RATINGS.filter((rating) => sudoku.level(rating) === level);
  const [made] = sudoku.generate(1, { ratings: { start: Math.min(...ratings), end: Math.max(...ratings) } }).puzzles;
  return made ? { setup: { puzzle: made.grid }, about: { level } } : fresh(level);
}

/** Puzzle `wanted` of a pack or, if that cannot be played, the next that can. */
export function fromPack(file: PackFile, wanted: number): Opening {
  const { puzzles, credits } = readPack(file);
  const found = puzzles.find((puzzle) => puzzle.number >= wanted && isPlayable(puzzle)) ?? puzzles.find(isPlayable);
  if (!found) throw new Error(`${file.name} has no puzzle that can be played`);
  const { grid, number, rating } = found;
  const instead = number === wanted ? undefined : wanted;
  const pack = { name: file.name, number, total: file.total, instead, credits, puzzleCredits: found.credits };
  return { setup: { puzzle: grid }, about: { level: rating ? sudoku.level(rating) : undefined, pack } };
}

/** The last puzzle played in a pack, as it was left; the next, if that was solved; or else the first. */
export function resumed(file: PackFile): Opening {
  const last = lastPlayed(file);
  if (!last) return fromPack(file, 1);
  if (last.game.outcome()) return fromPack(file, (last.number % file.total) + 1);
  return { ...fromPack(file, last.number), record: last.game.record() };
}
