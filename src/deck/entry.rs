//! The entries of a deck's history. These types are the file format.

use serde::{Deserialize, Serialize};

use super::statements::{
    Acceptance, Cancellation, Completion, Date, Link, Offer, Proposal, Record, Return, Undo,
};
use super::{Card, Id, Player, PublicKey, Trust};
use crate::signing::{Signed, Statement, Verifier};

/// A partner's statement with the key that signed it, so that it verifies alone.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "Quoted{T}"))]
#[serde(deny_unknown_fields)]
pub(super) struct Quoted<T> {
    #[serde(flatten)]
    pub signer: Signer,
    pub statement: Signed<T>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "lowercase")]
#[allow(clippy::large_enum_variant, reason = "entries are kept behind pointers")]
pub(super) enum Signer {
    /// The record of the partner's deck.
    Deck(Record),
    /// Only their key: mail withholds the record of an earlier partner if it has a name.
    Owner(PublicKey),
}

impl<T: Statement> Quoted<T> {
    pub fn owner(&self) -> PublicKey {
        match &self.signer {
            Signer::Deck(record) => record.owner,
            Signer::Owner(key) => *key,
        }
    }

    fn partner(&self, deck: Id) -> Partner<'_> {
        let record = if let Signer::Deck(record) = &self.signer { Some(record) } else { None };
        Partner { deck, owner: self.owner(), record }
    }
}

/// The other side of an entry.
#[derive(Clone, Copy)]
pub(super) struct Partner<'a> {
    /// The id that the partner's statement gives its deck. Only `record` proves that `owner` owns that deck.
    pub deck: Id,
    pub owner: PublicKey,
    pub record: Option<&'a Record>,
}

impl Partner<'_> {
    pub fn player(self, trust: &Trust) -> Player {
        self.record.map_or_else(|| Player::unnamed(self.owner), |record| record.player(trust))
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "lowercase", deny_unknown_fields)]
#[allow(clippy::large_enum_variant, reason = "entries are kept behind pointers")]
pub(super) enum Entry {
    Offered {
        statement: Signed<Offer>,
        #[serde(skip_serializing_if = "Option::is_none")]
        partner: Option<Quoted<Proposal>>,
    },
    Accepted {
        statement: Signed<Acceptance>,
        partner: Quoted<Offer>,
    },
    Completed {
        statement: Signed<Completion>,
        partner: Quoted<Acceptance>,
    },
    Cancelled {
        statement: Signed<Cancellation>,
    },
    Returned {
        statement: Signed<Return>,
        partner: Quoted<Acceptance>,
    },
    Undone {
        statement: Signed<Undo>,
        partner: Quoted<Return>,
    },
}

/// Evaluates `$value` with the entry's own statement, whichever type that has.
macro_rules! with_statement {
    ($entry:expr, $statement:ident => $value:expr) => {
        match $entry {
            Entry::Offered { $statement, .. } => $value,
            Entry::Accepted { $statement, .. } => $value,
            Entry::Completed { $statement, .. } => $value,
            Entry::Cancelled { $statement } => $value,
            Entry::Returned { $statement, .. } => $value,
            Entry::Undone { $statement, .. } => $value,
        }
    };
}

/// Evaluates `$value` with the partner's part of the entry, if it has one.
macro_rules! with_partner {
    ($entry:expr, $partner:ident => $value:expr) => {
        match $entry {
            Entry::Offered { partner: Some($partner), .. } => Some($value),
            Entry::Accepted { $partner, .. } => Some($value),
            Entry::Completed { $partner, .. } | Entry::Returned { $partner, .. } => Some($value),
            Entry::Undone { $partner, .. } => Some($value),
            Entry::Offered { partner: None, .. } | Entry::Cancelled { .. } => None,
        }
    };
}

impl Entry {
    pub fn id(&self) -> Id {
        with_statement!(self, statement => statement.id())
    }

    pub fn link(&self) -> Link {
        with_statement!(self, statement => statement.link)
    }

    pub fn date(&self) -> Date {
        with_statement!(self, statement => statement.date)
    }

    pub fn is_by(&self, key: &Verifier) -> bool {
        with_statement!(self, statement => statement.is_by(key))
    }

    pub fn partner(&self) -> Option<Partner<'_>> {
        match self {
            Self::Offered { partner, .. } => {
                partner.as_ref().map(|theirs| theirs.partner(theirs.statement.deck))
            }
            _ => {
                let (link, _) = self.quoted()?;
                with_partner!(self, partner => partner.partner(link.deck))
            }
        }
    }

    /// The place and the id of the entry that it quotes from the partner's history.
    pub fn quoted(&self) -> Option<(Link, Id)> {
        match self {
            Self::Accepted { partner, .. } => Some((partner.statement.link, partner.statement.id())),
            Self::Completed { partner, .. } | Self::Returned { partner, .. } => {
                Some((partner.statement.link, partner.statement.id()))
            }
            Self::Undone { partner, .. } => Some((partner.statement.link, partner.statement.id())),
            Self::Offered { .. } | Self::Cancelled { .. } => None,
        }
    }

    /// Whether the partner's statement, if there is one, is signed with the partner's key.
    pub fn partner_signed(&self) -> bool {
        with_partner!(self, partner => partner.statement.is_by(&partner.owner().verifier())).unwrap_or(true)
    }

    /// The acceptance that it makes, completes or returns.
    pub fn acceptance(&self) -> Option<&Signed<Acceptance>> {
        match self {
            Self::Accepted { statement, .. } => Some(statement),
            Self::Completed { partner, .. } | Self::Returned { partner, .. } => Some(&partner.statement),
            Self::Offered { .. } | Self::Cancelled { .. } | Self::Undone { .. } => None,
        }
    }

    /// A copy without the partner's record, if that has a name. No signature covers it, so none is harmed.
    pub fn without_name(&self) -> Option<Self> {
        self.partner()?.record?.certificate.as_ref()?;
        let mut copy = self.clone();
        with_partner!(&mut copy, partner => partner.signer = Signer::Owner(partner.owner()));
        Some(copy)
    }

    pub fn is_withheld(&self) -> bool {
        self.partner().is_some_and(|partner| partner.record.is_none())
    }

    /// Whether a file of version 1 has no way to write it.
    pub fn needs_version_2(&self) -> bool {
        matches!(self, Self::Returned { .. } | Self::Undone { .. }) || self.is_withheld()
    }

    /// More than the bytes that it takes in a file. An offer pays ahead for its cancellation and completion, and
    /// an acceptance for being undone.
    pub fn weight(&self) -> u64 {
        const STATEMENT: usize = 1000;
        const RECORD: usize = 1500;
        const WITH_PARTNER: usize = 2 * STATEMENT + RECORD;
        let lists = |discard: &[Card], obtain: &[Card]| 24 * (discard.len() + obtain.len());
        let bytes = match self {
            Self::Offered { statement, partner } => {
                let proposal = partner.as_ref().map(|theirs| &theirs.statement);
                2 * STATEMENT
                    + lists(&statement.discard, &statement.obtain)
                    + proposal.map_or(0, |quoted| STATEMENT + RECORD + lists(&quoted.discard, &quoted.obtain))
                    + WITH_PARTNER
            }
            Self::Accepted { partner, .. } => {
                2 * WITH_PARTNER + lists(&partner.statement.discard, &partner.statement.obtain)
            }
            Self::Returned { .. } => WITH_PARTNER,
            Self::Completed { .. } | Self::Cancelled { .. } | Self::Undone { .. } => 0,
        };
        bytes as u64
    }
}
