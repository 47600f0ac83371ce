//! Imports point one way, as docs/architecture.md draws it.

use std::fs;

use crate::common::project_file;
use crate::files_under;

/// Each part, and those that it may use beside `diagnostic` and `support`.
const PARTS: [(&str, &str); 13] = [
    ("diagnostic", ""),
    ("support", ""),
    ("sudoku", ""),
    ("spp", "sudoku"),
    ("formats", "spp sudoku"),
    ("package", "spp sudoku"),
    ("print", "spp sudoku"),
    ("publish", "package print formats spp sudoku"),
    ("signing", ""),
    ("deck", "signing"),
    ("games", "deck signing sudoku"),
    ("scores", "games deck signing"),
    ("store", "scores games deck signing"),
];

/// The first name of each path that starts with `crate::`, in a group too.
fn used_parts(source: &str) -> Vec<&str> {
    let code = source.lines().filter(|line| !line.trim_start().starts_with("//"));
    let paths = code
        .flat_map(|line| line.split("crate::").skip(1))
        .flat_map(|rest| rest.strip_prefix('{').map_or(vec![rest], |group| group.split(", ").collect()));
    paths.filter_map(|path| path.split(|c: char| !c.is_alphanumeric()).next()).collect()
}

#[test]
fn no_part_uses_one_above_it() {
    assert_eq!(used_parts("use crate::{Error, cli};\nuse crate::spp::Pack;"), ["Error", "cli", "spp"]);
    let is_part = |name: &str| name == "cli" || PARTS.iter().any(|(part, _)| *part == name);
    for (part, below) in PARTS {
        let allowed: Vec<_> = below.split(' ').chain([part, "diagnostic", "support"]).collect();
        for file in files_under(&project_file("src").join(part), "rs") {
            for used in used_parts(&fs::read_to_string(&file).unwrap()) {
                assert!(!is_part(used) || allowed.contains(&used), "{} uses {used}", file.display());
            }
        }
    }
}
