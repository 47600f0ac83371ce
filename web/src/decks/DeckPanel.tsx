import { useLayoutEffect, useState } from "preact/hooks";
import { count, Dialog, ErrorNotice, Notice, useAttempt, when } from "../parts";
import { useRow } from "../storage";
import { KeyButton } from "./KeysPanel";
import { Owner } from "./Owner";
import type { OpenDeck } from "./openDeck";
import { downloadDeck, removeDeck, type SavedDeck } from "./store";
import { short } from "./wording";

interface Props {
  saved: SavedDeck;
  /** Undefined if the stored deck cannot be read. */
  deck: OpenDeck | undefined;
  all: readonly SavedDeck[];
  onChoose: (id: string) => void;
}

/** The chosen deck's facts, and its file. */
export function DeckPanel({ saved, deck, all, onChoose }: Props) {
  const [removing, setRemoving] = useState(false);
  // Another tab may choose or change the deck, and the question was not about that one.
  useLayoutEffect(() => setRemoving(false), [saved.id, saved.revision]);
  return (
    <section class="decks-own panel stack" aria-label="Your deck">
      <div>
        <p class="eyebrow">Your deck</p>
        <h2>{saved.name}</h2>
      </div>
      {all.length > 1 && (
        <select aria-label="Choose a deck" value={saved.id} onChange={(event) => onChoose(event.currentTarget.value)}>
          {all.map(({ id, name }) => (
            <option key={id} value={id}>
              {name} ({short(id)})
            </option>
          ))}
        </select>
      )}
      {deck && <Facts deck={deck} />}
      {deck && deck.summary.owner.standing !== "guest" && !deck.bonus.registered && (
        <Notice>To swap, and to earn bonus cards, open the owner's Tralihs.usr.</Notice>
      )}
      {deck?.summary.debts.map(({ offer, owes, due }) => (
        <Notice key={offer} tone="warn">
          <strong>Your deck owes {owes}</strong>, since swap {short(offer)} was returned. As soon as it has a copy that
          no offer reserves, that card leaves and {due} comes back.
        </Notice>
      ))}
      <DownloadReminder deck={saved} />
      {saved.downloaded === saved.revision && <KeyReminder deck={saved} />}
      <div class="row">
        {saved.downloaded === saved.revision && <DownloadButton deck={saved} />}
        <button type="button" class="small" onClick={() => setRemoving(true)}>
          Remove…
        </button>
      </div>
      {removing && <RemoveDialog deck={saved} onClose={() => setRemoving(false)} />}
    </section>
  );
}

function Facts({ deck: { summary, bonus } }: { deck: OpenDeck }) {
  return (
    <dl class="decks-facts">
      <dt>Owner</dt>
      <dd>
        <Owner player={summary.owner} />
      </dd>
      <dt>Cards</dt>
      <dd>
        {summary.cards.length}, with {count(bonus.collections, "complete collection")}
      </dd>
      <dt>Bonus cards</dt>
      <dd>{bonus.cards.length}</dd>
      <dt>Swaps</dt>
      <dd>{summary.swaps}</dd>
      <dt>Date</dt>
      <dd>{when(summary.date)}</dd>
      <dt>Id</dt>
      <dd>
        <code>{short(summary.deck)}</code>
      </dd>
    </dl>
  );
}

function DownloadButton({ deck }: { deck: SavedDeck }) {
  const [error, attempt] = useAttempt();
  return (
    <>
      <button type="button" class="small" onClick={() => attempt(() => downloadDeck(deck.id))}>
        Download deck
      </button>
      <ErrorNotice error={error} />
    </>
  );
}

/** Asks for a download for as long as the browser has the only up-to-date copy of a deck. */
export function DownloadReminder({ deck }: { deck: SavedDeck }) {
  if (deck.downloaded === deck.revision) return null;
  return (
    <Notice tone="warn">
      <div class="decks-reminder">
        <p>
          {deck.downloaded === null ? (
            <strong>Only this browser has your deck.</strong>
          ) : (
            <strong>Your deck has changed, so its file is out of date.</strong>
          )}{" "}
          Closing the tab is safe, but clearing the browser's data is not. Keep the file, and never mail it.
        </p>
        <DownloadButton deck={deck} />
        <KeyReminder deck={deck} />
      </div>
    </Notice>
  );
}

/** A registered deck's file is of no use without its owner's key, which it does not hold. */
function KeyReminder({ deck }: { deck: SavedDeck }) {
  const key = useRow("keys", deck.owner);
  if (!key) return null;
  return (
    <div class="decks-reminder">
      <p>The deck's file does not hold your secret key, and cannot swap without it. Keep your Tralihs.usr too.</p>
      <KeyButton keyFile={key} />
    </div>
  );
}

function RemoveDialog({ deck, onClose }: { deck: SavedDeck; onClose: () => void }) {
  const [error, attempt] = useAttempt();
  return (
    <Dialog
      title={`Remove ${deck.name}?`}
      onClose={onClose}
      actions={
        <>
          <button type="button" onClick={onClose}>
            Keep it
          </button>
          <button
            type="button"
            class="danger"
            onClick={({ detail }) => detail < 2 && attempt(() => removeDeck(deck).then(onClose))}
          >
            Remove from this browser
          </button>
        </>
      }
    >
      <p>Only an up-to-date file of the deck can bring it back.</p>
      <DownloadReminder deck={deck} />
      <ErrorNotice error={error} />
    </Dialog>
  );
}
