//! What one seat sees.

use std::collections::HashSet;

use serde::{Deserialize, Serialize};

use super::field::Field;
use super::{Cell, Options, Placement, PlaneFight, Shot};
use crate::games::{Game, Outcome, Seat};

/// What the players are doing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Phase {
    /// They place their planes, in any order or both at once.
    Placing,
    /// They take turns to shoot.
    Shooting,
    /// The game is over.
    Over,
}

/// One player's field, as a seat sees it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct FieldView {
    /// Whether its player is ready.
    pub ready: bool,
    /// Its planes. The other seat sees none until the game is over.
    pub planes: Vec<Placement>,
    /// The shots at it, in order.
    pub shots: Vec<Shot>,
    /// How many of its planes are destroyed.
    pub destroyed: usize,
}

/// What one seat sees. The open placements and targets follow from it, and are left out to keep it small.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct View {
    /// Whose view this is.
    pub seat: Seat,
    /// The seat that the game waits for.
    pub turn: Option<Seat>,
    /// What the players are doing.
    pub phase: Phase,
    /// The rules in force.
    pub options: Options,
    /// Who shoots first.
    pub first: Seat,
    /// The fields of seats 1 and 2.
    pub fields: [FieldView; 2],
    /// How the game ended.
    pub outcome: Option<Outcome>,
}

impl View {
    /// Each plane that the seat may add to its field now.
    pub fn placements(&self) -> Vec<Placement> {
        let own = self.fields.get(self.seat.index()).filter(|own| !own.ready && self.options.check().is_ok());
        let planes = own.map(|own| own.planes.iter().map(|placed| placed.plane).collect::<Vec<_>>());
        let field = planes.and_then(|planes| Field::with_planes(self.options, &planes).ok());
        field.map(|field| field.room()).unwrap_or_default()
    }

    /// Each cell of the other field that the seat may shoot at now.
    pub fn targets(&self) -> Vec<Cell> {
        if self.phase != Phase::Shooting || self.turn != Some(self.seat) {
            return Vec::new();
        }
        let shot: HashSet<_> =
            self.fields[self.seat.opponent().index()].shots.iter().map(|shot| shot.cell()).collect();
        self.options.cells().filter(|cell| !shot.contains(cell)).collect()
    }

    pub(super) fn of(game: &PlaneFight, seat: Seat) -> Self {
        let phase = game.phase();
        let field_of = |owner: Seat| {
            let field = &game.fields[owner.index()];
            FieldView {
                ready: game.ready[owner.index()],
                planes: if owner == seat || phase == Phase::Over {
                    field.planes().to_vec()
                } else {
                    Vec::new()
                },
                shots: game.shots_by(owner.opponent()).collect(),
                destroyed: field.destroyed(),
            }
        };
        Self {
            seat,
            turn: game.turn(),
            phase,
            options: game.options,
            first: game.first,
            fields: Seat::TWO.map(field_of),
            outcome: game.outcome(),
        }
    }
}
