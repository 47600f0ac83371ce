import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { command, fixture, PUZZLE, packOf, present, scratch, textOf } from "./support.js";
import { archives, packs, refused } from "./watched.js";

const pack = { name: "Credited-Easy.spp", bytes: new Uint8Array(fixture("spp/v1/valid/Credited-Easy.spp")) };

describe("archives", () => {
  for (const format of ["cab", "zip"] as const) {
    test(`a ${format} gives back its pack, and the command takes it`, () => {
      const { bytes } = archives.create([pack], {
        format,
        verbatim: format === "cab",
        date: new Date("2031-03-04"),
      });
      assert.deepEqual([archives.detect(bytes), archives.detect(pack.bytes)], [format, null]);
      assert.deepEqual(archives.unpack(bytes), [{ ...pack, is_pack: true }]);
      refused("damaged-archive", () => archives.unpack(bytes.subarray(0, 100)));

      const name = `Tea.${format}`;
      const { ok, files } = JSON.parse(
        command("spp", ["validate", "--json", name], scratch({ name, bytes })),
      );
      assert.deepEqual([true, packs.check([{ name, bytes }])], [ok, files]);
    });
  }

  test("an installer's names are made fit for a device", () => {
    const { installer, packs } = archives.create([{ ...pack, name: "Rätsel-Easy.spp" }], { provider: "Tea" });
    assert.deepEqual([installer?.provider, packs[0]?.name], ["Tea", "Ratsel-Easy.spp"]);
    assert.match(refused("bad-name", () => archives.create([pack], { provider: "Café" })).help ?? "", /Cafe/);
  });

  test("a faulty pack is not packaged", () => {
    const codes: string[] = [];
    const faulty = { name: "A-Medium.spp", bytes: packOf(PUZZLE.slice(1)) };
    refused("invalid-pack", () =>
      archives.create([faulty], { onDiagnostic: ({ code }) => codes.push(code) }),
    );
    assert.deepEqual(codes, ["puzzle-length"]);
  });

  test("an installer has its credits in comments, from which they are read back", () => {
    const { bytes } = present(archives.unpack(archives.create([pack]).bytes)[0]);
    assert.doesNotMatch(textOf(bytes), /<rdf:/);
    assert.deepEqual(packs.read(bytes), packs.read(pack.bytes));
  });
});
