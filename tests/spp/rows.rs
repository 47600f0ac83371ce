//! A verdict for each row of a file that is no pack, from `validate` and in the CSV that `convert` writes.

use parlour::publish::{self, Input, ValidateOptions};
use parlour::sudoku::Solver;
use serde_json::{Value, json};

use crate::common::Sandbox;
use crate::samples::{PUZZLES, distinct_puzzles, pack_of};

/// The rows below a header, each with its verdict. One spans two lines.
fn rows() -> Vec<(String, &'static str)> {
    let [first, second, third, fourth, fifth, ..] = PUZZLES;
    vec![
        ("1,,not yet".to_owned(), "puzzle-length"),
        (format!("2,{first},\"one, \"\"two\"\"\nthree\""), "valid"),
        (format!("3,{},-1.5", &second[1..]), "puzzle-length"),
        (format!("4,{},", second.replacen('.', "5", 1)), "clue-clash"),
        (format!("5,{}{},=A1", &third[..9], ".".repeat(72)), "multiple-solutions"),
        (format!("6,{first},again"), "duplicate-puzzle"),
        ("7".to_owned(), "row-without-puzzle"),
        (format!("8,{fourth},\"open"), "csv-syntax"),
        (format!("9,{fifth},one,more"), "valid"),
        ("Total,9,".to_owned(), "row-without-puzzle"),
    ]
}

fn table() -> String {
    rows().iter().fold("id,puzzle,note\n".to_owned(), |table, (row, _)| table + row + "\n")
}

fn verdicts(file: &Value) -> Vec<&str> {
    file["rows"].as_array().unwrap().iter().map(|row| row["verdict"].as_str().unwrap()).collect()
}

fn solution(puzzle: &str) -> String {
    Solver::new().solve(&puzzle.parse().unwrap()).unwrap().to_string()
}

#[test]
fn each_row_of_a_table_gets_a_verdict() {
    let sandbox = Sandbox::new();
    sandbox.write("puzzles.csv", table());
    let report = sandbox.run("spp validate puzzles.csv --json").exits(1).json();
    let file = &report["files"][0];
    assert_eq!(verdicts(file), rows().iter().map(|row| row.1).collect::<Vec<_>>());
    assert_eq!(file["rows"][3], json!({"line": 6, "puzzle": 4, "ok": false, "verdict": "clue-clash"}));
    assert_eq!(
        json!([file["format"], file["puzzles"], file["errors"], file["warnings"]]),
        json!(["csv", 8, 5, 3])
    );
    let run = sandbox.run("spp validate puzzles.csv").exits(1).prints("2 rows  lines 3, 11");
    assert!(!run.stdout.contains("--fix") && !run.stdout.contains("--unsafe"), "{}", run.stdout);

    let mut options = ValidateOptions::default();
    let inputs = [Input::bytes("puzzles.csv", table())];
    assert_eq!(publish::validate(&inputs, &options, |_| Ok(())).unwrap().puzzles, 0);
    options.any_format = true;
    assert_eq!(
        json!(publish::validate(&inputs, &options, |_| Ok(())).unwrap())["files"][0]["rows"],
        file["rows"]
    );
}

#[test]
fn every_format_is_checked_but_a_name_must_not_mislead() {
    let sandbox = Sandbox::new();
    sandbox.write("Easy.spp", pack_of(&PUZZLES[..3]));
    for name in ["list.txt", "table.csv", "all.json", "book.xlsx", "set.opensudoku", "grids.skp"] {
        sandbox.run(&format!("spp convert Easy.spp -o {name}")).exits(0);
        let report = sandbox.run(&format!("spp validate --strict --deep {name} --json")).exits(0).json();
        assert_eq!(verdicts(&report["files"][0]), ["valid"; 3], "{name}");
        let both = sandbox.run(&format!("spp validate Easy.spp {name} --json")).exits(0).json();
        assert_eq!(verdicts(&both["files"][1]), ["duplicate-puzzle"; 3], "{name}");
    }
    sandbox.run_with_input("spp validate -", PUZZLES[0]).exits(0).prints("valid (1 puzzle)");
    sandbox.write("Easy.csv", sandbox.read("Easy.spp"));
    sandbox.run("spp validate Easy.csv").exits(1).prints("wrong-extension");
    sandbox.write("Table-Easy.spp", sandbox.read("table.csv"));
    sandbox.run("spp validate Table-Easy.spp").exits(1).prints("not a pack");
    sandbox.write("notes.txt", "Nothing here.");
    sandbox.run("spp validate notes.txt").exits(1).prints("no-puzzles");
}

