/** Other programs' files give their givens, and nothing that a player entered. */

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, test } from "node:test";
import type * as parlour from "parlour";
import { command, home, PUZZLE, present, scratch, textOf } from "./support.js";
import { packs, sudoku } from "./watched.js";

const solution = present(sudoku.solve(PUZZLE));
const cells = Array.from(PUZZLE, (clue, at) => ({ at, value: Number(solution[at]), given: clue !== "." }));
const rowsOf = <T>(items: T[]) => Array.from({ length: 9 }, (_, row) => items.slice(row * 9, row * 9 + 9));
const zeros = PUZZLE.replaceAll(".", "0");

const fpuzzles = {
  size: 9,
  author: "Zoë",
  grid: rowsOf(cells.map(({ value, given }) => ({ value, given }))),
};

const documents: { [F in parlour.packs.Format]?: object } = {
  fpuzzles,
  sudokupad: { cellSize: 50, cells: rowsOf(cells.map(({ value, given }) => (given ? { value } : {}))) },
  ipuz: {
    version: "http://ipuz.org/v2",
    kind: ["http://ipuz.org/sudoku#1"],
    puzzle: rowsOf(Array.from(zeros, Number)),
    saved: rowsOf(cells.map(({ value }) => value)),
  },
  gnome: {
    difficulty_category: "Easy Difficulty",
    cells: cells.map(({ at, value, given }) => ({
      position: [Math.floor(at / 9), at % 9],
      value,
      fixed: given,
    })),
  },
  libresudoku: {
    appVersionName: "2.0",
    boards: [{ initialBoard: zeros, solvedBoard: solution, type: "Default9x9" }],
    savedGames: [],
  },
};

/** Solo writes a run of empty cells as a letter, and `_` between two digits. */
const solo = PUZZLE.replace(/\d(?=\d)/g, "$&_").replace(/\.+/g, (run) =>
  String.fromCharCode(96 + run.length),
);

const files: [string, string | Uint8Array][] = [
  ...Object.entries(documents).map(([format, game]): [string, string] => [format, JSON.stringify(game)]),
  ["solo", `3x3:${solo}\n`],
  ["xlsx", readFileSync(join(home, "test/files/tea.xlsx"))],
  ["ods", readFileSync(join(home, "test/files/tea.ods"))],
];

describe("other programs' files", () => {
  for (const [format, bytes] of files) {
    test(`${format} is recognised, and converts as with the command`, () => {
      const contents = packs.readAny(bytes);
      assert.deepEqual([contents.format, contents.puzzles.map(({ grid }) => grid)], [format, [PUZZLE]]);

      const folder = scratch({ name: "game", bytes });
      command("spp", ["convert", "game", "-o", "Game.spp"], folder);
      const converted = packs.convert([{ name: "game", bytes }]);
      assert.equal(textOf(converted.bytes), readFileSync(join(folder, "Game.spp"), "utf8"));
    });
  }

  test("a link gives its puzzle and its author", () => {
    const [found] = packs.readAny(`https://sudokupad.app/scf${zeros}*aAnn`).puzzles;
    assert.deepEqual([found?.grid, found?.credits], [PUZZLE, { creator: ["Ann"] }]);
  });

  test("a variant is refused by name", () => {
    const { puzzles, diagnostics } = packs.readAny(JSON.stringify({ ...fpuzzles, "diagonal+": true }));
    assert.deepEqual([puzzles, diagnostics.map(({ code }) => code)], [[], ["unsupported-variant"]]);
    assert.match(diagnostics[0]?.message ?? "", /diagonal/);
  });
});
