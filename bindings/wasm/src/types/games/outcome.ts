/** A player's place at a game. */
export type Seat = 1 | 2 | 3 | 4;

/** What a game's scores count. */
export type Unit = "milliseconds" | "points" | "shots" | "turns";

/** One seat's result, as a score table takes it. */
export interface Score {
  seat: Seat;
  player: string | null;
  value: number;
  unit: Unit;
}

/** How a game ended. */
export interface Outcome {
  winners: Seat[];
  summary: string;
  /** The category of the table that its scores belong in. */
  category: string | null;
  scores: Score[];
}

/** What every game's view has. */
export interface BaseView {
  /** Whose view it is. */
  seat: Seat;
  /** The seat that the game waits for, or `null` once it is over. */
  turn: Seat | null;
  outcome: Outcome | null;
}
