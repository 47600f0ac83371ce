//! The walkthroughs for the terminal run as they are written, and print what they show.

use std::fs;

use crate::common::{Sandbox, project_file};

/// Follows a page: saves each block that names a file, runs each `sh` block, and compares each `console` block.
fn follow(page: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    let text = fs::read_to_string(project_file("docs/guides").join(page)).unwrap();
    for block in text.split("```").skip(1).step_by(2) {
        let (label, body) = block.split_once('\n').unwrap();
        match label.split_once(' ') {
            Some((_, file)) => sandbox.write(file, body),
            None if label == "sh" => body.lines().for_each(|line| drop(sandbox.run(line).exits(0))),
            None => {
                let lines = body.lines().filter_map(|line| line.strip_prefix("$ "));
                let screen: String =
                    lines.map(|line| format!("$ {line}\n{}", output(&sandbox, line))).collect();
                assert_eq!(screen, body);
            }
        }
    }
    sandbox
}

/// What a shell would show, with Unix's slashes in paths.
fn output(sandbox: &Sandbox, line: &str) -> String {
    if let Some(folder) = line.strip_prefix("mkdir ") {
        fs::create_dir(sandbox.path(folder)).unwrap();
        return String::new();
    }
    let words: Vec<String> = line.split(' ').flat_map(|word| expanded(sandbox, word)).collect();
    let run = sandbox.run(&words.join(" "));
    let text = (run.stdout + &run.stderr).replace("series\\", "series/");
    assert_eq!(run.code, i32::from(text.contains("error")), "{line}");
    text
}

/// The files that a word such as `folder/start*end` names, or else the word.
fn expanded(sandbox: &Sandbox, word: &str) -> Vec<String> {
    let Some((start, end)) = word.split_once('*') else { return vec![word.to_owned()] };
    let folder = start.rsplit_once('/').unwrap().0;
    let paths = sandbox.names_in(folder).into_iter().map(|name| format!("{folder}/{name}"));
    paths.filter(|path| path.starts_with(start) && path.ends_with(end)).collect()
}

#[test]
fn a_typed_puzzle_becomes_an_installer() {
    follow("first-pack.md").run("spp validate --strict Acme.cab").exits(0).prints("24 puzzles");
}

#[test]
fn an_inbox_becomes_two_books_with_no_puzzle_in_common() {
    let sandbox = follow("book.md");
    sandbox.run("spp validate --strict --deep series").exits(0).prints("120 puzzles");
    assert!(sandbox.read("february-cover.pdf").starts_with(b"%PDF"));
}

#[test]
fn a_player_swaps_a_card_and_keeps_a_table() {
    let sandbox = follow("first-swap.md");
    assert_eq!(sandbox.run("deck show ann.deck --json").json()["swaps"], 1);
    sandbox.run("scores show times.json").exits(0).prints("Bob");
}
