/** Nothing else ties an export to its declared type, so the compiler is shown the real values, as literals. */

import assert from "node:assert/strict";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, test } from "node:test";
import { home, typeCheck } from "./support.js";
import { samples, uncalled } from "./watched.js";

function compile(checked: typeof samples): void {
  const folder = join(home, "out/samples");
  const lines = [
    'import { archives, decks, type Failure, type FileDiagnostic, games, packs, scores, sudoku } from "parlour";',
    "declare const instance: never;",
    ...checked.map(({ type, literal }) => `(${literal}) satisfies ${type};`),
  ];
  const compilerOptions = { noEmit: true, rootDir: "." };
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, "samples.ts"), lines.join("\n"));
  writeFileSync(
    join(folder, "tsconfig.json"),
    JSON.stringify({ extends: "../../tsconfig.json", compilerOptions, include: ["."], exclude: [] }),
  );
  typeCheck(folder);
}

describe("types", () => {
  test("a missing field, a spare one and an unknown word are each noticed", () => {
    const faulty = ['{kind:"next"}', '{kind:"solved",spare:1}', '{kind:"lost"}'];
    assert.throws(
      () => compile(faulty.map((literal) => ({ type: "sudoku.Hint", literal }))),
      /samples\.ts\(3,.*samples\.ts\(4,.*samples\.ts\(5,/s,
    );
  });

  test("the tests have called every function and method", () => assert.deepEqual([...uncalled], []));

  test("each value has the fields of its type, and no others", (t) => {
    t.diagnostic(`${samples.length} values`);
    compile(samples);
  });
});
