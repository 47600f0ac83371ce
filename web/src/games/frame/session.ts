import type { games } from "parlour";
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { isLastSaved, type Match, nameOf, type Player } from "./match";
import { Stopwatch } from "./stopwatch";

/** What people at one screen must not see of each other. */
export interface Secrets<N extends games.Name> {
  /** The view without its seat's own secrets. */
  conceal: (view: games.View<N>) => games.View<N>;
  /** Whether the seat needs its secrets to move; by default it does. If not, they stay concealed and nobody hands over. */
  needed?: (view: games.View<N>) => boolean;
}

export interface Manners<N extends games.Name> {
  secrets?: Secrets<N>;
  /** How many milliseconds the computer waits before it moves, so that people can follow. */
  pause?: (view: games.View<N>) => number;
}

/** A match as the person at the screen has it: a view to draw, and a way to send moves. */
export interface Session<N extends games.Name> {
  view: games.View<N>;
  seat: games.Seat;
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
  /** Makes a move, and tells whether the rules took it. */
  play: (move: games.Move<N>) => boolean;
  /** Why the last move was refused. */
  refusal: string | undefined;
  /** What the computer would do in this seat. */
  suggest: () => games.Move<N> | null;
  /** For a game against the clock, whose board starts it. */
  stopwatch: Stopwatch;
}

const USUAL_PAUSE = 600;

/** Runs a match: the computer's seats, the clock and the hand-overs. `onChange` is the moment to save it. */
export function useSession<N extends games.Name>(
  { game, players, about }: Match<N>,
  { secrets, pause }: Manners<N>,
  onChange: () => void,
): Session<N> {
  const [moves, setMoves] = useState(0);
  const [refusal, setRefusal] = useState<string>();
  /** The person who has taken the screen for this turn. */
  const [present, setPresent] = useState<games.Seat>();

  const people = useMemo(() => game.seats().filter((seat) => !players[seat - 1]?.computer), [game, players]);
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

  const [stopwatch] = useState(() => new Stopwatch("milliseconds" in ownView ? ownView.milliseconds : 0));
  const setClock = () => stopwatch.started && game.setClock(stopwatch.milliseconds);
  const saved = useRef("");
  const save = () => {
    onChange();
    if (stopwatch.started) saved.current = game.record();
  };

  function playAs(mover: games.Seat, move: games.Move<N>): boolean {
    try {
      setClock();
      game.play(mover, move);
    } catch (error) {
      setRefusal(error instanceof Error ? error.message : String(error));
      return false;
    }
    if (game.turn() !== mover) setPresent(undefined);
    setRefusal(undefined);
    setMoves((moves) => moves + 1);
    save();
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
      hurried ? 0 : (pause?.(ownView) ?? USUAL_PAUSE),
    );
    return () => clearTimeout(timer);
  }, [game, moves]);

  // The clock stands still while the game is out of sight, and its reading is kept.
  useLayoutEffect(() => {
    saved.current = game.record();
    const arrive = () => stopwatch.started && stopwatch.start();
    const leave = () => {
      stopwatch.pause();
      setClock();
      if (stopwatch.started && isLastSaved(game.name, saved.current)) save();
    };
    const follow = () => (document.hidden ? leave() : arrive());
    document.addEventListener("visibilitychange", follow);
    arrive();
    return () => {
      document.removeEventListener("visibilitychange", follow);
      leave();
    };
  }, [game]);

  return {
    view,
    seat,
    players,
    about,
    nameOf: (seat) => nameOf(players, seat),
    myTurn: personOnTurn && !waiting,
    shared,
    takeOver: waiting ? () => setPresent(seat) : undefined,
    play: (move) => people.length > 0 && !waiting && playAs(seat, move),
    refusal,
    suggest: () => (waiting ? null : game.computerMove(seat)),
    stopwatch,
  };
}
