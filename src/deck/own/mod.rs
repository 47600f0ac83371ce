//! A player's own deck, and all that changes it.

mod apply_report;
mod applying;
mod bonus;
mod deciding;
mod matching;
mod offering;
mod offers;
mod outcome;

use std::cmp::Ordering;
use std::sync::Arc;

use chrono::{DateTime, Utc};
use serde::Serialize;

pub use apply_report::{ApplyReport, FileReport};
pub use bonus::Bonus;
pub use deciding::Preview;
pub use offering::{Cancelled, Outgoing};
pub use offers::{OfferList, OfferStatus, ReturnedAnswer};
pub use outcome::{Applied, ApplyOptions, Outcome};

use super::deck_file::{self, Envelope};
use super::entry::Entry;
use super::hand::{DEFAULT_SIZE, check_size};
use super::kind::{DECK_VERSION, VERSION};
use super::ledger::Ledger;
use super::source::Source;
use super::statements::{Date, Record, Seal, is_ahead};
use super::{Card, Debt, Id, Kind, MAX_FILE_BYTES, Mail, Player, Refusal, Registration, Trust};
use crate::Result;
use crate::signing::{Hex, SecretKey, Signed, date, derive};

/// Leaves room for the seal, the record, and line ends that were changed on the way.
const HEAVIEST_HISTORY: u64 = MAX_FILE_BYTES - (1 << 20);
/// A deck that is too full for new swaps can still return the answers to its last offers.
const ROOM_FOR_RETURNS: u64 = 1 << 18;

/// An own deck whose signatures and history hold.
///
/// Whatever signs takes `user`, the owner's registration, which a guest's deck does without. A refusal leaves
/// the deck as it was. After a change, **save the deck before you send the file** that the change gave you:
/// a deck that forgets what it has signed looks like a restored backup.
#[derive(Clone, Debug)]
pub struct Deck {
    pub(super) ledger: Ledger,
    pub(super) seal: Signed<Seal>,
    guest_key: Option<SecretKey>,
}

/// How another copy of a deck stands to the one at hand.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "lowercase")]
pub enum Relation {
    /// It has the same history.
    Same,
    /// It has the same history, and more.
    Newer,
    /// It has only the start of the history.
    Older,
    /// Each was changed in its own way. Going on with both looks like a restored backup.
    Forked,
    /// It is another deck.
    Unrelated,
}

impl Deck {
    /// The number of cards for a player who does not choose.
    pub const DEFAULT_SIZE: usize = DEFAULT_SIZE;

    /// Deals a deck of 32 to 64 cards, to `user` or else to a new guest. `random` must be fresh and fit for a key.
    pub fn new(
        size: usize,
        user: Option<&Registration>,
        now: DateTime<Utc>,
        random: [u8; 32],
    ) -> Result<Self> {
        check_size(size)?;
        let key = user.map_or_else(|| SecretKey::generate(&random), |user| user.secret.clone());
        let ledger = Ledger::new(Record {
            version: VERSION as u32,
            owner: key.public(),
            certificate: user.map(|user| user.certificate().0.clone()),
            nonce: Hex(derive("parlour deck", &random)),
            size: size as u8,
            date: date::signable(now),
        });
        Ok(Self { seal: own_seal(&ledger, &key), ledger, guest_key: user.is_none().then_some(key) })
    }

