//! The whole series, as a frontend lays it out.

use serde::Serialize;

use super::{Card, Collection, PathPart};

/// A collection with its six cards.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct CollectionInfo {
    /// From 1 to 30.
    pub number: Collection,
    /// Whether it is dealt half as often.
    pub rare: bool,
    /// Its cards, in order.
    pub cards: [CardInfo; 6],
}

/// A card with all that follows from its name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct CardInfo {
    /// The card.
    pub card: Card,
    /// Its collection.
    pub collection: Collection,
    /// Within the collection, from 1 to 6.
    pub number: u8,
    /// In card order, from 0 to 179.
    pub index: usize,
    /// The piece of path that it shows.
    pub part: PathPart,
}

/// The 30 collections, in order.
pub fn series() -> Vec<CollectionInfo> {
    let card = |card: Card| CardInfo {
        card,
        collection: card.collection(),
        number: card.number(),
        index: card.index(),
        part: card.part(),
    };
    let collection = |number: Collection| CollectionInfo {
        number,
        rare: number.is_rare(),
        cards: number.cards().map(card),
    };
    Collection::all().map(collection).collect()
}
