//! Tralihs cards, registration, decks and swaps by mail.
//!
//! Everything works on values and bytes. The caller passes in the time and fresh random bytes, and keeps the
//! files; `store::StoredDeck` does that for a deck on disk. A [`Deck`] or a [`Mail`] exists only once all its
//! signatures and its whole history have been checked.
//!
//! ```
//! use chrono::{DateTime, TimeDelta, Utc};
//! use parlour::deck::{Addressee, ApplyOptions, Deck, Mail, Terms};
//!
//! let monday: DateTime<Utc> = "2030-01-07T09:00:00Z".parse()?;
//! // Real code takes these bytes from the system's generator.
//! let mut ann = Deck::new(40, None, monday, [1; 32])?;
//! let mut bob = Deck::new(40, None, monday, [2; 32])?;
//!
//! // Ann offers any of her cards for one that she lacks, saves her deck, and mails the file.
//! let terms = Terms::parse("all", "missing")?;
//! let file = ann.offer(&terms, Addressee::Deck(bob.id()), None, monday, [3; 32])?.mail.to_bytes();
//!
//! // Bob has 168 hours, and not a second more.
//! let (offer, options) = (Mail::from_bytes(&file)?, ApplyOptions::from(terms));
//! let deadline = monday + TimeDelta::hours(168);
//! let too_late = bob.apply(&offer, &options, None, deadline + TimeDelta::seconds(1));
//! assert_eq!(too_late.unwrap_err().code(), "expired");
//! let accepted = bob.apply(&offer, &options, None, deadline)?;
//!
//! let answer = accepted.answer.expect("a swap deck is answered");
//! let completed = ann.apply(&answer, &ApplyOptions::default(), None, deadline)?;
//! assert_eq!((completed.swap.gave, completed.swap.got), (accepted.swap.got, accepted.swap.gave));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod any_file;
mod audit;
mod card;
mod deck_file;
mod entry;
mod hand;
mod identity;
mod inspection;
mod kind;
mod ledger;
mod mail;
mod own;
mod play;
mod refusal;
#[cfg(feature = "schema")]
pub(crate) mod schema;
mod selection;
mod series;
mod source;
mod statements;
mod summary;
mod verify;

pub use crate::signing::{Id, PublicKey};
pub use any_file::AnyFile;
pub use audit::{AuditFinding, AuditReport, Irregularity, Party, audit};
pub use card::{Card, Collection, PathPart, one_of};
pub use hand::{Debt, Swap};
pub(crate) use identity::Endorsement;
pub use identity::{
    Certificate, Issuer, IssuerKey, KeyRequest, Player, PlayerKey, Registration, Standing, Trust, User,
};
pub use inspection::{CertificateSummary, DeckSummary, Inspection, IssuerSummary, KeyOwner};
pub use kind::{Kind, MAX_FILE_BYTES};
pub use ledger::OfferState;
pub use mail::{Mail, Validity};
pub use own::{
    Applied, ApplyOptions, ApplyReport, Bonus, Cancelled, Deck, FileReport, OfferList, OfferStatus, Outcome,
    Outgoing, Preview, Relation, ReturnedAnswer,
};
pub use play::{BonusCard, PlayDeck};
pub use refusal::Refusal;
pub use selection::{Selection, Terms};
pub use series::{CardInfo, CollectionInfo, series};
pub use statements::Addressee;
pub use summary::{Holding, MailReport, MailSummary, Message, Summary};
pub use verify::{FileStatus, VerifyReport, verify};
