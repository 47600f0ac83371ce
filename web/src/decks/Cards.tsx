import { decks } from "parlour";
import { CardFace, Part, Picture } from "./art";

export const SERIES = decks.collections();

const PARTS = new Map(SERIES.flatMap(({ cards }) => cards.map(({ card, part }) => [card, part])));

export const partOf = (card: decks.Card) => PARTS.get(card);

/** Which of its two drawings a card shows. */
export type Side = "part" | "picture";

export function SeriesCard({ card, side }: { card: decks.Card; side: Side }) {
  const part = side === "part" && partOf(card);
  return <CardFace caption={card}>{part ? <Part part={part} /> : <Picture card={card} />}</CardFace>;
}

/** As many as fit in one row on a phone. */
const AT_FIRST = 7;

/** A list of small cards, of which a long one unfolds. */
export function CardStrip({ label, cards, side }: { label: string; cards: readonly decks.Card[]; side: Side }) {
  const strip = (cards: readonly decks.Card[]) => (
    <ul class="decks-strip" aria-label={label}>
      {cards.map((card) => (
        <li key={card}>
          <SeriesCard card={card} side={side} />
          <span class="visually-hidden">{card}</span>
        </li>
      ))}
    </ul>
  );
  return (
    <div class="decks-list">
      <p class="decks-label">{label}</p>
      {strip(cards.slice(0, AT_FIRST))}
      {cards.length > AT_FIRST && (
        <details>
          <summary>and {cards.length - AT_FIRST} more</summary>
          {strip(cards.slice(AT_FIRST))}
        </details>
      )}
    </div>
  );
}

/** The card that leaves, and the one that arrives. */
export function SwapFigure({ swap, side, done }: { swap: decks.Swap; side: Side; done: boolean }) {
  const half = (card: decks.Card, verb: string) => (
    <figure>
      <SeriesCard card={card} side={side} />
      <figcaption>
        {verb} <strong>{card}</strong>
      </figcaption>
    </figure>
  );
  return (
    <div class="decks-swap baize">
      {half(swap.gave, done ? "You gave" : "You give")}
      <svg viewBox="0 0 40 40" aria-hidden="true">
        <path d="M6 14h27l-7-7M34 26H7l7 7" />
      </svg>
      {half(swap.got, done ? "You got" : "You get")}
    </div>
  );
}
