//! Which puzzles a credit line covers.

use parlour::spp::{Credits, Property};

use crate::samples::*;

fn shown(credits: &Credits) -> String {
    credits.iter().map(|(_, value)| value).collect::<Vec<_>>().join(" ")
}

/// Asserts each puzzle's credits and the file's. `@` stands for a puzzle, and is tried as a line and as a grid.
#[track_caller]
fn covers(file: &str, each: &[&str], whole: &str) {
    for puzzle in [ONE, bare_rows(ONE).trim()] {
        let reading = reads(file.replace('@', puzzle), &vec![ONE; each.len()]);
        let found: Vec<String> = reading.found.iter().map(|found| shown(&found.puzzle.credits)).collect();
        assert_eq!(found, each, "\n{file}\n{puzzle}");
        assert_eq!(shown(&reading.credits), whole, "\n{file}\n{puzzle}");
    }
}

#[test]
fn a_later_author_starts_a_new_scope() {
    let al = "# Author: Al\n# License: CC0\n@\n@\n@\n";
    covers(al, &["Al CC0"; 3], "Al CC0");
    let after_al = |rest: &str, each: &[&str], whole| {
        covers(&format!("{al}{rest}"), &[&["Al CC0"; 3], each].concat(), whole)
    };
    after_al("\n# Author: Bo\n# License: Mine\n@\n@\n", &["Bo Mine"; 2], "");
    after_al("Author: Bo\n@\n@\n", &["Bo"; 2], "");
    after_al("# Author:\n@\n", &[""], "");
    after_al("// License: Mine\n@\n", &["Al Mine"], "Al");
    covers("@\n@\n@\n# Author: Bo\n# Author: Cy\n@\n", &["", "", "", "Bo Cy"], "");
    let joined = format!("#A Al\n# Rights: CC0\n{}#A Bo\n{}", bare_rows(ONE), bare_rows(TWO));
    let found = reads(joined, &[ONE, TWO]).found;
    assert_eq!([0, 1].map(|at| shown(&found[at].puzzle.credits)), ["Al CC0", "Bo"]);
}

#[test]
fn each_document_of_yaml_has_its_own_author() {
    for first in [format!("author: Al\npuzzle: {ONE}"), format!("puzzle: {ONE}\nauthor: Al")] {
        let reading = reads(format!("---\n{first}\n---\npuzzle: {TWO}\n"), &[ONE, TWO]);
        assert_eq!([0, 1].map(|at| shown(&reading.found[at].puzzle.credits)), ["Al", ""], "{first}");
        assert_eq!(shown(&reading.credits), "");
    }
    covers("Author: Al\n@\n---\n@\n", &["Al"; 2], "Al");
}

#[test]
fn a_scope_may_change_far_into_a_file() {
    let many = format!("{ONE}\n").repeat(2000);
    let reading = Reading::of(format!("{many}# Author: Al\n{many}# Author: Bo\n{many}")).unwrap();
    let found: Vec<String> = reading.found.iter().map(|found| shown(&found.puzzle.credits)).collect();
    assert_eq!(found, [[""; 2000], ["Al"; 2000], ["Bo"; 2000]].concat());
    assert!(reading.credits.is_empty());
}

#[test]
fn a_header_that_stands_apart_and_a_footer_cover_the_file() {
    covers("# License: CC0\n\n# Author: Al\n@\n\n# Author: Bo\n@\n", &["Al CC0", "Bo CC0"], "CC0");
    covers("# Author: Al\n# License: CC0\n\n# Date: 2024\n@\n# Author: Bo\n@\n", &["Al 2024 CC0", "Bo"], "");
    covers("@\n@\n\n# License: CC0\n", &["", ""], "CC0");
    covers("- Author: Al\n- License: CC0\n\n@\n\n@\n", &["Al CC0"; 2], "Al CC0");
}

#[test]
fn a_title_is_the_files_or_one_puzzles() {
    covers("# Title: Tea\n@\n@\n", &["", ""], "Tea");
    covers("# Title: Tea\n@\n# Title: Toast\n@\n@\n", &["Tea", "Toast", ""], "");
    covers("# Title: Tea\n\n@\n\n# Title: Toast\n@\n", &["", "Toast"], "Tea");
    covers("# Title: Tea\n\n# Title: Toast\n@\n", &["Toast"], "Tea");
}

#[test]
fn credits_below_their_puzzle_stay_with_it() {
    covers("@\nAuthor: Al\n\n@\n\n@\nAuthor: Bo\n", &["Al", "", "Bo"], "");
    let rows = rows(TWO, |_, row| format!("      - {row}"));
    let file = format!(
        "license: CC0\npuzzles:\n  - grid: {ONE}\n    author: \"Al\"\n  - grid: {ONE}\n  - title: Tea\n    grid:\n{rows}    \
         author: Bo\n"
    );
    let found = reads(file, &[ONE, ONE, TWO]).found;
    let found: Vec<String> = found.iter().map(|found| shown(&found.puzzle.credits)).collect();
    assert_eq!(found, ["Al CC0", "CC0", "Tea Bo CC0"]);
}

