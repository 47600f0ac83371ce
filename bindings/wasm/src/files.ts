import { failure } from "./failure.js";

/** A file's content. Text is taken as UTF-8; pass bytes to have the encoding detected. */
export type Source = Uint8Array | ArrayBuffer | string;

/** A file's content, fit for a `Blob`. */
export type Bytes = Uint8Array<ArrayBuffer>;

/** A file whose name matters, or appears in messages. */
export interface NamedFile {
  name: string;
  bytes: Source;
}

export function bytesOf(source: Source): Uint8Array {
  if (typeof source === "string") return new TextEncoder().encode(source);
  if (ArrayBuffer.isView(source)) return new Uint8Array(source.buffer, source.byteOffset, source.byteLength);
  if (source instanceof ArrayBuffer) return new Uint8Array(source);
  throw failure("bad-argument", "a file must be a Uint8Array, an ArrayBuffer or a string");
}

export function optionalBytes(source: Source | undefined): Uint8Array | undefined {
  return source === undefined ? undefined : bytesOf(source);
}

export function named(files: readonly NamedFile[]): { name: string; bytes: Uint8Array }[] {
  return files.map(({ name, bytes }) => ({ name, bytes: bytesOf(bytes) }));
}
