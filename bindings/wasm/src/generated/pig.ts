// Generated from the Rust types by `cargo run -p generate`.
import type * as games from "./games.js";

/** What the table is doing. */
export type Phase =
  /** Seats 1 to 4 say in turn what they show. */
  | "showing"
  /** The tricks are played. */
  | "playing"
  /** The game is over. */
  | "over";

/** Which card is the Pig. */
export type PigCard =
  /** The queen of spades. */
  | "QS"
  /** The jack of spades. */
  | "JS";

/** What all 13 hearts count when the ace was shown. */
export type MoonShown =
  /** -400. */
  | "double"
  /** -200. */
  | "flat";

/** What the Pig counts beside all 13 hearts. */
export type MoonPig =
  /** +100, as ever. */
  | "stays"
  /** -100. */
  | "flips";

/** When the Transformer was taken alone. */
export type Alone =
  /** With no other scoring card, not even 2H, 3H or 4H. */
  | "strict"
  /** 2H, 3H and 4H are overlooked. */
  | "lenient";

/** What taking all 16 scoring cards does. */
export type Slam =
  /** It wins the game at once. */
  | "ends"
  /** Only its points count. */
  | "scores";

/** Which totals end the game. */
export type End =
  /** One at or above the limit, which loses. */
  | "plus"
  /** Also one at or below minus the limit, which wins. */
  | "either";

/** How the first hand begins. */
export type Opening =
  /** The two of spades is led. */
  | "2S"
  /** The two of clubs is led. */
  | "2C"
  /** Seat 1 leads any card. */
  | "free";

/** Whether a shown card sits out the first trick of its suit. */
export type ShownDelay =
  /** It does, unless it is its holder's only card of the suit. */
  | "on"
  /** It may be played at once. */
  | "off";

/** When a heart may be led. */
export type HeartsLead =
  /** At any time. */
  | "free"
  /** After a heart was played, or when nothing else may be led. */
  | "broken";

/** How a pair's hand is scored. */
export type PairScore =
  /** Each partner alone, then added. */
  | "sum"
  /** Their cards as one pile. */
  | "pooled";

/** Whose total must reach the limit in a game of pairs. */
export type PairLimit =
  /** A pair's. */
  | "team"
  /** One partner's own. It needs `PairScore::Sum`. */
  | "player";

/** The rules of one game. Its record stores them. */
export interface Options {
  /** Seats 1 and 3 play against seats 2 and 4. */
  pairs: boolean;
  /** No card may be shown. */
  no_show: boolean;
  /** The total that ends the game: 1000 unless changed. */
  limit: number;
  /** Which card is the Pig. */
  pig: PigCard;
  /** What all 13 hearts count when the ace was shown. */
  moon_shown: MoonShown;
  /** What the Pig counts beside all 13 hearts. */
  moon_pig: MoonPig;
  /** When the Transformer was taken alone. */
  alone: Alone;
  /** What taking all 16 scoring cards does. */
  slam: Slam;
  /** Which totals end the game. */
  end: End;
  /** How the first hand begins. */
  opening: Opening;
  /** Whether a shown card sits out the first trick of its suit. */
  shown_delay: ShownDelay;
  /** When a heart may be led. */
  hearts_lead: HeartsLead;
  /** How a pair's hand is scored. */
  pair_score: PairScore;
  /** Whose total must reach the limit in a game of pairs. */
  pair_limit: PairLimit;
}

/** Such as `QS` or `TC`. `10c` and `Q♠` are read too. */
export type Card = string;

/** The part that a scoring card plays. */
export type Role =
  /** One of the 13 hearts. */
  | "heart"
  /** The Pig. */
  | "pig"
  /** The Sheep. */
  | "sheep"
  /** The Transformer. */
  | "transformer";

/** What a scoring card does to an ordinary pile, given what was shown: the label to print on it. */
export interface Worth {
  /** The card. */
  card: Card;
  /** Its part. */
  role: Role;
  /** What it adds. */
  points: number;
  /** What it multiplies the pile by, which is 1 for all but the Transformer. */
  factor: number;
}

/** Up to four cards on the table. */
export interface Trick {
  /** Who leads it. The other seats follow in order. */
  leader: games.Seat;
  /** The cards, as they were played. */
  cards: Card[];
  /** Who took it, once it is whole. */
  taker?: games.Seat;
}

/** One line in the explanation of a score. */
export interface Step {
  /** The cards concerned. */
  cards: Card[];
  /** The rule, as a phrase such as `the Pig, shown`. */
  reason: string;
  /** What it adds to the score. */
  change: number;
}

/** What one player, or one pair, took in a hand. */
export interface Pile {
  /** Whose it is. */
  seats: games.Seat[];
  /** The points. */
  score: number;
  /** Whether the pile holds all 16 scoring cards. */
  slam: boolean;
  /** How the points come about. Their changes add up to the score. */
  steps: Step[];
  /** Their total after this hand. */
  total: number;
}

/** One finished hand on the sheet. */
export interface Row {
  /** The cards that were shown. */
  shown: Card[];
  /** The scoring cards that each seat took. */
  taken: [Card[], Card[], Card[], Card[]];
  /** One for each seat, or for each pair if pairs pool their cards. */
  piles: Pile[];
}

