import { sudoku } from "parlour";
import { useEffect, useMemo, useState } from "preact/hooks";
import { count, ErrorNotice, Message, Sign, type Tone } from "../parts";
import { type CellLook, DigitPad, Grid } from "../sudoku/Grid";
import type { Puzzle, Report } from "./report";
import type { Source } from "./source";
import { useJobs } from "./useJobs";

/** With fewer, two solutions differ nearly everywhere, and flags would only hide the grid. */
const FEWEST_CLUES = 17;

interface Props {
  source: Source;
  report?: Report;
  puzzle?: Puzzle;
  /** The selected cell. */
  selected: number;
  onSelect: (cell: number) => void;
  onNumber: (number: number) => void;
}

/** One puzzle on a grid. Typing there changes the text. */
export function PuzzlePanel({ source, report, puzzle, selected, onSelect, onNumber }: Props) {
  const written = puzzle?.length ? source.read(puzzle.from, puzzle.length) : (puzzle?.grid ?? "");
  const grid = written
    .replace(/[^1-9]/g, ".")
    .padEnd(81, ".")
    .slice(0, 81);
  const editable = written.length === 81 && puzzle?.length === 81 && !/[\s<>]/.test(written);

  // The report lags behind typing, so all that the clues alone can tell is asked afresh.
  const solved = useMemo(() => sudoku.check(grid), [grid]);
  const errors =
    report?.diagnostics.filter((found) => found.severity === "error" && found.puzzle === puzzle?.number) ?? [];
  const isUnreadable = puzzle?.grid === null;
  const blamed = isUnreadable || solved.verdict === "no-solution" ? errors.flatMap(({ cells = [] }) => cells) : [];
  const faulty = isUnreadable || solved.clashes.length === 0 ? blamed : solved.clashes.flatMap(({ cells }) => cells);
  const [one, other] = isUnreadable || solved.clues < FEWEST_CLUES ? [] : solved.solutions;

  const cells = Array.from(grid, (clue, cell): CellLook => {
    const digit = Number(clue) || 0;
    if (faulty.includes(cell)) return { digit, given: true, mark: "fault" };
    if (one && other && one[cell] !== other[cell])
      return { digit, notes: [Number(one[cell]), Number(other[cell])], mark: "fault" };
    return { digit, given: true };
  });

  function enter(cell: number, digit: number) {
    const blank = written.includes("0") && !written.includes(".") ? "0" : ".";
    const character = digit === 0 ? blank : String(digit);
    if (puzzle && character !== written[cell]) source.overwrite(puzzle.from, cell, character);
  }

  return (
    <section id="packs-puzzle" class="baize stack packs-puzzle" aria-label="Puzzle">
      <Pager puzzles={report?.puzzles ?? []} puzzle={puzzle} onNumber={onNumber} />
      <Grid
        label="Clues"
        cells={cells}
        selected={selected}
        onSelect={onSelect}
        onDigit={editable ? enter : undefined}
      />
      <DigitPad disabled={!editable} onDigit={(digit) => enter(selected, digit)} />
      <div class="panel packs-verdict" role="status" aria-label="Verdict">
        {!puzzle ? (
          <p class="muted">{report ? "No puzzle can be shown until the text is fixed." : "Reading the file…"}</p>
        ) : isUnreadable ? (
          <Outcome tone="bad" title="Not yet a puzzle" detail={errors[0]?.message ?? "its cells cannot be read"} />
        ) : (
          <Verdict grid={grid} solved={solved} stated={puzzle.rating} />
        )}
      </div>
      {puzzle && (
        <p class="muted packs-hint">
          {editable ? "Pick a cell and type a digit. Delete clears it." : advice(puzzle, report)}
        </p>
      )}
    </section>
  );
}

function advice(puzzle: Puzzle, report?: Report): string {
  if (!puzzle.grid) return "Fix this puzzle in the text.";
  return `${report?.is_pack ? "Tidy the pack" : "Convert the file to a pack"} to edit this puzzle on the grid.`;
}

