import type { RefObject } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";

/** Whenever no control has the focus, as after a move that removed it, gives it to `area`'s first `data-focus` element. */
export function useFocusFallback(area: RefObject<HTMLElement | null>): void {
  useLayoutEffect(() => {
    const focused = document.activeElement;
    if (focused && focused !== document.body && !focused.matches(":disabled, main")) return;
    area.current?.querySelector<HTMLElement>("[data-focus]")?.focus({ preventScroll: true });
  });
}

/**
 * Makes a grid of controls one tab stop, walked with the arrow keys. Spread `group` on their container and
 * `item(index)` on each.
 */
export function useArrowKeys(columns: number, size: number, first = 0) {
  const [chosen, setChosen] = useState<number>();
  const cursor = Math.min(chosen ?? first, size - 1);

  function onKeyDown(event: KeyboardEvent & { currentTarget: HTMLElement }) {
    const column = cursor % columns;
    const targets: Record<string, number> = {
      ArrowLeft: column > 0 ? cursor - 1 : cursor,
      ArrowRight: column < columns - 1 ? cursor + 1 : cursor,
      ArrowUp: cursor - columns,
      ArrowDown: cursor + columns,
      Home: cursor - column,
      End: cursor - column + columns - 1,
    };
    const target = targets[event.key];
    if (target === undefined || event.altKey) return;
    event.preventDefault();
    event.currentTarget.querySelector<HTMLElement>(`[data-item="${target}"]`)?.focus();
  }

  const item = (index: number) => ({
    "data-item": index,
    tabIndex: index === cursor ? 0 : -1,
    onFocus: () => setChosen(index),
  });
  return { cursor, group: { onKeyDown }, item };
}
