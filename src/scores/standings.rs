//! The part of a table that is shown, ready to draw.

use std::collections::HashSet;

use serde::{Deserialize, Serialize};

use super::summary::Amount;
use super::unit::Column;
use super::{Date, Entry, EntryId, Order, Settings, Table};
#[cfg(feature = "deck")]
use crate::deck::{Player, Trust};
use crate::support::names::name_key;
use crate::words::count;

/// Which entries to show. The default is the table's top places.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct View {
    /// Every place, not only the top ones.
    pub all: bool,
    /// Only each player's best entry. Ranks then count players.
    pub best_per_player: bool,
    /// The removed entries in place of the others.
    pub removed: bool,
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
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Standings<'t> {
    /// The game, and how the table ranks.
    #[serde(skip)]
    pub settings: &'t Settings,
    /// The game's name.
    game: &'t str,
    /// A board size, level or pack.
    category: Option<&'t str>,
    /// Which values rank first.
    order: Order,
    /// What the entries' values count, such as `points`. A time is in `milliseconds`, or in Python in `seconds`.
    unit: String,
    /// How many places are shown.
    top: u32,
    /// How many entries the view chooses from.
    pub total: usize,
    /// How many entries the table has removed.
    pub removed: usize,
    /// The entries shown, best first.
    #[serde(rename = "entries")]
    pub rows: Vec<Row<'t>>,
}

impl Standings<'_> {
    /// The same report, whose JSON has times in seconds and not in milliseconds.
    #[must_use]
    pub fn in_seconds(mut self) -> Self {
        self.rows.iter_mut().for_each(|row| row.amount.convert_to_seconds());
        self.unit = self.settings.unit.to_string();
        self
    }
}

/// One line of the [`Standings`].
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Row<'t> {
    /// The place, from 1.
    pub rank: usize,
    /// The result.
    #[serde(skip)]
    pub entry: &'t Entry,
    /// The entry's name in every copy of the table.
    id: EntryId,
    /// Who played, if that is known.
    player: Option<&'t str>,
    #[serde(flatten)]
    amount: Amount,
    /// When it was played, if that is known.
    date: Option<Date>,
    /// The value for display, written like those of the other rows.
    pub text: String,
    /// Whether the entry's record has just been replayed, gave this value, and is no copy of another's.
    pub verified: bool,
    /// The hints that a game of Sudoku used, if its record replays.
    pub hints: Option<usize>,
    /// Whether this is the entry that the view marks.
    pub highlighted: bool,
    /// Who signed the entry, if its signature holds. Anyone can issue a registration, so mind the `standing`.
    #[cfg(feature = "deck")]
    pub signer: Option<Player>,
    /// Whether the entry has a signature that does not hold.
    pub broken_signature: bool,
}

impl Row<'_> {
    /// What a reader should know beside the result: `2 hints`, `broken signature`.
    pub fn remarks(&self) -> Vec<String> {
        let hints = self.hints.map(|hints| if hints == 0 { "no hints".into() } else { count(hints, "hint") });
        hints.into_iter().chain(self.broken_signature.then(|| "broken signature".into())).collect()
    }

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

impl Table {
    /// The entries that `view` shows. Only their records and any possible copies are replayed, so a large table's top
    /// is cheap.
    pub fn standings(&self, view: &View) -> Standings<'_> {
        let (shown, unit) = (self.places(view), &self.settings.unit);
        let column = Column::of(unit, shown.iter().map(|(_, entry)| entry.value));
        #[cfg(feature = "games")]
        let mut claims = super::copies::Claims::new(self, &view.trust);
        let mut rows = Vec::with_capacity(shown.len());
        for (rank, entry) in shown {
            #[cfg(feature = "games")]
            let (verified, hints) =
                match entry.record.as_ref().map(|_| super::replay::Replayed::of_entry(entry)) {
                    Some(Ok(game)) => (
                        !view.removed && self.check_claim(entry, &game, &mut claims).is_ok(),
                        game.replay.hints,
                    ),
                    _ => (false, None),
                };
            #[cfg(not(feature = "games"))]
            let (verified, hints) = (false, None);
            #[cfg(feature = "deck")]
            let signer = self.signer(entry, &view.trust);
            #[cfg(feature = "deck")]
            let broken_signature = entry.signature.is_some() && signer.is_none();
            #[cfg(not(feature = "deck"))]
            let broken_signature = false;
            rows.push(Row {
                rank,
                entry,
                id: entry.id,
                player: entry.player(),
                amount: Amount::new(entry.value, unit),
                date: entry.date,
                text: column.format(entry.value),
                verified,
                hints,
                highlighted: view.highlight == Some(entry.id),
                #[cfg(feature = "deck")]
                signer,
                broken_signature,
            });
        }
        Standings {
            settings: &self.settings,
            game: &self.settings.game,
            category: self.settings.category.as_deref(),
            order: self.settings.order,
            unit: unit.stored_name().into(),
            top: self.settings.top,
            total: self.listed(view).len(),
            removed: self.removed.len(),
            rows,
        }
    }

    /// Each entry shown, after its rank.
    pub(super) fn places(&self, view: &View) -> Vec<(usize, &Entry)> {
        let top = if view.all { usize::MAX } else { self.settings.top as usize };
        let mut players = HashSet::new();
        let counted = self.listed(view).iter().filter(|entry| {
            // Nameless entries may be anyone's, so each of them counts.
            !view.best_per_player || entry.player().is_none_or(|name| players.insert(name_key(name)))
        });
        let ranked = (1..).zip(counted).take(if view.highlight.is_some() { usize::MAX } else { top });
        ranked.filter(|(rank, entry)| *rank <= top || view.highlight == Some(entry.id)).collect()
    }

    fn listed(&self, view: &View) -> &[Entry] {
        if view.removed { &self.removed } else { &self.entries }
    }
}
