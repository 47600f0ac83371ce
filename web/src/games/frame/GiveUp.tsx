import { useState } from "preact/hooks";
import { Confirm } from "../../parts";

interface Props {
  /** The game's own word, such as "Resign". */
  verb: string;
  /** Who would give up, and who would win. */
  loser: string;
  winner: string;
  disabled: boolean;
  onGiveUp: () => void;
}

/** A button that gives a game for two to the other side, after asking. */
export function GiveUp({ verb, loser, winner, disabled, onGiveUp }: Props) {
  const [asking, setAsking] = useState(false);
  return (
    <>
      <button type="button" class="small quiet" disabled={disabled} onClick={() => setAsking(true)}>
        {verb} as {loser}…
      </button>
      {asking && (
        <Confirm
          title={`Does ${loser} give up?`}
          no="Play on"
          yes={`${verb} as ${loser}`}
          onYes={onGiveUp}
          onClose={() => setAsking(false)}
        >
          <p>{winner} wins, and nobody gets a score.</p>
        </Confirm>
      )}
    </>
  );
}
