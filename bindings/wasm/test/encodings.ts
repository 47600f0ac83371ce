/** The package and the commands read old encodings alike. */

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, test } from "node:test";
import { command, PUZZLE, packOf, scratch, textOf } from "./support.js";
import { archives, packs, refused } from "./watched.js";

/** The text stands in a puzzle, so that a diagnostic quotes it. */
function declared(label: string, hex: string): Buffer {
  const pack = packOf(Buffer.from(hex, "hex").toString("latin1") + PUZZLE.slice(0, 20));
  return Buffer.from(`<?xml version="1.0" encoding="${label}"?>${pack}`, "latin1");
}

const wide = (text: string) => Buffer.from(`\ufeff${packOf(text)}`, "utf16le");

const valid: [label: string, hex: string, text: string][] = [
  ["ISO-8859-1", "e9809f", "é€Ÿ"],
  ["latin9", "a4", "€"],
  ["windows-1251", "e4e0", "да"],
  ["koi8-r", "c4c1", "да"],
  ["Shift_JIS", "909493c6955c", "数独表"],
  ["euc-jp", "bff4c6c8", "数独"],
  ["gbk", "cafdb6c0", "数独"],
  ["gb18030", "cafd9439fc36", "数😀"],
  ["big5", "bcc6bf57", "數獨"],
  ["euc-kr", "bdbab5b5", "스도"],
  // Node's own decoders read the next three differently.
  ["euc-kr", "8c63b9e6", "똠방"],
  ["big5", "88629dee", "\u00ca\u0304㗎"],
  ["gbk", "a2e3fe50", "€⺁"],
  ["ISO-2022-JP", "1b24423f7446481b2842", "数独"],
];

/** Łódź in Windows-1250, a character for each byte. */
const LODZ = "\xa3\xf3d\x9f";
const polish = Buffer.from(`puzzle,author\n${PUZZLE},${LODZ}\n`, "latin1");

describe("encodings", () => {
  test("old encodings are decoded", () => {
    for (const [label, hex, text] of valid)
      assert.ok(packs.decodeText(declared(label, hex)).includes(text), label);
  });

  test("valid and damaged text gets the command's diagnostics", () => {
    const files = [
      ...valid.map(([label, hex]) => declared(label, hex)),
      declared("Shift_JIS", "90"),
      declared("windows-1253", "d2"),
      declared("utf-8", "80e9"),
      declared("klingon", ""),
      wide("é🫖\ufffd"),
      wide("é🫖").swap16(),
      wide("a\ud800b\udc00"),
      wide("a").subarray(0, -1),
    ].map((bytes, index) => ({ name: `Cafe\u0301 ${index}-Medium.spp`, bytes }));
    const folder = scratch(...files);
    const printed = command("spp", ["validate", "--json", ...files.map(({ name }) => name)], folder);
    assert.deepEqual(packs.check(files), JSON.parse(printed).files);
  });

  test("a character may lie across two blocks", () => {
    for (const start of ["", "41"]) {
      const text = packs.decodeText(declared("Shift_JIS", start + "955c".repeat(40_000)));
      assert.ok(text.includes("表".repeat(40_000)));
    }
    const long = `a${"🫖".repeat(20_000)}`;
    for (const text of [long, `b${long}`]) assert.equal(packs.decodeText(wide(text)), packOf(text));
  });

  test("an option names the encoding of a file that does not state its own", () => {
    for (const [encoding, hex, text] of valid)
      assert.equal(packs.decodeText(Buffer.from(hex, "hex"), { encoding }), text, encoding);
    assert.equal(packs.decodeText(Buffer.from("\ufeffé"), { encoding: "gbk" }), "é");
    refused("usage", () => packs.decodeText(polish, { encoding: "klingon" }));
    refused("bad-argument", () => packs.readAny(PUZZLE, { encoding: "windows-1250" }));
  });

  test("a string is not decoded again, whatever it declares", () => {
    const pack = { puzzles: [{ grid: PUZZLE, rating: 4, credits: {} }], credits: { title: ["Café"] } };
    const text = textOf(packs.write(pack)).replace("utf-8", "ISO-8859-1");
    const { credits, puzzles } = packs.inspect({ name: "a.spp", text });
    assert.deepEqual([packs.read(text), credits, puzzles[0]?.line], [pack, pack.credits, 4]);
  });

  test("a name in an archive is decoded as told, and never by a guess", () => {
    const { bytes } = archives.create([{ name: "Lodz-Medium.spp", bytes: packOf(PUZZLE) }], {
      format: "zip",
    });
    const zip = Buffer.from(Buffer.from(bytes).toString("latin1").replaceAll("Lodz", LODZ), "latin1");
    refused("encoding", () => archives.unpack(zip));
    assert.equal(archives.unpack(zip, { encoding: "windows-1250" })[0]?.name, "Łódź-Medium.spp");
    const [report] = packs.check([{ name: "a.zip", bytes: zip }], { encoding: "windows-1250" });
    assert.match(report?.path ?? "", /Łódź-Medium/);
  });

  test("a credit that does not decode is the command's error, until its encoding is named", () => {
    const [files, encoding] = [[{ name: "a.csv", bytes: polish }], "windows-1250"];
    const folder = scratch(...files);
    const { diagnostic, action } = refused("encoding", () => packs.convert(files));
    assert.equal(action, "choose-encoding");
    assert.deepEqual(
      [diagnostic.line, refused("encoding", () => packs.readAny(polish)).message],
      [2, diagnostic.message],
    );
    assert.deepEqual(packs.readAny(polish, { encoding }).puzzles[0]?.credits, { creator: ["Łódź"] });
    command("spp", ["convert", "a.csv", "--encoding", encoding, "-o", "a.spp"], folder);
    assert.equal(
      textOf(packs.convert(files, { encoding }).bytes),
      readFileSync(join(folder, "a.spp"), "utf8"),
    );
    refused("usage", () => packs.convert(files, { encoding: "klingon" }));
  });
});
