//! Which rows of a file the table has already.
//!
//! A date tells a result from another. A row without one is known only if it comes from the same file as an entry, so
//! each such entry remembers the import that brought it.

use std::collections::{BTreeMap, HashMap, HashSet};

use chrono::NaiveDateTime;
use serde::{Deserialize, Serialize};

use super::reading::Reading;
use super::{EqualRows, ImportFormat};
use crate::diagnostic::{Action, Code, Diagnostic};
use crate::scores::entry::{Draft, Nonces, Ties};
use crate::scores::export::fourdigits_line;
use crate::scores::raw_json::{COLUMNS, Fields, RawJson};
use crate::scores::{Entry, EntryId, Table};
use crate::support::names::name_key;
use crate::words::{count, quoted};

/// The entry's field that holds its [`Source`].
pub(in crate::scores) const SOURCE: &str = "imported";

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
struct Source {
    /// A digest of the file's undated rows, when it was first imported.
    batch: EntryId,
    file: Option<String>,
}

impl Source {
    fn of(entry: &Entry) -> Option<Self> {
        serde_json::from_str(entry.field(SOURCE)?).ok()
    }
}

/// As much of an entry as the file's format holds.
type Look = (String, Option<(i64, Option<NaiveDateTime>)>);

fn look(entry: &Entry, format: ImportFormat) -> Look {
    match format {
        ImportFormat::FourDigits => (name_key(&fourdigits_line(entry)), None),
        _ => (name_key(entry.player().unwrap_or_default()), Some((entry.value, entry.moment()))),
    }
}

/// The same for the same results in any order.
fn digest<'a>(results: impl Iterator<Item = (Option<&'a str>, i64, &'a Fields)>) -> EntryId {
    let text = |(player, value, other): (Option<&str>, i64, &Fields)| {
        let columns = other.get(COLUMNS).map_or("", RawJson::text);
        EntryId::digest(&[
            name_key(player.unwrap_or_default()).as_bytes(),
            &value.to_be_bytes(),
            columns.as_bytes(),
        ])
        .to_bytes()
    };
    let mut digests: Vec<_> = results.map(text).collect();
    digests.sort_unstable();
    EntryId::digest(&[digests.as_flattened()])
}

/// A row, and how it may be matched.
struct Candidate {
    entry: Entry,
    kind: Kind,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    /// It comes from our own CSV, and has its id.
    Own,
    /// Any entry that looks like it is the same result.
    Dated,
    /// Only an entry from the same file is.
    Undated,
}

/// The undated entries of an earlier import, compared with the file.
struct Batch<'t> {
    /// `None` for entries that do not say where they came from.
    source: Option<Source>,
    entries: Vec<&'t Entry>,
    /// Whether the file is taken to be that one, perhaps with rows added or changed.
    is_same_file: bool,
    is_certain: bool,
    /// How many of the entries the file has.
    shared: usize,
}

/// The rows of a file, parted.
#[derive(Default)]
pub(super) struct Matched {
    pub new: Vec<Entry>,
    /// Each of the others, after the id of the entry that it is.
    pub known: Vec<(EntryId, Entry)>,
    pub doubt: Option<Diagnostic>,
}

impl Table {
    /// Each entry answers for one row, so two equal lines in one file are two results.
    pub(super) fn match_rows(&self, reading: &mut Reading<'_>, format: ImportFormat) -> Matched {
        let options = reading.options;
        let present: HashSet<_> = self.all_entries().map(Entry::id).collect();
        let (rows, content, batch) = self.candidates(reading, &present);
        let undated: Vec<_> =
            rows.iter().filter(|row| row.kind == Kind::Undated).map(|row| &row.entry).collect();
        let batches = self.batches(&undated, content, reading, format);
        let source = batches.iter().filter(|batch| batch.is_same_file).find_map(|batch| batch.source.clone());
        let source =
            RawJson::of(&source.unwrap_or_else(|| Source { batch, file: options.file_name.clone() }));

        let row_ids: HashSet<_> = rows.iter().map(|row| row.entry.id).collect();
        let dated = self.all_entries().filter(|entry| entry.date.is_some() || reading.is_our_export);
        let same_file =
            batches.iter().filter(|batch| batch.is_same_file).flat_map(|batch| batch.entries.iter().copied());
        let mut lookalikes = HashMap::<_, Vec<_>>::new();
        if options.equal_rows != Some(EqualRows::New) && rows.iter().any(|row| row.kind != Kind::Own) {
            for entry in dated.chain(same_file).filter(|entry| !row_ids.contains(&entry.id)) {
                lookalikes.entry(look(entry, format)).or_default().push(entry.id);
            }
            lookalikes.values_mut().for_each(|ids| ids.reverse());
        }
        let mut ties = Ties::default();
        self.all_entries().for_each(|entry| ties.note(entry));

        let (mut matched, mut taken, mut known_undated) = (Matched::default(), present, 0);
        for Candidate { mut entry, kind } in rows {
            let mut lookalike = || lookalikes.get_mut(&look(&entry, format))?.pop();
            let twin = match kind {
                _ if taken.contains(&entry.id) => Some(entry.id),
                Kind::Own => None,
                Kind::Dated | Kind::Undated => lookalike(),
            };
            if let Some(id) = twin {
                known_undated += usize::from(kind == Kind::Undated);
                matched.known.push((id, entry));
                continue;
            }
            if kind != Kind::Own {
                ties.place(&mut entry);
            }
            if kind == Kind::Undated {
                entry.other.insert(SOURCE.into(), source.clone());
            }
            taken.insert(entry.id);
            matched.new.push(entry);
        }
        if options.equal_rows.is_none() {
            matched.doubt = doubt(&batches, known_undated, options.file_name.as_deref());
        }
        matched
    }

