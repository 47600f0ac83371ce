import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { ErrorNotice, useAttempt } from "../../parts";
import type { Connection } from "./connection";
import type { Line, State } from "./protocol";

interface Props {
  connection: Connection;
  state: State;
}

function Said({ line, state }: { line: Line; state: State }) {
  return (
    <>
      <b>
        <bdi>{state.players[line.seat - 1]?.name}</bdi>
      </b>{" "}
      <bdi>{line.text}</bdi>
    </>
  );
}

/** The window that all can read, and in which the players write. */
export function Talk({ connection, state }: Props) {
  const [text, setText] = useState("");
  const [error, attempt] = useAttempt();
  const { talk } = connection;

  // It follows new lines, unless the reader has scrolled back.
  const log = useRef<HTMLDivElement>(null);
  const isAtEnd = useRef(true);
  useLayoutEffect(() => {
    if (isAtEnd.current) log.current?.scrollTo(0, log.current.scrollHeight);
  }, [talk]);

  // The text stays in the field until the server has it.
  async function say() {
    const id = Math.floor(Math.random() * Number.MAX_SAFE_INTEGER);
    isAtEnd.current = true;
    const refusal = await connection.request({ type: "say", id, text: text.replace(/\s/g, " ").trim() });
    if (refusal) throw refusal;
    setText((now) => (now.startsWith(text) ? now.slice(text.length) : now));
  }

  return (
    <section data-own-keys class="remote-talk panel stack" aria-label="Talk">
      <h2>Talk</h2>
      <div
        ref={log}
        role="log"
        aria-label="What was said"
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls
        tabIndex={0}
        onScroll={({ currentTarget: { scrollTop, scrollHeight, clientHeight } }) => {
          isAtEnd.current = scrollHeight - scrollTop - clientHeight < 8;
        }}
      >
        {talk.length === 0 && <p class="muted">Everyone at the table can read what is said here, spectators too.</p>}
        {talk.map((line) => (
          <p key={line.number} data-own={line.seat === state.seat || undefined}>
            <Said {...{ line, state }} />
          </p>
        ))}
      </div>
      {state.seat && (
        <form
          onSubmit={(event) => {
            event.preventDefault();
            event.currentTarget.querySelector("input")?.focus();
            if (text.trim()) void attempt(say);
          }}
        >
          <input
            aria-label="Your words"
            maxLength={300}
            autocomplete="off"
            enterKeyHint="send"
            value={text}
            onInput={({ currentTarget }) => setText(currentTarget.value)}
          />
          <button type="submit">Say</button>
        </form>
      )}
      <ErrorNotice error={error} />
    </section>
  );
}

/** Stands above the board where the window is below it, and leads there. */
export function LatestLine({ connection, state }: Props) {
  const line = connection.talk.at(-1);
  function goToTalk() {
    const talk = document.querySelector(".remote-talk");
    talk?.scrollIntoView({ block: "nearest" });
    talk?.querySelector("input")?.focus({ preventScroll: true });
  }
  return (
    <button type="button" class="remote-latest small" onClick={goToTalk}>
      <span class="eyebrow">Talk</span>
      <span>{line ? <Said {...{ line, state }} /> : <span class="muted">Nothing has been said yet.</span>}</span>
    </button>
  );
}
