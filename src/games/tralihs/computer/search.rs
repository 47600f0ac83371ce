//! Looks through the ways to spend the rest of the turn.

use std::cmp::Reverse;

use super::evaluate::{Value, WIN, evaluate};
use super::position::{Known, Play, Position};
use super::route::{GAP, Router};
use crate::deck::{BonusCard, PathPart};
use crate::games::tralihs::board::Flood;
use crate::games::tralihs::piece::{Piece, period};
use crate::games::tralihs::row::TOP;
use crate::games::tralihs::square::Square;

/// The spots that route finding may visit before a search stops looking further ahead.
const WORK: u32 = 300_000;
/// The plays in a plan, and how many of the best-looking ones are followed up each time.
const DEPTH: u8 = 3;
const BREADTH: usize = 3;
/// How many squares are tried for the computer's own route, and for spoiling the rival's.
const OWN_SQUARES: usize = 5;
const RIVAL_SQUARES: usize = 3;
const BOMB_SQUARES: usize = 24;

const PARTS: [PathPart; 4] = [PathPart::Curve, PathPart::Viaduct, PathPart::Bifurcation, PathPart::Crossing];

/// The best that a position offers.
pub(super) struct Plan {
    pub value: Value,
    /// The equally good ways to begin. There is none if it is best just to walk.
    pub openings: Vec<Play>,
}

pub(super) fn plan(position: &Position) -> Plan {
    let router = Router::default();
    search(&router, position, evaluate(&router, position), DEPTH)
}

/// `standing` is the value of the position itself.
fn search(router: &Router, position: &Position, standing: Value, depth: u8) -> Plan {
    let mut best = Plan { value: standing, openings: Vec::new() };
    if standing == WIN || depth == 0 || router.work() > WORK {
        return best;
    }
    let mut options: Vec<(Play, Position, Value)> = plays(router, position)
        .into_iter()
        .filter_map(|play| position.after(play).map(|next| (play, next)))
        .map(|(play, next)| {
            let value = evaluate(router, &next);
            (play, next, value)
        })
        .collect();
    // These gain nothing by themselves, so only what follows them shows their worth.
    let prepares = |play| matches!(play, Play::Draw | Play::Fetch(_) | Play::Walk { .. });
    options.sort_by_key(|&(play, _, value)| (!prepares(play), Reverse(value)));
    let breadth = options.iter().filter(|option| prepares(option.0)).count() + BREADTH;
    for (play, next, standing) in options.into_iter().take(breadth) {
        let reached = match play {
            Play::Draw => average_over_top_cards(router, next, standing, depth),
            _ => search(router, &next, standing, depth - 1).value,
        };
        // A play must gain something, and the shorter of two equal plans is the better.
        let value = reached - 1;
        if value > best.value {
            best = Plan { value, openings: vec![play] };
        } else if value == best.value && !best.openings.is_empty() {
            best.openings.push(play);
        }
    }
    best
}

fn average_over_top_cards(router: &Router, mut position: Position, standing: Value, depth: u8) -> Value {
    let values = PARTS.map(|part| {
        position.hand.cards[usize::from(TOP)] = Some(Known::Path(part));
        search(router, &position, standing, (depth - 1).max(1)).value
    });
    values.iter().sum::<Value>() / values.len() as Value
}

/// The plays that are worth a look. Some may cost too much.
fn plays(router: &Router, position: &Position) -> Vec<Play> {
    let hand = &position.hand;
    let budget = position.credits + hand.savings();
    let mut cards: Vec<(u8, Known)> = hand.top().map(|card| (TOP, card)).into_iter().collect();
    for (place, card) in hand.held() {
        if !cards.iter().any(|&(other, same)| other != TOP && same == card) {
            cards.push((place, card));
        }
    }
    let mut sites = None;
    let mut plays = Vec::new();
    for (place, card) in cards {
        match card {
            Known::Nothing if budget > hand.top_fee => plays.push(Play::Draw),
            Known::Path(part) if budget > 0 => {
                for &square in sites.get_or_insert_with(|| building_sites(router, position)).iter() {
                    plays.extend((0..period(part)).map(|quarters| Play::Lay {
                        place,
                        square,
                        part,
                        quarters,
                    }));
                }
            }
            Known::Bonus(BonusCard::Bomb) if place != TOP => {
                plays
                    .extend(targets(router, position).into_iter().map(|square| Play::Bomb { place, square }));
                plays.extend(walk(router, position));
            }
            Known::Bonus(bonus) if place == TOP => plays.push(Play::Fetch(bonus)),
            _ => {}
        }
    }
    plays
}

/// The squares open to the computer on or near its own route, and on the rival's.
fn building_sites(router: &Router, position: &Position) -> Vec<Square> {
    let Position { board, pawn, rival_pawn, .. } = position;
    let colour = Flood::from_home(board, position.seat.opponent());
    let is_open = |&square: &Square| board.piece(square).is_none() && colour.leads_to(board, square);
    let own = router.gaps(board, *pawn, position.home(), 2 * (GAP + 1));
    let rejoining = router.link(board, position.rival_home(), *pawn).legs;
    let rival = router.gaps(board, *rival_pawn, position.rival_home(), 0);
    distinct(
        (own.into_iter().filter(is_open).take(OWN_SQUARES))
            .chain(rejoining.iter().map(|leg| leg.spot.square).find(is_open))
            .chain(rival.into_iter().filter(is_open).take(RIVAL_SQUARES)),
    )
}

/// The cards that are in the computer's way, and those that the rival needs.
fn targets(router: &Router, position: &Position) -> Vec<Square> {
    let Position { board, pawn, rival_pawn, .. } = position;
    let can_bomb = |&square: &Square| {
        matches!(board.piece(square), Some(Piece::Path { .. }))
            && square != pawn.square
            && square != rival_pawn.square
    };
    let in_the_way = router.gaps(board, *pawn, position.home(), 2 * (GAP + 1));
    let ahead = router.route(board, *rival_pawn, position.rival_home()).legs;
    let behind = router.link(board, *rival_pawn, position.home()).legs;
    let needed = ahead.iter().chain(&behind).map(|leg| leg.spot.square);
    let in_the_way = in_the_way.into_iter().filter(can_bomb).take(OWN_SQUARES);
    distinct(in_the_way.chain(needed.filter(can_bomb)).take(BOMB_SQUARES))
}

/// Walking usually comes last. Before a bomb it lets the pawn cross a card that is then removed.
fn walk(router: &Router, position: &Position) -> Option<Play> {
    let route = router.route(&position.board, position.pawn, position.home());
    let steps = route.walkable().min(position.credits.into());
    Some(Play::Walk { to: route.legs[steps.checked_sub(1)?].spot, steps: steps as u8 })
}

fn distinct(squares: impl Iterator<Item = Square>) -> Vec<Square> {
    let mut kept = Vec::new();
    for square in squares {
        if !kept.contains(&square) {
            kept.push(square);
        }
    }
    kept
}
