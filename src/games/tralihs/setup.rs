//! The options of a game.

use serde::{Deserialize, Serialize};

use crate::deck::PlayDeck;

/// The options of a game. The default is a board of 20 × 15 and two fresh decks.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Setup {
    /// From 8 to 32 squares, the border included.
    pub width: u8,
    /// From 7 to 31 squares, the border included.
    pub height: u8,
    /// What a player sees of their top card before paying for it.
    pub top_card: TopCard,
    /// Decides the shuffles, and the fresh decks. Its low 53 bits count.
    pub seed: u64,
    /// Red's play-deck, or `None` for a fresh one.
    pub red: Option<PlayDeck>,
    /// Green's play-deck, or `None` for a fresh one.
    pub green: Option<PlayDeck>,
}

impl Default for Setup {
    fn default() -> Self {
        Self { width: 20, height: 15, top_card: TopCard::default(), seed: 0, red: None, green: None }
    }
}

impl Setup {
    /// The default options, with this seed.
    pub fn new(seed: u64) -> Self {
        Self { seed, ..Self::default() }
    }
}

/// What a player sees of their top card before paying for it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum TopCard {
    /// Its path part.
    #[default]
    Path,
    /// Its picture, from which a collector may know its part.
    Picture,
    /// Nothing.
    Back,
}