#[test]
fn kept_rows_line_up_with_the_input() {
    let sandbox = Sandbox::new();
    sandbox.write("in.csv", table());
    sandbox
        .run("spp convert in.csv -o out.csv --keep-columns --add-columns verdict,solution,rating")
        .exits(0)
        .prints("verdict column: 5");
    let out = sandbox.text("out.csv");
    let mut reader = csv::ReaderBuilder::new().flexible(true).from_reader(out.as_bytes());
    assert_eq!(reader.headers().unwrap(), vec!["id", "puzzle", "note", "verdict", "solution", "rating"]);
    let records: Vec<_> = reader.records().map(Result::unwrap).collect();
    assert_eq!(
        records.iter().map(|row| &row[3]).collect::<Vec<_>>(),
        rows().iter().map(|row| row.1).collect::<Vec<_>>()
    );
    assert_eq!(records[1], vec!["2", PUZZLES[0], "one, \"two\"\nthree", "valid", &solution(PUZZLES[0]), "1"]);
    assert_eq!(
        [&records[2][2], &records[4][2], &records[4][4], &records[7][2], &records[8][6]],
        ["-1.5", "'=A1", "", "\"open", "more"]
    );

    sandbox
        .run("spp convert in.csv -o more.csv --keep-columns --add-columns solution")
        .exits(1)
        .reports("`verdict`");
    let valid = sandbox.run("spp convert in.csv --to csv --keep-columns --skip-invalid").exits(0);
    assert_eq!(
        valid.stdout,
        [0, 2, 3, 7, 10].map(|line| table().lines().nth(line).unwrap().to_owned() + "\n").concat()
    );
    sandbox.run("spp convert in.csv in.csv --to csv --keep-columns --add-columns verdict").exits(2);
    sandbox.run("spp convert in.csv --to json --add-columns verdict").exits(2);
}

#[test]
fn any_separator_is_read_and_no_column_is_overwritten() {
    let sandbox = Sandbox::new();
    let [first, second, ..] = PUZZLES;
    for (input, expected) in [
        (
            format!("# Mine\r\npuzzle;rating\r\n\r\n{first};7\r\n;\r\n;\r\n\r\n"),
            format!("# Mine\npuzzle,rating,our_rating\n\n{first},7,1\n,\n,\n\n"),
        ),
        (format!("a\t{first}\nb, c\t{second}"), format!("a,{first},1\n\"b, c\",{second},1\n")),
        (format!("n,cells81\n1,{first}\n"), format!("n,cells81,rating\n1,{first},1\n")),
    ] {
        assert_eq!(
            sandbox
                .run_with_input("spp convert - --to csv --keep-columns --add-columns rating", input)
                .exits(0)
                .stdout,
            expected
        );
    }
    let ansi = [format!("puzzle,note\n{first},Zo").as_bytes(), b"\xEB"].concat();
    sandbox.run_with_input("spp convert - --to csv --keep-columns", &ansi).exits(1).reports("--encoding");
    sandbox
        .run_with_input("spp convert - --to csv --keep-columns --encoding latin1", &ansi)
        .exits(0)
        .prints("Zoë");
}

#[test]
fn columns_are_added_to_the_usual_ones_too() {
    let sandbox = Sandbox::new();
    let [first, second, ..] = PUZZLES;
    sandbox.write("list.txt", format!("# Author: Ann\n{first}\n{}\n", &second[1..]));
    let expected =
        format!("puzzle,rating,title,author,verdict\n{first},1,,Ann,valid\n,,,Ann,puzzle-length\n");
    assert_eq!(
        sandbox.run("spp convert list.txt --to csv --add-columns rating,verdict").exits(0).stdout,
        expected
    );
    sandbox.write("Hard.spp", pack_of(&[first]).replace(r#""1""#, r#""6""#));
    sandbox.run("spp meta Hard.spp --puzzle 1 --creator Bo").exits(0);
    let expected =
        format!("puzzle,rating,title,author,solution,our_rating\n{first},6,,Bo,{},1\n", solution(first));
    assert_eq!(
        sandbox.run("spp convert Hard.spp --to csv --add-columns solution,rating").exits(0).stdout,
        expected
    );
}

#[test]
fn verdicts_stay_with_their_rows_in_a_long_table() {
    let (sandbox, mut random) = (Sandbox::new(), fastrand::Rng::with_seed(18));
    let row = |puzzle: &String| match random.u8(..4) {
        0 => format!("puzzle-length,{}", &puzzle[1..]),
        1 => format!("clue-clash,{}", puzzle.replacen('.', "1", 9)),
        _ => format!("valid,{puzzle}"),
    };
    let rows: Vec<String> = distinct_puzzles(1500).iter().map(row).collect();
    sandbox.write("in.csv", format!("expected,puzzle\n{}", rows.join("\n")));
    let run =
        sandbox.run("spp convert in.csv --to csv --keep-columns --add-columns verdict --threads 3").exits(0);
    let expected = rows.iter().map(|row| format!("{row},{}", row.split(',').next().unwrap()));
    assert!(run.stdout.lines().skip(1).eq(expected));
}

#[test]
fn a_readers_warning_can_be_allowed() {
    let sandbox = Sandbox::new();
    sandbox.write("list.txt", format!("Rating: 3\n{}\n", PUZZLES[0]));
    sandbox.run("spp validate list.txt --strict").exits(1).prints("ratings-dropped");
    sandbox.run("spp validate list.txt --strict --allow ratings-dropped").exits(0);
}