    /// The rows with their ids, the digest of those without a date, and the salt of their nonces.
    fn candidates(
        &self,
        reading: &mut Reading<'_>,
        present: &HashSet<EntryId>,
    ) -> (Vec<Candidate>, EntryId, EntryId) {
        let rows = std::mem::take(&mut reading.rows);
        let all_new = reading.options.equal_rows == Some(EqualRows::New);
        let kind = |row: &Draft| match row {
            Draft { nonce: Some(_), .. } => Kind::Own,
            Draft { date: None, .. } if !reading.is_our_export => Kind::Undated,
            _ => Kind::Dated,
        };
        let salted = rows.iter().filter(|row| all_new || kind(row) == Kind::Undated);
        let content = digest(salted.map(|row| (row.player.as_deref(), row.value, &row.other)));
        let name = reading.options.file_name.as_deref().unwrap_or_default();
        let salt = if all_new { EntryId::digest(&[&content.to_bytes(), name.as_bytes()]) } else { content };
        let mut nonces = Nonces::default();
        let candidate = |row: Draft| {
            let kind = kind(&row);
            let nonce = row.nonce.unwrap_or_else(|| {
                let count = nonces.count(&row);
                let plain = row.nonce_from_content(count, b"");
                // A table of version 1 may have only this id left of a row that was removed.
                let was_removed =
                    self.marks.mention(row.id_with(plain)) && !present.contains(&row.id_with(plain));
                let needs_salt = all_new || (kind == Kind::Undated && !was_removed);
                if needs_salt { row.nonce_from_content(count, &salt.to_bytes()) } else { plain }
            });
            Candidate { entry: row.finish(nonce), kind }
        };
        (rows.into_iter().map(candidate).collect(), content, salt)
    }

    /// The earlier imports that have any of these `undated` rows, the likeliest to be the same file first.
    fn batches(
        &self,
        undated: &[&Entry],
        content: EntryId,
        reading: &Reading<'_>,
        format: ImportFormat,
    ) -> Vec<Batch<'_>> {
        let (name, choice) = (reading.options.file_name.as_ref(), reading.options.equal_rows);
        if undated.is_empty() || choice == Some(EqualRows::New) {
            return Vec::new();
        }
        let in_file = count_looks(undated, format);
        let mut by_source = BTreeMap::<_, Vec<_>>::new();
        for entry in self.all_entries().filter(|entry| entry.date.is_none()) {
            by_source.entry(Source::of(entry)).or_default().push(entry);
        }
        let mut batches = Vec::new();
        for (source, entries) in by_source {
            let in_both =
                |(look, times): (Look, usize)| in_file.get(&look).map_or(0, |&rows| rows.min(times));
            let shared: usize = count_looks(&entries, format).into_iter().map(in_both).sum();
            let (is_same_file, is_certain) = match &source {
                _ if shared == 0 => continue,
                None => (true, false),
                Some(Source { batch, file }) => {
                    let results = entries.iter().map(|entry| (entry.player(), entry.value, &entry.other));
                    let is_equal = *batch == content || digest(results) == content;
                    let may_share_name = file.as_ref().zip(name).is_none_or(|(one, other)| one == other);
                    // A game keeps one file for good. A sheet's name is often used again for other results.
                    let is_similar =
                        format != ImportFormat::Csv || shared * 2 > entries.len() || shared == undated.len();
                    let has_grown = shared == entries.len() && name.is_some() && file.as_ref() == name;
                    (is_equal || (may_share_name && is_similar), (is_equal && may_share_name) || has_grown)
                }
            };
            let is_same_file = is_same_file || choice == Some(EqualRows::Known);
            batches.push(Batch { source, entries, is_same_file, is_certain, shared });
        }
        batches.sort_by_key(|batch| !batch.is_certain);
        batches
    }
}

fn count_looks(entries: &[&Entry], format: ImportFormat) -> HashMap<Look, usize> {
    let mut counts = HashMap::new();
    entries.iter().for_each(|entry| *counts.entry(look(entry, format)).or_default() += 1);
    counts
}

/// The warning for undated rows that may be new results as well as old ones.
fn doubt(batches: &[Batch<'_>], known: usize, name: Option<&str>) -> Option<Diagnostic> {
    let file = |batch: &Batch<'_>| batch.source.as_ref().and_then(|source| source.file.clone());
    let warning = |rows: usize, batch: &Batch<'_>, outcome: &str| {
        let earlier = file(batch).map_or("the table".into(), |name| format!("an earlier {}", quoted(&name)));
        let rows = count(rows, "undated row");
        Diagnostic::warning(
            Code::EqualRows,
            format!("{rows} cannot be told from equal results in {earlier}; {outcome}"),
        )
    };
    let certain: usize = batches.iter().filter(|batch| batch.is_certain).map(|batch| batch.shared).sum();
    if let Some(batch) =
        batches.iter().find(|batch| batch.is_same_file && !batch.is_certain && known > certain)
    {
        let help = "if every row of this file is another game, import its rows as new results";
        return Some(
            warning(known - certain, batch, "taken as known").suggesting(Action::TakeEqualRowsAsNew, help),
        );
    }
    let is_alike = |batch: &&Batch<'_>| batch.shared == batch.entries.len() || file(batch).as_deref() == name;
    let batch = batches.iter().filter(|batch| !batch.is_same_file && known == 0).find(is_alike)?;
    let help = "if they are the same games, remove them, and next time take equal rows as known";
    Some(warning(batch.shared, batch, "added as new results").suggesting(Action::TakeEqualRowsAsKnown, help))
}
