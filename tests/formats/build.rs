//! `spp build`.

use std::fs;

use parlour::spp::{Pack, Property};
use serde_json::Value;

use crate::common::Sandbox;
use crate::samples::*;

fn totals(answer: &Value) -> [u64; 5] {
    ["read", "shipped", "rejected", "repeated", "held_back"].map(|field| answer[field].as_u64().unwrap())
}

/// The same puzzle, transposed.
fn disguised(puzzle: &str) -> String {
    (0..81).map(|at| &puzzle[at % 9 * 9 + at / 9..][..1]).collect()
}

/// Puzzles that each lack a few more digits of one solution, and so are distinct and of the easiest kind.
fn easy(count: usize) -> String {
    let solution = solved(ONE);
    let puzzle = |blanks: usize| {
        let cell = |(at, digit)| if at % 10 == 0 && at / 10 <= blanks { '.' } else { digit };
        solution.chars().enumerate().map(cell).chain(['\n']).collect::<String>()
    };
    (0..count).map(puzzle).collect()
}

#[test]
fn every_puzzle_is_accounted_for_with_its_file_and_line() {
    let sandbox = Sandbox::new();
    sandbox.write("in/README", "Our puzzles.");
    sandbox.write("in/=a.txt", format!("{ONE}\n{CLASHING}\n{}\n{TWO}\n", &TWO[1..]));
    sandbox.write("in/b/c.sdm", format!("{}\n{}\n", zeros(ONE), zeros(&disguised(ONE))));
    sandbox.write("in/cut.json", format!("[\"{ONE}\", \"..."));
    sandbox.write("in/full.txt", solved(ONE));
    sandbox.write("in/logo.png", b"\x89PNG\r\n");
    sandbox.write("old.txt", disguised(TWO));
    let answer = sandbox.run("spp build in --publisher Acme -o out --exclude old.txt --json").exits(0).json();
    assert_eq!(totals(&answer), [8, 1, 4, 2, 1]);

    let report = sandbox.text("out/report.csv").replace('\\', "/");
    let mut table = csv::Reader::from_reader(report.as_bytes());
    let rows: Vec<String> =
        table.records().flatten().map(|row| [0, 1, 3, 4, 7].map(|at| &row[at]).join(" ")).collect();
    let expected = [
        "in/=a.txt 1 shipped Acme-Easy-1.spp ",
        "in/=a.txt 2 rejected  clue-clash",
        "in/=a.txt 3 rejected  puzzle-length",
        "in/=a.txt 4 held-back  equivalent-puzzle",
        "in/README  passed-over  no-puzzles",
        "in/b/c.sdm 1 repeated  duplicate-puzzle",
        "in/b/c.sdm 2 repeated  equivalent-puzzle",
        "in/cut.json 1 rejected  cut-off",
        "in/full.txt 1 rejected  solved-grid",
        "in/logo.png  passed-over  unknown-format",
    ];
    assert_eq!(rows, expected);
    sandbox.run("spp build in --publisher Acme -o strict --strict").exits(1).reports("4 faulty puzzles");
    assert!(!sandbox.path("strict").exists());
}

#[test]
fn packs_are_split_named_credited_and_strictly_valid() {
    let sandbox = Sandbox::new();
    sandbox.write("a.txt", format!("# Author: Ann\n{}{TWO}\n", easy(5)));
    let line = "spp build a.txt --publisher '../Tea & Co.' -o out --per-pack 2 --rights CC0 --json";
    let answer = sandbox.run(line).exits(0).json();
    let packs: Vec<String> = serde_json::from_value(answer["packs"].clone()).unwrap();
    let names: Vec<&str> = packs.iter().map(|path| &path[4..]).collect();
    assert_eq!(names, ["Tea-Co-Easy-1.spp", "Tea-Co-Easy-2.spp", "Tea-Co-Easy-3.spp", "Tea-Co-Medium-1.spp"]);
    let pack = Pack::read(&sandbox.read(&packs[1])[..]).unwrap();
    let credits: Vec<&str> = pack.credits.iter().map(|(_, value)| value).collect();
    assert_eq!(credits, ["../Tea & Co. Easy 2", "Ann", "../Tea & Co.", "CC0"]);
    assert_eq!((pack.puzzles.len(), pack.credits.get(Property::Creator).len()), (2, 1));
    sandbox.run("spp validate --strict --deep out").exits(0);
}

