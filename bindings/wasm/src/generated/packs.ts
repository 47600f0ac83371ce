// Generated from the Rust types by `cargo run -p generate`.
import type * as diagnostic from "./diagnostic.js";
import type * as sudoku from "./sudoku.js";

/** Dublin Core properties, each with its values. */
export interface Credits {
  contributor?: string[];
  coverage?: string[];
  creator?: string[];
  date?: string[];
  description?: string[];
  format?: string[];
  identifier?: string[];
  language?: string[];
  publisher?: string[];
  relation?: string[];
  rights?: string[];
  source?: string[];
  subject?: string[];
  title?: string[];
  type?: string[];
}

/** One puzzle of a pack. */
export interface Puzzle {
  /** The clues. */
  grid: sudoku.Grid;
  /** The rating of its group, if the pack gives one. */
  rating: sudoku.Rating | null;
  /** Who made this puzzle, where the pack credits it apart. */
  credits: Credits;
}

/** A whole pack in memory. */
export interface Pack {
  /** The puzzles, in the order in which they are played. */
  puzzles: Puzzle[];
  /** Who made the pack. */
  credits: Credits;
}

/** A `Generation` that is a pack too, for a frontend that keeps the puzzles in memory. */
export interface GeneratedPack {
  /** Whether all went well. */
  ok: boolean;
  /** The puzzles, in the order in which they are played. */
  puzzles: Puzzle[];
  /** Who made the pack. */
  credits: Credits;
  /** The seed that gives them again. */
  seed: number;
  /** The work done: each puzzle dug, whatever its rating, and each step of a search. */
  attempts: number;
  /** How many have each rating. */
  histogram: sudoku.Histogram;
  /** How many puzzles were dropped because they were excluded. */
  excluded: number;
  /** The first failure. */
  error?: diagnostic.FileDiagnostic;
}

/** A small pack that shows a rule. */
export interface Example {
  /** The file's name. */
  name: string;
  /** Its content. */
  text: string;
}

/** One kind of problem that a pack can have. */
export interface Rule {
  /** The code of its diagnostics. A code is never reused. */
  code: string;
  /** Whether breaking it makes a pack invalid. */
  severity: diagnostic.Severity;
  /** Whether only a deep check applies it. */
  deep: boolean;
  /** The rule in one sentence. */
  summary: string;
  /** What counts as breaking it, why that matters, and what to do. */
  explanation: string;
  /** A pack that breaks it; a rule for archives has none. */
  wrong: Example | null;
  /** The same file, fixed. */
  right: Example | null;
  /** The step that helps, if the library has one. */
  action?: diagnostic.Action;
}

/** A way to store puzzles. */
export type Format =
  /** A Smoresoft puzzle pack. */
  | "spp"
  /** One puzzle a line, perhaps among ids, ratings and comments. */
  | "lines"
  /** One puzzle a line, in digits alone. */
  | "sdm"
  /** Grids of nine rows, with or without borders and titles. */
  | "grid"
  /** SadMan's and SudoCue's single puzzle, with `#` headers. */
  | "sdk"
  /** Simple Sudoku's single puzzle. */
  | "ss"
  /** SudoCue's game in progress. */
  | "sdx"
  /** A table with a puzzle in each row. */
  | "csv"
  /** Strings, lists or objects that hold puzzles, in one document or one a line. */
  | "json"
  /** OpenSudoku's collection or backup. */
  | "opensudoku"
  /** KSudoku's saved game. */
  | "ksudoku"
  /** HoDoKu's library lines. */
  | "hodoku"
  /** Other XML with puzzles in its attributes or text, such as `.1gsudoku`. */
  | "xml"
  /** The JSON of f-puzzles. */
  | "fpuzzles"
  /** SudokuPad's own JSON. */
  | "sudokupad"
  /** An ipuz file of the Sudoku kind. */
  | "ipuz"
  /** Game ids and saved games of Solo, from Simon Tatham's puzzles. */
  | "solo"
  /** GNOME Sudoku's saved game. */
  | "gnome"
  /** LibreSudoku's backup. */
  | "libresudoku"
  /** An Excel workbook. */
  | "xlsx"
  /** An OpenDocument spreadsheet. */
  | "ods"
  /** Links that open a puzzle each, one a line. They are read as `lines` are. */
  | "links";

/** A puzzle, and where it stands in its file. */
export interface Found {
  /** The clues. */
  grid: sudoku.Grid;
  /** The rating of its group, if the pack gives one. */
  rating: sudoku.Rating | null;
  /** Who made this puzzle, where the pack credits it apart. */
  credits: Credits;
  /** Its position among the file's puzzles, from 1. Rejected ones count. */
  number: number;
  /** The line, from 1. LF, CRLF and a lone CR each end a line. */
  line: number;
  /** The column, from 1, counted in characters. */
  column: number;
}

