// Generated from the Rust types by `cargo run -p generate`.
import type * as diagnostic from "./diagnostic.js";

/** A collection's number. */
export type Collection = number;

/** Such as `07-3`: collection 7, card 3. */
export type Card = string;

/** The piece of path that a card shows. */
export type PathPart =
  /** Two separate arcs. */
  | "curve"
  /** Two straight paths, one over the other. */
  | "viaduct"
  /** Three sides joined. */
  | "bifurcation"
  /** All four sides joined. */
  | "crossing";

/** A card with all that follows from its name. */
export interface CardInfo {
  /** The card. */
  card: Card;
  /** Its collection. */
  collection: Collection;
  /** Within the collection, from 1 to 6. */
  number: number;
  /** In card order, from 0 to 179. */
  index: number;
  /** The piece of path that it shows. */
  part: PathPart;
}

/** A collection with its six cards. */
export interface CollectionInfo {
  /** From 1 to 30. */
  number: Collection;
  /** Whether it is dealt half as often. */
  rare: boolean;
  /** Its cards, in order. */
  cards: CardInfo[];
}

/** A card that a play-deck has beside its path cards. */
export type BonusCard =
  /** Adds a credit to the turn. */
  | "one-credit"
  /** Adds two. */
  | "two-credits"
  /** Takes a card off the board. */
  | "bomb";

/** A deck's cards and its bonus cards, unshuffled. It holds no key and names no player. */
export type PlayDeck = { cards: Card[]; bonus: BonusCard[] };

/** A deck's bonus cards, and how their number comes about. */
export interface Bonus {
  /** How many there are. */
  bonus: number;
  /** The bonus cards. The three kinds take turns, from one that follows from the deck's id. */
  cards: BonusCard[];
  /** Whether the deck is a registered player's whose registration is at hand. */
  registered: boolean;
  /** The complete collections. */
  collections: number;
  /** The cards now held beyond the deal. */
  swapped_cards: number;
  /** The bonus cards that those earn a registered player. */
  for_swapped_cards: number;
  /** The other players of a trusted issuer with whom it has swapped, counted by key. */
  partners: number;
}

/** The hash that names a deck or an offer. It is written as 64 hexadecimal digits, in JSON too. */
export type Id = string;

/** A player's or an issuer's Ed25519 key. It is written as 64 hexadecimal digits, in JSON too. */
export type PublicKey = string;

/** How far a player's name can be believed. */
export type Standing =
  /** Registered by a trusted issuer. */
  | "trusted"
  /** Registered by another issuer or an unknown one, and so counted as unregistered. */
  | "untrusted"
  /** Not registered. */
  | "guest";

/** The owner of a key. It displays as the name with the code, or as a guest's code. */
export interface Player {
  /** The registration code, which for a guest starts with `GUEST-`. It is for display: compare `key`. */
  code: string;
  /** The public key. */
  key: PublicKey;
  /** The name in the certificate. */
  name: string | null;
  /** The name of the certificate's issuer. */
  issuer: string | null;
  /** The code of the issuer's key. */
  issuer_code: string | null;
  /** Whether that issuer is trusted. */
  standing: Standing;
}

/** A returned swap that the deck cannot undo yet, since the card that it got has been given on or is reserved. */
export interface Debt {
  /** The offer whose acceptance was returned. */
  offer: Id;
  /** The card that the deck got, and must give up. */
  owes: Card;
  /** The card that the deck gave, and then gets back. */
  due: Card;
}

/** What a deck has of one collection. */
export interface Holding {
  /** The collection. */
  collection: Collection;
  /** The path part of each of its cards. */
  parts: PathPart[];
  /** How many copies of each the deck holds. */
  copies: number[];
  /** The cards of which it holds none. */
  missing: Card[];
}

/** What there is to see of a deck, in its own file or in one that it has mailed. */
export interface Summary {
  /** The deck's id. */
  deck: Id;
  /** The deck's owner, who signed the file. */
  owner: Player;
  /** The own deck's date, or the mailed file's. */
  date: string;
  /** When the deck was dealt. */
  created: string;
  /** How many swaps it has made, without those that were returned. */
  swaps: number;
  /** Its cards in card order, a double twice. */
  cards: Card[];
  /** The cards that it owes, oldest debt first. */
  debts: Debt[];
  /** All 30 collections. */
  collections: Holding[];
}

/** Where an offer stands, for the deck that made or accepted it. */
export type OfferState =
  /** Made, and reserving its cards. */
  | "live"
  /** Made by a partner, and taken by this deck. */
  | "accepted"
  /** Made, and answered. */
  | "completed"
  /** Made, and taken back. */
  | "cancelled"
  /** Made more than 14 days ago, or by a clock that was more than 14 days ahead. */
  | "lapsed"
  /** Taken by this deck, and returned by the partner. */
  | "returned";