/** Where a player, or a pair, stands. */
export interface Standing {
  /** From 1. Equal totals share a place, and winners come before all others. */
  place: number;
  /** The seat, or a pair's two. */
  seats: games.Seat[];
  /** The name, or `Ann and Cy`. */
  name: string;
  /** What they scored in each hand. */
  hands: number[];
  /** The sum of their hands. */
  total: number;
}

/** What one seat sees: its own cards, and all that lay open on the table. */
export interface View {
  /** Whose view this is. */
  seat: games.Seat;
  /** The seat that the game waits for. */
  turn: games.Seat | null;
  /** What the table is doing. */
  phase: Phase;
  /** The rules in force. */
  options: Options;
  /** The names in seats 1 to 4. */
  players: [string, string, string, string];
  /** The seat's own cards, sorted. */
  cards: Card[];
  /** Those of them that it may show now. */
  showable: Card[];
  /** Those of them that it may play now. */
  playable: Card[];
  /** How many cards each seat holds. */
  held: [number, number, number, number];
  /** What each seat showed in this hand. */
  shown: [Card[], Card[], Card[], Card[]];
  /** The scoring cards that each seat has taken in this hand. */
  taken: [Card[], Card[], Card[], Card[]];
  /** What each seat's own pile would score if the hand ended now. */
  points: [number, number, number, number];
  /** The 16 scoring cards, valued by what has been shown in this hand. */
  worth: Worth[];
  /** The trick on the table, which may have no card yet. There is none during the showing. */
  trick: Trick | null;
  /** The finished tricks of this hand. */
  tricks: Trick[];
  /** The latest finished trick, which may be the last of the hand before. */
  last_trick: Trick | null;
  /** The finished hands. */
  sheet: Row[];
  /** The players or pairs, best first. */
  standings: Standing[];
  /** How the game ended. */
  outcome: games.Outcome | null;
}

/** What a player does. */
export type Move =
  /** Says, once before each hand, which cards the seat shows. */
  | {
      type: "show";
      /** The cards, often none. */
      cards: Card[];
    }
  /** Plays to the trick. After the last trick the hand is scored and the next is dealt. */
  | {
      type: "play";
      /** The card. */
      card: Card;
    };

/** One of the four suits. */
export type Suit =
  /** `S`, the suit of the Pig. */
  | "spades"
  /** `H`. */
  | "hearts"
  /** `C`, the suit of the Transformer. */
  | "clubs"
  /** `D`, the suit of the Sheep. */
  | "diamonds";

/** Why a move, or a hand on a sheet, is refused. */
export type Refusal =
  /** the game is over */
  | { reason: "game-over" }
  /** it is the turn of {turn} */
  | { reason: "out-of-turn"; turn: games.Seat }
  /** no card is played until everyone has said what they show */
  | { reason: "still-showing" }
  /** cards are shown only before the first lead */
  | { reason: "showing-over" }
  /** this game is played without showing cards */
  | { reason: "no-show" }
  /** {card} cannot be shown: only the Pig, the Sheep, the Transformer and AH can */
  | { reason: "not-showable"; card: Card }
  /** the player does not hold {card} */
  | { reason: "not-held"; card: Card }
  /** the first hand opens with {card} */
  | { reason: "must-open"; card: Card }
  /** {suit} were led, and the player holds one */
  | { reason: "must-follow"; suit: Suit }
  /** {card} was shown, so it sits out the first trick of {suit} */
  | { reason: "shown-too-soon"; card: Card }
  /** a heart cannot be led until one has been played */
  | { reason: "hearts-not-broken" }
  /** {card} is listed twice */
  | { reason: "card-repeated"; card: Card }
  /** the cards do not add up: nobody took {cards} */
  | { reason: "cards-missing"; cards: Card[] }
  /** the cards do not add up: the piles need {tricks} tricks of four, and a hand has 13 */
  | { reason: "too-many-tricks"; tricks: number };

/** The rules of one game. Its record stores them. */
export interface NewOptions {
  /** When the Transformer was taken alone. */
  alone?: Alone | undefined;
  /** Which totals end the game. */
  end?: End | undefined;
  /** When a heart may be led. */
  hearts_lead?: HeartsLead | undefined;
  /** The total that ends the game: 1000 unless changed. */
  limit?: number | undefined;
  /** What the Pig counts beside all 13 hearts. */
  moon_pig?: MoonPig | undefined;
  /** What all 13 hearts count when the ace was shown. */
  moon_shown?: MoonShown | undefined;
  /** No card may be shown. */
  no_show?: boolean | undefined;
  /** How the first hand begins. */
  opening?: Opening | undefined;
  /** Whose total must reach the limit in a game of pairs. */
  pair_limit?: PairLimit | undefined;
  /** How a pair's hand is scored. */
  pair_score?: PairScore | undefined;
  /** Seats 1 and 3 play against seats 2 and 4. */
  pairs?: boolean | undefined;
  /** Which card is the Pig. */
  pig?: PigCard | undefined;
  /** Whether a shown card sits out the first trick of its suit. */
  shown_delay?: ShownDelay | undefined;
  /** What taking all 16 scoring cards does. */
  slam?: Slam | undefined;
}

/** How a game begins. */
export interface Setup {
  /** Decides every deal. */
  seed: games.Seed;
  /** The rules. */
  options?: NewOptions | undefined;
  /** The names in seats 1 to 4: `player1` to `player4` unless changed. */
  players?: [string, string, string, string] | undefined;
}
