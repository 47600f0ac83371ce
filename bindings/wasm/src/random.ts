/** 32 bytes fit for a key. */
export function randomBytes(): Uint8Array {
  return crypto.getRandomValues(new Uint8Array(32));
}

/** A whole number of 53 bits, which is as much as JSON keeps exactly. */
export function randomSeed(): number {
  return Number(new DataView(randomBytes().buffer).getBigUint64(0) >> 11n);
}
