import { sudoku } from "parlour";
import { useEffect, useMemo, useState } from "preact/hooks";
import { count, ErrorNotice, Message, Sign, type Tone } from "../parts";
import { type CellLook, DigitPad, Grid } from "../sudoku/Grid";
import type { Report, Spot } from "./report";
import type { Source } from "./source";
import { useJobs } from "./useJobs";

/** With fewer, two solutions differ nearly everywhere, and flags would only hide the grid. */
const FEWEST_CLUES = 17;

interface Props {
  source: Source;
  report?: Report;
  spot?: Spot;
  /** The selected cell. */
  selected: number;
  onSelect: (cell: number) => void;
  onNumber: (number: number) => void;
}

/** One puzzle on a grid. Typing there changes the text. */
export function PuzzlePanel({ source, report, spot, selected, onSelect, onNumber }: Props) {
  const written = spot?.grid ?? (spot?.length ? source.read(spot.from, spot.length) : "");
  const grid = written
    .replace(/[^1-9]/g, ".")
    .padEnd(81, ".")
    .slice(0, 81);
  const editable = written.length === 81 && spot?.length === 81 && !/[\s<>]/.test(written);

  // The report lags behind typing, so all that the clues alone can tell is asked afresh.
  const solved = useMemo(() => sudoku.check(grid), [grid]);
  const unsolvable = report?.problems.find(({ code, puzzle }) => code === "no-solution" && puzzle === spot?.number);
  const suspects = solved.verdict === "no-solution" ? unsolvable?.cells : undefined;
  const faulty = spot?.fault?.cells ?? solved.clashes.flatMap(({ cells }) => cells).concat(suspects ?? []);
  const [one, other] = spot?.fault || solved.clues < FEWEST_CLUES ? [] : solved.solutions;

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
    if (spot && character !== written[cell]) source.overwrite(spot.from, cell, character);
  }

  return (
    <section id="packs-puzzle" class="baize stack packs-puzzle" aria-label="Puzzle">
      <Pager spots={report?.spots ?? []} spot={spot} onNumber={onNumber} />
      <Grid
        label="Clues"
        cells={cells}
        selected={selected}
        onSelect={onSelect}
        onDigit={editable ? enter : undefined}
      />
      <DigitPad disabled={!editable} onDigit={(digit) => enter(selected, digit)} />
      <div class="panel packs-verdict" role="status" aria-label="Verdict">
        {!spot ? (
          <p class="muted">{report ? "No puzzle can be shown until the text is fixed." : "Reading the file…"}</p>
        ) : spot.fault ? (
          <Finding tone="bad" title="Not yet a puzzle" detail={spot.fault.message} />
        ) : (
          <Verdict grid={grid} solved={solved} stated={spot.rating} />
        )}
      </div>
      {spot && (
        <p class="muted packs-hint">
          {editable ? "Pick a cell and type a digit. Delete clears it." : advice(spot, report)}
        </p>
      )}
    </section>
  );
}

function advice(spot: Spot, report?: Report): string {
  if (!spot.grid) return "Fix this puzzle in the text.";
  return `${report?.isPack ? "Tidy the pack" : "Convert the file to a pack"} to edit this puzzle on the grid.`;
}

function Pager({ spots, spot, onNumber }: Pick<Props, "spot" | "onNumber"> & { spots: Spot[] }) {
  const last = spots.at(-1)?.number ?? 0;
  const index = spot ? spots.indexOf(spot) : 0;
  const step = (by: number, label: string, sign: string) => (
    <button
      type="button"
      class="quiet"
      aria-label={label}
      disabled={spots.length < 2}
      onClick={() => onNumber(spots.at((index + by) % spots.length)?.number ?? 1)}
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
          disabled={!spot}
          ref={(input) => {
            if (input && input !== document.activeElement) input.value = String(spot?.number ?? 0);
          }}
          onChange={({ currentTarget: input }) => {
            const wanted = Math.min(Math.max(Number(input.value.replace(/\D/g, "")) || (spot?.number ?? 1), 1), last);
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

function Finding({ tone, title, detail }: { tone: Tone; title: string; detail: string }) {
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
  solved: sudoku.Check;
  stated?: number;
}) {
  const [graded, setGraded] = useState<{ grid: string; grade: sudoku.Grade }>();
  const { run, failure } = useJobs();
  useEffect(() => {
    if (verdict === "unique") run("Rating", "judge", grid, (grade) => setGraded({ grid, grade }));
  }, [grid, verdict, run]);

  if (clashes[0])
    return (
      <Finding tone="bad" title="Clues clash" detail={`${clashes[0].digit} stands twice in ${clashes[0].house}`} />
    );
  if (verdict === "no-solution")
    return <Finding tone="bad" title="No solution" detail="no clues clash, yet the grid cannot be filled" />;
  if (verdict === "several") {
    const detail =
      clues < FEWEST_CLUES
        ? `it has ${count(clues, "clue")}, and no puzzle has fewer than ${FEWEST_CLUES}`
        : "two of them differ in the flagged cells, so add a clue there";
    return <Finding tone="bad" title="More than one solution" detail={detail} />;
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

function Rating({ grade: { rating, level, hardest_name }, stated }: { grade: sudoku.Grade; stated?: number }) {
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
