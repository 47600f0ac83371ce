import { type decks, ParlourError } from "parlour";
import { ErrorNotice, when } from "../parts";
import { short } from "./wording";

export const refusalOf = (error: unknown) =>
  error instanceof ParlourError ? (error.refusal as decks.Refusal | undefined) : undefined;

/** An error, and for a refusal by the rules of swapping, what to do about it on this page. */
export function Refused({ error }: { error: unknown }) {
  const refusal = refusalOf(error);
  return <ErrorNotice error={error} advice={refusal && advice(refusal)} />;
}

const ASK_AGAIN: Partial<Record<decks.Kind, string>> = {
  propose: "Ask the sender for a fresh proposal.",
  swap: "Nothing is lost: ask the sender to press Renew under Offers, and to mail you the fresh file. Your deck is ready for it.",
  swapped: "Nothing is lost: ask your partner to resend the answer, which gives it a fresh date.",
};

function advice(refusal: decks.Refusal): string | undefined {
  switch (refusal.reason) {
    case "expired":
    case "older-than-deck":
      return ASK_AGAIN[refusal.kind];
    case "own-offer-expired":
      return "If your partner accepted it, open their answer. If not, renew or cancel it under Offers.";
    case "dated-ahead":
      return `Check this computer's clock. If it is right, try again on ${when(refusal.dated)}.`;
    case "no-match":
    case "not-held":
    case "same-card":
    case "nothing-selected":
    case "terms-needed":
      return "Choose other cards, or ask your partner to.";
    case "wrong-deck":
      return "Choose the deck that the file is for, or open that deck's file.";
    case "renewal-of-accepted":
      return `Your answer has not been applied. Resend ${short(refusal.accepted)} under Offers.`;
    case "same-deck":
      return "Mail this file to a partner, and open the one that comes back.";
    case "reserved":
      return `Wait for that offer's answer, or free the card by cancelling ${short(refusal.offer)} under Offers.`;
    case "crossed":
      return "If yours stands, wait for their answer. If theirs does, cancel yours under Offers, and then accept.";
    case "late":
      return "Your partner has given their card. Complete the swap late, or return the answer so that they get it back.";
    case "card-gone":
      return `Return the answer, or cancel ${short(refusal.reserved_by)} under Offers to give the card to this partner after all.`;
    case "unknown-offer":
      return "If this deck made the offer, the browser has an older copy of it. Open the deck's newest file.";
    case "registration-missing":
      return "Open the owner's Tralihs.usr with “Open a file”, and try again.";
    case "deck-full":
      return "Its open offers can still be completed. For more swaps, make a new deck.";
    default:
      return undefined;
  }
}
