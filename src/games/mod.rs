//! The rules of five games.

mod game;
mod outcome;
mod record;
mod seat;
pub mod tralihs;

pub use game::Game;
pub use outcome::{Outcome, Score};
pub use seat::Seat;
