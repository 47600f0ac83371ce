import type { Action, Diagnostic, Excerpt, Mark } from "./generated/diagnostic.js";
import type { Failure } from "./types.js";

/** Why a job stopped: bad input, or a rule's refusal. Nothing has changed. */
export class ParlourError extends Error {
  override readonly name = "ParlourError";
  /** A stable kebab-case name for this kind of error. */
  readonly code: string;
  /** What to do about it. */
  readonly help: string | undefined;
  /** The step that the help suggests, for you to offer as a button or an option. */
  readonly action: Action | undefined;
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
    this.action = failure.diagnostic.action;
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

/** @internal An error that the package itself finds. */
export function failure(code: string, message: string): ParlourError {
  return new ParlourError({ diagnostic: { code, severity: "error", message } });
}

/** Where `mark` starts and ends in `excerpt.text`, as indices for `slice`. */
export function markedRange(excerpt: Excerpt, mark: Mark): [number, number] {
  const bytes = new TextEncoder().encode(excerpt.text);
  const decoder = new TextDecoder("utf-8", { ignoreBOM: true });
  const index = (offset: number) => decoder.decode(bytes.subarray(0, offset)).length;
  return [index(mark.start), index(mark.end)];
}
