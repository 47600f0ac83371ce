import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { describe, test } from "node:test";
import { gzipSync } from "node:zlib";
import { ParlourError } from "parlour";
import { home, PUZZLE, packOf, root, run } from "./support.js";
import { decks, games, packs, refused, scores, sudoku } from "./watched.js";

describe("the package", () => {
  test("names no folder of the machine that built it", (t) => {
    for (const file of ["packs.wasm", "print.wasm", "games.wasm"]) {
      const bytes = readFileSync(join(home, "dist", file));
      t.diagnostic(`${file}: ${bytes.length} bytes, ${gzipSync(bytes).length} gzipped`);
      assert.ok(bytes.includes("parlour/src/"), file);
      for (const folder of [root, homedir()])
        assert.ok(!bytes.includes(`${folder}/`), `${folder} in ${file}`);
    }
  });

  test("loads only the parts asked for outside Node, and may try again after a failure", () => {
    const program = `
      import { readFileSync } from "node:fs";
      import { decks, init, packs, sudoku } from "./dist/index.js";
      const locate = (file) => (console.log(file), readFileSync("dist/" + file));
      await init({ locate: () => new Uint8Array(8) }).catch((error) => console.log(error.code));
      await init({ parts: ["sudoku", "packs"], print: false, locate });
      console.log(sudoku.solverPath());
      try { decks.collections() } catch (error) { console.log(error.code) }
      try { packs.draw([]) } catch (error) { console.log(error.code) }
      await init({ parts: ["packs"], locate });
      await init({ locate });
      console.log(decks.collections().length);`;
    const printed = run(process.execPath, ["--input-type=module", "-e", program], home);
    assert.equal(
      printed,
      "not-loaded\npacks.wasm\nsimd128\nnot-loaded\nnot-loaded\nprint.wasm\ngames.wasm\n30\n",
    );
  });

  test("gives errors that keep their code and place, also as plain data", () => {
    const error = refused("puzzle-length", () => packs.read(packOf(PUZZLE.slice(1))));
    assert.equal(error.diagnostic.line, 2);
    const copy = new ParlourError(structuredClone(error.toJSON()));
    assert.deepEqual([copy.code, copy.message, copy.help], [error.code, error.message, error.help]);
  });

  test("names a bad argument, or a misspelt option", () => {
    const jobs = {
      grid: () => sudoku.check(7 as never),
      size: () => decks.Deck.deal({ size: Number.NaN }),
      now: () => decks.Deck.deal({ now: new Date("soon") }),
      seed: () => sudoku.generate(1, { seed: 1n as never }),
      source: () => packs.read(null as never),
      files: () => packs.check("A.spp" as never),
      onProgress: () => packs.check([], { onProgress: 7 as never }),
      usr: () => decks.Deck.deal({ usr: new Uint8Array() } as never),
      options: () => decks.Deck.deal(new Uint8Array(1) as never),
      encodng: () => packs.format("", { encodng: "utf-8" } as never),
      strikt: () => packs.check([], { strikt: true } as never),
      rating: () => sudoku.generate(1, { rating: 5 } as never),
    };
    for (const [name, job] of Object.entries(jobs))
      assert.ok(refused("bad-argument", job).message.includes(`\`${name}\``), name);
  });

  test("refuses a seed that a number cannot hold exactly", () => {
    const seed = 2 ** 53;
    const jobs = [
      () => sudoku.generate(1, { seed }),
      () => decks.freshPlayDeck(seed),
      () => games.Game.start("pig", { seed }),
      () => games.Game.start("pig", { seed: 1 }).computerMove(1, seed),
    ];
    for (const job of jobs) assert.match(refused("bad-argument", job).message, /`seed`.*9007199254740991/);
    assert.equal(games.Game.start("pig", { seed: seed - 1 }).name, "pig");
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
