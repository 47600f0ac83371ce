//! Cells, planes and shots.

use std::fmt;

use serde::{Deserialize, Serialize};

/// A cell of a field, counted from 0 at the top left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Cell {
    /// To the right.
    pub x: u8,
    /// Down.
    pub y: u8,
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "({},{})", self.x, self.y)
    }
}

/// Where a plane's head points. The numbers are those of the original game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "lowercase")]
pub enum Facing {
    /// Towards row 0.
    Up = 0,
    /// Away from column 0.
    Right = 1,
    /// Away from row 0.
    Down = 2,
    /// Towards column 0.
    Left = 3,
}

/// A plane of ten cells, given by its head.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Plane {
    /// The head's column.
    #[cfg_attr(feature = "schema", schemars(range(max = 63)))]
    pub x: u8,
    /// The head's row.
    #[cfg_attr(feature = "schema", schemars(range(max = 63)))]
    pub y: u8,
    /// Where the head points.
    pub facing: Facing,
}

impl fmt::Display for Plane {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let facing = ["up", "right", "down", "left"][self.facing as usize];
        write!(f, "the plane at ({},{}) facing {facing}", self.x, self.y)
    }
}

/// A plane with the cells that it covers, ready to draw.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Placement {
    /// The plane.
    pub plane: Plane,
    /// Its head, then its other cells.
    pub cells: [Cell; 10],
}

/// The answer to a shot. The numbers are those of the original game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "lowercase")]
pub enum Reply {
    /// No plane is there.
    Void = 0,
    /// A plane is there, but not its head.
    Hit = 1,
    /// A head, so that plane is destroyed.
    Destroy = 2,
}

impl fmt::Display for Reply {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(["void", "hit", "destroy"][*self as usize])
    }
}

/// A shot and its reply.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Shot {
    /// The column.
    pub x: u8,
    /// The row.
    pub y: u8,
    /// What it was answered.
    pub reply: Reply,
}

impl Shot {
    pub(super) fn cell(self) -> Cell {
        Cell { x: self.x, y: self.y }
    }
}
