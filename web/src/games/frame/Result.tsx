import type { games } from "parlour";
import { useEffect, useRef, useState } from "preact/hooks";
import { download, ErrorNotice, sentence } from "../../parts";
import { clockTime } from "./Clock";
import { type Match, nameOf } from "./match";
import { TopTen } from "./Scores";
import { enter } from "./tables";

export interface NextStep {
  label: string;
  take: () => void;
}

interface Props<N extends games.Name> {
  match: Match<N>;
  outcome: games.Outcome;
  /** The match now knows its entries, and needs saving. */
  onEntered: () => void;
  next: NextStep;
}

/** How the game ended. It enters the score table the first time that it is shown. */
export function Result<N extends games.Name>({ match, outcome, onEntered, next }: Props<N>) {
  const [error] = useState(() => {
    try {
      if (match.entries) return undefined;
      match.entries = enter(match, outcome);
      onEntered();
    } catch (error) {
      return error;
    }
  });

  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    heading.current?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }, []);

  const { game, players } = match;
  const named = (text: string) =>
    text.replace(/\bseat ([1-4])\b/g, (_, seat) => nameOf(players, Number(seat) as games.Seat));
  // The library counts seconds, and a Sudoku takes minutes.
  const inMinutes = clockTime((outcome.scores[0]?.value ?? 0) / 1000);
  const summary = game.name === "sudoku" ? outcome.summary.replace(/[\d.]+ s$/, inMinutes) : outcome.summary;
  return (
    <section class="game-result panel" aria-label="Result">
      <div class="stack">
        <div>
          <p class="eyebrow">Game over</p>
          <h2 ref={heading} tabIndex={-1}>
            {headline(
              outcome.winners.map((seat) => nameOf(players, seat)),
              players.length,
            )}
          </h2>
          <p>{named(sentence(summary).replace(/^Seat /, "seat "))}</p>
          {outcome.scores.length === 0 && <p class="muted">This game gives no score.</p>}
        </div>
        <ErrorNotice error={error} />
        <div class="row">
          <button type="button" class="primary" onClick={next.take}>
            {next.label}
          </button>
          <button type="button" onClick={() => download(`${game.name}-record.json`, game.record())}>
            Download the record
          </button>
        </div>
      </div>
      <TopTen game={game.name} category={outcome.category} fresh={match.entries} />
    </section>
  );
}

function headline(winners: string[], seats: number): string {
  if (seats === 1) return winners.length > 0 ? "Well done" : "Not this time";
  if (winners.length === 0) return "A draw";
  return `${new Intl.ListFormat("en").format(winners)} ${winners.length > 1 ? "win" : "wins"}`;
}
