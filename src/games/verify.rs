//! Checks the record of any game.

use serde::Serialize;

use super::fourdigits::FourDigits;
use super::pig::Pig;
use super::planefight::PlaneFight;
use super::sudoku::Sudoku;
use super::tralihs::Tralihs;
use super::{Game, Outcome, Score, record};
use crate::support::words::{list, quoted};
use crate::{Error, Result};

/// What the rules make of a record. Nothing in it is taken on the record's word but the time and the names.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Replay {
    /// The game's name: `4digits`, `pig`, `planefight`, `sudoku` or `tralihs`.
    pub game: &'static str,
    /// How it ended, or `None` if it is unfinished.
    pub outcome: Option<Outcome>,
    /// The record as the engine writes it, without any field that the engine does not know.
    pub record: String,
}

impl Replay {
    /// The value that a score table takes: the total of `player` in Pig, and the winner's in the other games.
    ///
    /// # Errors
    /// `no-score` if the game is unfinished, lost, drawn, surrendered or untimed, and `unknown-player` if the
    /// record names its players and `player` is not among them.
    pub fn score(&self, player: &str) -> Result<i64> {
        self.score_of(player).map(|score| score.value)
    }

    pub(crate) fn score_of(&self, player: &str) -> Result<&Score> {
        let no_score = |why: &str| Error::new("no-score", format!("the game gives no score: {why}"));
        let outcome = self.outcome.as_ref().ok_or_else(|| no_score("it is not finished"))?;
        if outcome.scores.is_empty() {
            return Err(no_score(&outcome.summary));
        }
        let is_player = |name: &String| name.to_lowercase() == player.trim().to_lowercase();
        let score = outcome.scores.iter().find(|score| score.player.as_ref().is_none_or(is_player));
        score.ok_or_else(|| {
            let names = outcome.scores.iter().filter_map(|score| score.player.as_deref()).map(quoted);
            Error::new("unknown-player", format!("{} did not play in this game", quoted(player)))
                .with_help(format!("the players were {}", list(names, "and")))
        })
    }
}

type Replayer = fn(&[u8]) -> Result<Replay>;

const GAMES: &[(&str, Replayer)] = &[
    (FourDigits::NAME, replay::<FourDigits>),
    // An unfinished sheet is a sound record, though nobody can deal its next hand.
    (Pig::NAME, |record| Pig::load(record).map(|game| report(&game))),
    (PlaneFight::NAME, replay::<PlaneFight>),
    (Sudoku::NAME, replay::<Sudoku>),
    (Tralihs::NAME, replay::<Tralihs>),
];

/// Plays a record of any of the five games through its rules.
///
/// This proves that the game is possible. It cannot prove that the clock was honest or that nobody peeked.
///
/// # Errors
/// If `record` is not a record, or breaks a rule: `illegal-move` and `wrong-reply` name the first bad move.
pub fn verify(record: &[u8]) -> Result<Replay> {
    let (document, game) = record::open(record)?;
    let Some((_, replay)) = GAMES.iter().find(|(name, _)| *name == game) else {
        let message = format!("there are no rules for a game called {}", quoted(&game));
        let known = list(GAMES.iter().map(|(name, _)| quoted(name)), "and");
        return Err(document
            .error_at("/game", "unknown-game", message)
            .with_help(format!("the games are {known}")));
    };
    replay(record)
}

fn replay<G: Game>(record: &[u8]) -> Result<Replay> {
    G::replay(record).map(|game| report(&game))
}

fn report<G: Game>(game: &G) -> Replay {
    Replay { game: G::NAME, outcome: game.outcome(), record: game.record() }
}
