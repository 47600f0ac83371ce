//! Why a rule refuses.

use std::fmt;

use chrono::{DateTime, Utc};
use serde::Serialize;

use super::card::one_of;
use super::{Addressee, Card, Id, Kind, OfferState, PublicKey, Swap};
use crate::Error;
use crate::diagnostic::Code;
use crate::words::{count, list};

/// A rule's refusal, with its facts. Nothing has changed.
///
/// The rules' numbers are those of the manual's page on swaps. In JSON, `reason` names the variant.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(tag = "reason", rename_all = "kebab-case")]
#[allow(missing_docs, reason = "each variant's text explains its fields")]
pub enum Refusal {
    /// Rule 1: a file of `kind` about `offer`, `dated` then, was valid `until` then.
    Expired { kind: Kind, offer: Option<Id>, dated: DateTime<Utc>, until: DateTime<Utc> },
    /// Rule 1: this deck's own `offer` still reserves its cards, but could be accepted only `until` then.
    OwnOfferExpired { offer: Id, until: DateTime<Utc> },
    /// Rule 2: a file of `kind` about `offer` is `dated` before `deck_date`.
    OlderThanDeck { kind: Kind, offer: Option<Id>, dated: DateTime<Utc>, deck_date: DateTime<Utc> },
    /// Rule 11: a file of `kind` about `offer` is `dated` more than an hour after `now`.
    DatedAhead { kind: Kind, offer: Option<Id>, dated: DateTime<Utc>, now: DateTime<Utc> },
    /// Rule 3: the selection lacks all that `they_give`, or all that `they_want`.
    NoMatch { they_give: Vec<Card>, they_want: Vec<Card> },
    /// Rule 3: the offer needs a selection. Of the `choices` that the deck could make, rule 4 prefers `best`.
    TermsNeeded { best: Swap, choices: usize },
    /// Rule 3: one of the two lists comes to no card.
    NothingSelected,
    /// Rule 5: a file of `kind` is for `wanted`, and this is another `deck`.
    WrongDeck { kind: Kind, wanted: Addressee, deck: Id },
    /// Rule 7: the deck has `accepted` the same offer under another id, before or after it was renewed.
    RenewalOfAccepted { accepted: Id },
    /// Rule 8: the deck would swap with itself.
    SameDeck,
    /// Rule 8: `card` would be swapped for itself.
    SameCard { card: Card },
    /// Rule 8: the deck holds none of `cards`.
    NotHeld { cards: Vec<Card> },
    /// Rule 9: an own `offer` reserves `card`, at most `until` then.
    Reserved { card: Card, offer: Id, until: DateTime<Utc> },
    /// Rule 9: an `own` offer and `theirs` are for the same swap. The lower id stands.
    Crossed { own: Id, theirs: Id },
    /// Rule 9: the accepted `offer` is cancelled or lapsed, as `state` says, and is completed or returned only
    /// on request.
    Late { offer: Id, state: OfferState },
    /// Rule 9: `card` of the cancelled or lapsed `offer` is `reserved_by` another offer by now.
    CardGone { offer: Id, card: Card, reserved_by: Id },
    /// Rule 15: `offer` is live and binds the deck, so its answer cannot be returned.
    StillLive { offer: Id },
    /// Rule 15: a swap deck was given where an answer was to be returned.
    NotAnAnswer,
    /// Several answers to `offer` were returned, so its id does not say which of the `returns` to resend.
    SeveralReturns { offer: Id, returns: Vec<Id> },
    /// The `state` of `offer` does not allow cancelling, renewing or resending it.
    Ended { offer: Id, state: OfferState },
    /// The deck's history does not have `offer`.
    UnknownOffer { offer: Id },
    /// A propose deck was `found` where a file to apply belongs, or the reverse.
    WrongKind { found: Kind },
    /// Signing needs the registration of `owner`; another player's was `found`, or none.
    RegistrationMissing { owner: PublicKey, found: Option<PublicKey> },
    /// The history has no room for another offer, acceptance or return.
    DeckFull,
    /// The new entry would be a `violation` of the history's rules, which would be a bug in this library.
    Inconsistent { violation: &'static str },
}

impl Refusal {
    /// A stable kebab-case name for the kind of refusal.
    pub fn code(&self) -> &'static str {
        self.kind().name()
    }

