import type { Move, Square, Target } from "./types";

/** The keys that are moves. `k` is our addition to the manual's. */
export const MOVE_KEYS: Record<string, Move> = {
  ...Object.fromEntries(Array.from({ length: 10 }, (_, place) => [place, { type: "pick", place }])),
  o: { type: "rotate" },
  k: { type: "keep" },
  Enter: { type: "end-turn" },
  n: { type: "step", direction: "north" },
  e: { type: "step", direction: "east" },
  s: { type: "step", direction: "south" },
  w: { type: "step", direction: "west" },
};

/** The keys that shift the window, with how many squares. */
export const SHIFT_KEYS: Record<string, Square> = {
  l: { x: -1, y: 0 },
  r: { x: 1, y: 0 },
  u: { x: 0, y: -1 },
  d: { x: 0, y: 1 },
  L: { x: -5, y: 0 },
  R: { x: 5, y: 0 },
  U: { x: 0, y: -5 },
  D: { x: 0, y: 5 },
};

const byColumn = (a: Square, b: Square) => a.x - b.x || a.y - b.y;
const byRow = (a: Square, b: Square) => a.y - b.y || a.x - b.x;

const AIM_KEYS: Record<string, { order: typeof byRow; step: number }> = {
  ArrowLeft: { order: byColumn, step: -1 },
  ArrowRight: { order: byColumn, step: 1 },
  ArrowUp: { order: byRow, step: -1 },
  ArrowDown: { order: byRow, step: 1 },
};

/** The target that an arrow key goes on to. Each key comes round to all of them. */
export function nextTarget(targets: readonly Target[], aim: Target, key: string): Target | undefined {
  const way = AIM_KEYS[key];
  if (!way) return undefined;
  const sorted = targets.toSorted(way.order);
  return sorted.at((sorted.indexOf(aim) + way.step) % sorted.length);
}

/** Whether a key may act again while it is held: only one that makes no move. */
export const repeats = (key: string): boolean => key in SHIFT_KEYS || key in AIM_KEYS;
