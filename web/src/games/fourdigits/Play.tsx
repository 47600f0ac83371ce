import { useRef, useState } from "preact/hooks";
import { count } from "../../parts";
import { Clock, keepFocus, type PlayProps, Status, useKeys } from "../frame";
import { Guesses, noteOn } from "./Guesses";
import { HintTable } from "./HintTable";

const LENGTH = 4;
const KEYPAD = [1, 2, 3, 4, 5, 6, 7, 8, 9, 0];

export function Play({ session }: PlayProps<"4digits">) {
  const { view, myTurn, stopwatch } = session;
  const [typed, setTyped] = useState("");
  const [refused, setRefused] = useState(false);
  const field = useRef<HTMLInputElement>(null);

  function type(text: string) {
    stopwatch.start();
    field.current?.focus({ preventScroll: true });
    setTyped(text.slice(0, LENGTH));
    setRefused(false);
  }

  function guess() {
    const taken = session.play({ type: "guess", guess: typed });
    setRefused(!taken);
    if (taken) setTyped("");
  }

  const add = (digit: number | string) => type(typed + digit);
  const erase = () => type(typed.slice(0, -1));

  useKeys(({ key, ctrlKey, metaKey }) => {
    if (!myTurn || ctrlKey || metaKey) return undefined;
    return /^\d$/.test(key) ? () => add(key) : { Backspace: erase, Enter: guess }[key];
  });

  const last = view.guesses.at(-1);
  return (
    <div class="fourdigits">
      <form
        class="baize stack"
        onSubmit={(event) => {
          event.preventDefault();
          guess();
        }}
      >
        <div class="game-bar">
          <h2>{view.secret ? `The secret: ${view.secret}` : `${count(view.guesses_left, "guess", "guesses")} left`}</h2>
          <Clock session={session} />
        </div>
        <Guesses view={view} typed={typed}>
          <input
            ref={field}
            aria-label="Your guess"
            // The keypad stands in for a phone's keyboard, which would cover the guesses.
            inputMode="none"
            autocomplete="off"
            maxLength={LENGTH}
            value={typed}
            data-focus
            onInput={({ currentTarget }) => type(currentTarget.value)}
            onClick={caretToEnd}
            onKeyUp={caretToEnd}
          />
        </Guesses>
        {myTurn && (
          <>
            <Status refusal={refused ? session.refusal : undefined}>
              {last
                ? `${last.guess} gets ${last.reply}: ${last.reply[0]} in place, ${last.reply[2]} elsewhere.`
                : "Guess four different digits."}
            </Status>
            <fieldset class="fourdigits-keypad" aria-label="Keypad" onMouseDown={keepFocus}>
              {KEYPAD.map((digit) => (
                <button
                  key={digit}
                  type="button"
                  tabIndex={-1}
                  data-note={noteOn(view, digit)}
                  onClick={() => add(digit)}
                >
                  {digit}
                </button>
              ))}
              <button type="button" tabIndex={-1} aria-label="Erase" onClick={erase}>
                ⌫
              </button>
              <button type="submit" class="primary">
                Guess
              </button>
            </fieldset>
          </>
        )}
      </form>
      <HintTable session={session} />
    </div>
  );
}

/** The field is invisible, and the tiles show a caret only after the last digit. */
function caretToEnd({ currentTarget: field }: { currentTarget: HTMLInputElement }) {
  if (field.selectionStart === field.selectionEnd) field.setSelectionRange(LENGTH, LENGTH);
}