/** All that a file holds. Its puzzles have the right shape, and have not been solved. */
export interface Contents {
  /** The file's format. */
  format: Format;
  /** Its puzzles, in their order. */
  puzzles: Found[];
  /** The credits of the whole file. */
  credits: Credits;
  /** An error for each puzzle that was rejected, and the warnings. */
  diagnostics: diagnostic.Diagnostic[];
}

/** A printer of paperbacks. */
export type Service =
  /** Amazon's Kindle Direct Publishing. */
  | "kdp"
  /** Lulu. */
  | "lulu"
  /** IngramSpark, which publishes no formula for the spine. */
  | "ingram"
  /** Any other, with no limit on size or pages, and no formula for the spine. */
  | "other";

/** The measures of a book, in inches. */
export interface Binding {
  /** Whose rules it meets. */
  service: Service;
  /** The width and height of a page. */
  trim: [number, number];
  /** The margin next to the spine. */
  inside_margin: number;
  /** Whether that cover has the title on its spine. */
  spine_text: boolean;
  /** The width and height of the cover with its bleed, if one was written. */
  cover?: [number, number];
  /** The width of the spine, unless only the printer knows it. */
  spine?: number;
}

/** What a booklet or a book came to. */
export interface Printed {
  /** How many puzzles it holds. */
  puzzles: number;
  /** How many pages it has. A booklet's cover counts, and a book's does not. */
  pages: number;
  /** How many puzzles share a page. */
  per_page: number;
  /** The tag of the language of its headings and rules. */
  language: string;
  /** Where it is not as was asked: `text-shortened`, `unknown-language` and `no-level`. */
  warnings: diagnostic.Diagnostic[];
  /** A book's measures. */
  book?: Binding;
}

/** What checking one row came to. In a file that is no table, each puzzle is a row. */
export interface RowVerdict {
  /** The line on which it starts, or its row in a sheet. */
  line: number;
  /** Its puzzle's number in the file, unless it holds none. */
  puzzle: number | null;
  /** Whether it holds a puzzle that has no error. */
  ok: boolean;
  /** The code of its first error, or else of its first warning, or else `valid`. */
  verdict: string;
}

/** What checking one file came to. A damaged archive is a pack with one error. */
export interface PackReport {
  /** The file's name. A pack in an archive has its installed name under the archive's. */
  path: string;
  /** The format that it was checked as. */
  format: Format;
  /** Whether it is valid. */
  ok: boolean;
  /** Its puzzles, valid or not. */
  puzzles: number;
  /** How many errors it has. */
  errors: number;
  /** How many warnings it has. */
  warnings: number;
  /** Its problems in the order of the file, up to the limit. */
  diagnostics: diagnostic.Diagnostic[];
  /** For a file that is no pack, the verdict of each row up to the limit. */
  rows?: RowVerdict[];
}

/** What a menu of formats shows. */
export interface FormatInfo {
  /** The format. */
  name: Format;
  /** What a message calls such a file, with its article. */
  description: string;
  /** Whether it is written as well as read. */
  writable: boolean;
}

/** Where a puzzle stands in its text, so that an editor can show it. A faulty puzzle has one too. */
export interface Location {
  /** Its position among the file's puzzles, from 1. */
  number: number;
  /** The line, from 1. LF, CRLF and a lone CR each end a line. */
  line: number;
  /** The column, from 1, counted in characters. */
  column: number;
  /** Its clues, if they can be read. */
  grid: sudoku.Grid | null;
  /** The rating that the file gives it. */
  rating: sudoku.Rating | null;
  /** The characters of its cells, if they stand there as one word. It is 81 unless the puzzle is faulty. */
  length?: number;
}

/** What is wrong with a text, and where its puzzles stand. */
export interface Inspection {
  /** Its format, unless nothing in it tells. */
  format: FormatInfo | null;
  /** Whether it is a pack, or was meant as one. */
  is_pack: boolean;
  /** Each puzzle in order, the faulty ones too. */
  puzzles: Location[];
  /** The credits of the whole text. */
  credits: Credits;
  /** How many errors it has. */
  errors: number;
  /** How many warnings it has. */
  warnings: number;
  /** The errors and then the warnings, each up to the limit. */
  diagnostics: diagnostic.Diagnostic[];
}

/** A pack, with the name of its file. */
export interface NamedPack {
  /** Such as `Acme-Easy.spp`, without its folder or archive. */
  name: string;
  /** The puzzles, in the order in which they are played. */
  puzzles: Puzzle[];
  /** Who made the pack. */
  credits: Credits;
}

/** A file as text. */
export interface NamedText {
  /** Its name, without its folder or archive. That of a workbook now ends in `.csv`. */
  name: string;
  /** Its text, ready to be saved as UTF-8: an XML declaration now says so. */
  text: string;
}

