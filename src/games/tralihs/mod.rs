//! Tralihs: two players build paths from collectable cards, and race their pawns home along them.
//!
//! ```
//! use parlour::games::tralihs::{Setup, Tralihs};
//! use parlour::games::{Game, Seed};
//!
//! let mut game = Tralihs::start(Setup::new(Seed::random()?))?;
//! while let Some(seat) = game.turn() {
//!     let action = Tralihs::computer_move(&game.view(seat), 7).unwrap();
//!     game.play(seat, action)?;
//! }
//! assert_eq!(Tralihs::replay(game.record().as_bytes())?.outcome(), game.outcome());
//! # Ok::<(), parlour::Error>(())
//! ```
//!
//! To play with a deck of one's own, put its [`PlayDeck`](crate::deck::PlayDeck) in the [`Setup`].

mod board;
mod computer;
mod engine;
mod moves;
mod piece;
pub(super) mod record;
mod refusal;
mod replay;
mod row;
mod setup;
mod square;
mod view;

pub use engine::Tralihs;
pub use moves::Move;
pub use piece::Piece;
pub use refusal::Refusal;
pub use setup::{Setup, TopCard};
pub use square::{Direction, Square};
pub use view::{Colour, Face, Place, Player, Strand, Tile, View};

use super::game::Sealed;
use super::{Game, Outcome, Seat, Unit};
use crate::Result;

impl Sealed for Tralihs {}

impl Game for Tralihs {
    const NAME: &'static str = "tralihs";
    const SEATS: &'static [Seat] = &Seat::TWO;
    const UNIT: Unit = Unit::Turns;
    type Setup = Setup;
    type Move = Move;
    type View = View;
    type Refusal = Refusal;

    fn start(setup: Setup) -> Result<Self> {
        Self::new(setup)
    }

    fn turn(&self) -> Option<Seat> {
        (!self.is_over()).then_some(self.turn.seat)
    }

    fn legal_moves(&self, seat: Seat) -> Vec<Move> {
        self.moves_of(seat)
    }

    fn play(&mut self, seat: Seat, action: Move) -> Result<(), Refusal> {
        self.make_move(seat, action, true)
    }

    fn view(&self, seat: Seat) -> View {
        View::of(self, seat)
    }

    fn outcome(&self) -> Option<Outcome> {
        self.result()
    }

    fn record(&self) -> String {
        super::record::write_version(self.record.seed.record_version(), Self::NAME, &self.record)
    }

    fn replay(record: &[u8]) -> Result<Self> {
        replay::read(record)
    }

    fn computer_move(view: &View, seed: u64) -> Option<Move> {
        computer::choose(view, seed)
    }
}
