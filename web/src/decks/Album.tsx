import type { decks } from "parlour";
import { useId, useRef, useState } from "preact/hooks";
import { SERIES, SeriesCard, type Side } from "./Cards";
import type { Marks } from "./marks";

interface Props {
  /** The cards of the deck on show, a double twice. Without them, the series alone is shown. */
  held: readonly decks.Card[] | undefined;
  reserved: readonly decks.Card[];
  /** Whether cards that are not held are drawn too. */
  whole: boolean;
  side: Side;
  marks: Marks;
  onCard: ((card: decks.Card) => void) | undefined;
}

/** How many collections each key moves by. */
const ROWS: Record<string, number> = { ArrowUp: -1, ArrowDown: 1, PageUp: -3, PageDown: 3, Home: -30, End: 30 };
const COLUMNS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1 };

const within = (index: number, length: number) => Math.max(0, Math.min(index, length - 1));

/** The cards, a collection to a row. It is one stop for the Tab key, and the manual's keys move within it. */
export function Album({ held, reserved, whole, side, marks, onCard }: Props) {
  const album = useRef<HTMLDivElement>(null);
  const hint = useId();
  const [cursor, setCursor] = useState({ row: 0, column: 0 });
  const copiesOf = (card: decks.Card) => held?.filter((other) => other === card).length;
  const shown = SERIES.filter(({ cards }) => whole || cards.some(({ card }) => copiesOf(card)));
  const current = { row: within(cursor.row, shown.length), column: cursor.column };

  function move(event: KeyboardEvent) {
    const [down = 0, across = 0] = [ROWS[event.key], COLUMNS[event.key]];
    if ((!down && !across) || event.altKey || event.metaKey) return;
    event.preventDefault();
    const row = album.current?.children[within(current.row + down, shown.length)];
    const cards = row?.querySelectorAll("button");
    cards?.[within(current.column + across, cards.length)]?.focus({ preventScroll: true });
    row?.scrollIntoView({ block: "nearest" });
  }

  return (
    <>
      <div ref={album} class="decks-album">
        {shown.map(({ number, rare, cards }, row) => (
          <fieldset key={number} class="decks-collection" aria-label={`Collection ${number}`}>
            <Heading number={number} rare={rare} held={held && cards.filter(({ card }) => copiesOf(card)).length} />
            {cards.map(({ card, part }, column) => {
              const [copies, mark, isReserved] = [copiesOf(card), marks.get(card), reserved.includes(card)];
              const holding = copies === undefined ? "" : copies ? `${copies} held` : "not held";
              const facts = [card, part, holding, isReserved && "reserved", mark && `marked to ${mark}`];
              const label = facts.filter(Boolean).join(", ");
              return (
                <button
                  key={card}
                  type="button"
                  class="decks-card"
                  data-absent={copies === 0 ? (whole || mark ? "faint" : "blank") : undefined}
                  data-mark={mark}
                  title={label}
                  aria-label={label}
                  aria-describedby={hint}
                  aria-disabled={!onCard}
                  tabIndex={row === current.row && column === current.column ? 0 : -1}
                  onFocus={() => setCursor({ row, column })}
                  onKeyDown={move}
                  onClick={() => onCard?.(card)}
                >
                  <SeriesCard card={card} side={side} />
                  {copies !== undefined && copies > 1 && <span class="decks-tag copies" data-copies={copies} />}
                  {isReserved && <Padlock />}
                  {mark && <MarkTag mark={mark} />}
                </button>
              );
            })}
          </fieldset>
        ))}
      </div>
      <p id={hint} class="decks-hint muted">
        {onCard && (
          <span>
            Choose a card to mark it <MarkTag mark="discard" /> to discard or <MarkTag mark="obtain" /> to obtain.{" "}
          </span>
        )}
        {reserved.length > 0 && (
          <span>
            <Padlock /> is reserved by an offer.{" "}
          </span>
        )}
        <span class="decks-keys">
          <kbd>↑</kbd> <kbd>↓</kbd> one collection, <kbd>PgUp</kbd> <kbd>PgDn</kbd> three, <kbd>Home</kbd>{" "}
          <kbd>End</kbd>
        </span>
      </p>
    </>
  );
}

function Heading({ number, rare, held }: { number: number; rare: boolean; held: number | undefined }) {
  return (
    <div class="decks-collection-name">
      <b>{String(number).padStart(2, "0")}</b>
      {held !== undefined && <span data-complete={held === 6 || undefined}>{held === 6 ? "✓ 6/6" : `${held}/6`}</span>}
      {rare && <span class="decks-rare">rare</span>}
    </div>
  );
}

function MarkTag({ mark }: { mark: "discard" | "obtain" }) {
  return <span class={`decks-tag ${mark}`}>{mark === "discard" ? "−" : "+"}</span>;
}

function Padlock() {
  return (
    <span class="decks-tag reserved">
      <svg viewBox="0 0 12 12" role="img" aria-label="A padlock">
        <path d="M4 5V3.5a2 2 0 0 1 4 0V5" fill="none" stroke="currentColor" stroke-width="1.3" />
        <rect x="2.3" y="5" width="7.4" height="5.5" rx="1" fill="currentColor" />
      </svg>
    </span>
  );
}
