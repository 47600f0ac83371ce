//! The rules by which JSON and XML of no known shape are searched.

use parlour::formats::{ReadOptions, Reader};
use parlour::spp::Property;
use serde_json::{Value, json};

use crate::apps::cells;
use crate::samples::*;

#[test]
fn a_position_or_a_solution_never_becomes_a_puzzle() {
    let (position, solution) = (played(ONE), solved(ONE));
    for file in [
        json!({"board": position, "start_grid": ONE}).to_string(),
        json!({"puzzle": position, "original": ONE}).to_string(),
        json!({"currentBoard": position, "p": ONE, "s": solution}).to_string(),
        json!({"games": [{"grid": ONE}], "saved": [{"grid": position}]}).to_string(),
        json!({"history": [position, position], "puzzle": ONE}).to_string(),
        json!({"answers": [solution], "list": [ONE]}).to_string(),
        json!({"sudoku": solution, "masked": ONE}).to_string(),
        json!({"puzzle": ONE, "frames": [position]}).to_string(),
        json!([solution, ONE]).to_string(),
        format!("<sudoku><current>{position}</current><solution>{solution}</solution><p>{ONE}</p></sudoku>"),
        format!("<sudoku solution='{solution}' state='{position}' puzzle='{ONE}'/>"),
    ] {
        reads(file, &[ONE]);
    }
}

#[test]
fn a_position_or_a_solution_without_its_puzzle_is_an_error() {
    for (key, grid, words) in [("solution", solved(TWO), "a solution"), ("current", played(TWO), "position")]
    {
        rejects(
            &format!("[\"{ONE}\",\n{}]", json!({"packed": "a7b9", key: grid})),
            &[ONE],
            "no-givens",
            2,
            words,
        );
    }
}

#[test]
fn a_mask_of_givens_is_obeyed() {
    let full = cells(ONE, |_, digit| digit.into());
    let (given, open) = (cells(ONE, |g, _| g.is_some().into()), cells(ONE, |g, _| g.is_none().into()));
    let ones = zeros(&ONE.replace(char::is_numeric, "1"));
    let numbers: Vec<usize> = ONE.match_indices(char::is_numeric).map(|(at, _)| at).collect();
    for file in [
        json!({"grid": played(ONE), "clues": given}),
        json!({"board": full, "isEditable": open}),
        json!({"solution": full, "fixed": ones}),
        json!({"values": played(ONE), "mask": open}),
        json!({"grid": played(ONE), "givens": numbers}),
        json!({"grid": ONE, "errors": open}),
        json!({"grid": ONE, "userFilled": vec![false; 81]}),
        cells(ONE, |given, digit| json!({"value": digit, "isFixed": given.is_some()})),
        cells(ONE, |given, digit| json!({"digit": digit, "editable": given.is_none()})),
        cells(ONE, |given, digit| json!({"value": digit, "given": given.unwrap_or(0)})),
    ] {
        reads(file.to_string(), &[ONE]);
    }
    let digits = solved(ONE);
    let cell = |at: usize| {
        format!(
            "<cell row='{}' col='{}' given='{}'>{}</cell>",
            at / 9 + 1,
            at % 9 + 1,
            &ONE[at..=at] != ".",
            &digits[at..=at]
        )
    };
    reads(format!("<game>{}</game>", (0..81).rev().map(cell).collect::<String>()), &[ONE]);
}

#[test]
fn what_could_be_read_in_two_ways_is_refused_with_both_named() {
    let given = cells(ONE, |given, _| given.is_some().into());
    for (file, one, other) in [
        (json!({"a": ONE, "b": played(ONE)}), "added to `a`", "a puzzle of its own"),
        (json!({"grid": played(ONE), "base": ONE}), "added to `base`", "a puzzle of its own"),
        (json!({"solution": solved(ONE), "mask": given}), "the givens", "the cells to fill"),
        (json!({"grid": TWO, "fixed": given}), "all the digits of `grid`", "`fixed` marks"),
    ] {
        [one, other].iter().for_each(|words| rejects(&file.to_string(), &[], "ambiguous", 1, words));
    }
    rejects(&json!([ONE, played(ONE)]).to_string(), &[ONE], "ambiguous", 1, "a player's digits");
    for file in [
        json!({"puzzles": [ONE, TWO], "authors": ["Ann", "Bo"]}).to_string(),
        format!("<sudoku><author>Ann</author><p>{ONE}</p><author>Bo</author><p>{TWO}</p></sudoku>"),
    ] {
        assert_eq!(Reading::of(file).unwrap_err().code(), "ambiguous");
    }
}

