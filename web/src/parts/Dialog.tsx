import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";

interface Props {
  title: string;
  /** Called for Escape and the close button. */
  onClose: () => void;
  /** The buttons at the foot. */
  actions?: ComponentChildren;
  wide?: boolean;
  children: ComponentChildren;
}

/** A modal dialog, open for as long as it is rendered. Focus returns to where it was. */
export function Dialog({ title, onClose, actions, wide, children }: Props) {
  const dialog = useRef<HTMLDialogElement>(null);
  const heading = useId();

  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    return () => element?.close();
  }, []);

  return (
    <dialog
      ref={dialog}
      class={wide ? "dialog panel wide" : "dialog panel"}
      aria-labelledby={heading}
      onCancel={(event) => event.target === event.currentTarget && onClose()}
    >
      <div class="stack">
        <h2 id={heading}>{title}</h2>
        {children}
        {actions && <div class="row dialog-actions">{actions}</div>}
      </div>
      <button type="button" class="quiet dialog-close" aria-label="Close" onClick={onClose}>
        ×
      </button>
    </dialog>
  );
}

interface ConfirmProps extends Omit<Props, "actions" | "wide"> {
  /** The words of the button that changes nothing, which has the focus at first. */
  no: string;
  yes: string;
  onYes: () => void;
}

/** Asks before a step that cannot be taken back. Either answer closes it. */
export function Confirm({ no, yes, onYes, ...dialog }: ConfirmProps) {
  function agree({ detail }: MouseEvent) {
    // The second half of a double click on the button that opened it is no answer.
    if (detail > 1) return;
    dialog.onClose();
    onYes();
  }
  const actions = (
    <>
      <button type="button" autofocus onClick={dialog.onClose}>
        {no}
      </button>
      <button type="button" class="danger" onClick={agree}>
        {yes}
      </button>
    </>
  );
  return <Dialog {...dialog} actions={actions} />;
}
