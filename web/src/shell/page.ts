import type { Part } from "parlour";
import type { ComponentType } from "preact";
import type { Table } from "../storage";

/** What a folder's `page.tsx` exports by default to join the site. Keep that file light: the home page loads it. */
export interface Page {
  /** The page lives at `#/path`. */
  path: string;
  title: string;
  /** One sentence for the home page. */
  summary: string;
  kind: "tool" | "game";
  /** Its place among the pages of its kind. */
  order: number;
  /** An SVG with the view box `0 0 160 100`, shown on baize. */
  Emblem: ComponentType;
  /** The parts of the library that it calls; by default all. */
  parts?: Part[];
  /** The tables of the storage that it reads, besides the settings. */
  tables: readonly Table[];
  load: () => Promise<{ default: ComponentType }>;
}

/** What the frame of the games needs. */
export const GAME = {
  kind: "game",
  parts: ["games", "scores", "decks"],
  tables: ["games", "clocks", "scores"],
} satisfies Partial<Page>;
