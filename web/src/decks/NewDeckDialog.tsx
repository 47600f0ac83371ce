import { useState } from "preact/hooks";
import { Dialog, ErrorNotice, Notice, useAttempt } from "../parts";
import { deal, type KeptKey } from "./shelf";

interface Props {
  registrations: KeptKey[];
  /** Whether mailed files are open. */
  hasLetters: boolean;
  onDealt: (id: string) => void;
  onClose: () => void;
}

export function NewDeckDialog({ registrations, hasLetters, onDealt, onClose }: Props) {
  const [name, setName] = useState("My deck");
  const [size, setSize] = useState("48");
  const [owner, setOwner] = useState(registrations[0]?.id ?? "");
  const [error, attempt] = useAttempt();

  function submit(event: Event) {
    event.preventDefault();
    const user = registrations.find(({ id }) => id === owner)?.bytes;
    attempt(() => deal(name.trim() || "My deck", { size: Number(size), user }).then(onDealt));
  }

  return (
    <Dialog title="New deck" onClose={onClose}>
      <form class="stack" onSubmit={submit}>
        <label class="field">
          <span>Name</span>
          <input value={name} maxLength={60} onInput={(event) => setName(event.currentTarget.value)} />
        </label>
        <label class="field">
          <span>Cards</span>
          <input
            type="number"
            required
            min={32}
            max={64}
            value={size}
            onInput={(event) => setSize(event.currentTarget.value)}
          />
          <small>From 32 to 64, dealt at random.</small>
        </label>
        <label class="field">
          <span>Owner</span>
          <select value={owner} onChange={(event) => setOwner(event.currentTarget.value)}>
            {registrations.map(({ id, name, code }) => (
              <option key={id} value={id}>
                {name} ({code})
              </option>
            ))}
            <option value="">A guest</option>
          </select>
          {registrations.length === 0 && (
            <small>If you are registered, open your Tralihs.usr first: your decks then earn bonus cards.</small>
          )}
        </label>
        {hasLetters && (
          <Notice>
            A deck takes no file that is older than itself. Once you have dealt it, ask your partner to send theirs
            afresh: for an offer, that is one press of Renew.
          </Notice>
        )}
        <ErrorNotice error={error} />
        <div class="row dialog-actions">
          <button type="submit" class="primary">
            Deal the deck
          </button>
        </div>
      </form>
    </Dialog>
  );
}
