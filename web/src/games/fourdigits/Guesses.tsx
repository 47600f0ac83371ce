import type { games } from "parlour";
import type { ComponentChildren } from "preact";

type View = games.fourdigits.View;

const PLACES = [0, 1, 2, 3];

/** What the player's notes say of a digit. */
export function noteOn({ hint_table: { possible, certain } }: View, digit: number): "in" | "out" | undefined {
  if (certain[digit]?.present) return "in";
  return possible[digit]?.present === false ? "out" : undefined;
}

interface Props {
  view: View;
  typed: string;
  /** The field, which lies over the row being typed. */
  children: ComponentChildren;
}

/** A row for each guess: those made, the one being typed, and those to come. */
export function Guesses({ view, typed, children }: Props) {
  const made = view.guesses.map(({ guess, reply }) => (
    <li key={guess} data-won={guess === view.secret || undefined}>
      <Tiles text={guess} view={view} />
      <Reply reply={reply} />
    </li>
  ));
  const typing = view.turn && (
    <li key="typing" data-typing>
      <div class="fourdigits-entry">
        {children}
        <div aria-hidden="true">
          <Tiles text={typed} view={view} />
        </div>
      </div>
    </li>
  );
  const toCome = Array.from({ length: view.guesses_left - (typing ? 1 : 0) }, (_, index) => (
    <li key={`to come ${index}`} aria-hidden="true">
      <Tiles text="" view={view} />
    </li>
  ));
  return (
    <ol class="fourdigits-guesses" aria-label="Guesses">
      {[...made, typing, ...toCome]}
    </ol>
  );
}

function Tiles({ text, view }: { text: string; view: View }) {
  return (
    <span class="fourdigits-tiles">
      {PLACES.map((place) => (
        <span key={place} data-filled={place < text.length || undefined} data-note={noteOn(view, Number(text[place]))}>
          {text[place]}
        </span>
      ))}
    </span>
  );
}

function Reply({ reply }: { reply: string }) {
  const [inPlace, elsewhere] = [Number(reply[0]), Number(reply[2])];
  return (
    <span class="fourdigits-reply">
      <b>{reply}</b>
      <span class="fourdigits-pegs" aria-hidden="true">
        {PLACES.map((peg) => (
          <i key={peg} data-peg={peg < inPlace ? "A" : peg < inPlace + elsewhere ? "B" : undefined} />
        ))}
      </span>
    </span>
  );
}
