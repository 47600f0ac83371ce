import { type NamedFile, packs } from "parlour";
import { stemOf } from "../../parts/words";
import type { Draft, Progress } from "../report";

export const fileOf = ({ name, text }: Draft): NamedFile => ({ name, bytes: text });

/** Reports bytes read as the stretch of a job from `start` to `end`. */
export function reading(progress: Progress, start = 0, end = 1): (done: number, total: number) => void {
  return (done, total) => progress(start + ((end - start) * done) / Math.max(total, 1));
}

/** The pack that the puzzles of another format make, checked and rated. */
export function converted(draft: Draft, skipInvalid: boolean, progress: Progress): Draft & { skipped: number } {
  const { bytes, rejected } = packs.convert([fileOf(draft)], {
    skip_invalid: skipInvalid,
    onProgress: reading(progress),
  });
  return { name: `${stemOf(draft.name)}.spp`, text: new TextDecoder().decode(bytes), skipped: rejected };
}
