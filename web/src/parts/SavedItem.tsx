import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Confirm } from "./Dialog";

interface Props {
  title: string;
  /** What its buttons call it; by default the title. */
  name?: string;
  facts: ComponentChildren;
  /** The words of the main button. */
  action: string;
  onAction: () => void;
  /** What is lost if it is removed. */
  loss: string;
  onRemove: () => void;
}

/** An item of a `saved-list`: something in the browser's storage, to go on with or to remove. */
export function SavedItem({ title, name = title, facts, action, onAction, loss, onRemove }: Props) {
  const [asking, setAsking] = useState(false);
  return (
    <li>
      <div>
        <b>{title}</b>
        <p class="saved-facts">{facts}</p>
      </div>
      <button type="button" aria-label={`${action} ${name}`} onClick={onAction}>
        {action}
      </button>
      <button type="button" class="quiet" aria-label={`Remove ${name}`} title="Remove…" onClick={() => setAsking(true)}>
        ×
      </button>
      {asking && (
        <Confirm title={`Remove ${name}?`} no="Keep it" yes="Remove" onYes={onRemove} onClose={() => setAsking(false)}>
          <p>{loss}</p>
        </Confirm>
      )}
    </li>
  );
}
