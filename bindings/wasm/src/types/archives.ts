/** Installer cabinets and zips. */

import type { Bytes } from "./files.js";

export type Format = "cab" | "zip";

/** The oldest devices that an installer is for. */
export type Target = "wm5" | "ppc2003";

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
