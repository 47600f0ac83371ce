//! The fields of a record.

use serde::{Deserialize, Serialize};

use super::{Move, TopCard};
use crate::deck::PlayDeck;
use crate::games::Seed;

/// The fields of a Tralihs game record. Fresh decks are written out too, so a replay depends on no deal.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "schema", schemars(rename = "TralihsRecord"))]
pub(in crate::games) struct Record {
    #[cfg_attr(feature = "schema", schemars(range(min = 8, max = 32)))]
    pub width: u8,
    #[cfg_attr(feature = "schema", schemars(range(min = 7, max = 31)))]
    pub height: u8,
    #[serde(default)]
    pub top_card: TopCard,
    /// Whether a bonus card had to be kept before it was played. Older records lack this, and may play it from the top.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub must_keep_bonus: bool,
    /// Decides every shuffle.
    pub seed: Seed,
    pub red: PlayDeck,
    pub green: PlayDeck,
    #[cfg_attr(feature = "schema", schemars(length(max = 100_000)))]
    pub actions: Vec<Move>,
}
