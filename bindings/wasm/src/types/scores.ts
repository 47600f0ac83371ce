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
  /** `seconds`, or what is counted, such as `points`. */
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

export interface Row {
  rank: number;
  id: EntryId;
  player: string | null;
  /** A count, or a time in milliseconds, as `add` takes it. */
  value: number;
  /** The value to show, such as `96.3s`. */
  text: string;
  date: string | null;
  /** Whether its record bears it out. */
  verified: boolean;
  highlighted: boolean;
  signer: Player | null;
}

export interface Standings extends Settings {
  total: number;
  entries: Row[];
}

export type ExportFormat = "4digits" | "csv" | "markdown" | "html";

export type ImportFormat = "4digits" | "gnome" | "kde" | "csv";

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
