//! Entries with records and signatures.

use parlour::deck::{IssuerKey, Registration, Standing, Trust};
use parlour::games::Game;
use parlour::games::pig::{Pig, Setup};
use parlour::scores::{ExportFormat, Score, Settings, Table, View};

use crate::{date, edited, import, points, results, score, text_of, times};

pub const RECORD: &str = r#"{"format": "parlour-record", "version": 1, "game": "4digits", "secret": "9063", "milliseconds": 41500,
    "guesses": [{"guess": "1234", "reply": "0A1B"}, {"guess": "9063", "reply": "4A0B"}]}"#;

pub fn played(player: &str, record: &str, day: &str) -> Score {
    Score::from_record(player, record.as_bytes(), date(day)).unwrap()
}

pub fn recorded(player: &str, day: &str) -> Table {
    let mut table = times(&[]);
    table.add(played(player, RECORD, day)).unwrap();
    table
}

fn marks(table: &Table, view: &View) -> Vec<bool> {
    table.standings(view).rows.iter().map(|row| row.verified).collect()
}

fn faults(table: &Table) -> Vec<&'static str> {
    table.verify(&Trust::default()).diagnostics.iter().map(|fault| fault.code).collect()
}

pub fn ann() -> Registration {
    let now = chrono::DateTime::from_timestamp(1_900_000_000, 0).unwrap();
    IssuerKey::new("Club", [1; 32]).unwrap().register("Ann Lee", now, [2; 32]).unwrap()
}

#[test]
fn a_record_gives_the_value_and_the_mark() {
    let mut table = recorded("Ann", "2031-03-04");
    table.add(score("Bo", 50_000)).unwrap();
    assert_eq!(results(&table), [("Ann", 41_500), ("Bo", 50_000)]);
    assert_eq!(marks(&table, &View::all()), [true, false]);
    assert!(faults(&table).is_empty());
}

#[test]
fn no_edit_of_the_file_earns_or_keeps_the_mark() {
    let table = recorded("Ann", "2031-03-04");
    for (from, to, code) in [
        ("\"value\": 41500", "\"value\": 1500", "wrong-value"),
        ("0A1B", "0A2B", "wrong-reply"),
        ("\"game\": \"4digits\"", "\"game\": \"sudoku\"", "table-mismatch"),
        ("\"unit\": \"milliseconds\"", "\"unit\": \"points\"", "table-mismatch"),
    ] {
        let forged = edited(&table, from, to);
        assert_eq!((marks(&forged, &View::all()), faults(&forged)), (vec![false], vec![code]));
    }
    let flagged = edited(&times(&[("Bo", 1)]), "\"nonce\"", "\"verified\": true, \"nonce\"");
    assert_eq!(marks(&flagged, &View::all()), [false]);
}

#[test]
fn a_game_is_added_once() {
    let mut table = recorded("Ann", "2031-03-04");
    let padded = RECORD.replace("\"secret\"", "\"mood\": 1,\n\"secret\"");
    for again in [played("Ann", RECORD, "2031-03-05"), played("Bo", &padded, "2031-03-05")] {
        assert_eq!(table.add(again).unwrap_err().code(), "duplicate-record");
    }
    table.merge(recorded("Ann", "2031-03-09")).unwrap();
    assert_eq!(table, recorded("Ann", "2031-03-04"));
    assert_eq!(points(&[]).add(played("Ann", RECORD, "2031-03-04")).unwrap_err().code(), "table-mismatch");
}

#[test]
fn a_copied_record_is_not_verified_even_where_the_original_is_not_shown() {
    let (mut table, copy) = (recorded("Ann", "2031-03-04"), recorded("Bo", "2031-03-05"));
    table.merge(copy.clone()).unwrap();
    table.restore(copy.entries()[0].id()).unwrap();
    table.add(score("Ann", 9000)).unwrap();
    assert_eq!(
        (marks(&table, &View::all()), faults(&table)),
        (vec![false, true, false], vec!["duplicate-record"])
    );
    let mut best = View::all();
    best.best_per_player = true;
    assert_eq!(marks(&table, &best), [false, false]);
}

#[test]
fn each_player_of_a_game_of_pig_claims_one_total() {
    let mut game = Pig::start(Setup::new(7)).unwrap();
    while let Some(seat) = game.turn() {
        game.play(seat, game.legal_moves(seat).pop().unwrap()).unwrap();
    }
    let (record, mut table) = (game.record(), Table::new(Settings::preset("pig").unwrap()).unwrap());
    for player in ["player1", "player2", "player3", "player4"] {
        table.add(played(player, &record, "2031-03-04")).unwrap();
    }
    assert_eq!(table.add(played("PLAYER2", &record, "2031-03-04")).unwrap_err().code(), "duplicate-record");
    assert_eq!(marks(&table, &View::all()), [true; 4]);
    assert_eq!(faults(&edited(&table, "\"player\": \"player1\"", "\"player\": \"Eve\"")), ["unknown-player"]);
}

#[test]
fn a_spoiled_copy_does_not_displace_the_record() {
    let table = recorded("Ann", "2031-03-04");
    let mut spoiled = edited(&edited(&table, "0A1B", "9A1B"), "2031-03-04", "2030-01-01");
    spoiled.merge(table.clone()).unwrap();
    assert_eq!(spoiled, table);
}

#[test]
fn a_signature_names_its_signer_and_covers_the_entry() {
    let mut table = recorded("Ann", "2031-03-04");
    table.sign(table.entries()[0].id(), &ann()).unwrap();
    let mut view = View::all();
    let standing =
        |table: &Table, view: &View| table.standings(view).rows[0].signer.as_ref().map(|it| it.standing);
    assert_eq!(
        (standing(&table, &view), faults(&table)),
        (Some(Standing::Untrusted), vec!["untrusted-signer"])
    );
    assert!(!table.export(ExportFormat::Html, &view).unwrap().contains("Ann Lee"));
    view.trust = Trust::from(&ann());
    assert_eq!(standing(&table, &view), Some(Standing::Trusted));
    assert!(table.export(ExportFormat::Html, &view).unwrap().contains("Ann Lee"));

    for (from, to) in [
        ("\"Ann\"", "\"Bo\""),
        ("\"value\": 41500", "\"value\": 1500"),
        ("2031-03-04", "2031-03-03"),
        ("\"1234\"", "\"1235\""),
        ("Ann Lee", "Bo Lee"),
        ("\"top\"", "\"category\": \"hard\", \"top\""),
    ] {
        let forged = edited(&table, from, to);
        assert_eq!(standing(&forged, &view), None, "{to}");
        assert!(faults(&forged).contains(&"bad-signature"), "{to}");
    }

    let mut through_csv = times(&[]);
    import(&mut through_csv, table.export(ExportFormat::Csv, &view).unwrap());
    assert_eq!(through_csv, table);
    let reformatted = format!("{:#}", serde_json::from_str::<serde_json::Value>(&text_of(&table)).unwrap());
    let audit = Table::from_bytes(reformatted.as_bytes()).unwrap().verify(&view.trust);
    assert_eq!((audit.verified, audit.signed, audit.diagnostics.len()), (1, 1, 0));
}
