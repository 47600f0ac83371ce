import type { games } from "parlour";
import { count } from "../../parts";
import type { Session } from "../frame";
import { CardFace, Chips } from "./cards";
import { after, at, signed, type View } from "./types";

type Props = { session: Session<"pig"> };

/** Where each seat is drawn, clockwise from the person at the screen. */
const SIDES = ["south", "west", "north", "east"];

/** The trick under way or, until the next is led, the one just taken. */
export const trickOnShow = ({ trick, tricks }: View) => (trick?.cards.length ? trick : tricks.at(-1));

/** The four seats round the trick. */
export function Table({ session }: Props) {
  const { view, seat } = session;
  const trick = trickOnShow(view);
  return (
    <div class="pig-table">
      <p class="pig-progress eyebrow">
        Hand {view.sheet.length + 1} · {view.trick ? `trick ${view.tricks.length + (trick?.taker ? 0 : 1)}` : "showing"}
      </p>
      {SIDES.map((side, steps) => (
        <NamePlate key={side} session={session} seat={after(seat, steps)} side={side} />
      ))}
      <section class="pig-trick" aria-label="Trick" data-taken={trick?.taker}>
        {trick?.cards.map((card, index) => {
          const player = after(trick.leader, index);
          return (
            <div key={card} data-side={SIDES[(player - seat + 4) % 4]} data-takes={player === trick.taker || undefined}>
              <span class="visually-hidden">{session.nameOf(player)}:</span>
              <CardFace view={view} card={card} />
              {player === (trick.taker ?? trick.leader) && <span class="pig-tag">{trick.taker ? "takes" : "led"}</span>}
            </div>
          );
        })}
      </section>
    </div>
  );
}

/** A player's name, and what they have shown and taken in this hand. */
function NamePlate({ session, seat, side }: Props & { seat: games.Seat; side: string }) {
  const { view, nameOf } = session;
  const [shown, taken] = [at(view.shown, seat), at(view.taken, seat)];
  const { pairs, pair_score } = view.options;
  // A partner's own pile says nothing where the two are scored as one.
  const hasPoints = taken.length > 0 && !(pairs && pair_score === "pooled");
  return (
    <section
      class="pig-plate"
      style={{ gridArea: side }}
      data-side={side}
      aria-label={nameOf(seat)}
      data-turn={view.turn === seat || undefined}
    >
      <header>
        <b>{nameOf(seat)}</b>
        {hasPoints && <span class="pig-points">{signed(at(view.points, seat))}</span>}
      </header>
      {side !== "south" && (
        <span
          class="pig-held"
          role="img"
          aria-label={count(at(view.held, seat), "card")}
          style={{ "--cards": at(view.held, seat) }}
        />
      )}
      {pairs && <small class="muted">with {nameOf(after(seat, 2))}</small>}
      {shown.length > 0 && (
        <p class="pig-chips">
          <small class="muted">showed</small>
          <Chips cards={shown} />
        </p>
      )}
      {taken.length > 0 && (
        <p class="pig-chips">
          <small class="muted">took</small>
          <Chips cards={taken} />
        </p>
      )}
    </section>
  );
}
