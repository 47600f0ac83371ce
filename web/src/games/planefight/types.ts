import type { games } from "parlour";

export type View = games.planefight.View;
export type Options = games.planefight.Options;
export type Cell = games.planefight.Cell;
export type Facing = games.planefight.Facing;
export type Plane = games.planefight.Plane;
export type Placement = games.planefight.Placement;
export type Reply = games.planefight.Reply;
export type FieldView = games.planefight.FieldView;

/** Clockwise. */
export const FACINGS: readonly Facing[] = ["up", "right", "down", "left"];

export const fieldOf = (view: View, seat: games.Seat): FieldView => view.fields[seat === 1 ? 0 : 1];
export const opponentOf = (seat: games.Seat): games.Seat => (seat === 1 ? 2 : 1);

/** A cell as the library's messages write it. */
export const nameOfCell = ({ x, y }: Cell): string => `(${x},${y})`;
