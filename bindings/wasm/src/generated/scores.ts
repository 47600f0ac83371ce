// Generated from the Rust types by `cargo run -p generate`.
import type * as diagnostic from "./diagnostic.js";
import type * as decks from "./decks.js";

/** Which values rank first. */
export type Order =
  /** Less is better, as with a time. */
  | "lowest"
  /** More is better. */
  | "highest";

/** What a table's values measure: a time, or a count of points, turns or anything else. */
export type Unit = string;

/** The game that a table is for, and how it ranks. */
export interface Settings {
  /** The game's name. */
  game: string;
  /** A board size, level or pack. Tables of different categories don't mix. */
  category: string | null;
  /** Which values rank first. */
  order: Order;
  /** What the values measure. */
  unit: Unit;
  /** How many places are shown. The table keeps every entry. */
  top: number;
}

/** The name of an entry in every copy of its table. */
export type EntryId = string;

/** Where a new score landed. */
export interface Added {
  /** The new entry. */
  id: EntryId;
  /** Its place among all entries, from 1. */
  rank: number;
  /** Whether that is one of the places shown. */
  in_top: boolean;
  /** Whether the player has no entry that ranks ahead of it. */
  personal_best: boolean;
}

/** ISO 8601: a day, a local time, or a time with its zone. */
export type Date = string;

/** One line of the `Standings`. */
export interface Row {
  /** The place, from 1. */
  rank: number;
  /** The entry's name in every copy of the table. */
  id: EntryId;
  /** Who played, if that is known. */
  player: string | null;
  /** A count, or a time. */
  value: number;
  /** What the value counts, such as `points`. A time is in `milliseconds`, or in Python in `seconds`. */
  unit: string;
  /** When it was played, if that is known. */
  date: Date | null;
  /** The value for display, written like those of the other rows. */
  text: string;
  /** Whether the entry's record has just been replayed, gave this value, and is no copy of another's. */
  verified: boolean;
  /** The hints that a game of Sudoku used, if its record replays. */
  hints: number | null;
  /** Whether this is the entry that the view marks. */
  highlighted: boolean;
  /** Who signed the entry, if its signature holds. Anyone can issue a registration, so mind the `standing`. */
  signer: decks.Player | null;
  /** Whether the entry has a signature that does not hold. */
  broken_signature: boolean;
}

/** A table as a `View` shows it. */
export interface Standings {
  /** The game's name. */
  game: string;
  /** A board size, level or pack. */
  category: string | null;
  /** Which values rank first. */
  order: Order;
  /** What the entries' values count, such as `points`. A time is in `milliseconds`, or in Python in `seconds`. */
  unit: string;
  /** How many places are shown. */
  top: number;
  /** How many entries the view chooses from. */
  total: number;
  /** How many entries the table has removed. */
  removed: number;
  /** The entries shown, best first. */
  entries: Row[];
}

/** What a removal or a restoration did. */
export interface Marked {
  /** Its name in every copy of the table. */
  id: EntryId;
  /** Who played, if that is known. */
  player: string | null;
  /** A count, or a time. */
  value: number;
  /** What the value counts, such as `points`. A time is in `milliseconds`, or in Python in `seconds`. */
  unit: string;
  /** The result for display. */
  text: string;
  /** When it was played, if that is known. */
  date: Date | null;
  /** How many entries the table shows now. */
  entries: number;
  /** Whether tables that merge this one will not follow, since this is unsigned and overrules a signature. */
  local_only: boolean;
}

/** A kind of `Change`. */
export type ChangeKind =
  /** Hidden by a removal in another table. */
  | "removed"
  /** Shown again by a restoration in another table. */
  | "restored"
  /** Another copy of it supplied its date, record, signature or other fields. */
  | "changed"
  /** Hidden, since its game is a copy of another entry's. */
  | "copy"
  /** Shown but not verified, since another entry has an equal claim to its game. */
  | "disputed"
  /** Still shown, since it is signed and its removal lacks the right signature. */
  | "removal-refused"
  /** Still hidden, since its removal is signed and its restoration lacks the right signature. */
  | "restoration-refused";

/** What a merge did to one entry. */
export interface Change {
  /** The kind of change. */
  change: ChangeKind;
  /** The same in words, to follow the entry's name. */
  message: string;
  /** Its name in every copy of the table. */
  id: EntryId;
  /** Who played, if that is known. */
  player: string | null;
  /** A count, or a time. */
  value: number;
  /** What the value counts, such as `points`. A time is in `milliseconds`, or in Python in `seconds`. */
  unit: string;
  /** The result for display. */
  text: string;
  /** When it was played, if that is known. */
  date: Date | null;
}

/** What a merge did. */
export interface Merged {
  /** How many entries the union shows. */
  entries: number;
  /** How many of those are new to the table. */
  added: number;
  /** Each entry that the merge hid, brought back or changed, and each removal or restoration that it refused. */
  changes: Change[];
}

/** A kind of score file that can be imported. */
export type ImportFormat =
  /** The file of the original 4digits, of any release. */
  | "4digits"
  /** A file of libgnome-games-support. */
  | "gnome"
  /** The `history` file of GNOME's Mines, Swell Foop, Quadrapassel, Mahjongg or Tetravex. */
  | "gnome-history"
  /** A KDE game's settings file, with its `KHighscore` groups. */
  | "kde"
  /** A spreadsheet's export, or our own. */
  | "csv";

/** What an import did. */
export interface Imported {
  /** The file's format. */
  format: ImportFormat;
  /** How many results are new. */
  added: number;
  /** How many were in the table already, or are removed there. */
  known: number;
  /** How many lines could not be read. */
  skipped: number;
  /** A warning for each of those lines, and for anything else that was left out or is in doubt, up to 10,000. */
  diagnostics: diagnostic.Diagnostic[];
}

