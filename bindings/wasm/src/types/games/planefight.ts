/** PlaneFight's messages. */

import type { BaseView, Seat } from "./outcome.js";

/** Counted from 0 at the top left. */
export interface Cell {
  x: number;
  y: number;
}

export type Facing = "up" | "right" | "down" | "left";
export type Reply = "void" | "hit" | "destroy";

/** A plane, given by its head. */
export interface Plane extends Cell {
  facing: Facing;
}

/** A plane with the ten cells that it covers. */
export interface Placement {
  plane: Plane;
  cells: Cell[];
}

export interface Shot extends Cell {
  reply: Reply;
}

export interface Options {
  width: number;
  height: number;
  planes: number;
  cross_border: boolean;
  completely_destroy: boolean;
}

export interface Setup {
  seed?: number;
  /** Who shoots first. By default the seed decides. */
  first?: Seat | null;
  options?: Partial<Options>;
}

export type Move =
  | { type: "place"; plane: Plane }
  | { type: "remove"; x: number; y: number }
  | { type: "arrange"; planes: Plane[] }
  | { type: "ready" }
  | { type: "shoot"; x: number; y: number }
  | { type: "surrender" };

export interface FieldView {
  ready: boolean;
  planes: Placement[];
  /** The shots at this field. */
  shots: Shot[];
  destroyed: number;
}

export interface View extends BaseView {
  phase: "placing" | "shooting" | "over";
  options: Options;
  first: Seat;
  fields: [FieldView, FieldView];
  /** Where this seat can add a plane. */
  placements: Placement[];
  /** Where this seat can shoot. */
  targets: Cell[];
}
