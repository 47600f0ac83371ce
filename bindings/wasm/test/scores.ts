import assert from "node:assert/strict";
import { basename } from "node:path";
import { describe, test } from "node:test";
import { fixture, fixturesIn, textOf } from "./support.js";
import { decks, refused, scores } from "./watched.js";

const race = () => scores.Table.create({ game: "Comet", order: "lowest", unit: "seconds", top: 2 });

describe("scores", () => {
  test("a table ranks its scores, and gives back the values that it was given", () => {
    const table = race();
    table.add({ player: "Ann", value: table.parseValue("1:36.3") });
    table.add({ player: "<Bo>", value: 1001, date: "2031-03-04" });
    const { id, ...added } = table.add({ player: "Cy", value: 200_000 });
    assert.deepEqual(added, { rank: 3, in_top: false, personal_best: true });

    const copy = scores.Table.read(table.toBytes());
    assert.deepEqual(copy.settings, {
      game: "Comet",
      category: null,
      order: "lowest",
      unit: "seconds",
      top: 2,
    });
    assert.deepEqual(
      copy.standings().entries.map(({ value }) => value),
      [1001, 96_300],
    );
    assert.equal(copy.standings({ highlight: id }).entries[2]?.highlighted, true);
    assert.match(copy.export("html"), /&lt;Bo&gt;/);
  });

  test("a removed entry does not come back with a merge", () => {
    const [one, other] = [race(), race()];
    const { id } = one.add({ player: "Ann", value: 1 });
    other.add({ player: "Bo", value: 2 });
    other.merge(one.toBytes());
    assert.deepEqual([one.remove(id)?.player, one.remove(id)], ["Ann", null]);
    one.merge(other.toBytes());
    assert.deepEqual(
      one.standings().entries.map(({ player }) => player),
      ["Bo"],
    );
  });

  test("a name is one player however its accents are written", () => {
    const table = race();
    for (const player of ["Zoë", "Zoe\u0308"]) table.add({ player, value: 1 });
    assert.equal(table.standings({ best_per_player: true }).entries.length, 1);
  });

  test("a record gives the value, and a signature the signer", () => {
    const [table, user] = [scores.Table.create({ game: "4digits" }), fixture("deck/v1/Tralihs.usr")];
    const record = fixture("record/v1/4digits.json");
    const { id } = table.add({ player: "Änn", record });
    table.sign(id, user);
    const [row] = table.standings({ user }).entries;
    assert.deepEqual([row?.verified, row?.signer?.standing], [true, "trusted"]);
    assert.deepEqual(JSON.parse(table.record(id) ?? ""), JSON.parse(textOf(record)));
    assert.deepEqual(table.verify({ user }), {
      game: "4digits",
      entries: 1,
      verified: 1,
      signed: 1,
      diagnostics: [],
    });
  });

  test("each invalid fixture is refused with its code", () => {
    for (const path of ["scores/v1/invalid", "scores/v2/invalid"].flatMap(fixturesIn)) {
      // That file calls itself version 2, which now exists and has other fields.
      const code = path.endsWith("v1/invalid/later-version.json")
        ? "bad-field"
        : basename(path).replace(/\..*/, "");
      refused(code, () => scores.Table.read(fixture(path)));
    }
  });

  test("a damaged table is repaired", () => {
    const whole = fixture("scores/v1/valid/club.json");
    const { table, lost } = scores.Table.repair(whole.subarray(0, -30));
    assert.equal(table.standings().total, scores.Table.read(whole).standings().total - 1);
    assert.notEqual(lost.length, 0);
  });

  test("another program's file is imported once", () => {
    const file = fixture("score-files/4digits.scores");
    const table = scores.Table.forImport(file);
    const [first, second] = [table.import(file), table.import(file)];
    assert.deepEqual([first.format, first.added, second.added, second.known], ["4digits", 3, 0, 3]);
  });

  test("each value stands beside the unit that is true of it", () => {
    const [timed, counted] = [
      race(),
      scores.Table.create({ game: "Darts", order: "highest", unit: "points" }),
    ];
    for (const [table, unit] of [
      [timed, "milliseconds"],
      [counted, "points"],
    ] as const) {
      const { id } = table.add({ player: "Ann", value: 1001 });
      const [standings, copy] = [table.standings(), scores.Table.read(table.toBytes())];
      const reports = [
        standings.entries[0],
        table.remove(id),
        copy.merge(table.toBytes()).changes[0],
        table.restore(id),
      ];
      assert.equal(standings.unit, unit);
      for (const report of reports) assert.deepEqual([report?.value, report?.unit], [1001, unit]);
    }
  });

  test("a removed entry is listed and restored, and an older copy does not remove it again", () => {
    const table = race();
    const { id } = table.add({ player: "Ann", value: 1 });
    assert.equal(table.restore(id), null);
    table.remove(id);
    const older = table.toBytes();
    assert.deepEqual([table.standings().removed, table.standings({ removed: true }).entries[0]?.id], [1, id]);
    assert.equal(table.restore(id)?.entries, 1);
    assert.deepEqual(table.merge(older), { entries: 1, added: 0, changes: [] });
  });

  test("a merge hides a signed entry only for its signer or a trusted player, and says so", () => {
    const [table, club] = [race(), decks.newIssuer("Club")];
    const [signer, referee] = [fixture("deck/v1/Tralihs.usr"), decks.register(club.secret, "Ref")];
    const { id } = table.add({ player: "Änn", value: 1 });
    table.sign(id, signer);
    const merged = (user?: Uint8Array, trust: Uint8Array[] = []) => {
      const [mine, theirs] = [scores.Table.read(table.toBytes()), scores.Table.read(table.toBytes())];
      assert.equal(theirs.remove(id, { user })?.local_only, user === undefined);
      const { entries, changes } = mine.merge(theirs.toBytes(), { trust });
      return [entries, ...changes.map(({ change }) => change)];
    };
    assert.deepEqual(
      [merged(), merged(referee)],
      [
        [1, "removal-refused"],
        [1, "removal-refused"],
      ],
    );
    assert.deepEqual(
      [merged(signer), merged(referee, [club.public])],
      [
        [0, "removed"],
        [0, "removed"],
      ],
    );
  });

  test("names that do not decode are refused until their encoding is named", () => {
    const [table, file] = [race(), Buffer.from("name,seconds\nMicha\xb3,1\nMicha\xb9,2\n", "latin1")];
    assert.equal(refused("encoding", () => table.import(file)).diagnostic.line, 2);
    refused("usage", () => table.import(file, { encoding: "klingon" }));
    table.import(file, { encoding: "windows-1250" });
    assert.deepEqual(
      table.standings().entries.map(({ player }) => player),
      ["Michał", "Michaą"],
    );
  });
});
