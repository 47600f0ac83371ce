//! How a game begins.

use serde::{Deserialize, Serialize};

use crate::deck::PlayDeck;
use crate::games::Seed;

/// How a game begins.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Setup {
    /// Decides the shuffles, and the fresh decks.
    pub seed: Seed,
    /// From 8 to 32 squares, the border included; 20 unless changed.
    #[serde(default = "usual_width")]
    pub width: u8,
    /// From 7 to 31 squares, the border included; 15 unless changed.
    #[serde(default = "usual_height")]
    pub height: u8,
    /// What a player sees of their top card before paying for it.
    #[serde(default)]
    pub top_card: TopCard,
    /// Red's play-deck, or `None` for a fresh one.
    pub red: Option<PlayDeck>,
    /// Green's play-deck, or `None` for a fresh one.
    pub green: Option<PlayDeck>,
}

fn usual_width() -> u8 {
    20
}

fn usual_height() -> u8 {
    15
}

impl Setup {
    /// A board of 20 × 15 and two fresh decks, which follow from `seed`.
    pub fn new(seed: impl Into<Seed>) -> Self {
        let (width, height) = (usual_width(), usual_height());
        Self { seed: seed.into(), width, height, top_card: TopCard::default(), red: None, green: None }
    }
}

/// What a player sees of their top card before paying for it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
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
