import { games } from "parlour";
import { useMemo, useState } from "preact/hooks";
import { count } from "../../parts";
import { HandOver, type Session, Status, useKeys } from "../frame";
import { AircraftIcon } from "./art";
import { Field, PlaneArt } from "./Field";
import { type Cell, FACINGS, type Facing, fieldOf, nameOfCell, type Placement } from "./types";

/** One player's field, with the means to lay it out. */
export function Placing({ session }: { session: Session<"planefight"> }) {
  const { view, seat, myTurn, takeOver, play, nameOf } = session;
  const [facing, setFacing] = useState<Facing>("up");
  const [aim, setAim] = useState<Cell>();
  const placements = useMemo(() => games.planefight.placements(view), [view]);
  const turn = () => setFacing(FACINGS[FACINGS.indexOf(facing) + 1] ?? "up");
  useKeys(({ key, ctrlKey, metaKey }) => (key.toLowerCase() === "r" && !ctrlKey && !metaKey ? turn : undefined));
  if (takeOver) {
    return (
      <div class="planefight-away baize">
        <HandOver name={nameOf(seat)} action="show my field" onTakeOver={takeOver} />
      </div>
    );
  }

  const { options } = view;
  const field = fieldOf(view, seat);
  const missing = options.planes - field.planes.length;
  const open = placements.filter(({ plane }) => plane.facing === facing);
  const planeOn = ({ x, y }: Cell) => field.planes.find(({ cells }) => cells.some((at) => at.x === x && at.y === y));
  const ghost = aim && !planeOn(aim) ? nearest(open, aim) : undefined;

  function choose(cell: Cell) {
    const lifted = planeOn(cell);
    if (lifted) setFacing(lifted.plane.facing);
    play(
      lifted
        ? { type: "remove", ...cell }
        : { type: "place", plane: nearest(open, cell)?.plane ?? { ...cell, facing } },
    );
  }

  const clear = () => play({ type: "arrange", planes: [] });
  function scatter() {
    const planes = games.planefight.randomLayout(options);
    if (planes) play({ type: "arrange", planes });
  }

  function prompt(): string {
    if (!myTurn) return `${nameOf(view.turn ?? seat)} is placing planes…`;
    if (missing === 0) return `${nameOf(seat)}: all planes are placed. Choose one to move it, or press Ready.`;
    if (placements.length === 0) return "No room is left for another plane. Choose one to take it back.";
    if (open.length === 0) return `No room is left for a plane facing ${facing}. Turn it another way.`;
    return `${nameOf(seat)}: choose a dot for a plane's head. ${count(missing, "plane")} to go.`;
  }

  return (
    <div class="planefight baize stack">
      <Status refusal={session.refusal}>{prompt()}</Status>
      <div class="planefight-placing">
        <Field
          label={`${nameOf(seat)}'s field`}
          {...{ options, field }}
          onCell={myTurn ? choose : undefined}
          onAim={setAim}
        >
          <path
            class="planefight-dots"
            d={open.map(({ plane }) => `M${plane.x * 10 + 5} ${plane.y * 10 + 5}h0`).join("")}
          />
          {ghost && <PlaneArt key={nameOfCell(ghost.plane)} options={options} placement={ghost} look="ghost" />}
        </Field>
        <fieldset class="planefight-tools stack" aria-label="Layout" disabled={!myTurn}>
          <fieldset class="planefight-facings">
            <legend class="eyebrow">The next plane faces</legend>
            {FACINGS.map((each) => (
              <button key={each} type="button" aria-pressed={each === facing} onClick={() => setFacing(each)}>
                <AircraftIcon facing={each} />
                {each}
              </button>
            ))}
          </fieldset>
          <div class="planefight-actions">
            <button type="button" onClick={scatter}>
              Random
            </button>
            <button type="button" disabled={field.planes.length === 0} onClick={clear}>
              Clear
            </button>
            <button
              type="button"
              class="primary"
              disabled={missing > 0}
              onClick={() => play({ type: "ready" }) && session.guard()}
            >
              Ready
            </button>
          </div>
        </fieldset>
      </div>
      <p class="game-keys muted">
        <kbd>arrows</kbd> choose a cell · <kbd>Enter</kbd> place a plane, or take it back · <kbd>R</kbd> turn it
      </p>
    </div>
  );
}

/** The placement whose head is nearest to a cell, so that a finger need not be exact. */
function nearest(placements: readonly Placement[], { x, y }: Cell): Placement | undefined {
  const distance = ({ plane }: Placement) => Math.hypot(plane.x - x, plane.y - y);
  return placements.reduce<Placement | undefined>(
    (best, each) => (best && distance(best) <= distance(each) ? best : each),
    undefined,
  );
}
