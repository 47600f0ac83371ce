//! The frozen records, their schema, and records that lie.

use std::fs;

use parlour::games::pig::Pig;
use parlour::games::{Game, MAX_RECORD_BYTES, verify};
use serde_json::{Value, json};

use crate::common::{project_file, schema_faults};
use crate::{fixture, refusal, with};

const FROZEN: [(&str, Option<&str>); 8] = [
    ("4digits", Some("won with 3 guesses in 96.3 s")),
    ("4digits-unfinished", None),
    ("pig", Some("Bo won on -100 points after 1 hand")),
    ("pig-sheet", Some("Cy won on -200 points after 2 hands")),
    ("pig-unfinished", None),
    ("planefight", Some("seat 1 won with 4 shots")),
    ("planefight-unfinished", None),
    ("sudoku", Some("solved with 1 hint in 412.0 s")),
];

#[test]
fn frozen_records_replay_to_their_results_and_are_written_back_alike() {
    for (name, summary) in FROZEN {
        let text = fs::read_to_string(project_file(&format!("fixtures/record/v1/{name}.json"))).unwrap();
        let replay = verify(text.as_bytes()).unwrap();
        assert_eq!(replay.outcome.as_ref().map(|outcome| outcome.summary.as_str()), summary);
        assert_eq!(replay.record, text);
        assert_eq!(schema_faults("record.schema.json", &fixture(name)), None);
        if summary.is_none() {
            assert_eq!(replay.score("Ann").unwrap_err().code(), "no-score");
        }
    }
}

#[test]
fn a_bad_move_is_named() {
    let shot = json!({"seat": 2, "x": 9, "y": 9, "reply": "void"});
    for (name, pointer, value, expected) in [
        (
            "4digits",
            "/guesses/1/reply",
            json!("1A1B"),
            "wrong-reply: guess 2 (3456): the reply is 0A2B, but the record says 1A1B",
        ),
        ("4digits", "/guesses/1/guess", json!("1234"), "illegal-move: guess 2: 1234 was guessed already"),
        ("4digits", "/guesses/0/guess", json!("1123"), "illegal-move: guess 1: the number holds 1 twice"),
        (
            "4digits",
            "/guesses/-",
            json!({"guess": "1235", "reply": "0A2B"}),
            "illegal-move: guess 4: the game is over",
        ),
        ("4digits", "/secret", json!("0184"), "bad-field: the number cannot start with 0"),
        (
            "planefight",
            "/shots/2/reply",
            json!("void"),
            "wrong-reply: shot 3, by seat 1 at (3,4): the reply is destroy, but the record says void",
        ),
        (
            "planefight",
            "/shots/2/y",
            json!(3),
            "illegal-move: shot 3, by seat 1 at (3,3): (3,3) was shot at already",
        ),
        (
            "planefight",
            "/shots/0/x",
            json!(10),
            "illegal-move: shot 1, by seat 1 at (10,3): (10,3) is not on the field",
        ),
        (
            "planefight",
            "/shots/0",
            shot.clone(),
            "illegal-move: shot 1, by seat 2 at (9,9): it is the turn of seat 1",
        ),
        ("planefight", "/shots/-", shot, "illegal-move: shot 8, by seat 2 at (9,9): the game is over"),
        (
            "planefight",
            "/layouts/1",
            json!([]),
            "illegal-move: the layout of seat 2: the layout lacks 3 planes",
        ),
        (
            "planefight",
            "/layouts/1/0/y",
            json!(0),
            "illegal-move: the layout of seat 2: the plane at (3,0) facing down leaves the field",
        ),
        ("planefight", "/surrendered", json!(1), "illegal-move: the surrender of seat 1: the game is over"),
        (
            "pig-sheet",
            "/hands/1/taken/2",
            json!([]),
            "illegal-move: hand 2: the cards do not add up: nobody took JD",
        ),
        (
            "pig-unfinished",
            "/hands/-",
            json!({"tricks": []}),
            "illegal-move: hand 2: the hand before it is unfinished",
        ),
        (
            "sudoku",
            "/moves/4",
            json!({"type": "erase", "cell": 0}),
            "illegal-move: move 5: r1c1 holds a clue, which cannot be changed",
        ),
        ("sudoku", "/hints", json!(0), "wrong-hints: the moves use 1 hint, but the record says 0"),
    ] {
        assert_eq!(refusal(&with(&fixture(name), pointer, value)), expected);
    }
}

