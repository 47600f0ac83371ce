import { useState } from "preact/hooks";
import { Album } from "./Album";
import type { Side } from "./Cards";
import { cycled, type Marks, marked, NO_MARKS, withMark } from "./marks";
import type { OpenDeck } from "./openDeck";
import type { Mail } from "./store";

interface Props {
  deck: OpenDeck | undefined;
  mails: Mail[];
  side: Side;
  onSide: (side: Side) => void;
  marks: Marks;
  onMarks: (marks: Marks) => void;
  onMake: (kind: "propose" | "swap") => void;
}

/** The baize: what to show, the cards, and what to do with the marks. */
export function CardTable({ deck, mails, side, onSide, marks, onMarks, onMake }: Props) {
  const [show, setShow] = useState("all");
  const sender = mails.find((mail) => mail.id === show);
  const isOwn = show === "own" && deck !== undefined;

  return (
    <section class="decks-table baize stack" aria-label="Cards">
      <div class="row spread">
        <select
          aria-label="Cards to show"
          value={sender || isOwn ? show : "all"}
          onChange={(event) => setShow(event.currentTarget.value)}
        >
          <option value="all">All 180 cards</option>
          {deck && <option value="own">This deck's cards</option>}
          {mails.map(({ id, name }) => (
            <option key={id} value={id}>
              The deck in {name}
            </option>
          ))}
        </select>
        <div class="row">
          <button type="button" class="small" aria-pressed={side === "part"} onClick={() => onSide("part")}>
            Paths
          </button>
          <button type="button" class="small" aria-pressed={side === "picture"} onClick={() => onSide("picture")}>
            Pictures
          </button>
        </div>
      </div>
      <Album
        held={(sender ?? deck)?.summary.cards}
        reserved={sender || !deck ? [] : deck.offers.flatMap((offer) => offer.reserved)}
        whole={!sender && !isOwn}
        side={side}
        marks={marks}
        onCard={deck && ((card) => onMarks(cycled(marks, card, deck.free.includes(card))))}
      />
      {deck && <MarksBar deck={deck} marks={marks} onMarks={onMarks} onMake={onMake} />}
    </section>
  );
}

function MarksBar({ deck, marks, onMarks, onMake }: Pick<Props, "marks" | "onMarks" | "onMake"> & { deck: OpenDeck }) {
  const [discard, obtain] = [marked(marks, "discard").length, marked(marks, "obtain").length];
  const groups = [
    { words: "Discard all", cards: deck.free, mark: "discard" },
    { words: "Discard doubles", cards: deck.free.filter((card, at) => deck.free[at + 1] === card), mark: "discard" },
    { words: "Obtain missing", cards: deck.summary.collections.flatMap(({ missing }) => missing), mark: "obtain" },
  ] as const;

  return (
    <div class="decks-marks">
      <div class="row">
        {groups.map(({ words, cards, mark }) => (
          <button
            key={words}
            type="button"
            class="small"
            disabled={cards.length === 0}
            onClick={() => onMarks(withMark(marks, cards, mark))}
          >
            {words}
          </button>
        ))}
        <button type="button" class="small" onClick={() => onMarks(NO_MARKS)}>
          Clear marks
        </button>
      </div>
      <div class="row spread">
        <p role="status">
          <b>{discard}</b> to discard, <b>{obtain}</b> to obtain
        </p>
        <div class="row">
          <button type="button" disabled={!discard || !obtain} onClick={() => onMake("propose")}>
            Propose…
          </button>
          <button type="button" class="primary" disabled={!discard || !obtain} onClick={() => onMake("swap")}>
            Offer a swap…
          </button>
        </div>
      </div>
    </div>
  );
}
