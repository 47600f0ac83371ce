import type { games } from "parlour";
import { useEffect, useState } from "preact/hooks";
import { count } from "../../parts";
import { type BoardProps, HandOver, type Session, Status, useKeys } from "../frame";
import { Board } from "./Board";
import { Controls, KeyList } from "./Controls";
import { choicesOf } from "./decks";
import { MOVE_KEYS, nextTarget, repeats, SHIFT_KEYS } from "./keys";
import { NamePlate } from "./NamePlate";
import { Row } from "./Row";
import { isSame, type Move, playerOf, type Square, sideOf, type Target, type View } from "./types";
import { useFollowing, useViewport } from "./viewport";

/** How many milliseconds lie between the moves that the computer makes for a person. */
const STAND_IN_PAUSE = 450;
/** The draw is announced once it is this many turns away. */
const DRAW_WARNING = 20;

export function Play({ session, newGame }: BoardProps<"tralihs">) {
  const { view, seat, takeOver, nameOf } = session;
  const other = seat === 1 ? 2 : 1;
  const me = playerOf(view, seat);
  const deckOf = (seat: games.Seat) => choicesOf(session.about)?.[seat - 1]?.name;
  const viewport = useViewport(view.width, view.height);
  const [isStandingIn, standIn] = useStandIn(session);
  const moves = session.myTurn && !isStandingIn ? view.legal_moves : [];

  const targets = moves.filter((move): move is Target => "x" in move);
  const [aimed, setAimed] = useState<Square>();
  const fromHome = ({ x, y }: Square) => Math.abs(x - me.home.x) + Math.abs(y - me.home.y);
  const aim = targets.find((at) => isSame(at, aimed)) ?? targets.toSorted((a, b) => fromHome(a) - fromHome(b))[0];

  // The window follows the play. Of two things that move at once, the later wins.
  const { pawn } = playerOf(view, view.turn ?? view.outcome?.winners[0] ?? seat);
  useFollowing(viewport, pawn);
  useFollowing(viewport, view.loose);
  useFollowing(viewport, aim);

  const focusBoard = () => viewport.ref.current?.focus({ preventScroll: true });
  const [shortfall, setShortfall] = useState<{ view: View; words: string }>();
  function play(move: Move) {
    if (isStandingIn) return;
    const words = move.type === "pick" && move.place === 0 ? shortfallOf(view) : undefined;
    if (words) return setShortfall({ view, words });
    session.play(move);
  }

  function actionOf(key: string): (() => void) | undefined {
    const move = key === "p" ? (aim ?? moves.find(({ type }) => type === "cash")) : MOVE_KEYS[key];
    const shift = SHIFT_KEYS[key];
    if (shift) return () => viewport.shift(shift);
    if (key === " ") return viewport.centre;
    if (key === "+" || key === "=") return viewport.zoomIn;
    if (key === "-") return viewport.zoomOut;
    if (key === "G") return newGame;
    if (key === "Enter" && takeOver) return takeOver;
    if (moves.length === 0) return undefined;
    if (key === "X") return standIn;
    if (move) return () => play(move);
    const next = aim && nextTarget(targets, aim, key);
    return next && (() => setAimed(next));
  }

  // With the focus on the board, Enter and Space have the manual's meaning rather than that of the last button.
  useKeys(({ key, ctrlKey, metaKey, repeat }) => {
    const action = ctrlKey || metaKey ? undefined : actionOf(key);
    if (!action) return undefined;
    return () => {
      focusBoard();
      if (!repeat || repeats(key)) action();
    };
  });
  const afterClick = ({ detail, target }: MouseEvent) =>
    detail > 0 &&
    target instanceof Element &&
    target.closest("button") &&
    !document.querySelector("dialog[open]") &&
    focusBoard();

  return (
    // biome-ignore lint/a11y: the click only moves the focus, for those who mix pointer and keys
    <div class="tralihs baize" onClick={afterClick}>
      <div class="tralihs-top">
        <Status refusal={shortfall?.view === view ? shortfall.words : session.refusal}>
          {prompt(session, isStandingIn)}
          {view.turn && view.turns_to_draw <= DRAW_WARNING && ` A draw is ${count(view.turns_to_draw, "turn")} away.`}
        </Status>
        {shortfall?.view === view && (
          <button
            type="button"
            class="small"
            onClick={({ detail }) => detail < 2 && session.play({ type: "pick", place: 0 })}
          >
            Pay for it now, to play it later
          </button>
        )}
      </div>
      <div class="tralihs-stage">
        <section
          ref={viewport.ref}
          class="tralihs-window"
          aria-label="Board"
          // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and takes the game's keys
          tabIndex={0}
          data-focus={!takeOver || undefined}
        >
          <Board view={view} square={viewport.square} moves={moves} aim={aim} onMove={play} />
        </section>
        <div class="tralihs-zoom">
          <button type="button" aria-label="Zoom in" disabled={!viewport.zoomIn} onClick={viewport.zoomIn}>
            +
          </button>
          <button type="button" aria-label="Zoom out" disabled={!viewport.zoomOut} onClick={viewport.zoomOut}>
            −
          </button>
          <button type="button" aria-label="Centre the board" onClick={viewport.centre}>
            <svg viewBox="0 0 18 18" aria-hidden="true">
              <circle cx="9" cy="9" r="5" />
              <path d="M9 0v7M9 11v7M0 9h7M11 9h7" />
            </svg>
          </button>
        </div>
        <span class="visually-hidden" aria-live="polite">
          {aim && `Square (${aim.x}, ${aim.y})`}
        </span>
      </div>
      <div class="tralihs-hand">
        {takeOver ? (
          <HandOver name={nameOf(seat)} action="show my top card" onTakeOver={takeOver} />
        ) : (
          <Row
            label={`${sideOf(seat)}'s cards`}
            row={me.row}
            picked={view.turn === seat ? view.picked : null}
            onPick={moves.length > 0 ? (place) => place !== view.picked && play({ type: "pick", place }) : undefined}
          />
        )}
      </div>
      <div class="tralihs-mine">
        <NamePlate view={view} seat={seat} name={nameOf(seat)} deck={deckOf(seat)} />
        {view.turn && session.isSeated && (
          <Controls moves={moves} onMove={play} onComputer={standIn} me={nameOf(seat)} other={nameOf(other)} />
        )}
      </div>
      <div class="tralihs-theirs">
        <NamePlate view={view} seat={other} name={nameOf(other)} deck={deckOf(other)}>
          <Row
            label={`${sideOf(other)}'s cards`}
            row={playerOf(view, other).row}
            picked={view.turn === other ? view.picked : null}
          />
        </NamePlate>
      </div>
      {session.isSeated && <KeyList hasComputer={standIn !== undefined} />}
    </div>
  );
}

