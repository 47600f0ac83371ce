//! One result, and what makes it the same result in two files.

use std::collections::HashMap;
use std::fmt;
use std::str::FromStr;

use chrono::NaiveDateTime;
use serde_with::{DeserializeFromStr, SerializeDisplay};
use sha2::{Digest, Sha256};

use super::Date;
use super::raw_json::{Fields, RawJson};
use crate::diagnostic::Code;
use crate::support::schema::describe;
use crate::words::quoted;
use crate::{Error, Result};

/// The name of an entry in every copy of its table: 16 hexadecimal digits.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, SerializeDisplay, DeserializeFromStr,
)]
pub struct EntryId(u64);

/// What tells a result from another with the same player and value. It is written like an id.
pub(super) type Nonce = EntryId;

describe!(EntryId, {
    "description": "The name of an entry in every copy of its table.", "type": "string", "pattern": "^[0-9a-f]{16}$"
});

impl EntryId {
    /// Its first eight digits, which are enough to name it to a command.
    pub fn short(self) -> String {
        format!("{:08x}", self.0 >> 32)
    }

    pub(super) fn to_bytes(self) -> [u8; 8] {
        self.0.to_be_bytes()
    }

    /// The start of the SHA-256 of `parts`, each after its length.
    pub(super) fn digest(parts: &[&[u8]]) -> Self {
        let mut hasher = Sha256::new();
        for part in parts {
            hasher.update((part.len() as u64).to_be_bytes());
            hasher.update(part);
        }
        Self(hasher.finalize()[..8].iter().fold(0, |number, &byte| number << 8 | u64::from(byte)))
    }
}

impl fmt::Display for EntryId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:016x}", self.0)
    }
}

impl FromStr for EntryId {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let is_id = text.len() == 16 && text.bytes().all(|digit| matches!(digit, b'0'..=b'9' | b'a'..=b'f'));
        let number = u64::from_str_radix(text, 16).ok().filter(|_| is_id);
        let fault = || format!("{} is not 16 lower-case hexadecimal digits", quoted(text));
        number.map(Self).ok_or_else(|| Error::new(Code::BadField, fault()))
    }
}

/// One result in a table.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    pub(super) id: EntryId,
    pub(super) nonce: Nonce,
    pub(super) player: Option<String>,
    pub(super) value: i64,
    pub(super) date: Option<Date>,
    /// Orders the entries whose value and date are equal.
    pub(super) tie: u32,
    pub(super) record: Option<RawJson>,
    pub(super) signature: Option<RawJson>,
    pub(super) other: Fields,
}

impl Entry {
    /// Its name, which follows from the player, the value and a number drawn when it was added.
    pub fn id(&self) -> EntryId {
        self.id
    }

    /// Who played, unless an imported file did not say.
    pub fn player(&self) -> Option<&str> {
        self.player.as_deref()
    }

    /// The result: milliseconds, or a count.
    pub fn value(&self) -> i64 {
        self.value
    }

    /// When it was played, unless an imported file did not say.
    pub fn date(&self) -> Option<Date> {
        self.date
    }

    /// The game's record as JSON, unchecked.
    pub fn record(&self) -> Option<&str> {
        self.record.as_ref().map(RawJson::text)
    }

    /// The JSON of a field that the format does not define, such as an imported `note`.
    pub fn field(&self, name: &str) -> Option<&str> {
        self.other.get(name).map(RawJson::text)
    }

    pub(super) fn moment(&self) -> Option<NaiveDateTime> {
        self.date.map(Date::moment)
    }

    /// Whether it has the record that it was added with, however that has been laid out since.
    pub(super) fn has_original_record(&self) -> bool {
        let Some(record) = &self.record else { return false };
        #[cfg(feature = "games")]
        if let Ok(replay) = crate::games::verify(record.text().as_bytes()) {
            return record_nonce(&RawJson::new(&replay.record)) == self.nonce;
        }
        record_nonce(record) == self.nonce
    }
}

/// A recorded game is the same game wherever it is added.
pub(super) fn record_nonce(record: &RawJson) -> Nonce {
    Nonce::digest(&[record.text().as_bytes()])
}

/// An entry as a file gives it: it may not have its nonce, or its place among equals, yet.
#[derive(Clone, Debug, Default)]
pub(super) struct Draft {
    pub nonce: Option<Nonce>,
    pub player: Option<String>,
    pub value: i64,
    pub date: Option<Date>,
    pub tie: u32,
    pub record: Option<RawJson>,
    pub signature: Option<RawJson>,
    pub other: Fields,
}

impl Draft {
    pub fn new(player: Option<&str>, value: i64, date: Option<Date>) -> Self {
        let player = player.filter(|name| !name.is_empty()).map(str::to_owned);
        Self { player, value, date, ..Self::default() }
    }

    /// The nonce of the `count`th result that looks like this one, among those told apart by `salt`.
    pub fn nonce_from_content(&self, count: u64, salt: &[u8]) -> Nonce {
        let moment = self.date.map(|date| date.moment().and_utc().timestamp_millis().to_be_bytes());
        let moment = moment.as_ref().map_or(&[][..], |bytes| bytes);
        Nonce::digest(&[self.name(), &self.value.to_be_bytes(), moment, &count.to_be_bytes(), salt])
    }

    pub fn id_with(&self, nonce: Nonce) -> EntryId {
        EntryId::digest(&[&nonce.to_bytes(), self.name(), &self.value.to_be_bytes()])
    }

    pub fn finish(self, nonce: Nonce) -> Entry {
        let id = self.id_with(nonce);
        let Self { player, value, date, tie, record, signature, other, .. } = self;
        Entry { id, nonce, player, value, date, tie, record, signature, other }
    }

    fn name(&self) -> &[u8] {
        self.player.as_deref().unwrap_or_default().as_bytes()
    }
}

/// Gives the results of one file their nonces, so that reading it again gives the same ones, and two equal
/// lines get two.
#[derive(Default)]
pub(super) struct Nonces(HashMap<Nonce, u64>);

impl Nonces {
    pub fn assign(&mut self, draft: Draft) -> Entry {
        let nonce = draft.nonce.unwrap_or_else(|| draft.nonce_from_content(self.count(&draft), b""));
        draft.finish(nonce)
    }

    /// How many equal results came before this one.
    pub fn count(&mut self, draft: &Draft) -> u64 {
        let count = self.0.entry(draft.nonce_from_content(0, b"")).or_default();
        *count += 1;
        *count - 1
    }
}

/// Gives each newcomer the last place among the entries of its value and date.
#[derive(Default)]
pub(super) struct Ties(HashMap<(i64, Option<NaiveDateTime>), u32>);

impl Ties {
    pub fn note(&mut self, entry: &Entry) {
        let next = self.0.entry((entry.value, entry.moment())).or_default();
        *next = entry.tie.saturating_add(1).max(*next);
    }

    pub fn place(&mut self, entry: &mut Entry) {
        entry.tie = self.0.get(&(entry.value, entry.moment())).copied().unwrap_or(0);
        self.note(entry);
    }
}