/** A file that was read. */
export interface FileFormat {
  /** Its name. */
  path: string;
  /** The format that it was read as. */
  format: Format;
}

/** What files hold, found without solving their puzzles. */
export interface Overview {
  /** The files that hold puzzles. */
  files: FileFormat[];
  /** How many puzzles they have. */
  puzzles: number;
  /** How many have each rating. */
  ratings: { [key: string]: number };
  /** How many have no rating. */
  unrated: number;
  /** The fewest clues in a puzzle. */
  fewest_clues: number;
  /** The most clues in a puzzle. */
  most_clues: number;
  /** The mean number of clues. */
  mean_clues: number;
  /** The credits on which all the files agree. */
  credits: Credits;
  /** How many puzzles have credits of their own. */
  credited_puzzles: number;
  /** The publisher's own name for each rating that has one, from the first pack that gives it. */
  levels?: { [key: string]: string };
}

/** What the standard layout does to a pack. */
export interface Formatted {
  /** Whether any byte differs. */
  changed: boolean;
  /** How many problems it fixes. */
  mended: number;
}

/** One of the fifteen Dublin Core properties. */
export type Property =
  /** Its name. */
  | "title"
  /** An author. */
  | "creator"
  /** Someone else who had a hand in it. */
  | "contributor"
  /** Who publishes it. */
  | "publisher"
  /** `YYYY`, `YYYY-MM` or `YYYY-MM-DD`. */
  | "date"
  /** Its copyright or licence. */
  | "rights"
  /** A few words about it. */
  | "description"
  /** What it came from. */
  | "source"
  /** A language tag, such as `de-CH`. */
  | "language"
  /** An ISBN, a URN or the like. */
  | "identifier"
  /** A topic or keyword. */
  | "subject"
  /** Its genre. */
  | "type"
  /** Its medium. */
  | "format"
  /** A related work. */
  | "relation"
  /** The place or time that it is about. */
  | "coverage";

/** The ratings and credits that a file was given, and does not hold. */
export interface Dropped {
  /** How many puzzles lost their rating. */
  ratings: number;
  /** Each property of which a value was lost. */
  credits: Property[];
  /** The names of publishers' own levels that were lost, though the ratings stayed. */
  levels?: string[];
}

/** What a conversion came to. */
export interface Conversion {
  /** The format of the output. */
  format: Format;
  /** The files that were read. */
  files: FileFormat[];
  /** The puzzles met, valid or not. */
  read: number;
  /** Those in the output. */
  written: number;
  /** Those in the output that are faulty, each beside its verdict. */
  faulty: number;
  /** Those left out. */
  rejected: number;
  /** The lowest and the highest rating in the output. */
  ratings: [sudoku.Rating, sudoku.Rating] | null;
  /** The credits that the files give to all their puzzles alike. */
  credits: Credits;
  /** The ratings and credits that the output has no room for. */
  dropped: Dropped;
}

/** What adding puzzles came to. */
export interface Added {
  /** The new puzzles. */
  added: number;
  /** Those that were there already, perhaps in disguise. */
  repeated: number;
  /** Those that are faulty. */
  rejected: number;
  /** The puzzles that the pack holds with the new ones. */
  puzzles: number;
  /** The pack's credits that do not hold for the new puzzles, and so move to each old one. */
  moved_credits: Property[];
}

/** One pack of a `Collection`. */
export interface Volume {
  /** Its file name, such as `Acme-Easy-1.spp`. */
  name: string;
  /** The rating of all its puzzles. */
  rating: sudoku.Rating;
  /** The name of their level. */
  level: string;
  /** How many puzzles it holds. */
  puzzles: number;
}

/** What became of the puzzles of one level. */
export interface LevelTotals {
  /** The level's name. */
  name: string;
  /** How many were to ship, unless all were. */
  wanted: number | null;
  /** How many are in a pack. */
  shipped: number;
  /** How many wait for a later edition. */
  saved: number;
}

