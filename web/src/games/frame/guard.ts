import { useLayoutEffect, useMemo, useState } from "preact/hooks";

/** In milliseconds: the usual longest gap of a double click. */
const GAP = 500;

const MOVES_NOTHING = /^(Tab|Escape|Arrow.*|Home|End|Page.*|Shift|Control|Alt|Meta|F\d+)$/;

export interface Guard {
  /** Whether input is being ignored. */
  isUp: boolean;
  raise: () => void;
}

/**
 * Keeps one player's input from acting for the next. Once raised, it ignores clicks on the table and keys for a moment,
 * and then the rest of any double click. A held Enter or Space never repeats. With `patient`, the moment lasts until
 * the hands have come to rest.
 */
export function useGuard(patient: boolean): Guard {
  const [isUp, setUp] = useState(false);

  const { raise, listen } = useMemo(() => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    let isClickRun = false;

    function raise() {
      clearTimeout(timer);
      isClickRun = true;
      setUp(true);
      timer = setTimeout(() => {
        timer = undefined;
        setUp(false);
      }, GAP);
    }

    function isStray(event: KeyboardEvent | MouseEvent, target: Element): boolean {
      if (event instanceof MouseEvent) {
        if (timer === undefined && event.detail < 2) isClickRun = false;
        return isClickRun && target.closest(".game-table") !== null;
      }
      if (event.ctrlKey || event.metaKey || MOVES_NOTHING.test(event.key)) return false;
      if (target !== document.body && !target.closest(".game-table")) return false;
      return timer !== undefined || (event.repeat && (event.key === "Enter" || event.key === " "));
    }

    function listen(event: KeyboardEvent | MouseEvent) {
      if (!(event.target instanceof Element) || !isStray(event, event.target)) return;
      event.preventDefault();
      event.stopImmediatePropagation();
      if (patient && timer !== undefined) raise();
    }
    return { raise, listen };
  }, [patient]);

  useLayoutEffect(() => {
    const types = ["keydown", "click"] as const;
    for (const type of types) addEventListener(type, listen, true);
    return () => {
      for (const type of types) removeEventListener(type, listen, true);
    };
  }, [listen]);

  return { isUp, raise };
}
