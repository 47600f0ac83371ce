//! The files that we write stay as they are.

use std::fs;

use parlour::spp::Property;
use serde_json::Value;

use crate::common::{Sandbox, project_file, schema_faults};
use crate::samples::*;

fn fixture(name: &str) -> String {
    fs::read_to_string(project_file("fixtures/puzzles/v1").join(name)).unwrap()
}

#[test]
fn the_fixtures_are_read_and_written_unchanged() {
    let sandbox = Sandbox::new();
    for format in ["json", "csv", "opensudoku"] {
        let frozen = fixture(&format!("tea.{format}"));
        reads(&frozen, &[ONE, TWO]);
        let run = sandbox.run_with_input(&format!("spp convert - --to {format}"), fixture("tea.json"));
        // A table now has columns for the file's credits too.
        let written = if format == "csv" { fixture("../v2/tea.csv") } else { frozen };
        assert_eq!(run.exits(0).stdout, written);
    }
}

#[test]
fn the_schema_and_the_code_agree() {
    let mut document: Value = serde_json::from_str(&fixture("tea.json")).unwrap();
    document["credits"] = Property::all()
        .map(|property| (property.name(), [if property == Property::Language { "en" } else { "2024" }]))
        .collect();
    document["puzzles"][0]["credits"].as_object_mut().unwrap().remove("creator");
    assert_eq!(schema_faults("puzzles.schema.json", &document), None);
    let run = Sandbox::new().run_with_input("spp convert - --to json", document.to_string());
    assert_eq!(run.exits(0).json(), document);

    document["puzzles"][1]["puzzle"] = TWO[1..].into();
    assert!(schema_faults("puzzles.schema.json", &document).is_some());
    assert_eq!(Reading::of(document.to_string()).unwrap().rejected.len(), 1);
}
