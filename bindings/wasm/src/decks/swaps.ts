/** The values that swaps are made of. */

import type { Failure } from "../diagnostic.js";
import type { Bytes } from "../files.js";
import type { Card } from "./cards.js";
import type { Player, PublicKey } from "./identity.js";

/** The hash that names a deck or an offer, as 64 hexadecimal digits. Messages show the first eight. */
export type Id = string;
/** In UTC, such as `2030-01-07T09:00:00Z`. */
export type Instant = string;

/** Cards (`07-3`), collections (`07`) and the words `all`, `missing` and `doubles`, listed or in one text. */
export type Selection = string | readonly string[];

/** Any one card of `discard` for any one of `obtain`. */
export interface Terms {
  discard: Selection;
  obtain: Selection;
}

/** Who may accept an offer. */
export type Addressee = "anyone" | { deck: Id } | { player: PublicKey };

/** One card each way. */
export interface Swap {
  gave: Card;
  got: Card;
}

/** A swap deck to send. Save the own deck first. */
export interface Offered {
  id: Id;
  mail: Bytes;
  /** Whether this very offer was live already, so that nothing has changed. */
  repeated: boolean;
}

/** A mailed file that was not refused. */
export interface Applied extends Swap {
  offer: Id;
  outcome: "accepted" | "completed" | "already-accepted" | "already-completed" | "taken-twice";
  /** Whether cards moved. */
  took_effect: boolean;
  /** How many swaps were possible. */
  choices: number;
  can_be_taken_twice: boolean;
  /** The swapped deck to send back. Save the own deck first. */
  answer: Bytes | null;
}

/** What became of one of several files. `index` is its place among those given. */
export type Application = { index: number; applied: Applied } | { index: number; refused: Failure };

/** What a mailed file could do for a deck. */
export interface Prospect {
  /** The best first. */
  swaps: Swap[];
  needs_terms: boolean;
  /** Whether it has been applied already. */
  done: boolean;
}

export type OfferState = "live" | "accepted" | "completed" | "cancelled" | "lapsed";

/** An offer in a deck's history. The cards are as this deck sees them. */
export interface OfferStatus {
  id: Id;
  state: OfferState;
  to: Addressee;
  partner: Player | null;
  discard: Card[];
  obtain: Card[];
  swap: Swap | null;
  date: Instant;
  expires: Instant;
  lapses: Instant;
  reserved: Card[];
}
