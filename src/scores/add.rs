//! Adding a result to a table.

use std::collections::HashSet;

use serde::Serialize;

use super::entry::{Draft, Ties};
use super::marks::{Mark, MarkKind};
#[cfg(feature = "games")]
use super::replay::Replayed;
use super::table::compare;
use super::{Date, Entry, EntryId, MAX_NAME_LENGTH, Table};
#[cfg(feature = "deck")]
use crate::deck::Registration;
use crate::diagnostic::Code;
use crate::support::names::name_key;
use crate::words::quoted;
use crate::{Error, Result};

/// A result to give to [`Table::add`].
#[derive(Clone, Debug)]
pub struct Score {
    player: String,
    value: Value,
    date: Date,
    pub(crate) salt: Option<u64>,
    #[cfg(feature = "deck")]
    signer: Option<Registration>,
}

#[derive(Clone, Debug)]
enum Value {
    Number(i64),
    Typed(String),
    #[cfg(feature = "games")]
    Replayed(Box<Replayed>),
}

impl Score {
    /// `value` is a count, or a time in milliseconds. `chrono::Local::now().into()` is a date.
    pub fn new(player: impl Into<String>, value: i64, date: Date) -> Self {
        Self {
            player: player.into(),
            value: Value::Number(value),
            date,
            salt: None,
            #[cfg(feature = "deck")]
            signer: None,
        }
    }

    /// A result as a person typed it, such as `1:36.3`. The table that takes it reads it by its unit.
    pub fn typed(player: impl Into<String>, value: impl Into<String>, date: Date) -> Self {
        Self { value: Value::Typed(value.into()), ..Self::new(player, 0, date) }
    }

    /// The result that replaying a game's `record` gives to `player`. The record goes into the entry.
    ///
    /// # Errors
    /// Those of [`games::verify`](crate::games::verify) and [`Replay::score`](crate::games::Replay::score).
    #[cfg(feature = "games")]
    pub fn from_record(player: impl Into<String>, record: &[u8], date: Date) -> Result<Self> {
        let player = player.into();
        Ok(Self {
            value: Value::Replayed(Replayed::new(record, &player)?.into()),
            ..Self::new(player, 0, date)
        })
    }

    /// Sets this game apart, by a `random` number, from one with the same player, value and date in another
    /// table. Without it, merging the two tables takes them for one game. `store::add_score` draws its own.
    #[must_use]
    pub fn with_salt(self, random: u64) -> Self {
        Self { salt: Some(random), ..self }
    }

    /// Has the entry signed with `user`'s registration, if there is one.
    #[cfg(feature = "deck")]
    #[must_use]
    pub fn signed_by(self, user: impl Into<Option<Registration>>) -> Self {
        Self { signer: user.into(), ..self }
    }

    fn to_entry(&self, table: &Table) -> Result<Entry> {
        if self.player.trim().is_empty() {
            return Err(Error::new(Code::BadPlayer, "the player's name is empty"));
        }
        check_name(&self.player)?;
        if !self.date.is_storable() {
            return Err(Error::new(Code::BadDate, "the year must be from 0 to 9999"));
        }
        let draft = |value| Draft::new(Some(&self.player), value, Some(self.date));
        let draft = match &self.value {
            Value::Number(value) => draft(table.settings.unit.check(*value)?),
            Value::Typed(text) => draft(table.settings.unit.parse_value(text)?),
            #[cfg(feature = "games")]
            Value::Replayed(game) => return table.entry_for(game, draft(game.value)),
        };
        // Never empty, so that the nonce is not one that an import would give.
        let salt = self.salt.unwrap_or_default().to_be_bytes();
        let equals = table.with_value(draft.value).iter().map(Entry::id);
        let taken: HashSet<_> = equals.chain(table.marks.iter().map(|mark| mark.id)).collect();
        let mut nonces = (0..).map(|count| draft.nonce_from_content(count, &salt));
        let nonce =
            nonces.find(|&nonce| !taken.contains(&draft.id_with(nonce))).expect("the count has no end");
        Ok(draft.finish(nonce))
    }
}

/// Where a new score landed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Added {
    /// The new entry.
    pub id: EntryId,
    /// Its place among all entries, from 1.
    pub rank: usize,
    /// Whether that is one of the places shown.
    pub in_top: bool,
    /// Whether the player has no entry that ranks ahead of it.
    pub personal_best: bool,
}

impl Table {
    /// Adds a result, even if an equal one is there.
    ///
    /// # Errors
    /// `bad-player`, `bad-value`, `ambiguous-value` or `bad-date`. For a score with a record, also `table-mismatch` if it is of
    /// another game or category, and `duplicate-record` if that game is in the table already.
    pub fn add(&mut self, score: Score) -> Result<Added> {
        let mut entry = score.to_entry(self)?;
        let mut ties = Ties::default();
        self.with_value(entry.value).iter().for_each(|rival| ties.note(rival));
        ties.place(&mut entry);
        let index = self.entries.partition_point(|rival| compare(self.settings.order, rival, &entry).is_lt());
        let player = entry.player().map(name_key);
        let added = Added {
            id: entry.id,
            rank: index + 1,
            in_top: index < self.settings.top as usize,
            personal_best: self.entries[..index].iter().all(|better| better.player().map(name_key) != player),
        };
        // A recorded game keeps its id, which may be all that an older removal left of it.
        for round in self.rounds_to_restore(entry.id) {
            self.marks.insert(Mark::new(entry.id, round, MarkKind::Restore));
        }
        self.entries.insert(index, entry);
        #[cfg(feature = "deck")]
        score.signer.iter().try_for_each(|user| self.sign(added.id, user))?;
        Ok(added)
    }
}

pub(super) fn check_name(name: &str) -> Result<()> {
    if name.chars().nth(MAX_NAME_LENGTH).is_some() {
        let message = format!("the name {} is longer than {MAX_NAME_LENGTH} characters", quoted(name));
        return Err(Error::new(Code::BadPlayer, message));
    }
    Ok(())
}
