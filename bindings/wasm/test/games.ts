import assert from "node:assert/strict";
import { describe, test } from "node:test";
import type * as parlour from "parlour";
import { fixture, fixturesIn, PUZZLE, present, textOf } from "./support.js";
import { games, refused } from "./watched.js";

const setups: { [N in parlour.games.Name]: parlour.games.Setup<N> } = {
  "4digits": { seed: 1 },
  pig: { seed: 1, options: { ...games.pig.defaultOptions(), limit: 300 } },
  planefight: { seed: 1, options: games.planefight.defaultOptions() },
  sudoku: { puzzle: PUZZLE },
  tralihs: { seed: 1 },
};

const units = {
  "4digits": "milliseconds",
  pig: "points",
  planefight: "shots",
  sudoku: "milliseconds",
  tralihs: "turns",
};

describe("games", () => {
  for (const name of Object.keys(setups) as parlour.games.Name[]) {
    test(`the computer plays ${name} to its end, and the record replays`, () => {
      const game = games.Game.start(name, setups[name]);
      for (let seat = game.turn(), moves = 0; seat !== null; seat = game.turn(), moves++) {
        assert.equal(game.view(seat).turn, seat);
        assert.notEqual(game.legalMoves(seat).length, 0);
        game.setClock(moves * 1000.5);
        game.play(seat, present(game.computerMove(seat, moves)));
      }
      const outcome = present(game.outcome());
      const { unit, hints: _, ...replay } = games.verify(game.record());
      assert.deepEqual(replay, { game: name, outcome, record: game.record() });
      assert.equal(unit, units[name]);
      for (const score of outcome.scores) assert.equal(score.unit, unit);
      const resumed = games.Game.resume(name, game.record());
      for (const seat of game.seats()) assert.deepEqual(resumed.view(seat).outcome, outcome);
    });

    test(`the first legal moves of ${name} are each taken, and any other is refused`, () => {
      const start = () => games.Game.start(name, setups[name]);
      const seat = present(start().turn());
      const kinds = new Map(
        start()
          .legalMoves(seat)
          .map((move) => [move.type, move]),
      );
      for (const move of kinds.values()) {
        const game = start();
        game.play(seat, move);
        assert.equal(game.view(seat).seat, seat);
      }
      assert.throws(() => start().play(seat, { type: "cheat" } as never), { code: "bad-argument" });
    });
  }

  test("a game without a seed deals from 256 secret bits", () => {
    const [one, other] = [1, 2].map(() => JSON.parse(games.Game.start("pig", {}).record()).seed);
    assert.match(one, /^[0-9a-f]{64}$/);
    assert.notEqual(one, other);
    assert.equal(JSON.parse(games.Game.start("pig", { seed: one }).record()).seed, one);
  });

  test("PlaneFight's placements and targets follow from its small view", () => {
    const { placements, targets, randomLayout, defaultOptions } = games.planefight;
    const game = games.Game.start("planefight", { first: 1 });
    assert.ok(JSON.stringify(game.view(1)).length < 400);
    assert.equal(placements(game.view(1)).length, 168);
    for (const seat of game.seats()) {
      game.play(seat, { type: "arrange", planes: present(randomLayout(defaultOptions())) });
      game.play(seat, { type: "ready" });
    }
    game.play(1, { type: "shoot", x: 0, y: 0 });
    assert.deepEqual([placements(game.view(1)), targets(game.view(1))], [[], []]);
    game.play(2, { type: "shoot", x: 1, y: 0 });
    assert.deepEqual([targets(game.view(1)).length, targets(game.view(1))[0]], [99, { x: 1, y: 0 }]);
    assert.equal(randomLayout({ planes: 11 }), null);
  });

  test("the rules refuse with a code and the facts, and leave the game as it was", () => {
    const game = games.Game.start("4digits", { secret: "9063" });
    const before = game.view(1);
    const { message, refusal } = refused("repeated-digit", () =>
      game.play(1, { type: "guess", guess: "1123" }),
    );
    assert.match(message, /1/);
    assert.deepEqual(refusal, { reason: "repeated-digit", digit: 1 });
    assert.deepEqual(game.view(1), before);
  });

  test("the frozen records verify", () => {
    for (const path of fixturesIn("record/v1").filter((path) => !path.includes("sheet"))) {
      const { game, outcome } = games.verify(fixture(path));
      assert.deepEqual(
        [game, outcome === null],
        [JSON.parse(textOf(fixture(path))).game, /unfinished/.test(path)],
      );
    }
  });

  test("a Sudoku is remembered, and found again when its pack has changed", () => {
    const [game, progress] = [games.Game.start("sudoku", { puzzle: PUZZLE }), games.SudokuProgress.create()];
    game.play(1, { type: "mark", cell: 0, digit: 2 });
    progress.remember("Tea", 1, game);
    const read = games.SudokuProgress.read(progress.toBytes());
    assert.deepEqual(read.packs(), [{ pack: "Tea", number: 1 }]);
    const found = present(read.resume("Tea", [".".repeat(81), PUZZLE]));
    assert.deepEqual([found.number, found.game.view(1).cells[0]?.marks], [2, [2]]);
    assert.equal(read.resume("Toast", [PUZZLE]), null);
  });
});
