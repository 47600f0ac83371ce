import type { games } from "parlour";
import { useEffect, useLayoutEffect, useMemo, useState } from "preact/hooks";
import { useGuard } from "../frame/guard";
import { nameOf } from "../frame/match";
import type { Session, SessionOptions } from "../frame/session";
import { Connection, type Link } from "./connection";
import type { State } from "./protocol";

/** Stays connected while the component lives, and renders it at each change. */
export function useConnection(link: Link): Connection {
  const [, render] = useState({});
  const connection = useMemo(() => new Connection(link, () => render({})), []);
  useEffect(() => {
    connection.open();
    return () => connection.close();
  }, [connection]);
  return connection;
}

export const isWaitedFor = ({ seat, waiting }: State): boolean => waiting.some((each) => each === seat);

/** A seat at a server's table, in the form that the boards draw. A spectator looks on from behind seat 1. */
export function useRemoteSession<N extends games.Name>(
  connection: Connection,
  state: State,
  { guardsEveryMove }: SessionOptions<N>,
): Session<N> {
  const guard = useGuard(false);
  // The second half of a double press on a seat's link would land on the table.
  useLayoutEffect(guard.raise, []);
  const [refused, setRefused] = useState<{ state: State | undefined; message: string }>();
  const { players, seat } = state;
  const mayPlay = seat !== null && connection.status === "joined";
  // On a slow line people click again, and do not mean a second move.
  const awaitsAnswer = () => Boolean(guardsEveryMove) && connection.isMoving;

  function play(move: games.Move<N>): boolean {
    if (!mayPlay || awaitsAnswer()) return false;
    if (guardsEveryMove) guard.raise();
    void connection.play(move).then((refusal) => setRefused(refusal && { ...refusal, state: connection.state }));
    return true;
  }

  return {
    view: state.view as games.View<N>,
    seat: seat ?? 1,
    isSeated: seat !== null,
    players,
    nameOf: (seat) => nameOf(players, seat),
    about: undefined,
    myTurn: mayPlay && isWaitedFor(state),
    shared: false,
    takeOver: undefined,
    play,
    playForMe: undefined,
    guard: guard.raise,
    isGuarded: guard.isUp || awaitsAnswer(),
    refusal: refused?.state === state ? refused.message : undefined,
  };
}
