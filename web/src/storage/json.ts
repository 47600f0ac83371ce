/** Rows as JSON, in which a field named `bytes` is Base64. */

export function toJson(value: unknown): string {
  return JSON.stringify(value, (_, field) =>
    field instanceof Uint8Array ? btoa(Array.from(field, (byte) => String.fromCharCode(byte)).join("")) : field,
  );
}

export function fromJson(text: string): unknown {
  return JSON.parse(text, (key, field) =>
    key === "bytes" && typeof field === "string" ? Uint8Array.from(atob(field), (byte) => byte.charCodeAt(0)) : field,
  );
}
