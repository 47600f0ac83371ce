//! `spp convert`.

use parlour::spp::{Pack, Property};
use parlour::sudoku::{self, Rating};

use crate::common::Sandbox;
use crate::samples::*;

fn pack(sandbox: &Sandbox, name: &str) -> Pack {
    Pack::read(&sandbox.read(name)[..]).unwrap()
}

#[test]
fn a_pack_keeps_order_repeats_and_stated_ratings_and_rates_the_rest() {
    let sandbox = Sandbox::new();
    sandbox.write("in.dat", format!("puzzle,rating\n{TWO},9\n{ONE},\n{},9\n", zeros(TWO)));
    sandbox.run("spp convert in.dat -o A-Easy.spp").exits(0).says("puzzle 3 repeats the one on line 2");
    let puzzles: Vec<_> = pack(&sandbox, "A-Easy.spp").puzzles.iter().map(|p| (p.grid, p.rating)).collect();
    let ours = Some(sudoku::rate(&grid(ONE)).unwrap().rating);
    assert_eq!(puzzles, [(grid(TWO), Rating::new(9)), (grid(ONE), ours), (grid(TWO), Rating::new(9))]);

    sandbox.run("spp convert in.dat -o A-Easy.spp --rating 2").exits(2).says("--force");
    sandbox.run("spp convert in.dat -o A-Easy.spp --rating 2 --force").exits(0);
    assert!(pack(&sandbox, "A-Easy.spp").puzzles.iter().all(|puzzle| puzzle.rating == Rating::new(2)));
}

#[test]
fn no_pack_is_written_that_validate_would_reject() {
    let sandbox = Sandbox::new();
    for (puzzle, code) in [
        (CLASHING.to_owned(), "clue-clash"),
        (UNSOLVABLE.to_owned(), "no-solution"),
        (AMBIGUOUS.to_owned(), "multiple-solutions"),
        (TWO[1..].to_owned(), "puzzle-length"),
    ] {
        sandbox.write("in.txt", format!("{ONE}\n\n{puzzle}\n"));
        sandbox
            .run("spp convert in.txt -o A-Easy.spp")
            .exits(1)
            .says(code)
            .says("in.txt:3:")
            .says("--skip-invalid");
        let answer = sandbox.run("spp convert in.txt -o A-Easy.spp --json").exits(1).json();
        assert_eq!((&answer["error"]["code"], &answer["diagnostics"][0]["line"]), (&code.into(), &3.into()));
        assert!(!sandbox.path("A-Easy.spp").exists());
    }
    sandbox.write("in.txt", ONE);
    sandbox.run("spp convert in.txt --to spp -o pack.xml").exits(1).says("wrong-extension");
}

#[test]
fn skipping_lists_everything_left_out() {
    let sandbox = Sandbox::new();
    sandbox.write("in.txt", format!("{CLASHING}\n").repeat(20) + ONE);
    sandbox
        .run("spp convert in.txt -o A-Easy.spp --skip-invalid")
        .exits(0)
        .says("in.txt:20:")
        .says("left out 20");
    sandbox.run("spp validate --strict A-Easy.spp").exits(0);
    sandbox.write("in.txt", CLASHING);
    sandbox.run("spp convert in.txt -o B-Easy.spp --skip-invalid").exits(1).says("no-puzzles");
}

#[test]
fn other_formats_check_only_the_shape_unless_asked() {
    let sandbox = Sandbox::new();
    let file = format!("{}\n{ONE}\n", zeros(CLASHING));
    let run = sandbox.run_with_input("spp convert - --to lines", &file).exits(0);
    assert_eq!((run.stdout, run.stderr), (format!("{CLASHING}\n{ONE}\n"), String::new()));
    let run = sandbox.run_with_input("spp convert - --to sdm --check --skip-invalid --json", &file).exits(0);
    assert_eq!(run.json()["text"], zeros(ONE) + "\n");
}

#[test]
fn a_file_that_is_cut_off_or_empty_fails_even_when_skipping() {
    let sandbox = Sandbox::new();
    sandbox.write("good.txt", ONE);
    sandbox.write("cut.xml", format!("<opensudoku><game data='{}'/>\n<game da", zeros(TWO)));
    sandbox.write("cut.spp", format!("<puzzlePack><puzzles rating='1'><puzzle>{TWO}</puzzle>\n<puz"));
    sandbox.write("README", "Nothing here.");
    for (file, words) in [("cut.xml", "cut.xml:2"), ("cut.spp", "cut.spp:2"), ("README", "no puzzle")] {
        sandbox.run(&format!("spp convert good.txt {file} -o out.sdm --skip-invalid")).exits(1).says(words);
        assert!(!sandbox.path("out.sdm").exists());
    }
}

#[test]
fn credits_survive_and_follow_their_puzzles() {
    let sandbox = Sandbox::new();
    sandbox.write("a.sdk", format!("#A Ann & <Co>\n{}", bare_rows(ONE)));
    sandbox.write("b.sdk", format!("#A Bo\n{}", bare_rows(TWO)));
    sandbox.run("spp convert a.sdk -o A-Easy.spp").exits(0);
    assert_eq!(pack(&sandbox, "A-Easy.spp").credits.get(Property::Creator), ["Ann & <Co>"]);

    sandbox.run("spp convert a.sdk b.sdk -o AB-Easy.spp --rating 1").exits(0);
    sandbox.run("spp convert AB-Easy.spp AB-Easy.spp -o Twice-Easy.spp").exits(0);
    assert_eq!(pack(&sandbox, "Twice-Easy.spp").puzzles[3].credits.get(Property::Creator), ["Bo"]);

    sandbox.run("spp convert a.sdk b.sdk -o Plain-Easy.spp --plain").exits(0);
    assert!(!sandbox.text("Plain-Easy.spp").contains("rdf:"));
}

#[test]
fn the_output_is_the_same_on_any_number_of_threads() {
    let sandbox = Sandbox::new();
    sandbox.write("in.txt", format!("{ONE}\n{CLASHING}\n{TWO}\n").repeat(300));
    let run = |threads| {
        sandbox.run(&format!("spp convert in.txt --to spp --skip-invalid --json --threads {threads}"))
    };
    assert_eq!(run(1).exits(0).stdout, run(3).stdout);
}

#[test]
fn mistakes_on_the_command_line_are_explained() {
    let sandbox = Sandbox::new();
    sandbox.write("in.txt", format!("{ONE}\n{TWO}\n"));
    sandbox.run("spp convert in.txt").exits(2).says("-o, such as");
    sandbox.run("spp convert in.txt -o out.bin").exits(2).says("--to");
    sandbox.run("spp convert . --to lines").exits(2).says("spp build");
    sandbox.run("spp convert in.txt -o out.ss").exits(1).says("holds one puzzle");
    sandbox.run("spp convert in.txt --from json --to lines").exits(1).says("JSON");
    sandbox.run("spp validate in.txt").exits(1).says("spp convert in.txt");
}
