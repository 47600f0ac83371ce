import { useState } from "preact/hooks";
import { type BoardProps, HandOver, type Session, Status } from "../frame";
import { suitOf } from "./cards";
import { Hand } from "./Hand";
import { Breakdown, LastTrick, Sheet } from "./Sheet";
import { Table, trickOnShow } from "./Table";

export function Play({ session }: BoardProps<"pig">) {
  const { view, seat, isSeated, takeOver, nameOf } = session;
  const hands = view.sheet.length;
  // The engine deals the next hand at once, so the page holds the last one's score until it has been read.
  const [read, setRead] = useState(hands);
  const scored = view.outcome || (isSeated && read < hands) ? view.sheet.at(-1) : undefined;

  return (
    <div class="pig game-split">
      <div class="baize stack">
        {scored ? (
          <>
            <h2 class="pig-heading">The score of hand {hands}</h2>
            <Breakdown view={view} row={scored} />
            {!view.outcome && <NextHand session={session} onRead={() => setRead(hands)} />}
          </>
        ) : (
          <>
            <Table session={session} />
            <Status refusal={session.refusal}>{prompt(session)}</Status>
            {takeOver ? (
              <HandOver name={nameOf(seat)} action="show my cards" onTakeOver={takeOver} />
            ) : (
              <Hand key={`${seat} ${view.phase} ${view.cards.length}`} session={session} />
            )}
            <p class="game-keys muted" hidden={!isSeated}>
              <kbd>←</kbd> <kbd>→</kbd> choose a card · <kbd>Enter</kbd> {view.phase === "showing" ? "mark" : "play"} it
            </p>
          </>
        )}
      </div>
      <div class="stack">
        <Sheet view={view} />
        {view.last_trick && <LastTrick view={view} trick={view.last_trick} />}
      </div>
    </div>
  );
}

/** The way on from a hand's score. All read that, so even whoever played last must take the screen again. */
function NextHand({ session, onRead }: { session: Session<"pig">; onRead: () => void }) {
  const { seat, shared, myTurn, takeOver, nameOf } = session;
  function take() {
    session.guard();
    takeOver?.();
    onRead();
  }
  if (!shared) {
    return (
      <button type="button" class="primary pig-next" data-focus onClick={take}>
        Next hand
      </button>
    );
  }
  if (!myTurn && !takeOver) return <Status refusal={undefined}>The next hand is being dealt…</Status>;
  return <HandOver name={nameOf(seat)} action="show my next hand" onTakeOver={take} />;
}

function prompt({ view, myTurn, nameOf }: Session<"pig">): string {
  const name = nameOf(view.turn ?? view.seat);
  if (view.phase === "showing") {
    if (!myTurn) return `${name} may show cards…`;
    if (view.showable.length === 0) return `${name}: you hold no card that can be shown.`;
    return `${name}: mark any raised card to show it. It then counts double, whoever takes it.`;
  }
  const trick = trickOnShow(view);
  const taken = trick?.taker ? `${nameOf(trick.taker)} takes the trick. ` : "";
  const led = view.trick?.cards[0];
  if (!myTurn) return taken || `It is the turn of ${name}…`;
  return led ? `${name}: play a card. The lead was in ${suitOf(led)}.` : `${taken}Your lead, ${name}.`;
}
