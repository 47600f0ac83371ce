/** What the modules import. See rust/src/host.rs. */

import { failure, ParlourError } from "./error.js";
import type { Failure } from "./types.js";

export function errorOf(data: Failure): ParlourError {
  return new ParlourError(data);
}

/** A string has been decoded. If its XML declaration still names an old encoding, a byte order mark overrides that. */
function encode(text: string): Uint8Array {
  const isMisdeclared = /^<\?xml[^>]*encoding\s*=\s*["'](?!utf-?8)/i.test(text) && /\P{ASCII}/u.test(text);
  return new TextEncoder().encode(isMisdeclared ? `\ufeff${text}` : text);
}

export function bytesOf(name: string, source: unknown): Uint8Array {
  if (typeof source === "string") return encode(source);
  if (ArrayBuffer.isView(source)) return new Uint8Array(source.buffer, source.byteOffset, source.byteLength);
  if (source instanceof ArrayBuffer) return new Uint8Array(source);
  throw failure("bad-argument", `\`${name}\`: a file must be a Uint8Array, an ArrayBuffer or a string`);
}

/** JSON would round these, turn them into the `null` that asks for a default, or fail on them. */
function isLostInJson(value: unknown): boolean {
  if (typeof value !== "number" && !(value instanceof Date)) return typeof value === "bigint";
  return Number.isNaN(Number(value)) || Math.abs(Number(value)) > Number.MAX_SAFE_INTEGER;
}

export function jsonOf(name: string, argument: unknown): string {
  function check(this: Record<string, unknown>, key: string, value: unknown): unknown {
    if (!isLostInJson(this[key])) return typeof value === "string" ? value.toWellFormed() : value;
    const wanted = this[key] instanceof Date ? "a valid date" : `a number up to ${Number.MAX_SAFE_INTEGER}`;
    const field = key === "" || Array.isArray(this) ? name : key;
    throw failure(
      "bad-argument",
      `\`${field}\`: expected ${wanted}, found the ${typeof this[key]} ${this[key]}`,
    );
  }
  return JSON.stringify(argument, check) ?? "null";
}

/** 32 bytes fit for a key. */
export function randomBytes(): Uint8Array {
  return crypto.getRandomValues(new Uint8Array(32));
}

/** A whole number of 53 bits, which is as much as a number keeps exactly. */
export function randomSeed(): number {
  return Number(new DataView(randomBytes().buffer).getBigUint64(0) >> 11n);
}

/** The 256 bits from which a game deals. */
export function secretSeed(): string {
  return Array.from(randomBytes(), (byte) => byte.toString(16).padStart(2, "0")).join("");
}
