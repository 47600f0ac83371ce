import { archives, packs, sudoku } from "parlour";
import { stemOf } from "../../parts/words";
import type { Draft, Progress } from "../report";
import { converted, fileOf } from "./files";

export type Kind = "pack" | "cab" | "zip" | "pdf";

export interface Order {
  kind: Kind;
  installer: Pick<archives.Options, "provider" | "name" | "target" | "install_dir">;
  booklet: packs.BookletOptions;
  /** Whether to move the credits into a comment. */
  plain: boolean;
}

export interface Published {
  name: string;
  bytes: Uint8Array;
  /** Where the file departs from what was asked for. */
  remarks: string[];
}

/** Makes a file to download. A draft in another format is converted first. */
export function publish(
  { draft, isPack, order }: { draft: Draft; isPack: boolean; order: Order },
  progress: Progress,
): Published {
  const pack = isPack ? draft : converted(draft, false, progress);
  const stem = stemOf(pack.name);
  const { kind, plain } = order;
  progress(undefined);

  if (kind === "pack") {
    return {
      name: `${stem}.spp`,
      bytes: plain ? packs.toPlain(pack.text) : new TextEncoder().encode(pack.text),
      remarks: [],
    };
  }
  if (kind === "pdf") {
    const { puzzles, credits } = packs.read(pack.text);
    const rated = puzzles.map((puzzle, index) => {
      if (puzzle.rating) return puzzle;
      progress(index / puzzles.length);
      return { ...puzzle, rating: sudoku.rate(puzzle.grid).rating };
    });
    progress(undefined);
    const { bytes, warnings } = packs.booklet(
      { puzzles: rated, credits: { title: [stem], ...credits } },
      order.booklet,
    );
    return { name: `${stem}.pdf`, bytes, remarks: warnings.map(({ message }) => message) };
  }
  const { bytes, replacements } = archives.create([fileOf(pack)], {
    ...order.installer,
    format: kind,
    plain,
    date: new Date(),
  });
  const remarks = replacements.map(
    ({ what, from, to, reason }) => `the ${what} \`${from}\` became \`${to}\`: ${reason}`,
  );
  return { name: `${stem}.${kind}`, bytes, remarks };
}
