//! 4digits, or Bulls and Cows: find a secret of four different digits in eight guesses, against the clock.
//!
//! ```
//! use parlour::games::fourdigits::{FourDigits, Move, Refusal, Setup};
//! use parlour::games::{Game, Seat};
//!
//! let mut game = FourDigits::start(Setup::with_secret("5184".parse()?))?;
//! assert_eq!(game.play(Seat::FIRST, Move::guess("1123")), Err(Refusal::RepeatedDigit { digit: 1 }));
//! game.play(Seat::FIRST, Move::guess("1234"))?;
//! assert_eq!(game.view(Seat::FIRST).guesses[0].reply.to_string(), "1A1B");
//!
//! game.set_clock(96_300);
//! game.play(Seat::FIRST, Move::guess("5184"))?;
//! assert_eq!(game.outcome().unwrap().summary, "won with 2 guesses in 96.3 s");
//! # Ok::<(), parlour::Error>(())
//! ```

mod code;
mod computer;
mod hints;
mod refusal;

use serde::{Deserialize, Serialize};

pub use code::{Code, Reply};
pub use hints::{HintGrid, HintRow, HintTable};
pub use refusal::Refusal;

use super::clock::Clock;
use super::game::Sealed;
use super::{Ending, Game, Outcome, Seat, Seed, Unit, record};
use crate::Result;
use crate::words::count;

const MOST_GUESSES: usize = 8;

/// How a game begins.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Setup {
    /// Picks the secret.
    pub seed: Seed,
    /// A secret to use instead.
    #[serde(default)]
    pub secret: Option<Code>,
    /// Whether each guess fills in the hint table.
    #[serde(default)]
    pub auto_fill: bool,
}

impl Setup {
    /// A game whose secret follows from `seed`.
    pub fn new(seed: impl Into<Seed>) -> Self {
        Self { seed: seed.into(), secret: None, auto_fill: false }
    }

    /// A game with a chosen secret.
    pub fn with_secret(secret: Code) -> Self {
        Self { secret: Some(secret), ..Self::new(0) }
    }
}

/// What the player does. Only a guess counts as a turn.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(tag = "type", rename_all = "kebab-case", deny_unknown_fields)]
#[non_exhaustive]
pub enum Move {
    /// Guesses the secret.
    Guess {
        /// The text as it was typed.
        guess: String,
    },
    /// Ticks or unticks a box of the hint table.
    Toggle {
        /// Which grid.
        grid: HintGrid,
        /// The row, from 0 to 9.
        digit: u8,
        /// A place box from 1 to 4, or `None` for the row box.
        place: Option<u8>,
    },
    /// Turns auto fill on or off for the guesses to come.
    ToggleAutoFill,
}

impl Move {
    /// A guess, from a [`Code`] or from typed text.
    pub fn guess(guess: impl ToString) -> Self {
        Self::Guess { guess: guess.to_string() }
    }
}

/// A guess that was made, and its reply.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Guess {
    /// The number guessed.
    pub guess: Code,
    /// What it was answered.
    pub reply: Reply,
}

/// What the player sees.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct View {
    /// Whose view this is.
    pub seat: Seat,
    /// Seat 1, until the game is over.
    pub turn: Option<Seat>,
    /// The guesses so far.
    pub guesses: Vec<Guess>,
    /// How many of the eight are unused.
    pub guesses_left: usize,
    /// The secrets that suit every reply so far, smallest first.
    pub possible: Vec<Code>,
    /// The player's notes.
    pub hint_table: HintTable,
    /// Whether each guess fills in the notes.
    pub auto_fill: bool,
    /// The clock, as it was last set.
    pub milliseconds: u64,
    /// The secret, once the game is over.
    pub secret: Option<Code>,
    /// How the game ended.
    pub outcome: Option<Outcome>,
}

/// A game of 4digits.
#[derive(Clone, Debug)]
pub struct FourDigits {
    secret: Code,
    /// The seed that picked the secret, if one did.
    pub(super) seed: Option<Seed>,
    guesses: Vec<Guess>,
    clock: Clock,
    notes: Notes,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
struct Notes {
    auto_fill: bool,
    hint_table: HintTable,
}

#[derive(Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "schema", schemars(rename = "FourDigitsRecord"))]
pub(super) struct Record {
    secret: Code,
    /// The seed that picked the secret, as text. It tells apart two games that happened to go alike.
    #[serde(skip_serializing_if = "Option::is_none")]
    secret_seed: Option<String>,
    #[serde(default, skip_serializing_if = "Clock::is_unset")]
    milliseconds: Clock,
    #[cfg_attr(feature = "schema", schemars(length(max = 8)))]
    guesses: Vec<RecordedGuess>,
    /// Kept only while the game goes on.
    #[serde(skip_serializing_if = "Option::is_none")]
    notes: Option<Notes>,
}

// Its guess is any text, so that a bad one is refused as a move, with its number.
#[derive(Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
struct RecordedGuess {
    #[cfg_attr(feature = "schema", schemars(with = "Code"))]
    guess: String,
    reply: Reply,
}

impl FourDigits {
    fn is_won(&self) -> bool {
        self.guesses.last().is_some_and(|last| last.guess == self.secret)
    }

    fn is_over(&self) -> bool {
        self.is_won() || self.guesses.len() == MOST_GUESSES
    }

    fn was_guessed(&self, code: Code) -> bool {
        self.guesses.iter().any(|made| made.guess == code)
    }

