//! `spp add`.

use parlour::spp::{Pack, Property};

use crate::common::Sandbox;
use crate::samples::*;

fn contents(sandbox: &Sandbox) -> Vec<(String, u8)> {
    let pack = Pack::read(&sandbox.read("A-Easy.spp")[..]).unwrap();
    pack.puzzles.iter().map(|puzzle| (puzzle.grid.to_string(), puzzle.rating.unwrap().get())).collect()
}

#[test]
fn it_makes_a_pack_and_then_appends_under_its_rating() {
    let sandbox = Sandbox::new();
    sandbox.run_with_input("spp add A-Easy.spp --rating 7", ONE).exits(0).prints("Added 1 puzzle");
    sandbox.run_with_input("spp add A-Easy.spp", bare_rows(TWO)).exits(0).prints("holds 2");
    assert_eq!(contents(&sandbox), [(ONE.to_owned(), 7), (TWO.to_owned(), 7)]);
    sandbox.run("spp validate --strict A-Easy.spp").exits(0);
}

#[test]
fn comments_and_unknown_elements_stay_and_authors_come_along() {
    let sandbox = Sandbox::new();
    let pack = format!(
        "<puzzlePack><!-- mine --><puzzles rating='2'><puzzle>{ONE}</puzzle></puzzles><x/></puzzlePack>"
    );
    sandbox.write("A-Easy.spp", pack);
    sandbox.write("b.txt", format!("# Author: Bo\n{TWO}"));
    sandbox.run("spp add A-Easy.spp b.txt").exits(0);
    let text = sandbox.text("A-Easy.spp");
    assert!(text.contains("<!-- mine -->") && text.contains("<x/>"), "{text}");
    assert_eq!(Pack::read(text.as_bytes()).unwrap().puzzles[1].credits.get(Property::Creator), ["Bo"]);
}

#[test]
fn a_repeat_is_reported_and_a_fault_leaves_the_pack_alone() {
    let sandbox = Sandbox::new();
    sandbox.run_with_input("spp add A-Easy.spp", ONE).exits(0);
    let before = sandbox.read("A-Easy.spp");
    sandbox.run_with_input("spp add A-Easy.spp", zeros(ONE)).exits(0).reports("line 4 of A-Easy.spp");
    let mixed = format!("{TWO}\n{CLASHING}\n");
    sandbox.run_with_input("spp add A-Easy.spp", &mixed).exits(1).reports("clue-clash");
    sandbox.run_with_input("spp add A-Easy.spp", "").exits(1).reports("no-puzzles");
    assert_eq!(sandbox.read("A-Easy.spp"), before);

    let answer = sandbox.run_with_input("spp add A-Easy.spp --skip-invalid --json", &mixed).exits(0).json();
    assert_eq!(
        (&answer["added"], &answer["rejected"], &answer["puzzles"]),
        (&1.into(), &1.into(), &2.into())
    );
}

#[test]
fn what_is_no_valid_pack_is_not_replaced() {
    let sandbox = Sandbox::new();
    sandbox.write("list.txt", ONE);
    sandbox.run_with_input("spp add list.txt", TWO).exits(1).reports("the pack comes first");
    for text in [
        ONE.to_owned(),
        format!("<puzzlePack><puzzles><puzzle>{}</puzzle></puzzles></puzzlePack>", &ONE[1..]),
    ] {
        sandbox.write("A-Easy.spp", &text);
        sandbox.run_with_input("spp add A-Easy.spp", TWO).exits(1).reports("A-Easy.spp");
        assert_eq!(sandbox.text("A-Easy.spp"), text);
    }
}

#[test]
fn two_at_once_both_arrive() {
    let sandbox = Sandbox::new();
    std::thread::scope(|scope| {
        for puzzle in [ONE, TWO] {
            let sandbox = &sandbox;
            scope.spawn(move || sandbox.run_with_input("spp add A-Easy.spp --rating 1", puzzle).exits(0));
        }
    });
    assert_eq!(contents(&sandbox).len(), 2);
}

