import { archives, packs } from "parlour";
import type { Opened } from "../report";

/** Beyond this a browser's memory runs short; the `spp` command has no limit. */
const LARGEST = 64 << 20;

const DECLARED_ENCODING = /^(<\?xml[^>]*?encoding\s*=\s*["'])(?!utf-8["'])[^"']*/i;

/** The text of a file, or of each pack in an archive. */
export async function open(file: File): Promise<Opened[]> {
  checkSize(file.name, file.size);
  const bytes = new Uint8Array(await file.arrayBuffer());
  if (!archives.detect(bytes)) return [decode(file.name, bytes)];

  const members = archives.unpack(bytes).filter((member) => member.is_pack);
  if (members.length === 0) throw packs.check([{ name: file.name, bytes }])[0]?.diagnostics[0];
  return members.map((member) => decode(member.name.replace(/.*[/\\]/, ""), member.bytes));
}

function checkSize(name: string, size: number): void {
  if (size <= LARGEST) return;
  throw {
    code: "limit-exceeded",
    message: `this page opens files of up to ${LARGEST >> 20} MiB, and ${name} is larger`,
    help: "use the spp command, which takes a file of any size",
  };
}

/** The page works in UTF-8, so what only the original bytes can show is found here. */
function decode(name: string, bytes: Uint8Array): Opened {
  checkSize(name, bytes.length);
  const decoded = packs.decodeText(bytes).replace(/\r\n?/g, "\n");
  // For a picture or a spreadsheet, this throws an error that says what it is.
  if (decoded.slice(0, 4096).includes("\0")) packs.readAny(bytes);

  const text = decoded.replace(DECLARED_ENCODING, "$1utf-8");
  if (text === decoded && isUtf8(bytes)) return { name, text };
  const fault = packs.check([{ name, bytes }], { limit: 100 })[0]?.diagnostics.find(({ code }) => code === "encoding");
  const remark = fault && `${fault.message}. It is now in UTF-8: look over any accented letters, and download it`;
  return { name, text, remark };
}

function isUtf8(bytes: Uint8Array): boolean {
  try {
    new TextDecoder("utf-8", { fatal: true }).decode(bytes);
    return true;
  } catch {
    return false;
  }
}