/** Who may accept an offer. In JSON it is `"anyone"`, `{"deck": id}` or `{"player": key}`. */
export type Addressee =
  /** Any deck. Several may accept, and only the first answer completes. */
  | "anyone"
  /** One deck, so there is only one possible taker. */
  | { deck: Id }
  /** Any deck of one player. As with an open offer, several may accept. */
  | { player: PublicKey };

/** One card each way, as one side sees it. */
export interface Swap {
  /** The card that leaves. */
  gave: Card;
  /** The card that arrives. */
  got: Card;
}

/** An answer that a deck has returned. */
export interface ReturnedAnswer {
  /** The answer's id, by which `Deck::resend` gives the return again. */
  id: Id;
  /** Who sent it, and needs the return. */
  partner: Player;
}

/** An offer in a deck's history. The cards are as this deck sees them. */
export interface OfferStatus {
  /** Its id. */
  id: Id;
  /** Where it stands. */
  state: OfferState;
  /** Whom it was for. */
  to: Addressee;
  /** The other side, where the history knows it. */
  partner: Player | null;
  /** The cards of which one could leave. */
  discard: Card[];
  /** The cards of which one could arrive. */
  obtain: Card[];
  /** The cards that moved, unless they were returned. */
  swap: Swap | null;
  /** Its date. */
  date: string;
  /** The last instant at which it can be accepted. */
  expires: string;
  /** Whether that instant has passed. A live offer then needs renewing before anyone can accept it. */
  expired: boolean;
  /** The last instant at which it reserves cards. */
  lapses: string;
  /** The cards that it reserves now. */
  reserved: Card[];
  /** The answers to it that this deck has returned. */
  returns: ReturnedAnswer[];
}

/** An own deck. */
export interface DeckSummary {
  /** The deck's id. */
  deck: Id;
  /** The deck's owner, who signed the file. */
  owner: Player;
  /** The own deck's date, or the mailed file's. */
  date: string;
  /** When the deck was dealt. */
  created: string;
  /** How many swaps it has made, without those that were returned. */
  swaps: number;
  /** Its cards in card order, a double twice. */
  cards: Card[];
  /** The cards that it owes, oldest debt first. */
  debts: Debt[];
  /** All 30 collections. */
  collections: Holding[];
  /** The offers that reserve its cards. */
  live_offers: OfferStatus[];
}

/** Whether a mailed file's date allows acting on it. */
export type Validity =
  /** It does. */
  | "valid"
  /** It is more than 168 hours old. */
  | "expired"
  /** It is dated more than an hour ahead. */
  | "dated-ahead";

/** A mailed file. */
export interface MailSummary {
  /** The deck's id. */
  deck: Id;
  /** The deck's owner, who signed the file. */
  owner: Player;
  /** The own deck's date, or the mailed file's. */
  date: string;
  /** When the deck was dealt. */
  created: string;
  /** How many swaps it has made, without those that were returned. */
  swaps: number;
  /** Its cards in card order, a double twice. */
  cards: Card[];
  /** The cards that it owes, oldest debt first. */
  debts: Debt[];
  /** All 30 collections. */
  collections: Holding[];
  /** The offer that it is about. */
  offer: Id | null;
  /** Whom the file is for. */
  to: Addressee;
  /** Who that is, for a reply, a swapped deck or a return. */
  partner: Player | null;
  /** The cards of which the sender gives one; in a swapped deck, the one given; in a return, the one that goes back to the taker. */
  discard: Card[];
  /** The cards of which the sender gets one; in a swapped deck, the one got; in a return, the one that the taker gives up. */
  obtain: Card[];
  /** The last instant at which it is valid. A return has none. */
  expires: string | null;
  /** Whether its date allows acting on it now. */
  validity: Validity;
  /** Whether it is an offer that every taker must answer with a selection of their own. */
  needs_terms: boolean;
}

/** A certificate, alone or in a registration file. */
export interface CertificateSummary {
  /** Whom it names. */
  owner: Player;
  /** When it was issued. */
  date: string;
}

/** The owner of a key that has no certificate. */
export interface KeyOwner {
  /** The key's code, for people to compare. */
  code: string;
  /** The public key. */
  key: PublicKey;
  /** The name that an issuer has given itself. A player's key has none. */
  name: string | null;
}

