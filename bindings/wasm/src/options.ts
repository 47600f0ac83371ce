/** What callers pass. These types are the package's own; `types/` describes the library's values. */

import type { Format as ArchiveFormat, Target } from "./types/archives.js";
import type { FileDiagnostic } from "./types/diagnostic.js";
import type { Source } from "./types/files.js";
import type { Credits, Format, Puzzle } from "./types/packs.js";
import type { EntryId, ImportFormat, Settings } from "./types/scores.js";
import type { Grid, Rating, Symmetry, Tally } from "./types/sudoku.js";

export interface TextOptions {
  /**
   * A label such as `windows-1250` or `shift_jis`, as `--encoding` takes it. By default UTF-8.
   * A byte order mark or an XML declaration overrides it.
   */
  encoding?: string | undefined;
}

export interface GenerateOptions {
  /** The same seed gives the same puzzles as `spp generate`. By default it is random. */
  seed?: number;
  /** The ratings wanted, both included. */
  ratings?: { start: Rating; end: Rating };
  symmetry?: Symmetry;
  /** How many attempts in a row may fail before it gives up. */
  patience?: number;
  onProgress?: (tally: Tally) => void;
}

/** A puzzle to write. */
export type NewPuzzle = Pick<Puzzle, "grid"> & Partial<Puzzle>;

/** A pack to write. */
export interface NewPack {
  puzzles: readonly NewPuzzle[];
  credits?: Credits;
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

export interface CheckOptions {
  /** Whether a warning fails a pack. */
  strict?: boolean;
  /** Whether to make the slow checks too. */
  deep?: boolean;
  /** The codes of warnings to leave out. */
  allow?: readonly string[];
  /** The encoding of the names in archives. A pack must declare its own. */
  encoding?: string | undefined;
  /** How many diagnostics to list for each pack. The counts include the rest. By default all are listed. */
  limit?: number;
  /** Gets the bytes read and their total. To stop the job, throw from it. */
  onProgress?: (done: number, total: number) => void;
}

export interface ReadOptions extends TextOptions {
  /** By default the content tells. */
  format?: Format;
  /** Gets the bytes read and their total. To stop the job, throw from it. */
  onProgress?: (done: number, total: number) => void;
}

export interface ConvertOptions extends TextOptions {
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

export interface BookletOptions {
  paper?: "a4" | "letter";
  per_page?: 1 | 2 | 4 | 6;
  cover?: boolean;
  solutions?: boolean;
}

/** A zip ignores what concerns an installer. */
export interface ArchiveOptions {
  /** By default `cab`. */
  format?: ArchiveFormat;
  /** Who publishes the installer. By default the packs' credits or file names tell. */
  provider?: string;
  /** What the installer is called, with the same default. */
  name?: string;
  target?: Target;
  /** The folder on the device; by default My Documents. */
  install_dir?: string;
  /** Whether the packs in a zip have their credits in comments, as those in an installer do. */
  plain?: boolean;
  /** Whether the packs go into an installer byte for byte. */
  verbatim?: boolean;
  /** The date of the files. Without one it is 1 January 2006. */
  date?: Date;
  /** Gets each problem as it is found, also when packaging then fails with `invalid-pack`. */
  onDiagnostic?: (diagnostic: FileDiagnostic) => void;
}

/** Who acts, and when. Each job takes what it needs. */
export interface Context {
  /** The player's registration, `Tralihs.usr`. A guest has none. */
  user?: Source | undefined;
  /** The public files of trusted issuers. The user's own issuer is trusted too. */
  trust?: readonly Source[] | undefined;
  /** By default the real time. */
  now?: Date | undefined;
  /** 32 fresh bytes fit for a key. By default they come from `crypto`; pass your own only in tests. */
  random?: Uint8Array | undefined;
}

/** Whose signatures count. */
export type TrustOptions = Pick<Context, "user" | "trust">;

export interface DealOptions extends Context {
  size?: number | undefined;
}

/** Cards (`07-3`), collections (`07`) and the words `all`, `missing` and `doubles`, listed or in one text. */
export type Selection = string | readonly string[];

/** Any one card of `discard` for any one of `obtain`. */
export interface Terms {
  discard: Selection;
  obtain: Selection;
}

export interface ReplyOptions extends Context {
  terms?: Terms | undefined;
}

export interface ApplyOptions extends Context {
  /** Needed to accept an offer that leaves a choice. */
  terms?: Terms | undefined;
  /** Whether to complete an offer that was cancelled, or has lapsed. */
  late?: boolean | undefined;
  /** Whether to return the answer to such an offer instead, so that its sender can undo the swap. */
  return_answer?: boolean | undefined;
  /** Whether to leave the deck as it is, and give no `answer`. */
  dry_run?: boolean | undefined;
}

export type NewSettings = Pick<Settings, "game"> & Partial<Settings>;

/** A result: a `value`, or the `record` of a game, whose replay gives the value. */
export type Score = {
  player: string;
  /** By default now. A `Date` is stored with this machine's zone; text is stored as it is written. */
  date?: Date | string;
  /** Sets it apart from an equal result in another copy of the table. By default it is random. */
  salt?: number;
} & ({ /** A count, or a time in milliseconds. */ value: number } | { record: Source });

/** Which entries to show; by default the top places. `user` and `trust` say whose signatures count. */
export interface View extends TrustOptions {
  all?: boolean;
  best_per_player?: boolean;
  /** The removed entries in place of the others. */
  removed?: boolean;
  /** An entry to mark, and to show even below the top. */
  highlight?: EntryId | undefined;
}

/** What a foreign file may leave open. */
export interface ImportOptions extends TextOptions {
  format?: ImportFormat;
  /** It tells two files with equal undated rows apart, and may give the category. */
  file_name?: string;
  group?: string;
  player_column?: string;
  value_column?: string;
  date_column?: string;
  decimal_mark?: "point" | "comma";
  date_order?: "day-first" | "month-first";
  /** Whether undated rows that equal those of another file are new results. */
  equal_rows?: "new" | "known";
}
