import type { games } from "parlour";
import type { ComponentChildren } from "preact";
import { count } from "../../parts";
import { Pawn } from "./pieces";
import { playerOf, sideOf, type View } from "./types";

interface Props {
  view: View;
  seat: games.Seat;
  name: string;
  /** The name of their deck, unless it is a fresh one. */
  deck: string | undefined;
  children?: ComponentChildren;
}

const MOST_COINS = 6;

/** A player's name and progress, and on their turn their credits. */
export function NamePlate({ view, seat, name, deck, children }: Props) {
  const { steps_home: steps, turns, pile } = playerOf(view, seat);
  const side = sideOf(seat);
  const isOnTurn = view.turn === seat;
  const way = steps === null ? "No path home yet" : steps === 0 ? "Home" : `${count(steps, "step")} from home`;
  return (
    <section class="tralihs-plate" aria-label={side} data-turn={isOnTurn || undefined}>
      <svg viewBox="-40 -40 80 80" role="img" aria-label={side}>
        <Pawn side={side} />
      </svg>
      <b>{name}</b>
      {isOnTurn && (
        <span class="tralihs-credits">
          {Array.from({ length: Math.min(view.credits, MOST_COINS) }, (_, index) => (
            <i key={index} />
          ))}
          <span>{count(view.credits, "credit")}</span>
        </span>
      )}
      <small class="muted">
        {way} · {turns > 0 && `turn ${turns} · `}
        {count(pile, "card")}
        {deck && ` from ${deck}`}
      </small>
      {children}
    </section>
  );
}
