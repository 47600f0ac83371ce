//! Removing an entry, and bringing it back.

use std::collections::BTreeSet;

use serde::Serialize;

use super::marks::{Mark, MarkKind};
use super::signature::Trust;
use super::{Entry, EntryId, EntrySummary, Table};
#[cfg(feature = "deck")]
use crate::deck::Registration;
use crate::diagnostic::Code;
use crate::words::{count, quoted};
use crate::{Error, Result};

/// The fewest digits that are taken as the start of an id.
const SHORTEST_ID: usize = 6;

/// What a removal or a restoration did.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Marked {
    /// The entry that was removed or restored.
    #[serde(flatten)]
    pub entry: EntrySummary,
    /// How many entries the table shows now.
    pub entries: usize,
    /// Whether tables that merge this one will not follow, since this is unsigned and overrules a signature.
    pub local_only: bool,
}

impl Marked {
    /// The same report, whose JSON has times in seconds and not in milliseconds.
    #[must_use]
    pub fn in_seconds(mut self) -> Self {
        self.entry.amount.convert_to_seconds();
        self
    }
}

impl Table {
    /// The entry that a person means by a rank, such as `3`, or by six or more digits from the start of an id.
    ///
    /// # Errors
    /// `no-such-entry`, or `ambiguous-entry` if several fit.
    pub fn find(&self, text: &str) -> Result<&Entry> {
        let rank = text.trim().trim_start_matches('#');
        let rank = rank.parse::<usize>().ok().filter(|_| !text.trim().starts_with('0'));
        only_match(&self.entries, text, rank)?.ok_or_else(|| {
            let size = count(self.entries.len(), "entry");
            Error::new(
                Code::NoSuchEntry,
                format!("{} is no rank or id in this table of {size}", quoted(text)),
            )
        })
    }

    /// The removed entry whose id starts with these six or more digits.
    ///
    /// # Errors
    /// `no-such-entry`, or `ambiguous-entry` if several fit.
    pub fn find_removed(&self, text: &str) -> Result<&Entry> {
        if let Some(entry) = only_match(&self.removed, text, None)? {
            return Ok(entry);
        }
        let why = if self.entries.iter().any(|entry| is_start_of(text, entry.id)) {
            "is the id of an entry that is not removed"
        } else if self.marks.iter().any(|mark| is_start_of(text, mark.id)) {
            "was removed, and this table has only its id; merge a copy that has the entry, then restore it"
        } else {
            "is not the id of a removed entry"
        };
        Err(Error::new(Code::NoSuchEntry, format!("{} {why}", quoted(text))))
    }

    /// Hides an entry, if it is shown. It stays in the file, and no older copy or import brings it back.
    pub fn remove(&mut self, id: EntryId) -> Option<Marked> {
        self.mark(id, MarkKind::Remove, |_, mark| mark)
    }

    /// Shows a removed entry again, if there is one with this id. No older copy removes it again.
    pub fn restore(&mut self, id: EntryId) -> Option<Marked> {
        self.mark(id, MarkKind::Restore, |_, mark| mark)
    }

    /// [`Table::remove`] with the signature of any `user`, which other tables need before they hide a signed entry.
    #[cfg(feature = "deck")]
    pub fn remove_as(&mut self, id: EntryId, user: Option<&Registration>) -> Option<Marked> {
        self.mark(id, MarkKind::Remove, |table, mark| table.signed(mark, user))
    }

    /// [`Table::restore`] with the signature of any `user`, which other tables need before they undo a signed removal.
    #[cfg(feature = "deck")]
    pub fn restore_as(&mut self, id: EntryId, user: Option<&Registration>) -> Option<Marked> {
        self.mark(id, MarkKind::Restore, |table, mark| table.signed(mark, user))
    }

    fn mark(&mut self, id: EntryId, action: MarkKind, sign: impl Fn(&Self, Mark) -> Mark) -> Option<Marked> {
        let among = if action == MarkKind::Remove { &self.entries } else { &self.removed };
        let entry = among.iter().find(|entry| entry.id == id)?;
        let nobody = Trust::default();
        let (rounds, overrules_signature) = match action {
            MarkKind::Remove => {
                ([self.marks.unused_round(id)].into(), self.entry_signatory(entry, &nobody).is_some())
            }
            MarkKind::Restore => {
                let rounds = self.rounds_to_restore(id);
                let mut undone = self.marks.of(id).filter(|mark| rounds.contains(&mark.round));
                let is_signed = undone.any(|mark| self.mark_signatory(mark, &nobody).is_some());
                (rounds, is_signed)
            }
        };
        let entry = EntrySummary::of(entry, &self.settings.unit);
        let marks: Vec<_> =
            rounds.into_iter().map(|round| sign(self, Mark::new(id, round, action))).collect();
        let local_only = overrules_signature && marks.iter().all(|mark| mark.signature.is_none());
        marks.into_iter().for_each(|mark| self.marks.insert(mark));
        self.arrange();
        Some(Marked { entry, entries: self.entries.len(), local_only })
    }

    /// The rounds with a removal that this table has not itself undone.
    pub(super) fn rounds_to_restore(&self, id: EntryId) -> BTreeSet<u32> {
        let mut rounds = BTreeSet::new();
        for mark in self.marks.of(id) {
            match mark.action {
                MarkKind::Remove => rounds.insert(mark.round),
                MarkKind::Restore => !mark.foreign && rounds.remove(&mark.round),
            };
        }
        rounds
    }
}

fn is_start_of(text: &str, id: EntryId) -> bool {
    let text = text.trim();
    text.len() >= SHORTEST_ID && id.to_string().starts_with(&text.to_ascii_lowercase())
}

fn only_match<'t>(entries: &'t [Entry], text: &str, rank: Option<usize>) -> Result<Option<&'t Entry>> {
    let mut fitting =
        entries.iter().zip(1..).filter(|(entry, place)| rank == Some(*place) || is_start_of(text, entry.id));
    match (fitting.next(), fitting.next()) {
        (first, None) => Ok(first.map(|(entry, _)| entry)),
        _ => Err(Error::new(Code::AmbiguousEntry, format!("{} fits several entries", quoted(text)))
            .with_help("give more of the id")),
    }
}
