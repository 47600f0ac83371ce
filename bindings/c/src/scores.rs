//! Score tables.

use std::ffi::{c_char, c_void};
use std::mem::MaybeUninit;

use chrono::FixedOffset;
use parlour::{scores, store};

use crate::arguments::{Text, content, moment, random, required};
use crate::error::{Error, Failure, Result, attempt, produce};
use crate::results::{Bytes, free, inline, publish};

/// Every result of one game and category.
pub struct Table(scores::Table);

/// The game that a table is for, and how it ranks. The five games of the `scores` command need only their name.
#[repr(C)]
pub struct Settings {
    pub game: Text,
    /// "highest" or "lowest": which values rank first.
    pub order: Text,
    /// "seconds" for a time, the name of what is counted, or NULL for points.
    pub unit: Text,
    /// A board size, level or pack, or NULL. Tables of different categories don't mix.
    pub category: Text,
    /// How many places are shown, or 0 for ten. The table keeps every entry.
    pub top: u32,
}

fn completed(settings: Option<&Settings>) -> Result<scores::Settings> {
    let settings = required(settings, "settings")?;
    let mut given = scores::PartialSettings::default();
    given.game = Some(settings.game.required("game")?.into());
    given.order = settings.order.parsed("order")?;
    given.unit = settings.unit.parsed("unit")?;
    given.category = settings.category.optional("category")?.map(Into::into);
    given.top = Some(settings.top).filter(|&top| top != 0);
    Ok(given.complete()?)
}

/// A result on its way into a table.
#[repr(C)]
pub struct Score {
    pub player: Text,
    /// A count, or a time in milliseconds.
    pub value: i64,
    /// When it was played.
    pub date: i64,
    /// The seconds by which the player's clock is ahead of UTC.
    pub utc_offset: i32,
}

fn salted(score: Option<&Score>) -> Result<scores::Score> {
    let Score { player, value, date, utc_offset } = required(score, "score")?;
    let zone = FixedOffset::east_opt(*utc_offset)
        .ok_or_else(|| Failure::bad_argument(format!("`utc_offset` is {utc_offset}, a day or more")))?;
    let date = moment(*date, "date")?.with_timezone(&zone).into();
    Ok(scores::Score::new(player.required("player")?, *value, date).with_salt(u64::from_le_bytes(random()?)))
}

/// Where a new score landed.
#[repr(C)]
pub struct Added {
    /// The entry's name in every copy of its table.
    pub id: [c_char; 17],
    /// Its place among all entries, from 1.
    pub rank: usize,
    /// Whether that is one of the places shown.
    pub in_top: bool,
    /// Whether the player has no entry that ranks ahead of it.
    pub personal_best: bool,
}

impl From<scores::Added> for Added {
    fn from(scores::Added { id, rank, in_top, personal_best, .. }: scores::Added) -> Self {
        Self { id: inline(id), rank, in_top, personal_best }
    }
}

/// Adds a score to the table in a file, which is made if it is missing. Any number of processes may do so at once,
/// and one that is killed leaves the old table or the new. There is nothing to free.
#[must_use]
#[unsafe(no_mangle)]
pub extern "C" fn parlour_add_score(
    path: Text,
    settings: Option<&Settings>,
    score: Option<&Score>,
    out: Option<&mut MaybeUninit<Added>>,
) -> *mut Error {
    produce(out, || {
        Ok(store::add_score(path.required("path")?, &completed(settings)?, salted(score)?)?.into())
    })
}

/// Makes an empty table in memory. You own `*out`.
#[must_use]
#[unsafe(no_mangle)]
pub extern "C" fn parlour_table_new(
    settings: Option<&Settings>,
    out: Option<&mut MaybeUninit<Box<Table>>>,
) -> *mut Error {
    produce(out, || Ok(Box::new(Table(scores::Table::new(completed(settings)?)?))))
}

/// Reads a table from memory. You own `*out`.
#[must_use]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn parlour_table_read(
    bytes: *const c_void,
    length: usize,
    out: Option<&mut MaybeUninit<Box<Table>>>,
) -> *mut Error {
    produce(out, || {
        // SAFETY: the caller lends `length` bytes for the call.
        let bytes = unsafe { content(bytes, length) }?;
        Ok(Box::new(Table(scores::Table::from_bytes(bytes)?)))
    })
}

/// Reads a table from a file, or fails with "not-found" before the first score. You own `*out`.
#[must_use]
#[unsafe(no_mangle)]
pub extern "C" fn parlour_table_open(path: Text, out: Option<&mut MaybeUninit<Box<Table>>>) -> *mut Error {
    produce(out, || Ok(Box::new(Table(store::read_table(path.required("path")?)?))))
}

/// Gives the table's file. You own `*out`.
#[must_use]
#[unsafe(no_mangle)]
pub extern "C" fn parlour_table_write(
    table: Option<&Table>,
    out: Option<&mut MaybeUninit<*mut Bytes>>,
) -> *mut Error {
    produce(out, || Ok(Bytes::publish(required(table, "table")?.0.to_bytes())))
}

