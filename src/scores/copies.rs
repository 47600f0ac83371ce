//! Entries that claim the same game, and which of them is the original.

use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};

use super::entry::{Draft, record_nonce};
use super::marks::{COPY_ROUND, Mark, MarkKind};
use super::raw_json::RawJson;
use super::replay::Replayed;
use super::visibility::State;
use super::{Change, ChangeKind, Entry, EntryId, EntrySummary, Table};
use crate::deck::Trust;
use crate::diagnostic::Code;
use crate::games::{Replay, Seed};
use crate::support::names::name_key;
use crate::words::quoted;
use crate::{Error, Result};

/// What all copies of a game share, and can be had without a replay. It keeps a large table's top cheap.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Bucket {
    /// The secret or puzzle of a timed game, whose value a copier can change.
    Setup(String),
    /// In any other game the moves give the value.
    Value(i64),
}

impl Bucket {
    fn of(record: &str, value: i64) -> Self {
        Replay::timed_setup(record).map_or(Self::Value(value), Self::Setup)
    }
}

/// Why an entry is not the original of its game.
#[derive(Clone, Copy)]
pub(super) enum Rival<'t> {
    /// This one has the better claim.
    Original(&'t Entry),
    /// This one has an equal claim. Dates and clocks settle nothing, since a copier picks them.
    Equal(&'t Entry),
}

/// Finds the rivals of a table's entries, and replays only the records that might be theirs.
pub(super) struct Claims<'t> {
    table: &'t Table,
    trust: &'t Trust,
    unchecked: Option<BTreeMap<Bucket, Vec<&'t Entry>>>,
    rivals: HashMap<EntryId, Rival<'t>>,
}

impl<'t> Claims<'t> {
    pub fn new(table: &'t Table, trust: &'t Trust) -> Self {
        Self { table, trust, unchecked: None, rivals: HashMap::new() }
    }

    pub fn rival_of(&mut self, entry: &Entry) -> Option<Rival<'t>> {
        let table = self.table;
        let bucket = Bucket::of(entry.record()?, entry.value);
        // The owner settles a dispute by removing the copy. A removal from elsewhere may be the copier's.
        let claimants = || table.all_entries().filter(|entry| table.state(entry) != State::RemovedHere);
        if let Some(entries) = self.unchecked.get_or_insert_with(|| buckets(claimants())).remove(&bucket) {
            for claims in shared_games(&entries) {
                self.rivals.extend(
                    table.rivals(&claims, self.trust, &|_| true).map(|(entry, rival)| (entry.id, rival)),
                );
            }
        }
        self.rivals.get(&entry.id).copied()
    }
}

impl Table {
    /// The entry of a game that the table does not have yet.
    pub(super) fn entry_for(&self, game: &Replayed, draft: Draft) -> Result<Entry> {
        game.check_fit(&self.settings)?;
        let record = RawJson::new(&game.replay.record);
        let nonce = record_nonce(&record);
        let id = draft.id_with(nonce);
        let Some(holder) = self.entry(id).or_else(|| self.holder_of(game)) else {
            return Ok(Draft { record: Some(record), ..draft }.finish(nonce));
        };
        let refusal =
            |place| Error::new(Code::DuplicateRecord, format!("this game is in the table already, {place}"));
        Err(match self.entries.iter().position(|entry| entry.id == holder.id) {
            Some(index) => refusal(format!("at {}", describe(index, holder)))
                .with_help("the same moves count once, whatever the name, date or clock"),
            None => {
                refusal(format!("as the removed entry {}", EntrySummary::of(holder, &self.settings.unit)))
                    .with_help(format!("restore it by its id, {}", holder.id.short()))
            }
        })
    }

    /// The entry, shown or removed, that has this game already.
    fn holder_of(&self, game: &Replayed) -> Option<&Entry> {
        let (bucket, identity) = (Bucket::of(&game.replay.record, game.value), game.identity());
        let is_same =
            |other: Replayed| other.identity() == identity && may_be_one(other.replay.seed, game.replay.seed);
        self.all_entries()
            .filter(|entry| entry.record().is_some_and(|record| Bucket::of(record, entry.value) == bucket))
            .find(|entry| Replayed::of_entry(entry).is_ok_and(is_same))
    }

