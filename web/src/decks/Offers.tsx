import type { decks } from "parlour";
import { useState } from "preact/hooks";
import { Confirm, useAttempt, when } from "../parts";
import type { OpenDeck } from "./openDeck";
import { mailReceipt, type Receipt } from "./ReceiptDialog";
import { Refused } from "./Refused";
import { addressee, nameOf, short, someOf } from "./wording";

interface Props {
  deck: OpenDeck;
  onDone: (receipt: Receipt) => void;
}

const AT_FIRST = 4;

/** The offers made and accepted: the live ones first, and then the newest. */
export function Offers({ deck, onDone }: Props) {
  const [unfolded, setUnfolded] = useState(false);
  const offers = deck.offers.toReversed().sort((a, b) => Number(b.state === "live") - Number(a.state === "live"));
  return (
    <section class="panel stack decks-offers" aria-label="Offers">
      <h2>Offers</h2>
      {offers.length === 0 ? (
        <p class="muted">None yet. Mark cards to make an offer, or open a file that a partner has mailed you.</p>
      ) : (
        <ul class="decks-items">
          {offers.slice(0, unfolded ? undefined : AT_FIRST).map((offer) => (
            <Offer key={offer.id} offer={offer} deck={deck} onDone={onDone} />
          ))}
        </ul>
      )}
      {offers.length > AT_FIRST && (
        <button type="button" class="small" onClick={() => setUnfolded(!unfolded)}>
          {unfolded ? "Show fewer" : `Show all ${offers.length}`}
        </button>
      )}
    </section>
  );
}

const TONES: Record<decks.OfferState, string> = {
  live: "note",
  accepted: "good",
  completed: "good",
  cancelled: "",
  lapsed: "warn",
  returned: "warn",
};

function Offer({ offer, deck: { change, context }, onDone }: Props & { offer: decks.OfferStatus }) {
  const { id, state, partner } = offer;
  const isExpired = offer.expired && state === "live";
  const isOpen = state === "live" && !isExpired;
  const [error, attempt] = useAttempt();
  const [cancelling, setCancelling] = useState(false);

  const button = (words: string, procedure: (own: decks.Deck) => decks.Outgoing) => (
    <button type="button" class="small" onClick={() => attempt(() => change(procedure).then(mailReceipt).then(onDone))}>
      {words}
    </button>
  );

  return (
    <li>
      <div class="row spread">
        <code>{short(id)}</code>
        <span class={`badge ${isExpired ? "warn" : TONES[state]}`}>{isExpired ? "expired" : state}</span>
      </div>
      <p>{termsOf(offer)}</p>
      <p class="muted">
        {partner ? "With" : "For"} {partner ? nameOf(partner) : addressee(offer.to)}
        <br />
        {state === "live"
          ? `${isExpired ? "Expired on" : "Valid until"} ${when(offer.expires)}`
          : `Offered on ${when(offer.date)}`}
      </p>
      {isOpen && (
        <p class="muted">If your partner's deck is newer than this offer, Renew it and mail the fresh file.</p>
      )}
      {isExpired && (
        <p class="muted">
          Nobody can accept it now. Its cards stay reserved until {when(offer.lapses)}, for an answer that is on its
          way.
        </p>
      )}
      {state !== "completed" && state !== "returned" && (
        <div class="row">
          {(isOpen || state === "accepted") && button("Resend", (own) => own.resend(id, context))}
          {state !== "accepted" && button("Renew", (own) => own.renew(id, context))}
          {state === "live" && (
            <button type="button" class="small" onClick={() => setCancelling(true)}>
              Cancel…
            </button>
          )}
        </div>
      )}
      {offer.returns.map((returned) => (
        <div key={returned.id} class="row spread">
          <p class="muted">You returned the answer of {nameOf(returned.partner)}.</p>
          {button("Resend the return", (own) => own.resend(returned.id, context))}
        </div>
      ))}
      <Refused error={error} />
      {cancelling && (
        <Confirm
          title={`Cancel offer ${short(id)}?`}
          no="Keep it"
          yes="Cancel the offer"
          onYes={() => attempt(() => change((own) => own.cancel(id, context)))}
          onClose={() => setCancelling(false)}
        >
          <p>
            This frees its cards. Your partner is not told, and may have accepted already. If their answer comes, you
            can return it, or complete the swap for as long as the card is free.
          </p>
        </Confirm>
      )}
    </li>
  );
}

function termsOf({ state, swap, discard, obtain }: decks.OfferStatus): string {
  if (state === "returned") return "You accepted this offer, and your answer was returned.";
  return swap ? `Gave ${swap.gave}, got ${swap.got}` : `Give ${someOf(discard)} for ${someOf(obtain)}`;
}