    fn kind(&self) -> Code {
        match self {
            Self::Expired { .. } | Self::OwnOfferExpired { .. } => Code::Expired,
            Self::OlderThanDeck { .. } => Code::OlderThanDeck,
            Self::DatedAhead { .. } => Code::DatedAhead,
            Self::NoMatch { .. } => Code::NoMatch,
            Self::TermsNeeded { .. } => Code::SelectionNeeded,
            Self::NothingSelected => Code::NothingSelected,
            Self::WrongDeck { .. } => Code::WrongDeck,
            Self::RenewalOfAccepted { .. } => Code::AlreadyAccepted,
            Self::SameDeck => Code::SameDeck,
            Self::SameCard { .. } => Code::SameCard,
            Self::NotHeld { .. } => Code::CardNotHeld,
            Self::Reserved { .. } => Code::CardReserved,
            Self::Crossed { .. } => Code::CrossedOffers,
            Self::Late { .. } => Code::Late,
            Self::CardGone { .. } => Code::CardGone,
            Self::Ended { .. } => Code::OfferEnded,
            Self::UnknownOffer { .. } => Code::UnknownOffer,
            Self::StillLive { .. } => Code::OfferLive,
            Self::SeveralReturns { .. } => Code::AmbiguousOffer,
            Self::WrongKind { .. } | Self::NotAnAnswer => Code::WrongKind,
            Self::RegistrationMissing { .. } => Code::RegistrationMissing,
            Self::DeckFull => Code::LimitExceeded,
            Self::Inconsistent { .. } => Code::BadHistory,
        }
    }

    /// The number of the rule that refuses, and the rule in a few words.
    pub fn rule(&self) -> Option<(u8, &'static str)> {
        Some(match self {
            Self::Expired { .. } | Self::OwnOfferExpired { .. } => (1, "a mailed file is valid for 7 days"),
            Self::OlderThanDeck { .. } => (2, "a file may not be older than the deck that it is used with"),
            Self::NoMatch { .. } | Self::TermsNeeded { .. } | Self::NothingSelected => {
                (3, "each side must discard a card that the other obtains")
            }
            Self::WrongDeck { .. } => (5, "a file applies only to the deck that it is for"),
            Self::RenewalOfAccepted { .. } => (7, "an offer takes effect once in a deck"),
            Self::SameDeck | Self::SameCard { .. } | Self::NotHeld { .. } => {
                (8, "a deck gives a card that it holds, to another deck, for another card")
            }
            Self::Crossed { .. } => (9, "of two offers that cross in the mail, the lower id stands"),
            Self::Reserved { .. } | Self::Late { .. } | Self::CardGone { .. } => {
                (9, "an offer reserves its cards until it is completed, cancelled or 14 days old")
            }
            Self::DatedAhead { .. } => (11, "a file dated more than an hour ahead is not acted on"),
            Self::StillLive { .. } | Self::NotAnAnswer => {
                (15, "only the answer to an offer that has ended is returned")
            }
            _ => return None,
        })
    }
}

/// `the swap deck`.
fn the(kind: Kind) -> String {
    kind.to_string().replacen("a ", "the ", 1)
}

