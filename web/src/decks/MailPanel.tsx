import { useEffect, useRef } from "preact/hooks";
import { Notice, when } from "../parts";
import { CardStrip } from "./Cards";
import { Decision, type DecisionProps } from "./Decision";
import { Owner } from "./Owner";
import type { OpenDeck } from "./openDeck";
import { addressee, KINDS } from "./wording";

interface Props extends Omit<DecisionProps, "deck"> {
  deck: OpenDeck | undefined;
  onClose: () => void;
}

const TITLES = {
  propose: "A proposal",
  swap: "An offer",
  swapped: "An answer to an offer",
  return: "A returned answer",
};

/** What a mailed file says, and what it can do for the chosen deck. Looking changes nothing. */
export function MailPanel({ mail, deck, marks, side, onDone, onClose }: Props) {
  const { kind, owner, to, date, expires, validity, discard, obtain } = mail.summary;
  const panel = useRef<HTMLElement>(null);
  useEffect(() => panel.current?.focus(), []);

  return (
    <section ref={panel} class="decks-mail panel" aria-label={mail.name} tabIndex={-1}>
      <header>
        <div>
          <p class="eyebrow">{KINDS[kind]}</p>
          <h2>{TITLES[kind]}</h2>
        </div>
        <button type="button" class="small" onClick={onClose}>
          Put aside
        </button>
      </header>
      <div class="stack">
        <dl class="decks-facts">
          <dt>File</dt>
          <dd>{mail.name}</dd>
          <dt>From</dt>
          <dd>
            <Owner player={owner} />
          </dd>
          <dt>For</dt>
          <dd>{addressee(to)}</dd>
          <dt>Date</dt>
          <dd>{when(date)}</dd>
          {expires && (
            <>
              <dt>{validity === "expired" ? "Expired" : "Valid until"}</dt>
              <dd>{when(expires)}</dd>
            </>
          )}
        </dl>
        {kind !== "return" && (
          <>
            <CardStrip label={kind === "swapped" ? "They gave" : "They give one of"} cards={discard} side={side} />
            <CardStrip label={kind === "swapped" ? "They got" : "They want one of"} cards={obtain} side={side} />
          </>
        )}
      </div>
      {deck ? (
        <Decision key={deck.saved.id} mail={mail} deck={deck} marks={marks} side={side} onDone={onDone} />
      ) : (
        <Notice>
          <p>Open your deck to see what this file can do for it.</p>
          {(kind === "swap" || kind === "propose") && (
            <p>
              No deck yet? A deck takes no file that is older than itself, so make yours now. Then ask the sender to{" "}
              {kind === "swap" ? "press Renew" : "propose again"}, and to mail you the fresh file.
            </p>
          )}
        </Notice>
      )}
    </section>
  );
}
