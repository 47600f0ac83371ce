/** High-score tables. */

import { call } from "./bridge.js";
import { contextOf } from "./decks/context.js";
import type { Context, Player } from "./decks/identity.js";
import type { Diagnostic } from "./diagnostic.js";
import { type Bytes, bytesOf, optionalBytes, type Source } from "./files.js";
import { Handle } from "./handle.js";
import { randomSeed } from "./random.js";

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

/** A result: a `value`, or the `record` of a game, whose replay gives the value. */
export type Score = {
  player: string;
  /** By default now. A `Date` is stored with this machine's zone; text is stored as it is written. */
  date?: Date | string;
  /** Sets it apart from an equal result in another copy of the table. By default it is random. */
  salt?: number;
} & ({ /** A count, or a time in milliseconds. */ value: number } | { record: Source });

/** Where a new score landed. */
export interface Added {
  id: EntryId;
  rank: number;
  in_top: boolean;
  personal_best: boolean;
}

/** Which entries to show; by default the top places. `user` and `trust` say whose signatures count. */
export interface View extends Pick<Context, "user" | "trust"> {
  all?: boolean;
  best_per_player?: boolean;
  /** An entry to mark, and to show even below the top. */
  highlight?: EntryId | undefined;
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

/** What a foreign file may leave open. */
export interface ImportOptions {
  format?: ImportFormat;
  file_name?: string;
  group?: string;
  player_column?: string;
  value_column?: string;
  date_column?: string;
  decimal_mark?: "point" | "comma";
  date_order?: "day-first" | "month-first";
}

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

function viewOf({ user, trust, ...view }: View): object {
  return { ...contextOf({ user, trust }), view };
}

/** Every result of one game and category, best first. */
export class Table extends Handle {
  /** An empty table. The five games need no other setting than their names. */
  static create(settings: Pick<Settings, "game"> & Partial<Settings>): Table {
    return new Table(call("table.create", { settings }));
  }

  static read(source: Source): Table {
    return new Table(call("table.read", { source: bytesOf(source) }));
  }

  /** An empty table to import a file into, with the gaps in `settings` filled from that file. */
  static forImport(source: Source, settings: Partial<Settings> = {}, options: ImportOptions = {}): Table {
    return new Table(call("table.for-import", { source: bytesOf(source), settings, options }));
  }

  /** Every whole entry of a damaged file. `settings` stand in for those that are lost. */
  static repair(source: Source, settings: Partial<Settings> = {}): { table: Table; lost: Diagnostic[] } {
    const [handle, lost] = call<[number, Diagnostic[]]>("table.repair", {
      source: bytesOf(source),
      settings,
    });
    return { table: new Table(handle), lost };
  }

  toBytes(): Bytes {
    return this.call("table.bytes");
  }

  get settings(): Settings {
    return this.call("table.settings");
  }

  add(score: Score): Added {
    const { date = new Date(), salt = randomSeed() } = score;
    const record = optionalBytes("record" in score ? score.record : undefined);
    const zone = typeof date === "string" ? undefined : Math.round(-date.getTimezoneOffset() * 60);
    return this.call("table.add", { ...score, record, date, zone, salt });
  }

  /** The value that a person means by `text`, such as `1:36.3`, for `add`. */
  parseValue(text: string): number {
    return this.call("table.parse-value", { text });
  }

  standings(view: View = {}): Standings {
    const standings = this.call<Standings>("table.standings", viewOf(view));
    // The library's JSON has seconds, as the command prints them.
    if (standings.unit === "seconds")
      for (const row of standings.entries) row.value = Math.round(row.value * 1000);
    return standings;
  }

  /** The record that an entry holds, if it holds one. */
  record(id: EntryId): string | null {
    return this.call("table.record", { id });
  }

  /** Strikes an entry out, and tells whether it was there. */
  remove(id: EntryId): boolean {
    return this.call("table.remove", { id });
  }

  /** Takes in another copy's file. The order of merges does not matter. */
  merge(source: Source): void {
    this.call("table.merge", { source: bytesOf(source) });
  }

  /** Adds the results in another program's file. */
  import(source: Source, options: ImportOptions = {}): Imported {
    return this.call("table.import", { source: bytesOf(source), options });
  }

  export(format: ExportFormat, view: View = {}): string {
    return this.call("table.export", { ...viewOf(view), format });
  }

  /** Signs an entry with a Tralihs registration. */
  sign(id: EntryId, user: Source): void {
    this.call("table.sign", { id, user: bytesOf(user) });
  }

  /** Replays every record, and checks every signature. */
  verify(context: Pick<Context, "user" | "trust"> = {}): Audit {
    return this.call("table.verify", contextOf(context));
  }
}
