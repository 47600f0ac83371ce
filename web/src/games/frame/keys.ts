import { useLayoutEffect } from "preact/hooks";

/** Finds what a key does, if anything. */
type Keys = (event: KeyboardEvent) => (() => void) | undefined;

/**
 * Gives a game the keys pressed anywhere on its page. It leaves alone typing in a field, parts marked `data-own-keys`,
 * dialogs, Enter and Space on a control, and keys that a control has used.
 */
export function useKeys(actionOf: Keys): void {
  useLayoutEffect(() => {
    function listen(event: KeyboardEvent) {
      const { key, target } = event;
      if (event.defaultPrevented || event.altKey || !(target instanceof Element)) return;
      if (target.closest("input:not([type=checkbox]), select, textarea, [data-own-keys]")) return;
      if (document.querySelector("dialog[open]")) return;
      if (key === "Enter" && target.closest("button, a, summary")) return;
      if (key === " " && target.closest("button, a, summary, input")) return;
      const action = actionOf(event);
      if (!action) return;
      event.preventDefault();
      action();
    }
    addEventListener("keydown", listen);
    return () => removeEventListener("keydown", listen);
  });
}

/** For `onMouseDown` around buttons: a click leaves the focus on the board, so that pointer and keys can be mixed. */
export function keepFocus(event: MouseEvent): void {
  if (event.target instanceof Element && event.target.closest("button")) event.preventDefault();
}
