import { bytesOf, optionalBytes } from "../files.js";
import { randomBytes } from "../random.js";
import type { Context } from "./identity.js";

/** The arguments that every job on decks takes, with the real time and fresh randomness as defaults. */
export function contextOf({ user, trust = [], now = new Date(), random = randomBytes() }: Context): object {
  return { user: optionalBytes(user), trust: trust.map(bytesOf), now, random };
}
