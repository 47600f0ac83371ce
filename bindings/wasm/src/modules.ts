/** The two WebAssembly modules, and which of them does what. */

import { failure } from "./failure.js";
import type { Bytes } from "./files.js";

export type ModuleName = "packs" | "games";

interface Exports {
  memory: WebAssembly.Memory;
  run(): void;
}

const decoder = new TextDecoder("utf-8", { ignoreBOM: true });
const loaded = new Map<ModuleName, Exports>();
let loadAtOnce: ((name: ModuleName) => WebAssembly.Instance) | undefined;
let running: Exports | undefined;

/** The module for a part, or for a job such as `packs.check`. */
export function moduleOf(job: string): ModuleName {
  return /^(packs|sudoku|archives)\b/.test(job) ? "packs" : "games";
}

/** Bundlers find the files by these literal addresses. */
export function addressOf(name: ModuleName): URL {
  return name === "packs"
    ? new URL("./packs.wasm", import.meta.url)
    : new URL("./games.wasm", import.meta.url);
}

export function attach(name: ModuleName, instance: WebAssembly.Instance): void {
  loaded.set(name, instance.exports as unknown as Exports);
}

/** For a host that can load a module when it is first called. */
export function loadOnDemand(load: typeof loadAtOnce): void {
  loadAtOnce = load;
}

export function isReady(name: ModuleName): boolean {
  return loaded.has(name) || loadAtOnce !== undefined;
}

/** Runs the job that `bridge.ts` has laid out. */
export function run(job: string): void {
  const name = moduleOf(job);
  if (!loaded.has(name) && loadAtOnce) attach(name, loadAtOnce(name));
  const [outer, own] = [running, loaded.get(name)];
  if (own === undefined) throw failure("not-loaded", `${name}.wasm is not loaded: await init() first`);
  running = own;
  try {
    own.run();
  } catch (trap) {
    // A panic, or no more memory.
    throw failure("internal", `${job} failed: ${trap}`);
  } finally {
    running = outer;
  }
}

/** In the module that is running. Addresses and lengths arrive as signed numbers. */
export function bytesAt(address: number, length: number): Bytes {
  return new Uint8Array(running?.memory.buffer ?? new ArrayBuffer(0), address >>> 0, length >>> 0);
}

export function textAt(address: number, length: number): string {
  return decoder.decode(bytesAt(address, length));
}
