// Generated from the Rust types by `cargo run -p generate`.
import type * as decks from "./decks.js";
import type * as games from "./games.js";

/** A square of the board. The north-west corner is (0, 0), and belongs to the border. */
export interface Square {
  /** The column, counted eastward. */
  x: number;
  /** The row, counted southward. */
  y: number;
}

/** A side of a square, or the way through that side. */
export type Direction =
  /** Up the screen. */
  | "north"
  /** To the right. */
  | "east"
  /** Down the screen. */
  | "south"
  /** To the left. */
  | "west";

/** One action in a turn. A card is played in two: `Pick`, and then what is done with it. */
export type Move =
  /** Picks a card of the row. The first pick of a top card costs 1 credit. */
  | {
      type: "pick";
      /** 0 for the top card, 1 to 6 for the collection, 7 to 9 for the bonus cards. */
      place: number;
    }
  /** Places the picked path card, for its price. */
  | Square & { type: "place" }
  /** Turns the card placed last by a quarter, clockwise. */
  | { type: "rotate" }
  /** Moves the picked top card, a bonus card, to a free bonus place. */
  | { type: "keep" }
  /** Plays the picked credit card from its bonus place. */
  | { type: "cash" }
  /** Plays the picked bomb from its bonus place. */
  | Square & { type: "bomb" }
  /** Moves the pawn by one square, for 1 credit. */
  | {
      type: "step";
      /** Which way. */
      direction: Direction;
    }
  /** Ends the turn. Credits left over lapse. */
  | { type: "end-turn" }
  /** Gives the game up. */
  | { type: "resign" };

/** What a player sees of their top card before paying for it. */
export type TopCard =
  /** Its path part. */
  | "path"
  /** Its picture, from which a collector may know its part. */
  | "picture"
  /** Nothing. */
  | "back";

/** Who may build on from a path. */
export type Colour =
  /** Red may: it is connected to Green's home, where Red starts. */
  | "red"
  /** Green may: it is connected to Red's home. */
  | "green"
  /** Both may. */
  | "blue";

/** A piece of path on one card. */
export interface Strand {
  /** The sides of the card that it joins. */
  sides: Direction[];
  /** `None` while it is connected to neither home. */
  colour: Colour | null;
}

/** A square that is not empty. */
export type Tile = {
  /** Its separate pieces of path as they lie now: none, one or two. */
  strands: Strand[];
} & (
  /** A border card, which ends any path. */
  | { kind: "border" }
  /** A home, which is open on all four sides. */
  | {
      kind: "home";
      /** The player who wins by reaching it. */
      seat: games.Seat;
    }
  /** A card that a player has placed. */
  | {
      kind: "path";
      /** Its path part. */
      part: decks.PathPart;
      /** How many quarter turns clockwise it has been given, from 0 to 3. */
      quarters: number;
    });

/** What can be seen of a card in the row. */
export type Face =
  /** Its back. */
  | { kind: "back" }
  /** The picture of a path card, without its part. */
  | {
      kind: "picture";
      /** The card, from whose number a frontend draws an emblem. */
      card: decks.Card;
    }
  /** A path card. */
  | {
      kind: "path";
      /** The card. */
      card: decks.Card;
      /** Its part. */
      part: decks.PathPart;
      /** Its strands as they lie when it is placed. */
      strands: Strand[];
    }
  /** A bonus card. */
  | {
      kind: "bonus";
      /** Which kind. */
      bonus: decks.BonusCard;
    };

/** A place of the row that holds a card. */
export interface Place {
  /** What can be seen of the card. */
  face: Face;
  /** The credits that picking it costs: 1 for a top card until it is paid for, and otherwise 0. */
  fee: number;
  /** The credits that playing it costs on top of the fee, or `None` if the face does not tell. */
  price: number | null;
  /** Whether it is the player's turn, and the credits cover the fee and the price as far as it is known. */
  affordable: boolean;
}

/** One player, as a seat sees them. */
export interface Player {
  /** Red or green. */
  colour: Colour;
  /** The square that the pawn must reach. */
  home: Square;
  /** Where the pawn stands. */
  pawn: Square;
  /** Which of that tile's strands it stands on. */
  strand: number;
  /** The steps along the shortest path from the pawn to its home, if there is one. */
  steps_home: number | null;
  /** The turns that the player has begun. */
  turns: number;
  /** The top card, six collection cards and three bonus cards. There is no top card between turns. */
  row: (Place | null)[];
  /** The cards left under the top card. */
  pile: number;
}

