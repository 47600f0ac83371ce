//! How good a position is for the computer, if it now walks as far as it can and ends the turn.

use super::position::{Hand, Known, Position};
use super::route::{Route, Router};
use crate::deck::{BonusCard, PathPart};
use crate::games::tralihs::board::{Board, Spot};
use crate::games::tralihs::engine::{CREDITS_IN_A_TURN, worth};
use crate::games::tralihs::piece::price;

/// In hundredths of a credit.
pub(super) type Value = i32;

pub(super) const WIN: Value = 1000 * CREDIT;
const CREDIT: Value = 100;
/// Less than a credit of one's own, or no card would be worth laying on a route that both share.
const RIVAL_CREDIT: Value = 90;
/// Being ahead in a race that only a bonus card can still turn.
const LEAD: Value = 4 * CREDIT;
const HELD_BOMB: Value = 3 * CREDIT;
/// More than a credit, so that the card is cashed only when it makes something possible.
const HELD_CREDIT: Value = 105;
/// For each credit by which a collection card is cheaper than a crossing.
const HELD_BARGAIN: Value = 15;

/// What a player has still to pay for.
struct Journey {
    steps: Value,
    building: Value,
}

impl Journey {
    fn of(router: &Router, board: &Board, route: &Route, pawn: Spot, start: Spot) -> Self {
        // A pawn that a bomb has cut off from its colour must be joined to it before its path can grow.
        let rejoining = if route.building > 0 { router.link(board, start, pawn).building } else { 0 };
        Self { steps: route.legs.len() as Value, building: (route.building + rejoining).into() }
    }

    fn turns(&self, hand: &Hand) -> Value {
        let credits = self.steps + self.building - Value::from(hand.savings());
        (credits - 1).max(0) / Value::from(CREDITS_IN_A_TURN) + 1
    }
}

pub(super) fn evaluate(router: &Router, position: &Position) -> Value {
    let Position { board, pawn, hand, rival_pawn, rival_hand, .. } = position;
    let (home, rival_home) = (position.home(), position.rival_home());
    let route = router.route(board, *pawn, home);
    if route.building == 0 && route.legs.len() <= usize::from(position.credits + hand.savings()) {
        return WIN;
    }
    let mut own = Journey::of(router, board, &route, *pawn, rival_home);
    own.steps -= route.walkable().min(position.credits.into()) as Value;
    let rival_route = router.route(board, *rival_pawn, rival_home);
    let rival = Journey::of(router, board, &rival_route, *rival_pawn, home);

    // Once a path is whole, the race can be counted out. The rival moves first.
    let is_ahead = own.turns(hand) < rival.turns(rival_hand);
    let race = match (own.building, rival.building) {
        (_, 0) if rival.turns(rival_hand) == 1 => -4 * LEAD,
        (_, 0) if !is_ahead => -LEAD,
        (0, _) if is_ahead => LEAD,
        _ => 0,
    };
    let held: Value = hand.held().map(|(_, card)| keeping(card)).sum();
    RIVAL_CREDIT * (rival.steps + rival.building) - CREDIT * (own.steps + own.building) + race + held
}

/// What it is worth to have a card for a later turn.
fn keeping(card: Known) -> Value {
    match card {
        Known::Bonus(BonusCard::Bomb) => HELD_BOMB,
        Known::Bonus(credits) => HELD_CREDIT * Value::from(worth(credits)),
        Known::Path(part) => HELD_BARGAIN * Value::from(price(PathPart::Crossing) - price(part)),
        Known::Nothing => 0,
    }
}
