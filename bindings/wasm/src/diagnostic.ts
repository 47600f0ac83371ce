import type { Refusal } from "./decks/refusal.js";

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

/** What an error holds, as plain data that can pass from a worker to the page. */
export interface Failure {
  diagnostic: Diagnostic;
  /** The name of the file concerned, where it is known. */
  file?: string;
  /** The facts, if a rule of swapping refused. */
  refusal?: Refusal;
  /** That rule's number, and the rule in a few words. */
  rule?: [number, string];
}

/** Why a job stopped: bad input, or a rule's refusal. Nothing has changed. */
export class ParlourError extends Error {
  override readonly name = "ParlourError";
  /** A stable kebab-case name for this kind of error. */
  readonly code: string;
  /** What to do about it. */
  readonly help: string | undefined;
  /** The same, with the place and the excerpt. */
  readonly diagnostic: Diagnostic;
  readonly file: Failure["file"];
  readonly refusal: Failure["refusal"];
  readonly rule: Failure["rule"];
  readonly #failure: Failure;

  constructor(failure: Failure) {
    super(failure.diagnostic.message);
    this.code = failure.diagnostic.code;
    this.help = failure.diagnostic.help;
    this.diagnostic = failure.diagnostic;
    this.file = failure.file;
    this.refusal = failure.refusal;
    this.rule = failure.rule;
    this.#failure = failure;
  }

  /** Plain data, from which the constructor makes this error again. */
  toJSON(): Failure {
    return this.#failure;
  }
}

/** Where `mark` starts and ends in `excerpt.text`, as indices for `slice`. */
export function markedRange(excerpt: Excerpt, mark: Mark): [number, number] {
  const bytes = new TextEncoder().encode(excerpt.text);
  const decoder = new TextDecoder("utf-8", { ignoreBOM: true });
  const index = (offset: number) => decoder.decode(bytes.subarray(0, offset)).length;
  return [index(mark.start), index(mark.end)];
}