/** What a build came to. */
export interface Built {
  /** Whether all went well. */
  ok: boolean;
  /** The puzzles met, valid or not. */
  read: number;
  /** Those in a pack. */
  shipped: number;
  /** Those that wait for a later edition, since their level is full or they fit none. */
  saved: number;
  /** Those that are faulty. */
  rejected: number;
  /** Those that came before, perhaps in disguise. */
  repeated: number;
  /** Those that were excluded. */
  held_back: number;
  /** The packs, easiest first. */
  volumes: Volume[];
  /** What became of each level's puzzles, easiest first. */
  levels: LevelTotals[];
  /** How many of the saved puzzles fit no level. */
  no_level: number;
  /** How many puzzles came from earlier builds in the folder, and are not among the inputs. */
  carried: number;
  /** The files that hold no puzzle. */
  passed_over: string[];
  /** How many shipped puzzles have the solution of an earlier or excluded one. */
  same_solution: number;
  /** How many shipped puzzles have another rating than their file gave them. */
  rerated: number;
  /** For each author, licence or the like in the options, how many shipped puzzles keep another of their own. */
  own_credits: { [key: string]: number };
  /** How many repeats name another author or licence than the copy that ships. */
  conflicting_credits: number;
  /** The names of the packs, or their paths once they are saved. */
  packs: string[];
  /** The path of the archive that was saved with them. */
  package: string | null;
  /** The name or path of the table of every puzzle's fate. */
  report: string;
  /** The name or path of the file of the saved puzzles, if there is any. */
  rest: string | null;
  /** The name or path of an edition's record of its puzzles, which later editions leave out. */
  record: string | null;
  /** The files of an earlier build that were removed. */
  removed: string[];
  /** The first failure. */
  error?: diagnostic.FileDiagnostic;
}

/** A pack that was to get our ratings. */
export interface Rewritten {
  /** Its name. */
  path: string;
  /** How many ratings changed. */
  changed: number;
}

/** What rating came to. */
export interface Ratings {
  /** Whether all went well. */
  ok: boolean;
  /** How many puzzles have each rating. */
  histogram: sudoku.Histogram;
  /** The first failure. */
  error?: diagnostic.FileDiagnostic;
  /** The packs that were to get the ratings. */
  written?: Rewritten[];
}

/** A puzzle of a file, with its grade. */
export interface RatedPuzzle {
  /** Its file. */
  path: string;
  /** Its clues. */
  puzzle: sudoku.Grid;
  /** The level from 1 to 10, which follows from `ladder` and `effort`. */
  rating: sudoku.Rating;
  /** The hardest step that the puzzle needs, on Sudoku Explainer's scale: 1.0 or more, in tenths. */
  ladder: number;
  /** An estimate of the seconds that a person takes, in tenths. */
  effort: number;
  /** The technique of the hardest step. `Technique::Trial` means that the puzzle is beyond the ladder. */
  hardest: sudoku.Technique;
  /** Its position among the file's puzzles, from 1. */
  number: number;
  /** The line, from 1. LF, CRLF and a lone CR each end a line. */
  line: number;
  /** The column, from 1, counted in characters. */
  column: number;
  /** The rating that the file gives it. */
  stated?: sudoku.Rating;
  /** The way through it, if that was asked for. */
  steps?: sudoku.Step[];
}

/** What fixing one pack came to. */
export interface Fixes {
  /** How many problems were fixed. */
  fixed: number;
  /** What each unsafe fix did. Puzzles have the numbers that they had before. */
  unsafe_fixes: string[];
  /** The first position that holds another puzzle now, since repeats were dropped. Players resume by position. */
  moved_from?: number;
}

/** What removing puzzles came to. */
export interface Removal {
  /** How many puzzles were removed. */
  removed: number;
  /** How many the pack holds now. */
  puzzles: number;
  /** How many of those have a lower number than before. Players resume by that number. */
  moved: number;
  /** The first number that now belongs to another puzzle, if any does. */
  moved_from: number | null;
}

/** What replacing a puzzle came to. No puzzle's number changes. */
export interface Replaced {
  /** The number of the puzzle. */
  number: number;
  /** How many puzzles the pack holds. */
  puzzles: number;
  /** The new clues. */
  puzzle: sudoku.Grid;
  /** The old clues, if they could be read. */
  old_puzzle: sudoku.Grid | null;
  /** The new puzzle's rating. */
  rating: sudoku.Rating | null;
  /** The old puzzle's rating. */
  old_rating: sudoku.Rating | null;
  /** Whether it is the old puzzle with a few clues changed, and so keeps its credits and rating. */
  is_correction: boolean;
  /** Whether the old puzzle had credits of its own, which went with it. */
  credits_removed: boolean;
  /** The pack's credits that do not hold for the new puzzle, and so move to each other one. */
  moved_credits: Property[];
}

/** What selecting puzzles came to. */
export interface Selected {
  /** How many puzzles the files hold. */
  puzzles: number;
  /** The format of the output. */
  format: Format;
  /** The files that were read. */
  files: FileFormat[];
  /** The puzzles met, valid or not. */
  read: number;
  /** Those in the output. */
  written: number;
  /** Those in the output that are faulty, each beside its verdict. */
  faulty: number;
  /** Those left out. */
  rejected: number;
  /** The lowest and the highest rating in the output. */
  ratings: [sudoku.Rating, sudoku.Rating] | null;
  /** The credits that the files give to all their puzzles alike. */
  credits: Credits;
  /** The ratings and credits that the output has no room for. */
  dropped: Dropped;
}

