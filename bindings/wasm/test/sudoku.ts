import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { command, fixture, PUZZLE, packOf, present, scratch, textOf } from "./support.js";
import { note, packs, refused, sudoku } from "./watched.js";

/** A puzzle for each technique, with its place on the ladder. */
const graded = textOf(fixture("rating/techniques.tsv"))
  .trim()
  .split("\n")
  .map((line) => line.split("\t") as [grid: string, ladder: string, technique: string]);

const withCell = (grid: string, cell: number, digit: string) =>
  grid.slice(0, cell) + digit + grid.slice(cell + 1);

describe("sudoku", () => {
  test("the SIMD solver gives the verdicts of the scalar one and of the command", (t) => {
    t.diagnostic(`solver path: ${sudoku.solverPath()}`);
    assert.equal(sudoku.solverPath(), "simd128");

    // Each cell in turn loses its clue, or gains one.
    const grids = graded.flatMap(([grid]) =>
      Array.from(grid, (clue, cell) => withCell(grid, cell, clue === "." ? String((cell % 9) + 1) : ".")),
    );
    const [name, bytes] = ["Mixed-Medium.spp", packOf(...grids)];
    const folder = scratch({ name, bytes });
    const reports = packs.check([{ name, bytes }]);
    assert.deepEqual(reports, JSON.parse(command("spp", ["validate", "--json", name], folder)).files);

    const errors = present(reports[0]).diagnostics.filter(({ severity }) => severity === "error");
    const codes = new Map(errors.map(({ puzzle, code }) => [puzzle, code]));
    const verdicts = grids.map((grid, index) => {
      const { verdict, solutions } = sudoku.check(grid);
      const code = codes.get(index + 1);
      assert.equal(verdict === "unique", code === undefined, grid);
      assert.equal(sudoku.solve(grid), verdict === "unique" ? solutions[0] : null);
      return verdict;
    });
    assert.deepEqual(new Set(verdicts), new Set(["no-solution", "unique", "several"]));
  });

  test("a clash is named", () => {
    assert.deepEqual(sudoku.check("66".padEnd(81, ".")).clashes[0], {
      digit: 6,
      house: "row 1",
      cells: [0, 1],
    });
    refused("clue-clash", () => sudoku.rate("66".padEnd(81, ".")));
    refused("multiple-solutions", () => sudoku.steps(".".repeat(81)));
    refused("puzzle-length", () => sudoku.check("123"));
  });

  test("each technique has its place on the ladder, and its steps lead to the solution", () => {
    for (const [grid, ladder] of graded) {
      const grade = sudoku.rate(grid);
      assert.deepEqual([grade.ladder, grade.level], [Number(ladder), sudoku.level(grade.rating)]);
      const placed = sudoku.steps(grid).flatMap((step) => step.placements);
      const solved = placed.reduce((filled, { cell, digit }) => withCell(filled, cell, String(digit)), grid);
      assert.equal(solved, sudoku.solve(grid));
    }
  });

  test("a hint is the next step, the mistakes or nothing", () => {
    assert.equal(sudoku.hint(PUZZLE).kind, "next");
    assert.deepEqual(sudoku.hint(PUZZLE, withCell(PUZZLE, 0, "6")), { kind: "mistakes", cells: [0] });
    assert.deepEqual(sudoku.hint(PUZZLE, present(sudoku.solve(PUZZLE))), { kind: "solved" });
  });

  test("a puzzle turned round has the same canonical form", () => {
    assert.equal(sudoku.canonicalForm([...PUZZLE].reverse().join("")), sudoku.canonicalForm(PUZZLE));
  });

  test("generating tells its progress", () => {
    let found = 0;
    sudoku.generate(4, { onProgress: (progress) => ({ found } = note("sudoku.GenerateProgress", progress)) });
    assert.equal(found, 4);
  });
});
