/** Finds where each puzzle stands in the text. */

import type { Diagnostic, packs } from "parlour";
import type { Offsets } from "../offsets";
import type { Spot } from "../report";

export function spotOf({ number, line, column, grid, rating }: packs.Found, text: string, offsets: Offsets): Spot {
  const from = offsets(line, column);
  const inPlace = text.slice(from, from + 81).replace(/[^1-9]/g, ".") === grid;
  return { number, from, rating: rating ?? undefined, ...(inPlace ? { length: 81 } : { grid }) };
}

/** The puzzles of a pack that cannot be read, found by their tags. That is trusted only if the library counts as many. */
export function elementSpots(text: string, expected: number | undefined): Spot[] {
  const spots = Array.from(text.matchAll(/<puzzle(?:\s[^<>]*)?>\s*/gi), (tag, index) => ({
    number: index + 1,
    ...wordAround(text, tag.index + tag[0].length),
  }));
  return spots.length === expected ? spots : [];
}

/** What the grid finds out for itself, as its clues are typed. */
const SOLVER_CODES = ["clue-clash", "no-solution", "multiple-solutions"];

/** Notes the faults of each puzzle's shape, and adds a spot for each further puzzle that a diagnostic points at. */
export function withFaults(known: Spot[], diagnostics: Diagnostic[], text: string, offsets: Offsets): Spot[] {
  const spots = new Map(known.map((spot) => [spot.number, spot]));
  for (const { puzzle: number, line, column = 1, code, severity, message, cells = [] } of diagnostics) {
    if (!number || !line) continue;
    const spot: Spot = spots.get(number) ?? { number, ...wordAround(text, offsets(line, column)) };
    spots.set(number, spot);
    if (severity !== "error" || SOLVER_CODES.includes(code)) continue;
    spot.fault ??= { message, cells: [] };
    spot.fault.cells.push(...cells);
  }
  return Array.from(spots.values()).sort((a, b) => a.number - b.number);
}

/** The word at an offset, with its length if that is near enough to a puzzle's to be worth drawing. */
function wordAround(text: string, offset: number): Pick<Spot, "from" | "length"> {
  const isInside = (at: number) => Math.abs(at - offset) < 120 && /[^\s<>"',;|]/.test(text.charAt(at));
  let [from, to] = [offset, offset];
  while (isInside(from - 1)) from--;
  while (isInside(to)) to++;
  return Math.abs(to - from - 81) <= 18 ? { from, length: to - from } : { from: offset };
}
