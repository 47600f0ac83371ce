/** Score tables. */

import type { Player } from "./decks.js";
import type { Diagnostic } from "./diagnostic.js";

/** The name of an entry in every copy of its table: 16 hexadecimal digits. */
export type EntryId = string;

export interface Settings {
  game: string;
  /** One board size, level or pack. */
  category: string | null;
  /** Which values rank first. */
  order: "lowest" | "highest";
  /** `seconds` for a timed game, whose values are milliseconds; or what is counted, such as `points`. */
  unit: string;
  /** How many places are shown. */
  top: number;
}

/** Where a new score landed. */
export interface Added {
  id: EntryId;
  rank: number;
  in_top: boolean;
  personal_best: boolean;
}

export interface Entry {
  id: EntryId;
  player: string | null;
  /** A count, or a time in milliseconds, as `add` takes it. */
  value: number;
  /** `milliseconds`, or what is counted. */
  unit: string;
  /** The value to show, such as `96.3s`. */
  text: string;
  date: string | null;
}

export interface Row extends Entry {
  rank: number;
  /** Whether its record bears it out. */
  verified: boolean;
  /** How many hints a Sudoku's record shows. */
  hints: number | null;
  /** Whether it has a signature that does not hold. */
  broken_signature: boolean;
  highlighted: boolean;
  signer: Player | null;
}

export interface Standings extends Settings {
  /** That of the entries' values: `milliseconds`, or what is counted. */
  unit: string;
  /** How many entries the view chooses from. */
  total: number;
  /** How many the table has removed. */
  removed: number;
  entries: Row[];
}

/** The entry that was removed or restored. */
export interface Marked extends Entry {
  /** How many entries the table shows now. */
  entries: number;
  /** Whether tables that merge this one will not follow, since this is unsigned and overrules a signature. */
  local_only: boolean;
}

/** What a merge did to one entry. */
export interface Change extends Entry {
  change:
    | "removed"
    | "restored"
    | "changed"
    | "copy"
    | "disputed"
    | "removal-refused"
    | "restoration-refused";
  /** The same in words, to follow the entry's name. */
  message: string;
}

export interface Merged {
  /** How many entries the table shows now. */
  entries: number;
  added: number;
  changes: Change[];
}

export type ExportFormat = "4digits" | "csv" | "markdown" | "html";

export type ImportFormat = "4digits" | "gnome" | "gnome-history" | "kde" | "csv";

export interface Imported {
  format: ImportFormat;
  added: number;
  known: number;
  skipped: number;
  diagnostics: Diagnostic[];
}

export interface Audit {
  entries: number;
  verified: number;
  signed: number;
  diagnostics: Diagnostic[];
}
