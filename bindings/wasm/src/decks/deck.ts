/** An own deck, and the procedures of a swap. */

import { call } from "../bridge.js";
import { type Bytes, bytesOf, type Source } from "../files.js";
import { Handle } from "../handle.js";
import type { BonusCard, Card, PlayDeck } from "./cards.js";
import { contextOf } from "./context.js";
import type { Context } from "./identity.js";
import type { DeckSummary } from "./inspect.js";
import type {
  Addressee,
  Application,
  Applied,
  Id,
  Offered,
  OfferStatus,
  Prospect,
  Selection,
  Terms,
} from "./swaps.js";

/** A deck's bonus cards, and how their number comes about. */
export interface Bonus {
  cards: BonusCard[];
  registered: boolean;
  collections: number;
  swapped_cards: number;
  partners: number;
}

export interface ApplyOptions extends Context {
  /** Needed to accept an offer that leaves a choice. */
  terms?: Terms | undefined;
  /** Whether to complete an offer that was cancelled, or has lapsed. */
  late?: boolean | undefined;
}

function termsOf(terms: Terms | undefined): object {
  const text = (selection: Selection) => (typeof selection === "string" ? selection : selection.join(" "));
  return terms === undefined ? {} : { discard: text(terms.discard), obtain: text(terms.obtain) };
}

function applying(options: ApplyOptions): object {
  return { ...contextOf(options), ...termsOf(options.terms), late: options.late };
}

/**
 * An own deck whose signatures and history hold. A registered player passes `user` to each procedure.
 * Whenever `revision` has grown, save `toBytes()` before sending the file that the procedure gave.
 */
export class Deck extends Handle {
  /** Deals 32 to 64 cards, 48 by default, to `user` or else to a new guest. */
  static deal(options: Context & { size?: number | undefined } = {}): Deck {
    return new Deck(call("deck.deal", { ...contextOf(options), size: options.size }));
  }

  static read(source: Source): Deck {
    return new Deck(call("deck.read", { source: bytesOf(source) }));
  }

  /** The file. A guest's holds the secret key. */
  toBytes(): Bytes {
    return this.call("deck.bytes");
  }

  get id(): Id {
    return this.call("deck.id");
  }

  /** It grows with every change. */
  get revision(): number {
    return this.call("deck.revision");
  }

  /** Whether `other` is this deck as it is or once was, rather than a newer copy, a fork or another deck. */
  includes(other: Deck): boolean {
    return this.call("deck.includes", { other: other.handle });
  }

  /** The cards that no live offer has reserved, a double twice. */
  freeCards(context: Context = {}): Card[] {
    return this.call("deck.free-cards", contextOf(context));
  }

  summary(context: Context = {}): DeckSummary {
    return this.call("deck.summary", contextOf(context));
  }

  /** The offers made and accepted, in the order of the history. */
  offers(context: Context = {}): OfferStatus[] {
    return this.call("deck.offers", contextOf(context));
  }

  bonus(context: Context = {}): Bonus {
    return this.call("deck.bonus", contextOf(context));
  }

  /** The cards and bonus cards, for a game of Tralihs. */
  playDeck(context: Context = {}): PlayDeck {
    return this.call("deck.play-deck", contextOf(context));
  }

  /** A propose deck. It binds nobody, and leaves the deck as it is. */
  propose(terms: Terms, context: Context = {}): Bytes {
    return this.call("deck.propose", { ...contextOf(context), ...termsOf(terms) });
  }

  /** A binding offer of one swap, which reserves each card that it may discard. */
  offer(terms: Terms, to: Addressee, context: Context = {}): Offered {
    return this.call("deck.offer", { ...contextOf(context), ...termsOf(terms), to });
  }

  /** An offer to the maker of a propose deck, of the cards that match it and any `terms`. */
  reply(proposal: Source, options: Context & { terms?: Terms | undefined } = {}): Offered {
    return this.call("deck.reply", { ...applying(options), mail: bytesOf(proposal) });
  }

  /** The swaps that a mailed file of any kind makes possible. It throws if there are none, and needs no key. */
  preview(mail: Source, context: Context = {}): Prospect {
    return this.call("deck.preview", { ...contextOf(context), mail: bytesOf(mail) });
  }

  /** Accepts the offer in a swap deck, or completes the own offer that a swapped deck answers. */
  apply(mail: Source, options: ApplyOptions = {}): Applied {
    return this.call("deck.apply", { ...applying(options), mail: bytesOf(mail) });
  }

  /** Applies several files, oldest first, and judges each on its own. */
  applyAll(mails: readonly Source[], options: ApplyOptions = {}): Application[] {
    return this.call("deck.apply-all", { ...applying(options), mails: mails.map(bytesOf) });
  }

  /** Cancels an offer, and makes it again with today's date. */
  renew(offer: Id, context: Context = {}): Offered {
    return this.call("deck.renew", { ...contextOf(context), offer });
  }

  /** Frees the cards that an offer reserves, and tells whether that changed anything. */
  cancel(offer: Id, context: Context = {}): boolean {
    return this.call("deck.cancel", { ...contextOf(context), offer });
  }

  /** A live offer's swap deck, or an accepted offer's swapped deck with a fresh date. */
  resend(offer: Id, context: Context = {}): Bytes {
    return this.call("deck.resend", { ...contextOf(context), offer });
  }
}
