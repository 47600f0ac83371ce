//! Every verb that reads puzzles takes the same inputs, and prints the library's report.

use std::io::Cursor;

use parlour::formats::ReadOptions;
use parlour::publish::{self, Input, RateOptions, UnpackOptions, ValidateOptions};
use serde_json::{Value, json};

use crate::common::{Sandbox, project_file};
use crate::forge::{files, installer, read, written, zip};
use crate::packs::{PUZZLE, pack, puzzles};

/// In the order in which they are played.
const SERIES: [&str; 4] = ["A-Easy-2.spp", "A-Easy-10.spp", "A-Medium-1.spp", "A-Expert-1.spp"];

/// A series as the folder `packs`, and as archives whose names do not tell what they are.
fn series() -> (Sandbox, Vec<String>) {
    let (sandbox, puzzles) = (Sandbox::new(), puzzles(4));
    for (name, puzzle) in SERIES.iter().zip(&puzzles) {
        sandbox.write(&format!("packs/{name}"), pack(&[puzzle], &[("creator", "Al")]));
    }
    sandbox.run("spp package packs --to cab -o cabinet").exits(0);
    sandbox.run("spp package packs --to zip -o zipped").exits(0);
    (sandbox, puzzles)
}

#[test]
fn a_folder_an_archive_and_a_pipe_give_the_same_puzzles_in_the_same_order() {
    let (sandbox, puzzles) = series();
    for (at, (input, piped)) in
        [("packs", "zipped"), ("cabinet", "zipped"), ("zipped", "zipped"), ("-", "cabinet"), ("-", "zipped")]
            .into_iter()
            .enumerate()
    {
        let run = |words: &str| {
            let line = format!("spp {} --json", words.replace("IN", input).replace("OUT", &format!("{at}")));
            sandbox.run_with_input(&line, sandbox.read(piped)).exits(0).json()
        };
        assert_eq!(run("convert IN --to lines")["text"], puzzles.join("\n") + "\n", "{input}");
        assert_eq!(run("rate IN")["puzzles"][1]["puzzle"], puzzles[1]);
        assert_eq!(run("show IN 3")["puzzle"], puzzles[2]);
        assert_eq!(run("meta IN")["credits"], json!({"creator": ["Al"]}));
        for verb in ["info IN", "validate IN", "print IN -o OUT.pdf", "package IN -o OUT.zip"] {
            assert_eq!(run(verb)["puzzles"], 4, "{verb} {input}");
        }
        assert_eq!(read(&sandbox.read(&format!("{at}.zip"))).unwrap().len(), 4);
        // They are one puzzle in four disguises.
        assert_eq!(run("add OUT.spp IN")["repeated"], 3);
        assert_eq!(run("build IN --publisher B -o OUT")["read"], 4);
    }
}

#[test]
fn a_build_reads_an_archive_in_the_order_of_its_folder() {
    let (sandbox, _) = series();
    for input in ["packs", "cabinet", "zipped"] {
        sandbox.run(&format!("spp build {input} --publisher B -o out --force")).exits(0);
        let report = sandbox.text("out/report.csv");
        assert!(report.lines().nth(1).unwrap().contains("A-Easy-10.spp,4,1,shipped"), "{report}");
    }
}

#[test]
fn a_piped_pack_is_checked_under_the_name_that_it_gets() {
    let run = Sandbox::new().run_with_input("spp package - -o Acme.zip --json", pack(&[PUZZLE], &[]));
    assert_eq!(run.exits(0).json()["diagnostics"][0]["code"], "name-lacks-difficulty");
}

#[test]
#[cfg(unix)]
fn looking_into_a_large_pack_needs_no_temporary_file() {
    let (sandbox, large) = (Sandbox::new(), pack(&vec![PUZZLE; 50_000], &[("title", "Tea")]));
    for words in [&["spp", "info", "-", "--json"][..], &["spp", "show", "-", "7", "--json"]] {
        let mut command = sandbox.command(words);
        command.env("TMPDIR", sandbox.path("missing"));
        assert_eq!(crate::common::Run::of(command, large.as_bytes()).exits(0).json()["puzzles"], 50_000);
    }
}

