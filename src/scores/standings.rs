//! The part of a table that is shown, ready to draw.

use std::collections::HashSet;

use serde::ser::SerializeMap;
use serde::{Deserialize, Serialize, Serializer};
use unicode_normalization::UnicodeNormalization;

use super::unit::Column;
use super::{Entry, EntryId, Settings, Table};
#[cfg(feature = "deck")]
use crate::deck::{Player, Trust};

/// Which entries to show. The default is the table's top places.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct View {
    /// Every place, not only the top ones.
    pub all: bool,
    /// Only each player's best entry. Ranks then count players.
    pub best_per_player: bool,
    /// An entry to mark, such as the one just added. It is shown after the top places if it is not among them.
    pub highlight: Option<EntryId>,
    /// The issuers whose registrations count when a row names its signer.
    #[cfg(feature = "deck")]
    #[serde(skip)]
    pub trust: Trust,
}

impl View {
    /// Every entry.
    pub fn all() -> Self {
        Self { all: true, ..Self::default() }
    }

    /// The top places, and this entry marked.
    pub fn highlighting(id: EntryId) -> Self {
        Self { highlight: Some(id), ..Self::default() }
    }
}

/// A table as a [`View`] shows it.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Standings<'t> {
    /// The game, and how the table ranks.
    #[serde(flatten)]
    pub settings: &'t Settings,
    /// How many entries the whole table has.
    pub total: usize,
    /// The entries shown, best first.
    #[serde(rename = "entries")]
    pub rows: Vec<Row<'t>>,
}

/// One line of the [`Standings`].
///
/// As JSON it has the entry's `id`, `player`, `date` and `value` beside its own fields. There a time is in seconds.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Row<'t> {
    /// The place, from 1.
    pub rank: usize,
    /// The result.
    pub entry: &'t Entry,
    /// The value for display, written like those of the other rows.
    pub text: String,
    /// Whether the entry's record has just been replayed, gave this value, and is no copy of a better-placed one.
    pub verified: bool,
    /// Whether this is the entry that the view marks.
    pub highlighted: bool,
    /// Who signed the entry, if its signature holds. Anyone can issue a registration, so mind the `standing`.
    #[cfg(feature = "deck")]
    pub signer: Option<Player>,
    is_time: bool,
}

impl Row<'_> {
    /// The signer's name, if a trusted issuer gave it.
    pub(super) fn vouched_by(&self) -> Option<&str> {
        #[cfg(feature = "deck")]
        if let Some(signer) = self.signer.as_ref().filter(|it| it.standing == crate::deck::Standing::Trusted)
        {
            return signer.name.as_deref();
        }
        None
    }
}

impl Serialize for Row<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Entry { id, player, value, date, .. } = self.entry;
        let mut row = serializer.serialize_map(None)?;
        row.serialize_entry("rank", &self.rank)?;
        row.serialize_entry("id", id)?;
        row.serialize_entry("player", player)?;
        match self.is_time {
            true => row.serialize_entry("value", &(*value as f64 / 1000.0))?,
            false => row.serialize_entry("value", value)?,
        }
        row.serialize_entry("text", &self.text)?;
        row.serialize_entry("date", date)?;
        row.serialize_entry("verified", &self.verified)?;
        row.serialize_entry("highlighted", &self.highlighted)?;
        #[cfg(feature = "deck")]
        row.serialize_entry("signer", &self.signer)?;
        row.end()
    }
}

impl Table {
    /// The entries that `view` shows. Only their records are replayed, so a large table's top is cheap.
    pub fn standings(&self, view: &View) -> Standings<'_> {
        let shown = self.places(view);
        let column =
            Column::of(&self.settings.unit, shown.iter().map(|&(_, index)| self.entries[index].value));
        let mut verified = self.verifier();
        let row = |&(rank, index): &(usize, usize)| {
            let entry = &self.entries[index];
            Row {
                rank,
                entry,
                text: column.format(entry.value),
                verified: verified(index),
                highlighted: view.highlight == Some(entry.id),
                #[cfg(feature = "deck")]
                signer: self.signer(entry, &view.trust).ok().flatten(),
                is_time: self.settings.unit.is_time(),
            }
        };
        Standings {
            settings: &self.settings,
            total: self.entries.len(),
            rows: shown.iter().map(row).collect(),
        }
    }

    /// The rank and index of each entry shown.
    pub(super) fn places(&self, view: &View) -> Vec<(usize, usize)> {
        let top = if view.all { usize::MAX } else { self.settings.top as usize };
        let mut players = HashSet::new();
        let counted = self.entries.iter().enumerate().filter(|(_, entry)| {
            // Nameless entries may be anyone's, so each of them counts.
            !view.best_per_player
                || entry.player().is_none_or(|name| players.insert(name.nfc().collect::<String>()))
        });
        let ranked = (1..).zip(counted).take(if view.highlight.is_some() { usize::MAX } else { top });
        ranked
            .filter(|(rank, (_, entry))| *rank <= top || view.highlight == Some(entry.id))
            .map(|(rank, (index, _))| (rank, index))
            .collect()
    }

    /// Tells, for rising indexes, whether that entry is verified.
    #[cfg(feature = "games")]
    fn verifier(&self) -> impl FnMut(usize) -> bool {
        let (mut referee, mut next) = (super::proof::Referee::new(self), 0);
        move |index| {
            let entry = &self.entries[index];
            if entry.record.is_none() {
                return false;
            }
            // An earlier claim to the same game has the same value, and counts even if it is not shown.
            for rival in (next..index).filter(|&rival| self.entries[rival].value == entry.value) {
                let _ = referee.judge(rival);
            }
            next = index + 1;
            referee.judge(index).unwrap_or(false)
        }
    }

    #[cfg(not(feature = "games"))]
    fn verifier(&self) -> impl FnMut(usize) -> bool {
        |_| false
    }
}
