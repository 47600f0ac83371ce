//! What one seat sees.

use serde::{Deserialize, Serialize};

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

/// What one seat sees.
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
    /// Each plane that the seat may add to its field now.
    pub placements: Vec<Placement>,
    /// Each cell of the other field that the seat may shoot at now.
    pub targets: Vec<Cell>,
    /// How the game ended.
    pub outcome: Option<Outcome>,
}

impl View {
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
            placements: game
                .placing()
                .filter(|&placer| placer == seat)
                .flat_map(|seat| game.fields[seat.index()].room())
                .collect(),
            targets: game.targets(seat),
            outcome: game.outcome(),
        }
    }
}