/** How many differences of each kind two editions have. */
export interface Comparison {
  /** Whether they have none. */
  ok: boolean;
  /** The puzzles of the old edition. */
  old_puzzles: number;
  /** The puzzles of the new edition. */
  new_puzzles: number;
  /** Puzzles that only the new edition has. */
  added: number;
  /** Puzzles that only the old edition has. */
  removed: number;
  /** Puzzles that have left their places among the others. */
  moved: number;
  /** Puzzles with other clues. */
  changed: number;
  /** Puzzles with other ratings. */
  rerated: number;
  /** Properties with other values, for the whole edition or for one puzzle. */
  credits: number;
  /** Puzzles that have another number, whether they moved or only shifted. Players resume by that number. */
  renumbered: number;
}

/** One way in which two editions differ. `old` and `new` are a puzzle's numbers in them, counted from 1. Clues that cannot be read are `null`. */
export type Difference =
  /** Only the old edition has this puzzle. */
  | {
      kind: "removed";
      old: number;
      puzzle: sudoku.Grid | null;
    }
  /** Only the new edition has this puzzle. */
  | {
      kind: "added";
      new: number;
      puzzle: sudoku.Grid | null;
    }
  /** The puzzle has left its place among the others. One that only shifts with its neighbours has not. */
  | {
      kind: "moved";
      old: number;
      new: number;
    }
  /** The puzzle has other clues in these `cells`, and keeps most. */
  | {
      kind: "changed";
      old: number;
      new: number;
      from: sudoku.Grid | null;
      to: sudoku.Grid | null;
      cells: sudoku.Cell[];
    }
  /** The puzzle has another rating. */
  | {
      kind: "rerated";
      old: number;
      new: number;
      from: sudoku.Rating | null;
      to: sudoku.Rating | null;
    }
  /** A property has other values for the puzzle, or with no numbers for the whole edition. */
  | {
      kind: "credits";
      old: number | null;
      new: number | null;
      property: Property;
      from: string[];
      to: string[];
    };

/** A kind of picture file. */
export type PictureFormat =
  /** Outlines, which need no font. */
  | "svg"
  /** Pixels on white. */
  | "png"
  /** A page as large as the picture. It is the only format that holds several. */
  | "pdf";

/** One picture of a `Drawing`. */
export interface Drawn {
  /** A name for its file, such as `puzzle-007.svg`; or its path, once it is on the disk. */
  path: string;
  /** The number of its puzzle. */
  number: number;
  /** The clues. */
  puzzle: sudoku.Grid;
  /** The rating that the file gives the puzzle. */
  rating: sudoku.Rating | null;
  /** All the credits that cover the puzzle. */
  credits: Credits;
  /** The number of the step that it shows. */
  step?: number;
  /** That step's technique. */
  technique?: sudoku.Technique;
  /** That step's sentence, for a caption. */
  text?: string;
}

/** Pictures that are ready to be written. */
export interface Drawing {
  /** Their format. */
  format: PictureFormat;
  /** In the order of their puzzles. There is at least one. */
  pictures: Drawn[];
  /** How many faulty puzzles were left out. */
  rejected: number;
}

/** One day of a feed. */
export interface FeedDay {
  /** The day. */
  date: string;
  /** The clues of its puzzle. */
  puzzle: sudoku.Grid;
  /** The rating that the puzzle's file gave it, or else ours. */
  rating: sudoku.Rating;
  /** All the credits that cover the puzzle. */
  credits: Credits;
  /** The name of the puzzle's picture. */
  picture: string;
  /** The name of the picture of the previous day's solution, if that day is in the feed. */
  previous_solution: string | null;
}

/** The days of a feed that are ready to be written. */
export interface Feed {
  /** The format of the pictures. */
  format: PictureFormat;
  /** The days from the start on. There is at least one. */
  days: FeedDay[];
  /** How many of them were published before, and keep their puzzles. */
  kept: number;
  /** How many of them were published before, and have other puzzles now. */
  replaced: number;
  /** The day after the last, which has the last solution. */
  next: string;
  /** The numbers of the puzzles that no day has. */
  left_over: number[];
  /** The numbers of those that other days of the feed have already. */
  used_before: number[];
  /** The numbers of those that were left out as repeats. */
  repeated: number[];
  /** How many faulty puzzles were left out. */
  rejected: number;
}

/** Dublin Core properties, each with its values. */
export interface NewCredits {
  contributor?: readonly string[] | undefined;
  coverage?: readonly string[] | undefined;
  creator?: readonly string[] | undefined;
  date?: readonly string[] | undefined;
  description?: readonly string[] | undefined;
  format?: readonly string[] | undefined;
  identifier?: readonly string[] | undefined;
  language?: readonly string[] | undefined;
  publisher?: readonly string[] | undefined;
  relation?: readonly string[] | undefined;
  rights?: readonly string[] | undefined;
  source?: readonly string[] | undefined;
  subject?: readonly string[] | undefined;
  title?: readonly string[] | undefined;
  type?: readonly string[] | undefined;
}