/** An issuer's public or secret key. */
export interface IssuerSummary {
  /** The issuer. */
  owner: KeyOwner;
  /** Whether its certificates count. */
  trusted: boolean;
}

/** What a deck or key file holds. In JSON, `kind` names the variant. */
export type Inspection =
  | DeckSummary & { kind: "own" }
  | MailSummary & { kind: "propose" }
  | MailSummary & { kind: "swap" }
  | MailSummary & { kind: "swapped" }
  | MailSummary & { kind: "return" }
  | CertificateSummary & { kind: "registration" }
  | CertificateSummary & { kind: "certificate" }
  | IssuerSummary & { kind: "issuer" }
  | IssuerSummary & { kind: "issuer-key" }
  | { kind: "key-request"; owner: KeyOwner }
  | { kind: "player-key"; owner: KeyOwner };

/** The offers that a deck has made and accepted, and what it owes for those that were returned. */
export interface OfferList {
  /** In the order of the history. */
  offers: OfferStatus[];
  /** Oldest first. */
  debts: Debt[];
}

/** What a file is. It displays with its article: `a swap deck`. */
export type Kind =
  /** A player's own deck, which is never mailed. */
  | "own"
  /** A wish to swap that binds nobody. */
  | "propose"
  /** A binding offer of one swap. */
  | "swap"
  /** The acceptance of an offer. */
  | "swapped"
  /** An acceptance that was turned down for good, and goes back to be undone. */
  | "return"
  /** `Tralihs.usr`: a certificate with its secret key. */
  | "registration"
  /** An issuer's word on a player's name and key. */
  | "certificate"
  /** An issuer's name and public key. */
  | "issuer"
  /** An issuer's secret key. */
  | "issuer-key"
  /** A player's public key, for an issuer to certify. */
  | "key-request"
  /** A player's secret key that has no certificate yet. */
  | "player-key";

/** A file that a deck has made for a partner. */
export interface MailReport {
  /** The id of the offer that it is about, or of the proposal. */
  id: Id;
  /** Which of the four mailed files it is. */
  kind: Kind;
  /** Its date. */
  date: string;
  /** Whether it is about something that the deck signed before, so that the deck is unchanged. */
  repeated: boolean;
  /** The debts that the deck could settle on the way. */
  settled: Debt[];
  /** The offer that it is about. */
  offer: Id | null;
  /** Whom the file is for. */
  to: Addressee;
  /** Who that is, for a reply, a swapped deck or a return. */
  partner: Player | null;
  /** The cards of which the sender gives one; in a swapped deck, the one given; in a return, the one that goes back to the taker. */
  discard: Card[];
  /** The cards of which the sender gets one; in a swapped deck, the one got; in a return, the one that the taker gives up. */
  obtain: Card[];
  /** The last instant at which it is valid. A return has none. */
  expires: string | null;
  /** Whether its date allows acting on it now. */
  validity: Validity;
  /** Whether it is an offer that every taker must answer with a selection of their own. */
  needs_terms: boolean;
}

/** What a mailed file did. */
export type Outcome =
  /** The deck took an offer. The partner needs the answer. */
  | "accepted"
  /** The deck took the answer to its own offer, and the swap is over. */
  | "completed"
  /** Nothing: the deck took this offer before. */
  | "already-accepted"
  /** Nothing: this swap was over before. */
  | "already-completed"
  /** The offer was completed with another deck, so this answer is returned. The partner needs the return. */
  | "taken-twice"
  /** The answer is returned, on request or because the card has gone. The partner needs the return. */
  | "returned"
  /** Nothing: the deck returned this answer before. */
  | "already-returned"
  /** The deck took a return, and has its card back. */
  | "undone"
  /** The deck took a return, but the card that it got is not free, so it has a `Debt`. */
  | "owed"
  /** Nothing: the deck took the return for this offer before. */
  | "already-undone";

/** What a mailed file could do for a deck. */
export interface Preview {
  /** What applying it would do. A propose deck is not applied. */
  outcome: Outcome | null;
  /** The possible swaps, the best first; or the one that `Applied::swap` would give. */
  swaps: Swap[];
  /** Whether accepting needs `ApplyOptions::terms`. */
  needs_terms: boolean;
  /** Whether the deck has dealt with the file already, so that applying it, or replying, changes nothing. */
  done: boolean;
}

/** A mailed file that was not refused. */
export interface Applied {
  /** The offer's id. */
  offer: Id;
  /** What the file did. */
  outcome: Outcome;
  /** Whether the two cards moved now. */
  took_effect: boolean;
  /** The card that leaves. */
  gave: Card;
  /** The card that arrives. */
  got: Card;
  /** How many swaps there were to choose from. */
  choices: number;
  /** Whether another deck could accept the same offer, of which only one answer completes. */
  can_be_taken_twice: boolean;
  /** The earlier debts that the deck could settle afterwards. */
  settled: Debt[];
}

