import { failure } from "../failure.js";
import { bytesOf, optionalBytes } from "../files.js";
import { randomBytes } from "../random.js";
import type { Context } from "./identity.js";

/** The arguments that every job on decks takes, with the real time and fresh randomness as defaults. */
export function contextOf({ user, trust = [], now = new Date(), random = randomBytes() }: Context): object {
  if (random.length !== 32) throw failure("bad-argument", `\`random\` has ${random.length} bytes, not 32`);
  return { user: optionalBytes(user), trust: trust.map(bytesOf), now, random: [...random] };
}