    fn guess(&mut self, text: &str) -> Result<(), Refusal> {
        let guess = text.parse()?;
        if self.was_guessed(guess) {
            return Err(Refusal::AlreadyGuessed { guess: text.into() });
        }
        let made = Guess { guess, reply: self.secret.reply_to(guess) };
        self.guesses.push(made);
        if self.notes.auto_fill {
            self.notes.hint_table.auto_fill(made);
        }
        Ok(())
    }
}

fn secret_of(seed: Seed) -> Code {
    Code::all().nth(seed.dealer().below(Code::COUNT)).expect("the draw is below the count")
}

impl Sealed for FourDigits {}

impl Game for FourDigits {
    const NAME: &'static str = "4digits";
    const SEATS: &'static [Seat] = &[Seat::FIRST];
    const UNIT: Unit = Unit::Milliseconds;
    type Setup = Setup;
    type Move = Move;
    type View = View;
    type Refusal = Refusal;

    fn start(setup: Setup) -> Result<Self> {
        Ok(Self {
            secret: setup.secret.unwrap_or_else(|| secret_of(setup.seed)),
            seed: setup.secret.is_none().then_some(setup.seed),
            guesses: Vec::new(),
            clock: Clock::default(),
            notes: Notes { auto_fill: setup.auto_fill, ..Notes::default() },
        })
    }

    fn turn(&self) -> Option<Seat> {
        (!self.is_over()).then_some(Seat::FIRST)
    }

    fn legal_moves(&self, seat: Seat) -> Vec<Move> {
        if self.turn() != Some(seat) {
            return Vec::new();
        }
        let mut moves: Vec<Move> =
            Code::all().filter(|&code| !self.was_guessed(code)).map(Move::guess).collect();
        for grid in [HintGrid::Possible, HintGrid::Certain] {
            for place in [None, Some(1), Some(2), Some(3), Some(4)] {
                moves.extend((0..10).map(|digit| Move::Toggle { grid, digit, place }));
            }
        }
        moves.push(Move::ToggleAutoFill);
        moves
    }

    fn play(&mut self, seat: Seat, action: Move) -> Result<(), Refusal> {
        if self.turn().ok_or(Refusal::GameOver)? != seat {
            return Err(Refusal::NoSuchSeat { seat });
        }
        match action {
            Move::Guess { guess } => self.guess(&guess)?,
            Move::Toggle { grid, digit, place } => self.notes.hint_table.toggle(grid, digit, place)?,
            Move::ToggleAutoFill => self.notes.auto_fill ^= true,
        }
        Ok(())
    }

    fn set_clock(&mut self, milliseconds: u64) {
        if !self.is_over() {
            self.clock.advance_to(milliseconds);
        }
    }

    fn view(&self, seat: Seat) -> View {
        let suits = |code: &Code| self.guesses.iter().all(|made| code.reply_to(made.guess) == made.reply);
        View {
            seat,
            turn: self.turn(),
            guesses: self.guesses.clone(),
            guesses_left: MOST_GUESSES - self.guesses.len(),
            possible: Code::all().filter(suits).collect(),
            hint_table: self.notes.hint_table.clone(),
            auto_fill: self.notes.auto_fill,
            milliseconds: self.clock.milliseconds(),
            secret: self.is_over().then_some(self.secret),
            outcome: self.outcome(),
        }
    }

    fn outcome(&self) -> Option<Outcome> {
        let guesses = || count(self.guesses.len(), "guess");
        let (winners, ending, summary, scores) = match self.turn() {
            Some(_) => return None,
            None if self.is_won() => (
                vec![Seat::FIRST],
                Ending::Won,
                format!("won with {}{}", guesses(), self.clock.phrase()),
                self.clock.scores(),
            ),
            None => (
                vec![],
                Ending::Lost,
                format!("lost after {}; the secret was {}", guesses(), self.secret),
                vec![],
            ),
        };
        Some(Outcome { winners, ending, summary, category: None, scores })
    }

    fn record(&self) -> String {
        let recorded = |made: &Guess| RecordedGuess { guess: made.guess.to_string(), reply: made.reply };
        let body = Record {
            secret: self.secret,
            secret_seed: self.seed.map(|seed| seed.to_string()),
            milliseconds: self.clock,
            guesses: self.guesses.iter().map(recorded).collect(),
            notes: (!self.is_over() && self.notes != Notes::default()).then(|| self.notes.clone()),
        };
        record::write(Self::NAME, &body)
    }

    fn replay(bytes: &[u8]) -> Result<Self> {
        let body: Record = record::read(Self::NAME, bytes)?;
        // A seed that gives another secret was made up, and does not set a copy apart from its original.
        let seed = body
            .secret_seed
            .and_then(|seed| seed.parse().ok())
            .filter(|&seed| secret_of(seed) == body.secret);
        let mut game =
            Self { seed, clock: body.milliseconds, ..Self::start(Setup::with_secret(body.secret))? };
        for (index, RecordedGuess { guess, reply }) in body.guesses.into_iter().enumerate() {
            let which = format!("guess {}", index + 1);
            let at = |field, error| record::locate(error, bytes, format_args!("/guesses/{index}/{field}"));
            game.play(Seat::FIRST, Move::Guess { guess })
                .map_err(|refusal| at("guess", record::bad_move(&which, refusal)))?;
            let made = game.guesses[index];
            if made.reply != reply {
                let which = format_args!("{which} ({})", made.guess);
                return Err(at("reply", record::wrong_reply(which, reply, made.reply)));
            }
        }
        game.notes = body.notes.unwrap_or_default();
        Ok(game)
    }

    /// The guess that leaves the fewest secrets at worst. It needs at most seven, and ignores the seed.
    fn computer_move(view: &View, _seed: u64) -> Option<Move> {
        if view.turn != Some(view.seat) {
            return None;
        }
        computer::best_guess(&view.possible).map(Move::guess)
    }
}
