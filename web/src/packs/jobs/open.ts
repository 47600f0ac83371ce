import { archives, packs } from "parlour";
import type { Draft } from "../report";
import { decodes, type Reading, readingsOf } from "./encodings";

/** Beyond this a browser's memory runs short. */
const LARGEST = 64 << 20;

const DECLARED_ENCODING = /^(<\?xml[^>]*?encoding\s*=\s*["'])(?!utf-8["'])[^"']*/i;

interface Named {
  name: string;
  bytes: Uint8Array;
}

/** The text of a file, or of each pack in an archive. If that takes an `encoding`, the ways in which it could be read. */
export async function open({
  file,
  encoding,
}: {
  file: File;
  encoding: string | undefined;
}): Promise<{ drafts: Draft[] } | { readings: Reading[] }> {
  checkSize(file.name, file.size);
  const members = membersOf({ name: file.name, bytes: new Uint8Array(await file.arrayBuffer()) });
  const drafts: Draft[] = [];
  for (const { name, bytes } of members) {
    checkSize(name, bytes.length);
    const isKnown = hasKnownEncoding(bytes);
    if (!isKnown && !encoding) return { readings: readingsOf(bytes) };
    const text = isKnown ? packs.decodeText(bytes) : new TextDecoder(encoding).decode(bytes);
    // For a picture or the like, this throws an error that says what it is.
    if (isBinary(text)) packs.readAny(bytes);
    drafts.push({ name, text: text.replace(/\r\n?/g, "\n").replace(DECLARED_ENCODING, "$1utf-8") });
  }
  return { drafts };
}

function membersOf(file: Named): Named[] {
  if (!archives.detect(file.bytes)) return [file];
  const members = archives.unpack(file.bytes).filter((member) => member.is_pack);
  if (members.length === 0) throw packs.check([file])[0]?.diagnostics[0];
  return members.map(({ name, bytes }) => ({ name: name.replace(/.*[/\\]/, ""), bytes }));
}

function checkSize(name: string, size: number): void {
  if (size <= LARGEST) return;
  throw {
    code: "limit-exceeded",
    message: `this page opens files of up to ${LARGEST >> 20} MiB, and ${name} is larger`,
    help: "split it into smaller files",
  };
}

const isBinary = (text: string) => text.startsWith("%PDF-") || text.slice(0, 4096).includes("\0");

/** Whether it is UTF-8, says what else it is, or is no text at all. */
function hasKnownEncoding(bytes: Uint8Array): boolean {
  const head = String.fromCharCode(...bytes.subarray(0, 4096));
  return isBinary(head) || DECLARED_ENCODING.test(head) || decodes(bytes, "utf-8") !== undefined;
}
