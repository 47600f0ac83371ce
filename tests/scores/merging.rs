//! Merging, and which results and players are the same.

use fastrand::Rng;
use parlour::scores::MergeOptions;
use parlour::scores::{Order, Score, Settings, Table, Unit, View};

use crate::{comet, date, edited, filled, import, points, reread, results, score, text_of};

fn merged(one: &Table, other: &Table) -> Table {
    Table::union(vec![one.clone(), other.clone()], &MergeOptions::default()).unwrap().0
}

/// One thing that may befall a member's copy. Few names, values and dates make for many collisions.
fn step(table: &mut Table, other: &Table, random: &mut Rng) {
    let (player, value, day) = (["Ann", "Bo"][random.usize(..2)], random.i64(1..4), random.u8(1..3));
    let number = random.u8(..3);
    match random.u8(..8) {
        0 | 1 => {
            let score = Score::new(player, value, date(&format!("2031-03-0{day}"))).with_salt(number.into());
            table.add(score).unwrap();
        }
        2 => drop(import(table, format!("name,score,club\nCy,{value},{number}\n{player},{value},x\n"))),
        3 => drop(table.merge(other.clone()).unwrap()),
        5 if !table.removed().is_empty() => drop(table.restore(table.removed()[0].id())),
        4 if !table.entries().is_empty() => {
            table.remove(table.entries()[random.usize(..table.entries().len())].id());
        }
        _ => {
            let edits = [
                ("2031-03-01".to_owned(), format!("2031-03-0{day}T00:00:00Z")),
                ("\"top\": 10".into(), format!("\"top\": {}, \"club\": {number}", number + 1)),
                (", \"nonce\"".into(), format!(", \"mood{day}\": {number}, \"nonce\"")),
                (", \"nonce\"".into(), format!(", \"record\": [{number}], \"nonce\"")),
                (", \"nonce\"".into(), format!(", \"signature\": {number}, \"nonce\"")),
            ];
            let (from, to) = &edits[random.usize(..edits.len())];
            if let Ok(changed) = Table::from_bytes(text_of(table).replacen(from, to, 1).as_bytes()) {
                *table = changed;
            }
        }
    }
}

#[test]
fn merge_is_commutative_associative_and_idempotent() {
    for seed in 0..300 {
        let mut random = Rng::with_seed(seed);
        let mut tables = [points(&[]), points(&[]), points(&[])];
        for _ in 0..random.usize(..40) {
            let other = tables[random.usize(..3)].clone();
            step(&mut tables[random.usize(..3)], &other, &mut random);
        }
        let [a, b, c] = &tables;
        let all = merged(&merged(a, b), c);
        assert_eq!(text_of(&merged(a, b)), text_of(&merged(b, a)), "seed {seed}");
        assert_eq!(text_of(&all), text_of(&merged(a, &merged(b, c))), "seed {seed}");
        let mut own = a.clone();
        assert_eq!((own.merge(a.clone()).unwrap().changes, &own), (vec![], a), "seed {seed}");
        own.merge(b.clone()).unwrap();
        assert_eq!(own.entries(), merged(a, b).entries(), "seed {seed}");
        assert_eq!(merged(&all, b), all, "seed {seed}");
        assert_eq!(reread(&all), all, "seed {seed}");
    }
}

#[test]
fn two_real_games_with_equal_results_stay_two() {
    assert_eq!(results(&points(&[("Ann", 5), ("Ann", 5)])), [("Ann", 5); 2]);
    let [mut home, mut club] = [points(&[]), points(&[])];
    home.add(score("Ann", 5).with_salt(1)).unwrap();
    club.add(score("Ann", 5).with_salt(2)).unwrap();
    assert_eq!(results(&merged(&home, &club)), [("Ann", 5); 2]);
}

#[test]
fn no_older_copy_or_import_brings_a_removed_entry_back() {
    let mut table = points(&[("Rude", 9), ("Ann", 5)]);
    let copy = table.clone();
    import(&mut table, "7 1900000000 Cheat\n");
    for _ in 0..2 {
        table.remove(table.find("1").unwrap().id()).unwrap();
    }
    assert_eq!(import(&mut table, "7 1900000000 Cheat\n").added, 0);
    assert_eq!(results(&merged(&copy, &table)), [("Ann", 5)]);
    assert_eq!(table.add(score("Rude", 9)).unwrap().rank, 1, "a new game is not the removed one");
}

#[test]
fn spellings_of_a_name_are_one_player() {
    let mut table = points(&[]);
    let names = ["Zoë Strauß", "Zoe\u{308} Strauß", "ZOË STRAUSS", " zoë strauß\u{A0}", "Zoe Strauß"];
    let bests: Vec<_> =
        names.iter().zip(1..).map(|(name, n)| table.add(score(name, 9 - n)).unwrap().personal_best).collect();
    assert_eq!(bests, [true, false, false, false, true]);
    let mut view = View::all();
    view.best_per_player = true;
    assert_eq!(table.standings(&view).rows.len(), 2);
}

#[test]
fn an_entry_is_found_by_rank_or_by_id() {
    let table = points(&[("Ann", 5), ("Bo", 3)]);
    let id = table.entries()[1].id().to_string();
    for text in ["2", "#2", &id, &id[..6].to_uppercase()] {
        assert_eq!(table.find(text).unwrap().player(), Some("Bo"), "{text}");
    }
    for text in ["0", "3", "", "Bo", &id[..5]] {
        assert_eq!(table.find(text).unwrap_err().code(), "no-such-entry", "{text}");
    }
}

#[test]
fn an_edited_copy_cannot_replace_an_entry() {
    let table = points(&[("Ann", 50)]);
    assert_eq!(
        results(&merged(&table, &edited(&table, "\"value\": 50", "\"value\": 5"))),
        [("Ann", 50), ("Ann", 5)]
    );
}

#[test]
fn tables_of_different_kinds_do_not_merge() {
    for other in [
        Settings::new("Other", Order::Highest, Unit::points()),
        Settings::new("Comet", Order::Lowest, Unit::points()),
        Settings::new("Comet", Order::Highest, Unit::time()),
        comet().in_category("hard"),
    ] {
        let (mut table, mut other) = (points(&[("Ann", 5)]), filled(other, &[("Bo", 7)]));
        assert_eq!(table.merge(other.clone()).unwrap_err().code(), "table-mismatch");
        assert_eq!(other.merge(table.clone()).unwrap_err().code(), "table-mismatch");
        assert_eq!(results(&table), [("Ann", 5)]);
    }
}
