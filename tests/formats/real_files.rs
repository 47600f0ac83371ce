//! The outside files, against their expected results.

use std::fs;

use serde_json::Value;
use sha2::{Digest, Sha256};

use crate::common::shared_file;
use crate::samples::Reading;

fn expected(folder: &str) -> serde_json::Map<String, Value> {
    serde_json::from_slice(&fs::read(shared_file(&format!("data/{folder}/expected.json"))).unwrap()).unwrap()
}

#[test]
#[ignore = "needs ../shared"]
fn every_sound_file_gives_its_puzzles() {
    for folder in ["real-files", "field-faults"] {
        for (name, expected) in expected(folder).iter().filter(|(_, expected)| expected["error"].is_null()) {
            let reading =
                Reading::of(fs::read(shared_file(&format!("data/{folder}/{name}"))).unwrap()).unwrap();
            assert_eq!((&reading.rejected, &reading.warnings), (&vec![], &vec![]), "{name}");
            assert_eq!(expected["puzzles"], reading.found.len(), "{name}");
            let digest = Sha256::digest(reading.grids().join("\n") + "\n");
            let digest: String = digest.iter().map(|byte| format!("{byte:02x}")).collect();
            assert_eq!(expected["sha256_of_lines"], digest, "{name}");
        }
    }
}