    /// Hides the copies among the claims to any game that a new entry claims.
    pub(super) fn hide_copies(
        &mut self,
        trust: &Trust,
        is_new: &dyn Fn(EntryId) -> bool,
        is_established: &dyn Fn(EntryId) -> bool,
    ) -> Vec<Change> {
        let has_new = |entries: &Vec<&Entry>| entries.iter().any(|entry| is_new(entry.id));
        let (mut changes, mut reported) = (Vec::new(), HashSet::new());
        let buckets = buckets(self.all_entries());
        for claims in buckets.into_values().filter(has_new).flat_map(|it| shared_games(&it)).filter(has_new) {
            for (entry, rival) in self.rivals(&claims, trust, is_established) {
                let (Rival::Original(other) | Rival::Equal(other)) = rival;
                let other = EntrySummary::of(other, &self.settings.unit);
                let (kind, message) = match rival {
                    Rival::Original(_) => {
                        (ChangeKind::Copy, format!("is hidden: its game is a copy of {other}"))
                    }
                    Rival::Equal(_) => {
                        (ChangeKind::Disputed, format!("is not verified: {other} claims the same game"))
                    }
                };
                if self.state(entry).is_shown()
                    && !self.marks.is_copy(entry.id)
                    && reported.insert((entry.id, kind))
                {
                    changes.push(self.change(kind, entry, message));
                }
            }
        }
        for change in changes.iter().filter(|change| change.kind == ChangeKind::Copy) {
            self.marks.insert(Mark::new(change.entry.id, COPY_ROUND, MarkKind::Remove));
        }
        if !changes.is_empty() {
            self.arrange();
        }
        changes
    }

    /// Each of the `claims` to one game that is not its original. A trusted signature counts most, then having been in
    /// the table first, and then any signature.
    fn rivals<'t>(
        &self,
        claims: &[&'t Entry],
        trust: &Trust,
        is_established: &dyn Fn(EntryId) -> bool,
    ) -> impl Iterator<Item = (&'t Entry, Rival<'t>)> + use<'t> {
        let strength = |entry: &Entry| {
            let signer = self.entry_signatory(entry, trust);
            let was_first = is_established(entry.id) && !self.marks.is_copy(entry.id);
            (signer.as_ref().is_some_and(|signer| signer.is_trusted), was_first, signer.is_some())
        };
        let claims: Vec<_> = claims.iter().map(|&entry| (entry, strength(entry))).collect();
        let best = claims.iter().map(|(_, strength)| *strength).max().unwrap_or_default();
        let strongest = || claims.iter().filter(|(_, strength)| *strength == best).map(|(entry, _)| *entry);
        let first = strongest().next().expect("a game has a claim");
        let result = |entry: &Entry| (entry.player().map(name_key), entry.value);
        let challenger = strongest().find(|entry| result(entry) != result(first));
        claims.into_iter().filter_map(move |(entry, strength)| match challenger {
            Some(challenger) if entry.id == first.id => Some((entry, Rival::Equal(challenger))),
            Some(_) if strength == best => Some((entry, Rival::Equal(first))),
            _ => (entry.id != first.id).then_some((entry, Rival::Original(first))),
        })
    }
}

/// ``rank 3 (`Ann`)``.
pub(super) fn describe(index: usize, entry: &Entry) -> String {
    format!("rank {} ({})", index + 1, entry.player().map_or("no name".into(), quoted))
}

/// Whether games that went alike may be one. A record without its seed may be a copy from which that was dropped.
fn may_be_one(seed: Option<Seed>, other: Option<Seed>) -> bool {
    seed.zip(other).is_none_or(|(seed, other)| seed == other)
}

fn buckets<'t>(entries: impl Iterator<Item = &'t Entry>) -> BTreeMap<Bucket, Vec<&'t Entry>> {
    let mut buckets = BTreeMap::<_, Vec<_>>::new();
    for (entry, record) in entries.filter_map(|entry| Some((entry, entry.record()?))) {
        buckets.entry(Bucket::of(record, entry.value)).or_default().push(entry);
    }
    buckets
}

/// For each game that several of `entries` claim, those entries.
fn shared_games<'t>(entries: &[&'t Entry]) -> Vec<Vec<&'t Entry>> {
    let mut games = BTreeMap::<_, Vec<_>>::new();
    for &entry in entries.iter().filter(|_| entries.len() > 1) {
        if let Ok(replayed) = Replayed::of_entry(entry) {
            games.entry(replayed.identity()).or_default().push((entry, replayed.replay.seed));
        }
    }
    let mut shared = Vec::new();
    for alike in games.into_values() {
        let mut seeds: BTreeSet<_> = alike.iter().map(|&(_, seed)| seed).collect();
        if seeds.len() > 1 {
            seeds.remove(&None);
        }
        let claims = |seed| {
            alike.iter().filter(|(_, other)| may_be_one(seed, *other)).map(|&(entry, _)| entry).collect()
        };
        shared.extend(seeds.into_iter().map(claims).filter(|claims: &Vec<_>| claims.len() > 1));
    }
    shared
}
