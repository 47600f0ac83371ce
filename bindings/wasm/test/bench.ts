/** Times checking a pack in Node against `spp validate --threads 1`, in CPU time, and fails above four times that. */

import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { packs, sudoku } from "parlour";
import { root, run, scratch } from "./support.js";

const [ROUNDS, MOST] = [7, 4];
const spp = resolve(root, process.env.PARLOUR_BIN ?? "target/release", "spp");
const sets = { "easy-10000": 500_000, "minimal-10000": 200_000, "hardest-2000": 10_000 };

/** Distinct puzzles: those of a set in the outside data, with their digits renamed anew on each pass. */
function packFrom(set: string, count: number): Buffer {
  const grids =
    readFileSync(join(root, `../shared/data/puzzles/${set}.txt`), "utf8").match(/^[\d.]{81}/gm) ?? [];
  const lines = Array.from({ length: count }, (_, index) => {
    const pass = Math.floor(index / grids.length);
    const factor = [1, 2, 4, 5, 7, 8][Math.floor(pass / 9)] ?? 1;
    const renamed = grids[index % grids.length]?.replace(
      /[1-9]/g,
      (digit) => `${((+digit * factor + pass) % 9) + 1}`,
    );
    return `      <puzzle>${renamed?.replaceAll("0", ".")}</puzzle>\n`;
  });
  return Buffer.from(
    `<puzzlePack>\n   <puzzles rating="1">\n${lines.join("")}   </puzzles>\n</puzzlePack>\n`,
  );
}

/** In milliseconds, with reading the file. */
function inNode(path: string, count: number): number {
  const start = process.cpuUsage();
  const [report] = packs.check([{ name: path, bytes: readFileSync(path) }]);
  const { user, system } = process.cpuUsage(start);
  assert.deepEqual([report?.ok, report?.puzzles], [true, count]);
  return (user + system) / 1000;
}

function native(path: string): number {
  const script = 'TIMEFORMAT="%3U %3S"; { time "$0" validate --threads 1 "$1" > /dev/null 2>&1; } 2>&1';
  const seconds = run("bash", ["-c", script, spp, path], root).replaceAll(",", ".").split(" ");
  return (Number(seconds[0]) + Number(seconds[1])) * 1000;
}

const median = (times: number[]) => times.toSorted((a, b) => a - b)[times.length >> 1] ?? 0;

const path = join(scratch(), "Timed-Easy.spp");
const rows = Object.entries(sets).map(([set, puzzles]) => {
  writeFileSync(path, packFrom(set, puzzles));
  const rounds = Array.from({ length: ROUNDS }, () => [inNode(path, puzzles), native(path)] as const);
  const [ours, theirs] = [median(rounds.map(([time]) => time)), median(rounds.map(([, time]) => time))];
  const ratio = Number((ours / theirs).toFixed(2));
  return { set, puzzles, "Node, ms": Math.round(ours), "native, ms": Math.round(theirs), ratio };
});
console.log(`Node ${process.version}, ${sudoku.solverPath()}: the median of ${ROUNDS} rounds`);
console.table(rows);
if (rows.some(({ ratio }) => ratio > MOST)) process.exitCode = 1;
