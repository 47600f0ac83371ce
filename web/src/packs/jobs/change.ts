import { packs, sudoku } from "parlour";
import type { Draft, Progress } from "../report";
import { converted } from "./files";

export type Change =
  | { kind: "convert"; skipInvalid: boolean }
  | { kind: "rate" }
  /** With no changes, this only tidies. */
  | { kind: "rewrite"; changes: packs.Changes };

/** A new version of the file, with how many problems its standard layout has fixed and how many puzzles it lacks. */
export function change(
  { draft, step }: { draft: Draft; step: Change },
  progress: Progress,
): Draft & { fixed: number; skipped: number } {
  if (step.kind === "convert") return { ...converted(draft, step.skipInvalid, progress), fixed: 0 };
  const changes = step.kind === "rate" ? { ratings: ratingsOf(draft, progress) } : step.changes;
  const { bytes, mended } = packs.rewrite(draft.text, changes);
  return { name: draft.name, text: new TextDecoder().decode(bytes), fixed: mended, skipped: 0 };
}

function ratingsOf({ text }: Draft, progress: Progress): number[] {
  return packs.read(text).puzzles.map(({ grid }, index, all) => {
    progress(index / all.length);
    return sudoku.rate(grid).rating;
  });
}
