//! Pig, or Gong Zhu: a relative of Hearts for four, in which plus points are bad.
//!
//! [`Pig`] deals and plays a game, [`Sheet`] keeps the score of one played with real cards, and
//! [`Options::score`] values one pile of cards.
//!
//! ```
//! use parlour::games::pig::{Move, Pig, Setup};
//! use parlour::games::{Game, Seat, Seed};
//!
//! let mut game = Pig::start(Setup::new(Seed::random()?))?;
//! for &seat in game.seats() {
//!     game.play(seat, Move::Show { cards: vec![] })?;
//! }
//! let leader = game.turn().unwrap();
//! assert_eq!(game.view(leader).playable, ["2S".parse()?]);
//! assert_eq!(game.view(Seat::FIRST).cards.len(), 13);
//! # Ok::<(), parlour::Error>(())
//! ```

mod card;
mod computer;
mod hand;
mod notation;
mod options;
mod refusal;
pub(super) mod replay;
mod round;
mod scoring;
mod sheet;
mod view;

use serde::{Deserialize, Serialize};

pub use card::{Card, Suit};
pub use hand::Trick;
pub use options::{
    Alone, End, HeartsLead, MoonPig, MoonShown, Opening, Options, PairLimit, PairScore, PigCard, ShownDelay,
    Slam,
};
pub use refusal::Refusal;
pub use scoring::{HandScore, Role, Step, Worth};
pub use sheet::{Pile, Row, Sheet, SheetReport, Standing};
pub use view::{Phase, View};

use super::game::Sealed;
use super::{Game, Outcome, Seat, Seed, Unit};
use crate::diagnostic::Code;
use crate::{Error, Result};
use round::Round;

/// How a game begins.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Setup {
    /// Decides every deal.
    pub seed: Seed,
    /// The names in seats 1 to 4: `player1` to `player4` unless changed.
    #[serde(default = "default_players")]
    pub players: [String; 4],
    /// The rules.
    #[serde(default)]
    pub options: Options,
}

impl Setup {
    /// A game by the default rules, whose deals follow from `seed`.
    pub fn new(seed: impl Into<Seed>) -> Self {
        Self { seed: seed.into(), players: default_players(), options: Options::default() }
    }
}

fn default_players() -> [String; 4] {
    Seat::ALL.map(|seat| format!("player{}", seat.number()))
}

/// What a player does.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(tag = "type", rename_all = "kebab-case", deny_unknown_fields)]
#[non_exhaustive]
pub enum Move {
    /// Says, once before each hand, which cards the seat shows.
    Show {
        /// The cards, often none.
        cards: Vec<Card>,
    },
    /// Plays to the trick. After the last trick the hand is scored and the next is dealt.
    Play {
        /// The card.
        card: Card,
    },
}

/// A game of Pig that the engine deals.
#[derive(Clone, Debug)]
pub struct Pig {
    sheet: Sheet,
    /// A game that was played with real cards has none.
    seed: Option<Seed>,
    round: Option<Round>,
}

impl Pig {
    /// The score so far.
    pub fn sheet(&self) -> &Sheet {
        &self.sheet
    }

    /// Scores the hand if it is finished, and deals the next if one is due.
    fn settle(&mut self) {
        if let Some(round) = self.round.take_if(|round| round.hand.is_over()) {
            self.sheet.push(round.into_entry());
        }
        if self.round.is_none() && !self.sheet.is_over() {
            self.round =
                self.seed.map(|seed| Round::new(round::deal(seed, self.sheet.entries.len()), &self.sheet));
        }
    }
}

impl Sealed for Pig {}

impl Game for Pig {
    const NAME: &'static str = "pig";
    const SEATS: &'static [Seat] = &Seat::ALL;
    const UNIT: Unit = Unit::Points;
    type Setup = Setup;
    type Move = Move;
    type View = View;
    type Refusal = Refusal;

    fn start(Setup { seed, players, options }: Setup) -> Result<Self> {
        let mut game = Self { sheet: Sheet::new(players, options)?, seed: Some(seed.check()?), round: None };
        game.settle();
        Ok(game)
    }

    fn turn(&self) -> Option<Seat> {
        self.round.as_ref().map(Round::turn)
    }

    fn legal_moves(&self, seat: Seat) -> Vec<Move> {
        let Some(round) = self.round.as_ref().filter(|round| round.turn() == seat) else { return Vec::new() };
        let options = self.sheet.options();
        if round.to_show.is_some() {
            let showable = round.dealt[seat.index()] & options.showable();
            return showable.subsets().map(|cards| Move::Show { cards: cards.to_vec() }).collect();
        }
        round.hand.playable(options).iter().map(|card| Move::Play { card }).collect()
    }

    fn play(&mut self, seat: Seat, action: Move) -> Result<(), Refusal> {
        let round = self.round.as_mut().ok_or(Refusal::GameOver)?;
        if round.turn() != seat {
            return Err(Refusal::OutOfTurn { turn: round.turn() });
        }
        match action {
            Move::Show { cards } => round.show(&cards, self.sheet.options())?,
            Move::Play { card } => round.play(card, self.sheet.options())?,
        }
        self.settle();
        Ok(())
    }

    fn view(&self, seat: Seat) -> View {
        View::of(self, Some(seat))
    }

    fn public_view(&self) -> View {
        View::of(self, None)
    }

    fn outcome(&self) -> Option<Outcome> {
        self.sheet.outcome()
    }

    fn record(&self) -> String {
        replay::write(&self.sheet, self.seed, self.round.as_ref())
    }

    fn replay(record: &[u8]) -> Result<Self> {
        let game = Self::load(record)?;
        if game.round.is_none() && !game.sheet.is_over() {
            return Err(Error::new(
                Code::NoDeal,
                "this unfinished game has no `seed`, so no more hands can be dealt",
            )
            .with_help("it is the sheet of a game with real cards; open it as a sheet"));
        }
        Ok(game)
    }

    /// The move that does best on average over 200 deals of the cards that the seat has not seen.
    fn computer_move(view: &View, seed: u64) -> Option<Move> {
        computer::choose(view, seed)
    }
}
