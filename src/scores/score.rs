//! A result on its way into a table.

use serde::Deserialize;

use super::entry::Draft;
#[cfg(feature = "games")]
use super::proof::Replayed;
use super::{Date, Entry, MAX_NAME_LENGTH, Table};
use crate::diagnostic::Code;
use crate::words::quoted;
use crate::{Error, Result};

/// A result to give to [`Table::add`]. As JSON it has a `player`, a `value`, a `date` and perhaps a `salt`.
#[derive(Clone, Debug, Deserialize)]
pub struct Score {
    player: String,
    value: i64,
    date: Date,
    pub(crate) salt: Option<u64>,
    #[cfg(feature = "games")]
    #[serde(skip)]
    replayed: Option<Replayed>,
}

impl Score {
    /// `value` is a count, or a time in milliseconds. `chrono::Local::now().into()` is a date.
    pub fn new(player: impl Into<String>, value: i64, date: Date) -> Self {
        Self {
            player: player.into(),
            value,
            date,
            salt: None,
            #[cfg(feature = "games")]
            replayed: None,
        }
    }

    /// The result that replaying a game's `record` gives to `player`. The record goes into the entry.
    ///
    /// # Errors
    /// Those of [`games::verify`](crate::games::verify) and [`Replay::score`](crate::games::Replay::score).
    #[cfg(feature = "games")]
    pub fn from_record(player: impl Into<String>, record: &[u8], date: Date) -> Result<Self> {
        let player = player.into();
        let replayed = Replayed::new(record, &player)?;
        Ok(Self { value: replayed.value, replayed: Some(replayed), ..Self::new(player, 0, date) })
    }

    /// Sets this game apart, by a `random` number, from one with the same player, value and date in another
    /// table. Without it, merging the two tables takes them for one game. `store::add_score` draws its own.
    #[must_use]
    pub fn with_salt(self, random: u64) -> Self {
        Self { salt: Some(random), ..self }
    }

    pub(super) fn into_entry(self, table: &Table) -> Result<Entry> {
        if self.player.trim().is_empty() {
            return Err(Error::new(Code::BadPlayer, "the player's name is empty"));
        }
        check_name(&self.player)?;
        if !self.date.is_storable() {
            return Err(Error::new(Code::BadDate, "the year must be from 0 to 9999"));
        }
        let draft = Draft::new(Some(&self.player), table.settings.unit.check(self.value)?, Some(self.date));
        #[cfg(feature = "games")]
        if let Some(replayed) = self.replayed {
            return replayed.into_entry(draft, table);
        }
        // Never empty, so that the nonce is not one that an import would give.
        let salt = self.salt.unwrap_or_default().to_be_bytes();
        let taken = table.taken_ids(self.value);
        let mut count = 0;
        while taken.contains(&draft.id_with(draft.nonce_from_content(count, &salt))) {
            count += 1;
        }
        let nonce = draft.nonce_from_content(count, &salt);
        Ok(draft.finish(nonce))
    }
}

pub(super) fn check_name(name: &str) -> Result<()> {
    if name.chars().nth(MAX_NAME_LENGTH).is_some() {
        let message = format!("the name {} is longer than {MAX_NAME_LENGTH} characters", quoted(name));
        return Err(Error::new(Code::BadPlayer, message));
    }
    Ok(())
}
