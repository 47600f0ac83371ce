//! The JSON Schemas of records and of the progress file.

use schemars::{JsonSchema, Schema};

use super::record::FORMAT;
use super::sudoku::progress::{Bookmark, File};
use super::{fourdigits, pig, planefight, sudoku, tralihs};
use crate::support::schema::read;

/// The options and moves of one game. Only a replay can tell whether they keep its rules.
#[derive(JsonSchema)]
#[schemars(title = "Parlour game record", tag = "game", rename_all = "lowercase")]
#[allow(dead_code, reason = "it only describes the file")]
enum Record {
    #[schemars(rename = "4digits")]
    FourDigits(fourdigits::Record),
    Pig(pig::replay::Record),
    PlaneFight(planefight::replay::Record),
    Sudoku(sudoku::Record),
    Tralihs(tralihs::record::Record),
}

pub(crate) fn schemas() -> Vec<(&'static str, Schema)> {
    let mut record = read::<Record>();
    let envelope = serde_json::json!({"format": {"const": FORMAT.name}, "version": {"enum": Vec::from_iter(1..=FORMAT.version)}});
    record.insert("properties".into(), envelope);
    record.insert("required".into(), ["format", "version"].into());
    vec![
        ("record", record),
        ("record-tralihs", read::<tralihs::record::Record>()),
        ("progress", read::<File<Vec<Bookmark>>>()),
    ]
}
