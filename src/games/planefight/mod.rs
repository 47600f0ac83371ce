//! PlaneFight: two players hide planes on a field each, and take turns to shoot for the heads.
//!
//! ```
//! use parlour::games::planefight::{Facing, Move, Plane, PlaneFight, Reply, Setup};
//! use parlour::games::{Game, Seat, Seed};
//!
//! let mut setup = Setup::new(Seed::random()?);
//! setup.options.planes = 1;
//! setup.first = Some(Seat::FIRST);
//! let mut game = PlaneFight::start(setup)?;
//! for &seat in game.seats() {
//!     game.play(seat, Move::Place { plane: Plane { x: 3, y: 4, facing: Facing::Down } })?;
//!     game.play(seat, Move::Ready)?;
//! }
//! game.play(Seat::FIRST, Move::Shoot { x: 3, y: 3 })?;
//! assert_eq!(game.view(Seat::FIRST).fields[1].shots[0].reply, Reply::Hit);
//! game.play(Seat::SECOND, Move::Shoot { x: 3, y: 4 })?;
//! assert_eq!(game.outcome().unwrap().summary, "seat 2 won with 1 shot");
//! # Ok::<(), parlour::Error>(())
//! ```

mod computer;
mod field;
mod layouts;
mod plane;
mod refusal;
pub(super) mod replay;
mod view;

use serde::{Deserialize, Serialize};

pub use field::Options;
pub use plane::{Cell, Facing, Placement, Plane, Reply, Shot};
pub use refusal::Refusal;
pub use view::{FieldView, Phase, View};

use super::game::Sealed;
use super::{Ending, Game, Outcome, Score, Seat, Seed, Unit};
use crate::diagnostic::Code;
use crate::words::count;
use crate::{Error, Result};
use field::Field;

/// How a game begins.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Setup {
    /// Decides who shoots first.
    pub seed: Seed,
    /// Who shoots first instead.
    #[serde(default)]
    pub first: Option<Seat>,
    /// The rules.
    #[serde(default)]
    pub options: Options,
}

impl Setup {
    /// Three planes on 10×10, where `seed` decides who shoots first.
    pub fn new(seed: impl Into<Seed>) -> Self {
        Self { seed: seed.into(), first: None, options: Options::default() }
    }
}

impl Options {
    /// A whole layout that follows from `seed`, as the computer would choose it. There is none if no game would start.
    pub fn random_layout(&self, seed: u64) -> Option<Vec<Plane>> {
        self.check().ok()?;
        computer::layout(*self, seed)
    }
}

/// What a player does.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(tag = "type", rename_all = "kebab-case", deny_unknown_fields)]
#[non_exhaustive]
pub enum Move {
    /// Adds a plane to the player's own field.
    Place {
        /// Its head and facing.
        plane: Plane,
    },
    /// Takes back the plane that covers a cell.
    Remove {
        /// The column.
        x: u8,
        /// The row.
        y: u8,
    },
    /// Replaces all the player's planes at once. It is short for several moves, and not listed as legal itself.
    Arrange {
        /// The new planes; none clears the field.
        planes: Vec<Plane>,
    },
    /// Fixes the layout, which must be whole.
    Ready,
    /// Shoots at the other's field.
    Shoot {
        /// The column.
        x: u8,
        /// The row.
        y: u8,
    },
    /// Gives up, at any time after play has started.
    Surrender,
}

/// A game of PlaneFight.
#[derive(Clone, Debug)]
pub struct PlaneFight {
    options: Options,
    first: Seat,
    fields: [Field; 2],
    ready: [bool; 2],
    /// Both players' shots, which alternate.
    shots: Vec<Shot>,
    surrendered: Option<Seat>,
}

impl PlaneFight {
    fn new(options: Options, first: Seat) -> Result<Self> {
        if !Seat::TWO.contains(&first) {
            return Err(Refusal::NoSuchSeat { seat: first }.into());
        }
        let fields = Seat::TWO.map(|_| Field::new(options));
        Ok(Self { options, first, fields, ready: [false; 2], shots: Vec::new(), surrendered: None })
    }

    fn phase(&self) -> Phase {
        match self.loser() {
            Some(_) => Phase::Over,
            None if self.ready == [true; 2] => Phase::Shooting,
            None => Phase::Placing,
        }
    }

    fn placing(&self) -> impl Iterator<Item = Seat> {
        Seat::TWO.into_iter().filter(|seat| !self.ready[seat.index()])
    }

    fn loser(&self) -> Option<Seat> {
        let is_beaten = |seat: &Seat| self.fields[seat.index()].destroyed() == self.options.planes;
        self.surrendered.or_else(|| Seat::TWO.into_iter().find(is_beaten))
    }

    /// Who makes the shot that follows `earlier` others.
    fn shooter(&self, earlier: usize) -> Seat {
        if earlier.is_multiple_of(2) { self.first } else { self.first.opponent() }
    }

    fn shots_by(&self, seat: Seat) -> impl Iterator<Item = Shot> {
        self.shots.iter().copied().skip(usize::from(seat != self.first)).step_by(2)
    }
}

