import type { games } from "parlour";
import { count } from "../../parts";
import { keepFocus, type Session, useArrowKeys } from "../frame";
import { rememberAutoFill, useHintTableShown } from "./settings";

/** The row box, and then the place boxes. */
const COLUMNS = [null, 1, 2, 3, 4];

const WORDS: Record<games.fourdigits.HintGrid, { title: string; help: string; verb: string }> = {
  possible: { title: "Possible", help: "Press to rule out.", verb: "may be" },
  certain: { title: "Certain", help: "Press when sure.", verb: "is" },
};

export function HintTable({ session }: { session: Session<"4digits"> }) {
  const { view, myTurn, play } = session;
  const [shown, setShown] = useHintTableShown();
  return (
    <details class="panel fourdigits-hints" open={shown} onToggle={(event) => setShown(event.currentTarget.open)}>
      <summary>Hint table</summary>
      <div class="stack">
        <div class="fourdigits-grids">
          <Notes session={session} grid="possible" />
          <Notes session={session} grid="certain" />
        </div>
        <div class="row spread">
          <label class="choice">
            <input
              type="checkbox"
              checked={view.auto_fill}
              disabled={!myTurn}
              onChange={() => play({ type: "toggle-auto-fill" }) && rememberAutoFill(!view.auto_fill)}
            />
            Auto fill from each new guess
          </label>
          {myTurn && <p class="muted">{count(view.possible.length, "number fits", "numbers fit")} so far</p>}
        </div>
      </div>
    </details>
  );
}

function Notes({
  session: { view, myTurn, play },
  grid,
}: {
  session: Session<"4digits">;
  grid: games.fourdigits.HintGrid;
}) {
  const rows = view.hint_table[grid];
  const { group, item } = useArrowKeys(COLUMNS.length, rows.length * COLUMNS.length);
  const { title, help, verb } = WORDS[grid];
  return (
    <fieldset data-grid={grid} disabled={!myTurn} onMouseDown={keepFocus} {...group}>
      <legend>
        {title} <small class="muted">{help}</small>
      </legend>
      <div class="fourdigits-boxes">
        {["Digit", "1st", "2nd", "3rd", "4th"].map((heading) => (
          <small key={heading} class="muted" aria-hidden="true">
            {heading}
          </small>
        ))}
        {rows.flatMap(({ present, places }, digit) =>
          COLUMNS.map((place, column) => (
            <button
              key={`${digit} ${place}`}
              type="button"
              aria-label={`${digit} ${verb} ${place ? `in place ${place}` : "in the secret"}`}
              aria-pressed={place ? places[place - 1] : present}
              data-place={place ?? undefined}
              data-moot={(place && grid === "possible" && !present) || undefined}
              onClick={() => play({ type: "toggle", grid, digit, place })}
              {...item(digit * COLUMNS.length + column)}
            >
              {digit}
            </button>
          )),
        )}
      </div>
    </fieldset>
  );
}