/** What checking every entry of a table found. */
export interface Audit {
  /** The table's game. */
  game: string;
  /** How many entries there are. */
  entries: number;
  /** How many of them their records bear out. */
  verified: number;
  /** How many have a signature that holds. */
  signed: number;
  /** An error for each record or signature that does not hold, and a warning for each signer whose issuer is not trusted. An entry with neither a record nor a signature is no fault. */
  diagnostics: diagnostic.Diagnostic[];
}

/** One player's season. */
export interface LeagueRow {
  /** The place, from 1. Equal totals share it. */
  rank: number;
  /** The name, as the player spelled it last. */
  player: string;
  /** A count, or a time. */
  value: number;
  /** What the value counts, such as `points`. A time is in `milliseconds`, or in Python in `seconds`. */
  unit: string;
  /** The total for display, written like those of the other rows. */
  text: string;
  /** How many of the player's results fall in the season. */
  games: number;
  /** How many rounds, or results, went into the total. */
  counted: number;
  /** How many rounds the player won, alone or not. A league of best results has no rounds. */
  wins: number | null;
}

/** A season's players, ranked across tables and dates. */
export interface League {
  /** The season's name. */
  title: string;
  /** What was counted, in words: `4 players, 12 results, 7 Mar 2031 to 21 Mar 2031`. */
  summary: string;
  /** How it was scored, in words. */
  scoring: string;
  /** What the totals are: `Points`, `Best 3`. */
  heading: string;
  /** The players, best first. */
  players: LeagueRow[];
  /** A warning for whatever was left out or joined. */
  diagnostics: diagnostic.Diagnostic[];
}

/** Settings of which any may be missing: what a user has typed, or what a foreign file tells. */
export interface PartialSettings {
  /** The category. An empty one says that there is none. */
  category?: string | null | undefined;
  /** The game's name. */
  game?: string | null | undefined;
  /** Which values rank first. */
  order?: Order | null | undefined;
  /** How many places are shown. */
  top?: number | null | undefined;
  /** What the values measure. */
  unit?: Unit | null | undefined;
}

/** Which entries to show. The default is the table's top places. */
export interface View {
  /** Every place, not only the top ones. */
  all?: boolean | undefined;
  /** Only each player's best entry. Ranks then count players. */
  best_per_player?: boolean | undefined;
  /** An entry to mark, such as the one just added. It is shown after the top places if it is not among them. */
  highlight?: EntryId | null | undefined;
  /** The removed entries in place of the others. */
  removed?: boolean | undefined;
}

/** How to read a date such as `03/04/2031`. */
export type DateOrder =
  /** 3 April. */
  | "day-first"
  /** 4 March. */
  | "month-first";

/** What stands between a number's whole part and its fraction. */
export type DecimalMark =
  /** `1,234.5` */
  | "point"
  /** `1.234,5` */
  | "comma";

/** What a row is that equals a result from another file. */
export type EqualRows =
  /** Another game. */
  | "new"
  /** The same game. */
  | "known";

/** What to tell an import that the file may leave open. */
export interface ImportOptions {
  /** CSV: the heading of the dates' column. */
  date_column?: string | null | undefined;
  /** CSV: how to read `03/04/2031`. */
  date_order?: DateOrder | null | undefined;
  /** CSV: how to read `1,234`. */
  decimal_mark?: DecimalMark | null | undefined;
  /** The encoding of a file that has no byte order mark. */
  encoding?: diagnostic.Encoding | undefined;
  /** Settles whether rows that equal earlier results are new, where the files do not. */
  equal_rows?: EqualRows | null | undefined;
  /** The file's name without its folder. It tells two files with equal undated rows apart, and is a GNOME file's category. */
  file_name?: string | null | undefined;
  /** The file's format, if its content is not to decide. */
  format?: ImportFormat | null | undefined;
  /** Which of a file's categories to take, if not the table's own. `*` takes every row of a CSV file. */
  group?: string | null | undefined;
  /** CSV: the heading of the players' column. */
  player_column?: string | null | undefined;
  /** CSV: the heading of the values' column. */
  value_column?: string | null | undefined;
}

/** A form in which a table can be exported. */
export type ExportFormat =
  /** The file of the original 4digits: at most ten times, in tenths of a second. */
  | "4digits"
  /** For a spreadsheet. It imports back with its records and signatures. */
  | "csv"
  /** A table in GitHub's Markdown. */
  | "markdown"
  /** A page that needs no other file and has no script. */
  | "html";

/** Another name under which someone has played. As text it is `Annie=Ann`. */
export interface Alias {
  /** The name in a table. */
  alias: string;
  /** The name in the league. */
  player: string;
}

/** The results of one table that compete with each other for places. */
export type Round =
  /** All of them. */
  | "table"
  /** Those of one month. */
  | "month"
  /** Those of one week, from Monday. */
  | "week"
  /** Those of one day. */
  | "day"
  /** Those of one game: the entries that share a record, or that have none and share their date and time. A record gives the places, among all who played. */
  | "game";

/** How a season is scored. By default each table is a round, whose first eight places earn points. */
export interface LeagueOptions {
  /** Other names under which people have played. */
  aliases?: readonly Alias[] | undefined;
  /** Ranks by the sum of each player's best so many results, and not by points. */
  best?: number | null | undefined;
  /** The points for first place, second place and so on; by default 10, 8, 6, 5, 4, 3, 2, 1. */
  points?: readonly number[] | null | undefined;
  /** Which results compete with each other for those places. */
  round?: Round | undefined;
  /** The first day that counts. */
  since?: Date | null | undefined;
  /** The season's name; by default its games. */
  title?: string | null | undefined;
  /** The last day that counts. */
  until?: Date | null | undefined;
}
