import type { decks } from "parlour";
import { useMemo, useState } from "preact/hooks";
import { count, Notice, SelectField, type Tone, tried, useAttempt } from "../parts";
import { partOf, type Side, SwapFigure } from "./Cards";
import type { Marks } from "./marks";
import type { OpenDeck } from "./openDeck";
import { appliedReceipt, mailReceipt, type Receipt } from "./ReceiptDialog";
import { Refused, refusalOf } from "./Refused";
import { type Mail, withDeck } from "./store";

export interface DecisionProps {
  mail: Mail;
  deck: OpenDeck;
  marks: Marks;
  side: Side;
  onDone: (receipt: Receipt) => void;
}

interface Wording {
  /** The button that takes the file. */
  verb?: string;
  /** Whether that moves cards, which are then drawn. */
  swaps?: boolean;
  notice?: [Tone, string];
}

const RETURN = "Return the answer";

function wordingOf({ outcome, done }: decks.Preview, kind: decks.Kind): Wording {
  const cannot = (cause: string): Wording => ({
    verb: RETURN,
    notice: ["warn", `${cause}, so this answer cannot complete. Return it, and its sender gets their card back.`],
  });
  const before = (deed: string, verb?: string): Wording => ({
    verb,
    notice: ["note", `${deed}, so no card moves now.`],
  });
  switch (outcome) {
    case null:
      return done
        ? before("You have replied to this proposal", "Get your offer again")
        : { verb: "Reply with this offer", swaps: true };
    case "accepted":
      return { verb: "Accept this swap", swaps: true };
    case "completed":
      return { verb: "Complete the swap", swaps: true };
    case "taken-twice":
      return cannot("Another answer came first");
    case "returned":
      return cannot("You no longer have the card");
    case "undone":
      return { verb: "Undo the swap", swaps: true, notice: ["note", "Your partner could not complete this swap."] };
    case "owed":
      return {
        verb: "Take the return",
        notice: [
          "warn",
          "Your partner could not complete this swap. The card that you got is not free, so your deck will owe it.",
        ],
      };
    case "already-accepted":
      return before("You have accepted this offer", kind === "swap" ? "Get your answer again" : undefined);
    case "already-returned":
      return before("You have returned this answer", kind === "swapped" ? "Get your return again" : undefined);
    case "already-completed":
      return before("This swap is complete");
    case "already-undone":
      return before("Your deck has taken the return of this swap");
  }
}

/** What a mailed file can do for a deck, and the buttons that do it. */
export function Decision({ mail: { bytes, summary }, deck, marks, side, onDone }: DecisionProps) {
  const { kind, to } = summary;
  const [wish, setWish] = useState<Partial<decks.Swap>>({});
  const [error, attempt] = useAttempt();
  const onCopy = <T,>(work: (own: decks.Deck) => T) => tried(() => withDeck(deck.saved.bytes, work));
  const { value: preview, error: refusal } = useMemo(
    () => onCopy((own) => own.preview(bytes, deck.context)),
    [deck, bytes],
  );

  function button(words: string, options: decks.ApplyOptions, isPrimary = true) {
    const all = { ...deck.context, ...options };
    const procedure = (own: decks.Deck) =>
      kind === "propose" ? mailReceipt(own.reply(bytes, all)) : appliedReceipt(kind, own.apply(bytes, all));
    return (
      <button
        type="button"
        class={isPrimary ? "primary" : undefined}
        onClick={() => attempt(() => deck.change(procedure).then(onDone))}
      >
        {words}
      </button>
    );
  }

  if (!preview) {
    const canReturn = onCopy((own) => own.apply(bytes, { ...deck.context, return_answer: true })).value;
    return (
      <div class="stack">
        <Refused error={error ?? refusal} />
        {refusalOf(refusal)?.reason === "late" && button("Complete it late", { late: true })}
        {canReturn && button(RETURN, { return_answer: true }, false)}
      </div>
    );
  }

  const { verb, swaps: movesCards, notice } = wordingOf(preview, kind);
  const swaps = movesCards ? preview.swaps : [];
  const swap = preferred(swaps, wish, marks);
  const held = (card: decks.Card) => deck.summary.cards.filter((each) => each === card).length;
  const choice = (label: string, half: keyof decks.Swap, among: decks.Swap[]) => (
    <SelectField
      label={label}
      options={[...new Set(among.map((each) => each[half]))]
        .sort()
        .map((card) => [card, `${card} ${partOf(card)}, ${held(card)} held`])}
      value={swap?.[half] ?? ""}
      onChange={(card) => setWish({ ...swap, [half]: card })}
    />
  );

  return (
    <div class="stack">
      {notice && <Notice tone={notice[0]}>{notice[1]}</Notice>}
      {swap && <SwapFigure swap={swap} side={side} done={false} />}
      {swaps.length > 1 && (
        <>
          <div class="decks-pair">
            {choice("Card to give", "gave", swaps)}
            {choice(
              "Card to get",
              "got",
              swaps.filter(({ gave }) => gave === swap?.gave),
            )}
          </div>
          <p class="muted">
            {count(swaps.length, "swap")} are possible. Choose one here, or mark cards below to have the best one found.
          </p>
        </>
      )}
      {preview.outcome === "accepted" && !(typeof to === "object" && "deck" in to) && (
        <p class="muted">
          Another deck could accept this offer too. If its answer comes first, you get your card back.
        </p>
      )}
      <Refused error={error} />
      {verb && button(verb, { terms: swap && { discard: swap.gave, obtain: swap.got } })}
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
