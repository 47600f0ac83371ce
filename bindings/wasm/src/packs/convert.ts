/** Puzzle files of every format, packs among them. */

import { call } from "../bridge.js";
import type { Diagnostic, FileDiagnostic, Place } from "../diagnostic.js";
import { type Bytes, bytesOf, type NamedFile, named, type Source } from "../files.js";
import type { Rating } from "../sudoku.js";
import type { Credits, NewPack, Puzzle } from "./pack.js";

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
  | "xml";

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

export interface ReadOptions {
  /** By default the content tells. */
  format?: Format;
  /** Gets the bytes read and their total. To stop the job, throw from it. */
  onProgress?: (done: number, total: number) => void;
}

export interface ConvertOptions {
  /** By default `spp`. */
  to?: Format;
  /** By default each file's content tells. */
  from?: Format;
  /** One rating for every puzzle. Without it each keeps its own, and in a pack one that has none is rated. */
  rating?: Rating;
  /** Whether to solve each puzzle though the output is no pack. A pack's puzzles always are. */
  check?: boolean;
  /** Whether to leave faulty puzzles out, rather than fail. */
  skip_invalid?: boolean;
  /** Whether to put a pack's credits in a comment. */
  plain?: boolean;
  /** Gets each problem as it is found, also when the conversion then fails. */
  onDiagnostic?: (diagnostic: FileDiagnostic) => void;
  /** Gets the bytes read and their total. To stop the job, throw from it. */
  onProgress?: (done: number, total: number) => void;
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
  credits: Credits;
}

export function formats(): FormatInfo[] {
  return call("packs.formats");
}

/** A puzzle file's text in whatever encoding it has, as the lines and columns of diagnostics count it. */
export function decodeText(source: Source): string {
  return call("packs.decode", { source: bytesOf(source) });
}

/** Reads a puzzle file of any format, and goes on past faulty puzzles. */
export function readAny(source: Source, options: ReadOptions = {}): Contents {
  const { format, onProgress } = options;
  return call("packs.read-any", { source: bytesOf(source), format }, { onRead: onProgress });
}

/** Writes puzzles as they are, with as much of their ratings and credits as `format` holds. */
export function write(pack: NewPack, format: Format = "spp"): Bytes {
  return call("packs.write", { pack, format });
}

/** Checks and rates the puzzles of files in any format, and writes them as one file, as `spp convert` does. */
export function convert(files: readonly NamedFile[], options: ConvertOptions = {}): Conversion {
  const { onDiagnostic, onProgress, ...rest } = options;
  const listeners = { onEvent: onDiagnostic, onRead: onProgress };
  return call("packs.convert", { files: named(files), options: rest }, listeners);
}
