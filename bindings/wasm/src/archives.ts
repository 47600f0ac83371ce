/** Installer cabinets and zips of packs. */

import { call } from "./bridge.js";
import type { FileDiagnostic } from "./diagnostic.js";
import { type Bytes, bytesOf, type NamedFile, named, type Source } from "./files.js";

export type Format = "cab" | "zip";
/** The oldest devices that an installer is for. */
export type Target = "wm5" | "ppc2003";

/** A zip ignores what concerns an installer. */
export interface Options {
  /** By default `cab`. */
  format?: Format;
  /** Who publishes the installer. By default the packs' credits or file names tell. */
  provider?: string;
  /** What the installer is called, with the same default. */
  name?: string;
  target?: Target;
  /** The folder on the device; by default My Documents. */
  install_dir?: string;
  /** Whether to move each pack's credits into a comment. */
  plain?: boolean;
  /** The date of the files. Without one it is 1 January 2006. */
  date?: Date;
  /** Gets each problem as it is found, also when packaging then fails with `invalid-pack`. */
  onDiagnostic?: (diagnostic: FileDiagnostic) => void;
}

export interface Packaged {
  bytes: Bytes;
  packs: { name: string; puzzles: number; has_credits: boolean }[];
  installer: { provider: string; name: string; target: Target; install_dir: string } | null;
  /** The names that had to change before a device could take them. */
  replacements: { what: string; from: string; to: string; reason: string }[];
}

export interface Member {
  name: string;
  is_pack: boolean;
  bytes: Bytes;
}

/** The kind of archive that a file is, if it is one. */
export function detect(source: Source): Format | null {
  return call("archives.detect", { source: bytesOf(source).subarray(0, 8) });
}

/** Checks packs, and if all are valid makes an installer or a zip of them. */
export function create(packs: readonly NamedFile[], options: Options = {}): Packaged {
  const { onDiagnostic, ...rest } = options;
  return call("archives.create", { files: named(packs), options: rest }, { onEvent: onDiagnostic });
}

/** The files in a cabinet or zip, without an installer's own. */
export function unpack(source: Source): Member[] {
  return call("archives.unpack", { source: bytesOf(source) });
}
