/** Grids, ratings, steps and hints. */

/** 81 characters, row by row: a digit, or `.` for an empty cell. `0` is read as empty too. */
export type Grid = string;

/** From 0 to 80, row by row. */
export type Cell = number;

/** From 1 to 9. */
export type Digit = number;

/** From 1 (easiest) to 10. */
export type Rating = number;

export type Technique =
  | "last-cell"
  | "hidden-single"
  | "direct-pointing"
  | "direct-claiming"
  | "direct-hidden-pair"
  | "naked-single"
  | "direct-hidden-triple"
  | "pointing"
  | "claiming"
  | "naked-pair"
  | "x-wing"
  | "hidden-pair"
  | "naked-triple"
  | "swordfish"
  | "hidden-triple"
  | "xy-wing"
  | "xyz-wing"
  | "unique-rectangle"
  | "unique-loop"
  | "naked-quad"
  | "jellyfish"
  | "hidden-quad"
  | "bivalue-universal-grave"
  | "aligned-pair-exclusion"
  | "x-cycle"
  | "y-cycle"
  | "x-chain"
  | "cycle"
  | "forcing-chain"
  | "aligned-triple-exclusion"
  | "nishio"
  | "cell-forcing-chains"
  | "region-forcing-chains"
  | "dynamic-forcing-chains"
  | "dynamic-forcing-chains-plus"
  | "trial";

export interface Clash {
  digit: Digit;
  /** Such as `row 2`. */
  house: string;
  cells: [Cell, Cell];
}

/** How many solutions a grid has. */
export interface Check {
  verdict: "no-solution" | "unique" | "several";
  clues: number;
  /** None, the only one, or two of several. */
  solutions: Grid[];
  /** Each digit that repeats another in its row, column or box. */
  clashes: Clash[];
}

/** How hard a puzzle is. */
export interface Grade {
  rating: Rating;
  /** The rating's word, such as `Easy`. */
  level: string;
  /** The hardest step, on the usual scale of solving techniques. */
  ladder: number;
  effort: number;
  hardest: Technique;
  /** The technique as a sentence names it, such as `X-wing`. */
  hardest_name: string;
}

export interface Candidate {
  cell: Cell;
  digit: Digit;
}

/** A link of a chain: that a cell holds a digit, or that it does not. */
export interface Statement extends Candidate {
  holds: boolean;
}

/** One deduction. */
export interface Step {
  technique: Technique;
  ladder: number;
  placements: Candidate[];
  eliminations: Candidate[];
  /** The cells that the reasoning rests on. */
  cells: Cell[];
  chains: Statement[][];
  text: string;
}

export type Hint = { kind: "mistakes"; cells: Cell[] } | { kind: "next"; steps: Step[] } | { kind: "solved" };

export type Symmetry = "none" | "half-turn" | "quarter-turn" | "mirror" | "flip" | "diagonal" | "full";

/** How far generating has come. */
export interface Tally {
  found: number;
  attempts: number;
}
