/** Each job gives what its command prints with `--json`, apart from the differences that docs/javascript.md states. */

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, test } from "node:test";
import { command, fixture, fixturesIn, OTHER, PUZZLE, packOf, present, scratch, textOf } from "./support.js";
import { archives, decks, games, packs, refused, scores, sudoku } from "./watched.js";

const without = (value: object, ...fields: string[]) =>
  Object.fromEntries(Object.entries(value).filter(([field]) => !fields.includes(field)));

/** Runs commands in a folder that starts with `files`. */
function folderWith(...files: { name: string; bytes: string | Uint8Array }[]) {
  const folder = scratch(...files);
  const read = (name: string) => ({ name, bytes: new Uint8Array(readFileSync(join(folder, name))) });
  const json = (line: string) => {
    const [name, ...args] = line.split(" ");
    return JSON.parse(command(name as "spp", [...args, "--json"], folder));
  };
  /** Also holds the `bytes` of `result` equal to the file at the command's `path`. */
  const same = (line: string, result: object, ...differing: string[]) => {
    const printed = json(line);
    const added = "ok" in result ? ["path"] : ["ok", "path"];
    assert.deepEqual(without(result, "bytes", ...differing), without(printed, ...added, ...differing), line);
    if ("bytes" in result && printed.path) assert.deepEqual(result.bytes, read(printed.path).bytes, line);
    return printed;
  };
  /** Holds that a folder has just these files. */
  const holds = (name: string, files: { name: string; bytes: Uint8Array }[]) => {
    assert.deepEqual(files.map((file) => file.name).sort(), readdirSync(join(folder, name)).sort());
    for (const file of files) assert.deepEqual(file.bytes, read(join(name, file.name)).bytes, file.name);
  };
  return { read, json, same, holds };
}

