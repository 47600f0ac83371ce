/** Checking packs. */

import { call } from "../bridge.js";
import type { Diagnostic, Severity } from "../diagnostic.js";
import { bytesOf, type NamedFile, named, type Source } from "../files.js";

export interface CheckOptions {
  /** Whether a warning fails a pack. */
  strict?: boolean;
  /** Whether to make the slow checks too. */
  deep?: boolean;
  /** The codes of warnings to leave out. */
  allow?: readonly string[];
  /** How many diagnostics to list for each pack. The counts include the rest. By default all are listed. */
  limit?: number;
  /** Gets the bytes read and their total. To stop the job, throw from it. */
  onProgress?: (done: number, total: number) => void;
}

/** What checking one pack came to. */
export interface Report {
  /** The file's name. A pack in an archive has its own name under the archive's. */
  path: string;
  ok: boolean;
  puzzles: number;
  errors: number;
  warnings: number;
  diagnostics: Diagnostic[];
}

/** A small pack that shows a rule. */
export interface Example {
  name: string;
  text: string;
}

/** One kind of problem that a pack can have. */
export interface Rule {
  code: string;
  severity: Severity;
  /** Whether only a deep check looks for it. */
  deep: boolean;
  summary: string;
  explanation: string;
  wrong: Example | null;
  right: Example | null;
}

/**
 * Checks files of any kind, as `spp validate` does, and finds repeats between them. There is a report for each
 * pack, so a cabinet or zip may give several. A file in another format gives one error that says what it is.
 */
export function check(files: readonly NamedFile[], options: CheckOptions = {}): Report[] {
  const { onProgress, ...rest } = options;
  return call("packs.check", { ...rest, files: named(files) }, { onRead: onProgress });
}

/** Everything that is wrong with one pack, in the order of the file. */
export function validate(source: Source): Diagnostic[] {
  return call("packs.validate", { source: bytesOf(source) });
}

/** Every rule, errors first. */
export function rules(): Rule[] {
  return call("packs.rules");
}

/** The rule with this code. */
export function rule(code: string): Rule {
  return call("packs.rule", { code });
}
