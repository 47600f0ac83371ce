/** Reading, writing and changing packs. */

import { call } from "../bridge.js";
import { type Bytes, bytesOf, type Source } from "../files.js";
import type { Grid, Rating } from "../sudoku.js";

/** The fifteen Dublin Core properties. */
export type Property =
  | "title"
  | "creator"
  | "contributor"
  | "publisher"
  | "date"
  | "rights"
  | "description"
  | "source"
  | "language"
  | "identifier"
  | "subject"
  | "type"
  | "format"
  | "relation"
  | "coverage";

/** The credits of a pack or of one puzzle. */
export type Credits = { [P in Property]?: string[] };

export interface Puzzle {
  grid: Grid;
  rating: Rating | null;
  credits: Credits;
}

export interface Pack {
  puzzles: Puzzle[];
  credits: Credits;
}

/** A puzzle to write. */
export type NewPuzzle = Pick<Puzzle, "grid"> & Partial<Puzzle>;

/** A pack to write. */
export interface NewPack {
  puzzles: readonly NewPuzzle[];
  credits?: Credits;
}

/** What a pack holds. */
export interface Overview {
  puzzles: number;
  /** How many puzzles have each rating. */
  ratings: { [rating: string]: number };
  unrated: number;
  fewest_clues: number;
  most_clues: number;
  mean_clues: number;
  credits: Credits;
  credited_puzzles: number;
}

/** What `rewrite` changes. Puzzles are counted from 1. */
export interface Changes {
  /** A rating for each puzzle in turn; `null` keeps its own. */
  ratings?: readonly (Rating | null)[];
  /** Other clues, by the puzzle's number. */
  grids?: { [puzzle: number]: Grid };
  append?: readonly NewPuzzle[];
  /** The pack's. Each property given is replaced, and an empty list removes it. */
  credits?: Credits;
  /** The same for single puzzles, by their numbers. */
  puzzle_credits?: { [puzzle: number]: Credits };
}

export interface Rewritten {
  bytes: Bytes;
  /** How many problems the standard layout has mended. */
  mended: number;
}

/** Reads a pack. It checks the puzzles' shape, and does not solve them. */
export function read(source: Source): Pack {
  return call("packs.read", { source: bytesOf(source) });
}

/** Counts what a pack holds, without keeping its puzzles. */
export function overview(source: Source): Overview {
  return call("packs.overview", { source: bytesOf(source) });
}

/** Writes a pack in the standard layout, with `changes`. Comments and unknown elements stay. */
export function rewrite(source: Source, changes: Changes): Rewritten {
  return call("packs.rewrite", { source: bytesOf(source), changes });
}

/** Writes a pack in the standard layout. */
export function format(source: Source): Rewritten {
  return rewrite(source, {});
}

/** Writes a pack for the oldest readers, with its credits in a comment. */
export function toPlain(source: Source): Bytes {
  return call("packs.plain", { source: bytesOf(source) });
}
