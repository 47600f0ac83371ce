//! The rules, records and computer players of 4digits, Pig, PlaneFight and Sudoku, and `scores pig`.

#[path = "../common/mod.rs"]
mod common;

mod every_game;
mod fourdigits;
mod pig_play;
mod pig_scoring;
mod pig_sheet;
mod planefight;
mod records;
mod seeds;
mod sudoku;

use parlour::games::verify;
use serde::de::DeserializeOwned;
use serde_json::Value;

const PUZZLE: &str = "7.9....4.......813...516.......7.291...321...421.5.......295...162.......3....4.8";

/// A setup or a move, as a binding would make it.
#[track_caller]
fn from_json<T: DeserializeOwned>(value: Value) -> T {
    serde_json::from_value(value).unwrap()
}

fn fixture(name: &str) -> Value {
    serde_json::from_slice(
        &std::fs::read(common::project_file(&format!("fixtures/record/v1/{name}.json"))).unwrap(),
    )
    .unwrap()
}

/// The code and the message with which `record` is refused.
#[track_caller]
fn refusal(record: &Value) -> String {
    let error = verify(record.to_string().as_bytes()).unwrap_err();
    format!("{}: {}", error.code(), error.diagnostic().message)
}

/// `record` with the value at a JSON pointer replaced or added.
fn with(record: &Value, pointer: &str, value: Value) -> Value {
    let mut record = record.clone();
    let (parent, key) = pointer.rsplit_once('/').unwrap();
    match record.pointer_mut(parent).unwrap() {
        Value::Array(items) if key == "-" => items.push(value),
        Value::Array(items) => items[key.parse::<usize>().unwrap()] = value,
        object => object[key] = value,
    }
    record
}
