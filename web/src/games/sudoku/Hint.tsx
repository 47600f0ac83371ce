import type { games } from "parlour";
import { useEffect, useRef } from "preact/hooks";

/** The cell that a hint would change. */
export function targetOf(hint: games.sudoku.Hint | null): number | undefined {
  return hint && "cell" in hint.action ? hint.action.cell : undefined;
}

/** A hint's reasoning, and a button that follows it. */
export function Hint({ hint: { steps, action }, onFollow }: { hint: games.sudoku.Hint; onFollow: () => void }) {
  const box = useRef<HTMLElement>(null);
  useEffect(() => {
    box.current?.scrollIntoView({ block: "nearest" });
  }, []);
  return (
    <section ref={box} class="sudoku-hint panel" aria-label="Hint">
      <ol>
        {steps.map((step) => (
          <li key={step}>{step}</li>
        ))}
      </ol>
      <button type="button" class="primary" onClick={onFollow}>
        {action.type === "enter" ? `Write the ${action.digit}` : "Erase it"}
      </button>
    </section>
  );
}
