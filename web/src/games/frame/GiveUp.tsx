import { useState } from "preact/hooks";
import { Dialog } from "../../parts";

interface Props {
  /** The game's own word, such as "Resign". */
  verb: string;
  disabled: boolean;
  onGiveUp: () => void;
}

/** A button that gives a game for two to the other side, after asking. */
export function GiveUp({ verb, disabled, onGiveUp }: Props) {
  const [asking, setAsking] = useState(false);
  const close = () => setAsking(false);
  function confirm() {
    close();
    onGiveUp();
  }
  return (
    <>
      <button type="button" class="small quiet" disabled={disabled} onClick={() => setAsking(true)}>
        {verb}…
      </button>
      {asking && (
        <Dialog
          title={`${verb} this game?`}
          onClose={close}
          actions={
            <>
              <button type="button" onClick={close}>
                Play on
              </button>
              <button type="button" class="danger" onClick={confirm}>
                {verb}
              </button>
            </>
          }
        >
          <p>The other side wins, and nobody gets a score.</p>
        </Dialog>
      )}
    </>
  );
}