#[test]
fn credits_that_may_be_above_or_below_their_puzzles_are_refused() {
    let error = Reading::of(format!("{ONE}\nAuthor: Al\n{TWO}\nAuthor: Bo\n")).unwrap_err();
    assert_eq!((error.code(), error.diagnostic().place.unwrap().line), ("ambiguous", 4));
    warns(&format!("# Author: Al\n{ONE}\n\n# Author: Bo\n"), &[ONE], "credits-dropped", 4, "no puzzle below");
    let footer = Reading::of(format!("# Author: Al\n{ONE}\n\n# Author: Bo\n# License: CC0\n")).unwrap();
    assert_eq!((footer.each(Property::Rights), footer.warnings.len()), (vec![String::new()], 2));
}

#[test]
fn a_rows_own_author_does_not_get_the_licence_of_the_files() {
    let found =
        reads(format!("# Author: Al\n# License: CC0\npuzzle,author\n{ONE},\n{TWO},Bo\n"), &[ONE, TWO]);
    assert_eq!([0, 1].map(|at| shown(&found.found[at].puzzle.credits)), ["Al CC0", "Bo"]);
    assert!(found.credits.is_empty());
}

#[test]
fn a_long_credit_is_kept_whole_or_refused() {
    let file = |length: usize| format!("# License: {}\n{ONE}\n", "w".repeat(length));
    assert_eq!(reads(file(60_000), &[ONE]).credits.first(Property::Rights).unwrap().len(), 60_000);
    assert_eq!(Reading::of(file(70_000)).unwrap_err().code(), "limit-exceeded");
}

#[test]
fn a_credit_is_read_without_the_markup_around_it() {
    for line in [
        "% Author: Al",
        "**Author:** Al",
        "<!-- Author: Al -->",
        "/* Author: Al */",
        "author = \"Al\"",
        "Author:,Al",
        "Author,Al",
        "# Puzzles by Al",
        "authors:\n  - Al",
        "author:\n  name: Al\n  town: Ely",
    ] {
        covers(&format!("{line}\n@\n"), &["Al"], "Al");
    }
    covers("license: >\n  Free for\n  schools\n@\n", &["Free for schools"], "Free for schools");
    covers("# Copyright 2024 Al\n@\n", &["Copyright 2024 Al"], "Copyright 2024 Al");
    covers("#SUDOKU LIST\n# By the way, enjoy\n@\n", &[""], "");
}

#[test]
fn another_authors_puzzle_is_not_put_under_the_one_before() {
    for file in [
        format!("# Author: Al\n{ONE}\n\n# By: Doe, Bo\n{TWO}\n"),
        format!("# Author: Al\n{ONE}\n\nPuzzles by Doe, Bo\n{TWO}\n"),
        format!("# Author: Al\n{ONE}\n{TWO} # Author: Doe, Bo\n"),
        format!(
            "bank = [{{author: \"Al\", p: \"{ONE}\"}},\n{{p: \"{TWO}\", author: \"Doe, Bo\", level: 3}}];"
        ),
        format!(
            r#"{{"author": "Al", "puzzles": [{{"puzzle": "{ONE}"}}, {{"puzzle": "{TWO}", "createdBy": "Doe, Bo"}}]}}"#
        ),
        format!(
            r#"<opensudoku><name>A</name><author>Al</author><game data="{ONE}"/><name>B</name><author>Doe, Bo</author><game data="{TWO}"/></opensudoku>"#
        ),
        format!(
            r#"<opensudoku><author>Al</author><game data="{ONE}"/><game author="Doe, Bo" data="{TWO}"/></opensudoku>"#
        ),
    ] {
        assert_eq!(reads(&file, &[ONE, TWO]).each(Property::Creator), ["Al", "Doe, Bo"], "{file}");
    }
    for file in [
        format!("[[puzzle]]\ngrid = \"{ONE}\"\nauthor = \"Al\"\n\n[[puzzle]]\ngrid = \"{TWO}\"\n"),
        format!("const bank = [{{\n  author: \"Al\",\n  p: \"{ONE}\",\n}}, {{\n  p: \"{TWO}\",\n}}];"),
    ] {
        assert_eq!(reads(&file, &[ONE, TWO]).each(Property::Creator), ["Al", ""], "{file}");
    }
}

#[test]
fn prose_and_code_around_puzzles_are_no_credits_headers_or_variants() {
    for before in [
        "Sudoku, my way\nHello, world",
        "By Monday I need more",
        "type = \"x\"",
        "Rules: a sudoku X-wing helps",
        "interface P {\n  author: string;\n}",
        "INSERT INTO t (puzzle_text, author, level) VALUES",
    ] {
        let reading = reads(format!("{before}\n{ONE},'Al',3\n{TWO},4\n"), &[ONE, TWO]);
        assert_eq!(reading.each(Property::Creator), ["", ""], "{before}");
    }
    reads(format!("Author:\n{}", rows(ONE, |_, row| format!("  {}", row.replace('.', "x")))), &[ONE]);
}
