import { sudoku } from "parlour";
import { change } from "./change";
import { check } from "./check";
import { open } from "./open";
import { publish } from "./publish";

/** What the worker can do. Each job takes one input, and a `Progress`. The hardest puzzles would stall typing, were they graded on the page. */
export const jobs = { change, check, open, publish, grade: sudoku.rate };
