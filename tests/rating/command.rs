//! `spp rate`.

use std::process::Stdio;

use serde_json::{Value, json};

use crate::common::{Sandbox, project_file};
use crate::generating::puzzles_in;
use crate::puzzles::{EASY, MEDIUM, grid, invalid_grids, minimal};

fn pack(puzzles: &[&str]) -> String {
    let puzzles: String = puzzles.iter().map(|text| format!("<puzzle>{text}</puzzle>\n")).collect();
    format!("<puzzlePack>\n<!-- ours -->\n<puzzles rating=\"9\">\n{puzzles}</puzzles>\n</puzzlePack>\n")
}

fn fields(list: &Value, name: &str) -> Value {
    list.as_array().unwrap().iter().map(|item| item[name].clone()).collect()
}

#[test]
fn it_prints_a_line_for_each_puzzle_and_a_histogram() {
    let run = Sandbox::new().run_with_input("spp rate -", format!("{EASY}\n{MEDIUM}\n{MEDIUM}\n")).exits(0);
    let expected = snapbox::Data::read_from(&project_file("fixtures/rating/table.txt"), None);
    snapbox::assert_data_eq!(run.stdout, expected.raw());
    let summary =
        Sandbox::new().run_with_input("spp rate --summary -", EASY).exits(0).prints("1 puzzle rated");
    assert!(!summary.stdout.contains(EASY));
}

#[test]
fn json_is_the_same_for_every_format_and_thread_count() {
    let sandbox = Sandbox::new();
    let puzzles: Vec<String> = minimal(10).take(200).map(|puzzle| puzzle.to_string()).collect();
    sandbox.write("a.txt", puzzles.join("\r\n").replace('.', "0"));
    sandbox.write("a.csv", format!("puzzle,note\n{},x\n", puzzles.join(",x\n")));
    sandbox.write("a.spp", pack(&puzzles.iter().map(String::as_str).collect::<Vec<_>>()));
    let grades: Vec<_> = puzzles.iter().map(|text| parlour::sudoku::rate(&grid(text)).unwrap()).collect();
    for arguments in ["a.txt --threads 1", "a.csv --threads 2", "a.spp --threads 5"] {
        let report = sandbox.run(&format!("spp rate --json {arguments}")).exits(0).json();
        assert_eq!((&report["ok"], fields(&report["puzzles"], "puzzle")), (&json!(true), json!(puzzles)));
        for name in ["rating", "ladder", "effort", "hardest"] {
            assert_eq!(fields(&report["puzzles"], name), fields(&json!(grades), name), "{arguments}");
        }
    }
}

#[test]
fn steps_explain_one_puzzle_or_all() {
    let sandbox = Sandbox::new();
    sandbox.write("a.txt", format!("{EASY}\n{MEDIUM}\n"));
    let run =
        sandbox.run("spp rate --steps --puzzle 2 a.txt").exits(0).prints("Puzzle 2: rating 3, ladder 1.2");
    assert!(
        !run.prints("hidden single: In box 1, the digit 1 has only one place, so r1c2 is 1.")
            .stdout
            .contains("Puzzle 1")
    );
    let report = sandbox.run("spp rate --steps --json a.txt").exits(0).json();
    assert_eq!([0, 1].map(|at| report["puzzles"][at]["steps"].as_array().unwrap().len()), [41, 52]);
    sandbox.run("spp rate --puzzle 3 a.txt").exits(1).reports("no puzzle 3");
}

#[test]
fn a_puzzle_that_cannot_be_rated_is_reported_and_the_rest_are_rated() {
    let sandbox = Sandbox::new();
    let [clash, none, several] = invalid_grids().map(|(text, _)| text);
    sandbox.write("a.txt", [&several, EASY, &clash, &none, &MEDIUM[1..], MEDIUM].join("\n"));
    let report = sandbox.run("spp rate --json a.txt").exits(1).json();
    let codes = json!(["multiple-solutions", "clue-clash", "no-solution", "puzzle-length"]);
    assert_eq!((&report["ok"], fields(&report["diagnostics"], "code")), (&json!(false), codes));
    assert_eq!(fields(&report["diagnostics"], "line"), json!([1, 3, 4, 5]));
    assert_eq!(fields(&report["puzzles"], "number"), json!([2, 6]));
    sandbox
        .run("spp rate a.txt")
        .exits(1)
        .reports("error[no-solution]")
        .reports("a.txt:4")
        .prints("2 puzzles rated");
}