impl Sealed for PlaneFight {}

impl Game for PlaneFight {
    const NAME: &'static str = "planefight";
    const SEATS: &'static [Seat] = &Seat::TWO;
    const UNIT: Unit = Unit::Shots;
    type Setup = Setup;
    type Move = Move;
    type View = View;
    type Refusal = Refusal;

    fn start(Setup { seed, first, options }: Setup) -> Result<Self> {
        options.check()?;
        if computer::tight_layout(options).is_none() {
            let Options { planes, width, height, .. } = options;
            let message = format!("no way was found to fit {planes} planes on a field of {width}x{height}");
            return Err(
                Error::new(Code::BadOption, message).with_help("choose fewer planes or a larger field")
            );
        }
        Self::new(options, first.unwrap_or_else(|| Seat::TWO[seed.dealer().below(2)]))
    }

    /// While both place their planes this is seat 1, but seat 2 need not wait.
    fn turn(&self) -> Option<Seat> {
        self.loser().is_none().then(|| self.placing().next().unwrap_or(self.shooter(self.shots.len())))
    }

    fn waits_for(&self, seat: Seat) -> bool {
        self.turn() == Some(seat) || self.placing().any(|placer| placer == seat)
    }

    fn legal_moves(&self, seat: Seat) -> Vec<Move> {
        let Some(field) = self.fields.get(seat.index()) else { return Vec::new() };
        let mut moves = Vec::new();
        if !self.ready[seat.index()] {
            moves.extend(field.room().iter().map(|free| Move::Place { plane: free.plane }));
            moves.extend(
                field
                    .planes()
                    .iter()
                    .flat_map(|placed| placed.cells)
                    .map(|Cell { x, y }| Move::Remove { x, y }),
            );
            moves.extend((field.planes().len() == self.options.planes).then_some(Move::Ready));
        } else if self.phase() == Phase::Shooting {
            moves.extend(self.view(seat).targets().into_iter().map(|Cell { x, y }| Move::Shoot { x, y }));
            moves.push(Move::Surrender);
        }
        moves
    }

    fn play(&mut self, seat: Seat, action: Move) -> Result<(), Refusal> {
        let turn = self.turn().ok_or(Refusal::GameOver)?;
        let started = self.phase() == Phase::Shooting;
        let own = self.fields.get_mut(seat.index()).ok_or(Refusal::NoSuchSeat { seat })?;
        match action {
            Move::Shoot { .. } | Move::Surrender if !started => return Err(Refusal::NotStarted),
            Move::Shoot { .. } if seat != turn => return Err(Refusal::OutOfTurn { turn }),
            Move::Shoot { x, y } => {
                let reply = self.fields[seat.opponent().index()].shoot(Cell { x, y })?;
                self.shots.push(Shot { x, y, reply });
            }
            Move::Surrender => self.surrendered = Some(seat),
            _ if self.ready[seat.index()] => return Err(Refusal::LayoutFixed),
            Move::Place { plane } => own.add(plane)?,
            Move::Remove { x, y } => own.remove(Cell { x, y })?,
            Move::Arrange { planes } => *own = Field::with_planes(self.options, &planes)?,
            Move::Ready => match self.options.planes - own.planes().len() {
                0 => self.ready[seat.index()] = true,
                missing => return Err(Refusal::PlanesMissing { planes: missing }),
            },
        }
        Ok(())
    }

    fn view(&self, seat: Seat) -> View {
        View::of(self, seat)
    }

    fn outcome(&self) -> Option<Outcome> {
        let loser = self.loser()?;
        let winner = loser.opponent();
        let shots = self.shots_by(winner).count();
        let (ending, summary, scores) = match self.surrendered {
            Some(_) => (Ending::Surrendered, format!("{winner} won, as {loser} surrendered"), Vec::new()),
            None => {
                let score = Score { seat: winner, player: None, value: shots as i64, unit: Self::UNIT };
                (Ending::Won, format!("{winner} won with {}", count(shots, "shot")), vec![score])
            }
        };
        Some(Outcome {
            winners: vec![winner],
            ending,
            summary,
            category: Some(self.options.to_string()),
            scores,
        })
    }

    fn record(&self) -> String {
        replay::write(self)
    }

    fn replay(record: &[u8]) -> Result<Self> {
        replay::read(record)
    }

    /// A random whole layout as one [`Move::Arrange`], then [`Move::Ready`], then the most telling shots.
    fn computer_move(view: &View, seed: u64) -> Option<Move> {
        view.options.check().ok()?;
        let own = view.fields.get(view.seat.index())?;
        let targets = view.targets();
        if own.ready && targets.is_empty() {
            None
        } else if own.ready {
            let shots = &view.fields[view.seat.opponent().index()].shots;
            computer::shot(view.options, shots, &targets, seed).map(|Cell { x, y }| Move::Shoot { x, y })
        } else if own.planes.len() == view.options.planes {
            Some(Move::Ready)
        } else {
            computer::layout(view.options, seed).map(|planes| Move::Arrange { planes })
        }
    }
}
