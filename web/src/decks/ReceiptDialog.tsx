import type { decks } from "parlour";
import { Dialog, download, Notice } from "../parts";
import { type Side, SwapFigure } from "./Cards";
import { DownloadReminder } from "./DeckPanel";
import type { SavedDeck } from "./store";
import { short } from "./wording";

/** What a procedure did, and the file that it made for the partner. */
export interface Receipt {
  title: string;
  words: string;
  swap?: decks.Swap | undefined;
  /** The debts that it paid off. */
  settled?: decks.Debt[];
  file?: { name: string; bytes: Uint8Array };
}

/** For each kind of mailed file: what it is called, and what to do with it. */
const MAIL: Partial<Record<decks.Kind, [noun: string, words: string]>> = {
  propose: ["proposal", "Mail this propose deck to anyone you like. For 7 days they can reply to it with an offer."],
  swap: [
    "offer",
    "Mail this swap deck to your partner, who has 7 days to accept it. Then open the file that comes back.",
  ],
  swapped: ["answer", "Mail this swapped deck back. Your partner's deck changes only when they apply it."],
  return: [
    "return",
    "Mail this return to the player who answered. It gives them their card back, and it does not expire.",
  ],
};

function fileReceipt(kind: decks.Kind, id: decks.Id, bytes: Uint8Array): Receipt {
  const [noun = "file", words = ""] = MAIL[kind] ?? [];
  return { title: `Your ${noun} is ready`, words, file: { name: `${noun}-${short(id)}.${kind}`, bytes } };
}

export function mailReceipt({ kind, id, offer, mail, repeated, settled }: decks.Outgoing): Receipt {
  const receipt = { ...fileReceipt(kind, offer ?? id, mail), settled };
  return repeated && kind === "swap" ? { ...receipt, title: "Your offer, once more" } : receipt;
}

/** Each outcome's title, and its words unless it gives a file to mail. */
const OUTCOMES: Record<decks.Outcome, [title: string, words?: string]> = {
  accepted: ["Offer accepted"],
  completed: ["Swap completed", "Both decks have changed. There is nothing more to mail."],
  "taken-twice": ["Answer returned"],
  returned: ["Answer returned"],
  undone: ["Swap undone", "You have your card back. There is nothing more to mail."],
  owed: ["Your deck owes a card", "The swap is undone as soon as your deck has a free copy of the card that you got."],
  "already-accepted": ["Your answer, once more"],
  "already-completed": ["This swap was completed before"],
  "already-returned": ["Your return, once more"],
  "already-undone": ["This swap was undone before"],
};

/** `kind` is that of the file that was applied. */
export function appliedReceipt(kind: decks.Kind, applied: decks.Applied & decks.Answered): Receipt {
  const { offer, outcome, answer, took_effect, settled } = applied;
  const [title, words = "No card has moved."] = OUTCOMES[outcome];
  const reply = answer && fileReceipt(kind === "swap" ? "swapped" : "return", offer, answer);
  return { words, ...reply, title, swap: took_effect ? applied : undefined, settled };
}

interface Props {
  receipt: Receipt;
  deck: SavedDeck;
  side: Side;
  onClose: () => void;
}

export function ReceiptDialog({ receipt: { title, words, swap, settled, file }, deck, side, onClose }: Props) {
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
      {settled?.map(({ offer, owes, due }) => (
        <Notice key={offer} tone="good">
          Your deck has paid a debt: {owes} has left it, and {due} has come back.
        </Notice>
      ))}
      {file && (
        <button type="button" class="primary" onClick={() => download(file.name, file.bytes)}>
          Download {file.name}
        </button>
      )}
      <DownloadReminder deck={deck} />
    </Dialog>
  );
}
