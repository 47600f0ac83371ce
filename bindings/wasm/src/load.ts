import { attach, importsOf, isAttached } from "./bridge.js";
import { failure } from "./failure.js";

/** The module, or where to fetch it. */
export type WasmSource = string | URL | BufferSource | WebAssembly.Module;

let loading: Promise<void> | undefined;

/**
 * Loads the WebAssembly module, by default from `parlour.wasm` beside this script. Calling it again costs
 * nothing, and in Node it is not needed.
 */
export async function init(source?: WasmSource): Promise<void> {
  if (isAttached()) return;
  loading ??= load(source ?? new URL("./parlour.wasm", import.meta.url)).finally(() => {
    loading = undefined;
  });
  await loading;
}

async function load(source: WasmSource): Promise<void> {
  const module = await compile(source);
  attach(await WebAssembly.instantiate(module, importsOf(module)));
}

async function compile(source: WasmSource): Promise<WebAssembly.Module> {
  if (source instanceof ArrayBuffer || ArrayBuffer.isView(source))
    return WebAssembly.compile(source as BufferSource);
  if (typeof source !== "string" && !(source instanceof URL)) return source;
  const response = await fetch(source);
  if (!response.ok) throw failure("not-loaded", `cannot fetch ${response.url}: status ${response.status}`);
  return response.headers.get("content-type") === "application/wasm"
    ? WebAssembly.compileStreaming(response)
    : WebAssembly.compile(await response.arrayBuffer());
}
