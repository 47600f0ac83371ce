//! The file: its fixtures, its schema, and repair.

use std::fs;
use std::path::PathBuf;

use parlour::deck::Trust;
use parlour::scores::{MAX_NAME_LENGTH, MAX_TABLE_BYTES, PartialSettings, Table};
use serde_json::{Value, json};

use crate::common::{project_file, schema_faults};
use crate::{dates, points, records, reread, results, score, text_of};

fn fixtures(folder: &str) -> Vec<PathBuf> {
    let folders = ["v1", "v2"].map(|version| project_file("fixtures/scores").join(version).join(folder));
    let files = folders.into_iter().flat_map(|folder| fs::read_dir(folder).unwrap());
    let paths: Vec<_> = files.map(|file| file.unwrap().path()).collect();
    assert!(paths.len() >= 3);
    paths
}

fn fixture(name: &str) -> Vec<u8> {
    fs::read(project_file("fixtures/scores/v1/valid").join(name)).unwrap()
}

#[test]
fn frozen_tables_are_written_back_byte_for_byte() {
    for name in ["club.json", "empty.json"] {
        assert_eq!(Table::from_bytes(&fixture(name)).unwrap().to_bytes(), fixture(name), "{name}");
    }
    let club = Table::from_bytes(&fixture("club.json")).unwrap();
    let audit = club.verify(&Trust::from(&records::ann()));
    assert_eq!((audit.entries, audit.verified, audit.signed, audit.diagnostics.len()), (4, 1, 1, 0));
}

#[test]
fn a_frozen_table_of_version_2_keeps_its_marks_and_their_meaning() {
    let bytes = fs::read(project_file("fixtures/scores/v2/valid/marks.json")).unwrap();
    let table = Table::from_bytes(&bytes).unwrap();
    assert_eq!(table.to_bytes(), bytes);
    assert_eq!(results(&table), [("Ann", 41_500), ("Cy", 70_000)]);
    let removed: Vec<_> = table.removed().iter().filter_map(|entry| entry.player()).collect();
    assert_eq!(removed, ["Cheat", "Eve", "Bo"]);

    // One wrong byte costs at most one entry.
    for (at, byte) in (0..bytes.len()).zip(b"\"{}[]\0".iter().cycle()).skip(150).step_by(5) {
        let mut damaged = bytes.clone();
        damaged[at] = *byte;
        let saved = Table::repair(&damaged, &table.settings().clone().into()).unwrap().table;
        assert!(saved.entries().len() + saved.removed().len() >= 4, "at {at}");
        assert_eq!(reread(&saved), saved, "at {at}");
    }
    let saved = Table::repair(&[b"x", &bytes[..]].concat(), &PartialSettings::default()).unwrap();
    assert_eq!((saved.lost.len(), saved.table), (1, table));
}

#[test]
fn ids_and_imported_nonces_never_change() {
    let mut club = Table::from_bytes(&fixture("club.json")).unwrap();
    let imported =
        crate::import(&mut club, fs::read(project_file("fixtures/score-files/4digits.scores")).unwrap());
    assert_eq!((imported.added, imported.known), (0, 3), "one of these was removed, by its id");
}

