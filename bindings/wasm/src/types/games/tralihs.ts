/** Tralihs' messages. Red has seat 1, and Green seat 2. */

import type { BonusCard, Card, PathPart, PlayDeck } from "../decks.js";
import type { BaseView, Seat } from "./outcome.js";

/** The north-west corner is (0, 0), and belongs to the border. */
export interface Square {
  x: number;
  y: number;
}

export type Direction = "north" | "east" | "south" | "west";
/** Who may build on from a path. Blue is both. */
export type Colour = "red" | "green" | "blue";
/** What a player sees of their top card before paying for it. */
export type TopCard = "path" | "picture" | "back";

/** By default a board of 20 × 15, and two fresh decks. */
export interface Setup {
  seed?: number;
  width?: number;
  height?: number;
  top_card?: TopCard;
  red?: PlayDeck | null;
  green?: PlayDeck | null;
}

/** A card is played in two moves: `pick`, and then what is done with it. */
export type Move =
  | { type: "pick"; place: number }
  | { type: "place"; x: number; y: number }
  | { type: "rotate" }
  | { type: "keep" }
  | { type: "cash" }
  | { type: "bomb"; x: number; y: number }
  | { type: "step"; direction: Direction }
  | { type: "end-turn" }
  | { type: "resign" };

/** A piece of path on one card. */
export interface Strand {
  sides: Direction[];
  /** `null` while it is connected to neither home. */
  colour: Colour | null;
}

/** A square that is not empty. */
export type Tile = { strands: Strand[] } & (
  | { kind: "border" }
  | { kind: "home"; seat: Seat }
  | { kind: "path"; part: PathPart; quarters: number }
);

/** What can be seen of a card in the row. */
export type Face =
  | { kind: "back" }
  | { kind: "picture"; card: Card }
  | { kind: "path"; card: Card; part: PathPart; strands: Strand[] }
  | { kind: "bonus"; bonus: BonusCard };

/** A place of the row that holds a card. */
export interface Place {
  face: Face;
  /** What picking it costs. */
  fee: number;
  /** What playing it costs on top of that, if the face tells. */
  price: number | null;
  affordable: boolean;
}

export interface Player {
  colour: Colour;
  /** The square that the pawn must reach. */
  home: Square;
  pawn: Square;
  /** Which strand of its tile the pawn stands on. */
  strand: number;
  steps_home: number | null;
  turns: number;
  /** The top card, six collection cards and three bonus cards. */
  row: (Place | null)[];
  /** The cards left under the top card. */
  pile: number;
}

export interface View extends BaseView {
  legal_moves: Move[];
  width: number;
  height: number;
  top_card: TopCard;
  /** As `board[y][x]`. */
  board: (Tile | null)[][];
  players: [Player, Player];
  /** Left in this turn. */
  credits: number;
  /** The place of the picked card, in the row of the player whose turn it is. */
  picked: number | null;
  /** The square of the card that can still be turned. */
  loose: Square | null;
  turns_to_draw: number;
}
