//! Checks against outside tools and data.

use std::collections::BTreeSet;
use std::fs;

use crate::common::{Run, Sandbox, project_file, shared_file};
use crate::samples::{PUZZLES, distinct_puzzles, fixtures, is_well_formed, mutations, pack_of};

/// libxml2 2.9 lets these pass, though XML's grammar does not.
fn xmllint_is_lax(text: &str) -> bool {
    let lacks_space_after_doctype =
        text.split("<!DOCTYPE").nth(1).is_some_and(|rest| !rest.starts_with([' ', '\n', '\r']));
    let encoding =
        text.split("encoding=\"").nth(1).and_then(|rest| rest.split('"').next()).unwrap_or_default();
    let misspells_utf8 = encoding != "utf-8" && encoding.replace(['-', '.'], "") == "utf8";
    lacks_space_after_doctype || misspells_utf8
}

#[test]
#[ignore = "needs xmllint"]
fn xmllint_agrees_on_mutated_packs() {
    let sandbox = Sandbox::new();
    let packs: Vec<_> =
        (0..).zip(mutations(6, 8000)).map(|(number, text)| (format!("{number}.xml"), text)).collect();
    packs.iter().for_each(|(name, text)| sandbox.write(name, text));
    let mut all_at_once = sandbox.command(&["xmllint", "--noout", "--nonet"]);
    all_at_once.args(packs.iter().map(|(name, _)| name));
    let complaints = Run::of(all_at_once, b"").stderr;
    let refused: BTreeSet<_> = complaints
        .lines()
        .filter(|line| line.contains("parser error"))
        .filter_map(|line| line.split(':').next())
        .collect();

    let mut agreed = [0; 2];
    for (name, text) in &packs {
        let ours = is_well_formed(text);
        // Not each complaint is a refusal, so the exit code has the last word.
        let alone = || sandbox.run(&format!("xmllint --noout --nonet {name}"));
        if ours != refused.contains(name.as_str()) || ours == (alone().code == 0) {
            agreed[usize::from(ours)] += 1;
        } else {
            assert!(
                !ours && xmllint_is_lax(text),
                "{}but {:#?} for\n{text}",
                alone().stderr,
                parlour::spp::validate(text.as_bytes())
            );
        }
    }
    assert!(agreed.iter().all(|&cases| cases > 1000), "{agreed:?}");
}

#[test]
#[ignore = "needs xmllint"]
fn the_schema_takes_valid_packs_and_refuses_misshapen_ones() {
    let schema = project_file("schemas/spp.xsd");
    let sandbox = Sandbox::new();
    let check = |pack: &[u8]| {
        Run::of(sandbox.command(&["xmllint", "--noout", "--schema", schema.to_str().unwrap(), "-"]), pack)
    };
    for path in fixtures("valid") {
        check(&fs::read(path).unwrap()).exits(0);
    }
    let pack = pack_of(&PUZZLES[..1]);
    for misshapen in [
        pack.replace("\"1\"", "\"11\""),
        pack_of(&[&PUZZLES[0][1..]]),
        pack_of(&[PUZZLES[0].replace('.', "0")]),
        "<puzzlePack/>".to_owned(),
    ] {
        check(misshapen.as_bytes()).exits(3);
    }
}

#[test]
#[ignore = "needs rapper"]
fn rapper_reads_our_credits_as_the_intended_triples() {
    let sandbox = Sandbox::new();
    sandbox.write("Easy.spp", pack_of(&PUZZLES[..2]));
    sandbox.run("spp meta Easy.spp --title 'Tea & <Toast>' --creator Ann --creator Bo").exits(0);
    sandbox.run("spp meta Easy.spp --puzzle 2 --date 2024").exits(0);
    let triples = sandbox
        .run("rapper -q -f scanForRDF -i rdfxml -o ntriples Easy.spp http://example.org/p")
        .exits(0)
        .stdout;
    let expected = [
        ("", "title", "Tea & <Toast>"),
        ("", "creator", "Ann"),
        ("", "creator", "Bo"),
        ("#p2", "date", "2024"),
    ]
    .map(|(subject, property, value)| {
        format!("<http://example.org/p{subject}> <http://purl.org/dc/elements/1.1/{property}> \"{value}\" .")
    });
    assert_eq!(triples.lines().collect::<Vec<_>>(), expected);
}

