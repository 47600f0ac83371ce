/** Issuers, keys and registrations. Each is a file, which `inspect` describes. */

import { call } from "../bridge.js";
import { type Bytes, bytesOf, type Source } from "../files.js";
import { contextOf } from "./context.js";

/** An Ed25519 key, as 64 hexadecimal digits. */
export type PublicKey = string;

/** Who acts, and when. Each job takes what it needs. */
export interface Context {
  /** The player's registration, `Tralihs.usr`. A guest has none. */
  user?: Source | undefined;
  /** The public files of trusted issuers. The user's own issuer is trusted too. */
  trust?: readonly Source[] | undefined;
  /** By default the real time. */
  now?: Date | undefined;
  /** 32 fresh bytes fit for a key. By default they come from `crypto`; pass your own only in tests. */
  random?: Uint8Array | undefined;
}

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

/** A new issuer, such as `club.key` and `club.pub`. */
export function newIssuer(name: string, context: Context = {}): KeyFiles {
  return call("decks.new-issuer", { ...contextOf(context), name });
}

/** A registration under a new key, whose secret the issuer sees. */
export function register(issuerKey: Source, name: string, context: Context = {}): Bytes {
  return call("decks.register", { ...contextOf(context), key: bytesOf(issuerKey), name });
}

/** A player's own key, and the request to send to an issuer. */
export function newPlayerKey(context: Context = {}): KeyFiles {
  return call("decks.new-key", contextOf(context));
}

/** The certificate that answers a player's request. */
export function certify(issuerKey: Source, name: string, request: Source, context: Context = {}): Bytes {
  const files = { key: bytesOf(issuerKey), request: bytesOf(request) };
  return call("decks.certify", { ...contextOf(context), ...files, name });
}

/** The registration made of a player's own key and its certificate. */
export function install(playerKey: Source, certificate: Source): Bytes {
  return call("decks.install", { key: bytesOf(playerKey), certificate: bytesOf(certificate) });
}
