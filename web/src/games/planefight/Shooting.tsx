import type { games } from "parlour";
import { useEffect, useRef } from "preact/hooks";
import { count } from "../../parts";
import { GiveUp, type Session, Status } from "../frame";
import { AircraftIcon, Mark, Shape } from "./art";
import { Field } from "./Field";
import { fieldOf, nameOfCell, opponentOf, type Reply } from "./types";

type Props = { session: Session<"planefight"> };

const REPLIES: Record<Reply, string> = { void: "nothing", hit: "a plane", destroy: "its head" };

/** Both fields, from the first shot to the end. */
export function Shooting({ session }: Props) {
  const { view, seat, shared, isSeated, nameOf, play } = session;
  // Two people keep their fields in one place. One person has the field to shoot at first.
  const first = shared ? 1 : opponentOf(seat);
  return (
    <div class="planefight baize stack">
      {view.turn && <Status refusal={session.refusal}>{prompt(session, view.turn)}</Status>}
      <div class="planefight-fields">
        <Side session={session} owner={first} />
        <Side session={session} owner={opponentOf(first)} />
      </div>
      <div class="planefight-legend">
        <Shape />
        {(Object.keys(REPLIES) as Reply[]).map((reply) => (
          <span key={reply}>
            <svg viewBox="0 0 10 10" aria-hidden="true">
              <Mark x={0} y={0} reply={reply} />
            </svg>
            {reply} <span class="muted">{REPLIES[reply]}</span>
          </span>
        ))}
        {view.options.cross_border && <span class="muted">Planes may cross the border.</span>}
        {view.options.completely_destroy && <span class="muted">A destroyed plane replies void.</span>}
        {view.turn && isSeated && (
          <GiveUp
            verb="Surrender"
            loser={nameOf(seat)}
            winner={nameOf(opponentOf(seat))}
            disabled={false}
            onGiveUp={() => play({ type: "surrender" })}
          />
        )}
      </div>
      {view.turn && isSeated && (
        <p class="game-keys muted">
          <kbd>arrows</kbd> choose a cell · <kbd>Enter</kbd> shoot
        </p>
      )}
    </div>
  );
}

/** A field under its owner's name and planes. */
function Side({ session, owner }: Props & { owner: games.Seat }) {
  const { view, seat, myTurn, isSeated, nameOf, play } = session;
  const field = fieldOf(view, owner);
  const standing = view.options.planes - field.destroyed;
  const isTarget = view.turn === opponentOf(owner);
  // It stays in reach during the computer's turn, so that the keyboard keeps its place.
  const inReach = view.turn !== null && owner !== seat && isSeated;

  const element = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (!inReach) return;
    const timer = setTimeout(() => element.current?.scrollIntoView({ block: "nearest", behavior: "smooth" }), 700);
    return () => clearTimeout(timer);
  }, [inReach]);

  return (
    <div ref={element} class="planefight-side" data-target={isTarget || undefined}>
      <header>
        <h2>{nameOf(owner)}'s field</h2>
        {isTarget && <span class="badge">{nameOf(opponentOf(owner))} shoots here</span>}
        <span class="planefight-count">
          <AircraftIcon /> {standing} of {view.options.planes} left · {count(field.shots.length, "shot")}
        </span>
      </header>
      <Field
        label={`${nameOf(owner)}'s field`}
        options={view.options}
        field={field}
        onCell={inReach ? (cell) => myTurn && play({ type: "shoot", ...cell }) : undefined}
      />
    </div>
  );
}

/** The last shot, and whose turn it is. */
function prompt({ view, myTurn, nameOf }: Props["session"], turn: games.Seat): string {
  const shot = fieldOf(view, turn).shots.at(-1);
  const told = shot ? `${nameOf(opponentOf(turn))} shot at ${nameOfCell(shot)}: ${shot.reply}. ` : "";
  return told + (myTurn ? `Your shot, ${nameOf(turn)}.` : `${nameOf(turn)} is aiming…`);
}