/** One puzzle of a pack. */
export interface NewPuzzle {
  /** The clues. */
  grid: sudoku.Grid;
  /** Who made this puzzle, where the pack credits it apart. */
  credits?: NewCredits | undefined;
  /** The rating of its group, if the pack gives one. */
  rating?: sudoku.Rating | null | undefined;
}

/** A whole pack in memory. */
export interface NewPack {
  /** The puzzles, in the order in which they are played. */
  puzzles: readonly NewPuzzle[];
  /** Who made the pack. */
  credits?: NewCredits | undefined;
}

/** What a rewrite changes. Puzzles are counted from 1. */
export interface Changes {
  /** Puzzles to add after the last one. */
  append?: readonly NewPuzzle[] | undefined;
  /** The pack's credits. Each property given is replaced, and an empty list removes it. */
  credits?: { [key: string]: readonly string[] } | undefined;
  /** The encoding of a pack that does not state its own. */
  encoding?: diagnostic.Encoding | undefined;
  /** Other clues, by the puzzle's number. */
  grids?: { [key: string]: sudoku.Grid } | undefined;
  /** The same for single puzzles, by their numbers. */
  puzzle_credits?: { [key: string]: { [key: string]: readonly string[] } } | undefined;
  /** A rating for each puzzle in turn; `null` keeps its own. */
  ratings?: readonly (sudoku.Rating | null)[] | undefined;
}

/** How to read a file whose content does not say enough. */
export interface ReadOptions {
  /** The encoding of a file that has neither a byte order mark nor an XML declaration. */
  encoding?: diagnostic.Encoding | undefined;
  /** The format to take the file for, in place of the one that its content shows. */
  format?: Format | null | undefined;
}

/** How packs are checked. */
export interface ValidateOptions {
  /** Whether to work out the deferred fixes too, which is much slower and holds each pack in memory. */
  all_fixes?: boolean | undefined;
  /** The codes of the warnings to leave out. */
  allow?: readonly string[] | undefined;
  /** Whether a file is checked row by row if it is in another format and its name does not end in `.spp`. Otherwise it is a pack with one error. */
  any_format?: boolean | undefined;
  /** Whether to look for equivalent puzzles and shared solutions, and to rate each puzzle, which is much slower. */
  deep?: boolean | undefined;
  /** The encoding of such a file, and of the names in an archive. A pack must state its own, unless it is UTF-8. */
  encoding?: diagnostic.Encoding | undefined;
  /** How many errors, how many warnings and how many rows the report lists for each file. By default it lists all. */
  limit?: number | null | undefined;
  /** Whether a warning other than `same-solution` makes a pack invalid. */
  strict?: boolean | undefined;
  /** How many threads solve; 0 means one for each core. The results do not depend on it. */
  threads?: number | undefined;
}

/** A column that a conversion can add to CSV output. */
export type Column =
  /** The solution of a valid puzzle. */
  | "solution"
  /** `valid`, or the code of the row's first error or else of its first warning. */
  | "verdict"
  /** Our rating of a valid puzzle. */
  | "rating";

/** The address of a copy of parlour's site. */
export type Site = string;

/** How files are converted. The default writes a pack. */
export interface ConvertOptions {
  /** The columns to add to CSV output. With `verdict` among them, faulty rows stay and are no failure. */
  add_columns?: readonly Column[] | undefined;
  /** Whether to solve each puzzle though the output is no pack. A pack's puzzles always are. */
  check?: boolean | undefined;
  /** The encoding of a file that does not state its own. */
  encoding?: diagnostic.Encoding | undefined;
  /** The format to read, if the content should not decide. */
  from?: Format | null | undefined;
  /** Whether CSV output has the rows and columns of the one input, which must be CSV or a list of lines. */
  keep_columns?: boolean | undefined;
  /** Whether a pack has its credits in comments, for the oldest readers. */
  plain?: boolean | undefined;
  /** The rating of every puzzle. Without it each keeps its own, and in a pack one that has none gets ours. */
  rating?: sudoku.Rating | null | undefined;
  /** The copy of parlour's site that links lead to. Without it they lead to SudokuPad. */
  site?: Site | null | undefined;
  /** Whether to leave faulty puzzles out, rather than fail. */
  skip_invalid?: boolean | undefined;
  /** How many threads solve; 0 means one for each core. The output does not depend on it. */
  threads?: number | undefined;
  /** The format to write. */
  to?: Format | undefined;
}