#[test]
fn a_table_typed_by_hand_is_read_and_keeps_what_we_do_not_know() {
    let mut table = Table::from_bytes(&fixture("by-hand.json")).unwrap();
    assert_eq!(results(&table), [("Zoë", 30), ("Al", 30), ("Al", 30), ("?", -5)]);
    assert_eq!(dates(&table), ["?", "?", "?", "2031-03-04"]);
    table.add(score("Bo", 1)).unwrap();
    table.merge(Table::from_bytes(&fixture("by-hand.json")).unwrap()).unwrap();
    assert_eq!(table.entries().len(), 5);
    for kept in
        [r#""club": {"name":"A \"b\" c","members":123456789012345678901234567890}"#, r#""lives": 1.50"#]
    {
        assert!(text_of(&table).contains(kept), "{kept}");
    }
}

#[test]
fn each_invalid_fixture_is_refused_with_the_code_in_its_name() {
    for path in fixtures("invalid") {
        let code = path.file_name().unwrap().to_str().unwrap().split('.').next().unwrap();
        // That file calls itself version 2, which now exists and has other fields.
        let code = if path.ends_with("v1/invalid/later-version.json") { "bad-field" } else { code };
        assert_eq!(Table::from_bytes(&fs::read(&path).unwrap()).unwrap_err().code(), code, "{path:?}");
    }
}

#[test]
fn the_schema_and_the_reader_agree() {
    let agree = |document: &Value| {
        let (faults, read) = (
            schema_faults("scores.schema.json", document),
            Table::from_bytes(document.to_string().as_bytes()),
        );
        assert_eq!(faults.is_none(), read.is_ok(), "{document}\n{faults:?}\n{read:?}");
    };
    for path in fixtures("valid") {
        let written = Table::from_bytes(&fs::read(path).unwrap()).unwrap().to_bytes();
        agree(&serde_json::from_slice(&written).unwrap());
    }
    let club: Value = serde_json::from_slice(&fixture("club.json")).unwrap();
    for parent in ["", "/entries/0"] {
        let keys = club.pointer(parent).unwrap().as_object().unwrap().keys();
        for key in keys.map(String::as_str).chain(["tie", "new"]) {
            let values = json!([null, -1, 0, 1.5, "seconds", [1]]);
            for value in values.as_array().unwrap().iter().cloned().map(Some).chain([None]) {
                let mut document = club.clone();
                let object = document.pointer_mut(parent).unwrap().as_object_mut().unwrap();
                match value {
                    Some(value) => object.insert(key.into(), value),
                    None => object.remove(key),
                };
                agree(&document);
            }
        }
    }
}

#[test]
fn a_table_saved_by_an_editor_is_the_same_table() {
    let table = points(&[("Zoë", 5)]);
    let text = format!("\u{FEFF}{}", text_of(&table).replace('\n', "\r\n"));
    let wide: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [text.as_bytes(), &wide] {
        assert_eq!(Table::from_bytes(bytes).unwrap(), table);
    }
}

#[test]
fn a_table_past_the_limit_is_refused() {
    assert_eq!(
        Table::from_bytes(&vec![0; MAX_TABLE_BYTES as usize + 1]).unwrap_err().code(),
        "limit-exceeded"
    );
}

#[test]
fn a_name_must_be_there_and_fit() {
    assert!(points(&[]).add(score(&"é".repeat(MAX_NAME_LENGTH), 1)).is_ok());
    for name in [" ".into(), "é".repeat(MAX_NAME_LENGTH + 1)] {
        assert_eq!(points(&[]).add(score(&name, 1)).unwrap_err().code(), "bad-player");
    }
}

#[test]
fn repair_saves_every_whole_entry_wherever_the_file_is_cut() {
    let bytes = fixture("club.json");
    let whole = Table::from_bytes(&bytes).unwrap();
    let text = String::from_utf8(bytes.clone()).unwrap();
    let ends: Vec<_> =
        text.match_indices("}\n").chain(text.match_indices("},\n")).map(|(at, _)| at + 1).collect();
    for cut in text.find("\"entries\"").unwrap()..bytes.len() - 2 {
        let saved = Table::repair(&bytes[..cut], &PartialSettings::default()).unwrap().table;
        let expected = ends.iter().filter(|&&end| end <= cut).count();
        assert_eq!(saved.entries(), &whole.entries()[..expected], "cut at {cut}");
        assert_eq!(saved.settings(), whole.settings());
        assert!(text_of(&saved).contains("\"removed\""));
    }
}

#[test]
fn one_wrong_byte_costs_at_most_one_entry_in_any_layout() {
    let ours = String::from_utf8(fixture("club.json")).unwrap();
    let whole = Table::from_bytes(ours.as_bytes()).unwrap();
    let value: Value = serde_json::from_str(&ours).unwrap();
    let mut fallback = PartialSettings::default();
    fallback.game = Some("4digits".into());
    for layout in [ours, format!("{value}"), format!("{value:#}")] {
        for (at, byte) in (0..layout.len()).zip(b"\"{}[]\0\\".iter().cycle()) {
            let mut bytes = layout.clone().into_bytes();
            bytes[at] = *byte;
            let context = String::from_utf8_lossy(&bytes);
            let saved = Table::repair(&bytes, &fallback).expect(&context).table;
            let kept =
                whole.entries().iter().filter(|it| saved.entries().iter().any(|saved| saved.id() == it.id()));
            assert!(kept.count() >= 3 && saved.entries().len() <= 4, "{context}");
            assert_eq!(reread(&saved), saved, "{context}");
        }
    }
}

#[test]
fn damage_before_an_empty_list_costs_none_of_the_settings_after_it() {
    let text = r#"x{"entries":[],"format":"parlour-scores","game":"Comet","order":"lowest","unit":"moves"}"#;
    let saved = Table::repair(text.as_bytes(), &PartialSettings::default()).unwrap();
    assert_eq!((saved.table.settings().game.as_str(), saved.lost.len()), ("Comet", 1));
}

#[test]
fn repair_guesses_nothing() {
    let text = text_of(&points(&[("Ann", 5), ("Bo", 3)]));
    let code = |text: &str| Table::repair(text.as_bytes(), &PartialSettings::default()).unwrap_err().code();
    assert_eq!(code(&text[text.find("\"top\"").unwrap()..]), "settings-lost");
    assert_eq!(code(&text.replace("\"version\": 1", "\"version\": 3")[..text.len() - 9]), "later-version");
    assert_eq!(code("Dear diary"), "wrong-format");
    assert_eq!(code(records::RECORD), "wrong-format");
    assert_eq!(code(&"{\"a\":".repeat(50_000)), "wrong-format");
}

#[test]
fn a_space_may_stand_for_the_t_of_a_date() {
    let table = crate::edited(&crate::points(&[("Ann", 1)]), "T09:05:07Z", " 09:05:07");
    assert_eq!(crate::dates(&table), ["2031-03-04T09:05:07"]);
}
