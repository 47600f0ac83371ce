interface Props {
  name: string;
  /** The button's words after "I am Ann:", such as "show my cards". */
  action: string;
  /** The session's `takeOver`. */
  onTakeOver: () => void;
}

/** Stands where one person's secrets go, until that person says that the others have looked away. */
export function HandOver({ name, action, onTakeOver }: Props) {
  return (
    <section class="game-hand-over" aria-label="Hand-over">
      <h2>Pass the screen to {name}</h2>
      <p class="muted">Everyone else, look away.</p>
      <button type="button" class="primary" data-focus onClick={onTakeOver}>
        I am {name}: {action}
      </button>
    </section>
  );
}
