//! Records: the frozen one, the schema, and what a replay refuses.

use std::fs;

use chrono::DateTime;
use parlour::deck::{Deck, Trust};
use parlour::games::Game;
use parlour::games::tralihs::{Move, Setup, Tralihs};
use serde_json::{Value, json};

use crate::common::{Sandbox, project_file, schema_faults};
use crate::table::{RED, Table};

const SCHEMA: &str = "record-tralihs.schema.json";

fn fixture() -> String {
    fs::read_to_string(project_file("fixtures/record/v1/tralihs.json")).unwrap()
}

fn changed(pointer: &str, value: Value) -> Value {
    let mut record: Value = serde_json::from_str(&fixture()).unwrap();
    *record.pointer_mut(pointer).unwrap() = value;
    record
}

#[test]
fn the_frozen_game_replays_to_its_result_and_is_written_alike() {
    let game = Tralihs::replay(fixture().as_bytes()).unwrap();
    assert_eq!(game.outcome().unwrap().summary, "Red won in 12 turns");
    assert_eq!(game.record(), fixture());
}

#[test]
fn scores_verifies_the_frozen_game_and_adds_its_turns() {
    let sandbox = Sandbox::new();
    sandbox.write("game.json", fixture());
    sandbox.run("scores verify game.json").exits(0).prints("Red won in 12 turns");
    sandbox.run("scores new best.json --game tralihs").exits(0);
    sandbox.run("scores add best.json --player Ann --record game.json").exits(0);
    let entry = &sandbox.run("scores show best.json --json").json()["entries"][0];
    assert_eq!((entry["value"].as_f64(), &entry["verified"]), (Some(12.0), &json!(true)));
    sandbox
        .write("bad.json", changed("/actions/0", json!({"type": "step", "direction": "west"})).to_string());
    let reason = "action 1, in Red's turn 1: the pawn's path does not go on to the west";
    sandbox.run("scores verify bad.json").exits(1).prints(reason);
}

#[test]
fn a_game_of_two_own_decks_records_their_cards_and_nothing_else_of_them() {
    let files = [1, 2].map(|byte| Deck::new(40, None, DateTime::UNIX_EPOCH, [byte; 32]).unwrap().to_bytes());
    let decks = files.map(|file| Deck::from_bytes(&file).unwrap());
    assert_eq!(Tralihs::start(Setup::new(1 << 53)).unwrap_err().code(), "bad-seed");
    let mut setup = Setup::new((1 << 53) - 1);
    [setup.red, setup.green] = decks.each_ref().map(|deck| Some(deck.play_deck(None, &Trust::default())));
    let text = Table::new(setup).play(Move::Resign).0.record();
    let record: Value = serde_json::from_str(&text).unwrap();
    assert_eq!(
        (&record["red"]["cards"], &record["green"]["cards"]),
        (&json!(decks[0].cards()), &json!(decks[1].cards()))
    );
    assert!(text.split('"').skip(1).step_by(2).all(|string| string.len() < 16), "no string could be a key");
    assert_eq!(schema_faults(SCHEMA, &record), None);
    Tralihs::replay(text.as_bytes()).unwrap();
}

#[test]
fn an_unfinished_game_goes_on_from_its_record() {
    let mut table = Table::small();
    table.next_round().pick(0);
    let mut resumed = Table(Tralihs::replay(table.0.record().as_bytes()).unwrap());
    assert_eq!(resumed.0.view(RED), table.0.view(RED));
    assert_eq!(resumed.next_round().view(), table.next_round().view());
}

#[test]
fn the_schema_and_the_replay_refuse_the_same_fields() {
    assert_eq!(schema_faults(SCHEMA, &serde_json::from_str(&fixture()).unwrap()), None);
    for (pointer, value, code) in [
        ("/width", json!(33), "bad-option"),
        ("/height", json!(6), "bad-option"),
        ("/height", json!(-1), "bad-field"),
        ("/top_card", json!("front"), "bad-field"),
        ("/seed", json!(1u64 << 53), "bad-field"),
        ("/red/cards", json!(["01-1"]), "bad-field"),
        ("/red/cards/0", json!("31-1"), "bad-field"),
        ("/green/bonus", json!(vec!["bomb"; 10_001]), "bad-field"),
        ("/actions/0", json!({"type": "fly"}), "bad-field"),
        ("/actions/0", json!({"type": "place", "x": 1}), "bad-field"),
        ("/actions/0", json!({"type": "pick", "place": 255}), "illegal-move"),
        ("/actions/1", json!({"type": "place", "x": 255, "y": 255}), "illegal-move"),
    ] {
        let record = changed(pointer, value);
        assert!(schema_faults(SCHEMA, &record).is_some(), "{pointer}");
        let error = Tralihs::replay(record.to_string().as_bytes()).unwrap_err();
        assert_eq!((error.code(), error.diagnostic().place.is_some()), (code, true), "{pointer}");
    }
}

#[test]
fn a_replay_stops_at_the_first_action_after_the_end() {
    let record = changed("/actions", json!(vec![Move::EndTurn; 5000]));
    let error = Tralihs::replay(record.to_string().as_bytes()).unwrap_err();
    assert_eq!(error.diagnostic().message, "action 101: the game is over");
}
