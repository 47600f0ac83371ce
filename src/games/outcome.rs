//! How a game ended, in terms that suit every game.

use serde::{Deserialize, Serialize};

use super::Seat;

/// How a game ended.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Outcome {
    /// Who won. Nobody has after a draw, or when a lone player loses.
    pub winners: Vec<Seat>,
    /// The result as a phrase, such as `won with 3 guesses in 96.3 s`.
    pub summary: String,
    /// The options that set this game's table apart from others, such as a board's size.
    pub category: Option<String>,
    /// The results that may enter a score table, best first. A lost or surrendered game has none.
    pub scores: Vec<Score>,
}

/// One seat's result, as a score table takes it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Score {
    /// Whose result it is.
    pub seat: Seat,
    /// That player's name, in a game that knows names.
    pub player: Option<String>,
    /// Milliseconds, shots, points or turns. In every game the lowest is best.
    pub value: i64,
}
