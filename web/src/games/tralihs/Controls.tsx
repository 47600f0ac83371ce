import { GiveUp } from "../frame";
import { COMPASS, type Direction, type Move } from "./types";

interface Props {
  /** What the person at the screen can do. */
  moves: readonly Move[];
  onMove: (move: Move) => void;
  onComputer: (() => void) | undefined;
  /** The names of the person at the screen and of the other player. */
  me: string;
  other: string;
}

/** A button for each move that is not made on a card or a square. */
export function Controls({ moves, onMove, onComputer, me, other }: Props) {
  const can = (type: Move["type"]) => moves.some((move) => move.type === type);
  const button = (type: "rotate" | "cash" | "keep" | "end-turn", words: string, key: string) => (
    <button
      type="button"
      class={type === "end-turn" ? "primary" : ""}
      disabled={!can(type)}
      onClick={() => onMove({ type })}
    >
      {words} <Key name={key} />
    </button>
  );

  return (
    <div class="tralihs-controls">
      <fieldset class="tralihs-pad" aria-label="Move the pawn">
        {(Object.keys(COMPASS) as Direction[]).map((direction) => (
          <button
            key={direction}
            type="button"
            style={{ gridArea: direction }}
            aria-label={`Step ${direction}`}
            disabled={!moves.some((move) => move.type === "step" && move.direction === direction)}
            onClick={() => onMove({ type: "step", direction })}
          >
            {COMPASS[direction].arrow}
          </button>
        ))}
        <span class="muted" aria-hidden="true">
          Step
        </span>
      </fieldset>
      <div class="tralihs-buttons">
        {can("cash") && button("cash", "Cash it", "p")}
        {can("keep") && button("keep", "Keep it", "k")}
        {!can("cash") && !can("keep") && button("rotate", "Turn card", "o")}
        {button("end-turn", "End turn", "↵")}
      </div>
      <div class="row spread">
        {onComputer && (
          <button type="button" class="small" disabled={!can("end-turn")} onClick={onComputer}>
            Play this turn for me <Key name="X" />
          </button>
        )}
        <GiveUp
          verb="Resign"
          loser={me}
          winner={other}
          disabled={!can("resign")}
          onGiveUp={() => onMove({ type: "resign" })}
        />
      </div>
    </div>
  );
}

function Key({ name }: { name: string }) {
  return (
    <span aria-hidden="true">
      <kbd>{name}</kbd>
    </span>
  );
}

/** All the keys, in a few lines. */
export function KeyList({ hasComputer }: { hasComputer: boolean }) {
  const keys = {
    "0–9": "pick a card",
    arrows: "choose a square",
    p: "play the card",
    o: "turn it",
    k: "keep it",
    "n e s w": "step",
    Enter: "end the turn",
    ...(hasComputer && { X: "computer's move" }),
    G: "new game",
    "l r u d": "shift the board",
    "L R U D": "by five",
    Space: "centre",
    "+ −": "zoom",
  };
  return (
    <p class="game-keys tralihs-keys muted">
      {Object.entries(keys).map(([key, words]) => (
        <span key={key}>
          <kbd>{key}</kbd> {words}
        </span>
      ))}
    </p>
  );
}
