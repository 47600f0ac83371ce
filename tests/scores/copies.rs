//! Games that were copied, and what a Sudoku's record shows.

use std::collections::HashMap;

use parlour::deck::Registration;
use parlour::games::fourdigits::{FourDigits, Move, Setup};
use parlour::games::{Game, Seat};
use parlour::scores::{ChangeKind, ExportFormat, Settings, Table, View};
use serde_json::{Value, json};

use crate::records::{RECORD, ann, played, recorded};
use crate::removal::{bo, eve, in_club, kinds};
use crate::{export, filled, import, record_of, times};

fn verified(table: &Table) -> Vec<(String, bool)> {
    let mut view = View::all();
    view.trust = in_club().trust;
    table.standings(&view).rows.iter().map(|row| (row.entry.player().unwrap().into(), row.verified)).collect()
}

fn signed(mut table: Table, user: Option<Registration>) -> Table {
    user.iter().for_each(|user| table.sign(table.entries()[0].id(), user).unwrap());
    table
}

/// Ann's game, as Eve has it with an earlier date or a faster clock.
fn copies() -> [Table; 2] {
    let mut faster = times(&[]);
    faster.add(played("Eve", &RECORD.replace("41500", "1"), "2031-03-09")).unwrap();
    [recorded("Eve", "2020-01-01"), faster]
}

