import { useState } from "preact/hooks";
import { Confirm, download, ErrorNotice, listed, useAttempt } from "../parts";
import { type DeckStore, forgetKey, type SavedKey } from "./store";

/** The registrations that this browser remembers, and the issuers that it trusts. */
export function KeysPanel({ store: { keys, decks } }: { store: DeckStore }) {
  const [error, attempt] = useAttempt();
  const [forgetting, setForgetting] = useState<SavedKey>();
  if (keys.length === 0) return null;
  const owned = decks.filter(({ owner }) => owner === forgetting?.id).map(({ name }) => name);
  return (
    <section class="panel stack" aria-label="Remembered here">
      <h2>Remembered here</h2>
      <ul class="decks-items">
        {keys.map((key) => (
          <li key={key.id}>
            <div class="row spread">
              <b>{key.name}</b>
              <button type="button" class="small" aria-label={`Forget ${key.name}…`} onClick={() => setForgetting(key)}>
                Forget…
              </button>
            </div>
            <code>{key.code}</code>
            <p class="muted">{key.kind === "issuer" ? "A trusted issuer" : "A registration, with its secret key"}</p>
          </li>
        ))}
      </ul>
      <ErrorNotice error={error} />
      {forgetting && (
        <Confirm
          title={`Forget ${forgetting.name}?`}
          no="Keep it"
          yes={forgetting.kind === "issuer" ? "Forget the issuer" : "Delete the secret key"}
          onYes={() => attempt(() => forgetKey(forgetting))}
          onClose={() => setForgetting(undefined)}
        >
          <p>
            {forgetting.kind === "issuer"
              ? "The names that it has registered will show as unconfirmed, until you open its file again."
              : "This deletes the secret key from the browser. Nobody can make it again, not even its issuer."}
            {owned.length > 0 && ` Unless you have its file, ${listed(owned)} can never swap again.`}
          </p>
          <div class="row">
            <KeyButton keyFile={forgetting} />
          </div>
        </Confirm>
      )}
    </section>
  );
}

export function KeyButton({ keyFile: { kind, bytes } }: { keyFile: SavedKey }) {
  const name = kind === "issuer" ? "issuer.pub" : "Tralihs.usr";
  return (
    <button type="button" class="small" onClick={() => download(name, bytes)}>
      Download {name}
    </button>
  );
}
