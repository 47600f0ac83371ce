import { useRef, useState } from "preact/hooks";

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