/** Why the top card, which costs a credit to take, could not be played after that. */
function shortfallOf(view: View): string | undefined {
  const top = playerOf(view, view.seat).row[0];
  if (!top?.fee || !top.price || top.affordable) return undefined;
  const cost = top.fee + top.price;
  return `the top card takes ${cost} credits to pick and play, and you have ${view.credits}. Nothing was paid`;
}

/** Whether the computer is playing the rest of a person's turn, and the function that asks it to. */
function useStandIn({ view, seat, myTurn, playForMe }: Session<"tralihs">): [boolean, (() => void) | undefined] {
  const turn = `${seat} ${playerOf(view, seat).turns}`;
  const [asked, setAsked] = useState<string>();
  const isStandingIn = myTurn && asked === turn;
  useEffect(() => {
    if (!isStandingIn) return;
    const move = () => playForMe?.() || setAsked(undefined);
    const timer = setTimeout(move, matchMedia("(prefers-reduced-motion: reduce)").matches ? 0 : STAND_IN_PAUSE);
    return () => clearTimeout(timer);
  }, [isStandingIn, view]);
  return [isStandingIn, playForMe && (() => setAsked(turn))];
}

/** What to do next, from the moves that are legal. */
function prompt({ view, myTurn, nameOf }: Session<"tralihs">, isStandingIn: boolean): string {
  if (!view.turn) return "The game is over.";
  const who = `${nameOf(view.turn)} (${sideOf(view.turn)})`;
  if (isStandingIn) return `The computer is playing for ${who}…`;
  if (!myTurn) return `It is the turn of ${who}…`;
  const can = (type: Move["type"]) => view.legal_moves.some((move) => move.type === type);
  if (can("place")) return `${who}: place the card on a marked square.`;
  if (can("bomb")) return `${who}: choose a card to bomb${can("keep") ? ", or keep the bomb" : ""}.`;
  if (can("cash")) return `${who}: cash the card${can("keep") ? ", or keep it for later" : ""}.`;
  const canPick = playerOf(view, view.turn).row.some((place, at) => place?.affordable && at !== view.picked);
  const choices = [
    can("keep") && "keep the card",
    can("rotate") && "turn the card",
    canPick && "pick a card",
    can("step") && "step",
    "end your turn",
  ].filter((choice) => choice !== false);
  const stuck = view.picked === null || can("keep") ? "" : "that card cannot be played now; ";
  return `${who}: ${stuck}${new Intl.ListFormat("en-GB", { type: "disjunction" }).format(choices)}.`;
}
