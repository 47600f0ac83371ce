import "./sudoku.css";
import { GamePage, type PlayProps, type Session } from "../frame";
import { fresh, fromPack, originOf, titleOf } from "./origin";
import { Play } from "./Play";
import { Setup } from "./Setup";
import { bookmark, keptPack } from "./shelf";

const RULES = (
  <ul>
    <li>Fill the grid so that each row, each column and each box of nine holds the digits 1 to 9.</li>
    <li>Choose a cell, then a digit. With Pencil on, the digit is only a note. Digits that clash get a corner flag.</li>
    <li>
      A hint points out a wrong digit, or explains how to find the next one. In it, <b>r2c3</b> is row 2, column 3, and
      boxes count across from the top left.
    </li>
    <li>
      The clock stands still while you are away. Each level and each pack has a top ten, and another for games with
      hints.
    </li>
    <li>A pack opens at the last puzzle that you played in it, just as you left it.</li>
  </ul>
);

function category({ about, view }: Session<"sudoku">): string {
  return `${titleOf(originOf(about))}${view.hints > 0 ? ", with hints" : ""}`;
}

function next({ session: { about, players }, start }: PlayProps<"sudoku">) {
  const { level, pack } = originOf(about);
  const file = pack && keptPack(pack.name);
  if (pack && !(file && pack.number < pack.total)) return undefined;
  return {
    label: "Next puzzle",
    take() {
      const { setup, ...from } = pack && file ? fromPack(file, pack.number + 1) : fresh(level);
      start(setup, players, from);
    },
  };
}

export default function Sudoku() {
  return <GamePage game="sudoku" title="Sudoku" rules={RULES} onSave={bookmark} {...{ Setup, Play, category, next }} />;
}