/** How puzzles are added to a pack. */
export interface AddOptions {
  /** Credits for the new puzzles. A puzzle's own values for a property come first. */
  credits?: NewCredits | undefined;
  /** The encoding of a file that does not state its own. */
  encoding?: diagnostic.Encoding | undefined;
  /** The format to read, if the content should not decide. */
  from?: Format | null | undefined;
  /** Whether messages number the puzzles on from the pack's last, as suits one that is typed. */
  numbers_as_in_pack?: boolean | undefined;
  /** The rating of the new puzzles. By default it is that of the pack's last puzzle; in a pack that has none, each gets its stated rating or else ours. */
  rating?: sudoku.Rating | null | undefined;
  /** Whether to leave faulty puzzles out, rather than fail. */
  skip_invalid?: boolean | undefined;
  /** How many threads solve; 0 means one for each core. */
  threads?: number | undefined;
}

/** How packs are built. The publisher must be set. */
export interface BuildOptions {
  /** Credits for the packs. A title is followed by each pack's level and number. A puzzle that has its own values for a property, such as an author or a licence, keeps those instead. */
  credits?: NewCredits | undefined;
  /** The edition's name, such as `February`. It goes into the names of the files, the titles and the installer. */
  edition?: string | null | undefined;
  /** The encoding of a file that does not state its own. */
  encoding?: diagnostic.Encoding | undefined;
  /** The publisher's own levels, in place of our ratings and their names. */
  levels?: sudoku.Levels | null | undefined;
  /** The most puzzles of each level to ship, whatever `levels` say. The rest are saved. */
  per_level?: number | null | undefined;
  /** The most puzzles in one pack; by default 1,000. */
  per_pack?: number | undefined;
  /** Whether the packs have their credits in comments, for the oldest readers. */
  plain?: boolean | undefined;
  /** Who publishes the packs. Their names start with it. */
  publisher?: string | undefined;
  /** Whether a faulty puzzle stops the build, rather than being left out. */
  strict?: boolean | undefined;
  /** How many threads solve and rate; 0 means one for each core. The packs do not depend on it. */
  threads?: number | undefined;
}

/** How puzzles are rated. */
export interface RateOptions {
  /** The encoding of a file that does not state its own. */
  encoding?: diagnostic.Encoding | undefined;
  /** The format to read, if the content should not decide. */
  from?: Format | null | undefined;
  /** The number of the one puzzle to rate in each file, counted from 1. By default all are rated. */
  only?: number | null | undefined;
  /** Whether to give each puzzle's steps too. */
  steps?: boolean | undefined;
  /** How many threads to work on; 0 means one for each core. */
  threads?: number | undefined;
}

/** A built-in language's tag or name, such as `de`, or the text of a language file. */
export type Language = string;

/** `a4`, `a5`, `letter`, or a width and height such as `6x9` or `170x240mm`. */
export type Paper = string;

/** How many puzzles share a page. */
export type PerPage = 1 | 2 | 4 | 6;

/** How the pages of a booklet or a book are laid out. */
export interface BookletOptions {
  /** Whether a cover and a page of contents and credits come first, as they do by default. A book needs them. */
  cover?: boolean | undefined;
  /** The language of headings and rules. By default that of the credits, or else English. */
  language?: Language | null | undefined;
  /** Whether all type is bold, without serifs, and of at least 18 points. */
  large_print?: boolean | undefined;
  /** The publisher's own levels, which then name and rate each puzzle. */
  levels?: sudoku.Levels | null | undefined;
  /** The size of a page; A4 by default. */
  paper?: Paper | undefined;
  /** How many puzzles share a page. By default as many as leave room to write, up to four. */
  per_page?: PerPage | null | undefined;
  /** Whether the solutions come last, as they do by default. */
  solutions?: boolean | undefined;
}

/** How files become a booklet or a book. */
export interface PrintOptions {
  /** The encoding of a file that does not state its own. */
  encoding?: diagnostic.Encoding | undefined;
  /** The format to read, if the content should not decide. */
  from?: Format | null | undefined;
  /** How the pages are laid out. */
  layout?: BookletOptions | undefined;
  /** Whether to leave faulty puzzles out, rather than fail. */
  skip_invalid?: boolean | undefined;
  /** How many threads solve and rate; 0 means one for each core. */
  threads?: number | undefined;
  /** Its title. By default that of the series or the credits, or else the name of the only file. */
  title?: string | null | undefined;
}

/** Such as `0.45in` or `11.4mm`. A bare number is in inches. */
export type Length = string;

/** The kind of paper inside a book. */
export type Stock =
  /** White, for black ink. */
  | "white"
  /** Cream, for black ink. */
  | "cream"
  /** KDP's paper for standard colour. */
  | "standard-colour"
  /** KDP's paper for premium colour. */
  | "premium-colour";

/** Who prints a book, and on what. */
export interface BookOptions {
  /** Whose rules the book must meet; KDP's by default. */
  service?: Service | undefined;
  /** The width of the spine, in place of the one that follows from the service, the stock and the pages. */
  spine?: Length | null | undefined;
  /** The kind of paper; white by default. */
  stock?: Stock | undefined;
}

