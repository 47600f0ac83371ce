import { useEffect, useState } from "preact/hooks";
import type { LocalSession } from "./session";

/** Whole seconds as a clock shows them: `1:36`. */
export function clockTime(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${String(Math.floor(seconds % 60)).padStart(2, "0")}`;
}

/** The time played. */
export function Clock({ session }: { session: LocalSession<"4digits"> | LocalSession<"sudoku"> }) {
  const { view, stopwatch } = session;
  const read = () => Math.floor((view.outcome ? view.milliseconds : stopwatch.milliseconds) / 1000);
  const [, setShown] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => setShown(read()), 200);
    return () => clearInterval(timer);
  });
  const seconds = read();
  return (
    <span class="game-clock" role="timer" aria-label="Time">
      {clockTime(seconds)}
    </span>
  );
}
