/** A game in progress, or over. */
export class Game<N extends own.GameName> {
  private constructor();
  free(): void;
  [Symbol.dispose](): void;
  /** Begins a game. A setup without a `seed` gets 256 secret bits. */
  static start<N extends own.GameName>(name: N, setup: own.GameSetup<N>): Game<N>;
  /** Plays a record through the rules. An unfinished game can then be continued. */
  static resume<N extends own.GameName>(name: N, record: own.Source): Game<N>;
  readonly name: N;
  seats(): games.Seat[];
  /** The seat that the game waits for, or `null` once it is over. */
  turn(): games.Seat | null;
  /** All that one seat's screen needs, and nothing that the seat may not see. */
  view(seat: games.Seat): own.GameView<N>;
  legalMoves(seat: games.Seat): own.GameMove<N>[];
  /** Makes a move. If the rules refuse it, this throws and the game is as it was. */
  play(seat: games.Seat, move: own.GameMove<N>): void;
  /** The computer's move for `seat`, from that seat's view alone, or `null` if the game does not wait for it. */
  computerMove(seat: games.Seat, seed?: number): own.GameMove<N> | null;
  /** Tells 4digits or Sudoku how long it has been played in all. Call it before each move and before saving. */
  setClock(milliseconds: number): void;
  outcome(): games.Outcome | null;
  /** The game so far, as the text of its file. It holds every seat's secrets. */
  record(): string;
}
