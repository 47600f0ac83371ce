//! What a file says about its puzzles is kept, or a warning says that it is not.

use parlour::spp::Property;
use serde_json::json;

use crate::samples::*;

#[test]
fn a_source_that_holds_its_puzzle_credits_that_one() {
    let link = format!("https://example.org/play?s={}", zeros(ONE));
    for one in [format!("{ONE}\n"), bare_rows(ONE)] {
        for file in [
            format!("Source: {link}\n{one}{TWO}\n"),
            format!("{one}Source: {link}\n{TWO}\n"),
            format!("{one}url: {link}\n\n{TWO}\n"),
        ] {
            assert_eq!(reads(&file, &[ONE, TWO]).each(Property::Source), [&link, ""], "{file}");
        }
    }
    warns(&format!("Source: {link}\n{TWO}\n"), &[TWO], "credits-dropped", 1, "does not stand beside it");
    warns(&format!("{TWO}\nSource: {link}\n"), &[TWO], "credits-dropped", 2, "does not stand beside it");
    reads(format!("- url: {link}\n- puzzle: {TWO}\n"), &[ONE, TWO]);
}

#[test]
fn a_rating_on_its_own_line_is_reported_once() {
    for line in ["Rating: 3", "# rating = 10", "Rating,3,,", "Rating: 3/10"] {
        warns(&format!("{line}\n{ONE}\n{line}\n{TWO}\n"), &[ONE, TWO], "ratings-dropped", 1, "not read");
    }
    reads(format!("Rating: 7.2\n{ONE}\n"), &[ONE]);
    let titled = Reading::of(format!("Tea\nRating: 3\n{}", bare_rows(ONE))).unwrap();
    assert_eq!(titled.each(Property::Title), ["Tea"]);
}

#[test]
fn a_grids_header_above_a_line_is_reported() {
    warns(
        &format!("#A Ann\n#D Tea\n{ONE}\n"),
        &[ONE],
        "credits-dropped",
        1,
        "this author is a grid's header",
    );
    let many = format!("{ONE}\n").repeat(150);
    warns(&format!("{many}#D Tea\n{many}"), &[ONE; 300], "credits-dropped", 151, "this description");
}

#[test]
fn a_word_in_a_lone_column_of_puzzles_is_reported() {
    warns(&format!("puzzle\n{ONE}\nTBD\n{TWO}\n"), &[ONE, TWO], "row-without-puzzle", 3, "no puzzle");
    warns(&format!("Puzzle\nto come\n{ONE}\n"), &[ONE], "row-without-puzzle", 2, "no puzzle");
    reads(format!("Easy\n{ONE}\nHard\n{TWO}\n"), &[ONE, TWO]);
    reads(format!("Puzzle\n{ONE}\nSolution\n{}\n\nThanks\n", solved(ONE)), &[ONE]);
    reads(format!("Puzzles\nTea\n{}Toast\n{}", bare_rows(ONE), bare_rows(TWO)), &[ONE, TWO]);
}

#[test]
fn a_name_in_parts_is_joined() {
    for file in [
        json!({"puzzle": ONE, "author": {"first": "Ann", "last": "Setter"}}).to_string(),
        json!({"puzzle": ONE, "authors": [{"name": {"family_name": "Setter", "givenName": "Ann"}}]})
            .to_string(),
        format!(
            "<sudoku><author><first>Ann</first><last>Setter</last></author><puzzle>{ONE}</puzzle></sudoku>"
        ),
    ] {
        assert_eq!(reads(&file, &[ONE]).each(Property::Creator), ["Ann Setter"], "{file}");
    }
    let nameless = json!({"puzzle": ONE, "author": {"nick": "ann"}}).to_string();
    warns(&nameless, &[ONE], "credits-dropped", 1, "has no `name`");
}

