//! The outside files, against their expected results.

use std::fs;

use serde_json::Value;
use sha2::{Digest, Sha256};

use crate::common::{Sandbox, shared_file};
use crate::samples::Reading;

fn expected(folder: &str) -> serde_json::Map<String, Value> {
    serde_json::from_slice(&fs::read(shared_file(&format!("data/{folder}/expected.json"))).unwrap()).unwrap()
}

fn digest(text: &str) -> String {
    Sha256::digest(text).iter().map(|byte| format!("{byte:02x}")).collect()
}

#[test]
#[ignore = "needs ../shared"]
fn every_input_case_of_puzzles_gives_its_result() {
    let sandbox = Sandbox::new();
    let mut wrong = Vec::new();
    // The cases with flags are score files.
    for (name, case) in expected("input-cases").iter().filter(|(_, case)| case["flags"].is_null()) {
        fs::copy(shared_file(&format!("data/input-cases/{name}")), sandbox.path(name)).unwrap();
        let command = format!("{} {name}", case["command"].as_str().unwrap_or("spp convert --to lines"));
        let run = sandbox.run(&command);
        let is_right = match case["error"].as_str() {
            Some(words) => run.code == 1 && format!("{}{}", run.stdout, run.stderr).contains(words),
            None => run.code == 0 && case["sha256_of_lines"] == digest(&run.stdout),
        };
        if !is_right {
            wrong.push(format!("{command}: exit {}\n{}{}", run.code, run.stdout, run.stderr));
        }
        if let (Some(encoding), Some(author)) = (case["encoding"].as_str(), case["author"].as_str()) {
            let run = sandbox.run(&format!("{command} --encoding {encoding}"));
            wrong.extend(
                (run.code != 0 || !run.stdout.contains(author)).then(|| format!("{name}: {}", run.stderr)),
            );
        }
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

#[test]
#[ignore = "needs ../shared"]
fn every_valid_file_gives_its_puzzles() {
    for folder in ["real-files", "field-faults"] {
        for (name, expected) in expected(folder).iter().filter(|(_, expected)| expected["error"].is_null()) {
            let reading =
                Reading::of(fs::read(shared_file(&format!("data/{folder}/{name}"))).unwrap()).unwrap();
            assert_eq!((&reading.rejected, &reading.warnings), (&vec![], &vec![]), "{name}");
            assert_eq!(expected["puzzles"], reading.found.len(), "{name}");
            assert_eq!(expected["sha256_of_lines"], digest(&(reading.grids().join("\n") + "\n")), "{name}");
        }
    }
}

#[test]
#[ignore = "needs ../shared"]
fn every_faulty_file_is_explained() {
    let sandbox = Sandbox::new();
    for (name, code, facts) in [
        ("cut-off.opensudoku", 1, &["cut-off.opensudoku:6", "ends inside an element"][..]),
        ("pencil-marks.txt", 1, &["pencil-marks.txt:1", "729", "candidate grid"]),
        ("zero-based.json", 1, &["null", "0 to 8"]),
        ("bad-solution.csv", 0, &["bad-solution.csv:3", "r9c9"]),
        ("two-solutions.txt", 1, &["two-solutions.txt:2", "r8c3, r8c4, r9c3 and r9c4"]),
        ("clash.txt", 1, &["clash.txt:1", "4 twice in row 9", "r9c2 and r9c8"]),
        ("no-solution.txt", 1, &["no-solution.txt:1", "no solution"]),
        ("repeats.sdm", 0, &["repeats.sdm:3", "repeats the one on line 1"]),
    ] {
        fs::copy(shared_file(&format!("data/field-faults/{name}")), sandbox.path(name)).unwrap();
        let run = sandbox.run(&format!("spp convert {name} -o {name}.spp")).exits(code);
        facts.iter().fold(run, |run, fact| run.reports(fact));
        assert_eq!(sandbox.path(format!("{name}.spp")).exists(), code == 0);
    }
    fs::copy(shared_file("data/field-faults/disguised.txt"), sandbox.path("disguised.txt")).unwrap();
    sandbox
        .run("spp build disguised.txt --publisher A -o out")
        .exits(0)
        .prints("2 shipped, 0 rejected, 1 repeated");
    assert!(sandbox.text("out/report.csv").contains("puzzle 3 is the one on line 1 turned"));
}

#[test]
#[ignore = "needs ../shared"]
fn a_build_accounts_for_every_real_puzzle_and_its_packs_are_strictly_valid() {
    let (sandbox, expected) = (Sandbox::new(), expected("real-files"));
    for name in expected.keys().map(String::as_str).chain(["SOURCES.md"]) {
        sandbox
            .write(&format!("in/{name}"), fs::read(shared_file(&format!("data/real-files/{name}"))).unwrap());
    }
    let answer = sandbox.run("spp build in --publisher Acme -o out --package cab --json").exits(0).json();
    let report = sandbox.text("out/report.csv");
    for (name, expected) in &expected {
        assert_eq!(
            expected["puzzles"],
            report.lines().filter(|row| row.starts_with(&format!("in/{name},"))).count()
        );
    }
    let [read, shipped, repeated] =
        ["read", "shipped", "repeated"].map(|field| answer[field].as_u64().unwrap());
    assert_eq!(read, expected.values().map(|file| file["puzzles"].as_u64().unwrap()).sum::<u64>());
    assert_eq!((read, &answer["passed_over"][0]), (shipped + repeated, &"in/SOURCES.md".into()));
    let checked = sandbox.run("spp validate --strict --deep out --json").exits(0).json();
    assert_eq!(
        shipped,
        checked["files"]
            .as_array()
            .unwrap()
            .iter()
            .map(|file| file["puzzles"].as_u64().unwrap())
            .sum::<u64>()
    );
}
