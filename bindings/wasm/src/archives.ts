/** Installer cabinets and zips of packs. */

export type * from "./generated/archives.js";
export type { ArchiveOptions as Options } from "./types.js";
export { create, detect, unpack } from "./wasm/packs_bg.js";
