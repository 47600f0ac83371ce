import type { Diagnostic } from "parlour";
import type { ComponentChildren } from "preact";
import { Advice, Message } from "./Message";

export type Tone = "note" | "good" | "warn" | "bad";

const SIGNS: Record<Tone, string> = { note: "i", good: "✓", warn: "!", bad: "×" };

/** A round sign whose shape, as well as its colour, tells the tone. */
export function Sign({ tone }: { tone: Tone }) {
  return (
    <span class={`sign ${tone}`} aria-hidden="true">
      {SIGNS[tone]}
    </span>
  );
}

interface Props {
  tone?: Tone;
  onDismiss?: () => void;
  children: ComponentChildren;
}

/** A message that screen readers announce: an alert if it is bad, and otherwise a status. */
export function Notice({ tone = "note", onDismiss, children }: Props) {
  return (
    <div class={`notice ${tone}`} role={tone === "bad" ? "alert" : "status"}>
      <Sign tone={tone} />
      <div class="notice-words">{children}</div>
      {onDismiss && (
        <button type="button" class="quiet small" aria-label="Dismiss" onClick={onDismiss}>
          ×
        </button>
      )}
    </div>
  );
}

interface ErrorProps {
  error: unknown;
  /** What to do about it on this page. */
  advice?: string | undefined;
  onDismiss?: () => void;
}

/** Shows whatever was thrown, with the library's code and advice if it has them. Shows nothing for no error. */
export function ErrorNotice({ error, advice, onDismiss }: ErrorProps) {
  if (!error) return null;
  const { message = String(error), code, help, action }: Partial<Diagnostic> = Object(error);
  return (
    <Notice tone="bad" onDismiss={onDismiss}>
      <p>
        <Message text={message} /> {typeof code === "string" && <code class="muted">{code}</code>}
      </p>
      <p class="muted">
        <Advice help={help} action={action} />
      </p>
      {advice && <strong>{advice}</strong>}
    </Notice>
  );
}
