//! What a player asks of applying a mailed file, and what comes of it.

use serde::{Deserialize, Serialize};

use crate::deck::{Debt, Id, Kind, Mail, Swap, Terms};

/// How to take a mailed file. The default suits a swapped deck, a return, an offer of one pair, and the first reply
/// to one's own proposal.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct ApplyOptions {
    /// What this deck is willing to swap, when it accepts an offer.
    pub terms: Option<Terms>,
    /// Completes an offer that was cancelled or is more than 14 days old, if its card is still free.
    pub late: bool,
    /// Returns the answer to such an offer instead, whatever its date. It overrides `late`.
    pub return_answer: bool,
    /// Leaves the deck as it is, and gives no answer.
    pub dry_run: bool,
}

impl From<Terms> for ApplyOptions {
    fn from(terms: Terms) -> Self {
        Self { terms: Some(terms), ..Self::default() }
    }
}

/// What a mailed file did.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
pub enum Outcome {
    /// The deck took an offer. The partner needs the answer.
    Accepted,
    /// The deck took the answer to its own offer, and the swap is over.
    Completed,
    /// Nothing: the deck took this offer before.
    AlreadyAccepted,
    /// Nothing: this swap was over before.
    AlreadyCompleted,
    /// The offer was completed with another deck, so this answer is returned. The partner needs the return.
    TakenTwice,
    /// The answer is returned, on request or because the card has gone. The partner needs the return.
    Returned,
    /// Nothing: the deck returned this answer before.
    AlreadyReturned,
    /// The deck took a return, and has its card back.
    Undone,
    /// The deck took a return, but the card that it got is not free, so it has a [`Debt`].
    Owed,
    /// Nothing: the deck took the return for this offer before.
    AlreadyUndone,
}

impl Outcome {
    pub(super) fn took_effect(self) -> bool {
        matches!(self, Self::Accepted | Self::Completed | Self::Undone)
    }

    /// Whether the deck's history grew, so that the deck must be saved.
    pub fn changes_deck(self) -> bool {
        self.took_effect() || matches!(self, Self::TakenTwice | Self::Returned | Self::Owed)
    }

    /// Whether a file of `kind` with this outcome gets an answer.
    pub(super) fn answers(self, kind: Kind) -> bool {
        match self {
            Self::Accepted | Self::AlreadyAccepted => kind == Kind::Swap,
            Self::TakenTwice | Self::Returned | Self::AlreadyReturned => kind == Kind::Swapped,
            _ => false,
        }
    }
}

/// A mailed file that was not refused.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Applied {
    /// The offer's id.
    pub offer: Id,
    /// What the file did.
    pub outcome: Outcome,
    /// Whether the two cards moved now.
    pub took_effect: bool,
    /// The cards that the offer moved in this deck, now or before. With [`Outcome::Returned`] and
    /// [`Outcome::AlreadyReturned`] it is the swap that was turned down, and in the taker's deck the swap back.
    #[serde(flatten)]
    pub swap: Swap,
    /// How many swaps there were to choose from.
    pub choices: usize,
    /// Whether another deck could accept the same offer, of which only one answer completes.
    pub can_be_taken_twice: bool,
    /// The earlier debts that the deck could settle afterwards.
    pub settled: Vec<Debt>,
    /// The file to send back: the swapped deck for an offer, or the return for an answer that cannot complete.
    #[serde(skip)]
    pub answer: Option<Mail>,
}

impl Applied {
    /// The cards that moved now: the swap if it took effect, and then the debts that were settled.
    pub fn moves(&self) -> impl Iterator<Item = Swap> {
        let own = self.took_effect.then_some(self.swap);
        own.into_iter().chain(self.settled.iter().map(|debt| debt.swap()))
    }
}
