// Generated from the Rust types by `cargo run -p generate`.
import type * as games from "./games.js";

/** What the players are doing. */
export type Phase =
  /** They place their planes, in any order or both at once. */
  | "placing"
  /** They take turns to shoot. */
  | "shooting"
  /** The game is over. */
  | "over";

/** The rules of one game, which hold for both players. */
export interface Options {
  /** From 5 to 64; 10 unless changed. */
  width: number;
  /** From 5 to 64; 10 unless changed. */
  height: number;
  /** Each player's planes: from 1 to a tenth of the cells; 3 unless changed. */
  planes: number;
  /** A plane may cross the border and go on at the opposite side. */
  cross_border: boolean;
  /** A destroyed plane vanishes, so that its other cells reply void. */
  completely_destroy: boolean;
}

/** Where a plane's head points. The numbers are those of the original game. */
export type Facing =
  /** Towards row 0. */
  | "up"
  /** Away from column 0. */
  | "right"
  /** Away from row 0. */
  | "down"
  /** Towards column 0. */
  | "left";

/** A plane of ten cells, given by its head. */
export interface Plane {
  /** The head's column. */
  x: number;
  /** The head's row. */
  y: number;
  /** Where the head points. */
  facing: Facing;
}

/** A cell of a field, counted from 0 at the top left. */
export interface Cell {
  /** To the right. */
  x: number;
  /** Down. */
  y: number;
}

/** A plane with the cells that it covers, ready to draw. */
export interface Placement {
  /** The plane. */
  plane: Plane;
  /** Its head, then its other cells. */
  cells: Cell[];
}

/** The answer to a shot. The numbers are those of the original game. */
export type Reply =
  /** No plane is there. */
  | "void"
  /** A plane is there, but not its head. */
  | "hit"
  /** A head, so that plane is destroyed. */
  | "destroy";

/** A shot and its reply. */
export interface Shot {
  /** The column. */
  x: number;
  /** The row. */
  y: number;
  /** What it was answered. */
  reply: Reply;
}

/** One player's field, as a seat sees it. */
export interface FieldView {
  /** Whether its player is ready. */
  ready: boolean;
  /** Its planes. The other seat sees none until the game is over. */
  planes: Placement[];
  /** The shots at it, in order. */
  shots: Shot[];
  /** How many of its planes are destroyed. */
  destroyed: number;
}

/** What one seat sees. The open placements and targets follow from it, and are left out to keep it small. */
export interface View {
  /** Whose view this is. */
  seat: games.Seat;
  /** The seat that the game waits for. */
  turn: games.Seat | null;
  /** What the players are doing. */
  phase: Phase;
  /** The rules in force. */
  options: Options;
  /** Who shoots first. */
  first: games.Seat;
  /** The fields of seats 1 and 2. */
  fields: [FieldView, FieldView];
  /** How the game ended. */
  outcome: games.Outcome | null;
}

/** What a player does. */
export type Move =
  /** Adds a plane to the player's own field. */
  | {
      type: "place";
      /** Its head and facing. */
      plane: Plane;
    }
  /** Takes back the plane that covers a cell. */
  | {
      type: "remove";
      /** The column. */
      x: number;
      /** The row. */
      y: number;
    }
  /** Replaces all the player's planes at once. It is short for several moves, and not listed as legal itself. */
  | {
      type: "arrange";
      /** The new planes; none clears the field. */
      planes: Plane[];
    }
  /** Fixes the layout, which must be whole. */
  | { type: "ready" }
  /** Shoots at the other's field. */
  | {
      type: "shoot";
      /** The column. */
      x: number;
      /** The row. */
      y: number;
    }
  /** Gives up, at any time after play has started. */
  | { type: "surrender" };

/** Why a move is refused. A refused shot costs no turn. */
export type Refusal =
  /** the game is over */
  | { reason: "game-over" }
  /** a game for two has no {seat} */
  | { reason: "no-such-seat"; seat: games.Seat }
  /** it is the turn of {turn} */
  | { reason: "out-of-turn"; turn: games.Seat }
  /** play starts only when both players are ready */
  | { reason: "not-started" }
  /** the layout is fixed once its player is ready */
  | { reason: "layout-fixed" }
  /** {plane} leaves the field */
  | { reason: "plane-off-field"; plane: Plane }
  /** {plane} overlaps another at {cell} */
  | {
      reason: "overlap";
      plane: Plane;
      cell: Cell;
    }
  /** each player has only {planes} */
  | { reason: "too-many-planes"; planes: number }
  /** the layout lacks {planes} */
  | { reason: "planes-missing"; planes: number }
  /** there is no plane at {cell} */
  | { reason: "no-plane"; cell: Cell }
  /** {cell} is not on the field */
  | { reason: "shot-off-field"; cell: Cell }
  /** {cell} was shot at already */
  | { reason: "already-shot"; cell: Cell };

/** The rules of one game, which hold for both players. */
export interface NewOptions {
  /** A destroyed plane vanishes, so that its other cells reply void. */
  completely_destroy?: boolean | undefined;
  /** A plane may cross the border and go on at the opposite side. */
  cross_border?: boolean | undefined;
  /** From 5 to 64; 10 unless changed. */
  height?: number | undefined;
  /** Each player's planes: from 1 to a tenth of the cells; 3 unless changed. */
  planes?: number | undefined;
  /** From 5 to 64; 10 unless changed. */
  width?: number | undefined;
}

/** How a game begins. */
export interface Setup {
  /** Decides who shoots first. */
  seed: games.Seed;
  /** Who shoots first instead. */
  first?: games.Seat | null | undefined;
  /** The rules. */
  options?: NewOptions | undefined;
}
