import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, test } from "node:test";
import { gzipSync } from "node:zlib";
import { ParlourError } from "parlour";
import { home, PUZZLE, packOf, run } from "./support.js";
import { decks, packs, refused, scores, sudoku } from "./watched.js";

describe("the package", () => {
  for (const file of ["packs.wasm", "games.wasm"]) {
    test(`keeps ${file} within 600 KB gzipped`, (t) => {
      const { length } = gzipSync(readFileSync(join(home, "dist", file)));
      t.diagnostic(`${length} bytes`);
      assert.ok(length <= 600_000, `${length} bytes`);
    });
  }

  test("loads only the parts asked for outside Node, and may try again after a failure", () => {
    const program = `
      import { readFileSync } from "node:fs";
      import { decks, init, sudoku } from "./dist/index.js";
      const locate = (file) => (console.log(file), readFileSync("dist/" + file));
      await init({ locate: () => new Uint8Array(8) }).catch((error) => console.log(error.code));
      await init({ parts: ["sudoku", "packs"], locate });
      console.log(sudoku.solverPath());
      try { decks.collections() } catch (error) { console.log(error.code) }
      await init({ locate });
      console.log(decks.collections().length);`;
    const printed = run(process.execPath, ["--input-type=module", "-e", program], home);
    assert.equal(printed, "not-loaded\npacks.wasm\nsimd128\nnot-loaded\ngames.wasm\n30\n");
  });

  test("gives errors that keep their code and place, also as plain data", () => {
    const error = refused("puzzle-length", () => packs.read(packOf(PUZZLE.slice(1))));
    assert.equal(error.diagnostic.line, 2);
    const copy = new ParlourError(structuredClone(error.toJSON()));
    assert.deepEqual([copy.code, copy.message, copy.help], [error.code, error.message, error.help]);
  });

  test("names a bad argument", () => {
    assert.match(refused("bad-argument", () => sudoku.check(7 as never)).message, /`grid`/);
    assert.match(refused("bad-argument", () => decks.Deck.deal({ size: Number.NaN })).message, /`size`/);
    assert.match(refused("bad-argument", () => decks.Deck.deal({ now: new Date("soon") })).message, /`now`/);
    assert.match(refused("bad-argument", () => sudoku.generate(1, { seed: 1n as never })).message, /`seed`/);
    refused("bad-argument", () => packs.read(null as never));
  });

  test("refuses an object that was freed", () => {
    const table = scores.Table.create({ game: "4digits" });
    table.free();
    table.free();
    refused("bad-argument", () => table.toBytes());
  });

  test("lets a listener call it again, and stop the job", () => {
    const stop = new Error("stop");
    const onProgress = () => {
      assert.equal(sudoku.check(PUZZLE).verdict, "unique");
      assert.equal(decks.collections().length, 30);
      throw stop;
    };
    assert.throws(() => packs.check([{ name: "A.spp", bytes: packOf(PUZZLE) }], { onProgress }), stop);
    assert.deepEqual(packs.validate(packOf(PUZZLE)), []);
  });
});
