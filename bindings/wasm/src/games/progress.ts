import { call } from "../bridge.js";
import { type Bytes, bytesOf, type Source } from "../files.js";
import { Handle } from "../handle.js";
import type { Grid } from "../sudoku.js";
import { Game } from "./game.js";

/** The last Sudoku played in each pack, with its moves and its clock. Puzzles are counted from 1. */
export class SudokuProgress extends Handle {
  static create(): SudokuProgress {
    return new SudokuProgress(call("progress.create"));
  }

  static read(source: Source): SudokuProgress {
    return new SudokuProgress(call("progress.read", { source: bytesOf(source) }));
  }

  toBytes(): Bytes {
    return this.call("progress.bytes");
  }

  /** Notes that `game` was the last played in `pack`, which is any name that you will know it by. */
  remember(pack: string, number: number, game: Game<"sudoku">): void {
    this.call("progress.remember", { pack, number, game: game.handle });
  }

  /** The pack played last comes first. */
  packs(): { pack: string; number: number }[] {
    return this.call<[string, number][]>("progress.packs").map(([pack, number]) => ({ pack, number }));
  }

  /** The last puzzle played in `pack`, at its place among `puzzles`, if it is still there. */
  resume(pack: string, puzzles: readonly Grid[]): { number: number; game: Game<"sudoku"> } | null {
    const found = this.call<[number, number] | null>("progress.resume", { pack, puzzles });
    return found && { number: found[0], game: new Game("sudoku", found[1]) };
  }
}
