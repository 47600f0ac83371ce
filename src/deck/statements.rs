//! What a deck's owner signs. These types are the file format.

use chrono::{DateTime, TimeDelta, Utc};
use serde::{Deserialize, Serialize};

use super::hand::CardList;
use super::identity::Certified;
use super::{Card, Id, Kind, Player, PublicKey, Swap, Trust};
use crate::signing::{Hex, Signed, Statement, date};

pub(super) type Date = DateTime<Utc>;

/// How long a mailed file is valid, the last instant included.
pub(super) const VALIDITY: TimeDelta = TimeDelta::hours(168);
/// How long an offer reserves its cards, the last instant included.
pub(super) const RESERVATION: TimeDelta = TimeDelta::hours(336);
/// How far ahead of our clock a file's date may be.
const CLOCK_SKEW: TimeDelta = TimeDelta::hours(1);

/// Whether `date` lies in the seven days from `start`.
pub(super) fn in_week_from(start: Date, date: Date) -> bool {
    (start..=start + VALIDITY).contains(&date)
}

/// Whether `date` lies so far in the future that one of two clocks is, or was, wrong.
pub(super) fn is_ahead(date: Date, now: Date) -> bool {
    date > now + CLOCK_SKEW
}

/// What never changes about a deck. Its hash is the deck's id, which every statement of the deck names.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub(super) struct Record {
    #[cfg_attr(feature = "schema", schemars(extend("const" = 1)))]
    pub version: u32,
    pub owner: PublicKey,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub certificate: Option<Signed<Certified>>,
    pub nonce: Hex<16>,
    #[cfg_attr(feature = "schema", schemars(range(min = 32, max = 64)))]
    pub size: u8,
    #[serde(deserialize_with = "date::deserialize")]
    pub date: Date,
}

impl Record {
    pub fn player(&self, trust: &Trust) -> Player {
        Player::new(self.owner, self.certificate.as_deref(), trust)
    }
}

/// Who may accept an offer. In JSON it is `"anyone"`, `{"deck": id}` or `{"player": key}`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Addressee {
    /// Any deck. Several may accept, and only the first answer completes.
    Anyone,
    /// One deck, so there is only one possible taker.
    Deck(Id),
    /// Any deck of one player. As with an open offer, several may accept.
    Player(PublicKey),
}

impl Addressee {
    /// Whether more than one deck could accept an offer that can complete only once.
    pub fn can_be_taken_twice(self) -> bool {
        !matches!(self, Self::Deck(_))
    }

    pub(super) fn admits(self, deck: Id, owner: PublicKey) -> bool {
        match self {
            Self::Anyone => true,
            Self::Deck(id) => id == deck,
            Self::Player(key) => key == owner,
        }
    }
}

/// An entry's place in its deck's history.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub(super) struct Link {
    pub deck: Id,
    /// From 1.
    #[cfg_attr(feature = "schema", schemars(range(min = 1)))]
    pub sequence: u32,
    /// The id of the entry before, or of the deck.
    pub previous: Id,
}

/// Binds nobody, so it is no entry of the history.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub(super) struct Proposal {
    pub deck: Id,
    pub discard: CardList,
    pub obtain: CardList,
    #[serde(deserialize_with = "date::deserialize")]
    pub date: Date,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub(super) struct Offer {
    pub link: Link,
    pub to: Addressee,
    pub discard: CardList,
    pub obtain: CardList,
    /// The proposal that it answers.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub proposal: Option<Id>,
    /// The first offer of a line of renewals.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub renews: Option<Id>,
    pub nonce: Hex<16>,
    #[serde(deserialize_with = "date::deserialize")]
    pub date: Date,
}

impl Offer {
    pub fn is_one_pair(&self) -> bool {
        self.discard.len() == 1 && self.obtain.len() == 1
    }

    /// Whether `date` is near enough for it to reserve cards. An offer from a clock that ran far ahead does not.
    pub fn spans(&self, date: Date) -> bool {
        (self.date - date).abs() <= RESERVATION
    }

    /// Whether it allows `swap`, as its maker sees that.
    pub fn allows(&self, swap: Swap) -> bool {
        swap.gave != swap.got && self.discard.has(swap.gave) && self.obtain.has(swap.got)
    }
}

impl Signed<Offer> {
    /// What an offer has in common with its renewals, and with no offer of another deck.
    pub(super) fn line(&self) -> (Id, Id) {
        (self.link.deck, self.renews.unwrap_or_else(|| self.id()))
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub(super) struct Acceptance {
    pub link: Link,
    pub offer: Id,
    pub gives: Card,
    pub gets: Card,
    #[serde(deserialize_with = "date::deserialize")]
    pub date: Date,
}

impl Acceptance {
    /// As the accepting side sees it.
    pub fn swap(&self) -> Swap {
        Swap { gave: self.gives, got: self.gets }
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub(super) struct Completion {
    pub link: Link,
    pub acceptance: Id,
    /// The date of the swapped deck that brought the acceptance, which becomes the deck's date.
    #[serde(deserialize_with = "date::deserialize")]
    pub file_date: Date,
    #[serde(deserialize_with = "date::deserialize")]
    pub date: Date,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub(super) struct Cancellation {
    pub link: Link,
    pub offer: Id,
    #[serde(deserialize_with = "date::deserialize")]
    pub date: Date,
}

/// Turns an acceptance down for good, so that its signer may undo it.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub(super) struct Return {
    pub link: Link,
    pub offer: Id,
    pub acceptance: Id,
    #[serde(deserialize_with = "date::deserialize")]
    pub date: Date,
}

/// Takes back an own acceptance that was returned.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub(super) struct Undo {
    pub link: Link,
    pub r#return: Id,
    #[serde(deserialize_with = "date::deserialize")]
    pub date: Date,
}

/// Signs a file as a whole, so that its history cannot be cut short nor its kind changed.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub(super) struct Seal {
    /// The file's version, from 2 on.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "schema", schemars(extend("const" = 2)))]
    pub version: Option<u64>,
    pub kind: Kind,
    pub deck: Id,
    /// The id of the last entry, or of the deck.
    pub head: Id,
    #[cfg_attr(feature = "schema", schemars(length(min = 32, max = 64)))]
    pub cards: Vec<Card>,
    #[serde(deserialize_with = "date::deserialize")]
    pub date: Date,
}

impl Seal {
    pub fn file_version(&self) -> u64 {
        self.version.unwrap_or(1)
    }
}

macro_rules! statement_types {
    ($($statement:ty: $name:literal),*) => {
        $(impl Statement for $statement {
            const TYPE: &'static str = $name;
        })*
    };
}

statement_types! {
    Record: "parlour.deck.v1",
    Proposal: "parlour.proposal.v1",
    Offer: "parlour.offer.v1",
    Acceptance: "parlour.acceptance.v1",
    Completion: "parlour.completion.v1",
    Cancellation: "parlour.cancellation.v1",
    Return: "parlour.return.v1",
    Undo: "parlour.undo.v1",
    Seal: "parlour.seal.v1"
}
