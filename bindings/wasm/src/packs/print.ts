/** Booklets to print. */

import { call } from "../bridge.js";
import type { Diagnostic } from "../diagnostic.js";
import type { Bytes } from "../files.js";
import type { NewPack } from "./pack.js";

export interface BookletOptions {
  paper?: "a4" | "letter";
  per_page?: 1 | 2 | 4 | 6;
  cover?: boolean;
  solutions?: boolean;
}

export interface Booklet {
  /** The PDF. */
  bytes: Bytes;
  puzzles: number;
  pages: number;
  warnings: Diagnostic[];
}

/** Lays a pack out as a PDF. */
export function booklet(pack: NewPack, options: BookletOptions = {}): Booklet {
  return call("packs.booklet", { pack, options });
}
