import { useLayoutEffect, useState } from "preact/hooks";

/** The parts of the address after `#/`: the page, and whatever the page makes of the rest. */
export function useAddress(): string[] {
  const [, setHash] = useState(location.hash);
  useLayoutEffect(() => {
    const follow = () => setHash(location.hash);
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, []);
  return location.hash.replace(/^#\/?/, "").split(/[/?]/);
}
