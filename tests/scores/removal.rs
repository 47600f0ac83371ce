//! Removing and restoring, and whose word counts for that in a merge.

use std::collections::HashSet;

use fastrand::Rng;
use parlour::deck::{IssuerKey, Registration, Trust};
use parlour::scores::{ChangeKind, EntryId, ExportFormat, ImportOptions, MergeOptions, Merged, Table, View};

use crate::records::{RECORD, ann, played, recorded};
use crate::{edited, export, import, points, reread, results, score, text_of, times};

/// Another member of Ann's club.
pub fn bo() -> Registration {
    IssuerKey::new("Club", [1; 32]).unwrap().register("Bo", chrono::DateTime::UNIX_EPOCH, [3; 32]).unwrap()
}

/// She has issued her own registration.
pub fn eve() -> Registration {
    IssuerKey::new("Club", [4; 32])
        .unwrap()
        .register("Ann Lee", chrono::DateTime::UNIX_EPOCH, [5; 32])
        .unwrap()
}

pub fn in_club() -> MergeOptions {
    let mut options = MergeOptions::default();
    options.trust = Trust::from(&ann());
    options
}

pub fn kinds(merged: &Merged) -> Vec<ChangeKind> {
    merged.changes.iter().map(|change| change.kind).collect()
}

fn signed_by(user: &Registration) -> (Table, EntryId) {
    let mut table = recorded("Ann", "2031-03-04");
    let id = table.entries()[0].id();
    table.sign(id, user).unwrap();
    (table, id)
}

fn without(table: &Table, id: EntryId, user: Option<Registration>) -> Table {
    let mut table = table.clone();
    table.remove_as(id, user.as_ref()).unwrap();
    reread(&table)
}

