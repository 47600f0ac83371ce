import { useRef, useState } from "preact/hooks";
import { type Hosted, linkTo } from "./tables";

interface Props {
  hosted: Hosted;
  /** Whether to offer each seat to the host, who has none yet. */
  canSit: boolean;
}

/** The host's links, to send to the others. */
export function Links({ hosted, canSit }: Props) {
  return (
    <div class="remote-links stack">
      <p class="muted">
        Send each player their own link, and nobody else's: it shows that seat's secrets. Only this browser has them.
      </p>
      {hosted.seats.map(
        (key, index) =>
          key && <LinkField key={key} name={hosted.names[index] ?? ""} link={linkTo(hosted, key)} canSit={canSit} />,
      )}
      <LinkField name="Spectators" link={linkTo(hosted, hosted.watch)} canSit={false} />
      {/^(localhost|127\.|0\.0\.0\.0|\[::1?\])/.test(location.hostname) && (
        <p class="muted">
          These links work only on this machine. For others, open the site by its network address, and make a new table.
        </p>
      )}
    </div>
  );
}

function LinkField({ name, link, canSit }: { name: string; link: string; canSit: boolean }) {
  const field = useRef<HTMLInputElement>(null);
  const [isCopied, setCopied] = useState(false);
  async function copy() {
    field.current?.select();
    // The clipboard's own interface needs HTTPS, which a club's host may lack.
    setCopied(
      (await navigator.clipboard?.writeText(link).then(
        () => true,
        () => false,
      )) || document.execCommand("copy"),
    );
  }
  return (
    <div class="game-player">
      <label class="field">
        <span>{name}</span>
        <input ref={field} readOnly aria-label={`The link for ${name}`} value={link} />
      </label>
      <button type="button" aria-label={`Copy the link for ${name}`} onClick={copy} onBlur={() => setCopied(false)}>
        {isCopied ? "Copied" : "Copy"}
      </button>
      {canSit && (
        <a class="button" aria-label={`Sit here as ${name}`} href={link}>
          Sit here
        </a>
      )}
    </div>
  );
}
