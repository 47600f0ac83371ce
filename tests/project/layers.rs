//! Imports point one way, as docs/architecture.md draws it.

use std::fs;

use crate::common::project_file;
use crate::files_under;

/// Each part, and those that it may use beside `diagnostic` and `support`.
const PARTS: [(&str, &str); 14] = [
    ("diagnostic", ""),
    ("support", ""),
    ("sudoku", ""),
    ("spp", "sudoku"),
    ("formats", "spp sudoku"),
    ("package", "spp sudoku"),
    ("print", "spp sudoku"),
    ("draw", "print spp sudoku"),
    ("publish", "draw package print formats spp sudoku"),
    ("signing", ""),
    ("deck", "signing"),
    ("games", "deck signing sudoku"),
    ("scores", "games deck signing sudoku"),
    ("store", "publish draw package spp scores games deck signing sudoku"),
];

/// The first name of each path that starts with `crate::`, also in groups that nest or span lines.
fn used_parts(source: &str) -> Vec<String> {
    let code: String = source.lines().filter(|line| !line.trim_start().starts_with("//")).collect();
    let first_name = |path: &str| path.trim_start().chars().take_while(|c| c.is_alphanumeric()).collect();
    let mut parts = Vec::new();
    for rest in code.split("crate::").skip(1) {
        let mut depth = 0;
        for (at, character) in rest.char_indices() {
            depth += i32::from(character == '{') - i32::from(character == '}');
            match (depth, character) {
                (0, _) if at == 0 => parts.push(first_name(rest)),
                (1, '{' | ',') => parts.push(first_name(&rest[at + 1..])),
                _ => {}
            }
            if depth <= 0 {
                break;
            }
        }
    }
    parts.retain(|part: &String| !part.is_empty());
    parts
}

#[test]
fn imports_are_found_in_groups() {
    let source = "use crate::{\n    Error,\n    spp::{Pack, print},\n    store::Lock,\n};\nlet deck = crate::deck::Deck;";
    assert_eq!(used_parts(source), ["Error", "spp", "store", "deck"]);
}

#[test]
fn no_part_uses_one_above_it() {
    let is_part = |name: &str| PARTS.iter().any(|(part, _)| *part == name);
    for folder in fs::read_dir(project_file("src")).unwrap().flatten().filter(|entry| entry.path().is_dir()) {
        let name = folder.file_name().into_string().unwrap();
        assert!(name == "bin" || is_part(&name), "src/{name} has no place among the parts");
    }
    for (part, below) in PARTS {
        let allowed: Vec<_> = below.split(' ').chain([part, "diagnostic", "support"]).collect();
        for file in files_under(&project_file("src").join(part), "rs") {
            let source = fs::read_to_string(&file).unwrap();
            let climb = "super::".repeat(file.strip_prefix(project_file("src")).unwrap().iter().count());
            let to_root = if file.ends_with("mod.rs") { &climb["super::".len()..] } else { &climb };
            for used in used_parts(&source.replace(to_root, "crate::")) {
                assert!(
                    !is_part(&used) || allowed.contains(&used.as_str()),
                    "{} uses {used}",
                    file.display()
                );
            }
        }
    }
}
