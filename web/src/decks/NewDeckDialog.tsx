import { useState } from "preact/hooks";
import { Dialog, ErrorNotice, Form, Notice, NumberField, SelectField, useAttempt } from "../parts";
import { deal, type SavedKey } from "./store";

interface Props {
  registrations: SavedKey[];
  /** Whether mailed files are open. */
  hasMail: boolean;
  onDealt: (id: string) => void;
  onClose: () => void;
}

export function NewDeckDialog({ registrations, hasMail, onDealt, onClose }: Props) {
  const [name, setName] = useState("My deck");
  const [size, setSize] = useState(48);
  const [owner, setOwner] = useState(registrations[0]?.id ?? "");
  const [error, attempt] = useAttempt();

  function submit() {
    const user = registrations.find(({ id }) => id === owner)?.bytes;
    attempt(() => deal(name.trim() || "My deck", { size, user }).then(onDealt));
  }

  return (
    <Dialog title="New deck" onClose={onClose}>
      <Form submit="Deal the deck" onSubmit={submit}>
        <label class="field">
          <span>Name</span>
          <input value={name} maxLength={60} onInput={(event) => setName(event.currentTarget.value)} />
        </label>
        <NumberField
          label="Cards"
          note="From 32 to 64, dealt at random."
          min={32}
          max={64}
          value={size}
          onChange={setSize}
        />
        <SelectField
          label="Owner"
          note={
            registrations.length === 0
              ? "If you are registered, open your Tralihs.usr first: your decks then earn bonus cards."
              : ""
          }
          options={[...registrations.map(({ id, name, code }) => [id, `${name} (${code})`] as const), ["", "A guest"]]}
          value={owner}
          onChange={setOwner}
        />
        {hasMail && (
          <Notice>
            A deck takes no file that is older than itself. Once you have dealt it, ask your partner to send theirs
            afresh: for an offer, that is one press of Renew.
          </Notice>
        )}
        <ErrorNotice error={error} />
      </Form>
    </Dialog>
  );
}