#[test]
fn a_copy_with_another_clock_name_or_padding_is_refused() {
    let pig = record_of("pig");
    let first_player =
        serde_json::from_str::<Value>(&pig).unwrap()["players"][0].as_str().unwrap().to_owned();
    let tralihs = record_of("tralihs");
    let without_hint =
        record_of("sudoku").replace(r#"{"type": "hint"},"#, "").replace("\"hints\": 1", "\"hints\": 0");
    let renamed = pig.replacen(&format!("\"{first_player}\""), "\"Eve\"", 1);
    for (game, original, copy) in [
        ("4digits", RECORD.to_owned(), RECORD.replace("41500", "0")),
        ("sudoku", record_of("sudoku"), without_hint.replace("412000", "9000")),
        ("pig", pig.clone(), renamed.replace("\"seed\"", "\"x\"")),
        ("pig", pig, renamed),
        ("tralihs", tralihs.clone(), tralihs.replace(r#""top_card": "path""#, r#""top_card": "back""#)),
    ] {
        let mut table = filled(Settings::preset(game).unwrap(), &[]);
        table.add(played(&first_player, &original, "2031-03-04")).unwrap();
        assert_eq!(
            table.add(played("Eve", &copy, "2020-01-01")).unwrap_err().code(),
            "duplicate-record",
            "{game}"
        );
    }
}

#[test]
fn another_game_with_the_same_secret_is_no_copy() {
    let mut table = recorded("Ann", "2031-03-04");
    table.add(played("Bo", &RECORD.replace("1234", "1235"), "2031-03-05")).unwrap();
    assert_eq!(verified(&table), [("Ann".into(), true), ("Bo".into(), true)]);
}

#[test]
fn two_games_that_went_alike_by_chance_both_count() {
    let start = |seed| FourDigits::start(Setup::new(seed)).unwrap();
    let secret = |seed| serde_json::from_str::<Value>(&start(seed).record()).unwrap()["secret"].to_string();
    let mut seen = HashMap::new();
    let (seed, twin) = (0..).find_map(|seed| Some((seed, seen.insert(secret(seed), seed)?))).unwrap();
    let [anns, bos] = [seed, twin].map(|seed| {
        let mut game = start(seed);
        game.set_clock(90_000);
        game.play(Seat::FIRST, Move::guess(secret(seed).trim_matches('"'))).unwrap();
        game.record()
    });
    let alone = |player, record: &str| {
        let mut table = times(&[]);
        table.add(played(player, record, "2031-03-04")).unwrap();
        table
    };
    let (mut added, mut merged) = (alone("Ann", &anns), alone("Ann", &anns));
    added.add(played("Bo", &bos, "2031-03-04")).unwrap();
    assert_eq!(kinds(&merged.merge(alone("Bo", &bos)).unwrap()), []);
    for (from, to) in
        [("90000", "1"), ("secret_seed", "x"), (&*format!("\"{seed}\""), &*format!("\"{}\"", seed + 1))]
    {
        let copy = anns.replace(from, to);
        assert_eq!(added.add(played("Eve", &copy, "2020-01-01")).unwrap_err().code(), "duplicate-record");
        let mut merged = merged.clone();
        assert_eq!(kinds(&merged.merge(alone("Eve", &copy)).unwrap()), [ChangeKind::Copy]);
        assert_eq!(merged.verify(&in_club().trust).verified, 2);
    }
    assert_eq!(verified(&added), [("Ann".into(), true), ("Bo".into(), true)]);
}

#[test]
fn a_copy_that_is_merged_or_imported_never_displaces_the_original() {
    for copy in copies() {
        for (owner, copier) in
            [(None, None), (None, Some(eve())), (Some(ann()), None), (Some(ann()), Some(bo()))]
        {
            let (original, copy) =
                (signed(recorded("Ann", "2031-03-04"), owner), signed(copy.clone(), copier));
            let (mut merged, mut imported) = (original.clone(), original);
            assert_eq!(
                kinds(&merged.merge_with(vec![copy.clone()], &in_club()).unwrap()),
                [ChangeKind::Copy]
            );
            let report = import(&mut imported, export(&copy, ExportFormat::Csv));
            assert_eq!((report.added, report.diagnostics[0].code), (0, "duplicate-record"));
            for mut table in [merged, imported] {
                assert_eq!(verified(&table), [("Ann".into(), true)]);
                table.restore(copy.entries()[0].id()).unwrap();
                assert_eq!(verified(&table), [("Eve".into(), false), ("Ann".into(), true)]);
            }
        }
    }
}

#[test]
fn a_trusted_signature_wins_the_game_back_from_a_copy_that_came_first() {
    for mut table in copies() {
        table.merge_with(vec![signed(recorded("Ann", "2031-03-04"), Some(ann()))], &in_club()).unwrap();
        assert_eq!(verified(&table), [("Ann".into(), true)]);
    }
}

#[test]
fn of_equal_claims_none_is_verified_until_one_is_removed() {
    for copy in copies() {
        let id = copy.entries()[0].id();
        let (mut union, merged) =
            Table::union(vec![recorded("Ann", "2031-03-04"), copy], &in_club()).unwrap();
        assert_eq!(kinds(&merged), [ChangeKind::Disputed; 2]);
        assert_eq!(verified(&union), [("Eve".into(), false), ("Ann".into(), false)]);
        union.remove(id).unwrap();
        assert_eq!(verified(&union), [("Ann".into(), true)]);
    }
}

#[test]
fn a_sudoku_result_shows_its_hints() {
    let mut table = filled(Settings::preset("sudoku").unwrap(), &[("Bo", 900_000)]);
    table.add(played("Ann", &record_of("sudoku"), "2031-03-04")).unwrap();
    let rows = &json!(table.standings(&View::all()))["entries"];
    assert_eq!([&rows[0]["hints"], &rows[1]["hints"]], [&json!(1), &json!(null)]);
    for format in [ExportFormat::Html, ExportFormat::Markdown] {
        assert!(export(&table, format).contains("1 hint"));
    }
}

#[test]
fn a_trivial_sudoku_does_not_count_as_a_hard_one() {
    let record = json!({
        "format": "parlour-record", "version": 1, "game": "sudoku", "milliseconds": 900,
        "puzzle": ".23456789456789123789123456234567891567891234891234567345678912678912345912345678",
        "moves": [{"type": "enter", "cell": 0, "digit": 1}],
    });
    for (category, fits) in [("Easy", true), ("Week 3", true), ("Hard", false), ("Starter-expert-2", false)] {
        let mut table = filled(Settings::preset("sudoku").unwrap().in_category(category), &[]);
        let added = table.add(played("Eve", &record.to_string(), "2031-03-04"));
        assert_eq!(added.err().map(|error| error.code()), (!fits).then_some("table-mismatch"), "{category}");
    }
}
