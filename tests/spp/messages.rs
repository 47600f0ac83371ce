//! The whole text of each message is pinned, so that a change of wording gets reviewed.
//! `SNAPSHOTS=overwrite cargo test` updates the files.

use std::fs;

use snapbox::{Data, assert_data_eq};

use crate::common::{Sandbox, project_file};
use crate::samples::{PUZZLES, fixtures, pack_of};

#[test]
fn each_invalid_fixture_gets_its_stored_message() {
    let sandbox = Sandbox::new();
    for path in fixtures("invalid") {
        let name = path.file_name().unwrap().to_str().unwrap();
        sandbox.write(name, fs::read(&path).unwrap());
        let run = sandbox.run(&format!("spp validate {name}")).exits(1);
        let stored = project_file("tests/spp/messages").join(name).with_extension("txt");
        assert_data_eq!(run.stdout, Data::read_from(&stored, None).raw());
    }
}

#[test]
fn a_fault_that_many_puzzles_share_is_shown_a_few_times_and_counted() {
    let sandbox = Sandbox::new();
    let one_line = pack_of(&vec![&PUZZLES[0][1..]; 3000]).replace('\n', "");
    sandbox.write("Easy.spp", one_line);
    let run = sandbox
        .run("spp validate Easy.spp")
        .exits(1)
        .prints("2,995 more `puzzle-length`")
        .prints("3,000 errors");
    assert!(
        run.stdout.lines().count() < 50 && run.stdout.lines().all(|line| line.len() < 140),
        "{}",
        run.stdout
    );

    let all = sandbox.run("spp validate Easy.spp --json").exits(1).json();
    let last = &all["files"][0]["diagnostics"][2999];
    assert_eq!(
        (&last["puzzle"], &last["line"], &last["column"]),
        (&3000.into(), &1.into(), &(88 + 2999 * 103).into())
    );
}

#[test]
fn control_characters_never_reach_the_terminal() {
    let sandbox = Sandbox::new();
    let hostile = "\u{1b}]0;x\u{7}\u{9b}2J\u{202e}";
    let name = format!("{}Easy.spp", if cfg!(unix) { hostile } else { "" });
    sandbox.write(&name, pack_of(&[hostile]).replace("\"1\"", &format!("\"{hostile}\"")));
    for flags in ["", "--json"] {
        let run = sandbox.run(&format!("spp validate . {flags}")).exits(1);
        let printed = run.stdout + &run.stderr;
        assert!(
            !printed.contains(|found| found != '\n'
                && hostile.contains(found)
                && !char::is_ascii_graphic(&found)),
            "{printed:?}"
        );
    }
}
