import type { games } from "parlour";
import type { ComponentChildren, ComponentType } from "preact";
import { useRef, useState } from "preact/hooks";
import { Dialog, ErrorNotice, Notice, PageHeading } from "../../parts";
import { useFocusRescue } from "./focus";
import { type Beginning, begin, type Match, type Player, restore, save } from "./match";
import { rememberName } from "./Players";
import { type NextStep, Result } from "./Result";
import { ScoresDialog } from "./Scores";
import { type Manners, type Session, useSession } from "./session";

/** Begins a game, and tells whether the rules allowed it. The page shows why not. */
type Start<N extends games.Name> = (setup: games.Setup<N>, players: readonly Player[], from?: Beginning) => boolean;

export interface SetupProps<N extends games.Name> {
  /** The choices of the last game. */
  previous: { setup: games.Setup<N>; players: Player[]; about?: unknown } | undefined;
  start: Start<N>;
}

export interface PlayProps<N extends games.Name> {
  session: Session<N>;
  start: Start<N>;
  /** Goes to the setup form, like the "New game" button. */
  newGame: () => void;
}

interface Props<N extends games.Name> extends Manners<N> {
  game: N;
  title: string;
  /** The rules in a few lines. */
  rules: ComponentChildren;
  Setup: ComponentType<SetupProps<N>>;
  Play: ComponentType<PlayProps<N>>;
  /** Called whenever the game is saved. */
  onSave?: (match: Match<N>) => void;
  /** The score table for a finished game, if the rules name none. */
  category?: (session: Session<N>) => string;
  /** What to offer at the end, instead of the setup form. */
  next?: (props: PlayProps<N>) => NextStep | undefined;
}

/** All that the games have in common. A game brings its rules, its setup form and its board. */
export function GamePage<N extends games.Name>(props: Props<N>) {
  const { game, title, rules, Setup, onSave } = props;
  const [{ match, error }, setState] = useState<{ match?: Match<N>; error?: unknown }>(() => {
    try {
      return { match: restore(game) };
    } catch (error) {
      return { error: { message: "the saved game cannot be continued", help: Object(error).message } };
    }
  });
  const [choosing, setChoosing] = useState(!match);
  const [dialog, setDialog] = useState<"rules" | "scores">();
  const [kept, setKept] = useState(true);
  const page = useRef<HTMLDivElement>(null);
  useFocusRescue(page);

  function keep(match: Match<N>) {
    setKept(save(match));
    onSave?.(match);
  }

  const start: Start<N> = (setup, seated, from) => {
    const players = seated.map((player) => ({ ...player, name: player.name.trim() }));
    try {
      const match = begin(game, setup, players, from);
      keep(match);
      setState({ match });
    } catch (error) {
      setState({ match, error });
      return false;
    }
    rememberName(players);
    setChoosing(false);
    scrollTo(0, 0);
    return true;
  };

  function choose(choosing: boolean) {
    setState({ match });
    setChoosing(choosing);
  }

  return (
    <div ref={page} class="game-page stack">
      <PageHeading title={title}>
        {!choosing && (
          <button type="button" class="small" onClick={() => setDialog("rules")}>
            Rules
          </button>
        )}
        <button type="button" class="small" onClick={() => setDialog("scores")}>
          Scores
        </button>
        {match && (
          <button key={choosing} type="button" class="small" onClick={() => choose(!choosing)}>
            {choosing ? "Back to the game" : "New game"}
          </button>
        )}
      </PageHeading>
      {!kept && <Notice tone="warn">This browser would not store the game, so a reload will lose it.</Notice>}
      {match && !choosing ? (
        <>
          <ErrorNotice error={error} onDismiss={() => setState({ match })} />
          <Table key={match.id} {...props} match={match} start={start} newGame={() => choose(true)} keep={keep} />
        </>
      ) : (
        <div class="game-lobby">
          <section class="panel stack" aria-label="New game">
            <h2>New game</h2>
            <Setup previous={match} start={start} />
            <ErrorNotice error={error} />
          </section>
          <section class="baize stack game-rules">
            <h2>How to play</h2>
            {rules}
          </section>
        </div>
      )}
      {dialog === "rules" && (
        <Dialog title={`How to play ${title}`} onClose={() => setDialog(undefined)}>
          <div class="stack game-rules">{rules}</div>
        </Dialog>
      )}
      {dialog === "scores" && <ScoresDialog game={game} onClose={() => setDialog(undefined)} />}
    </div>
  );
}

interface TableProps<N extends games.Name> extends Props<N>, Omit<PlayProps<N>, "session"> {
  match: Match<N>;
  keep: (match: Match<N>) => void;
}

function Table<N extends games.Name>({ match, Play, start, newGame, keep, category, next, ...manners }: TableProps<N>) {
  const session = useSession(match, manners, () => keep(match));
  const play = { session, start, newGame };
  const { outcome } = session.view;
  const table = useRef<HTMLDivElement>(null);
  useFocusRescue(table);
  return (
    <div ref={table} class="stack">
      {outcome && (
        <Result
          match={match}
          outcome={{ ...outcome, category: outcome.category ?? category?.(session) ?? null }}
          onEntered={() => keep(match)}
          next={next?.(play) ?? { label: "Play again", take: newGame }}
        />
      )}
      <Play {...play} />
    </div>
  );
}
