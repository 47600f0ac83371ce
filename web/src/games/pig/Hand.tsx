import { useState } from "preact/hooks";
import { count } from "../../parts";
import { type Session, useArrowKeys } from "../frame";
import { CardFace } from "./cards";
import { at, type Card } from "./types";

/** The cards of the person at the screen: to choose from for the showing, and then to play. */
export function Hand({ session }: { session: Session<"pig"> }) {
  const { view, seat, myTurn, play } = session;
  const { cards, phase } = view;
  const [chosen, setChosen] = useState<readonly Card[]>([]);
  const isShowing = myTurn && phase === "showing";
  const open = !myTurn ? [] : isShowing ? view.showable : view.playable;
  const first = Math.max(cards.indexOf(open[0] ?? ""), 0);
  const { cursor, group, item } = useArrowKeys(cards.length, cards.length, first);

  function choose(card: Card) {
    if (!isShowing) return myTurn && play({ type: "play", card });
    // The rules say why any other card cannot be shown.
    if (!open.includes(card)) return play({ type: "show", cards: [card] });
    setChosen(chosen.includes(card) ? chosen.filter((each) => each !== card) : [...chosen, card]);
  }

  return (
    <section class="pig-hand" aria-label="Your cards">
      <div class="pig-cards" {...group}>
        {cards.map((card, index) => (
          <button
            key={card}
            type="button"
            {...item(index)}
            data-focus={(open.length > 0 && index === cursor) || undefined}
            data-state={open.includes(card) ? "open" : myTurn && !isShowing ? "barred" : undefined}
            aria-disabled={!open.includes(card)}
            aria-pressed={isShowing && open.includes(card) ? chosen.includes(card) : undefined}
            onClick={(event) => event.detail < 2 && choose(card)}
          >
            <CardFace view={view} card={card} />
            {chosen.includes(card) && <span class="pig-tag">show</span>}
          </button>
        ))}
        {cards.length === 0 &&
          Array.from({ length: at(view.held, seat) }, (_, index) => <span key={index} class="pig-card back" />)}
      </div>
      {isShowing && (
        <button
          type="button"
          class="primary"
          data-focus={open.length === 0 || undefined}
          onClick={() => play({ type: "show", cards: [...chosen] })}
        >
          {chosen.length > 0 ? `Show ${count(chosen.length, "card")}` : "Show nothing"}
        </button>
      )}
    </section>
  );
}