/** A rule's refusal, with its facts. Nothing has changed. */
export type Refusal =
  /** Rule 1: a file of `kind` about `offer`, `dated` then, was valid `until` then. */
  | {
      reason: "expired";
      kind: Kind;
      offer: Id | null;
      dated: string;
      until: string;
    }
  /** Rule 1: this deck's own `offer` still reserves its cards, but could be accepted only `until` then. */
  | {
      reason: "own-offer-expired";
      offer: Id;
      until: string;
    }
  /** Rule 2: a file of `kind` about `offer` is `dated` before `deck_date`. */
  | {
      reason: "older-than-deck";
      kind: Kind;
      offer: Id | null;
      dated: string;
      deck_date: string;
    }
  /** Rule 11: a file of `kind` about `offer` is `dated` more than an hour after `now`. */
  | {
      reason: "dated-ahead";
      kind: Kind;
      offer: Id | null;
      dated: string;
      now: string;
    }
  /** Rule 3: the selection lacks all that `they_give`, or all that `they_want`. */
  | {
      reason: "no-match";
      they_give: Card[];
      they_want: Card[];
    }
  /** Rule 3: the offer needs a selection. Of the `choices` that the deck could make, rule 4 prefers `best`. */
  | {
      reason: "terms-needed";
      best: Swap;
      choices: number;
    }
  /** Rule 3: one of the two lists comes to no card. */
  | { reason: "nothing-selected" }
  /** Rule 5: a file of `kind` is for `wanted`, and this is another `deck`. */
  | {
      reason: "wrong-deck";
      kind: Kind;
      wanted: Addressee;
      deck: Id;
    }
  /** Rule 7: the deck has `accepted` the same offer under another id, before or after it was renewed. */
  | { reason: "renewal-of-accepted"; accepted: Id }
  /** Rule 8: the deck would swap with itself. */
  | { reason: "same-deck" }
  /** Rule 8: `card` would be swapped for itself. */
  | { reason: "same-card"; card: Card }
  /** Rule 8: the deck holds none of `cards`. */
  | { reason: "not-held"; cards: Card[] }
  /** Rule 9: an own `offer` reserves `card`, at most `until` then. */
  | {
      reason: "reserved";
      card: Card;
      offer: Id;
      until: string;
    }
  /** Rule 9: an `own` offer and `theirs` are for the same swap. The lower id stands. */
  | {
      reason: "crossed";
      own: Id;
      theirs: Id;
    }
  /** Rule 9: the accepted `offer` is cancelled or lapsed, as `state` says, and is completed or returned only on request. */
  | {
      reason: "late";
      offer: Id;
      state: OfferState;
    }
  /** Rule 9: `card` of the cancelled or lapsed `offer` is `reserved_by` another offer by now. */
  | {
      reason: "card-gone";
      offer: Id;
      card: Card;
      reserved_by: Id;
    }
  /** Rule 15: `offer` is live and binds the deck, so its answer cannot be returned. */
  | { reason: "still-live"; offer: Id }
  /** Rule 15: a swap deck was given where an answer was to be returned. */
  | { reason: "not-an-answer" }
  /** Several answers to `offer` were returned, so its id does not say which of the `returns` to resend. */
  | {
      reason: "several-returns";
      offer: Id;
      returns: Id[];
    }
  /** The `state` of `offer` does not allow cancelling, renewing or resending it. */
  | {
      reason: "ended";
      offer: Id;
      state: OfferState;
    }
  /** The deck's history does not have `offer`. */
  | { reason: "unknown-offer"; offer: Id }
  /** A propose deck was `found` where a file to apply belongs, or the reverse. */
  | { reason: "wrong-kind"; found: Kind }
  /** Signing needs the registration of `owner`; another player's was `found`, or none. */
  | {
      reason: "registration-missing";
      owner: PublicKey;
      found: PublicKey | null;
    }
  /** The history has no room for another offer, acceptance or return. */
  | { reason: "deck-full" }
  /** The new entry would be a `violation` of the history's rules, which would be a bug in this library. */
  | { reason: "inconsistent"; violation: string };

