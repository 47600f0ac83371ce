import type { games } from "parlour";
import { useEffect, useRef, useState } from "preact/hooks";

/** The cell that a hint would change. */
export function targetOf(hint: games.sudoku.Hint | null): number | undefined {
  return hint && "cell" in hint.action ? hint.action.cell : undefined;
}

/** A hint's reasoning, a step at a time so that the grid stays in sight, and a button that follows it. */
export function Hint({ hint: { steps, action }, onFollow }: { hint: games.sudoku.Hint; onFollow: () => void }) {
  const [shown, show] = useState(0);
  const following = (shown + 1) % steps.length;
  const box = useRef<HTMLElement>(null);
  useEffect(() => {
    box.current?.scrollIntoView({ block: "nearest" });
  }, [shown]);
  return (
    <section ref={box} class="sudoku-hint panel" aria-label="Hint">
      <p>{steps[shown]}</p>
      <div class="row">
        {steps.length > 1 && (
          <>
            <span class="muted">
              {shown + 1} of {steps.length}
            </span>
            <button type="button" class={following > 0 ? "primary" : undefined} onClick={() => show(following)}>
              {following > 0 ? "Next step" : "First step"}
            </button>
          </>
        )}
        <button type="button" class={following > 0 ? undefined : "primary"} onClick={onFollow}>
          {action.type === "enter" ? `Write the ${action.digit}` : "Erase it"}
        </button>
      </div>
    </section>
  );
}
