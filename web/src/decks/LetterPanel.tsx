import type { decks } from "parlour";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { count, Notice, tried, useAttempt, when } from "../parts";
import { CardStrip, partOf, type Side, SwapFigure } from "./Cards";
import type { Marks } from "./marks";
import { Owner } from "./Owner";
import type { OpenDeck } from "./openDeck";
import { appliedReceipt, offerReceipt, type Receipt } from "./ReceiptDialog";
import { Refused, refusalOf } from "./Refused";
import { withDeck } from "./shelf";
import { addressee, KINDS } from "./wording";

/** A propose, swap or swapped deck that has been opened. */
export interface Letter {
  id: string;
  name: string;
  bytes: Uint8Array;
  summary: decks.MailSummary;
}

interface Props {
  letter: Letter;
  deck: OpenDeck | undefined;
  marks: Marks;
  side: Side;
  onDone: (receipt: Receipt) => void;
  onClose: () => void;
}

const TITLES = { propose: "A proposal", swap: "An offer", swapped: "An answer to an offer" };
const VERBS = { propose: "Reply with this offer", swap: "Accept this swap", swapped: "Complete the swap" };

/** What a mailed file says, and what it can do for the chosen deck. Looking changes nothing. */
export function LetterPanel({ letter, deck, marks, side, onDone, onClose }: Props) {
  const { kind, owner, to, date, expires, validity, discard, obtain } = letter.summary;
  const panel = useRef<HTMLElement>(null);
  useEffect(() => panel.current?.focus(), []);

  return (
    <section ref={panel} class="decks-letter panel" aria-label={letter.name} tabIndex={-1}>
      <header>
        <div>
          <p class="eyebrow">{KINDS[kind]}</p>
          <h2>{TITLES[kind]}</h2>
        </div>
        <button type="button" class="small" onClick={onClose}>
          Put aside
        </button>
      </header>
      <div class="stack">
        <dl class="decks-facts">
          <dt>File</dt>
          <dd>{letter.name}</dd>
          <dt>From</dt>
          <dd>
            <Owner player={owner} />
          </dd>
          <dt>For</dt>
          <dd>{addressee(to)}</dd>
          <dt>Date</dt>
          <dd>{when(date)}</dd>
          <dt>{validity === "expired" ? "Expired" : "Valid until"}</dt>
          <dd>{when(expires)}</dd>
        </dl>
        <CardStrip label={kind === "swapped" ? "They gave" : "They give one of"} cards={discard} side={side} />
        <CardStrip label={kind === "swapped" ? "They got" : "They want one of"} cards={obtain} side={side} />
      </div>
      {deck ? (
        <Decision key={deck.kept.id} letter={letter} deck={deck} marks={marks} side={side} onDone={onDone} />
      ) : (
        <Notice>
          <p>Open your deck to see what this file can do for it.</p>
          {(kind === "swap" || kind === "propose") && (
            <p>
              No deck yet? A deck takes no file that is older than itself, so make yours now. Then ask the sender to{" "}
              {kind === "swap" ? "press Renew" : "propose again"}, and to mail you the fresh file.
            </p>
          )}
        </Notice>
      )}
    </section>
  );
}

function Decision({ letter, deck, marks, side, onDone }: Omit<Props, "onClose" | "deck"> & { deck: OpenDeck }) {
  const { kind, to } = letter.summary;
  const [wish, setWish] = useState<Partial<decks.Swap>>({});
  const [error, attempt] = useAttempt();
  const { value: prospect, error: obstacle } = useMemo(
    () => tried(() => withDeck(deck.kept.bytes, (own) => own.preview(letter.bytes, deck.context))),
    [deck, letter],
  );

  function act(options: decks.ApplyOptions) {
    const all = { ...deck.context, ...options };
    const procedure = (own: decks.Deck) =>
      kind === "propose" ? offerReceipt(own.reply(letter.bytes, all)) : appliedReceipt(own.apply(letter.bytes, all));
    attempt(() => deck.change(procedure).then(onDone));
  }

  const swaps = prospect?.swaps ?? [];
  const swap = preferred(swaps, wish, marks);
  if (!prospect || !swap) {
    return (
      <div class="stack">
        <Refused error={error ?? obstacle} />
        {refusalOf(obstacle)?.reason === "late" && (
          <button type="button" class="primary" onClick={() => act({ late: true })}>
            Complete it late
          </button>
        )}
      </div>
    );
  }

  const choice = (label: string, half: keyof decks.Swap, among: decks.Swap[]) => (
    <label class="field">
      <span>{label}</span>
      <select value={swap[half]} onChange={(event) => setWish({ ...swap, [half]: event.currentTarget.value })}>
        {[...new Set(among.map((each) => each[half]))].sort().map((card) => (
          <option key={card} value={card}>
            {card} {partOf(card)}, {deck.summary.cards.filter((held) => held === card).length} held
          </option>
        ))}
      </select>
    </label>
  );

  return (
    <div class="stack">
      <SwapFigure swap={swap} side={side} done={prospect.done} />
      {swaps.length > 1 && (
        <>
          <div class="decks-pair">
            {choice("Card to give", "gave", swaps)}
            {choice(
              "Card to get",
              "got",
              swaps.filter(({ gave }) => gave === swap.gave),
            )}
          </div>
          <p class="muted">
            {count(swaps.length, "swap")} are possible. Choose one here, or mark cards below to have the best one found.
          </p>
        </>
      )}
      {prospect.done && <Notice tone="good">This offer has taken effect in your deck already.</Notice>}
      {!prospect.done && kind === "swap" && !(typeof to === "object" && "deck" in to) && (
        <p class="muted">Another deck could accept this offer too. Only the first answer completes it.</p>
      )}
      <Refused error={error} />
      <button type="button" class="primary" onClick={() => act({ terms: { discard: swap.gave, obtain: swap.got } })}>
        {prospect.done ? "Apply it again" : VERBS[kind]}
      </button>
    </div>
  );
}

/** Of the library's ranking, the first swap that comes closest to the visitor's choice, or else to the marks. */
function preferred(swaps: decks.Swap[], wish: Partial<decks.Swap>, marks: Marks): decks.Swap | undefined {
  const fit = ({ gave, got }: decks.Swap) =>
    8 * Number(gave === wish.gave) +
    4 * Number(got === wish.got) +
    Number(marks.get(gave) === "discard") +
    Number(marks.get(got) === "obtain");
  return swaps.reduce((best, swap) => (best && fit(best) >= fit(swap) ? best : swap), swaps[0]);
}
