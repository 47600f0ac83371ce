import { Bolt, PigHead, Pip, SheepHead } from "./art";
import { type Card, signed, type View, type Worth } from "./types";

const RANKS: Record<string, string> = { T: "10", J: "jack", Q: "queen", K: "king", A: "ace" };
const SUITS: Record<string, string> = { S: "spades", H: "hearts", C: "clubs", D: "diamonds" };
const ROLES = {
  pig: { name: "the Pig", Picture: PigHead },
  sheep: { name: "the Sheep", Picture: SheepHead },
  transformer: { name: "the Transformer", Picture: Bolt },
  heart: undefined,
};

const worthOf = (view: View, card: Card) => view.worth.find((worth) => worth.card === card);
const labelOf = ({ points, factor }: Worth) => (factor > 1 ? `×${factor}` : signed(points));

export const suitOf = (card: Card): string => SUITS[card.charAt(1)] ?? "";
export const nameOfCard = (card: Card): string => `${RANKS[card.charAt(0)] ?? card.charAt(0)} of ${suitOf(card)}`;

/** A card's name, with its part and its worth in this hand. */
function describeCard(view: View, card: Card): string {
  const worth = worthOf(view, card);
  const isShown = view.shown.flat().includes(card);
  return [nameOfCard(card), worth && ROLES[worth.role]?.name, worth && labelOf(worth), isShown && "shown"]
    .filter(Boolean)
    .join(", ");
}

function Index({ card }: { card: Card }) {
  return (
    <span class="pig-index" data-suit={suitOf(card)}>
      {card.charAt(0).replace("T", "10")}
      <svg viewBox="0 0 100 100" aria-hidden="true">
        <Pip suit={card.charAt(1)} />
      </svg>
    </span>
  );
}

/** A card's face, labelled with what it counts in this hand. */
export function CardFace({ view, card }: { view: View; card: Card }) {
  const worth = worthOf(view, card);
  const Picture = worth && ROLES[worth.role]?.Picture;
  return (
    <span class="pig-card" role="img" aria-label={describeCard(view, card)}>
      <Index card={card} />
      <svg viewBox="0 0 100 100" aria-hidden="true">
        {Picture ? <Picture /> : <Pip suit={card.charAt(1)} />}
      </svg>
      <small>{worth && labelOf(worth)}</small>
    </span>
  );
}

/** Cards small enough for a line of text. */
export function Chips({ cards }: { cards: readonly Card[] }) {
  return (
    <>
      {cards.map((card) => (
        <span key={card} class="pig-chip" role="img" aria-label={nameOfCard(card)}>
          <Index card={card} />
        </span>
      ))}
    </>
  );
}