describe("spp and the package agree on", () => {
  const pack = { name: "Credited-Easy.spp", bytes: fixture("spp/v1/valid/Credited-Easy.spp") };
  const list = { name: "tea.txt", bytes: [PUZZLE, PUZZLE.slice(1), OTHER, PUZZLE].join("\n") };
  const many = {
    name: "many.spp",
    bytes: present(sudoku.generate(30, { seed: 1, ratings: { start: 1, end: 2 } }).bytes),
  };
  const levels = { name: "levels.toml", bytes: '[[level]]\nname = "Gentle"\nrating = 2\n' };
  const start = () => folderWith(pack, list);

  test("validate", (t) => {
    const paths = ["spp/v1/valid", "spp/v1/invalid", "puzzles/v1"].flatMap(fixturesIn);
    const files = paths.map((name) => ({ name, bytes: fixture(name) }));
    for (const flags of [[], ["--strict", "--deep"]]) {
      const reports = packs.check(files, {
        any_format: true,
        strict: flags.length > 0,
        deep: flags.length > 0,
      });
      assert.deepEqual(reports, JSON.parse(command("spp", ["validate", "--json", ...flags, ...paths])).files);
      t.diagnostic(
        `${reports.flatMap((report) => report.diagnostics).length} agree in ${paths.length} files`,
      );
    }
  });

  test("convert, and its failure", () => {
    const { same, json } = start();
    same("spp convert tea.txt --skip-invalid -o a.spp", packs.convert([list], { skip_invalid: true }));
    same(`spp convert ${pack.name} -o a.sdm`, packs.convert([pack], { to: "sdm" }));
    const found: unknown[] = [];
    refused("invalid-puzzles", () => packs.convert([list], { onDiagnostic: (one) => found.push(one) }));
    const printed = json("spp convert tea.txt -o b.spp");
    assert.deepEqual([found[0], found], [printed.error, printed.diagnostics]);
  });

  test("add", () => {
    start().same(
      `spp add ${pack.name} tea.txt --skip-invalid`,
      packs.add(pack, [list], { skip_invalid: true }),
    );
  });

  test("convert to a workbook, to links, and to a file for each puzzle", () => {
    const { same, holds, json } = start();
    same(`spp convert ${pack.name} -o a.xlsx`, packs.convert([pack], { to: "xlsx" }));
    const site = "https://example.org/";
    same(`spp convert ${pack.name} --site ${site} -o a.txt`, packs.convert([pack], { to: "links", site }));
    json(`spp convert ${pack.name} --to ipuz -o each/`);
    holds("each", packs.convertEach([pack], { to: "ipuz" }).output);
  });

  test("build", () => {
    const old = { name: "old.txt", bytes: OTHER };
    const { same, holds } = folderWith(pack, list, old);
    const built = packs.build([list, pack], { publisher: "Tea", exclude: [old] });
    const line = `spp build tea.txt ${pack.name} --publisher Tea --exclude old.txt -o out`;
    const printed = same(line, built, "output", "packs", "report");
    const paths = [...built.packs, built.report].map((name) => join("out", name));
    assert.deepEqual(paths, [...printed.packs, printed.report]);
    holds("out", built.output);
  });

  test("an edition, whose rest and record make the next", () => {
    const { json, holds } = folderWith(many, levels);
    const options = { publisher: "Tea", levels: levels.bytes, per_level: 25 };
    const may = packs.build([many], { ...options, edition: "May" });
    json("spp build many.spp --publisher Tea --levels levels.toml --per-level 25 --edition May -o out");
    holds("out", may.output);

    const named = (name: string | null) => present(may.output.find((file) => file.name === name));
    const june = packs.build([named(may.rest), many], {
      ...options,
      edition: "June",
      exclude: [named(may.record)],
    });
    const grids = [may, june].flatMap(({ output }) => packs.read(present(output[0]).bytes).puzzles);
    assert.deepEqual([grids.length, new Set(grids.map(({ grid }) => grid)).size], [30, 30]);
  });

  test("fix", () => {
    const bytes = packOf(PUZZLE.replaceAll(".", "0"), OTHER, PUZZLE).replace("</puzzles>", "</Puzzles>");
    for (const flag of ["--fix", "--fix --unsafe-fixes"]) {
      const { json, read } = folderWith({ name: "a.spp", bytes });
      const fixed = packs.fix(read("a.spp"), { unsafe_fixes: flag !== "--fix" });
      json(`spp validate a.spp ${flag}`);
      assert.deepEqual(fixed.bytes, read("a.spp").bytes);
      assert.equal(packs.read(fixed.bytes).puzzles.length, flag === "--fix" ? 3 : 2);
    }
    assert.equal(textOf(packs.fix(list).bytes), list.bytes);
  });

  test("select, remove, replace and diff", () => {
    const one = { name: "one.txt", bytes: OTHER };
    const { same, read } = folderWith(many, one, { ...many, name: "old.spp" });
    same(
      "spp select many.spp --puzzles 2,4-9 --limit 3 -o a.spp",
      packs.select([many], { puzzles: "2,4-9", limit: 3 }),
    );
    same("spp remove many.spp 2,4-9", packs.remove(many, "2,4-9"));
    same("spp replace many.spp 3 one.txt", packs.replace(read("many.spp"), 3, one));
    const compared = packs.diff(read("old.spp"), read("many.spp"));
    same("spp diff old.spp many.spp", compared, "diagnostics");
    assert.deepEqual([compared.removed, compared.added], [8, 1]);
  });

  test("rate", () => {
    const wrong = { name: "Wrong-Hard.spp", bytes: packOf(PUZZLE).replace('"4"', '"9"') };
    const { same, read } = folderWith(list, wrong);
    same("spp rate tea.txt", packs.rate([list]));
    const rated = packs.ratePack(wrong);
    same(`spp rate --write ${wrong.name}`, rated);
    assert.deepEqual(rated.bytes, read(wrong.name).bytes);
    assert.equal(packs.ratePack({ ...wrong, bytes: packOf(".".repeat(81)) }).bytes, null);
  });

  test("info, fmt and explain", () => {
    const untidy = { name: "a.spp", bytes: packOf(PUZZLE.replaceAll(".", "0")) };
    const { same, json, read } = folderWith(pack, untidy);
    same(`spp info ${pack.name}`, packs.overview(pack.bytes), "files");
    const { changed, mended } = json("spp fmt a.spp").files[0];
    assert.deepEqual(packs.format(untidy.bytes), { changed, mended, bytes: read("a.spp").bytes });
    same("spp explain", { rules: packs.rules() }, "codes");
  });

  test("print", () => {
    const printed = packs.print([list], { skip_invalid: true, layout: { per_page: 2 } });
    start().same("spp print tea.txt --skip-invalid --per-page 2 -o a.pdf", printed);
  });

  test("a book, its cover and its refusal", () => {
    const { same, read } = folderWith(many);
    const options = { with_cover: true, layout: { paper: "6x9", language: "de", large_print: true } };
    const book = packs.printBook([many], { stock: "cream" }, options);
    const line =
      "spp print many.spp --book --paper 6x9 --language de --large-print --stock cream --cover c.pdf -o a.pdf";
    same(line, book, "cover", "cover_path");
    assert.deepEqual(book.cover, read("c.pdf").bytes);
    assert.equal(packs.printBook([many], {}, { layout: options.layout }).cover, null);
    refused("page-count", () => packs.printBook([pack], {}));
  });

  test("the languages", () => {
    const { languages } = start().json("spp language");
    assert.deepEqual(
      packs.languages(),
      languages.map((one: object) => without(one, "text")),
    );
  });

  test("draw, and a feed that goes on", () => {
    const { json, holds } = folderWith(many);
    for (const format of ["svg", "png", "pdf"] as const) {
      json(`spp draw many.spp --puzzles 2-3 --solution --size 300px --to ${format} -o ${format}/`);
      const picture = { format, size: "300px" };
      holds(format, packs.draw([many], { choice: { puzzles: "2-3" }, subject: "solution", picture }).output);
    }
    const first = packs.feed([many], "2031-03-03", { days: 2, picture: { size: "200px" } });
    const earlier = { name: "feed.json", bytes: first.ledger };
    json("spp draw many.spp --start 2031-03-03 --days 2 --size 200px -o feed/");
    holds("feed", [...first.output, earlier]);
    const { days } = json(`spp draw many.spp --start ${first.next} --days 2 -o feed/`);
    const second = packs.feed([many], first.next, { days: 2, earlier });
    assert.deepEqual(second.days, days);
    assert.equal(JSON.parse(new TextDecoder().decode(second.ledger)).size, "200px");
  });

  test("package and unpack", () => {
    const { same, json, read } = start();
    for (const format of ["cab", "zip"] as const) {
      const made = archives.create([pack], { format });
      same(`spp package ${pack.name} -o a.${format}`, made);
      const unpacked = json(`spp unpack a.${format} --all -o ${format}`).files.map(read);
      const members = archives
        .unpack(made.bytes)
        .map(({ name, bytes }) => ({ name: join(format, name), bytes }));
      assert.deepEqual(members, unpacked);
    }
  });

  test("generate", () => {
    const { same, read } = start();
    const made = sudoku.generate(4, { seed: 7, ratings: { start: 2, end: 3 } });
    same(
      "spp generate --count 4 --seed 7 --rating 2-3 -o a.spp",
      { ...made, puzzles: made.puzzles.length },
      "credits",
    );
    assert.deepEqual(made.puzzles, packs.read(read("a.spp").bytes).puzzles);
  });

  test("generate to order", () => {
    const order = { seed: 7, technique: "x-wing", clues: "24-30", levels: levels.bytes } as const;
    const old = { name: "old.spp", bytes: present(sudoku.generate(1, order).bytes) };
    const made = sudoku.generate(2, { ...order, exclude: [old] });
    const line =
      "spp generate --count 2 --seed 7 --technique x-wing --clues 24-30 --levels levels.toml --exclude old.spp -o a.spp";
    folderWith(old, levels).same(line, { ...made, puzzles: made.puzzles.length }, "credits");
    assert.equal(made.excluded, 1);
    const { bytes, error } = sudoku.generate(1, { clues: 16 });
    assert.deepEqual([bytes, error?.code], [null, "impossible-order"]);
  });
});

