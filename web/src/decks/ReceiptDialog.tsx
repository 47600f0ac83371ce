import type { decks } from "parlour";
import { Dialog, download } from "../parts";
import { type Side, SwapFigure } from "./Cards";
import { DownloadNudge } from "./DeckPanel";
import type { KeptDeck } from "./shelf";
import { short } from "./wording";

/** What a procedure did, and the file that it made for the partner. */
export interface Receipt {
  title: string;
  words: string;
  swap?: decks.Swap;
  file?: { name: string; bytes: Uint8Array };
}

export function offerReceipt({ id, mail, repeated }: decks.Offered): Receipt {
  return {
    title: repeated ? "You have made this offer already" : "Your offer is ready",
    words: "Mail this swap deck to your partner, who has 7 days to accept it. Then open the file that comes back.",
    file: { name: `offer-${short(id)}.swap`, bytes: mail },
  };
}

export function answerReceipt(offer: decks.Id, answer: Uint8Array): Receipt {
  return {
    title: "Your answer is ready",
    words: "Mail this swapped deck back. Your partner's deck changes only when they apply it.",
    file: { name: `answer-${short(offer)}.swapped`, bytes: answer },
  };
}

const OUTCOMES: Record<decks.Applied["outcome"], Receipt> = {
  accepted: { title: "Offer accepted", words: "" },
  completed: { title: "Swap completed", words: "Both decks have changed. There is nothing more to mail." },
  "already-accepted": { title: "You accepted this offer before", words: "Nothing has changed." },
  "already-completed": { title: "This swap was completed before", words: "Nothing has changed." },
  "taken-twice": {
    title: "Another answer came first",
    words: "Your offer was completed with another deck, so this answer has changed nothing.",
  },
};

export function appliedReceipt({ offer, outcome, answer, gave, got }: decks.Applied): Receipt {
  const { title, words } = OUTCOMES[outcome];
  return { words, ...(answer && answerReceipt(offer, answer)), title, swap: { gave, got } };
}

interface Props {
  receipt: Receipt;
  deck: KeptDeck;
  side: Side;
  onClose: () => void;
}

export function ReceiptDialog({ receipt: { title, words, swap, file }, deck, side, onClose }: Props) {
  return (
    <Dialog
      title={title}
      onClose={onClose}
      actions={
        <button type="button" onClick={onClose}>
          Done
        </button>
      }
    >
      {swap && <SwapFigure swap={swap} side={side} done />}
      <p>{words}</p>
      {file && (
        <button type="button" class="primary" onClick={() => download(file.name, file.bytes)}>
          Download {file.name}
        </button>
      )}
      <DownloadNudge deck={deck} />
    </Dialog>
  );
}
