import { useCallback, useEffect, useState } from "preact/hooks";

const PREFIX = "parlour:";

/** JSON values in local storage, which a browser may forbid, or find full. Nothing here throws. */
export const storage = {
  /** The stored value, or undefined if there is none or it is damaged. */
  read(key: string): unknown {
    try {
      return JSON.parse(localStorage.getItem(PREFIX + key) ?? "");
    } catch {
      return undefined;
    }
  },

  /** Stores a value, or removes it if it is undefined. Says whether that worked. */
  write(key: string, value: unknown): boolean {
    try {
      if (value === undefined) localStorage.removeItem(PREFIX + key);
      else localStorage.setItem(PREFIX + key, JSON.stringify(value));
      return true;
    } catch {
      return false;
    }
  },
};

/**
 * State that outlasts a reload. `revive` makes the first value from what was stored, which may be anything or
 * undefined. The third item is false while the latest value could not be stored.
 */
export function useStored<T>(key: string, revive: (stored: unknown) => T): [T, (value: T) => void, boolean] {
  const [state, setState] = useState(() => ({ value: revive(storage.read(key)), kept: true }));
  const set = useCallback((value: T) => setState({ value, kept: storage.write(key, value) }), [key]);
  return [state.value, set, state.kept];
}

/** Has the browser ask before the tab is closed, while `unsaved` holds. */
export function useLeaveWarning(unsaved: boolean): void {
  useEffect(() => {
    if (!unsaved) return;
    const ask = (event: Event) => event.preventDefault();
    addEventListener("beforeunload", ask);
    return () => removeEventListener("beforeunload", ask);
  }, [unsaved]);
}
