//! A table in memory: adding, striking out and merging.

use std::cmp::Ordering;
use std::collections::{BTreeSet, HashMap, HashSet, hash_map};

use serde::Serialize;

use super::entry::{Draft, Namer, Ties};
use super::kept::{self, Fields};
use super::{Entry, EntryId, Order, PartialSettings, Score, Settings};
use crate::support::words::{count, quoted};
use crate::{Error, Result};

/// The fewest digits that [`Table::find`] takes as the start of an id.
const SHORTEST_ID: usize = 6;

/// Every result of one game and category, best first.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Table {
    pub(super) settings: Settings,
    /// In rank order, with different ids, none of them in `removed`.
    pub(super) entries: Vec<Entry>,
    pub(super) removed: BTreeSet<EntryId>,
    pub(super) other: Fields,
}

/// Where a new score landed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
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
    /// An empty table.
    ///
    /// # Errors
    /// `usage` if the game has no name or `top` is 0.
    pub fn new(settings: Settings) -> Result<Self> {
        let settings = PartialSettings::from(settings).complete()?;
        Ok(Self { settings, entries: Vec::new(), removed: BTreeSet::new(), other: Fields::new() })
    }

    /// The game, and how the table ranks.
    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    /// Every entry, best first. Of equal values the earlier is ahead, and an unknown date counts as earliest.
    pub fn entries(&self) -> &[Entry] {
        &self.entries
    }

    /// Adds a result, even if an equal one is there.
    ///
    /// # Errors
    /// `bad-player`, `bad-value` or `bad-date`. For a score with a record, also `table-mismatch` if it is of
    /// another game or category, and `duplicate-record` if that game is in the table already.
    pub fn add(&mut self, score: Score) -> Result<Added> {
        let mut entry = score.into_entry(self)?;
        let mut ties = Ties::default();
        self.with_value(entry.value).iter().for_each(|rival| ties.note(rival));
        ties.place(&mut entry);
        let index = self.entries.partition_point(|rival| compare(self.settings.order, rival, &entry).is_lt());
        let added = Added {
            id: entry.id,
            rank: index + 1,
            in_top: index < self.settings.top as usize,
            personal_best: self.entries[..index].iter().all(|better| better.player != entry.player),
        };
        self.entries.insert(index, entry);
        Ok(added)
    }

    /// The entry that a person means by a rank, such as `3`, or by six or more digits from the start of an id.
    ///
    /// # Errors
    /// `no-such-entry`, or `ambiguous-entry` if several fit.
    pub fn find(&self, text: &str) -> Result<&Entry> {
        let wanted = text.trim().to_lowercase();
        let rank = wanted.trim_start_matches('#').parse::<usize>().ok().filter(|_| !wanted.starts_with('0'));
        let mut fitting = self.entries.iter().zip(1..).filter(|(entry, place)| {
            rank == Some(*place) || (wanted.len() >= SHORTEST_ID && entry.id.to_string().starts_with(&wanted))
        });
        match (fitting.next(), fitting.next()) {
            (Some((entry, _)), None) => Ok(entry),
            (Some(_), Some(_)) => {
                Err(Error::new("ambiguous-entry", format!("{} fits several entries", quoted(text)))
                    .with_help("give more of the id"))
            }
            (None, _) => {
                let size = count(self.entries.len(), "entry");
                let message = format!("{} is no rank or id in this table of {size}", quoted(text));
                Err(Error::new("no-such-entry", message))
            }
        }
    }

    /// Strikes an entry out, and gives it back if it was there. Only its id stays, which keeps a later merge or
    /// import from bringing it back.
    pub fn remove(&mut self, id: EntryId) -> Option<Entry> {
        let index = self.entries.iter().position(|entry| entry.id == id)?;
        self.removed.insert(id);
        Some(self.entries.remove(index))
    }

    /// Makes this table the union of both, less what either has struck out. Neither the order of several merges
    /// nor repeating one changes the result.
    ///
    /// # Errors
    /// `table-mismatch` if the game, category, unit or order differs. The table is then unchanged.
    pub fn merge(&mut self, other: Self) -> Result<()> {
        PartialSettings::from(other.settings.clone()).agree_with(&self.settings, "this file")?;
        self.settings.top = self.settings.top.max(other.settings.top);
        self.removed.extend(other.removed);
        kept::unite(&mut self.other, other.other);
        self.take_in(other.entries);
        Ok(())
    }

    /// The table that a file describes.
    pub(super) fn assemble(
        settings: Settings,
        removed: BTreeSet<EntryId>,
        other: Fields,
        drafts: Vec<Draft>,
    ) -> Self {
        let (mut namer, mut ties) = (Namer::default(), Ties::default());
        let entries = drafts.into_iter().map(|draft| {
            // Entries typed in by hand have only their order in the file to break a tie.
            let is_unplaced = draft.nonce.is_none() && draft.tie == 0;
            let mut entry = namer.name(draft);
            if is_unplaced {
                ties.place(&mut entry);
            }
            entry
        });
        let mut table = Self { settings, entries: Vec::new(), removed, other };
        table.take_in(entries.collect());
        table
    }

    /// Adds entries, of which some may be here already or struck out.
    pub(super) fn take_in(&mut self, newcomers: Vec<Entry>) {
        let mut entries = newcomers;
        entries.append(&mut self.entries);
        let mut first_with = HashMap::with_capacity(entries.len());
        let mut is_kept = Vec::with_capacity(entries.len());
        for index in 0..entries.len() {
            let id = entries[index].id;
            is_kept.push(match first_with.entry(id) {
                hash_map::Entry::Vacant(slot) => {
                    slot.insert(index);
                    !self.removed.contains(&id)
                }
                hash_map::Entry::Occupied(first) => {
                    let (earlier, rest) = entries.split_at_mut(index);
                    earlier[*first.get()].absorb(&mut rest[0]);
                    false
                }
            });
        }
        let mut is_kept = is_kept.into_iter();
        entries.retain(|_| is_kept.next() == Some(true));
        entries.sort_by(|one, other| compare(self.settings.order, one, other));
        self.entries = entries;
    }

    /// The ids that a new entry with `value` cannot have.
    pub(super) fn taken_ids(&self, value: i64) -> HashSet<EntryId> {
        self.with_value(value).iter().map(Entry::id).chain(self.removed.iter().copied()).collect()
    }

    fn with_value(&self, value: i64) -> &[Entry] {
        let start =
            self.entries.partition_point(|entry| by_value(self.settings.order, entry.value, value).is_lt());
        let rest = &self.entries[start..];
        &rest[..rest.partition_point(|entry| entry.value == value)]
    }
}

fn by_value(order: Order, one: i64, other: i64) -> Ordering {
    match order {
        Order::Lowest => one.cmp(&other),
        Order::Highest => other.cmp(&one),
    }
}

fn compare(order: Order, one: &Entry, other: &Entry) -> Ordering {
    by_value(order, one.value, other.value)
        .then_with(|| (one.moment(), one.tie, one.id).cmp(&(other.moment(), other.tie, other.id)))
}
