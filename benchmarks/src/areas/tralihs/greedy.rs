//! An opponent that always does what shortens its own way most, and ignores the other player.
//!
//! It uses its collections, cashes credit cards, repairs a bombed path and bombs a card that is in its way.
//! It is written on the public view alone, and shares no code with the computer player.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use parlour::deck::BonusCard;
use parlour::games::tralihs::{Colour, Direction, Face, Move, Piece, Square, Strand, View};

const DIRECTIONS: [Direction; 4] = [Direction::North, Direction::East, Direction::South, Direction::West];
/// About what it costs to fill an empty square.
const GAP: u32 = 3;
const NO_WAY: u32 = 10_000;

/// The sides that each strand of a card joins, a bit for each. `None` is an empty square.
type Card = Option<[u8; 2]>;

/// What it does when it can both build and walk.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Habit {
    WalkFirst,
    BuildFirst,
}

pub fn greedy_move(view: &View, habit: Habit) -> Move {
    let map = Map::of(view);
    let me = &view.players[view.seat.index()];
    let with_card =
        |place: u8, action| if view.picked == Some(place) { action } else { Move::Pick { place } };
    let now = map.remaining();
    if let Some(square) = view.loose {
        let card = map.cards[map.index(square)];
        if (1..4).any(|quarters| map.with(square, rotated(card, quarters)).remaining() < now) {
            return Move::Rotate;
        }
    }
    // Each card that would shorten the way: the credits that it saves, and the move.
    let mut plays: Vec<(i64, Move)> = Vec::new();
    for (place, card) in (0..).zip(&me.row).filter_map(|(place, card)| Some((place, card.as_ref()?))) {
        let cost = i64::from(card.fee + card.price.unwrap_or(0));
        let mut consider = |square, card, action| {
            let saved = i64::from(now) - i64::from(map.with(square, card).remaining());
            if saved > 0 {
                plays.push((saved - cost, with_card(place, action)));
            }
        };
        match &card.face {
            _ if !card.affordable => {}
            Face::Bonus { .. } if place == 0 && me.row[7..].contains(&None) => {
                return with_card(place, Move::Keep);
            }
            Face::Bonus { .. } if place == 0 => {}
            Face::Bonus { bonus: BonusCard::Bomb } => {
                squares(view)
                    .filter(|&at| can_bomb(view, at))
                    .for_each(|at| consider(at, None, Move::Bomb(at)));
            }
            Face::Bonus { .. } => return with_card(place, Move::Cash),
            Face::Path { strands, .. } => {
                for square in squares(view).filter(|&square| can_build(view, square)) {
                    for quarters in 0..4 {
                        consider(square, rotated(bits(strands), quarters), Move::Place(square));
                    }
                }
            }
            Face::Picture { .. } | Face::Back => return Move::Pick { place },
        }
    }
    let card = plays.into_iter().max_by_key(|&(gain, _)| gain).map(|(_, action)| action);
    let step = map.search(map.home, 1).1.map(|direction| Move::Step { direction });
    let step = step.filter(|step| view.legal_moves.contains(step));
    let wins = me.steps_home.is_some_and(|steps| steps <= view.credits.into());
    let action = if wins || habit == Habit::WalkFirst { step.or(card) } else { card.or(step) };
    action.filter(|action| view.legal_moves.contains(action)).unwrap_or(Move::EndTurn)
}

fn squares(view: &View) -> impl Iterator<Item = Square> {
    (0..view.height).flat_map(|y| (0..view.width).map(move |x| Square { x, y }))
}

fn can_bomb(view: &View, square: Square) -> bool {
    view.tile(square).is_some_and(|tile| matches!(tile.piece, Piece::Path { .. }))
        && view.players.iter().all(|player| player.pawn != square)
        && view.loose != Some(square)
}