/// The file of version 1 that removing the table's only entry gave.
fn with_only_the_id(table: &Table) -> Table {
    let text = text_of(table);
    let head = &text[..text.find("\"entries\"").unwrap()];
    let file = format!(r#"{head} "removed": ["{}"], "entries": []}}"#, table.entries()[0].id());
    Table::from_bytes(file.as_bytes()).unwrap()
}

#[test]
fn a_restored_entry_survives_older_copies_in_either_order() {
    let first = points(&[("Ann", 5)]);
    let id = first.entries()[0].id();
    let mut restored = without(&first, id, None);
    assert_eq!((results(&restored), restored.removed()), (vec![], first.entries()));
    restored.restore(id).unwrap();
    assert!(restored.restore(id).is_none());
    for older in [first.clone(), without(&first, id, None), with_only_the_id(&first)] {
        for (mut own, other) in [(restored.clone(), older.clone()), (older.clone(), restored.clone())] {
            assert_eq!(
                Table::union(vec![own.clone(), other.clone()], &in_club()).unwrap().0.entries(),
                first.entries()
            );
            own.merge(other).unwrap();
            assert_eq!(own.entries(), first.entries());
        }
    }
    let mut again = without(&restored, id, None);
    assert_eq!((again.merge(restored).unwrap().changes, results(&again)), (vec![], vec![]));
}

#[test]
fn only_its_signer_or_a_trusted_player_hides_a_signed_entry() {
    let (table, id) = signed_by(&ann());
    let nobody = MergeOptions::default();
    for (other, options, is_hidden) in [
        (without(&table, id, None), in_club(), false),
        (with_only_the_id(&table), in_club(), false),
        (without(&table, id, Some(eve())), in_club(), false),
        (without(&table, id, Some(bo())), nobody.clone(), false),
        (without(&table, id, Some(bo())), in_club(), true),
        (without(&table, id, Some(ann())), nobody.clone(), true),
        // Eve puts her own signature on the entry, or none, before she removes it.
        (without(&signed_by(&eve()).0, id, Some(eve())), nobody.clone(), false),
        (without(&recorded("Ann", "2031-03-04"), id, None), nobody.clone(), false),
        (edited(&without(&table, id, Some(ann())), "\"round\": 1", "\"round\": 2"), in_club(), false),
    ] {
        let kind = if is_hidden { ChangeKind::Removed } else { ChangeKind::RemovalRefused };
        let mut own = table.clone();
        assert_eq!(kinds(&own.merge_with(vec![other.clone()], &options).unwrap()), [kind]);
        let (union, merged) = Table::union(vec![other, table.clone()], &options).unwrap();
        assert!(kinds(&merged).contains(&kind));
        for result in [own, union] {
            let result = reread(&result);
            assert_eq!(if is_hidden { result.removed() } else { result.entries() }, table.entries());
        }
    }
}

#[test]
fn a_forged_removal_gains_nothing_by_arriving_first() {
    let (table, id) = signed_by(&ann());
    for forged in [
        with_only_the_id(&table),
        without(&recorded("Ann", "2031-03-04"), id, None),
        without(&signed_by(&eve()).0, id, Some(eve())),
    ] {
        let mut own = times(&[]);
        own.merge_with(vec![forged], &in_club()).unwrap();
        own = reread(&own);
        own.merge_with(vec![table.clone()], &in_club()).unwrap();
        assert_eq!(own.entries(), table.entries());
    }
}

#[test]
fn a_tables_own_removal_holds_against_a_backup_and_can_be_undone() {
    let (table, id) = signed_by(&ann());
    assert!(table.clone().remove(id).unwrap().local_only);
    for mut own in [without(&table, id, None), with_only_the_id(&table)] {
        own.merge_with(vec![table.clone()], &in_club()).unwrap();
        assert_eq!(import(&mut own, export(&table, ExportFormat::Csv)).added, 0);
        assert_eq!(own.add(played("Bo", RECORD, "2031-03-05")).unwrap_err().code(), "duplicate-record");
        assert_eq!(results(&own), []);
        own.restore(id).unwrap();
        assert_eq!(own.entries(), table.entries());
    }
    let mut own = with_only_the_id(&table);
    own.add(played("Ann", RECORD, "2031-03-04")).unwrap();
    assert_eq!(reread(&own).entries().len(), 1);
}

#[test]
fn a_signed_removal_is_undone_only_by_its_signer_or_a_trusted_player() {
    let table = points(&[("Cheat", 900)]);
    let id = table.entries()[0].id();
    let own = without(&table, id, Some(ann()));
    for (user, options, is_restored) in [
        (None, in_club(), false),
        (Some(eve()), in_club(), false),
        (Some(bo()), MergeOptions::default(), false),
        (Some(bo()), in_club(), true),
        (Some(ann()), MergeOptions::default(), true),
    ] {
        let (mut own, mut other) = (own.clone(), own.clone());
        other.restore_as(id, user.as_ref()).unwrap();
        let merged = own.merge_with(vec![other], &options).unwrap();
        let kind = if is_restored { ChangeKind::Restored } else { ChangeKind::RestorationRefused };
        assert_eq!((kinds(&merged), merged.entries), (vec![kind], usize::from(is_restored)));
    }
}

#[test]
fn no_forged_round_keeps_the_owner_from_removing_or_restoring() {
    let mut table = points(&[("Ann", 5)]);
    let id = table.entries()[0].id();
    let mark = |round: u32, action| format!(r#"{{"id": "{id}", "round": {round}, "action": "{action}"}}"#);
    let marks = [mark(1, "restore"), mark(2, "restore"), mark(u32::MAX, "remove")].join(",");
    let forged = edited(&table, "\"version\": 1", &format!(r#""version": 2, "removed": [{marks}]"#));
    table.merge(forged.clone()).unwrap();
    table.restore(id).unwrap();
    assert_eq!(table.merge(forged.clone()).unwrap().entries, 1);
    table.remove(id).unwrap();
    assert_eq!(table.merge(forged).unwrap().entries, 0);
}

#[test]
fn the_version_whose_signature_holds_wins_and_a_broken_one_is_marked() {
    let (table, _) = signed_by(&ann());
    let backdated = edited(&table, "2031-03-04", "2030-01-01");
    assert!(backdated.standings(&View::all()).rows[0].broken_signature);
    for format in [ExportFormat::Html, ExportFormat::Markdown] {
        assert!(export(&backdated, format).contains("broken signature"));
    }
    let (mut own, mut spoiled) = (table.clone(), backdated.clone());
    assert_eq!(own.merge(backdated).unwrap().changes, []);
    let merged = spoiled.merge(table.clone()).unwrap();
    assert_eq!((&own, &spoiled), (&table, &table));
    assert!(merged.changes[0].message.contains("its date was 2030-01-01 and is now 2031-03-04"));
}

#[test]
fn no_sequence_of_add_remove_restore_import_and_merge_loses_an_entry() {
    let users = [ann(), bo(), eve()];
    let ids = |table: &Table| -> HashSet<_> {
        table.entries().iter().chain(table.removed()).map(|it| it.id()).collect()
    };
    for seed in 0..60 {
        let mut random = Rng::with_seed(seed);
        let mut tables = [times(&[]), times(&[]), times(&[])];
        for _ in 0..30 {
            let other = tables[random.usize(..3)].clone();
            let table = &mut tables[random.usize(..3)];
            let (before, mut expected) = (table.clone(), ids(table));
            let (player, value) = (["Ann", "Bo"][random.usize(..2)], random.i64(1..4));
            let user = users.get(random.usize(..9));
            let mut hidden = Vec::new();
            match random.u8(..8) {
                0 | 1 => {
                    let record = RECORD.replace("41500", &value.to_string());
                    let score = if random.bool() {
                        score(player, value)
                    } else {
                        played(player, &record, "2031-03-04")
                    };
                    match table.add(score) {
                        Ok(added) => {
                            assert!(expected.insert(added.id), "seed {seed}");
                            user.iter().for_each(|user| table.sign(added.id, user).unwrap());
                        }
                        Err(error) => assert_eq!(error.code(), "duplicate-record"),
                    }
                }
                2 => hidden.extend(random.choice(before.entries()).map(|entry| {
                    let marked = table.remove_as(entry.id(), user);
                    assert_eq!(marked.unwrap().entries, before.entries().len() - 1, "seed {seed}");
                    entry.id()
                })),
                3 => {
                    drop(random.choice(before.removed()).and_then(|entry| table.restore_as(entry.id(), user)))
                }
                4 => {
                    let mut options = ImportOptions::default();
                    options.file_name = Some(format!("{player}{value}.csv"));
                    let file = format!("name,time\nCy,1\n{player},{value}\n");
                    let imported = table.import(file.as_bytes(), &options).unwrap();
                    assert_eq!(imported.added + imported.known, 2, "seed {seed}");
                    assert_eq!(ids(table).len(), expected.len() + imported.added, "seed {seed}");
                }
                5 => {
                    import(table, export(&other, ExportFormat::Csv));
                    expected.extend(other.entries().iter().map(|entry| entry.id()));
                }
                _ => {
                    expected.extend(ids(&other));
                    let merged = table.merge_with(vec![other], &in_club()).unwrap();
                    hidden.extend(merged.changes.iter().map(|change| change.entry.id));
                }
            }
            assert_eq!(&reread(table), table, "seed {seed}");
            assert!(expected.is_subset(&ids(table)), "seed {seed}");
            let mut newly_hidden =
                table.removed().iter().filter(|it| before.entries().iter().any(|old| old.id() == it.id()));
            assert!(newly_hidden.all(|entry| hidden.contains(&entry.id())), "seed {seed}: hidden in silence");
        }
        for table in &mut tables {
            let all = ids(table);
            all.iter().for_each(|&id| drop(table.restore(id)));
            assert_eq!(table.entries().len(), all.len(), "seed {seed}");
        }
    }
}
