//! The board: its pieces, and how their strands connect.

use std::ops::RangeInclusive;

use super::piece::Piece;
use super::square::{Direction, Sides, Square};
use crate::diagnostic::Code;
use crate::games::Seat;
use crate::{Error, Result};

pub(super) const WIDTHS: RangeInclusive<u8> = 8..=32;
const HEIGHTS: RangeInclusive<u8> = 7..=31;

/// One strand of one square: where a pawn can stand.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Spot {
    pub square: Square,
    pub strand: u8,
}

impl Spot {
    /// The strand of `piece`, lying on `square`, that a step in `direction` arrives on.
    pub(super) fn entered(square: Square, piece: Piece, direction: Direction) -> Option<Self> {
        let strand = piece.strands().iter().position(|sides| sides.has(direction.opposite()))?;
        Some(Self { square, strand: strand as u8 })
    }
}

#[derive(Clone, Debug)]
pub(super) struct Board {
    pub width: u8,
    pub height: u8,
    pieces: Vec<Option<Piece>>,
}

impl Board {
    /// The border and the two homes.
    pub(super) fn new(width: u8, height: u8) -> Result<Self> {
        for (size, allowed, word) in [(width, WIDTHS, "wide"), (height, HEIGHTS, "high")] {
            if !allowed.contains(&size) {
                let (least, most) = allowed.into_inner();
                let message = format!("a board is {least} to {most} squares {word}, not {size}");
                return Err(Error::new(Code::BadOption, message));
            }
        }
        let on_border = |x, y| x == 0 || y == 0 || x == width - 1 || y == height - 1;
        let pieces =
            (0..height).flat_map(|y| (0..width).map(move |x| on_border(x, y).then_some(Piece::Border)));
        let mut board = Self { width, height, pieces: pieces.collect() };
        for seat in Seat::TWO {
            board.put(board.home(seat).square, Some(Piece::Home { seat }));
        }
        Ok(board)
    }

    pub(super) fn area(&self) -> usize {
        self.pieces.len()
    }

    /// Row by row.
    pub(super) fn squares(&self) -> impl Iterator<Item = Square> + use<> {
        let width = self.width;
        (0..self.height).flat_map(move |y| (0..width).map(move |x| Square { x, y }))
    }

    pub(super) fn contains(&self, square: Square) -> bool {
        square.x < self.width && square.y < self.height
    }

    pub(super) fn index(&self, square: Square) -> usize {
        usize::from(square.y) * usize::from(self.width) + usize::from(square.x)
    }

    /// Red's home is the western one.
    pub(super) fn home(&self, seat: Seat) -> Spot {
        let inset = self.width / 4;
        let x = if seat == Seat::FIRST { inset } else { self.width - 1 - inset };
        Spot { square: Square { x, y: self.height / 2 }, strand: 0 }
    }

    /// What lies on `square`. All beyond the board counts as border.
    pub(super) fn piece(&self, square: Square) -> Option<Piece> {
        if self.contains(square) { self.pieces[self.index(square)] } else { Some(Piece::Border) }
    }

    pub(super) fn put(&mut self, square: Square, piece: Option<Piece>) {
        let index = self.index(square);
        self.pieces[index] = piece;
    }

    pub(super) fn sides(&self, spot: Spot) -> Sides {
        let strands = self.piece(spot.square).map(Piece::strands);
        strands.and_then(|strands| strands.get(usize::from(spot.strand)).copied()).unwrap_or(Sides::NONE)
    }

    /// The strand that a step in `direction` from `square` arrives on, if the next piece has one there.
    pub(super) fn beyond(&self, square: Square, direction: Direction) -> Option<Spot> {
        let next = square.towards(direction);
        Spot::entered(next, self.piece(next)?, direction)
    }
}

/// All that is connected to one home, with the steps along the shortest path to it.
#[derive(Clone, Debug)]
pub(super) struct Flood(Vec<[Option<u16>; 2]>);

impl Flood {
    pub(super) fn from_home(board: &Board, seat: Seat) -> Self {
        let home = board.home(seat);
        let mut steps = vec![[None; 2]; board.area()];
        steps[board.index(home.square)][0] = Some(0);
        let mut reached = vec![(home, 0)];
        let mut visited = 0;
        while let Some(&(spot, distance)) = reached.get(visited) {
            visited += 1;
            for next in board.sides(spot).iter().filter_map(|side| board.beyond(spot.square, side)) {
                let known = &mut steps[board.index(next.square)][usize::from(next.strand)];
                if known.is_none() {
                    *known = Some(distance + 1);
                    reached.push((next, distance + 1));
                }
            }
        }
        Self(steps)
    }

    pub(super) fn steps(&self, board: &Board, spot: Spot) -> Option<u16> {
        self.0[board.index(spot.square)][usize::from(spot.strand)]
    }

    /// Whether a flooded strand ends at a side of `square`.
    pub(super) fn leads_to(&self, board: &Board, square: Square) -> bool {
        let mut strands = Direction::ALL.into_iter().filter_map(|side| board.beyond(square, side));
        strands.any(|spot| self.steps(board, spot).is_some())
    }
}
