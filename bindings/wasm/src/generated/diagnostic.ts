// Generated from the Rust types by `cargo run -p generate`.

/** How much a problem matters. */
export type Severity =
  /** The file cannot be used as it is. */
  | "error"
  /** The file can be used, but something in it deserves a look. */
  | "warning";

/** The step that a diagnostic's help suggests. A command words it as a flag or a verb, and a page as a button. */
export type Action =
  /** Rewrite the pack, which fixes what has only one meaning. */
  | "fix"
  /** Turn a file in another format into a pack. */
  | "convert"
  /** Take the packs out of an archive. */
  | "unpack"
  /** Add puzzles to a pack. */
  | "add-puzzles"
  /** Set a pack's credits. */
  | "edit-credits"
  /** Name the creator and the rights of the new puzzles. */
  | "give-credits"
  /** Have the puzzles rated. */
  | "rate"
  /** Name the rating that the puzzles get. */
  | "choose-rating"
  /** Sort a collection into a pack for each level, without repeats. */
  | "build"
  /** Leave faulty puzzles out, and go on with the rest. */
  | "skip-invalid"
  /** Put more puzzles into each pack of a build. */
  | "larger-packs"
  /** Take every file out of an archive, not only its packs. */
  | "take-all-files"
  /** Ask the generator for more ratings, less symmetry or more patience. */
  | "widen-search"
  /** Look at the list of rules. */
  | "list-rules"
  /** Name the file's encoding. */
  | "choose-encoding"
  /** Agree to replace a file. */
  | "replace"
  /** Trust an issuer of registrations. */
  | "trust-issuer"
  /** Merge into a table that exists, instead of replacing it. */
  | "merge-into"
  /** Make the table that is missing. */
  | "create-table"
  /** Save what can be read of a damaged table. */
  | "repair"
  /** Replay a game's record, or add it to a table. */
  | "add-record"
  /** Name the game of a table. */
  | "choose-game"
  /** Say whether the lowest or the highest value is best. */
  | "choose-order"
  /** Name the unit of a table's values. */
  | "choose-unit"
  /** Name the game, order and unit of a table. */
  | "choose-settings"
  /** Name the category of a table. */
  | "choose-category"
  /** Choose which category of a score file to import. */
  | "choose-group"
  /** Name the columns that hold the player and the value. */
  | "choose-columns"
  /** Name the column that holds the player. */
  | "choose-player-column"
  /** Name the column that holds the value. */
  | "choose-value-column"
  /** Name the column that holds the date. */
  | "choose-date-column"
  /** Say whether decimals follow a point or a comma. */
  | "choose-decimal-mark"
  /** Say whether dates start with the day or the month. */
  | "choose-date-order"
  /** Import rows as new results although equal ones are known. */
  | "take-equal-rows-as-new"
  /** Import without the rows that equal known ones. */
  | "take-equal-rows-as-known"
  /** Merge a table, or add a record, instead of importing it. */
  | "merge-or-add";

/** A position in a text file. */
export interface Place {
  /** The line, from 1. LF, CRLF and a lone CR each end a line. */
  line: number;
  /** The column, from 1, counted in characters. */
  column: number;
}

/** A marked part of an `Excerpt`. */
export interface Mark {
  start: number;
  end: number;
  /** A few words to show beside it; may be empty. */
  label: string;
}

/** The lines around a problem, cut short where they are long. */
export interface Excerpt {
  /** Where `text` starts in its file. */
  start: Place;
  /** The source text, without a final line end. */
  text: string;
  /** Whether the last line goes on after `text`. */
  continues: boolean;
  /** The marked parts. The first is the problem's own place. */
  marks: Mark[];
}

/** A problem found in a file. */
export interface Diagnostic {
  /** A stable kebab-case name for this kind of problem, such as `clue-clash`. */
  code: string;
  /** How much it matters. */
  severity: Severity;
  /** What is wrong, as one phrase. */
  message: string;
  /** The step that the help suggests, where a frontend may have a flag or a button for it. */
  action?: Action;
  /** The cells of that puzzle which show the problem, as indexes from 0 to 80. */
  cells?: number[];
  /** The column, from 1, counted in characters. */
  column?: number;
  /** The source text around the place. */
  excerpt?: Excerpt;
  /** How to fix it, in words that suit any frontend. */
  help?: string;
  /** The line, from 1. LF, CRLF and a lone CR each end a line. */
  line?: number;
  /** The puzzle concerned, counted from 1 in its file. */
  puzzle?: number;
}

/** A problem, with the file that it is in. */
export interface FileDiagnostic {
  /** A stable kebab-case name for this kind of problem, such as `clue-clash`. */
  code: string;
  /** How much it matters. */
  severity: Severity;
  /** What is wrong, as one phrase. */
  message: string;
  /** The step that the help suggests, where a frontend may have a flag or a button for it. */
  action?: Action;
  /** The cells of that puzzle which show the problem, as indexes from 0 to 80. */
  cells?: number[];
  /** The column, from 1, counted in characters. */
  column?: number;
  /** The source text around the place. */
  excerpt?: Excerpt;
  /** How to fix it, in words that suit any frontend. */
  help?: string;
  /** The line, from 1. LF, CRLF and a lone CR each end a line. */
  line?: number;
  /** The file's name. A member of an archive has its own under the archive's. A problem of the whole job has none. */
  path?: string;
  /** The puzzle concerned, counted from 1 in its file. */
  puzzle?: number;
}

/** A label such as `windows-1250` or `shift_jis`. A byte order mark or an XML declaration overrides it. */
export type Encoding = string;
