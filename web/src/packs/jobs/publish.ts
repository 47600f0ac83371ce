import { archives, type Diagnostic, packs } from "parlour";
import { stemOf } from "../../parts/words";
import type { Draft, Progress } from "../report";
import { change, fileOf } from "./change";

export type Kind = "spp" | "cab" | "zip" | "pdf";

export interface Order {
  kind: Kind;
  installer: Pick<archives.Options, "provider" | "name" | "target" | "install_dir">;
  booklet: packs.BookletOptions;
  /** Whether to move the credits into a comment. */
  plain: boolean;
}

export interface Published {
  name: string;
  bytes: Uint8Array | string;
  diagnostics: Diagnostic[];
}

/** Makes a file to download. A draft in another format is converted first. */
export function publish(
  { draft, isPack, order }: { draft: Draft; isPack: boolean; order: Order },
  onProgress: Progress,
): Published {
  const { kind, plain } = order;
  const name = `${stemOf(draft.name)}.${kind}`;
  if (kind === "pdf") return { ...packs.print([fileOf(draft)], { layout: order.booklet, onProgress }), name };

  const pack = isPack ? draft : change({ draft, step: { kind: "convert", skipInvalid: false } }, onProgress);
  onProgress();
  if (kind === "spp") return { name, bytes: plain ? packs.toPlain(pack.text) : pack.text, diagnostics: [] };
  return { ...archives.create([fileOf(pack)], { ...order.installer, format: kind, plain, date: new Date() }), name };
}