/** What one seat sees. It shows neither the order of a play-deck nor the other player's unpaid top card. */
export interface View {
  /** Whose view this is. */
  seat: games.Seat;
  /** Whose turn it is, or `None` once the game is over. */
  turn: games.Seat | null;
  /** How the game ended. */
  outcome: games.Outcome | null;
  /** What this seat can do now, with each square that the picked card can go to and each step of the pawn. */
  legal_moves: Move[];
  /** The board's width, the border included. */
  width: number;
  /** The board's height, the border included. */
  height: number;
  /** What a player sees of their top card before paying for it. */
  top_card: TopCard;
  /** The squares as `board[y][x]`, with `None` for an empty one. */
  board: (Tile | null)[][];
  /** Red, then Green. */
  players: [Player, Player];
  /** The credits left in this turn. */
  credits: number;
  /** The place of the picked card, in the row of the player whose turn it is. */
  picked: number | null;
  /** The square of the card that can still be turned. Its strands have no colour yet. */
  loose: Square | null;
  /** The turns, this one included, after which the game is drawn if nobody makes progress. */
  turns_to_draw: number;
}

/** Why the rules refuse a move. */
export type Refusal =
  /** the game is over */
  | { reason: "game-over" }
  /** a game for two has no {seat} */
  | { reason: "no-such-seat"; seat: games.Seat }
  /** it is {turn}'s turn */
  | { reason: "out-of-turn"; turn: games.Seat }
  /** a turn has at most {limit} moves, so this one must end */
  | { reason: "turn-too-long"; limit: number }
  /** that costs {needed}, and the turn has {left} left */
  | {
      reason: "too-few-credits";
      needed: number;
      left: number;
    }
  /** the row has no card at place {place} */
  | { reason: "empty-place"; place: number }
  /** the card at place {place} is picked already */
  | { reason: "already-picked"; place: number }
  /** no path card is picked, so there is none to place */
  | { reason: "no-path-card-picked" }
  /** no credit card is picked, so there is none to cash */
  | { reason: "no-credit-card-picked" }
  /** no bomb is picked, so no card can be removed */
  | { reason: "no-bomb-picked" }
  /** only a picked top card that is a bonus card can be kept */
  | { reason: "no-top-bonus-picked" }
  /** a bonus card on top must move to a bonus place before it is played */
  | { reason: "bonus-not-kept" }
  /** all three bonus places are taken */
  | { reason: "bonus-places-full" }
  /** the board has no square {square} */
  | { reason: "off-board"; square: Square }
  /** square {square} is not empty */
  | { reason: "square-taken"; square: Square }
  /** no path of the player's colour leads to square {square} */
  | { reason: "no-path-there"; square: Square }
  /** only a card that has just been placed can be turned */
  | { reason: "nothing-to-rotate" }
  /** a bomb removes a card that a player has placed, and square {square} has none */
  | { reason: "nothing-to-bomb"; square: Square }
  /** a pawn stands on square {square}, so no bomb can hit it */
  | { reason: "pawn-in-the-way"; square: Square }
  /** the pawn's path does not go on to the {direction} */
  | { reason: "no-way"; direction: Direction };

/** A deck's cards and its bonus cards, unshuffled. It holds no key and names no player. */
export type PlayDeck = { cards: readonly decks.Card[]; bonus: readonly decks.BonusCard[] };

/** How a game begins. */
export interface Setup {
  /** Decides the shuffles, and the fresh decks. */
  seed: games.Seed;
  /** Green's play-deck, or `None` for a fresh one. */
  green?: PlayDeck | null | undefined;
  /** From 7 to 31 squares, the border included; 15 unless changed. */
  height?: number | undefined;
  /** Red's play-deck, or `None` for a fresh one. */
  red?: PlayDeck | null | undefined;
  /** What a player sees of their top card before paying for it. */
  top_card?: TopCard | undefined;
  /** From 8 to 32 squares, the border included; 20 unless changed. */
  width?: number | undefined;
}
