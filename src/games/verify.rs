//! Checks the record of any game.

use serde::{Deserialize, Serialize};
use serde_json::Value;
use serde_json::value::RawValue;

use super::fourdigits::{self, FourDigits};
use super::pig::Pig;
use super::planefight::PlaneFight;
use super::sudoku::Sudoku;
use super::tralihs::Tralihs;
use super::{Game, Outcome, Score, Seed, Unit, record};
use crate::diagnostic::Code;
use crate::sudoku::{self, Grid, Rating};
use crate::support::names::name_key;
use crate::words::{list, quoted};
use crate::{Error, Result};

/// The fields that can be changed or dropped in the record of a game without breaking its replay.
const INESSENTIAL: [&str; 7] =
    ["version", "milliseconds", "players", "seed", "secret_seed", "top_card", "must_keep_bonus"];

/// What the rules make of a record. Nothing in it is taken on the record's word but the time and the names.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Replay {
    /// The game's name: `4digits`, `pig`, `planefight`, `sudoku` or `tralihs`.
    #[cfg_attr(feature = "schema", schemars(extend("enum" = GAMES.iter().map(|(name, _)| name).collect::<Vec<_>>())))]
    pub game: &'static str,
    /// How it ended, or `None` if it is unfinished.
    pub outcome: Option<Outcome>,
    /// What the outcome's values count.
    pub unit: Unit,
    /// How many hints were used, in a game that gives them.
    pub hints: Option<usize>,
    /// The record as the engine writes it, without any field that the engine does not know.
    pub record: String,
    /// In 4digits, the seed that picked the secret. Games with two seeds are two games, however alike.
    #[serde(skip)]
    pub(crate) seed: Option<Seed>,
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
        let no_score = |why: &str| Error::new(Code::NoScore, format!("the game gives no score: {why}"));
        let outcome = self.outcome.as_ref().ok_or_else(|| no_score("it is not finished"))?;
        if outcome.scores.is_empty() {
            return Err(no_score(&outcome.summary));
        }
        let named = |is_player: &dyn Fn(&str) -> bool| {
            outcome.scores.iter().find(|score| score.player.as_deref().is_none_or(is_player))
        };
        let score =
            named(&|name| name == player).or_else(|| named(&|name| name_key(name) == name_key(player)));
        score.ok_or_else(|| {
            let names = outcome.scores.iter().filter_map(|score| score.player.as_deref()).map(quoted);
            Error::new(Code::UnknownPlayer, format!("{} did not play in this game", quoted(player)))
                .with_help(format!("the players were {}", list(names, "and")))
        })
    }

    /// The same for every copy of a game, whatever was done to the fields that its moves do not depend on.
    pub(crate) fn identity(&self) -> String {
        if self.game == Sudoku::NAME
            && let Ok(game) = Sudoku::replay(self.record.as_bytes())
        {
            return game.identity();
        }
        let mut fields: serde_json::Map<_, _> = serde_json::from_str(&self.record).unwrap_or_default();
        fields.retain(|name, _| !INESSENTIAL.contains(&name.as_str()));
        Value::Object(fields).to_string()
    }

    /// The level of a Sudoku that is far easier than the level which `category` ends in. Publishers rate
    /// differently, so one level is allowed.
    pub(crate) fn level_far_below(&self, category: &str) -> Option<&'static str> {
        let level = |rating: Rating| rating.get().div_ceil(2);
        let word = category.rsplit(|sign: char| !sign.is_alphabetic()).find(|word| !word.is_empty())?;
        let stated =
            (1..=10).filter_map(Rating::new).find(|rating| word.eq_ignore_ascii_case(rating.name()))?;
        let rating = sudoku::rate(&Self::timed_setup(&self.record)?.parse().ok()?).ok()?.rating;
        (level(rating) + 1 < level(stated)).then(|| rating.name())
    }

    /// The secret or the puzzle in the record of a timed game, read without replaying it.
    pub(crate) fn timed_setup(record: &str) -> Option<String> {
        #[derive(Deserialize)]
        struct Head<'a> {
            game: String,
            #[serde(borrow)]
            secret: Option<&'a RawValue>,
            #[serde(borrow)]
            puzzle: Option<&'a RawValue>,
        }
        let Head { game, secret, puzzle } = serde_json::from_str(record).ok()?;
        match game.as_str() {
            FourDigits::NAME => {
                Some(serde_json::from_str::<fourdigits::Code>(secret?.get()).ok()?.to_string())
            }
            Sudoku::NAME => Some(serde_json::from_str::<Grid>(puzzle?.get()).ok()?.to_string()),
            _ => None,
        }
    }
}

type Replayer = fn(&[u8]) -> Result<Replay>;

const GAMES: &[(&str, Replayer)] = &[
    (FourDigits::NAME, |record| {
        FourDigits::replay(record).map(|game| Replay { seed: game.seed, ..report(&game) })
    }),
    // An unfinished sheet is a valid record, though nobody can deal its next hand.
    (Pig::NAME, |record| Ok(report(&Pig::load(record)?))),
    (PlaneFight::NAME, |record| Ok(report(&PlaneFight::replay(record)?))),
    (Sudoku::NAME, |record| {
        let game = Sudoku::replay(record)?;
        Ok(Replay { hints: Some(game.hints()), ..report(&game) })
    }),
    (Tralihs::NAME, |record| Ok(report(&Tralihs::replay(record)?))),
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
            .error_at("/game", Code::UnknownGame, message)
            .with_help(format!("the games are {known}")));
    };
    replay(record)
}

fn report<G: Game>(game: &G) -> Replay {
    Replay {
        game: G::NAME,
        outcome: game.outcome(),
        unit: G::UNIT,
        hints: None,
        record: game.record(),
        seed: None,
    }
}
