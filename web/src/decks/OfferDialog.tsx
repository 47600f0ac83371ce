import { decks } from "parlour";
import { useState } from "preact/hooks";
import { bytesOf, Dialog, FileButton, Notice, useAttempt } from "../parts";
import { CardStrip, type Side } from "./Cards";
import { type Marks, marked } from "./marks";
import type { OpenDeck } from "./openDeck";
import { mailReceipt, type Receipt } from "./ReceiptDialog";
import { Refused } from "./Refused";
import { addressee, KINDS, nameOf } from "./wording";

interface Props {
  kind: "propose" | "swap";
  deck: OpenDeck;
  marks: Marks;
  side: Side;
  onDone: (receipt: Receipt) => void;
  onClose: () => void;
}

interface Partner {
  to: decks.Addressee;
  words: string;
}

const ANYONE: Partner = {
  to: "anyone",
  words: "Anyone. If several accept, the first answer completes, and you return the others.",
};

function partnerIn(file: decks.Inspection): Partner {
  if ("deck" in file) {
    const to = { deck: file.deck };
    return { to, words: `${nameOf(file.owner)}, ${addressee(to)}` };
  }
  if (file.kind === "registration" || file.kind === "certificate")
    return { to: { player: file.owner.key }, words: `${nameOf(file.owner)}, with any deck` };
  throw new Error(`this ${KINDS[file.kind]} names no partner: choose a file that they have mailed you`);
}

/** Turns the marks into a propose deck or a swap deck. */
export function OfferDialog({ kind, deck, marks, side, onDone, onClose }: Props) {
  const [partner, setPartner] = useState(ANYONE);
  const [error, attempt] = useAttempt();
  const terms = { discard: marked(marks, "discard"), obtain: marked(marks, "obtain") };

  const make = (own: decks.Deck) =>
    mailReceipt(kind === "swap" ? own.offer(terms, partner.to, deck.context) : own.propose(terms, deck.context));

  const address = (file: File) =>
    attempt(async () => setPartner(partnerIn(decks.inspect(await bytesOf(file), deck.context))));

  return (
    <Dialog
      title={kind === "swap" ? "Offer a swap" : "Propose a swap"}
      onClose={onClose}
      actions={
        <button type="button" class="primary" onClick={() => attempt(() => deck.change(make).then(onDone))}>
          Make the {KINDS[kind]}
        </button>
      }
    >
      <p>
        {kind === "swap"
          ? "An offer binds you to swap one card for one. Each card that you might give stays reserved until the answer comes, you cancel, or 14 days pass."
          : "A proposal binds nobody and reserves nothing. It asks for offers of one card for one."}
      </p>
      <CardStrip label="You give one of" cards={terms.discard} side={side} />
      <CardStrip label="You get one of" cards={terms.obtain} side={side} />
      {kind === "swap" && (
        <div class="decks-list">
          <p class="decks-label">Who may accept</p>
          <p role="status">{partner.words}</p>
          <div class="row">
            <FileButton class="small" onFile={address}>
              Only the sender of a file…
            </FileButton>
            {partner !== ANYONE && (
              <button type="button" class="small" onClick={() => setPartner(ANYONE)}>
                Anyone
              </button>
            )}
          </div>
        </div>
      )}
      {partner === ANYONE && (
        <Notice>
          Does your partner have a deck yet? They must make it first, since a deck takes no file that is older than
          itself.{" "}
          {kind === "swap"
            ? "If they make it later, press Renew under Offers and mail the fresh file."
            : "If they make it later, propose again."}
        </Notice>
      )}
      <Refused error={error} />
    </Dialog>
  );
}