describe("deck and the package agree on", () => {
  const terms = { discard: "all", obtain: "missing" };
  const TERMS = "--discard all --obtain missing";

  test("show, verify and audit", () => {
    const files = ["deck/v1", "deck/v2"]
      .flatMap(fixturesIn)
      .map((path) => ({ name: path.replaceAll("/", "-"), bytes: fixture(path) }));
    const { same } = folderWith(...files);
    for (const { name, bytes } of files) same(`deck show ${name}`, decks.inspect(bytes));
    const names = (some: typeof files) => some.map(({ name }) => name).join(" ");
    const histories = files.filter(({ name }) => /\.(deck|swap|swapped)$/.test(name));
    same(`deck verify ${names(files)}`, decks.verify(files));
    same(`deck audit ${names(histories)}`, decks.audit(histories));
  });

  test("each step of a swap", () => {
    const { same, json, read } = folderWith();
    const open = (name: string) => decks.Deck.read(read(name).bytes);
    /** Takes a step with the command, and again at the same time on the deck as it was. */
    const step = (
      line: string,
      again: (deck: ReturnType<typeof open>, at: { now: Date }) => object,
      ...random: string[]
    ) => {
      const deck = open(present(line.split(" ")[2]));
      const printed = json(line);
      const result = again(deck, { now: new Date(printed.date ?? Date.now()) });
      assert.deepEqual(without(result, "mail", ...random), without(printed, "ok", "path", ...random), line);
      return printed;
    };
    for (const name of ["ann", "bob"])
      assert.deepEqual(without(json(`deck new -o ${name}`), "ok", "path"), decks.inspect(read(name).bytes));

    step(`deck propose bob ${TERMS} -o wish`, (bob, at) => bob.propose(terms, at));
    const first = step(
      "deck swap ann --reply-to wish -o first",
      (ann, at) => ann.reply(read("wish").bytes, at),
      "id",
      "offer",
    );
    step(`deck cancel ann ${first.id}`, (ann) => ann.cancel(first.id));
    const to = { deck: open("bob").id };
    const second = step(
      `deck swap ann ${TERMS} --to wish -o second`,
      (ann, at) => ann.offer(terms, to, at),
      "id",
      "offer",
    );
    const { id } = step(
      `deck renew ann ${second.id} -o third`,
      (ann, at) => ann.renew(second.id, at),
      "id",
      "offer",
    );
    step(`deck resend ann ${id} -o copy`, (ann, at) => ann.resend(id, at));

    const apply = (line: string, report: { files: object[] }) => {
      const [printed, plain] = [json(line), (file: object) => without(file, "answer")];
      assert.deepEqual(
        { ...report, ok: true, files: report.files.map(plain) },
        { ...printed, files: printed.files.map(plain) },
        line,
      );
    };
    apply(
      `deck apply bob third ${TERMS} --dry-run`,
      open("bob").applyAll([read("third")], { terms, dry_run: true }),
    );
    apply(`deck apply bob third ${TERMS} -o answer`, open("bob").applyAll([read("third")], { terms }));
    apply("deck apply ann answer", open("ann").applyAll([read("answer")]));
    same("deck offers ann", open("ann").offers());
    same("deck bonus ann", open("ann").bonus());
  });
});