#[test]
fn an_archive_validates_and_can_be_excluded_next_time() {
    for kind in ["cab", "zip"] {
        let sandbox = Sandbox::new();
        sandbox.write("a.txt", easy(3));
        sandbox.run(&format!("spp build a.txt --publisher Acme -o one --package {kind}")).exits(0);
        sandbox.run(&format!("spp validate --strict --deep one/Acme.{kind}")).exits(0);
        let again = format!("spp build a.txt --publisher Acme -o two --exclude one/Acme.{kind} --json");
        assert_eq!(totals(&sandbox.run(&again).exits(1).json()), [3, 0, 0, 0, 3]);
        sandbox.write("a.txt", easy(4));
        assert_eq!(totals(&sandbox.run(&format!("{again} --force")).exits(0).json()), [4, 1, 0, 0, 3]);
    }
}

#[test]
fn an_earlier_build_is_neither_replaced_nor_read_by_accident() {
    let sandbox = Sandbox::new();
    sandbox.write("a.txt", easy(3));
    sandbox.run("spp build . --publisher Acme -o out --per-pack 1").exits(0).prints("3 shipped");
    sandbox.run("spp build . --publisher Acme -o out").exits(2).reports("--force");
    sandbox
        .run("spp build . --publisher Acme -o out --force")
        .exits(0)
        .prints("Read 3 puzzles")
        .prints("Removed 2 files");
    fs::remove_file(sandbox.path("out/report.csv")).unwrap();
    sandbox.run("spp build . --publisher Acme -o out").exits(2).reports("Acme-Easy-1.spp");
}

#[test]
fn mistakes_stop_it_before_anything_is_written() {
    let sandbox = Sandbox::new();
    sandbox.write("a.txt", ONE);
    sandbox.write("cut.json", format!("[\"{ONE}\", \"..."));
    sandbox.write("README", "Nothing.");
    sandbox.write("old/list.txt.gz", b"\x1F\x8B\x08\x00");
    sandbox.write("report.csv", "file,line,number,fate,pack,position,rating,code,reason\n");
    sandbox.write("short.txt", format!("{TWO}\n{}", &ONE[1..]));
    for (words, code, said) in [
        ("a.txt --publisher ..", 2, "a letter or a digit"),
        ("a.txt --publisher A --per-pack 0", 2, "at least one"),
        ("a.txt --publisher A --date today", 2, "YYYY"),
        ("a.txt missing --publisher A", 2, "missing"),
        ("a.txt --publisher A --exclude cut.json", 1, "cut.json"),
        ("a.txt --publisher A --exclude old", 1, "list.txt.gz"),
        ("a.txt --publisher A --exclude short.txt", 1, "short.txt:2"),
        ("a.txt --publisher A --exclude README", 1, "no puzzle to exclude"),
        ("a.txt --publisher A --exclude report.csv", 1, "no puzzle to exclude"),
        ("README --publisher A", 1, "no-puzzles"),
    ] {
        sandbox.run(&format!("spp build {words} -o out")).exits(code).reports(said);
        assert!(!sandbox.path("out").exists());
    }
}

fn names_in(sandbox: &Sandbox, folder: &str) -> Vec<String> {
    let entries = fs::read_dir(sandbox.path(folder)).unwrap();
    let mut names: Vec<String> =
        entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
    names.retain(|name| !name.starts_with('.'));
    names.sort();
    names
}

#[test]
fn force_removes_what_an_earlier_build_wrote_and_nothing_else() {
    let sandbox = Sandbox::new();
    sandbox.write("a.txt", easy(4));
    sandbox.run("spp build a.txt --publisher Acme -o out --per-pack 1 --package zip").exits(0);
    // Version 0.1 left packs behind that the latest report does not list.
    let report = sandbox.text("out/report.csv");
    sandbox.write("out/report.csv", report.lines().take(4).collect::<Vec<_>>().join("\n"));
    sandbox.run_with_input("spp add out/Acme-Easy-3.spp", TWO).exits(0);
    sandbox.write("out/Acme-Easy-9.spp", sandbox.read("out/Acme-Easy-1.spp"));
    sandbox.write("out/notes.txt", "Mine.");
    let answer = sandbox.run("spp build a.txt --publisher Bolt -o out --force --json").exits(0).json();
    assert_eq!(answer["removed"].as_array().unwrap().len(), 4);
    let left = ["Acme-Easy-3.spp", "Acme-Easy-9.spp", "Bolt-Easy-1.spp", "notes.txt", "report.csv"];
    assert_eq!(names_in(&sandbox, "out"), left);
}

