//! The shape that all five games share.

use std::fmt::Debug;

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::{Outcome, Seat, Unit};
use crate::{Error, Result};

/// Keeps [`Game`] to this crate's games, so that it can gain methods.
pub trait Sealed {}

/// A game in progress, or over: its rules, what each seat sees, its record and its computer player.
///
/// Setups, moves and views are plain messages that pass through JSON, so one generic piece of code can
/// drive every game, on one machine or across several.
pub trait Game: Sealed + Clone + Debug {
    /// The game's name in records and score tables.
    const NAME: &'static str;
    /// The seats, in order.
    const SEATS: &'static [Seat];
    /// What its scores count.
    const UNIT: Unit;

    /// The options, and the seed of whatever is left to chance.
    type Setup: Clone + Debug + Serialize + DeserializeOwned;
    /// Something that a player does. In JSON, `type` names its kind.
    type Move: Clone + Debug + PartialEq + Serialize + DeserializeOwned;
    /// All that one seat's screen needs, and nothing that the seat may not see.
    type View: Clone + Debug + PartialEq + Serialize + DeserializeOwned;
    /// Why the rules refuse a move. In JSON, `reason` names its kind.
    type Refusal: std::error::Error + Into<Error> + Serialize;

    /// Begins a game.
    ///
    /// # Errors
    /// If the rules allow no game with this setup.
    fn start(setup: Self::Setup) -> Result<Self>;

    /// The seats, in order.
    fn seats(&self) -> &'static [Seat] {
        Self::SEATS
    }

    /// The seat that the game waits for, or `None` once it is over.
    fn turn(&self) -> Option<Seat>;

    /// Whether the game waits for `seat`. That is the [`turn`](Self::turn), but in PlaneFight both place at once.
    fn waits_for(&self, seat: Seat) -> bool {
        self.turn() == Some(seat)
    }

    /// Every move that [`play`](Self::play) would take from `seat` now, but for shorthands that say so.
    fn legal_moves(&self, seat: Seat) -> Vec<Self::Move>;

    /// Makes a move for `seat`.
    ///
    /// # Errors
    /// If the rules refuse it. The game is then as it was.
    fn play(&mut self, seat: Seat, action: Self::Move) -> Result<(), Self::Refusal>;

    /// Tells the game how long it has been played in all. Call it before each move and before saving.
    ///
    /// The clock never runs backwards and stops when the game ends. Only 4digits and Sudoku keep one.
    fn set_clock(&mut self, milliseconds: u64) {
        let _ = milliseconds;
    }

    /// What `seat` sees. A seat that is not in the game sees what an onlooker would.
    fn view(&self, seat: Seat) -> Self::View;

    /// What a spectator sees: only what all seats may. Its `seat` means nothing.
    fn public_view(&self) -> Self::View {
        self.view(Seat::ALL[3])
    }

    /// How the game ended, or `None` while it goes on.
    fn outcome(&self) -> Option<Outcome>;

    /// The game so far as a `parlour-record` JSON document. It holds every seat's secrets.
    fn record(&self) -> String;

    /// Plays a record through the rules. An unfinished game can then be continued.
    ///
    /// # Errors
    /// If it is not a record of this game, or breaks a rule. The error names the first bad move.
    fn replay(record: &[u8]) -> Result<Self>;

    /// The computer's move for the seat whose view this is, or `None` if the game does not wait for it.
    ///
    /// The same view and seed give the same move on every platform.
    fn computer_move(view: &Self::View, seed: u64) -> Option<Self::Move>;
}