#[test]
fn what_looks_like_a_puzzle_and_is_not_read_is_an_error() {
    let large: Vec<String> = (0..16).map(|row| format!("{:.<16}", "A..G..1..".split_at(row % 3).1)).collect();
    let regions: Vec<usize> = (0..81).map(|at| at / 9).collect();
    for (item, puzzles, code, words) in [
        (json!({"puzzle": TWO, "next": ONE}), &[ONE, TWO][..], "extra-grid", "`next`"),
        (json!(""), &[ONE], "puzzle-length", "empty"),
        (json!({"rows": large}), &[ONE], "unsupported-variant", "16×16"),
        (json!({"grid": TWO, "antiKnight": true}), &[ONE], "unsupported-variant", "anti-knight"),
        (json!({"grid": TWO, "regions": regions}), &[ONE], "unsupported-variant", "jigsaw"),
    ] {
        rejects(&format!("{{\"puzzles\": [\"{ONE}\",\n{item}]}}"), puzzles, code, 2, words);
    }
    rejects(&json!([{"grid": "to do"}, {"grid": ONE}]).to_string(), &[ONE], "puzzle-length", 1, "`to do`");
    rejects(
        &format!("<sudoku><puzzle>{ONE}</puzzle>\n<puzzle/></sudoku>"),
        &[ONE],
        "puzzle-length",
        2,
        "empty",
    );
}

#[test]
fn an_author_covers_exactly_the_puzzles_that_it_covered() {
    for file in [
        json!([{"author": "Ann", "puzzles": [ONE, TWO]}, {"puzzles": [ONE]}]).to_string(),
        json!([{"meta": {"author": {"name": "Ann"}}, "grids": [ONE, TWO]}, ONE]).to_string(),
        json!({"puzzle": [ONE, TWO, ONE], "author": ["Ann", "Ann", null]}).to_string(),
        json!({"puzzle": {"0": ONE, "1": TWO, "2": ONE}, "author": {"0": "Ann", "1": "Ann", "2": null}})
            .to_string(),
        format!("<sudoku><set author='Ann'><p>{ONE}</p><p>{TWO}</p></set><set><p>{ONE}</p></set></sudoku>"),
    ] {
        assert_eq!(reads(&file, &[ONE, TWO, ONE]).each(Property::Creator), ["Ann", "Ann", ""], "{file}");
    }
    let licence = "word ".repeat(2000) + "\nend";
    let file = json!({"puzzle": ONE, "license": licence}).to_string();
    assert_eq!(reads(file, &[ONE]).each(Property::Rights), [licence]);
}

#[test]
fn one_bad_rating_is_an_error_at_its_place() {
    let file = |ratings: [Value; 3]| {
        ratings.map(|rating| json!({"puzzle": ONE, "rating": rating}).to_string()).join("\n")
    };
    let slip = file([9.into(), 11.into(), 8.into()]);
    rejects(&slip, &[ONE, ONE], "bad-rating", 2, "`11`");
    assert_eq!(Reading::of(slip).unwrap().found[1].puzzle.rating.unwrap().get(), 8);
    let other_scale = reads(file([2.5.into(), 3.into(), 7.2.into()]), &[ONE; 3]);
    assert!(other_scale.found.iter().all(|found| found.puzzle.rating.is_none()));
}

#[test]
fn bytes_that_do_not_decode_matter_only_in_a_credit() {
    let latin = |text: String| text.chars().map(|sign| sign as u8).collect::<Vec<u8>>();
    reads(latin(format!(r#"{{"note": "è", "author": "Ann", "puzzle": "{ONE}"}}"#)), &[ONE]);
    for file in [
        format!("{{\"note\": \"è\",\n\"author\": \"Kriè\", \"puzzle\": \"{ONE}\"}}"),
        format!("<?xml version='1.0' encoding='UTF-8'?><sudoku>\n<author>Kriè</author><p>{ONE}</p></sudoku>"),
    ] {
        let file = latin(file);
        let error = Reading::of(&file).unwrap_err();
        assert_eq!((error.code(), error.diagnostic().place.unwrap().line), ("encoding", 2));
        let options = ReadOptions { encoding: "windows-1250".parse().unwrap(), ..ReadOptions::default() };
        let reading = Reading::from(Reader::with_options(&file[..], &options).unwrap()).unwrap();
        assert_eq!(reading.each(Property::Creator), ["Krič"]);
    }
    assert_eq!(
        reads(json!({"author": "\u{FFFD}", "puzzle": ONE}).to_string(), &[ONE]).each(Property::Creator),
        ["\u{FFFD}"]
    );
}