/// Adds a score to a table in memory. There is nothing to free.
#[must_use]
#[unsafe(no_mangle)]
pub extern "C" fn parlour_table_add(
    table: Option<&mut Table>,
    score: Option<&Score>,
    out: Option<&mut MaybeUninit<Added>>,
) -> *mut Error {
    produce(out, || Ok(required(table, "table")?.0.add(salted(score)?)?.into()))
}

/// Hides the entry with an id, or with a rank such as "3". It stays in the table's file, and no merge with an older
/// copy shows it again. To restore it you need its id, so note that first. There is nothing to free.
#[must_use]
#[unsafe(no_mangle)]
pub extern "C" fn parlour_table_remove(table: Option<&mut Table>, entry: Text) -> *mut Error {
    attempt(|| {
        let Table(table) = required(table, "table")?;
        table.remove(table.find(entry.required("entry")?)?.id());
        Ok(())
    })
}

/// Shows the removed entry with an id again. No merge with an older copy hides it again. There is nothing to free.
#[must_use]
#[unsafe(no_mangle)]
pub extern "C" fn parlour_table_restore(table: Option<&mut Table>, entry: Text) -> *mut Error {
    attempt(|| {
        let Table(table) = required(table, "table")?;
        table.restore(table.find_removed(entry.required("entry")?)?.id());
        Ok(())
    })
}

/// Makes `table` the union of both. What either has removed stays hidden, except that `other` hides a signed entry
/// only with its signer's signature. They may be the same, and both stay yours.
#[must_use]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn parlour_table_merge(table: *mut Table, other: *const Table) -> *mut Error {
    attempt(|| {
        // SAFETY: it is NULL or a live handle.
        let other = required(unsafe { other.as_ref() }, "other")?.0.clone();
        // SAFETY: it is NULL or a live handle, and the borrow of `other`, which may be the same, is over.
        required(unsafe { table.as_mut() }, "table")?.0.merge(other)?;
        Ok(())
    })
}

/// Frees a table.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_table_free(table: Option<Box<Table>>) {
    drop(table);
}

/// Which entries to show.
#[repr(C)]
pub struct View {
    /// Every place, not only the top ones.
    pub all: bool,
    /// Only each player's best entry. Ranks then count players.
    pub best_per_player: bool,
    /// The id of an entry to mark, or NULL. It is shown after the top places if it is not among them.
    pub highlight: Text,
}

/// One line of the standings.
#[repr(C)]
pub struct Row {
    /// From 1.
    pub rank: usize,
    pub id: [c_char; 17],
    /// NULL if an imported file did not say.
    pub player: *const c_char,
    /// A count, or a time in milliseconds.
    pub value: i64,
    /// The value for display, written like those of the other rows.
    pub text: *const c_char,
    /// In ISO 8601, as exact as it is known, or NULL.
    pub date: *const c_char,
    pub highlighted: bool,
}

/// A table as a view shows it.
#[repr(C)]
pub struct Standings {
    pub game: *const c_char,
    /// NULL if there is none.
    pub category: *const c_char,
    /// "seconds", or the name of what is counted.
    pub unit: *const c_char,
    /// How many entries the whole table has, without those that are hidden.
    pub total: usize,
    /// Best first.
    pub rows: *const Row,
    pub row_count: usize,
}

/// The rows that `view` shows; NULL asks for the top places. You own `*out`, which may outlive the table.
#[must_use]
#[unsafe(no_mangle)]
pub extern "C" fn parlour_table_standings(
    table: Option<&Table>,
    view: Option<&View>,
    out: Option<&mut MaybeUninit<*mut Standings>>,
) -> *mut Error {
    produce(out, || {
        let mut wanted = scores::View::default();
        if let Some(view) = view {
            wanted.all = view.all;
            wanted.best_per_player = view.best_per_player;
            wanted.highlight = view.highlight.parsed("highlight")?;
        }
        let shown = required(table, "table")?.0.standings(&wanted);
        Ok(publish(|arena| Standings {
            game: arena.text(&shown.settings.game),
            category: arena.optional(shown.settings.category.as_ref()),
            unit: arena.text(&shown.settings.unit),
            total: shown.total,
            rows: arena.list(shown.rows.iter().map(|row| Row {
                rank: row.rank,
                id: inline(row.entry.id()),
                player: arena.optional(row.entry.player()),
                value: row.entry.value(),
                text: arena.text(&row.text),
                date: arena.optional(row.entry.date()),
                highlighted: row.highlighted,
            })),
            row_count: shown.rows.len(),
        }))
    })
}

/// Frees standings with their rows.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn parlour_standings_free(standings: *mut Standings) {
    // SAFETY: it was made by `publish`, and the caller frees it once.
    unsafe { free(standings) }
}