#[test]
fn an_author_in_an_entry_of_its_own_is_reported() {
    let (author, puzzle) = (json!({"author": "Ann"}), json!({"puzzle": ONE}));
    for file in [format!("{author}\n{puzzle}\n"), format!("[{author},\n{puzzle}]")] {
        warns(&file, &[ONE], "credits-dropped", 1, "an entry with no puzzle");
    }
}

#[test]
fn an_ipuz_date_that_is_none_is_reported() {
    let rows: Vec<Vec<u8>> =
        zeros(ONE).as_bytes().chunks(9).map(|row| row.iter().map(|digit| digit - b'0').collect()).collect();
    let file = |date| json!({"kind": ["http://ipuz.org/sudoku#1"], "date": date, "puzzle": rows}).to_string();
    assert_eq!(reads(file("03/08/2006"), &[ONE]).each(Property::Date), ["2006-03-08"]);
    for date in ["spring", "02/30/2006", "3/8/06"] {
        warns(&file(date), &[ONE], "credits-dropped", 1, date);
    }
}

#[test]
fn a_rating_or_a_variant_beside_a_puzzle_is_reported() {
    for line in [
        format!("{ONE} rating: 3"),
        format!("{ONE} # Author: Ann, Rating: 3"),
        format!("- {{puzzle: \"{ONE}\", rating: 3}}"),
    ] {
        warns(&line, &[ONE], "ratings-dropped", 1, "not read");
    }
    rejects(&format!("{ONE} # type: diagonal\n{TWO}\n"), &[TWO], "unsupported-variant", 1, "");
    for remark in
        ["# type: diagonal symmetry", "# rules: no diagonal constraint", "solver=dlx,by=backtracking"]
    {
        assert_eq!(reads(format!("{ONE} {remark}"), &[ONE]).each(Property::Creator), [""]);
    }
    for kind in [
        "Variant: Diagonal | Symmetry: rotational",
        "Type: diagonal, symmetric",
        "Author: Ann | Type: diagonal",
    ] {
        assert_eq!(
            Reading::of(format!("# {kind}\n{ONE}\n")).unwrap().rejected[0].code,
            "unsupported-variant"
        );
    }
    warns(&format!("#1 Monday {ONE}\n{TWO}\n"), &[TWO], "extra-grid", 1, "comment");
}

#[test]
fn one_line_may_hold_several_credits() {
    let credits = |line: &str| {
        let reading = Reading::of(format!("{line}\n{ONE}\n")).unwrap();
        [Property::Title, Property::Creator, Property::Rights].map(|property| reading.each(property).concat())
    };
    assert_eq!(credits("Title: Tea | Author: Ann | License: CC0"), ["Tea", "Ann", "CC0"]);
    assert_eq!(credits("Author: Lee, Ann, Rating: 3"), ["", "Lee, Ann", ""]);
    assert_eq!(credits("# Rating: 3 | Title: Tea | Difficulty: hard | Author: Ann"), ["Tea", "Ann", ""]);
    assert_eq!(credits("License: CC BY; name = you;title: x"), ["", "", "CC BY; name = you;title: x"]);
    assert_eq!(credits("title: \"Tea, author: unknown\""), ["Tea, author: unknown", "", ""]);
    for title in ["Tea (Difficulty: hard, Author: Bo)", "Sudoku, level: easy"] {
        assert_eq!(credits(&format!("# Title: {title}")), [title, "", ""]);
    }
    assert_eq!(credits("Description: Fun, by: all accounts"), ["", "", ""]);
    assert_eq!(credits("Title: Tea | Toast, part: 2"), ["Tea | Toast, part: 2", "", ""]);
    assert_eq!(reads(format!("{ONE} (Author: Ann)"), &[ONE]).each(Property::Creator), ["Ann"]);
}

#[test]
fn rich_text_is_refused_by_name() {
    let error = Reading::of(format!("{{\\rtf1\\ansi\nAuthor: Ren\\'e9e\\\n{ONE}}}")).err().unwrap();
    assert_eq!(error.diagnostic().message, "this is a Rich Text file");
}
