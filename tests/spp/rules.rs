//! The rule table: its examples hold, and the manual's page is made from it.

use std::fmt::Write;
use std::path::Path;

use parlour::spp::{CheckOptions, Example, Rule, Validator};
use snapbox::{Data, assert_data_eq};

use crate::common::{Sandbox, project_file};
use crate::samples::{PUZZLES, pack_of};

fn codes(name: &str, text: &str) -> Vec<&'static str> {
    let mut options = CheckOptions::default();
    options.deep = true;
    let mut found = Vec::new();
    let collect = |diagnostic: parlour::diagnostic::Diagnostic| {
        assert!(diagnostic.help.is_some(), "{diagnostic} has no help");
        found.push(diagnostic.code);
        Ok(())
    };
    Validator::new(options).unwrap().check(Some(Path::new(name)), text.as_bytes(), collect).unwrap();
    found
}

#[test]
fn each_wrong_example_breaks_only_its_rule_and_each_right_one_none() {
    for rule in Rule::all() {
        let (Some(wrong), Some(right)) = (&rule.wrong, &rule.right) else {
            assert!(
                rule.code.contains("archive") || rule.code == "unsafe-name",
                "{} has no example",
                rule.code
            );
            continue;
        };
        assert_eq!(codes(wrong.name, wrong.text), [rule.code]);
        assert_eq!(codes(right.name, right.text), [""; 0], "{}", rule.code);
    }
}

#[test]
fn the_rules_page_is_up_to_date() {
    let mut page = String::from(
        "# The rules of `spp validate`\n\n<!-- Made from src/spp/rules.rs by `SNAPSHOTS=overwrite cargo test`. -->\n\n\
         An error makes a pack invalid. A warning does so only under `--strict`, and `--allow CODE` leaves it out.\n\
         `spp explain CODE` prints a rule with a wrong and a right example.\n\n| Code | Severity | Rule |\n|---|---|---|\n",
    );
    for Rule { code, severity, deep, summary, .. } in Rule::all() {
        let deep = if *deep { ", with `--deep`" } else { "" };
        writeln!(page, "| [`{code}`](#{code}) | {severity}{deep} | {summary} |").unwrap();
    }
    let sandbox = Sandbox::new();
    for rule in Rule::all() {
        assert!(!rule.explanation.contains("`spp ") && !rule.explanation.contains("`--"), "{}", rule.code);
        // The command adds its own way to take the rule's action.
        let explained = sandbox.run(&format!("spp explain {}", rule.code)).exits(0).stdout;
        let paragraph = explained.split("\n\n").nth(1).unwrap().trim_end();
        writeln!(page, "\n## {}\n\n{paragraph}", rule.code).unwrap();
        if let Some(Example { name, text, .. }) = &rule.wrong {
            writeln!(page, "\nThis `{name}` breaks it:\n\n```xml\n{text}```").unwrap();
        }
    }
    assert_data_eq!(page, Data::read_from(&project_file("docs/rules.md"), None).raw());
}

#[test]
fn explain_prints_a_rule_and_suggests_a_near_code() {
    let sandbox = Sandbox::new();
    sandbox.run("spp explain clue-clash").exits(0).prints("twice in a row").prints("Wrong").prints("Right");
    sandbox.run("spp explain clue-clsh").exits(2).reports("did you mean `clue-clash`?");
    assert_eq!(
        sandbox.run("spp explain --json").json()["rules"].as_array().unwrap().len(),
        Rule::all().count()
    );
}

#[test]
fn a_name_says_the_difficulty_in_whole_words() {
    let pack = pack_of(&PUZZLES[..1]);
    for name in
        ["Acme-Easy.spp", "HARD.SPP", "AcmeVeryHard2.spp", "sudokumedium.spp", "level_3.spp", "Fácil.spp"]
    {
        assert_eq!(codes(name, &pack), [""; 0], "{name}");
    }
    for name in ["Richard.spp", "Hardware.spp", "pack3.spp", "Easy/level.spp"] {
        assert_eq!(codes(name, &pack), ["name-lacks-difficulty"], "{name}");
    }
}

#[test]
fn the_advice_on_a_name_keeps_all_of_it_and_offers_the_packs_level() {
    let pack = pack_of(&PUZZLES[..1]);
    let pack = format!("<puzzlePack><puzzles rating=\"4\">{}", &pack[pack.find("<puzzle>").unwrap()..]);
    for (name, advice) in [
        ("Vol. 2 Medium", "rename it to `Vol. 2 Medium.spp`"),
        ("Vol.Hard", "rename it to `Vol.Hard.spp`"),
        ("Medium.spp.txt", "rename it to `Medium.spp`"),
        ("Vol. 2.spp", "add its level, as in `Vol. 2-Medium.spp`"),
    ] {
        let mut helps = Vec::new();
        let collect = |diagnostic: parlour::diagnostic::Diagnostic| {
            helps.extend(diagnostic.help);
            Ok(())
        };
        Validator::default().check(Some(Path::new(name)), pack.as_bytes(), collect).unwrap();
        assert_eq!(helps, [advice]);
    }
}