#[test]
#[ignore = "needs the shared data"]
fn validate_gives_each_damaged_puzzle_its_verdict() {
    let table = fs::read_to_string(shared_file("data/puzzles/damaged-3000.tsv")).unwrap();
    let (puzzles, verdicts): (Vec<_>, Vec<_>) =
        table.lines().map(|line| line.split_once('\t').unwrap()).unzip();
    let expected = (1u64..).zip(verdicts).filter_map(|(number, verdict)| match verdict {
        "none" => Some((number, "no-solution")),
        "several" => Some((number, "multiple-solutions")),
        _ => None,
    });
    let found = parlour::spp::validate(pack_of(&puzzles).as_bytes());
    let found: BTreeSet<_> = found.iter().map(|found| (found.puzzle.unwrap(), found.code)).collect();
    assert_eq!((found.len(), found), (2000, expected.collect()));
}

#[test]
#[ignore = "needs the shared data"]
fn unsafe_fixes_make_every_ambiguous_puzzle_unique() {
    let table = fs::read_to_string(shared_file("data/puzzles/damaged-3000.tsv")).unwrap();
    let ambiguous: Vec<&str> = table.lines().filter_map(|line| line.strip_suffix("\tseveral")).collect();
    let sandbox = Sandbox::new();
    sandbox.write("Easy.spp", pack_of(&ambiguous).replace(" rating=\"1\"", ""));
    sandbox
        .run("spp validate --unsafe-fixes --allow duplicate-puzzle Easy.spp")
        .exits(0)
        .prints("valid (1,000 puzzles");

    let fixed = parlour::spp::Pack::read(&sandbox.read("Easy.spp")[..]).unwrap().puzzles;
    let mut puzzles_by_added = std::collections::BTreeMap::<usize, usize>::new();
    for (old, new) in ambiguous.iter().zip(fixed) {
        let changed: Vec<_> =
            old.chars().zip(new.grid.to_string().chars()).filter(|(old, new)| old != new).collect();
        assert!(changed.len() < 10 && changed.iter().all(|(old, _)| *old == '.'), "{old}");
        *puzzles_by_added.entry(changed.len()).or_default() += 1;
    }
    println!("puzzles by the number of clues added: {puzzles_by_added:?}");
}

#[test]
#[ignore = "needs patch"]
fn patch_makes_of_the_diff_what_the_fix_makes() {
    let (sandbox, mut random) = (Sandbox::new(), fastrand::Rng::with_seed(7));
    for round in 0..120 {
        let mut puzzles = distinct_puzzles(random.usize(1..30));
        let sure = random.usize(..puzzles.len());
        for (_, puzzle) in puzzles.iter_mut().enumerate().filter(|(at, _)| *at == sure || random.u8(..6) == 0)
        {
            *puzzle = if round % 2 == 0 { puzzle.replace('.', "0") } else { format!("\n{puzzle}\n") };
        }
        let pack = pack_of(&puzzles).replace('\n', if round % 3 == 0 { "\r\n" } else { "\n" });
        let pack =
            if round % 5 == 0 { pack.trim_end().replace("</puzzlePack>", "</puzzlepack>") } else { pack };
        sandbox.write("Easy.spp", &pack);
        let fixed = sandbox.run_with_input("spp validate --fix -", &pack).exits(0).stdout;
        let diff = sandbox.run("spp validate --diff Easy.spp").exits(1).stdout;
        let mut patch = std::process::Command::new("patch");
        patch.args(["--binary", "--fuzz=0"]).current_dir(sandbox.path(""));
        assert_eq!(Run::of(patch, diff.as_bytes()).exits(0).stdout, "patching file Easy.spp\n", "{diff}");
        assert_eq!(sandbox.text("Easy.spp"), fixed, "{diff}");
    }
}
