//! Tralihs: two players build paths from collectable cards, and race their pawns home along them.
//!
//! ```
//! use parlour::games::Game;
//! use parlour::games::tralihs::{Setup, Tralihs};
//!
//! let mut game = Tralihs::start(Setup::new(7))?;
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
