import { type NamedFile, packs } from "parlour";
import { stemOf } from "../../parts/words";
import type { Draft, Progress } from "../report";

export type Change =
  | { kind: "convert"; skipInvalid: boolean }
  | { kind: "rate" }
  /** With no changes, this only tidies. */
  | { kind: "rewrite"; changes: packs.Changes };

/** A new version of a file, with how many problems its standard layout has fixed and how many puzzles it lacks. */
export type Changed = Draft & { fixed?: number; skipped?: number };

export const fileOf = ({ name, text }: Draft): NamedFile => ({ name, bytes: text });

const textOf = (bytes: Uint8Array) => new TextDecoder().decode(bytes);

export function change({ draft, step }: { draft: Draft; step: Change }, onProgress: Progress): Changed {
  const { name, text } = draft;
  switch (step.kind) {
    case "convert": {
      const { bytes, rejected } = packs.convert([fileOf(draft)], { skip_invalid: step.skipInvalid, onProgress });
      return { name: `${stemOf(name)}.spp`, text: textOf(bytes), skipped: rejected };
    }
    case "rate": {
      const { bytes, error } = packs.ratePack(fileOf(draft), { onProgress });
      if (!bytes) throw error;
      return { name, text: textOf(bytes) };
    }
    case "rewrite": {
      const { bytes, mended } = packs.rewrite(text, step.changes);
      return { name, text: textOf(bytes), fixed: mended };
    }
  }
}
