import type { games } from "parlour";
import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { download, ErrorNotice, listed, Notice } from "../../parts";
import { creditOf, type Match, type Player } from "./match";
import { TopTen } from "./Scores";

export interface NextStep {
  label: string;
  take: () => void;
  /** What else has ended with the game. */
  news?: string;
}

interface Ending {
  outcome: games.Outcome;
  summary: string;
  /** Why its scores were not entered. */
  error?: unknown;
  next: NextStep;
}

interface Props extends Ending {
  game: games.Name;
  players: readonly Player[];
  record: () => string;
  /** Its score table. */
  children: ComponentChildren;
}

/** How a game in this browser ended, with its top ten. */
export function LocalResult<N extends games.Name>({ match: { game, saved }, ...ending }: Ending & { match: Match<N> }) {
  const { players, result } = saved;
  return (
    <Result game={game.name} players={players} record={() => game.record()} {...ending}>
      <TopTen game={game.name} category={result?.table?.category ?? ending.outcome.category} fresh={result?.entries} />
    </Result>
  );
}

export function Result({ game, players, record, outcome, summary, error, next, children }: Props) {
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    heading.current?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }, []);

  return (
    <section class="game-result panel" aria-label="Result">
      <div class="stack">
        <div>
          <p class="eyebrow">Game over</p>
          <h2 ref={heading} tabIndex={-1}>
            {headline(
              outcome.winners.map((seat) => creditOf(players, seat)),
              players.length,
            )}
          </h2>
          <p>{summary}</p>
          {outcome.scores.length === 0 && <p class="muted">This game gives no score.</p>}
          {outcome.scores.length > 0 && outcome.scores.every(({ seat }) => players[seat - 1]?.computer) && (
            <p class="muted">The computer's results enter no top ten.</p>
          )}
        </div>
        {next.news && <Notice tone="good">{next.news}</Notice>}
        <ErrorNotice error={error} />
        <div class="row">
          <button type="button" class="primary" onClick={next.take}>
            {next.label}
          </button>
          <button type="button" onClick={() => download(`${game}-record.json`, record())}>
            Download the record
          </button>
        </div>
      </div>
      {children}
    </section>
  );
}

function headline(winners: string[], seats: number): string {
  if (seats === 1) return winners.length > 0 ? "Well done" : "Not this time";
  if (winners.length === 0) return "A draw";
  return `${listed(winners)} ${winners.length > 1 ? "win" : "wins"}`;
}
