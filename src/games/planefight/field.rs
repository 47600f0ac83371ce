//! The field, and the planes on it.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::{Cell, Facing, Placement, Plane, Refusal, Reply};
use crate::diagnostic::Code;
use crate::words::count;
use crate::{Error, Result};

/// From the head of a plane that faces up: the head, the wings, the body and the tail.
const SHAPE: [(i16, i16); 10] =
    [(0, 0), (-2, 1), (-1, 1), (0, 1), (1, 1), (2, 1), (0, 2), (-1, 3), (0, 3), (1, 3)];

/// The rules of one game, which hold for both players.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Options {
    /// From 5 to 64; 10 unless changed.
    #[cfg_attr(feature = "schema", schemars(range(min = 5, max = 64)))]
    pub width: u8,
    /// From 5 to 64; 10 unless changed.
    #[cfg_attr(feature = "schema", schemars(range(min = 5, max = 64)))]
    pub height: u8,
    /// Each player's planes: from 1 to a tenth of the cells; 3 unless changed.
    #[cfg_attr(feature = "schema", schemars(range(min = 1, max = 409)))]
    pub planes: usize,
    /// A plane may cross the border and go on at the opposite side.
    pub cross_border: bool,
    /// A destroyed plane vanishes, so that its other cells reply void.
    pub completely_destroy: bool,
}

impl Default for Options {
    fn default() -> Self {
        Self { width: 10, height: 10, planes: 3, cross_border: false, completely_destroy: false }
    }
}

impl fmt::Display for Options {
    /// The category of a score table, such as `10x10, 3 planes, cross-border`.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}, {}", self.width, self.height, count(self.planes, "plane"))?;
        let switches = [(self.cross_border, "cross-border"), (self.completely_destroy, "completely-destroy")];
        switches.iter().filter(|(on, _)| *on).try_for_each(|(_, name)| write!(f, ", {name}"))
    }
}

impl Options {
    pub(super) fn check(&self) -> Result<()> {
        let Self { width, height, planes, .. } = *self;
        let most = self.area() / SHAPE.len();
        let fault = if ![width, height].iter().all(|side| (5..=64).contains(side)) {
            format!("the field is {width}x{height}, but each side must be from 5 to 64")
        } else if !(1..=most).contains(&planes) {
            format!("a field of {width}x{height} takes from 1 to {most} planes, not {planes}")
        } else {
            return Ok(());
        };
        Err(Error::new(Code::BadOption, fault))
    }

    pub(super) fn area(&self) -> usize {
        usize::from(self.width) * usize::from(self.height)
    }

    pub(super) fn contains(&self, cell: Cell) -> bool {
        cell.x < self.width && cell.y < self.height
    }

    /// The position of a cell of the field among [`Options::cells`].
    pub(super) fn index(&self, cell: Cell) -> usize {
        usize::from(cell.y) * usize::from(self.width) + usize::from(cell.x)
    }

    pub(super) fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        let width = self.width;
        (0..self.height).flat_map(move |y| (0..width).map(move |x| Cell { x, y }))
    }

    /// Every way to put one plane on the empty field.
    pub(super) fn placements(&self) -> impl Iterator<Item = Placement> {
        let facings = [Facing::Up, Facing::Right, Facing::Down, Facing::Left];
        let planes = self.cells().flat_map(move |Cell { x, y }| facings.map(|facing| Plane { x, y, facing }));
        planes.filter_map(|plane| self.place(plane))
    }

    /// The cells of `plane`, unless it leaves the field.
    fn place(&self, plane: Plane) -> Option<Placement> {
        let head = Cell { x: plane.x, y: plane.y };
        let along = |start: u8, step: i16, side: u8| {
            let reached = i16::from(start) + step;
            let wrapped = reached.checked_rem_euclid(side.into())?;
            (start < side && (self.cross_border || wrapped == reached)).then_some(wrapped as u8)
        };
        let mut cells = [head; 10];
        for (cell, offset) in cells.iter_mut().zip(SHAPE) {
            let (dx, dy) = (0..plane.facing as u8).fold(offset, |(dx, dy), _| (-dy, dx));
            *cell = Cell { x: along(head.x, dx, self.width)?, y: along(head.y, dy, self.height)? };
        }
        Some(Placement { plane, cells })
    }
}

/// One player's field: the planes on it, and the shots at it.
#[derive(Clone, Debug)]
pub(super) struct Field {
    options: Options,
    planes: Vec<Placement>,
    /// For each cell, the head of the plane that covers it.
    heads: Vec<Option<Cell>>,
    was_shot: Vec<bool>,
    destroyed: usize,
}

impl Field {
    pub fn new(options: Options) -> Self {
        let area = options.area();
        Self {
            options,
            planes: Vec::new(),
            heads: vec![None; area],
            was_shot: vec![false; area],
            destroyed: 0,
        }
    }

    pub fn with_planes(options: Options, planes: &[Plane]) -> Result<Self, Refusal> {
        let mut field = Self::new(options);
        planes.iter().try_for_each(|&plane| field.add(plane))?;
        Ok(field)
    }

    pub fn planes(&self) -> &[Placement] {
        &self.planes
    }

    pub fn destroyed(&self) -> usize {
        self.destroyed
    }

    /// The ways to add one more plane.
    pub fn room(&self) -> Vec<Placement> {
        match self.planes.len() < self.options.planes {
            true => self.options.placements().filter(|placement| self.overlap(placement).is_none()).collect(),
            false => Vec::new(),
        }
    }

    pub fn add(&mut self, plane: Plane) -> Result<(), Refusal> {
        if self.planes.len() == self.options.planes {
            return Err(Refusal::TooManyPlanes { planes: self.options.planes });
        }
        let placement = self.options.place(plane).ok_or(Refusal::PlaneOffField { plane })?;
        if let Some(cell) = self.overlap(&placement) {
            return Err(Refusal::Overlap { plane, cell });
        }
        self.cover(&placement, Some(placement.cells[0]));
        self.planes.push(placement);
        Ok(())
    }

    pub fn remove(&mut self, cell: Cell) -> Result<(), Refusal> {
        let found = self.planes.iter().position(|placement| placement.cells.contains(&cell));
        let placement = self.planes.remove(found.ok_or(Refusal::NoPlane { cell })?);
        self.cover(&placement, None);
        Ok(())
    }

    pub fn shoot(&mut self, cell: Cell) -> Result<Reply, Refusal> {
        if !self.options.contains(cell) {
            return Err(Refusal::ShotOffField { cell });
        }
        let index = self.options.index(cell);
        if std::mem::replace(&mut self.was_shot[index], true) {
            return Err(Refusal::AlreadyShot { cell });
        }
        let has_vanished = |head| self.options.completely_destroy && self.was_shot[self.options.index(head)];
        let reply = match self.heads[index] {
            Some(head) if head == cell => Reply::Destroy,
            Some(head) if !has_vanished(head) => Reply::Hit,
            _ => Reply::Void,
        };
        self.destroyed += usize::from(reply == Reply::Destroy);
        Ok(reply)
    }

    fn overlap(&self, placement: &Placement) -> Option<Cell> {
        placement.cells.into_iter().find(|&cell| self.heads[self.options.index(cell)].is_some())
    }

    fn cover(&mut self, placement: &Placement, head: Option<Cell>) {
        for cell in placement.cells {
            self.heads[self.options.index(cell)] = head;
        }
    }
}
