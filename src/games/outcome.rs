//! How a game ended, in terms that suit every game.

use serde::{Deserialize, Serialize};

use super::Seat;

/// How a game ended.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Outcome {
    /// Who won. Nobody has after a draw, or when a lone player loses.
    pub winners: Vec<Seat>,
    /// What ended it, for a frontend that words the result itself.
    pub ending: Ending,
    /// The result as a phrase, such as `won with 3 guesses in 96.3 s`.
    pub summary: String,
    /// The options that set this game's table apart from others, such as a board's size.
    pub category: Option<String>,
    /// The results that may enter a score table, best first. A lost or surrendered game has none.
    pub scores: Vec<Score>,
}

/// What ended a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Ending {
    /// It was won in the ordinary way.
    Won,
    /// A lone player ran out of guesses.
    Lost,
    /// Nobody won.
    Drawn,
    /// The loser gave up.
    Surrendered,
    /// In Pig, one side took all 16 scoring cards.
    Slam,
}

/// One seat's result, as a score table takes it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Score {
    /// Whose result it is.
    pub seat: Seat,
    /// That player's name, in a game that knows names.
    pub player: Option<String>,
    /// The result. In every game the lowest is best.
    pub value: i64,
    /// What the value counts.
    pub unit: Unit,
}

/// What a game's scores count.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Unit {
    /// The time, in 4digits and Sudoku.
    Milliseconds,
    /// The total, in Pig.
    Points,
    /// The winner's shots, in PlaneFight.
    Shots,
    /// The winner's turns, in Tralihs.
    Turns,
}