#[test]
fn force_neither_replaces_nor_removes_an_input() {
    let sandbox = Sandbox::new();
    sandbox.write("a.txt", ONE);
    sandbox.write("b.txt", TWO);
    sandbox.run("spp build a.txt --publisher Acme -o out").exits(0);
    let before = (names_in(&sandbox, "out"), sandbox.read("out/report.csv"));
    for words in ["b.txt --exclude out", "b.txt out/Acme-Easy-1.spp", "out"] {
        sandbox
            .run(&format!("spp build {words} --publisher Acme -o out --force"))
            .exits(2)
            .reports("one of the inputs");
        assert_eq!((names_in(&sandbox, "out"), sandbox.read("out/report.csv")), before);
    }
    let run = sandbox
        .run("spp build a.txt b.txt --publisher Acme -o next --exclude out")
        .exits(0)
        .prints("1 held back");
    assert_eq!(run.stderr, "");
}

#[test]
fn two_puzzles_with_one_solution_are_reported() {
    let sandbox = Sandbox::new();
    sandbox.write("a.txt", easy(2) + TWO);
    let answer = sandbox.run("spp build a.txt --publisher Acme -o out --json").exits(0).json();
    assert_eq!((totals(&answer), &answer["same_solution"]), ([3, 3, 0, 0, 0], &1.into()));
    assert!(
        sandbox
            .text("out/report.csv")
            .contains("same-solution,puzzle 2 has the same solution as the one on line 1")
    );
    assert!(!sandbox.run("spp validate out").exits(0).stdout.contains("same-solution"));
    sandbox
        .run("spp validate --strict --deep out")
        .exits(0)
        .prints("puzzle 2 has the same solution as puzzle 1");
}

#[test]
fn a_puzzle_whose_credits_cannot_be_read_does_not_ship_under_the_publishers() {
    let sandbox = Sandbox::new();
    sandbox.run_with_input("spp add Bo.spp --creator Bogumil", ONE).exits(0);
    let pack = sandbox.text("Bo.spp");
    let (before, after) = pack.split_once("il<").unwrap();
    sandbox.write("in/cut.spp", before);
    sandbox.write("in/polish.spp", [before.as_bytes(), b"i\xB3<", after.as_bytes()].concat());
    sandbox.write("in/footer.txt", [ONE.as_bytes(), b"\n# Author: Bogumi\xB3\n"].concat());
    sandbox.write("in/mine.txt", TWO);
    let build = "spp build in --publisher Acme --creator Me -o out --force --json";
    assert_eq!(totals(&sandbox.run(build).exits(0).json()), [7, 1, 6, 0, 0]);
    assert_eq!(sandbox.text("out/report.csv").matches("the credits that may cover puzzle 1").count(), 3);

    sandbox.write("in/whole.spp", pack);
    assert_eq!(totals(&sandbox.run(build).exits(0).json()), [8, 2, 6, 0, 0]);
    assert_eq!(
        Pack::read(&sandbox.read("out/Acme-Easy-1.spp")[..]).unwrap().credits.get(Property::Creator),
        ["Bogumil"]
    );
}

#[test]
fn an_anonymous_copy_that_comes_first_ships_under_the_repeats_author() {
    let sandbox = Sandbox::new();
    sandbox.write("in/a.txt", ONE);
    sandbox.write("in/b.txt", format!("# Author: Bo\n# License: All rights reserved\n{}", disguised(ONE)));
    sandbox.write("in/c.txt", format!("# Author: Cy\n{ONE}"));
    let run = sandbox.run("spp build in --publisher Acme --creator Me --rights CC0 -o out --json").exits(0);
    assert_eq!((totals(&run.json()), &run.json()["conflicting_credits"]), ([3, 1, 0, 2, 0], &1.into()));
    let credits = Pack::read(&sandbox.read("out/Acme-Easy-1.spp")[..]).unwrap().credits;
    assert_eq!(
        [Property::Creator, Property::Rights].map(|it| credits.get(it)),
        [["Bo"], ["All rights reserved"]]
    );
}
