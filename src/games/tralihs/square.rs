//! Squares, and the four ways from one to the next.

use std::fmt;

use serde::{Deserialize, Serialize};

/// A square of the board. The north-west corner is (0, 0), and belongs to the border.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Square {
    /// The column, counted eastward.
    #[cfg_attr(feature = "schema", schemars(range(max = 31)))]
    pub x: u8,
    /// The row, counted southward.
    #[cfg_attr(feature = "schema", schemars(range(max = 30)))]
    pub y: u8,
}

impl Square {
    /// The next square that way. Past the north or west edge it is one that no board has.
    pub(super) const fn towards(self, direction: Direction) -> Self {
        let Self { x, y } = self;
        match direction {
            Direction::North => Self { x, y: y.wrapping_sub(1) },
            Direction::East => Self { x: x.wrapping_add(1), y },
            Direction::South => Self { x, y: y.wrapping_add(1) },
            Direction::West => Self { x: x.wrapping_sub(1), y },
        }
    }

    /// The steps to `other` if nothing were in the way.
    pub(super) fn distance(self, other: Self) -> u16 {
        u16::from(self.x.abs_diff(other.x)) + u16::from(self.y.abs_diff(other.y))
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "({}, {})", self.x, self.y)
    }
}

/// A side of a square, or the way through that side.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
pub enum Direction {
    /// Up the screen.
    North,
    /// To the right.
    East,
    /// Down the screen.
    South,
    /// To the left.
    West,
}

impl Direction {
    pub(super) const ALL: [Self; 4] = [Self::North, Self::East, Self::South, Self::West];

    pub(super) const fn opposite(self) -> Self {
        Self::ALL[(self as usize + 2) % 4]
    }
}

impl fmt::Display for Direction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(["north", "east", "south", "west"][*self as usize])
    }
}

/// The sides that one strand of path joins, a bit for each.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Sides(u8);

impl Sides {
    pub(super) const NONE: Self = Self(0);
    pub(super) const ALL: Self = Self(0b1111);

    pub(super) const fn of(directions: &[Direction]) -> Self {
        match directions {
            [] => Self::NONE,
            [first, rest @ ..] => Self(1 << *first as u8 | Self::of(rest).0),
        }
    }

    pub(super) const fn has(self, direction: Direction) -> bool {
        self.0 >> direction as u8 & 1 == 1
    }

    /// After `quarters` quarter turns clockwise.
    pub(super) const fn rotated(self, quarters: u8) -> Self {
        let shifted = self.0 << (quarters % 4);
        Self((shifted | shifted >> 4) & Self::ALL.0)
    }

    pub(super) fn iter(self) -> impl Iterator<Item = Direction> {
        Direction::ALL.into_iter().filter(move |&direction| self.has(direction))
    }
}