describe("scores and the package agree on", () => {
  /** Gives each time in seconds, as the command does. */
  const inSeconds = (report: unknown) =>
    JSON.parse(JSON.stringify(report), (_, item) =>
      item?.unit === "milliseconds"
        ? { ...item, unit: "seconds", ...("value" in item && { value: item.value / 1000 }) }
        : item,
    );

  test("show, verify and export", () => {
    for (const path of ["scores/v1/valid", "scores/v2/valid"].flatMap(fixturesIn)) {
      const [{ same, json }, table] = [
        folderWith({ name: "t", bytes: fixture(path) }),
        scores.Table.read(fixture(path)),
      ];
      same("scores show t", inSeconds(table.standings()));
      same("scores show t --removed", inSeconds(table.standings({ removed: true })));
      assert.deepEqual(table.verify(), without(json("scores verify t").files[0], "ok", "path", "kind"));
      assert.equal(table.export("csv", { all: true }), json("scores export t --to csv").text);
    }
  });

  test("the replay of a record", () => {
    const bytes = fixture("record/v1/4digits.json");
    const printed = folderWith({ name: "r", bytes }).json("scores verify r").files[0];
    assert.deepEqual(games.verify(bytes), without(printed, "ok", "path", "kind", "diagnostics"));
  });

  test("import, add, remove, merge and restore", () => {
    const old = { name: "old", bytes: fixture("score-files/4digits.scores") };
    const empty = scores.Table.create({ game: "4digits" }).toBytes();
    const { same, json, read } = folderWith(old, { name: "t", bytes: empty });
    const table = () => scores.Table.read(read("t").bytes);
    assert.deepEqual(
      table().import(old.bytes, { file_name: "old" }),
      without(json("scores import t old").files[0], "path"),
    );
    const { id } = same(
      "scores add t --player Ann --value 1.5",
      table().add({ player: "Ann", value: 1500 }),
      "id",
    );
    json("scores merge t t -o older");
    same(`scores remove t ${id}`, inSeconds(table().remove(id)));
    same(
      "scores merge older t -o older",
      inSeconds(scores.Table.read(read("older").bytes).merge(read("t").bytes)),
    );
    same(`scores restore t ${id}`, inSeconds(table().restore(id)));
  });
});
