import type { Card } from "./cards.js";
import type { PublicKey } from "./identity.js";
import type { Kind } from "./inspect.js";
import type { Addressee, Id, Instant, OfferState, Swap } from "./swaps.js";

/** Why the rules of swapping refuse, with the facts. It is `ParlourError.refusal`. */
export type Refusal =
  | { reason: "expired"; kind: Kind; offer: Id | null; dated: Instant; until: Instant }
  | { reason: "own-offer-expired"; offer: Id; until: Instant }
  | { reason: "older-than-deck"; kind: Kind; offer: Id | null; dated: Instant; deck_date: Instant }
  | { reason: "dated-ahead"; kind: Kind; dated: Instant; now: Instant }
  | { reason: "no-match"; they_give: Card[]; they_want: Card[] }
  | { reason: "terms-needed"; best: Swap; choices: number }
  | { reason: "nothing-selected" }
  | { reason: "wrong-deck"; kind: Kind; wanted: Addressee; deck: Id }
  | { reason: "renewal-of-accepted"; accepted: Id }
  | { reason: "same-deck" }
  | { reason: "same-card"; card: Card }
  | { reason: "not-held"; cards: Card[] }
  | { reason: "reserved"; card: Card; offer: Id; until: Instant }
  | { reason: "crossed"; own: Id; theirs: Id }
  | { reason: "late"; offer: Id; state: OfferState }
  | { reason: "card-gone"; offer: Id; card: Card; reserved_by: Id | null }
  | { reason: "ended"; offer: Id; state: OfferState }
  | { reason: "unknown-offer"; offer: Id }
  | { reason: "wrong-kind"; found: Kind }
  | { reason: "registration-missing"; owner: PublicKey; found: PublicKey | null }
  | { reason: "deck-full" }
  | { reason: "inconsistent"; breach: string };
