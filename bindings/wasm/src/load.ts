import { imports } from "./bridge.js";
import { failure } from "./failure.js";
import { addressOf, attach, isReady, type ModuleName, moduleOf } from "./modules.js";

const PARTS = ["packs", "sudoku", "archives", "decks", "scores", "games"] as const;

/** One of the package's namespaces. */
export type Part = (typeof PARTS)[number];

/** `WebAssembly.Module`, in a project that has the browser's types. */
type Compiled = typeof globalThis extends { WebAssembly: { Module: { prototype: infer T } } } ? T : never;

/** A WebAssembly module, or where to fetch it. */
export type WasmSource = string | URL | Uint8Array | ArrayBuffer | Compiled;

export interface InitOptions {
  /** Those that you will call, so that no more is fetched than they need. By default all. */
  parts?: readonly Part[] | undefined;
  /** Gives one of the package's `.wasm` files by its name. By default they are fetched from beside this script. */
  locate?: ((file: string) => WasmSource) | undefined;
}

const loading = new Map<ModuleName, Promise<void>>();

/** Loads the WebAssembly. It may be called again for more parts, and in Node it is not needed. */
export async function init({ parts = PARTS, locate }: InitOptions = {}): Promise<void> {
  for (const part of parts)
    if (!PARTS.includes(part)) throw failure("bad-argument", `\`parts\`: there is no part \`${part}\``);
  const names = parts.map(moduleOf).filter((name) => !isReady(name));
  for (const name of names) {
    if (loading.has(name)) continue;
    const source = locate?.(`${name}.wasm`) ?? addressOf(name);
    loading.set(
      name,
      load(name, source).finally(() => loading.delete(name)),
    );
  }
  // All end first, so that another try does not meet a load that is yet to fail.
  for (const result of await Promise.allSettled(names.map((name) => loading.get(name))))
    if (result.status === "rejected") throw result.reason;
}

async function load(name: ModuleName, source: WasmSource): Promise<void> {
  try {
    attach(name, await WebAssembly.instantiate(await compile(source), imports));
  } catch (cause) {
    throw failure(
      "not-loaded",
      `cannot load ${name}.wasm: ${cause instanceof Error ? cause.message : cause}`,
    );
  }
}

async function compile(source: WasmSource): Promise<WebAssembly.Module> {
  if (source instanceof ArrayBuffer || ArrayBuffer.isView(source))
    return WebAssembly.compile(source as BufferSource);
  if (typeof source !== "string" && !(source instanceof URL)) return source;
  const response = await fetch(source);
  if (!response.ok) throw new Error(`${response.url} has status ${response.status}`);
  return response.headers.get("content-type") === "application/wasm"
    ? WebAssembly.compileStreaming(response)
    : WebAssembly.compile(await response.arrayBuffer());
}
