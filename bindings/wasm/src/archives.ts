/** Installer cabinets and zips of packs. */

export type { ArchiveOptions as Options } from "./options.js";
export type * from "./types/archives.js";
export { create, detect, unpack } from "./wasm/packs_bg.js";
