import { call } from "../bridge.js";
import { bytesOf, type Source } from "../files.js";
import { Handle } from "../handle.js";
import { randomSeed } from "../random.js";
import type * as fourdigits from "./fourdigits.js";
import type { Outcome, Seat } from "./outcome.js";
import type * as pig from "./pig.js";
import type * as planefight from "./planefight.js";
import type * as sudoku from "./sudoku.js";
import type * as tralihs from "./tralihs.js";

/** Each game's messages, by its name. */
export interface Games {
  "4digits": { setup: fourdigits.Setup; move: fourdigits.Move; view: fourdigits.View };
  pig: { setup: pig.Setup; move: pig.Move; view: pig.View };
  planefight: { setup: planefight.Setup; move: planefight.Move; view: planefight.View };
  sudoku: { setup: sudoku.Setup; move: sudoku.Move; view: sudoku.View };
  tralihs: { setup: tralihs.Setup; move: tralihs.Move; view: tralihs.View };
}

export type Name = keyof Games;
export type Setup<N extends Name> = Games[N]["setup"];
export type Move<N extends Name> = Games[N]["move"];
export type View<N extends Name> = Games[N]["view"];

/** What the rules make of a record. */
export interface Replay {
  game: Name;
  outcome: Outcome | null;
  /** The record as the engine writes it. */
  record: string;
}

/** A game in progress, or over. */
export class Game<N extends Name> extends Handle {
  readonly name: N;

  /** @internal */
  constructor(name: N, handle: number) {
    super(handle);
    this.name = name;
  }

  /** Begins a game. A setup without a `seed` gets a random one. */
  static start<N extends Name>(name: N, setup: Setup<N>): Game<N> {
    const seed = name === "sudoku" ? undefined : ((setup as { seed?: number }).seed ?? randomSeed());
    return new Game(name, call("game.start", { name, setup: { ...setup, seed } }));
  }

  /** Plays a record through the rules. An unfinished game can then be continued. */
  static resume<N extends Name>(name: N, record: Source): Game<N> {
    return new Game(name, call("game.resume", { name, record: bytesOf(record) }));
  }

  seats(): Seat[] {
    return this.#call("seats");
  }

  /** The seat that the game waits for, or `null` once it is over. */
  turn(): Seat | null {
    return this.#call("turn");
  }

  /** All that one seat's screen needs, and nothing that the seat may not see. */
  view(seat: Seat): View<N> {
    return this.#call("view", { seat });
  }

  legalMoves(seat: Seat): Move<N>[] {
    return this.#call("legal-moves", { seat });
  }

  /** Makes a move. If the rules refuse it, this throws and the game is as it was. */
  play(seat: Seat, move: Move<N>): void {
    this.#call("play", { seat, move });
  }

  /** The computer's move for `seat`, from that seat's view alone, or `null` if the game does not wait for it. */
  computerMove(seat: Seat, seed: number = randomSeed()): Move<N> | null {
    return this.#call("computer-move", { seat, seed });
  }

  /** Tells 4digits or Sudoku how long it has been played in all. Call it before each move and before saving. */
  setClock(milliseconds: number): void {
    this.#call("set-clock", { milliseconds: Math.round(milliseconds) });
  }

  outcome(): Outcome | null {
    return this.#call("outcome");
  }

  /** The game so far, as the text of its file. It holds every seat's secrets. */
  record(): string {
    return this.#call("record");
  }

  #call<T>(verb: string, args: object = {}): T {
    return this.call(`game.${verb}`, { ...args, name: this.name });
  }
}

/** Plays a record of any of the five games through its rules. */
export function verify(record: Source): Replay {
  return call("games.verify", { record: bytesOf(record) });
}