/** What became of one mailed file. */
export interface FileReport {
  /** Its place among the files given, from 0. */
  index: number;
  /** Its name. */
  path: string;
  /** Whether it has no error. */
  ok: boolean;
  /** What went wrong, which JSON lists as `diagnostics`. */
  diagnostics: diagnostic.Diagnostic[];
  /** Whether another deck could accept the same offer, of which only one answer completes. */
  can_be_taken_twice?: boolean;
  /** How many swaps there were to choose from. */
  choices?: number;
  /** The card that leaves. */
  gave?: Card;
  /** The card that arrives. */
  got?: Card;
  /** What it is, if it could be read. */
  kind?: Kind;
  /** The offer's id. */
  offer?: Id;
  /** What the file did. */
  outcome?: Outcome;
  /** Who sent it, if it could be read. */
  partner?: Player;
  /** The facts behind the error, if a rule refused the file. */
  refusal?: Refusal;
  /** The earlier debts that the deck could settle afterwards. */
  settled?: Debt[];
  /** Whether the two cards moved now. */
  took_effect?: boolean;
}

/** What several mailed files did to a deck. */
export interface ApplyReport {
  /** Whether the deck was left as it is, and the report says what would have happened. */
  dry_run: boolean;
  /** The cards that moved, in order: each swap made or undone, and each debt settled. */
  swaps: Swap[];
  /** What the deck owes afterwards. */
  debts: Debt[];
  /** Those that could not be read, and then the others in the order of applying. */
  files: FileReport[];
}

/** An offer that was taken back. */
export interface Cancelled {
  /** Its id. */
  offer: Id;
  /** Whether it was cancelled before, so that the deck is unchanged. */
  repeated: boolean;
  /** The debts that the deck could settle with the cards that became free. */
  settled: Debt[];
}

/** How another copy of a deck stands to the one at hand. */
export type Relation =
  /** It has the same history. */
  | "same"
  /** It has the same history, and more. */
  | "newer"
  /** It has only the start of the history. */
  | "older"
  /** Each was changed in its own way. Going on with both looks like a restored backup. */
  | "forked"
  /** It is another deck. */
  | "unrelated";

/** How it went with one of several files. */
export interface FileStatus {
  /** Its name. */
  path: string;
  /** Whether it has no error. */
  ok: boolean;
  /** What went wrong, which JSON lists as `diagnostics`. */
  diagnostics: diagnostic.Diagnostic[];
  /** What it is, if it could be read. */
  kind?: Kind;
}

/** Whether each of several files is intact. */
export interface VerifyReport {
  /** In the order given. */
  files: FileStatus[];
}

/** A deck that an audit names. */
export interface Party {
  /** The deck's id. */
  deck: Id;
  /** Its owner, who has no name if the files mention the deck only as an earlier partner. */
  owner: Player;
}

/** One thing that an audit found. */
export type AuditFinding = {
  /** The same as a sentence. */
  message: string;
  /** Whether it proves that the rules were broken. */
  proof: boolean;
} & (
  /** The owner of `party` signed two different entries with the number `sequence`, as the two `files` show, so an earlier copy of the deck was put back. */
  | {
      code: "restored-backup";
      party: Party;
      sequence: number;
      files: [string, string];
    }
  /** Several `takers` accepted the `offer` of `party`, which completes with one at most. Nobody is to blame. */
  | {
      code: "taken-twice";
      party: Party;
      offer: Id;
      takers: Party[];
    }
  /** `taker` accepted the `offer` of `party`, whose latest known history has not completed it and no longer holds `card`. Nobody is to blame: the offer was cancelled or had lapsed. */
  | {
      code: "card-gone";
      party: Party;
      offer: Id;
      taker: Party;
      card: Card;
    });

/** What several files show when they are laid side by side. */
export interface AuditReport {
  /** Proofs first. */
  findings: AuditFinding[];
  /** In the order given. Those with an error were left out. */
  files: FileStatus[];
}

/** Cards to discard or to obtain, parsed from text or collected from `Card`s. In JSON it is that text, or a list of its words. */
export type Selection = string | readonly string[];

/** What one side is willing to swap: any one card of `discard` for any one of `obtain`. */
export interface Terms {
  /** The cards that may leave. */
  discard: Selection;
  /** The cards that may arrive. */
  obtain: Selection;
}

/** How to take a mailed file. The default suits a swapped deck, a return, an offer of one pair, and the first reply to one's own proposal. */
export interface ApplyOptions {
  /** Leaves the deck as it is, and gives no answer. */
  dry_run?: boolean | undefined;
  /** Completes an offer that was cancelled or is more than 14 days old, if its card is still free. */
  late?: boolean | undefined;
  /** Returns the answer to such an offer instead, whatever its date. It overrides `late`. */
  return_answer?: boolean | undefined;
  /** What this deck is willing to swap, when it accepts an offer. */
  terms?: Terms | null | undefined;
}
