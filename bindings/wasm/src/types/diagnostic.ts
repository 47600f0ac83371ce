/** Problems found in files. */

export type Severity = "error" | "warning";

/** A position in a text file. Both count from 1, and columns count characters. */
export interface Place {
  line: number;
  column: number;
}

/** A marked part of an excerpt, in bytes of UTF-8. `markedRange` gives indices into the string. */
export interface Mark {
  start: number;
  end: number;
  label: string;
}

/** The lines around a problem, cut short where they are long. */
export interface Excerpt {
  start: Place;
  text: string;
  /** Whether the last line goes on in the file. */
  continues: boolean;
  /** The first is the problem itself. */
  marks: Mark[];
}

/** A problem found in a file. */
export interface Diagnostic {
  /** A stable kebab-case name for this kind of problem. */
  code: string;
  severity: Severity;
  message: string;
  line?: number;
  column?: number;
  /** The number of the puzzle concerned, from 1. */
  puzzle?: number;
  /** The cells concerned, from 0 to 80. */
  cells?: number[];
  excerpt?: Excerpt;
  help?: string;
}

/** A diagnostic, with the name of its file. */
export interface FileDiagnostic extends Diagnostic {
  file: string;
}
