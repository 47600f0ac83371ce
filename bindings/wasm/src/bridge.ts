/**
 * Calls into the module. A request and its reply are JSON. Files stay on this side, and the module reads them
 * by their numbers, so that a pack of any size passes through in flat memory. See rust/src/host.rs.
 */

import { type Failure, ParlourError } from "./diagnostic.js";
import { failure } from "./failure.js";
import type { Bytes } from "./files.js";

/** What a long job tells while it runs. */
export interface Listeners<Event> {
  onEvent?: ((event: Event) => void) | undefined;
  /** The position that reading has reached in the files given, and their total size. */
  onRead?: ((done: number, total: number) => void) | undefined;
}

interface Exports {
  memory: WebAssembly.Memory;
  run(): void;
}

/** A call in progress. A listener may make another. */
interface Frame extends Listeners<never> {
  inputs: Uint8Array[];
  outputs: Bytes[];
  reply?: string;
  thrown?: { error: unknown };
}

type Reply<T> = { ok: T } | { error: Failure };

const encoder = new TextEncoder();
const decoder = new TextDecoder();
let wasm: Exports | undefined;
let frame: Frame = { inputs: [], outputs: [] };

export function attach(instance: WebAssembly.Instance): void {
  wasm = instance.exports as unknown as Exports;
}

export function isAttached(): boolean {
  return wasm !== undefined;
}

function loaded(): Exports {
  if (wasm === undefined) throw failure("not-loaded", "the module is not loaded: await init() first");
  return wasm;
}

/** Addresses and lengths arrive as signed numbers. */
function memory(address: number, length: number): Bytes {
  return new Uint8Array(loaded().memory.buffer, address >>> 0, length >>> 0);
}

/** Runs a listener, and tells whether to go on. An exception must not pass through Rust's frames. */
function guarded(listener: () => void): boolean {
  try {
    if (frame.thrown === undefined) listener();
  } catch (error) {
    frame.thrown = { error };
  }
  return frame.thrown === undefined;
}

function sizeOf(files: Uint8Array[]): number {
  return files.reduce((sum, file) => sum + file.length, 0);
}

const host = {
  size: (file: number) => frame.inputs[file]?.length ?? 0,
  read(file: number, offset: number, address: number, length: number): boolean {
    const { inputs, onRead } = frame;
    const end = (offset >>> 0) + (length >>> 0);
    memory(address, length).set(inputs[file]?.subarray(offset >>> 0, end) ?? []);
    if (onRead === undefined || file === 0) return true;
    return guarded(() => onRead(sizeOf(inputs.slice(1, file)) + end, sizeOf(inputs.slice(1))));
  },
  output: (address: number, length: number) => frame.outputs.push(memory(address, length).slice()) - 1,
  event(address: number, length: number): boolean {
    const { onEvent } = frame;
    return guarded(() => onEvent?.(JSON.parse(decoder.decode(memory(address, length))) as never));
  },
  reply(address: number, length: number): void {
    frame.reply = decoder.decode(memory(address, length));
  },
};

/** The zip crate links to wasm-bindgen for the randomness of encrypted archives, which parlour never makes. */
export function importsOf(module: WebAssembly.Module): WebAssembly.Imports {
  const imports: WebAssembly.Imports = {};
  for (const { module: space, name } of WebAssembly.Module.imports(module)) {
    const unused = () => {
      throw new Error(`${name} is not provided`);
    };
    imports[space] = { ...imports[space], [name]: unused };
  }
  return { ...imports, host };
}

/** `value` with each file replaced by its number in `inputs`. */
function withoutFiles(value: unknown, inputs: Uint8Array[]): unknown {
  if (value instanceof Uint8Array) return inputs.push(value) - 1;
  if (typeof value === "string") return value.toWellFormed();
  if (Array.isArray(value)) return value.map((item) => withoutFiles(item, inputs));
  if (typeof value !== "object" || value === null || value instanceof Date) return value;
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, withoutFiles(item, inputs)]));
}

function parse<T>(reply: string, outputs: Bytes[]): Reply<T> {
  if (outputs.length === 0) return JSON.parse(reply);
  return JSON.parse(reply, (_, value) => (typeof value?.$file === "number" ? outputs[value.$file] : value));
}

export function call<T, Event = never>(job: string, args: object = {}, listeners: Listeners<Event> = {}): T {
  const { run } = loaded();
  const inputs: Uint8Array[] = [new Uint8Array()];
  inputs[0] = encoder.encode(JSON.stringify(withoutFiles({ ...args, job }, inputs)));
  const outer = frame;
  const own: Frame = { ...listeners, inputs, outputs: [] };
  frame = own;
  try {
    run();
  } catch (trap) {
    // The module's memory can no longer be trusted. A panic has left its message as the reply.
    own.thrown = { error: failure("internal", `${job} failed: ${own.reply ?? trap}`) };
  } finally {
    frame = outer;
  }
  if (own.thrown !== undefined) throw own.thrown.error;
  const reply = parse<T>(own.reply ?? "", own.outputs);
  if ("error" in reply) throw new ParlourError(reply.error);
  return reply.ok;
}
