import { useRef, useState } from "preact/hooks";

export type Tried<T> = { value: T; error?: undefined } | { value?: undefined; error: unknown };

/** The result of `work`, or what it threw. */
export function tried<T>(work: () => T): Tried<T> {
  try {
    return { value: work() };
  } catch (error) {
    return { error };
  }
}

/** What the latest attempt threw, and the function that makes one. A double click makes only one. */
export function useAttempt(): [unknown, (work: () => Promise<unknown>) => Promise<void>] {
  const [error, setError] = useState<unknown>();
  const busy = useRef(false);
  async function attempt(work: () => Promise<unknown>) {
    if (busy.current) return;
    busy.current = true;
    setError(undefined);
    await work().catch(setError);
    busy.current = false;
  }
  return [error, attempt];
}
