import { TABLES } from "../storage";
import type { Page } from "./page";

const found = import.meta.glob<Page>("../**/page.tsx", { eager: true, import: "default" });

/** Tools, then games. */
export const pages = Object.values(found).sort((a, b) => b.kind.localeCompare(a.kind) || a.order - b.order);

/** A page that has no card on the home page. */
export type PlainPage = Pick<Page, "path" | "title" | "parts" | "tables" | "load">;

export const backup: PlainPage = {
  path: "backup",
  title: "Backup",
  parts: ["decks"],
  tables: TABLES,
  load: () => import("../backup/Backup"),
};
