import { type NamedFile, packs } from "parlour";
import type { Draft, Progress } from "../report";

export const fileOf = ({ name, text }: Draft): NamedFile => ({ name, bytes: text });

export const stemOf = (name: string): string => name.replace(/(?<=.)\.[^.]*$/, "");

/** Reports bytes read as the stretch of a job from `start` to `end`. */
export function reading(progress: Progress, start = 0, end = 1): (done: number, total: number) => void {
  return (done, total) => progress(start + ((end - start) * done) / Math.max(total, 1));
}

/** The pack that the puzzles of another format make, checked and rated. */
export function converted(draft: Draft, skipInvalid: boolean, progress: Progress): Draft {
  const { bytes } = packs.convert([fileOf(draft)], { skip_invalid: skipInvalid, onProgress: reading(progress) });
  return { name: `${stemOf(draft.name)}.spp`, text: new TextDecoder().decode(bytes) };
}