/** What a `Fixer` may change. Start from the default, and set what you need. */
export interface FixOptions {
  /** The codes of the warnings to leave as they are. */
  allow?: readonly string[] | undefined;
  /** How many threads solve; 0 means one for each core. The results do not depend on it. */
  threads?: number | undefined;
  /** Whether to apply the unsafe fixes too, which add and correct clues and drop repeats. */
  unsafe_fixes?: boolean | undefined;
}

/** How a puzzle is replaced. */
export interface ReplaceOptions {
  /** Credits for the new puzzle. Its own values for a property come first. */
  credits?: NewCredits | undefined;
  /** The encoding of a file that does not state its own. */
  encoding?: diagnostic.Encoding | undefined;
  /** The format of the new puzzle's file, if the content should not decide. */
  from?: Format | null | undefined;
  /** The new puzzle's rating. By default it is the one that its file states; or else the old puzzle's, unless this is another puzzle and our rating of it is 3 or more away, which it then gets. */
  rating?: sudoku.Rating | null | undefined;
}

/** Puzzle numbers and ranges, counted from 1, such as `2,4-9`. `20-` runs to the last puzzle. */
export type PuzzleList = string;

/** Which puzzles to take. A puzzle must meet every condition that is set, so the default takes all. */
export interface Filter {
  /** How many clues a puzzle has. */
  clues?: sudoku.ClueRange | null | undefined;
  /** How many puzzles to take at most, from the first that meet the other conditions. */
  limit?: number | null | undefined;
  /** Their numbers, counted from 1 through all the files. */
  puzzles?: PuzzleList | null | undefined;
  /** The rating that a puzzle's file gives it, or else ours. */
  ratings?: { start: sudoku.Rating; end: sudoku.Rating } | null | undefined;
  /** The techniques of which one must be that of a puzzle's hardest step. If there are none, any will do. */
  techniques?: readonly sudoku.Technique[] | undefined;
}

/** Which puzzles of some files are drawn. */
export interface PuzzleChoice {
  /** The encoding of a file that does not state its own. */
  encoding?: diagnostic.Encoding | undefined;
  /** The format to read, if the content should not decide. */
  from?: Format | null | undefined;
  /** Their numbers, counted from 1 through all the files. By default all are taken. */
  puzzles?: PuzzleList | null | undefined;
  /** Whether to leave faulty puzzles out, rather than fail. */
  skip_invalid?: boolean | undefined;
}

/** The side of a picture, such as `600px`, `80mm`, `8.5cm` or `3.25in`. */
export type Size = string;

/** How a picture is drawn. */
export interface PictureOptions {
  /** Pixels to the inch. By default 300 for a size on paper, and 96 for one in pixels. */
  dpi?: number | null | undefined;
  /** The kind of file; SVG by default. */
  format?: PictureFormat | undefined;
  /** Whether a step is marked in grey. Puzzles and solutions never have colour. */
  grey?: boolean | undefined;
  /** Its side; 10 cm by default. */
  size?: Size | undefined;
}

/** What is drawn of each puzzle. */
export type Subject =
  /** Its clues. */
  | "puzzle"
  /** Its clues, even if they have no solution or several. */
  | "unchecked-puzzle"
  /** Its solution. */
  | "solution"
  /** The step with this number, from 1. */
  | { step: number }
  /** The first of its hardest steps. */
  | "hardest-step"
  /** Each step, in a picture of its own. */
  | "all-steps";

/** How files become pictures. */
export interface DrawOptions {
  /** Which puzzles are drawn. */
  choice?: PuzzleChoice | undefined;
  /** The format and size. */
  picture?: PictureOptions | undefined;
  /** What is drawn of each. */
  subject?: Subject | undefined;
  /** How many threads to work on; 0 leaves it to the library. */
  threads?: number | undefined;
}

/** How a feed's pictures are drawn. What is left open is as in the feed that it continues, or else as for any picture. */
export interface FeedPictures {
  /** Pixels to the inch. */
  dpi?: number | null | undefined;
  /** The kind of file. A feed has only one. */
  format?: PictureFormat | null | undefined;
  /** The side of each. */
  size?: Size | null | undefined;
}

/** How files become a feed. */
export interface FeedOptions {
  /** Which puzzles may be used. */
  choice?: PuzzleChoice | undefined;
  /** How many days to fill. By default the feed runs until every puzzle is used. */
  days?: number | null | undefined;
  /** The format and size of the pictures. */
  picture?: FeedPictures | undefined;
  /** Whether a published day may lose its puzzle, if that is none of these. */
  replace?: boolean | undefined;
  /** How many threads to work on; 0 leaves it to the library. */
  threads?: number | undefined;
}
