/** Looking into deck and key files. */

import { call } from "../bridge.js";
import { bytesOf, type Source } from "../files.js";
import type { Card, PathPart } from "./cards.js";
import { contextOf } from "./context.js";
import type { Context, Player, PublicKey } from "./identity.js";
import type { Addressee, Id, Instant } from "./swaps.js";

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
  collections: Holding[];
}

export interface DeckSummary extends Holdings {
  kind: "own";
}

/** A mailed file. The cards are as its sender sees them. */
export interface MailSummary extends Holdings {
  kind: "propose" | "swap" | "swapped";
  offer: Id | null;
  to: Addressee;
  partner: Player | null;
  discard: Card[];
  obtain: Card[];
  expires: Instant;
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

/** Verifies a deck or key file of any kind, and tells what is in it, secrets apart. */
export function inspect(source: Source, context: Context = {}): Inspection {
  return call("decks.inspect", { ...contextOf(context), source: bytesOf(source) });
}

/** Compares the histories in own decks and mailed files. Proofs of cheating come first. */
export function audit(sources: readonly Source[], context: Context = {}): Finding[] {
  return call("decks.audit", { ...contextOf(context), sources: sources.map(bytesOf) });
}