/// A loose card has no colour yet, but has the player's once the next card is picked.
fn can_build(view: &View, square: Square) -> bool {
    let colours = [Some(view.players[view.seat.index()].colour), Some(Colour::Blue)];
    let is_own = |at: Square, strand: &Strand| {
        let continues =
            |side: &Direction| arriving(view, at, *side).any(|(_, next)| colours.contains(&next.colour));
        colours.contains(&strand.colour) || view.loose == Some(at) && strand.sides.iter().any(continues)
    };
    view.tile(square).is_none()
        && DIRECTIONS
            .iter()
            .flat_map(|&side| arriving(view, square, side))
            .any(|(at, strand)| is_own(at, strand))
}

/// The strand of the next card, if any, that ends at this side of a square.
fn arriving(
    view: &View,
    Square { x, y }: Square,
    side: Direction,
) -> impl Iterator<Item = (Square, &Strand)> {
    let (x, y) = [(x, y - 1), (x + 1, y), (x, y + 1), (x - 1, y)][side as usize];
    let strands = view.tile(Square { x, y }).into_iter().flat_map(|tile| &tile.strands);
    let facing = DIRECTIONS[(side as usize + 2) % 4];
    strands.filter(move |strand| strand.sides.contains(&facing)).map(move |strand| (Square { x, y }, strand))
}

fn bits(strands: &[Strand]) -> Card {
    let sides = |strand: &Strand| strand.sides.iter().map(|&side| 1 << side as u8).sum();
    Some([0, 1].map(|index| strands.get(index).map_or(0, sides)))
}

fn rotated(card: Card, quarters: u8) -> Card {
    card.map(|strands| strands.map(|sides| (sides << quarters | sides >> (4 - quarters)) & 15))
}

#[derive(Clone)]
struct Map {
    width: usize,
    cards: Vec<Card>,
    pawn: (usize, usize),
    home: usize,
    start: usize,
}

impl Map {
    fn of(view: &View) -> Self {
        let cards = view.board.iter().flatten().map(|tile| bits(&tile.as_ref()?.strands)).collect();
        let map = Self { width: view.width.into(), cards, pawn: (0, 0), home: 0, start: 0 };
        let (me, rival) = (&view.players[view.seat.index()], &view.players[1 - view.seat.index()]);
        let pawn = (map.index(me.pawn), me.strand.into());
        Self { pawn, home: map.index(me.home), start: map.index(rival.home), ..map }
    }

    fn index(&self, square: Square) -> usize {
        usize::from(square.y) * self.width + usize::from(square.x)
    }

    fn with(&self, square: Square, card: Card) -> Self {
        let mut map = self.clone();
        map.cards[self.index(square)] = card;
        map
    }

    /// The credits to get home, and to join the pawn to its colour again if a bomb has parted them.
    fn remaining(&self) -> u32 {
        let rejoining = if self.search(self.home, 0).0 > 0 { self.search(self.start, 0).0 } else { 0 };
        self.search(self.home, 1).0 + rejoining
    }

    /// The cost of the cheapest way from the pawn to `goal`, and its first step.
    fn search(&self, goal: usize, step: u32) -> (u32, Option<Direction>) {
        let mut done = vec![[false; 2]; self.cards.len()];
        let mut queue = BinaryHeap::from([Reverse((0, self.pawn, None))]);
        while let Some(Reverse((cost, (square, strand), first))) = queue.pop() {
            if square == goal {
                return (cost, first.map(|side: usize| DIRECTIONS[side]));
            }
            if std::mem::replace(&mut done[square][strand], true) {
                continue;
            }
            let sides = self.cards[square].map_or(15, |strands| strands[strand]);
            for side in (0..4).filter(|side| sides >> side & 1 == 1) {
                let next = [square - self.width, square + 1, square + self.width, square - 1][side];
                let (strand, building) = match self.cards[next] {
                    None => (Some(0), GAP),
                    Some(strands) => (strands.iter().position(|sides| sides >> ((side + 2) % 4) & 1 == 1), 0),
                };
                if let Some(strand) = strand.filter(|&strand| !done[next][strand]) {
                    queue.push(Reverse((cost + step + building, (next, strand), first.or(Some(side)))));
                }
            }
        }
        (NO_WAY, None)
    }
}
