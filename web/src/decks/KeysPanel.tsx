import { ErrorNotice } from "../parts";
import { useAttempt } from "./attempt";
import { forgetKey, type KeptKey } from "./shelf";

/** The registrations that this browser remembers, and the issuers that it trusts. */
export function KeysPanel({ keys }: { keys: KeptKey[] }) {
  const [error, attempt] = useAttempt();
  if (keys.length === 0) return null;
  return (
    <section class="panel stack" aria-label="Remembered here">
      <h2>Remembered here</h2>
      <ul class="decks-items">
        {keys.map((key) => (
          <li key={key.id}>
            <div class="row spread">
              <b>{key.name}</b>
              <button
                type="button"
                class="small"
                aria-label={`Forget ${key.name}`}
                onClick={() => attempt(() => forgetKey(key))}
              >
                Forget
              </button>
            </div>
            <code>{key.code}</code>
            <p class="muted">{key.kind === "issuer" ? "A trusted issuer" : "A registration, with its secret key"}</p>
          </li>
        ))}
      </ul>
      <ErrorNotice error={error} />
    </section>
  );
}
