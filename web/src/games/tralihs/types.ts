import type { games } from "parlour";

export type View = games.tralihs.View;
export type Move = games.tralihs.Move;
export type Square = games.tralihs.Square;
export type Direction = games.tralihs.Direction;
export type Player = games.tralihs.Player;
export type Place = games.tralihs.Place;
export type Tile = games.tralihs.Tile;

/** A move that the picked card makes on a square. */
export type Target = Extract<Move, Square>;

export const SIDES = ["Red", "Green"] as const;
export type Side = (typeof SIDES)[number];

export const sideOf = (seat: games.Seat): Side => (seat === 1 ? "Red" : "Green");
export const playerOf = (view: View, seat: games.Seat): Player => view.players[seat === 1 ? 0 : 1];

export const COMPASS: Record<Direction, Square & { arrow: string }> = {
  north: { x: 0, y: -1, arrow: "↑" },
  west: { x: -1, y: 0, arrow: "←" },
  east: { x: 1, y: 0, arrow: "→" },
  south: { x: 0, y: 1, arrow: "↓" },
};

export const isSame = (a: Square, b: Square | null | undefined) => a.x === b?.x && a.y === b.y;
