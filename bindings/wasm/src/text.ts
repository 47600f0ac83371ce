/** Lends the module JavaScript's tables of encodings and of Unicode. See rust/stand-ins. */

import { bytesAt, textAt } from "./modules.js";

const FORMS = ["NFC", "NFD", "NFKD"];
const SHORT = 32;
const encoder = new TextEncoder();

function put(text: string, address: number, room: number): number {
  return encoder.encodeInto(text, bytesAt(address, room)).written;
}

export const text = {
  normalize: (form: number, address: number, length: number, out: number, room: number) =>
    put(textAt(address, length).normalize(FORMS[form]), out, room),
  is_mark: (character: number) => /\p{M}/u.test(String.fromCodePoint(character)),
  encoding_name(label: number, length: number, out: number): number {
    try {
      return put(new TextDecoder(textAt(label, length)).encoding, out, SHORT);
    } catch {
      return 0;
    }
  },
  /** The start of a character gives no text. */
  decode(name: number, nameLength: number, address: number, length: number, out: number): number {
    const decoder = new TextDecoder(textAt(name, nameLength));
    return put(decoder.decode(bytesAt(address, length), { stream: true }), out, SHORT);
  },
};
