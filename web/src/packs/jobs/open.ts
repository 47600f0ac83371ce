import { packs } from "parlour";
import { tried } from "../../parts/tried";
import type { Draft } from "../report";

/** One way to read a file's bytes. */
export interface Reading {
  encoding: string;
  name: string;
  /** Its first words that are not plain ASCII. */
  preview: string;
}

/** Beyond this a browser's memory runs short. */
const LARGEST = 64 << 20;

const ENCODINGS = {
  "windows-1252": "Western European",
  "windows-1250": "Central European",
  "windows-1251": "Cyrillic",
  "windows-1253": "Greek",
  "windows-1254": "Turkish",
  "windows-1257": "Baltic",
  shift_jis: "Japanese",
  gb18030: "Simplified Chinese",
  big5: "Traditional Chinese",
  "euc-kr": "Korean",
  "windows-1255": "Hebrew",
  "windows-1256": "Arabic",
  "windows-1258": "Vietnamese",
  "windows-874": "Thai",
  macintosh: "Western European",
  "iso-8859-2": "Central European",
  "koi8-r": "Cyrillic",
  ibm866: "Cyrillic",
  "euc-jp": "Japanese",
  cp437: "Names in a zip from DOS or Windows",
  "utf-8": "With each damaged letter marked",
};

/** Without a byte order mark, these look like no text at all. */
const WIDE_ENCODINGS = { "utf-16le": "Unicode", "utf-16be": "Unicode" };

/** The text of a file, or of each pack in an archive. If that takes an `encoding`, the ways in which it could be read. */
export async function open({
  file,
  encoding,
}: {
  file: File;
  encoding: string | undefined;
}): Promise<{ drafts: Draft[] } | { readings: Reading[] }> {
  const { name, size } = file;
  if (size > LARGEST) {
    const message = `this page opens files of up to ${LARGEST >> 20} MiB, and ${name} is larger`;
    throw { code: "limit-exceeded", message, help: "split it into smaller files" };
  }
  const bytes = new Uint8Array(await file.arrayBuffer());
  const { value: drafts, error } = tried(() => read(name, bytes, encoding));
  if (drafts) return { drafts };

  const { code, action } = Object(error);
  const isWide = code !== "encoding" && action === "choose-encoding";
  const readings = Object.entries(code === "encoding" ? ENCODINGS : isWide ? WIDE_ENCODINGS : {}).flatMap(
    ([encoding, script]) => {
      const { value: found } = tried(() => read(name, bytes, encoding));
      if (!found || (isWide && !found.some(hasPuzzles))) return [];
      return [{ encoding, name: `${script} (${encoding})`, preview: previewOf(found, name) }];
    },
  );
  if (readings.length === 0) throw error;
  return { readings };
}

function read(name: string, bytes: Uint8Array, encoding: string | undefined): Draft[] {
  const { value, error } = tried(() => packs.openTexts({ name, bytes }, { encoding }));
  if (!value && !encoding) throw error;
  // The library believes a file that states an encoding, even the wrong one.
  const decoded = () => new TextDecoder(encoding, { fatal: encoding !== "utf-8" }).decode(bytes);
  const texts = value ?? packs.openTexts({ name, bytes: decoded() });
  return texts.map(({ name, text }) => ({ name, text: text.replace(/\r\n?/g, "\n") }));
}

const hasPuzzles = ({ name, text }: Draft) => packs.inspect({ name, text: text.slice(0, 1 << 16) }).puzzles.length > 0;

const STRETCHES = 3;

/** The names of an archive's packs count as its text. */
function previewOf(drafts: Draft[], fileName: string): string {
  const text = drafts.map(({ name, text }) => (name === fileName ? text : `${name}\n${text}`)).join("\n");
  const stretches: string[] = [];
  for (const { 0: rest, index } of text.matchAll(/\P{ASCII}[^<>\r\n]{0,40}/gu)) {
    const lead = text.slice(Math.max(index - 20, 0), index).replace(/.*[<>\r\n]/s, "");
    if (stretches.push((lead + rest).trim()) === STRETCHES) break;
  }
  return stretches.join("\n") || text.slice(0, 60);
}
