//! The JSON Schemas of the eleven kinds of file. The types give the shapes; this adds what depends on the kind.

use schemars::Schema;
use schemars::transform::{RecursiveTransform, Transform};
use serde_json::json;

use super::Kind;
use super::deck_file::DeckFile;
use super::entry::Entry;
use super::identity::key_file_schema;
use crate::support::schema::written;

pub(crate) fn files() -> Vec<(&'static str, Schema)> {
    Kind::ALL.map(|kind| (kind.format().name.trim_start_matches("parlour-"), file(kind))).into()
}

fn file(kind: Kind) -> Schema {
    let is_deck = kind == Kind::Own || Kind::MAILED.contains(&kind);
    let mut schema = if is_deck { written::<DeckFile<Entry>>() } else { key_file_schema(kind) };
    RecursiveTransform(spell_dates).transform(&mut schema);
    let has = |field: &str, is_there: bool| match is_there {
        true => json!({"required": [field]}),
        false => json!({"properties": {field: false}}),
    };
    let seal = |body| json!({"properties": {"seal": {"properties": {"body": body}}}});
    let versions = match kind {
        Kind::Return => json!([2]),
        _ if is_deck => json!([1, 2]),
        _ => json!([1]),
    };
    let mut rules = vec![
        json!({"properties": {"format": {"const": kind.format().name}, "version": {"enum": versions}}}),
        match kind {
            Kind::Own => json!({
                "if": {"properties": {"deck": has("certificate", true)}},
                "then": has("secret_key", false),
                "else": has("secret_key", true),
            }),
            _ => has("secret_key", kind.is_private()),
        },
    ];
    if is_deck {
        let entry_of_version_1 = json!({
            "properties": {"returned": false, "undone": false},
            "additionalProperties": {"properties": {"partner": has("deck", true)}},
        });
        rules.extend([
            has("proposal", kind == Kind::Propose),
            seal(json!({"properties": {"kind": {"const": kind}}})),
            json!({
                "if": {"properties": {"version": {"const": 1}}},
                "then": {"allOf": [seal(has("version", false)), {"properties": {"history": {"items": entry_of_version_1}}}]},
                "else": seal(has("version", true)),
            }),
        ]);
    }
    schema.insert("title".into(), format!("Tralihs: {kind}").into());
    schema.insert("allOf".into(), rules.into());
    schema
}

/// A signed date has one spelling.
fn spell_dates(schema: &mut Schema) {
    if schema.get("format").is_some_and(|format| format == "date-time") {
        let pattern = "^[0-9]{4}-[0-9]{2}-[0-9]{2}T[0-9]{2}:[0-9]{2}:[0-5][0-9]Z$";
        schema.insert("pattern".into(), pattern.into());
    }
}