    /// Reads and verifies an own deck.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self> {
        Source::read(bytes, &[Kind::Own], Self::read)
    }

    pub(super) fn read(source: &Source) -> Result<Self> {
        let (ledger, Envelope { seal, secret, .. }) = deck_file::read(source)?;
        Ok(Self { ledger, seal, guest_key: secret })
    }

    /// The file. A guest's holds the secret key.
    pub fn to_bytes(&self) -> Vec<u8> {
        let envelope = Envelope { seal: self.seal.clone(), proposal: None, secret: self.guest_key.clone() };
        deck_file::write(&self.ledger.record, &self.ledger.entries, envelope)
    }

    /// The id, which never changes.
    pub fn id(&self) -> Id {
        self.ledger.id
    }

    /// Whose it is.
    pub fn owner(&self, trust: &Trust) -> Player {
        self.ledger.record.player(trust)
    }

    /// Whether it is an unregistered player's, and so holds its own secret key.
    pub fn is_guest(&self) -> bool {
        self.guest_key.is_some()
    }

    /// The cards in card order, a double twice.
    pub fn cards(&self) -> &[Card] {
        &self.seal.cards
    }

    /// What it owes for swaps that were returned, oldest debt first.
    pub fn debts(&self) -> &[Debt] {
        &self.ledger.debts
    }

    /// The date of the last offer or answer that took effect in it, or else of its creation. It refuses any older
    /// file, unless this date lies in the future.
    pub fn date(&self) -> DateTime<Utc> {
        self.ledger.date
    }

    /// The number of entries in its history. It grows with every change, so it tells whether to save.
    pub fn revision(&self) -> usize {
        self.ledger.entries.len()
    }

    fn key(&self, user: Option<&Registration>) -> Result<SecretKey, Refusal> {
        let owner = self.ledger.record.owner;
        match self.guest_key.as_ref().or(user.map(|user| &user.secret)) {
            Some(key) if key.public() == owner => Ok(key.clone()),
            other => Err(Refusal::RegistrationMissing { owner, found: other.map(SecretKey::public) }),
        }
    }

    /// How `other` stands to this deck, which tells which of two copies to keep.
    pub fn compare(&self, other: &Self) -> Relation {
        let shared = self.revision().min(other.revision());
        match other.revision().cmp(&self.revision()) {
            _ if self.id() != other.id() => Relation::Unrelated,
            _ if self.ledger.head(shared) != other.ledger.head(shared) => Relation::Forked,
            Ordering::Less => Relation::Older,
            Ordering::Equal => Relation::Same,
            Ordering::Greater => Relation::Newer,
        }
    }

    /// The cards that are neither owed nor reserved by a live offer at `now`, in card order, a double twice.
    pub fn free_cards(&self, now: DateTime<Utc>) -> Vec<Card> {
        self.ledger.free(self.file_date(now), None).cards()
    }

    /// The date of a new file, by rule 11.
    fn file_date(&self, now: Date) -> Date {
        let now = date::signable(now);
        self.ledger.date_at(now).map_or(now, |date| date.max(now))
    }

    /// Gives the earlier debts that the entry settled.
    fn append(&mut self, entry: Entry, key: &SecretKey) -> Result<Vec<Debt>, Refusal> {
        let room = if matches!(entry, Entry::Returned { .. }) { ROOM_FOR_RETURNS } else { 0 };
        if entry.weight() > 0 && self.ledger.weight + entry.weight() > HEAVIEST_HISTORY + room {
            return Err(Refusal::DeckFull);
        }
        let mut settled = self.debts().to_vec();
        self.ledger.push(Arc::new(entry)).map_err(|violation| Refusal::Inconsistent { violation })?;
        self.seal = own_seal(&self.ledger, key);
        settled.retain(|debt| !self.debts().contains(debt));
        Ok(settled)
    }

    /// The public deck as it was after `length` entries, sealed as a file of `kind`. It names no partner but the
    /// one whom it is for.
    fn mail(&self, kind: Kind, length: usize, date: Date, key: &SecretKey) -> Mail {
        let mut entries = self.ledger.entries[..length].to_vec();
        let earlier = if kind == Kind::Propose { length } else { length - 1 };
        for entry in &mut entries[..earlier] {
            if let Some(unnamed) = entry.without_name() {
                *entry = Arc::new(unnamed);
            }
        }
        let is_dated_back = match kind {
            Kind::Propose => date < self.date(),
            _ => date < entries[earlier].date(),
        };
        let mut seal = seal(&self.ledger, kind, length, date);
        if is_dated_back || entries.iter().any(|entry| entry.is_withheld()) {
            seal.version = Some(DECK_VERSION);
        }
        Mail { record: self.ledger.record.clone(), entries, seal: Signed::new(seal, key), proposal: None }
    }

    /// The swap deck of the offer at `index` of the history. Ed25519 gives the same bytes each time.
    fn swap_deck(&self, index: usize, key: &SecretKey) -> Mail {
        self.mail(Kind::Swap, index + 1, self.ledger.entries[index].date(), key)
    }

    /// The swapped deck of the acceptance at `index` of the history, with a fresh date.
    fn swapped_deck(&self, index: usize, now: Date, key: &SecretKey) -> Mail {
        let (fresh, accepted) = (self.file_date(now), self.ledger.entries[index].date());
        let date = if is_ahead(accepted, fresh) { fresh } else { fresh.max(accepted) };
        self.mail(Kind::Swapped, index + 1, date, key)
    }

    /// The return at `index` of the history, which is the same each time.
    fn return_deck(&self, index: usize, key: &SecretKey) -> Mail {
        self.mail(Kind::Return, index + 1, self.ledger.entries[index].date(), key)
    }
}

/// A file has the lowest version that can hold it, so that partners need not all update on the same day.
fn seal(ledger: &Ledger, kind: Kind, length: usize, date: Date) -> Seal {
    let version = ledger.version_2_from.is_some_and(|first| first < length).then_some(DECK_VERSION);
    let cards = ledger.held_after(length).cards();
    Seal { version, kind, deck: ledger.id, head: ledger.head(length), cards, date }
}

fn own_seal(ledger: &Ledger, key: &SecretKey) -> Signed<Seal> {
    Signed::new(seal(ledger, Kind::Own, ledger.entries.len(), ledger.date), key)
}
