//! The computer player.
//!
//! It remembers nothing: each move is the first of the best plan that it finds for the rest of the turn.
//! A plan does not depend on which card is picked or how the loose one lies, so the free moves never go
//! round in a circle. All sums are in integers, so every platform plays alike.

mod evaluate;
mod position;
mod route;
mod search;

use self::position::{Play, Position};
use self::route::Router;
use self::search::{Plan, plan};
use super::piece::{Piece, period};
use super::{Move, View};
use crate::support::random::Random;

pub(super) fn choose(view: &View, seed: u64) -> Option<Move> {
    if view.turn != Some(view.seat) {
        return None;
    }
    let is_legal = |action: &Move| view.legal_moves.contains(action);
    let wanted = Position::of(view).and_then(|position| best_move(view, &position, seed));
    wanted.into_iter().chain([Move::EndTurn]).find(is_legal)
}

fn best_move(view: &View, position: &Position, seed: u64) -> Option<Move> {
    let Plan { value, mut openings } = plan(position);
    if turned_positions(view, position).any(|turned| plan(&turned).value > value) {
        return Some(Move::Rotate);
    }
    Random::new(seed).shuffle(&mut openings);
    let begun = openings.iter().find(|play| play.place() == view.picked);
    let Some(&play) = begun.or(openings.first()) else { return walk(view, position, value == evaluate::WIN) };
    let cost = position.cost(play);
    if cost > position.credits {
        return cash(view, position, cost - position.credits);
    }
    let (place, action) = match play {
        Play::Walk { .. } => return walk(view, position, false),
        Play::Lay { place, square, .. } => (place, Move::Place(square)),
        Play::Bomb { place, square } => (place, Move::Bomb(square)),
        Play::Fetch(_) if position.hand.free_bonus_place().is_none() => return cash(view, position, 1),
        Play::Fetch(_) | Play::Draw => (play.place()?, Move::Keep),
    };
    Some(with_card(view, place, action))
}

/// The position with the loose card lying each other way.
fn turned_positions(view: &View, position: &Position) -> impl Iterator<Item = Position> {
    let loose = view.loose.and_then(|square| match position.board.piece(square)? {
        Piece::Path { part, quarters } => Some((square, part, quarters % 4)),
        _ => None,
    });
    loose.into_iter().flat_map(move |(square, part, quarters)| {
        (1..period(part)).map(move |more| {
            let mut turned = position.clone();
            turned.board.put(square, Some(Piece::Path { part, quarters: (quarters + more) % period(part) }));
            turned
        })
    })
}

/// A step along the route, if that is built. Credit cards are cashed only for a walk that wins.
fn walk(view: &View, position: &Position, wins: bool) -> Option<Move> {
    let route = Router::default().route(&position.board, position.pawn, position.home());
    if wins && position.credits == 0 {
        return cash(view, position, 1);
    }
    route.legs.first().filter(|leg| leg.is_built()).map(|leg| Move::Step { direction: leg.direction })
}

fn cash(view: &View, position: &Position, missing: u8) -> Option<Move> {
    position.hand.card_to_cash(missing).map(|(place, _)| with_card(view, place, Move::Cash))
}

/// `action`, or the pick that must come before it.
fn with_card(view: &View, place: u8, action: Move) -> Move {
    if view.picked == Some(place) { action } else { Move::Pick { place } }
}
