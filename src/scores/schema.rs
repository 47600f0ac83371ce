//! The JSON Schema of a table's file. Its reader is written by hand, in order to keep unknown fields exactly.
#![allow(dead_code, reason = "these types only describe the file")]

use schemars::{JsonSchema, Schema};
use serde_json::Value;

use super::file::FORMAT;
use super::marks::Mark;
use super::settings::USUAL_TOP;
use super::unit::{STORED_TIME, TIME_NAMES};
use super::{Date, EntryId, Order};
use crate::support::schema::read;

/// Readers keep the fields that they do not know, of the table and of each entry.
#[derive(JsonSchema)]
#[schemars(
    title = "A parlour score table, versions 1 and 2",
    extend("required" = ["format", "version", "game", "order", "unit", "entries"]),
    extend("allOf" = [
        {
            "if": {"properties": {"unit": {"const": STORED_TIME}}},
            "then": {"properties": {"entries": {"items": {"properties": {"value": {"minimum": 0}}}}}},
        },
        {
            "if": {"properties": {"version": {"const": 1}}},
            "then": {"properties": {"removed": {"items": {"type": "string"}}}},
        },
    ])
)]
struct File {
    #[schemars(extend("const" = FORMAT.name))]
    format: String,
    #[schemars(range(min = 1, max = FORMAT.version))]
    version: u64,
    #[schemars(pattern(r"\S"))]
    game: String,
    /// A board size, level or pack.
    category: Option<String>,
    order: Order,
    /// `milliseconds` for a time; otherwise the name of what is counted.
    #[schemars(pattern(r"\S"), extend("not" = {"enum": TIME_NAMES}))]
    unit: String,
    /// How many places are shown.
    #[schemars(range(min = 1), extend("default" = USUAL_TOP))]
    top: u32,
    /// The marks that remove and restore entries.
    removed: Vec<Removal>,
    /// In any order, the removed ones too.
    entries: Vec<Entry>,
}

#[derive(JsonSchema)]
#[schemars(untagged)]
enum Removal {
    /// The table's own unsigned removal in round 1.
    Bare(EntryId),
    /// Since version 2.
    Mark(Mark),
}

#[derive(JsonSchema)]
#[schemars(extend("required" = ["value"]))]
struct Entry {
    player: Option<String>,
    value: i64,
    date: Option<Date>,
    /// Tells this result from others with the same player and value.
    nonce: EntryId,
    /// Orders entries of equal value and date.
    tie: u32,
    /// The game's record. A faulty one leaves the table valid and the entry unverified.
    record: Value,
    /// A certificate and a signature. A faulty one leaves the table valid and the entry unsigned.
    signature: Value,
}

pub(crate) fn schemas() -> Vec<(&'static str, Schema)> {
    vec![("scores", read::<File>())]
}