#[test]
#[cfg(target_os = "linux")]
#[ignore = "needs script, for a terminal"]
fn on_a_terminal_each_puzzle_is_answered_and_saved() {
    let sandbox = Sandbox::new();
    let rows = bare_rows(TWO);
    let typed = format!(
        "{CLASHING}\n{ONE}\n{}12.\n1.3.5.7.\n111111111\nundo\n{}{ONE}\ndone\n",
        &rows[..20],
        &rows[20..]
    );
    let command = format!("{} add A-Easy.spp --rating 1", crate::common::program("spp"));
    let run =
        crate::common::Run::of(sandbox.command(&["script", "-qec", &command, "/dev/null"]), typed.as_bytes());
    run.exits(0)
        .prints("[4]")
        .prints("row 3 of the grid has 8 cells")
        .prints("there already")
        .prints("Added 2 puzzles");
    assert_eq!(contents(&sandbox), [(ONE.to_owned(), 1), (TWO.to_owned(), 1)]);
}

#[test]
fn a_newcomer_is_not_put_under_the_packs_author() {
    let sandbox = Sandbox::new();
    for name in ["A-Easy.spp", "B-Easy.spp"] {
        sandbox.run_with_input(&format!("spp add {name} --creator Al --rights CC0"), ONE).exits(0);
        sandbox.run(&format!("spp meta {name} --title Tea")).exits(0);
    }
    sandbox
        .run_with_input("spp add A-Easy.spp", TWO)
        .exits(0)
        .reports("credit for creator and rights now covers only");
    let pack = Pack::read(&sandbox.read("A-Easy.spp")[..]).unwrap();
    let values = |credits: &parlour::spp::Credits| {
        credits.iter().map(|(_, value)| value).collect::<Vec<_>>().join("/")
    };
    assert_eq!(
        [&pack.credits, &pack.puzzles[0].credits, &pack.puzzles[1].credits].map(values),
        ["Tea", "Al/CC0", ""]
    );

    let run = sandbox.run_with_input("spp add B-Easy.spp --creator Al --rights CC0", TWO).exits(0);
    assert!(run.stderr.is_empty() && !sandbox.text("B-Easy.spp").contains("id="), "{}", run.stderr);
}

#[test]
fn a_disguised_repeat_and_a_far_off_rating_are_reported() {
    let sandbox = Sandbox::new();
    sandbox.run_with_input("spp add A-Easy.spp --rating 9", ONE).exits(0);
    let reversed: String = ONE.chars().rev().collect();
    let answer =
        sandbox.run_with_input("spp add A-Easy.spp --json", format!("{reversed}\n{TWO}")).exits(0).json();
    let codes = [0, 1].map(|at| answer["diagnostics"][at]["code"].as_str().unwrap());
    assert_eq!(codes, ["equivalent-puzzle", "rating-mismatch"]);
    assert_eq!(contents(&sandbox), [(ONE.to_owned(), 9), (TWO.to_owned(), 9)]);
}

#[test]
fn the_publishers_licence_does_not_cover_a_guests_puzzle() {
    let sandbox = Sandbox::new();
    sandbox.write("in.csv", format!("puzzle,author\n{ONE},Guest\n{TWO},\n"));
    sandbox.run("spp add Added.spp in.csv --creator Acme --rights Reserved").exits(0);
    sandbox.run("spp build in.csv --publisher Acme --creator Acme --rights Reserved -o built").exits(0);
    for source in ["Added.spp", "built"] {
        let reading =
            Reading::of(sandbox.run(&format!("spp convert {source} --to csv")).exits(0).stdout).unwrap();
        let mut credits =
            Vec::from_iter(reading.each(Property::Creator).into_iter().zip(reading.each(Property::Rights)));
        credits.sort();
        assert_eq!(
            credits,
            [("Acme".into(), "Reserved".into()), ("Guest".into(), String::new())],
            "{source}"
        );
    }
}

#[test]
fn a_position_is_reported_however_far_from_its_puzzle() {
    let sandbox = Sandbox::new();
    sandbox.write("one.txt", ONE);
    sandbox.write("later.txt", played(ONE));
    sandbox.run("spp add Acme.spp one.txt").exits(0);
    for line in ["spp add Acme.spp later.txt", "spp print one.txt later.txt -o both.pdf"] {
        sandbox.run(line).exits(0).reports("warning[same-solution]");
    }
}