function Pager({ puzzles, puzzle, onNumber }: Pick<Props, "puzzle" | "onNumber"> & { puzzles: Puzzle[] }) {
  const last = puzzles.at(-1)?.number ?? 0;
  const index = puzzle ? puzzles.indexOf(puzzle) : 0;
  const step = (by: number, label: string, sign: string) => (
    <button
      type="button"
      class="quiet"
      aria-label={label}
      disabled={puzzles.length < 2}
      onClick={() => onNumber(puzzles.at((index + by) % puzzles.length)?.number ?? 1)}
    >
      {sign}
    </button>
  );
  return (
    <div class="packs-pager">
      {step(-1, "Previous puzzle", "‹")}
      <label>
        Puzzle
        <input
          inputMode="numeric"
          aria-label="Puzzle number"
          style={{ width: `${String(last).length + 2.5}ch` }}
          disabled={!puzzle}
          ref={(input) => {
            if (input && input !== document.activeElement) input.value = String(puzzle?.number ?? 0);
          }}
          onChange={({ currentTarget: input }) => {
            const wanted = Math.min(Math.max(Number(input.value.replace(/\D/g, "")) || (puzzle?.number ?? 1), 1), last);
            input.value = String(wanted);
            onNumber(wanted);
          }}
        />
        of {last.toLocaleString("en")}
      </label>
      {step(1, "Next puzzle", "›")}
    </div>
  );
}

function Outcome({ tone, title, detail }: { tone: Tone; title: string; detail: string }) {
  return (
    <>
      <Sign tone={tone} />
      <strong>{title}</strong>
      <p class="muted">
        <Message text={detail} />
      </p>
    </>
  );
}

function Verdict({
  grid,
  solved: { verdict, clues, clashes },
  stated,
}: {
  grid: string;
  solved: sudoku.Solved;
  stated: number | null;
}) {
  const [graded, setGraded] = useState<{ grid: string; grade: sudoku.NamedGrade }>();
  const { run, failure } = useJobs();
  useEffect(() => {
    if (verdict === "unique") run("Rating", "grade", grid, (grade) => setGraded({ grid, grade }));
  }, [grid, verdict, run]);

  if (clashes[0])
    return (
      <Outcome tone="bad" title="Clues clash" detail={`${clashes[0].digit} stands twice in ${clashes[0].house}`} />
    );
  if (verdict === "no-solution")
    return <Outcome tone="bad" title="No solution" detail="no clues clash, yet the grid cannot be filled" />;
  if (verdict === "several") {
    const detail =
      clues < FEWEST_CLUES
        ? `it has ${count(clues, "clue")}, and no puzzle has fewer than ${FEWEST_CLUES}`
        : "two of them differ in the flagged cells, so add a clue there";
    return <Outcome tone="bad" title="More than one solution" detail={detail} />;
  }

  const grade = graded?.grid === grid ? graded.grade : undefined;
  return (
    <>
      <Sign tone="good" />
      <strong>One solution, {count(clues, "clue")}</strong>
      {grade ? (
        <Rating grade={grade} stated={stated} />
      ) : failure ? (
        <ErrorNotice error={failure} />
      ) : (
        <p class="muted">Rating…</p>
      )}
    </>
  );
}

function Rating({
  grade: { rating, level, hardest_name },
  stated,
}: {
  grade: sudoku.NamedGrade;
  stated: number | null;
}) {
  return (
    <>
      <p>
        <span class="packs-meter" aria-hidden="true">
          {Array.from({ length: 10 }, (_, step) => (
            <i key={step} data-full={step < rating || undefined} />
          ))}
        </span>
        {level}, {rating} of 10
      </p>
      <p class="muted">
        Hardest step: {hardest_name}.{stated && stated !== rating && ` The file says ${stated}.`}
      </p>
    </>
  );
}
