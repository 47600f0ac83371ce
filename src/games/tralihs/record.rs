//! The fields of a record.

use serde::{Deserialize, Serialize};

use super::{Move, TopCard};
use crate::deck::PlayDeck;

/// A record's own fields. Fresh decks are written out too, so a replay depends on no deal.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Record {
    pub width: u8,
    pub height: u8,
    #[serde(default)]
    pub top_card: TopCard,
    /// Whether a bonus card had to be kept before it was played. Older records lack this, and may play it from the top.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub must_keep_bonus: bool,
    /// Decides every shuffle.
    pub seed: u64,
    pub red: PlayDeck,
    pub green: PlayDeck,
    pub actions: Vec<Move>,
}
