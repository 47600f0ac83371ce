import { useLayoutEffect, useState } from "preact/hooks";

/** Whether `parlour-server` serves this page, which it marks. A static host has no tables. */
export const hasServer = document.querySelector('meta[name="parlour-server"]') !== null;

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
