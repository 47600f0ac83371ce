//! What one seat sees: all that a screen needs, with no rule left to apply.

use serde::{Deserialize, Serialize};

use super::board::Spot;
use super::piece::{Piece, price};
use super::row::{PLACES, RowCard, TOP};
use super::square::{Direction, Sides, Square};
use super::{Move, TopCard, Tralihs};
use crate::deck::{BonusCard, Card, PathPart};
use crate::games::{Game, Outcome, Seat};

/// What one seat sees. It shows neither the order of a play-deck nor the other player's unpaid top card.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct View {
    /// Whose view this is.
    pub seat: Seat,
    /// Whose turn it is, or `None` once the game is over.
    pub turn: Option<Seat>,
    /// How the game ended.
    pub outcome: Option<Outcome>,
    /// What this seat can do now, with each square that the picked card can go to and each step of the pawn.
    pub legal_moves: Vec<Move>,
    /// The board's width, the border included.
    pub width: u8,
    /// The board's height, the border included.
    pub height: u8,
    /// What a player sees of their top card before paying for it.
    pub top_card: TopCard,
    /// The squares as `board[y][x]`, with `None` for an empty one.
    pub board: Vec<Vec<Option<Tile>>>,
    /// Red, then Green.
    pub players: [Player; 2],
    /// The credits left in this turn.
    pub credits: u8,
    /// The place of the picked card, in the row of the player whose turn it is.
    pub picked: Option<u8>,
    /// The square of the card that can still be turned. Its strands have no colour yet.
    pub loose: Option<Square>,
    /// The turns, this one included, after which the game is drawn if nobody makes progress.
    pub turns_to_draw: u16,
}

/// A square that is not empty.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Tile {
    /// What lies there. In JSON its fields are the tile's own.
    #[serde(flatten)]
    pub piece: Piece,
    /// Its separate pieces of path as they lie now: none, one or two.
    pub strands: Vec<Strand>,
}

/// A piece of path on one card.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Strand {
    /// The sides of the card that it joins.
    pub sides: Vec<Direction>,
    /// `None` while it is connected to neither home.
    pub colour: Option<Colour>,
}

/// Who may build on from a path.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
pub enum Colour {
    /// Red may: it is connected to Green's home, where Red starts.
    Red,
    /// Green may: it is connected to Red's home.
    Green,
    /// Both may.
    Blue,
}

/// One player, as a seat sees them.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Player {
    /// Red or green.
    pub colour: Colour,
    /// The square that the pawn must reach.
    pub home: Square,
    /// Where the pawn stands.
    pub pawn: Square,
    /// Which of that tile's strands it stands on.
    pub strand: u8,
    /// The steps along the shortest path from the pawn to its home, if there is one.
    pub steps_home: Option<u16>,
    /// The turns that the player has begun.
    pub turns: u16,
    /// The top card, six collection cards and three bonus cards. There is no top card between turns.
    pub row: [Option<Place>; PLACES as usize],
    /// The cards left under the top card.
    pub pile: usize,
}

/// A place of the row that holds a card.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Place {
    /// What can be seen of the card.
    pub face: Face,
    /// The credits that picking it costs: 1 for a top card until it is paid for, and otherwise 0.
    pub fee: u8,
    /// The credits that playing it costs on top of the fee, or `None` if the face does not tell.
    pub price: Option<u8>,
    /// Whether it is the player's turn, and the credits cover the fee and the price as far as it is known.
    pub affordable: bool,
}

/// What can be seen of a card in the row.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Face {
    /// Its back.
    Back,
    /// The picture of a path card, without its part.
    Picture {
        /// The card, from whose number a frontend draws an emblem.
        card: Card,
    },
    /// A path card.
    Path {
        /// The card.
        card: Card,
        /// Its part.
        part: PathPart,
        /// Its strands as they lie when it is placed.
        strands: Vec<Strand>,
    },
    /// A bonus card.
    Bonus {
        /// Which kind.
        bonus: BonusCard,
    },
}

impl View {
    pub(super) fn of(game: &Tralihs, seat: Seat) -> Self {
        let (width, height) = (game.board.width, game.board.height);
        Self {
            seat,
            turn: game.turn(),
            outcome: game.outcome(),
            legal_moves: game.legal_moves(seat),
            width,
            height,
            top_card: game.record.top_card,
            board: (0..height).map(|y| (0..width).map(|x| tile(game, Square { x, y })).collect()).collect(),
            players: Seat::TWO.map(|owner| player(game, owner, seat)),
            credits: game.turn.credits,
            picked: game.turn.picked,
            loose: game.turn.loose.map(|loose| loose.square),
            turns_to_draw: game.turns_to_draw(),
        }
    }

    /// What lies on `square`, or `None` if it is empty or off the board.
    pub fn tile(&self, square: Square) -> Option<&Tile> {
        self.board.get(usize::from(square.y))?.get(usize::from(square.x))?.as_ref()
    }
}

fn tile(game: &Tralihs, square: Square) -> Option<Tile> {
    let loose = game.turn.loose.filter(|loose| loose.square == square);
    let piece = loose.map(|loose| loose.piece()).or(game.board.piece(square))?;
    let colour = |strand| {
        let is_of =
            |seat: Seat| game.floods[seat.opponent().index()].steps(&game.board, Spot { square, strand });
        match Seat::TWO.map(is_of) {
            [Some(_), Some(_)] => Some(Colour::Blue),
            [Some(_), None] => Some(Colour::Red),
            [None, Some(_)] => Some(Colour::Green),
            [None, None] => None,
        }
    };
    Some(Tile { piece, strands: strands(piece, colour) })
}

fn strands(piece: Piece, colour: impl Fn(u8) -> Option<Colour>) -> Vec<Strand> {
    let present = (0..).zip(piece.strands()).filter(|&(_, sides)| sides != Sides::NONE);
    present.map(|(strand, sides)| Strand { sides: sides.iter().collect(), colour: colour(strand) }).collect()
}

fn player(game: &Tralihs, owner: Seat, viewer: Seat) -> Player {
    let state = &game.players[owner.index()];
    let place = |place: u8| {
        let fee = state.row.fee(place);
        let shown = match (place, fee) {
            (TOP, 1..) if viewer == owner => game.record.top_card,
            (TOP, 1..) => TopCard::Back,
            _ => TopCard::Path,
        };
        let (face, price) = face(state.row.card(place)?, shown);
        let affordable = game.turn() == Some(owner) && fee + price.unwrap_or(0) <= game.turn.credits;
        Some(Place { face, fee, price, affordable })
    };
    Player {
        colour: [Colour::Red, Colour::Green][owner.index()],
        home: game.board.home(owner).square,
        pawn: state.pawn.square,
        strand: state.pawn.strand,
        steps_home: game.steps_home(owner),
        turns: state.turns,
        row: std::array::from_fn(|index| place(index as u8)),
        pile: state.row.pile_size(),
    }
}

/// A card's face, and its price if that face gives it away.
fn face(card: RowCard, shown: TopCard) -> (Face, Option<u8>) {
    match (card, shown) {
        (_, TopCard::Back) => (Face::Back, None),
        (RowCard::Bonus(bonus), _) => (Face::Bonus { bonus }, Some(0)),
        (RowCard::Path(card), TopCard::Picture) => (Face::Picture { card }, None),
        (RowCard::Path(card), TopCard::Path) => {
            let part = card.part();
            let strands = strands(Piece::Path { part, quarters: 0 }, |_| None);
            (Face::Path { card, part, strands }, Some(price(part)))
        }
    }
}
