import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { type FileDiagnostic, markedRange } from "parlour";
import { command, fixture, fixturesIn, OTHER, PUZZLE, packOf, present, textOf } from "./support.js";
import { note, packs, refused } from "./watched.js";

const credited = fixture("spp/v1/valid/Credited-Easy.spp");
const grids = (pack: { puzzles: { grid: string }[] }) => pack.puzzles.map(({ grid }) => grid);

describe("packs", () => {
  test("the fixtures get the same reports as from `spp validate --json`", (t) => {
    const paths = ["spp/v1/valid", "spp/v1/invalid", "puzzles/v1"].flatMap(fixturesIn);
    const files = paths.map((name) => ({ name, bytes: fixture(name) }));
    for (const flags of [[], ["--strict", "--deep"]]) {
      const reports = packs.check(files, { strict: flags.length > 0, deep: flags.length > 0 });
      assert.deepEqual(reports, JSON.parse(command("spp", ["validate", "--json", ...flags, ...paths])).files);
      t.diagnostic(
        `${reports.flatMap((report) => report.diagnostics).length} agree in ${paths.length} files`,
      );
    }
  });

  test("checking takes options, and tells its progress", () => {
    const files = [{ name: "Tea-Medium.spp", bytes: packOf(...Array(2000).fill(PUZZLE)) }];
    const read: number[] = [];
    const report = present(
      packs.check(files, { limit: 3, onProgress: (done, all) => read.push(done / all) })[0],
    );
    assert.deepEqual([report.ok, report.warnings, report.diagnostics.length], [true, 1999, 3]);
    assert.ok(read.length > 2 && read.at(-1) === 1);
    assert.equal(packs.check(files, { allow: ["duplicate-puzzle"] })[0]?.warnings, 0);
    refused("usage", () => packs.check(files, { allow: ["no-solution"] }));
  });

  test("each rule's examples show it", () => {
    const codes = ({ name, text }: { name: string; text: string }) =>
      packs.check([{ name, bytes: text }], { deep: true })[0]?.diagnostics.map(({ code }) => code);
    for (const rule of packs.rules()) {
      assert.deepEqual(packs.rule(rule.code), rule);
      if (rule.wrong) assert.ok(codes(rule.wrong)?.includes(rule.code), rule.code);
      if (rule.right) assert.ok(!codes(rule.right)?.includes(rule.code), rule.code);
    }
  });

  test("a mark is found in an excerpt with wide characters", () => {
    const excerpt = present(packs.validate(packOf(`🫖${PUZZLE.slice(1)}`))[0]?.excerpt);
    assert.equal(excerpt.text.slice(...markedRange(excerpt, present(excerpt.marks[0]))), "🫖");
  });

  test("a pack is read, counted and written back", () => {
    const pack = packs.read(credited);
    assert.deepEqual(pack.credits.title, ["Café & Crumbs"]);
    assert.deepEqual(pack.puzzles[1]?.credits, { creator: ["B. Guest"] });
    assert.deepEqual(packs.read(packs.write(pack).buffer), pack);
    assert.deepEqual(packs.overview(credited).ratings, { 1: 2 });
    assert.deepEqual(packs.read(packs.write({ puzzles: [{ grid: PUZZLE, rating: 4 }] })).credits, {});
  });

  test("a pack is changed, tidied and made plain", () => {
    const { bytes } = packs.rewrite(credited, {
      ratings: [null, 2],
      grids: { 1: PUZZLE },
      append: [{ grid: OTHER, rating: 5 }],
      credits: { title: ["<b>"], rights: [] },
      puzzle_credits: { 1: { creator: ["Cy"] } },
    });
    const { puzzles, credits } = packs.read(bytes);
    assert.deepEqual(puzzles[0], { grid: PUZZLE, rating: 1, credits: { creator: ["Cy"] } });
    assert.deepEqual([puzzles[1]?.rating, puzzles[2]?.grid], [2, OTHER]);
    assert.deepEqual([credits.title, credits.rights], [["<b>"], undefined]);
    refused("no-such-puzzle", () => packs.rewrite(credited, { grids: { 3: PUZZLE } }));
    assert.deepEqual(grids(packs.read(packs.format(packOf(PUZZLE.replaceAll(".", "0"))).bytes)), [PUZZLE]);
    assert.doesNotMatch(textOf(packs.toPlain(credited)), /<rdf:/);
  });

  test("each format that can be written is read back", () => {
    const puzzles = [{ grid: PUZZLE, rating: 4 }];
    for (const { name } of packs.formats().filter((format) => format.writable))
      assert.deepEqual(
        grids(packs.readAny(packs.write({ puzzles }, name), { format: name })),
        [PUZZLE],
        name,
      );
    assert.equal(packs.readAny(fixture("puzzles/v1/tea.opensudoku")).format, "opensudoku");
  });

  test("converting rates the puzzles, and leaves out a faulty one only when told to", () => {
    const files = [{ name: "tea.txt", bytes: [PUZZLE, PUZZLE.slice(1), OTHER].join("\n") }];
    const found: FileDiagnostic[] = [];
    const onDiagnostic = (diagnostic: FileDiagnostic) => found.push(note("FileDiagnostic", diagnostic));
    assert.throws(() => packs.convert(files, { onDiagnostic }), { name: "ParlourError" });
    assert.deepEqual([found[0]?.file, found[0]?.code, found[0]?.line], ["tea.txt", "puzzle-length", 2]);
    const { bytes, written, rejected, ratings } = packs.convert(files, { skip_invalid: true });
    assert.deepEqual([written, rejected, ratings], [2, 1, [4, 4]]);
    assert.deepEqual(packs.validate(bytes), []);
  });

  test("a booklet is a PDF, and warns of letters that it cannot print", () => {
    const titled = (title: string) => packs.booklet({ ...packs.read(credited), credits: { title: [title] } });
    assert.match(textOf(titled("Café").bytes), /^%PDF-/);
    assert.deepEqual([titled("Cafe\u0301 ﬁ").warnings.length, titled("数独").warnings.length], [0, 1]);
  });

  test("a conversion tells what its format has no room for", () => {
    const { dropped, warnings } = packs.convert([{ name: "a.spp", bytes: credited }], { to: "sdm" });
    assert.deepEqual([dropped.ratings, dropped.credits.includes("creator")], [2, true]);
    assert.deepEqual(
      warnings.map(({ code }) => code),
      ["ratings-dropped", "credits-dropped"],
    );
  });
});
