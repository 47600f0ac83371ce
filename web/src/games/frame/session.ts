import type { games } from "parlour";
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { tried } from "../../parts";
import { useGuard } from "./guard";
import { isLatest, type Match, nameOf, type Player, type Saved, save } from "./match";
import { type Stopwatch, useStopwatch } from "./stopwatch";
import { resultOf } from "./tables";

/** What people at one screen must not see of each other. */
export interface Secrets<N extends games.Name> {
  /** The view without its seat's own secrets. */
  conceal: (view: games.View<N>) => games.View<N>;
  /** Whether the seat needs its secrets to move; by default it does. If not, they stay concealed and nobody hands over. */
  needed?: (view: games.View<N>) => boolean;
}

export interface SessionOptions<N extends games.Name> {
  secrets?: Secrets<N>;
  /** How many milliseconds the computer waits before it moves, so that people can follow. */
  pause?: (view: games.View<N>) => number;
  /** Whether each move is guarded against a double press. Otherwise only one that passes the turn is. */
  guardsEveryMove?: boolean;
  /** The score table for a finished game, if the rules name none. */
  category?: (saved: Saved, view: games.View<N>) => string;
}

/** A match as the person at the screen has it: a view to draw, and a way to send moves. */
export interface Session<N extends games.Name> {
  view: games.View<N>;
  seat: games.Seat;
  /** Whether the seat is that person's. If not, they only watch. */
  isSeated: boolean;
  players: readonly Player[];
  nameOf: (seat: games.Seat) => string;
  /** What the page gave as `about` when it began the match. */
  about: unknown;
  /** Whether the person at the screen may move. */
  myTurn: boolean;
  /** Whether several people share the screen. */
  shared: boolean;
  /** Set while the screen waits to be handed to the player of `seat`, who then calls it. */
  takeOver: (() => void) | undefined;
  /** Makes a move. False if it is known at once that the move was not taken. */
  play: (move: games.Move<N>) => boolean;
  /** Has the computer make the person's next move, which their result will then say. Not at a server's table. */
  playForMe: (() => boolean) | undefined;
  /** Ignores input for a moment, after a step that changes who or what the screen is for. */
  guard: () => void;
  isGuarded: boolean;
  /** Why the last move was refused. */
  refusal: string | undefined;
}

/** A match that this browser runs itself. */
export interface LocalSession<N extends games.Name> extends Session<N> {
  /** With the category of its score table. */
  outcome: games.Outcome | null;
  /** Why the result could not be entered there. */
  scoreError: unknown;
  /** For a game against the clock, whose board starts it. */
  stopwatch: Stopwatch;
}

/** Games are timed to a tenth of a second. */
const TICK = 100;

const USUAL_PAUSE = 600;

/** How much longer the computer waits in a tab that only follows, so that the tab in use moves first. */
const FOLLOWERS_PAUSE = 4000;

/** Runs a match: the computer's seats, the clock, the hand-overs and saving. `isFollowed` if another tab moved last. */
export function useSession<N extends games.Name>(
  match: Match<N>,
  { secrets, pause, guardsEveryMove, category }: SessionOptions<N>,
  isFollowed: boolean,
): LocalSession<N> {
  const { game } = match;
  const { id, players, about } = match.saved;
  const [moves, setMoves] = useState(0);
  const [refusal, setRefusal] = useState<string>();
  /** The person who has taken the screen for this turn. */
  const [present, setPresent] = useState<games.Seat>();

  const people = useMemo(() => game.seats().filter((seat) => !players[seat - 1]?.computer), [game]);
  const turn = game.turn();
  const lastPerson = useRef(people[0] ?? 1);
  if (turn && people.includes(turn)) lastPerson.current = turn;
  const seat = lastPerson.current;
  const personOnTurn = turn === seat && people.length > 0;

  // Each move changes the game in place.
  const ownView = useMemo(() => game.view(seat), [game, seat, moves]);
  const shared = people.length > 1;
  const guarded = shared && turn !== null && secrets !== undefined;
  const needsSecrets = guarded && personOnTurn && (secrets.needed?.(ownView) ?? true);
  const waiting = needsSecrets && present !== seat;
  const concealed = guarded && (waiting || !needsSecrets);
  const view = useMemo(() => (concealed ? secrets.conceal(ownView) : ownView), [concealed, secrets, ownView]);

  const stopwatch = useStopwatch(id, "milliseconds" in ownView ? ownView.milliseconds : 0);
  const guard = useGuard(shared);
  // The second half of a double press on Start or Continue would land on the table.
  useLayoutEffect(() => {
    if (players.length > 1) guard.raise();
  }, []);
  const [scoreError, setScoreError] = useState<unknown>();

  function outcome(): games.Outcome | null {
    const ending = game.outcome();
    return ending && { ...ending, category: ending.category ?? category?.(match.saved, game.view(seat)) ?? null };
  }

  /** The last move and the scores are saved as one, so a result counts only if its move does. */
  function keep(changes: Partial<Saved>) {
    match.saved = { ...match.saved, ...changes };
    const ending = outcome();
    const { value: result, error } = tried(() => (ending ? resultOf(match, ending) : undefined));
    setScoreError(error);
    save(match, { result });
    if (ending) stopwatch.finish();
  }

  // A game can be over and lack its entries, if making them failed.
  useLayoutEffect(() => {
    if (!turn && !match.saved.result) keep({});
  }, []);

  function playAs(mover: games.Seat, move: games.Move<N>, isHelp = false): boolean {
    if (!isLatest(match)) return false;
    try {
      if (stopwatch.started) game.setClock(Math.floor(stopwatch.milliseconds / TICK) * TICK);
      game.play(mover, move);
    } catch (error) {
      setRefusal(error instanceof Error ? error.message : String(error));
      return false;
    }
    const isPerson = people.includes(mover);
    const passesTurn = game.turn() !== mover;
    if (passesTurn) setPresent(undefined);
    if (isPerson && (passesTurn || guardsEveryMove)) guard.raise();
    setRefusal(undefined);
    setMoves((moves) => moves + 1);
    keep({
      moves: match.saved.moves + Number(isPerson),
      players: match.saved.players.map((each, at) => (isHelp && at === mover - 1 ? { ...each, helped: true } : each)),
    });
    return true;
  }

  useEffect(() => {
    if (!turn || personOnTurn) return;
    const hurried = matchMedia("(prefers-reduced-motion: reduce)").matches;
    const timer = setTimeout(
      () => {
        const move = game.computerMove(turn);
        if (move) playAs(turn, move);
      },
      (hurried ? 0 : (pause?.(ownView) ?? USUAL_PAUSE)) + (isFollowed && moves === 0 ? FOLLOWERS_PAUSE : 0),
    );
    return () => clearTimeout(timer);
  }, [game, moves]);

  function takeOver() {
    guard.raise();
    setPresent(seat);
  }

  const mayPlay = people.length > 0 && !waiting;
  return {
    view,
    seat,
    isSeated: people.length > 0,
    players,
    about,
    nameOf: (seat) => nameOf(players, seat),
    myTurn: personOnTurn && !waiting,
    shared,
    takeOver: waiting ? takeOver : undefined,
    play: (move) => mayPlay && playAs(seat, move),
    playForMe() {
      const move = mayPlay ? game.computerMove(seat) : null;
      return move !== null && playAs(seat, move, true);
    },
    guard: guard.raise,
    isGuarded: guard.isUp,
    outcome: turn ? null : outcome(),
    scoreError,
    refusal,
    stopwatch,
  };
}
