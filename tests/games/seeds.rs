//! Secret seeds: their deals, their records, and what a spectator sees.

use std::collections::HashSet;
use std::fs;

use parlour::games::fourdigits::{self, FourDigits};
use parlour::games::pig::{self, Pig};
use parlour::games::tralihs::{self, Tralihs};
use parlour::games::{Game, Seat, Seed, verify};
use parlour::scores::{Score, Settings, Table};
use serde_json::{Value, json};

use crate::common::{project_file, schema_faults};
use crate::{fixture, from_json, refusal, with};

/// The bytes 0 to 31.
fn secret() -> [u8; 32] {
    std::array::from_fn(|at| at as u8)
}

fn first_hand(seed: impl Into<Seed>) -> Value {
    json!(Pig::start(pig::Setup::new(seed)).unwrap().view(Seat::FIRST).cards)
}

fn frozen(game: &str) -> String {
    fs::read_to_string(project_file(&format!("fixtures/record/v2/{game}.json"))).unwrap()
}

#[test]
fn a_secret_deals_as_the_manual_says() {
    // Worked out from docs/games/records.md in Python.
    assert_eq!(
        first_hand(secret()),
        json!(["AS", "5H", "8H", "JH", "3C", "4C", "6C", "4D", "5D", "7D", "8D", "QD", "KD"])
    );
}

#[test]
fn each_of_the_256_bits_changes_the_deal() {
    let (mut hands, mut decks) = (HashSet::new(), HashSet::new());
    for bit in 0..256 {
        let mut secret = secret();
        secret[bit / 8] ^= 1 << (bit % 8);
        let record: Value =
            serde_json::from_str(&Tralihs::start(tralihs::Setup::new(secret)).unwrap().record()).unwrap();
        assert!(hands.insert(first_hand(secret)));
        assert!(decks.insert(record["red"].clone()) && decks.insert(record["green"].clone()));
    }
    assert_ne!(Seed::random().unwrap(), Seed::random().unwrap());
}

#[test]
fn frozen_records_of_version_2_replay_and_are_written_back_alike() {
    for game in ["pig", "tralihs"] {
        let (text, record) = (frozen(game), serde_json::from_str(&frozen(game)).unwrap());
        let replay = verify(text.as_bytes()).unwrap();
        assert_eq!((replay.record, replay.outcome.is_some()), (text, true));
        assert_eq!(schema_faults("record.schema.json", &record), None);
        assert!(refusal(&with(&record, "/seed", json!("0".repeat(64)))).starts_with("illegal-move"));
    }
}

#[test]
fn a_record_has_version_2_only_if_it_needs_it() {
    let version = |record: String| serde_json::from_str::<Value>(&record).unwrap()["version"].clone();
    assert_eq!(version(Pig::start(pig::Setup::new(7)).unwrap().record()), 1);
    assert_eq!(version(Pig::start(pig::Setup::new(secret())).unwrap().record()), 2);

    let record = FourDigits::start(fourdigits::Setup::new(secret())).unwrap().record();
    assert_eq!(verify(record.as_bytes()).unwrap().record, record);
    assert_eq!(schema_faults("record.schema.json", &serde_json::from_str(&record).unwrap()), None);
    assert_eq!(version(record), 1);
}

#[test]
fn a_game_without_its_secret_is_still_the_same_game() {
    let mut stripped: Value = serde_json::from_str(&frozen("pig")).unwrap();
    stripped.as_object_mut().unwrap().remove("seed");
    let mut table = Table::new(Settings::preset("pig").unwrap()).unwrap();
    let mut add =
        |record: String| table.add(Score::from_record("Ann", record.as_bytes(), "2031-03-04".parse()?)?);
    add(frozen("pig")).unwrap();
    assert_eq!(add(stripped.to_string()).unwrap_err().code(), "duplicate-record");
}

#[test]
fn a_seed_is_a_number_or_exactly_64_digits() {
    let text = Seed::from(secret()).to_string();
    assert_eq!(from_json::<Seed>(json!(text.to_uppercase())), secret().into());
    assert_eq!((text.parse::<Seed>().unwrap(), "7".parse::<Seed>().unwrap()), (secret().into(), 7.into()));
    for seed in [
        json!(text[2..]),
        json!(text.clone() + "00"),
        json!("g".repeat(64)),
        json!("7"),
        json!(-1),
        json!(1.5),
    ] {
        let refusal = refusal(&with(&fixture("pig-unfinished"), "/seed", seed));
        assert!(refusal.starts_with("bad-field") && refusal.contains("64 hexadecimal digits"), "{refusal}");
    }
}

#[test]
fn a_spectator_of_pig_sees_the_same_whatever_was_dealt() {
    let [one, other] =
        [[1; 32], [2; 32]].map(|secret| Pig::start(pig::Setup::new(secret)).unwrap().public_view());
    assert_eq!((&one, one.cards.len(), one.held), (&other, 0, [13; 4]));
}
