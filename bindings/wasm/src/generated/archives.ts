// Generated from the Rust types by `cargo run -p generate`.
import type * as diagnostic from "./diagnostic.js";

/** One pack in an archive. */
export interface PackagedPack {
  /** Its name there. */
  name: string;
  /** How many puzzles it holds. */
  puzzles: number;
  /** Whether it holds credits, and went in as it was rather than in the plain form. */
  has_credits: boolean;
}

/** The oldest devices that an installer is for. */
export type Target =
  /** Windows Mobile 5 and 6; the cabinet is compressed */
  | "wm5"
  /** Pocket PC 2003 and later; the cabinet is not compressed */
  | "ppc2003";

/** What a device is told about an installation. */
export interface Installer {
  provider: string;
  name: string;
  target: Target;
  install_dir: string;
}

/** A name that was not given outright, and had to change before a device could take it. */
export interface Replacement {
  /** `provider`, `name` or `file name`. */
  what: string;
  /** The name as it was found. */
  from: string;
  /** The name in the archive. */
  to: string;
  /** What was wrong with it, such as `ends with a dot`. */
  reason: string;
}

/** What went into an archive. */
export interface Packaged {
  /** The packs, in the order given. */
  packs: PackagedPack[];
  /** The puzzles in all of them. */
  puzzles: number;
  /** What a device is told, if the archive is an installer. */
  installer: Installer | null;
  /** The names that had to change. */
  replacements: Replacement[];
}

/** A kind of archive. */
export type ArchiveFormat =
  /** A cabinet, which can install itself on a device */
  | "cab"
  /** A zip */
  | "zip";

/** How packs are put into an archive. A zip ignores what concerns an installer. */
export interface PackageOptions {
  /** The date of the files in the archive. Without one it is 1 January 2006. */
  date?: string | null | undefined;
  /** The encoding of the names in an archive among the inputs. */
  encoding?: diagnostic.Encoding | undefined;
  /** An installer cabinet, the default, or a zip. */
  format?: ArchiveFormat | undefined;
  /** The folder on the device; by default `%CE5%`, which is My Documents. */
  install_dir?: string | null | undefined;
  /** What the installer is called. By default the packs' title, or the rest of their file names. */
  name?: string | null | undefined;
  /** Whether the packs in a zip, too, have only the three elements that the game is known to read, and their credits in comments. Those in an installer do by default. */
  plain?: boolean | undefined;
  /** Who publishes the installer. By default the packs' publisher or creator, or the start of their file names. */
  provider?: string | null | undefined;
  /** The file name of a pack from a stream; by default `Pack.spp`. */
  stream_name?: string | null | undefined;
  /** The oldest devices that the installer is for. */
  target?: Target | undefined;
  /** How many threads to work on; 0 means one for each core. */
  threads?: number | undefined;
  /** Whether the packs go into an installer byte for byte, with any RDF and unknown elements. */
  verbatim?: boolean | undefined;
}
