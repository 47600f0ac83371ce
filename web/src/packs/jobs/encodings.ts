/** One way to read a file's bytes. */
export interface Reading {
  encoding: string;
  name: string;
  /** Its first words that are not plain ASCII. */
  preview: string;
}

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
};

const STRETCHES = 3;

export function decodes(bytes: Uint8Array, encoding: string): string | undefined {
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    return undefined;
  }
}

function previewOf(text: string): string {
  const stretches: string[] = [];
  for (const { 0: rest, index } of text.matchAll(/\P{ASCII}[^<>\r\n]{0,40}/gu)) {
    const lead = text.slice(Math.max(index - 20, 0), index).replace(/.*[<>\r\n]/s, "");
    if (stretches.push((lead + rest).trim()) === STRETCHES) break;
  }
  return stretches.join("\n");
}

/** The encodings in which all the bytes are valid, and last UTF-8 with its damage marked. */
export function readingsOf(bytes: Uint8Array): Reading[] {
  const readings = Object.entries(ENCODINGS).flatMap(([encoding, script]) => {
    const text = decodes(bytes, encoding);
    return text === undefined ? [] : [{ encoding, name: `${script} (${encoding})`, preview: previewOf(text) }];
  });
  const damaged = previewOf(new TextDecoder().decode(bytes));
  return [...readings, { encoding: "utf-8", name: "UTF-8, with each damaged letter marked", preview: damaged }];
}
