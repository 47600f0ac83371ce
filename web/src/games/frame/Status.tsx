import type { ComponentChildren } from "preact";
import { Message, Sign } from "../../parts";

/** The line that says what to do next or, after a refused move, why it was refused. */
export function Status({ refusal, children }: { refusal: string | undefined; children?: ComponentChildren }) {
  return (
    <p class="game-status" role="status">
      {refusal ? (
        <span class="game-refusal">
          <Sign tone="bad" /> <Message text={refusal} />
        </span>
      ) : (
        <span>{children}</span>
      )}
    </p>
  );
}
