//! The cheapest way from one spot to another, over paths that exist and paths still to be built.

use std::cell::Cell;

use crate::games::tralihs::board::{Board, Spot};
use crate::games::tralihs::piece::Piece;
use crate::games::tralihs::square::{Direction, Sides, Square};

/// The strand that a card still to be placed would have. It can lead to any side.
const UNBUILT: u8 = 2;
/// The credits that filling an empty square takes, with the waiting for a card that suits.
pub(super) const GAP: u16 = 3;
/// The same for a square whose card must be bombed first.
const OBSTACLE: u16 = 13;
/// More than the dearest single step.
const BUCKETS: usize = 16;

/// A square of a route.
#[derive(Clone, Copy, Debug)]
pub(super) struct Leg {
    pub spot: Spot,
    pub direction: Direction,
}

impl Leg {
    pub(super) fn is_built(self) -> bool {
        self.spot.strand != UNBUILT
    }
}

#[derive(Debug, Default)]
pub(super) struct Route {
    /// Without the start.
    pub legs: Vec<Leg>,
    /// The credits that its missing cards will take.
    pub building: u16,
}

impl Route {
    /// The legs before the first missing card.
    pub(super) fn walkable(&self) -> usize {
        self.legs.iter().take_while(|leg| leg.is_built()).count()
    }
}

/// Finds routes, and counts the work that this takes.
#[derive(Debug, Default)]
pub(super) struct Router {
    spots_visited: Cell<u32>,
}

impl Router {
    pub(super) fn work(&self) -> u32 {
        self.spots_visited.get()
    }

    /// The route that costs least to build and to walk.
    pub(super) fn route(&self, board: &Board, from: Spot, to: Spot) -> Route {
        self.spread(board, to, Some(from), 1).route_from(board, from)
    }

    /// The route that costs least to build, however long it is.
    pub(super) fn link(&self, board: &Board, from: Spot, to: Spot) -> Route {
        self.spread(board, to, Some(from), 0).route_from(board, from)
    }

    /// The squares that lack a card on any route within `slack` credits of the best, the best first.
    pub(super) fn gaps(&self, board: &Board, from: Spot, to: Spot, slack: u16) -> Vec<Square> {
        let (out, back) = (self.spread(board, from, None, 1), self.spread(board, to, None, 1));
        let best = out.cost(board, to).saturating_add(slack);
        let through = |square| {
            let spot = Spot { square, strand: UNBUILT };
            // Both halves have paid for the card.
            let halves = out.cost(board, spot).saturating_add(back.cost(board, spot));
            (halves - building(board, spot), out.cost(board, spot), square)
        };
        let mut gaps: Vec<_> = board.squares().map(through).filter(|&(cost, ..)| cost <= best).collect();
        gaps.sort_by_key(|&(cost, from_start, _)| (cost, from_start));
        gaps.into_iter().map(|(.., square)| square).collect()
    }

    /// Dijkstra's search with a ring of buckets, from `source` until `goal` is reached.
    fn spread(&self, board: &Board, source: Spot, goal: Option<Spot>, step: u16) -> Costs {
        let mut costs = Costs(vec![[Reached { cost: u16::MAX, from: None }; 3]; board.area()]);
        costs.at(board, source).cost = 0;
        let mut buckets: [Vec<Spot>; BUCKETS] = Default::default();
        buckets[0].push(source);
        let (mut cost, mut waiting) = (0, 1);
        while waiting > 0 {
            let Some(spot) = buckets[usize::from(cost) % BUCKETS].pop() else {
                cost += 1;
                continue;
            };
            waiting -= 1;
            if Some(spot) == goal {
                break;
            }
            if costs.cost(board, spot) < cost {
                continue;
            }
            self.spots_visited.set(self.work() + 1);
            let sides = if spot.strand == UNBUILT { Sides::ALL } else { board.sides(spot) };
            for direction in sides.iter() {
                let square = spot.square.towards(direction);
                let piece = board.piece(square);
                let mut reach = |next: Spot, building: u16| {
                    let (total, known) = (cost + step + building, costs.at(board, next));
                    if total < known.cost {
                        *known = Reached {
                            cost: total,
                            from: Some(Leg { spot, direction: direction.opposite() }),
                        };
                        buckets[usize::from(total) % BUCKETS].push(next);
                        waiting += 1;
                    }
                };
                if let Some(next) = piece.and_then(|piece| Spot::entered(square, piece, direction)) {
                    reach(next, 0);
                }
                match piece {
                    None => reach(Spot { square, strand: UNBUILT }, GAP),
                    Some(Piece::Path { .. }) => reach(Spot { square, strand: UNBUILT }, OBSTACLE),
                    Some(Piece::Border | Piece::Home { .. }) => {}
                }
            }
        }
        costs
    }
}

/// The credits that it takes to make `spot` exist.
fn building(board: &Board, spot: Spot) -> u16 {
    match board.piece(spot.square) {
        _ if spot.strand != UNBUILT => 0,
        None => GAP,
        Some(_) => OBSTACLE,
    }
}

#[derive(Clone, Copy)]
struct Reached {
    cost: u16,
    /// The first leg of the way back to the source.
    from: Option<Leg>,
}

/// For each square, its two strands and its unbuilt one.
struct Costs(Vec<[Reached; 3]>);

impl Costs {
    fn at(&mut self, board: &Board, spot: Spot) -> &mut Reached {
        &mut self.0[board.index(spot.square)][usize::from(spot.strand)]
    }

    fn cost(&self, board: &Board, spot: Spot) -> u16 {
        self.0[board.index(spot.square)][usize::from(spot.strand)].cost
    }

    fn route_from(mut self, board: &Board, mut spot: Spot) -> Route {
        let mut route = Route::default();
        while let Some(leg) = self.at(board, spot).from {
            route.legs.push(leg);
            route.building += building(board, leg.spot);
            spot = leg.spot;
        }
        route
    }
}