#[test]
fn a_flood_of_faults_is_listed_in_json_and_counted_in_text() {
    let sandbox = Sandbox::new();
    sandbox.write("a.txt", format!("{}\n", invalid_grids()[1].0).repeat(6000));
    let report = sandbox.run("spp rate --json a.txt").exits(1).json();
    assert_eq!(fields(&report["diagnostics"], "puzzle"), (1..=6000).collect::<Value>());
    sandbox.run("spp rate a.txt").exits(1).reports("5,995 more");
}

#[test]
fn a_missing_or_empty_file_does_not_stop_the_others() {
    let sandbox = Sandbox::new();
    sandbox.write("a.txt", EASY);
    sandbox.write("empty.txt", "");
    sandbox.run("spp rate empty.txt a.txt").exits(1).reports("no-puzzles").prints(EASY);
    let report = sandbox.run("spp rate --json gone.txt a.txt").exits(2).json();
    assert_eq!((&report["ok"], &report["error"]["code"]), (&json!(false), &json!("not-found")));
    assert_eq!(fields(&report["puzzles"], "path"), json!(["a.txt"]));
}

#[test]
fn write_keeps_the_order_and_the_comments_and_twice_is_once() {
    let sandbox = Sandbox::new();
    sandbox.write("a.spp", pack(&[MEDIUM, EASY, EASY, MEDIUM]));
    sandbox.run("spp rate --write a.spp").exits(0).prints("4 ratings changed");
    let text = sandbox.text("a.spp");
    assert_eq!(puzzles_in(&text), [MEDIUM, EASY, EASY, MEDIUM].map(grid));
    assert_eq!(text.split("rating=\"").skip(1).map(|rest| &rest[..1]).collect::<String>(), "313");
    assert!(text.contains("<!-- ours -->"));
    let again = sandbox.run("spp rate --write a.spp --json").exits(0).json();
    assert_eq!((&again["written"], sandbox.text("a.spp")), (&json!([{"path": "a.spp", "changed": 0}]), text));
}

#[test]
fn write_leaves_alone_what_it_cannot_rate_whole() {
    let sandbox = Sandbox::new();
    let cut_off = &pack(&[EASY, MEDIUM])[..170];
    for (text, code) in [
        (&*pack(&[EASY, &invalid_grids()[2].0]), 1),
        (&pack(&[&EASY[1..], EASY]), 1),
        (cut_off, 1),
        (EASY, 2),
    ] {
        sandbox.write("a.spp", text);
        sandbox.run("spp rate --write a.spp").exits(code);
        assert_eq!(sandbox.text("a.spp"), text);
    }
    sandbox.run_with_input("spp rate --write -", pack(&[EASY])).exits(2).reports("standard input");
}

#[test]
fn a_closed_pipe_ends_quietly_and_does_not_stop_write() {
    let sandbox = Sandbox::new();
    sandbox.write("a.spp", pack(&[EASY; 3000]));
    for flag in ["--steps", "--write"] {
        let mut command = sandbox.command(&["spp", "rate", "--json", flag, "a.spp"]);
        let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        drop(child.stdout.take());
        let ended = child.wait_with_output().unwrap();
        assert!(ended.status.success() && ended.stderr.is_empty(), "{ended:?}");
    }
    assert!(sandbox.text("a.spp").contains("rating=\"1\""));
}

#[test]
fn a_generated_pack_passes_the_deep_check_and_needs_no_new_ratings() {
    let sandbox = Sandbox::new();
    sandbox.run("spp generate --count 50 --rating 7 --seed 3 -o New-Expert.spp").exits(0);
    sandbox.run("spp validate --strict --deep New-Expert.spp").exits(0);
    sandbox.run("spp rate --write New-Expert.spp").exits(0).prints("right already");
}
