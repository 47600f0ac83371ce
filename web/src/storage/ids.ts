/** Web Crypto's ids and digests need HTTPS, which a club's own host may lack. */

const hex = (number: number) => (number >>> 0).toString(16).padStart(8, "0");

export function newId(): string {
  return hex(Math.random() * 2 ** 32) + hex(Math.random() * 2 ** 32);
}

/** The same id for the same text. It tells files apart, and proves nothing. */
export function idOf(text: string): string {
  let [low, high] = [0x811c9dc5, text.length];
  for (let index = 0; index < text.length; index++) {
    low = Math.imul(low ^ text.charCodeAt(index), 0x01000193);
    high = Math.imul((high ^ low) + (high >>> 15), 0x2c1b3c6d);
  }
  return hex(high) + hex(low);
}
