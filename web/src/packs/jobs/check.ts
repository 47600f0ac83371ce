import { type Diagnostic, markedRange, ParlourError, packs } from "parlour";
import { offsetsIn } from "../offsets";
import type { Draft, Problem, Progress, Report, Spot } from "../report";
import { fileOf, reading } from "./files";

type Offsets = ReturnType<typeof offsetsIn>;

/** Everything that is wrong with a file, and where its puzzles stand. */
export function check(draft: Draft, progress: Progress): Report {
  const contents = attempt(() => packs.readAny(draft.text, { onProgress: reading(progress, 0, 0.3) }));
  // A pack that is too broken to read still deserves a pack's diagnostics.
  const isPack = contents ? contents.format === "spp" : /\.spp$/i.test(draft.name) || /<puzzlePack/i.test(draft.text);
  const onProgress = reading(progress, 0.3, 1);
  const diagnostics = isPack
    ? packs.check([fileOf(draft)], { onProgress }).flatMap((report) => report.diagnostics)
    : checkAnother(draft, onProgress);

  const offsets = offsetsIn(draft.text);
  const problems = diagnostics.map((diagnostic) => problemOf(diagnostic, offsets));
  const errors = problems.filter(({ severity }) => severity === "error");
  return {
    isPack,
    description: isPack ? undefined : packs.formats().find(({ name }) => name === contents?.format)?.description,
    spots: spotsOf(draft.text, contents?.puzzles ?? [], problems, offsets),
    problems: errors.concat(problems.filter(({ severity }) => severity !== "error")),
    errors: errors.length,
    credits: contents?.credits ?? {},
  };
}

function attempt<T>(job: () => T, onFault?: (fault: Diagnostic) => void): T | undefined {
  try {
    return job();
  } catch (error) {
    if (!(error instanceof ParlourError)) throw error;
    onFault?.(error.diagnostic);
    return undefined;
  }
}

/** What converting the file would report. */
function checkAnother(draft: Draft, onProgress: (done: number, total: number) => void): Diagnostic[] {
  const found: Diagnostic[] = [];
  const onDiagnostic = (diagnostic: Diagnostic) => found.push(diagnostic);
  attempt(
    () => packs.convert([fileOf(draft)], { to: "lines", check: true, onDiagnostic, onProgress }),
    // That error only counts the faults which were reported already.
    (fault) => fault.code === "invalid-puzzles" || found.push(fault),
  );
  return found;
}

function problemOf(diagnostic: Diagnostic, offsets: Offsets): Problem {
  const { code, severity, message, help, line, column = 1, puzzle, cells = [], excerpt } = diagnostic;
  const ranges: Problem["ranges"] = [];
  if (excerpt) {
    const start = offsets(excerpt.start.line, excerpt.start.column);
    for (const mark of excerpt.marks) {
      const [from, to] = markedRange(excerpt, mark);
      ranges.push([start + from, start + to]);
    }
  } else if (line) {
    const from = offsets(line, column);
    ranges.push([from, from]);
  }
  return { code, severity, message, help, line, puzzle, cells, ranges };
}

/** A spot for each puzzle that could be read, and for each other one that a problem points at. */
function spotsOf(text: string, puzzles: packs.Found[], problems: Problem[], offsets: Offsets): Spot[] {
  const spots = new Map<number, Spot>();
  for (const { number, line, column, grid, rating } of puzzles) {
    const from = offsets(line, column);
    const inPlace = text.slice(from, from + 81).replace(/[^1-9]/g, ".") === grid;
    spots.set(number, { number, from, rating: rating ?? undefined, ...(inPlace ? { length: 81 } : { grid }) });
  }
  for (const { puzzle: number, ranges } of problems) {
    if (number && ranges[0] && !spots.has(number)) spots.set(number, { number, ...wordAround(text, ranges[0][0]) });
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
