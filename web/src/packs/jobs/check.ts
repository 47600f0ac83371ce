import { type Diagnostic, markedRange, ParlourError, packs, type Severity } from "parlour";
import { type Offsets, offsetsIn } from "../offsets";
import type { Draft, Problem, Progress, Report } from "../report";
import { fileOf, reading } from "./files";
import { elementSpots, spotOf, withFaults } from "./spots";

type OnRead = (done: number, total: number) => void;

interface Findings {
  diagnostics: Diagnostic[];
  errors: number;
  warnings: number;
  puzzles?: number;
}

/** How many errors, and how many warnings, are listed and marked. The rest are counted. */
const MOST_LISTED = 1000;

/** What is wrong with a file, and where its puzzles stand. */
export function check(draft: Draft, progress: Progress): Report {
  const contents = attempt(() => packs.readAny(draft.text, { onProgress: reading(progress, 0, 0.3) }));
  const isReadable = contents !== undefined && contents.puzzles.length + contents.diagnostics.length > 0;
  // A pack that is too broken to read still deserves a pack's diagnostics.
  const isPack = isReadable ? contents.format === "spp" : /\.spp$/i.test(draft.name) || /<puzzlePack/i.test(draft.text);
  const onProgress = reading(progress, 0.3, 1);
  const { diagnostics, errors, warnings, puzzles } = (isPack ? checkPack : checkAnother)(draft, onProgress);

  const { text } = draft;
  const offsets = offsetsIn(text);
  const read = contents?.puzzles.map((puzzle) => spotOf(puzzle, text, offsets)) ?? elementSpots(text, puzzles);
  const spots = withFaults(read, diagnostics.concat(contents?.diagnostics ?? []), text, offsets);
  const listed = (severity: Severity) => diagnostics.filter((diagnostic) => diagnostic.severity === severity);
  return {
    isPack,
    description:
      isPack || !isReadable ? undefined : packs.formats().find(({ name }) => name === contents.format)?.description,
    puzzles: puzzles ?? spots.at(-1)?.number ?? 0,
    spots,
    problems: [...listed("error"), ...listed("warning")].map((diagnostic) => problemOf(diagnostic, offsets)),
    errors,
    warnings,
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

function checkPack(draft: Draft, onProgress: OnRead): Findings {
  const run = (allow: string[]): Findings =>
    packs.check([fileOf(draft)], { limit: MOST_LISTED, allow, onProgress })[0] ?? {
      diagnostics: [],
      errors: 0,
      warnings: 0,
    };
  const found = run([]);
  const warnings = found.diagnostics.filter(({ severity }) => severity === "warning");
  if (found.diagnostics.length - warnings.length >= Math.min(found.errors, MOST_LISTED / 2)) return found;

  // Warnings have crowded errors out of the list.
  const codes = packs.rules().flatMap(({ code, severity }) => (severity === "warning" ? [code] : []));
  return { ...found, diagnostics: run(codes).diagnostics.concat(warnings) };
}

/** What converting the file would report. */
function checkAnother(draft: Draft, onProgress: OnRead): Findings {
  const diagnostics: Diagnostic[] = [];
  const counts = { error: 0, warning: 0 };
  function onDiagnostic(diagnostic: Diagnostic) {
    // That error only sums up those which were reported already.
    if (diagnostic.code === "invalid-puzzles") return;
    if (++counts[diagnostic.severity] <= MOST_LISTED) diagnostics.push(diagnostic);
  }
  attempt(() => packs.convert([fileOf(draft)], { to: "lines", check: true, onDiagnostic, onProgress }), onDiagnostic);
  return { diagnostics, errors: counts.error, warnings: counts.warning };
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
