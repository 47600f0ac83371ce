/** Packs, their reports, and puzzle files of other formats. */

import type { Diagnostic, Place, Severity } from "./diagnostic.js";
import type { Bytes } from "./files.js";
import type { Grid, Rating } from "./sudoku.js";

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

export interface Rewritten {
  bytes: Bytes;
  /** How many problems the standard layout has mended. */
  mended: number;
}

/** What checking one pack came to. */
export interface Report {
  /** The file's name. A pack in an archive has its own name under the archive's. */
  path: string;
  ok: boolean;
  puzzles: number;
  errors: number;
  warnings: number;
  diagnostics: Diagnostic[];
}

/** A small pack that shows a rule. */
export interface Example {
  name: string;
  text: string;
}

/** One kind of problem that a pack can have. */
export interface Rule {
  code: string;
  severity: Severity;
  /** Whether only a deep check looks for it. */
  deep: boolean;
  summary: string;
  explanation: string;
  wrong: Example | null;
  right: Example | null;
}

export type Format =
  | "spp"
  | "lines"
  | "sdm"
  | "grid"
  | "sdk"
  | "ss"
  | "sdx"
  | "csv"
  | "json"
  | "opensudoku"
  | "ksudoku"
  | "hodoku"
  | "xml"
  | "fpuzzles"
  | "sudokupad"
  | "ipuz"
  | "solo"
  | "gnome"
  | "libresudoku"
  | "xlsx"
  | "ods";

export interface FormatInfo {
  name: Format;
  /** With its article: `an OpenSudoku file`. */
  description: string;
  writable: boolean;
}

/** A puzzle, and where it stands in its file. */
export interface Found extends Puzzle, Place {
  /** From 1. Puzzles that could not be read count too. */
  number: number;
}

/** What a puzzle file holds. */
export interface Contents {
  format: Format;
  /** The puzzles that could be read. They have not been solved. */
  puzzles: Found[];
  credits: Credits;
  /** An error for each puzzle that could not be read, and any warnings. */
  diagnostics: Diagnostic[];
}

export interface Conversion {
  bytes: Bytes;
  /** The format of each file given. */
  formats: Format[];
  read: number;
  written: number;
  rejected: number;
  /** The lowest and the highest rating written. */
  ratings: [Rating, Rating] | null;
  /** Those that the files give to all their puzzles alike. */
  credits: Credits;
  /** What the output has no room for: how many puzzles lost their rating, and which credits were lost. */
  dropped: { ratings: number; credits: Property[] };
  /** The same in words. */
  warnings: Diagnostic[];
}

export interface Booklet {
  /** The PDF. */
  bytes: Bytes;
  puzzles: number;
  pages: number;
  warnings: Diagnostic[];
}
