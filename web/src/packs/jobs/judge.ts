import { sudoku } from "parlour";

/** Rates one puzzle. The hardest ones take long enough to stall typing, were it done on the page. */
export function judge(grid: string): sudoku.Grade {
  return sudoku.rate(grid);
}
