import type { decks } from "parlour";

/** As the library's messages and the commands shorten an id. */
export const short = (id: decks.Id) => id.slice(0, 8);

export const nameOf = (player: decks.KeyOwner) => player.name ?? player.code;

export function addressee(to: decks.Addressee): string {
  if (to === "anyone") return "anyone";
  return "deck" in to ? `deck ${short(to.deck)}` : "one registered player";
}

/** A list of cards, of which a long one is cut short. */
export function someOf(cards: readonly decks.Card[], most = 4): string {
  if (cards.length <= most + 1) return cards.join(", ");
  return `${cards.slice(0, most).join(", ")} and ${cards.length - most} more`;
}

export const KINDS: Record<decks.Kind, string> = {
  own: "own deck",
  propose: "propose deck",
  swap: "swap deck",
  swapped: "swapped deck",
  return: "return",
  registration: "registration",
  certificate: "certificate",
  issuer: "issuer's public file",
  "issuer-key": "issuer's secret key",
  "key-request": "request for a certificate",
  "player-key": "player's secret key",
};
