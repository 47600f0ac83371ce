import type { packs } from "parlour";

/** A file as text, with LF line ends. */
export interface Draft {
  name: string;
  text: string;
}

export interface Problem {
  code: string;
  severity: "error" | "warning";
  message: string;
  help?: string;
  line?: number;
  /** Counted from 1. */
  puzzle?: number;
  cells: number[];
  /** The offsets of the marked text. The first range is the problem's own place. */
  ranges: [from: number, to: number][];
}

/** A puzzle, valid or not, and where it stands in the text. */
export interface Spot {
  /** Counted from 1. */
  number: number;
  from: number;
  /** The length of the word at `from`, if that word is the puzzle. At 81 the grid can edit it in place. */
  length?: number;
  /** Its clues, if they are written in any other way. */
  grid?: string;
  /** The rating that the file states. */
  rating?: number;
  /** Why it cannot be read as a puzzle. */
  fault?: { message: string; cells: number[] };
}

export interface Report {
  /** Whether it is a pack, or at least was meant as one. */
  isPack: boolean;
  /** What else it is, such as `a CSV file`. */
  description?: string;
  puzzles: number;
  /** In order. A broken file may lack some. */
  spots: Spot[];
  /** Errors first. Of a great many, only the first. */
  problems: Problem[];
  errors: number;
  warnings: number;
  credits: packs.Credits;
}

/** Takes the part of a job that is done, from 0 to 1, or nothing once that cannot be told. */
export type Progress = (fraction: number | undefined) => void;
