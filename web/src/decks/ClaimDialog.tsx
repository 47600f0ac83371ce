import { count, Dialog, when } from "../parts";
import { Owner } from "./Owner";
import type { UnknownDeck } from "./openFile";

interface Props {
  deck: UnknownDeck;
  onClaim: () => void;
  onClose: () => void;
}

/** Asks whose deck a file is, before the page acts in its owner's name. */
export function ClaimDialog({ deck: { name, summary }, onClaim, onClose }: Props) {
  const actions = (
    <>
      <button type="button" onClick={onClose}>
        No, it is someone else's
      </button>
      <button type="button" class="primary" onClick={onClaim}>
        Yes, it is mine
      </button>
    </>
  );
  return (
    <Dialog title={`Is ${name} your own deck?`} onClose={onClose} actions={actions}>
      <dl class="decks-facts">
        <dt>Owner</dt>
        <dd>
          <Owner player={summary.owner} />
        </dd>
        <dt>Dealt</dt>
        <dd>
          {when(summary.created)}, with {count(summary.cards.length, "card")}
        </dd>
      </dl>
      <p>
        This file is a whole deck, not an offer. If someone has sent it to you, delete it and ask them for an offer
        instead: a deck is its owner's secret, and swapping with a second copy of it looks like cheating.
      </p>
    </Dialog>
  );
}