#[test]
fn a_build_is_read_once_whatever_lies_beside_its_packs() {
    let sandbox = Sandbox::new();
    sandbox.write("a.txt", format!("# Author: Al\n{PUZZLE}"));
    sandbox.run("spp build a.txt --publisher Rätsel -o out --package cab").exits(0);
    let resaved = format!("\u{FEFF}{}", sandbox.text("out/report.csv").replace(',', ";"));
    sandbox.write("out/resaved.csv", resaved);
    for inputs in ["out", "out/report.csv out/Rätsel-Medium-1.spp"] {
        let run =
            sandbox.run(&format!("spp print {inputs} -o out/all.pdf --force")).exits(0).prints("1 puzzle on");
        assert_eq!(run.stderr, "");
    }
    sandbox.run("spp rate out/report.csv").exits(1).reports("no puzzle was found");

    assert_eq!(sandbox.run("spp build out --publisher B -o next --json").exits(0).json()["repeated"], 1);

    // An archive with anything of its own is read.
    sandbox.write("out/more.zip", zip(&[("b.txt", puzzles(1)[0].as_bytes()), ("README", b"Hello.")]));
    for verb in ["convert --to json", "rate", "info"] {
        let answer = sandbox.run(&format!("spp {verb} out --json")).exits(0).json();
        let found = answer["diagnostics"].as_array().unwrap().iter();
        let found: Vec<_> =
            found.map(|it| format!("{} {}", it["code"], it["path"]).replace("\\\\", "/")).collect();
        assert_eq!(
            found,
            [r#""file-skipped" "out/all.pdf""#, r#""file-skipped" "out/more.zip/README""#],
            "{verb}"
        );
    }
    assert_eq!(sandbox.run("spp info out --json").json()["puzzles"], 2);
    assert_eq!(sandbox.run("spp validate out --json").exits(0).json()["puzzles"], 1);
    sandbox.run("spp convert out/all.pdf --to lines").exits(1).reports("this is a PDF");
}

#[test]
fn a_game_opens_a_pack_or_an_archive_in_one_call() {
    let (sandbox, puzzles) = series();
    let open = |name: &str| publish::open_packs(name, Cursor::new(sandbox.read(name)));
    for name in ["cabinet", "zipped"] {
        let packs = open(name).unwrap();
        assert_eq!(packs.iter().map(|it| it.name.as_str()).collect::<Vec<_>>(), SERIES);
        assert_eq!(packs[3].pack.puzzles[0].grid.to_string(), puzzles[3]);
        assert_eq!(open("packs/A-Easy-2.spp").unwrap(), packs[..1]);
    }
    sandbox.write("list.txt", PUZZLE);
    assert!(open("list.txt").unwrap_err().to_string().contains("not a pack"));
}

#[test]
fn the_command_prints_the_librarys_report() {
    let sandbox = Sandbox::new();
    let broken = pack(&[PUZZLE, PUZZLE, PUZZLE, &PUZZLE.replace("7.9", "779")], &[]);
    let good = std::fs::read(project_file("fixtures/spp/v1/valid/Credited-Easy.spp")).unwrap();
    let members = files(&[("A-Easy.spp", broken.as_bytes()), ("B-Easy.spp", &good)]);
    sandbox.write("a.cab", written(&members, &installer(Default::default())).unwrap());
    let inputs = [Input::bytes("a.cab", sandbox.read("a.cab"))];
    let printed = |words: &str, apart_from: &[&str]| -> Value {
        let mut answer = sandbox.run(&format!("spp {words} --json")).json();
        answer.as_object_mut().unwrap().retain(|key, _| !apart_from.contains(&key.as_str()));
        answer
    };

    let mut options = ValidateOptions::default();
    assert_eq!(
        printed("validate a.cab", &[]),
        json!(publish::validate(&inputs, &options, |_| Ok(())).unwrap())
    );
    options.limit = Some(1);
    let limited = publish::validate(&inputs, &options, |_| Ok(())).unwrap();
    let codes: Vec<_> = limited.files[1].diagnostics.iter().map(|it| it.code).collect();
    assert_eq!((codes, limited.invalid, limited.warnings), (vec!["duplicate-puzzle", "clue-clash"], 1, 2));

    let ratings = publish::rate(&inputs, &RateOptions::default(), |_| Ok(())).unwrap();
    assert_eq!(printed("rate a.cab", &["puzzles", "diagnostics"]), json!(ratings));
    let overview = publish::info(&inputs, &ReadOptions::default(), |_| Ok(())).unwrap();
    assert_eq!(printed("info a.cab", &["ok", "diagnostics"]), json!(overview));
    let unpacked = publish::unpack(&inputs[0], &UnpackOptions::default(), |_, _| Ok(())).unwrap();
    assert_eq!(unpacked.files, ["B-Easy.spp", "A-Easy.spp"]);
}

#[test]
fn a_listeners_error_ends_the_job_and_is_blamed_on_no_file() {
    let inputs = [0, 1].map(|_| Input::bytes("Easy.spp", pack(&[PUZZLE], &[])));
    let mut calls = 0;
    let mut stop = || {
        calls += 1;
        Err(std::io::Error::other("stop").into())
    };
    assert!(publish::validate(&inputs, &ValidateOptions::default(), |_| stop()).is_err());
    assert!(publish::rate(&inputs, &RateOptions::default(), |_| stop()).is_err());
    assert_eq!(calls, 2);
}

#[test]
fn a_pack_in_memory_gets_our_ratings() {
    let (input, mut rated) = (Input::bytes("Easy.spp", pack(&[PUZZLE], &[("title", "Tea")])), Vec::new());
    let report = publish::rate_pack(&input, &RateOptions::default(), &mut rated, |_| Ok(())).unwrap();
    assert_eq!(json!(report.written), json!([{"path": "Easy.spp", "changed": 1}]));
    let rated = String::from_utf8(rated).unwrap();
    assert!(rated.contains(r#"rating="3""#) && rated.contains("Tea"), "{rated}");
}

#[test]
fn an_editor_gets_every_puzzles_place_and_the_errors_first() {
    let lines = [PUZZLE, PUZZLE, &PUZZLE[1..], &PUZZLE.replace("7.9", "779")];
    for (name, text, first_line, column) in [
        ("Easy.spp", pack(&lines, &[("creator", "Al")]), 4, 15),
        ("a.txt", format!("# Author: Al\n{}", lines.join("\n")), 2, 1),
    ] {
        let report = publish::inspect(name, &text, Some(1), |_| Ok(())).unwrap();
        let places: Vec<_> = report
            .puzzles
            .iter()
            .map(|it| (it.place.line - first_line, it.place.column, it.length))
            .collect();
        assert_eq!(
            places,
            [(0, column, Some(81)), (1, column, Some(81)), (2, column, Some(80)), (3, column, Some(81))]
        );
        let codes: Vec<_> = report.diagnostics.iter().map(|it| it.code).collect();
        assert_eq!(
            (codes, report.errors, report.warnings),
            (vec!["puzzle-length", "duplicate-puzzle"], 2, 1)
        );
        assert_eq!((report.is_pack, json!(report.credits)), (name == "Easy.spp", json!({"creator": ["Al"]})));
    }
    for (name, text, is_pack) in
        [("a.spp", "", true), ("a.txt", "", false), ("a.json", "{\"puzzles\": [", false)]
    {
        let report = publish::inspect(name, text, None, |_| Ok(())).unwrap();
        assert_eq!((report.is_pack, report.errors, report.puzzles.len()), (is_pack, 1, 0), "{name}");
    }
}

#[test]
fn a_text_for_editing_is_decoded_or_refused() {
    let open = |bytes: &[u8], label: &str| {
        publish::open_texts(&Input::bytes("a.spp", bytes), label.parse().unwrap())
    };
    let declared = b"<?xml version='1.0' encoding='windows-1250'?><!-- \xA3 -->";
    assert_eq!(open(declared, "utf-8").unwrap()[0].text, "<?xml version='1.0' encoding='utf-8'?><!-- Ł -->");
    assert_eq!(open(b"\n# \xA3", "windows-1250").unwrap()[0].text, "\n# Ł");
    assert_eq!(open(b"\n# \xA3", "utf-8").unwrap_err().diagnostic().place.unwrap().line, 2);
    assert_eq!(open(b"%PDF-1.4", "utf-8").unwrap_err().code(), "unknown-format");
    let texts = open(&zip(&[("README", b"x"), ("sub/Easy.spp", b"<puzzlePack")]), "utf-8").unwrap();
    assert_eq!(json!(texts), json!([{"name": "Easy.spp", "text": "<puzzlePack"}]));
    assert_eq!(open(&zip(&[("README", b"x")]), "utf-8").unwrap_err().code(), "no-puzzles");
}

#[test]
fn a_pack_in_an_undeclared_encoding_is_read_and_fixed_by_naming_it() {
    let sandbox = Sandbox::new();
    let text = pack(&[PUZZLE], &[("creator", "#ukasz")]).replace(" encoding=\"utf-8\"", "");
    let (before, after) = text.split_once("#ukasz").unwrap();
    let polish = [before.as_bytes(), b"\xA3ukasz", after.as_bytes()].concat();
    for verb in ["info", "meta", "meta --title Tea", "meta --plain", "fmt", "rate --write"] {
        sandbox.write("Easy.spp", &polish);
        sandbox.run(&format!("spp {verb} Easy.spp")).exits(1).reports("--encoding");
        let run = sandbox.run(&format!("spp {verb} Easy.spp --encoding windows-1250")).exits(0);
        assert!(run.stdout.contains("Łukasz") || sandbox.text("Easy.spp").contains("Łukasz"), "{verb}");
    }
    // Credits that are not kept need not decode.
    sandbox.write("Easy.spp", &polish);
    sandbox.run("spp rate Easy.spp").exits(0);
    sandbox.run("spp convert Easy.spp --to lines").exits(0).reports("drops those for creator");
}