impl fmt::Display for Addressee {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Anyone => f.write_str("anyone"),
            Self::Deck(id) => write!(f, "deck {}", id.short()),
            Self::Player(key) => write!(f, "player {}", key.code()),
        }
    }
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let text = match *self {
            Self::Expired { kind, dated, until, .. } => {
                format!("{} of {dated} expired at {until}", the(kind))
            }
            Self::OwnOfferExpired { offer, until } => {
                format!("offer {} expired at {until}, and still reserves its cards", offer.short())
            }
            Self::OlderThanDeck { kind, dated, deck_date, .. } => {
                format!("{} of {dated} is older than your deck of {deck_date}", the(kind))
            }
            Self::DatedAhead { kind, dated, now, .. } => {
                format!("{} is dated {dated}, but the clock here says {now}", the(kind))
            }
            Self::NoMatch { ref they_give, ref they_want } => {
                format!(
                    "the selections do not match: they give {} for {}",
                    one_of(they_give),
                    one_of(they_want)
                )
            }
            Self::TermsNeeded { choices, .. } => {
                format!("this offer needs your own selection: your deck allows {}", count(choices, "swap"))
            }
            Self::NothingSelected => "one of the two lists comes to no card of this deck".to_owned(),
            Self::WrongDeck { kind, wanted, deck } => {
                format!("{} is for {wanted}, not for deck {}", the(kind), deck.short())
            }
            Self::RenewalOfAccepted { accepted } => {
                format!("this offer was made twice, and the deck has accepted it as {}", accepted.short())
            }
            Self::SameDeck => "a deck cannot swap with itself, and this file came from it".to_owned(),
            Self::SameCard { card } => format!("{card} would be swapped for itself"),
            Self::NotHeld { ref cards } => format!("the deck does not hold {}", one_of(cards)),
            Self::Reserved { card, offer, until } => {
                format!("{card} is reserved for your offer {} until {until}", offer.short())
            }
            Self::Crossed { own, theirs } => format!(
                "their offer {} and your offer {} are for the same swap, and {} stands",
                theirs.short(),
                own.short(),
                if own < theirs { "yours" } else { "theirs" }
            ),
            Self::Late { offer, state } => {
                let verb = if state == OfferState::Lapsed { "has" } else { "is" };
                format!("your partner accepted offer {}, which {verb} {state}", offer.short())
            }
            Self::CardGone { offer, card, reserved_by } => format!(
                "offer {} cannot be completed now: {card} is reserved for your offer {}",
                offer.short(),
                reserved_by.short()
            ),
            Self::StillLive { offer } => format!("offer {} is live, and still binds you", offer.short()),
            Self::NotAnAnswer => "this is an offer, and only an answer can be returned".to_owned(),
            Self::SeveralReturns { offer, ref returns } => {
                let ids = list(returns.iter().map(Id::short), "and");
                format!("offer {} has {}: {ids}", offer.short(), count(returns.len(), "return"))
            }
            Self::Ended { offer, state } => format!("offer {} is {state} already", offer.short()),
            Self::UnknownOffer { offer } => format!("the deck has no record of offer {}", offer.short()),
            Self::WrongKind { found: Kind::Propose } => {
                "this is a propose deck, which is answered with an offer rather than applied".to_owned()
            }
            Self::WrongKind { found } => format!("this is {found}, and only a propose deck is replied to"),
            Self::RegistrationMissing { owner, found } => {
                let found = found
                    .map_or("none is at hand".to_owned(), |key| format!("this is that of {}", key.code()));
                format!("signing for this deck needs the registration file of {}, and {found}", owner.code())
            }
            Self::DeckFull => {
                "the deck's history is full: its file would pass the limit of 16 MiB".to_owned()
            }
            Self::Inconsistent { violation } => {
                format!("the deck's history cannot take an entry that {violation}")
            }
        };
        f.write_str(&text)
    }
}

impl std::error::Error for Refusal {}

impl From<Refusal> for Error {
    fn from(refusal: Refusal) -> Self {
        let error = Self::new(refusal.kind(), refusal.to_string());
        match refusal.rule() {
            Some((number, rule)) => error.with_help(format!("rule {number}: {rule}")),
            None => error,
        }
    }
}