#[test]
fn an_error_shows_its_place_in_the_file() {
    let record = verify(fixture("4digits").to_string().as_bytes()).unwrap().record;
    let error = verify(record.replace("0A2B", "0A3B").as_bytes()).unwrap_err();
    assert_eq!(error.diagnostic().place.unwrap().to_string(), "line 9, column 32");
    let error = verify(record.replace("0A2B", "none").as_bytes()).unwrap_err();
    assert_eq!(error.diagnostic().place.unwrap().to_string(), "line 9, column 32");
    assert_eq!(Pig::replay(record.as_bytes()).unwrap_err().code(), "wrong-game");
}

#[test]
fn a_claimed_result_is_ignored() {
    let boast = with(&with(&fixture("planefight"), "/winner", json!(2)), "/value", json!(3));
    let replay = verify(boast.to_string().as_bytes()).unwrap();
    assert_eq!((replay.score("Ann").unwrap(), replay.record.contains("winner")), (4, false));
}

#[test]
fn the_envelope_is_checked() {
    let code = |pointer, value| {
        verify(with(&fixture("4digits"), pointer, value).to_string().as_bytes()).unwrap_err().code()
    };
    assert_eq!(code("/format", json!("parlour-scores")), "wrong-format");
    assert_eq!(code("/version", json!(3)), "later-version");
    assert_eq!(code("/game", json!("chess")), "unknown-game");
    assert_eq!(code("/milliseconds", json!(u64::MAX)), "bad-field");
    assert_eq!(verify(&vec![b' '; MAX_RECORD_BYTES as usize + 1]).unwrap_err().code(), "limit-exceeded");
}

#[test]
fn a_record_saved_by_another_editor_reads_the_same() {
    let text = format!("\u{FEFF}{:#}", fixture("pig-sheet")).replace('\n', "\r\n");
    let utf16: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let clean = verify(fixture("pig-sheet").to_string().as_bytes()).unwrap();
    assert_eq!((&verify(text.as_bytes()).unwrap(), &verify(&utf16).unwrap()), (&clean, &clean));
}

/// The pointer of every value, but only of the first item of a list.
fn pointers(value: &Value, at: &str) -> Vec<String> {
    let children: Vec<(String, &Value)> = match value {
        Value::Object(fields) => fields.iter().map(|(key, child)| (format!("{at}/{key}"), child)).collect(),
        Value::Array(items) => items.iter().take(1).map(|child| (format!("{at}/0"), child)).collect(),
        _ => Vec::new(),
    };
    children
        .into_iter()
        .flat_map(|(pointer, child)| [pointers(child, &pointer), vec![pointer]].concat())
        .collect()
}

#[test]
fn the_schema_and_the_code_refuse_the_same_misshapen_values() {
    let mut schemas = boon::Schemas::new();
    let path = project_file("schemas/record.schema.json");
    let schema = boon::Compiler::new().compile(path.to_str().unwrap(), &mut schemas).unwrap();
    for (name, _) in FROZEN {
        let record = fixture(name);
        for pointer in pointers(&record, "") {
            for value in json!([-1, 0, 255, u64::MAX, 1.5, "", true, {}]).as_array().unwrap() {
                let changed = with(&record, &pointer, value.clone());
                let fits = schemas.validate(&changed, schema).is_ok();
                match verify(changed.to_string().as_bytes()) {
                    Ok(_) => assert!(fits, "only the schema refuses {name}{pointer} = {value}"),
                    Err(error) => assert!(
                        !fits || error.code() != "bad-field",
                        "only the code refuses {name}{pointer} = {value}"
                    ),
                }
            }
        }
    }
}

#[test]
fn the_frozen_journal_of_a_server_fits_its_schema() {
    let journal = fs::read_to_string(project_file("fixtures/table/v1/pig.jsonl")).unwrap();
    for line in journal.lines().map(|line| serde_json::from_str::<Value>(line).unwrap()) {
        assert_eq!(schema_faults("table.schema.json", &line), None);
        let field = if line.get("seat").is_some() { "/seat" } else { "/version" };
        assert!(schema_faults("table.schema.json", &with(&line, field, json!(5))).is_some());
    }
}
