/**
 * Calls into the module. A request and its reply are JSON. Files stay on this side, and the module reads them
 * by their numbers, so that a pack of any size passes through in flat memory. See rust/src/host.rs.
 */

import { type Failure, ParlourError } from "./diagnostic.js";
import { failure } from "./failure.js";
import type { Bytes } from "./files.js";
import { bytesAt, run, textAt } from "./modules.js";
import { text } from "./text.js";

/** What a long job tells while it runs. */
export interface Listeners<Event> {
  onEvent?: ((event: Event) => void) | undefined;
  /** The position that reading has reached in the files given, and their total size. */
  onRead?: ((done: number, total: number) => void) | undefined;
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
let frame: Frame = { inputs: [], outputs: [] };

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
    bytesAt(address, length).set(inputs[file]?.subarray(offset >>> 0, end) ?? []);
    if (onRead === undefined || file === 0) return true;
    return guarded(() => onRead(sizeOf(inputs.slice(1, file)) + end, sizeOf(inputs.slice(1))));
  },
  output: (address: number, length: number) => frame.outputs.push(bytesAt(address, length).slice()) - 1,
  event(address: number, length: number): boolean {
    const { onEvent } = frame;
    return guarded(() => onEvent?.(JSON.parse(textAt(address, length)) as never));
  },
  reply(address: number, length: number): void {
    frame.reply = textAt(address, length);
  },
};

export const imports: WebAssembly.Imports = { host, text };

/** JSON would turn these into `null`, which asks for a default, or cannot hold them. */
function isLostInJson(value: unknown): boolean {
  if (typeof value === "number" || value instanceof Date) return !Number.isFinite(Number(value));
  return typeof value === "bigint";
}

/** The field `name`, with each file replaced by its number in `inputs`. */
function withoutFiles(name: string, value: unknown, inputs: Uint8Array[]): unknown {
  if (isLostInJson(value))
    throw failure("bad-argument", `\`${name}\` cannot be this ${typeof value}: ${value}`);
  if (value instanceof Uint8Array) return inputs.push(value) - 1;
  if (typeof value === "string") return value.toWellFormed();
  if (Array.isArray(value)) return value.map((item) => withoutFiles(name, item, inputs));
  if (typeof value !== "object" || value === null || value instanceof Date) return value;
  return Object.fromEntries(
    Object.entries(value).map(([key, item]) => [key, withoutFiles(key, item, inputs)]),
  );
}

function parse<T>(reply: string, outputs: Bytes[]): Reply<T> {
  if (outputs.length === 0) return JSON.parse(reply);
  return JSON.parse(reply, (_, value) => (typeof value?.$file === "number" ? outputs[value.$file] : value));
}

export function call<T, Event = never>(job: string, args: object = {}, listeners: Listeners<Event> = {}): T {
  const inputs: Uint8Array[] = [new Uint8Array()];
  inputs[0] = encoder.encode(JSON.stringify(withoutFiles(job, { ...args, job }, inputs)));
  const outer = frame;
  const own: Frame = { ...listeners, inputs, outputs: [] };
  frame = own;
  try {
    run(job);
  } finally {
    frame = outer;
  }
  if (own.thrown !== undefined) throw own.thrown.error;
  const reply = parse<T>(own.reply ?? "", own.outputs);
  if ("error" in reply) throw new ParlourError(reply.error);
  return reply.ok;
}
