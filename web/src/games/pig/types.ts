import type { games } from "parlour";

export type View = games.pig.View;
export type Options = games.pig.Options;
export type Card = games.pig.Card;
export type Trick = games.pig.Trick;
export type Row = games.pig.Row;
export type Worth = games.pig.Worth;
export type BySeat<T> = [T, T, T, T];

/** The seat that sits `steps` places after another, clockwise. */
export const after = (seat: games.Seat, steps: number) => (((seat - 1 + steps) % 4) + 1) as games.Seat;

export const at = <T>(items: BySeat<T>, seat: games.Seat): T => items[(seat - 1) as 0 | 1 | 2 | 3];

/** `+100`, `0`, `−50`. */
export const signed = (points: number): string => (points > 0 ? `+${points}` : String(points).replace("-", "−"));
