/** Cards, players, swaps and refusals. */

import type { Diagnostic } from "./diagnostic.js";
import type { Bytes } from "./files.js";

/** Such as `07-3`: collection 7, card 3. */
export type Card = string;

export type PathPart = "curve" | "viaduct" | "bifurcation" | "crossing";

export type BonusCard = "one-credit" | "two-credits" | "bomb";

export interface CardInfo {
  card: Card;
  collection: number;
  /** Within the collection, from 1 to 6. */
  number: number;
  /** In card order, from 0 to 179. */
  index: number;
  part: PathPart;
}

export interface Collection {
  /** From 1 to 30. */
  number: number;
  rare: boolean;
  cards: CardInfo[];
}

/** What a game is played with. It holds no key and names no player. */
export interface PlayDeck {
  cards: Card[];
  bonus: BonusCard[];
}

/** An Ed25519 key, as 64 hexadecimal digits. */
export type PublicKey = string;

/** The owner of a key. */
export interface Player {
  /** For people to compare: `7G2K-M0QD-XW41-9ZRB`. */
  code: string;
  key: PublicKey;
  name: string | null;
  issuer: string | null;
  issuer_code: string | null;
  /** How far the name can be believed. */
  standing: "trusted" | "untrusted" | "guest";
}

/** Two files: one to keep, and one to hand out. */
export interface KeyFiles {
  secret: Bytes;
  public: Bytes;
}

/** A deck's bonus cards, and how their number comes about. */
export interface Bonus {
  cards: BonusCard[];
  registered: boolean;
  collections: number;
  swapped_cards: number;
  partners: number;
}

/** The hash that names a deck or an offer, as 64 hexadecimal digits. Messages show the first eight. */
export type Id = string;

/** In UTC, such as `2030-01-07T09:00:00Z`. */
export type Instant = string;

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

/** What applying a mailed file does. */
export type Outcome =
  | "accepted"
  | "completed"
  | "taken-twice"
  | "returned"
  | "undone"
  | "owed"
  | "already-accepted"
  | "already-completed"
  | "already-returned"
  | "already-undone";

/** A returned swap that is not undone yet. With the first free copy of `owes`, the deck gives that up and regains `due`. */
export interface Debt {
  offer: Id;
  owes: Card;
  due: Card;
}

/** A mailed file that was not refused. */
export interface Applied extends Swap {
  offer: Id;
  outcome: Outcome;
  /** Whether cards moved. */
  took_effect: boolean;
  /** How many swaps were possible. */
  choices: number;
  can_be_taken_twice: boolean;
  /** The earlier debts that the deck could settle afterwards. */
  settled: Debt[];
  /** The swapped deck or the return to send back. Save the own deck first. */
  answer: Bytes | null;
}

/** What became of one of several files. `index` is its place among those given. */
export type Application = { index: number; applied: Applied } | { index: number; refused: Failure };

/** What a mailed file could do for a deck. */
export interface Prospect {
  /** What `apply` would report, or `null` for a propose deck. */
  outcome: Outcome | null;
  /** The best first. */
  swaps: Swap[];
  needs_terms: boolean;
  /** Whether it has been applied already. */
  done: boolean;
}

export type OfferState = "live" | "accepted" | "completed" | "cancelled" | "lapsed" | "returned";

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
  /** The answers to it that this deck has returned. `resend` takes their ids. */
  returns: { id: Id; partner: Player }[];
}

/** What a deck has of one collection. */
export interface Holding {
  collection: number;
  /** Of its six cards, as are the copies. */
  parts: PathPart[];
  copies: number[];
  missing: Card[];
}

interface Holdings {
  deck: Id;
  owner: Player;
  date: Instant;
  created: Instant;
  swaps: number;
  /** In card order, a double twice. */
  cards: Card[];
  /** The oldest first. */
  debts: Debt[];
  collections: Holding[];
}

export interface DeckSummary extends Holdings {
  kind: "own";
}

/** A mailed file. The cards are as its sender sees them. */
export interface MailSummary extends Holdings {
  kind: "propose" | "swap" | "swapped" | "return";
  offer: Id | null;
  to: Addressee;
  partner: Player | null;
  discard: Card[];
  obtain: Card[];
  /** A return never does. */
  expires: Instant | null;
  validity: "valid" | "expired" | "dated-ahead";
  needs_terms: boolean;
}

export type Inspection =
  | DeckSummary
  | MailSummary
  | { kind: "registration" | "certificate"; player: Player; date: Instant }
  | { kind: "issuer" | "issuer-key"; name: string; key: PublicKey; code: string }
  | { kind: "key-request" | "player-key"; key: PublicKey; code: string };

export type Kind = Inspection["kind"];

/** A deck that an audit names. */
export interface Party {
  deck: Id;
  owner: Player;
}

export type Finding = { message: string; is_proof: boolean; party: Party } & (
  | { code: "restored-backup"; sequence: number; files: [number, number] }
  | { code: "taken-twice"; offer: Id; takers: Party[] }
  | { code: "card-gone"; offer: Id; taker: Party; card: Card }
);

/** Why the rules of swapping refuse, with the facts. It is `ParlourError.refusal`. */
export type Refusal =
  | { reason: "expired"; kind: Kind; offer: Id | null; dated: Instant; until: Instant }
  | { reason: "own-offer-expired"; offer: Id; until: Instant }
  | { reason: "older-than-deck"; kind: Kind; offer: Id | null; dated: Instant; deck_date: Instant }
  | { reason: "dated-ahead"; kind: Kind; offer: Id | null; dated: Instant; now: Instant }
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
  | { reason: "card-gone"; offer: Id; card: Card; reserved_by: Id }
  | { reason: "still-live"; offer: Id }
  | { reason: "not-an-answer" }
  | { reason: "several-returns"; offer: Id; returns: Id[] }
  | { reason: "ended"; offer: Id; state: OfferState }
  | { reason: "unknown-offer"; offer: Id }
  | { reason: "wrong-kind"; found: Kind }
  | { reason: "registration-missing"; owner: PublicKey; found: PublicKey | null }
  | { reason: "deck-full" }
  | { reason: "inconsistent"; breach: string };

/** What an error holds, as plain data that can pass from a worker to the page. */
export interface Failure {
  diagnostic: Diagnostic;
  /** The name of the file concerned, where it is known. */
  file?: string;
  /** The facts, if a rule of swapping refused. */
  refusal?: Refusal;
  /** That rule's number, and the rule in a few words. */
  rule?: [number, string];
}
