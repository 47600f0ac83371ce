//! The JSON of known programs.

use parlour::formats::Format;
use parlour::spp::Property;
use parlour::sudoku::Solver;
use serde_json::{Value, json};

use crate::samples::*;

/// Nine rows of what `cell` makes of each given, or of `None`, and the solution's digit.
pub fn cells(puzzle: &str, cell: impl Fn(Option<u32>, u32) -> Value) -> Value {
    let digits = Solver::new().solutions(&grid(puzzle))[0].to_string();
    let pairs = puzzle.chars().zip(digits.chars());
    let cells: Vec<Value> =
        pairs.map(|(given, digit)| cell(given.to_digit(10), digit.to_digit(10).unwrap())).collect();
    cells.chunks(9).collect()
}

/// A game that the player has finished.
pub fn fpuzzles(puzzle: &str) -> Value {
    let grid = cells(puzzle, |given, digit| match given {
        Some(_) => json!({"value": digit, "given": true}),
        None => json!({"value": digit, "centerPencilMarks": [1, 2]}),
    });
    let solution = cells(puzzle, |_, digit| digit.into());
    let solution: Vec<&Value> =
        solution.as_array().unwrap().iter().flat_map(|r| r.as_array().unwrap()).collect();
    json!({"size": 9, "title": "Zoë’s", "author": "Ann", "grid": grid, "solution": solution})
}

pub fn sudokupad(puzzle: &str) -> Value {
    let region = |b| (0..9).map(|at| [b / 3 * 3 + at / 3, b % 3 * 3 + at % 3]).collect::<Vec<_>>();
    json!({
        "cellSize": 50,
        "cells": cells(puzzle, |given, _| given.map_or(json!({}), |digit| json!({"value": digit}))),
        "regions": (0..9).map(region).collect::<Vec<_>>(),
        "cages": [{"value": "author: Ann"}, {"value": format!("solution: {}", Solver::new().solutions(&grid(puzzle))[0])}],
        "metadata": {"title": "Tea's", "rules": "Normal sudoku rules apply.", "source": "A converter"},
    })
}

pub fn with(mut game: Value, key: &str, value: Value) -> Value {
    game[key] = value;
    game
}

#[track_caller]
fn is_variant(game: &Value, words: &str) {
    rejects(&game.to_string(), &[], "unsupported-variant", 1, words);
}

#[test]
fn fpuzzles_gives_the_givens_and_the_credits() {
    let reading = reads(format!("{:#}", fpuzzles(ONE)), &[ONE]);
    assert_eq!((reading.format, reading.each(Property::Creator)), (Format::FPuzzles, vec!["Ann".to_owned()]));
    assert_eq!(reading.each(Property::Title), ["Zoë’s"]);
    let both = json!({"games": [fpuzzles(ONE), with(fpuzzles(TWO), "author", "Bo".into())]});
    assert_eq!(reads(both.to_string(), &[ONE, TWO]).each(Property::Creator), ["Ann", "Bo"]);
    warns(
        &with(fpuzzles(ONE), "solution", solved(TWO).into()).to_string(),
        &[ONE],
        "wrong-solution",
        1,
        "r1c",
    );
    let entered = with(fpuzzles(ONE), "grid", cells(ONE, |_, digit| json!({"value": digit})));
    rejects(&entered.to_string(), &[], "no-givens", 1, "given");
}

#[test]
fn what_adds_no_rule_to_fpuzzles_is_ignored() {
    for (key, value) in [
        ("thermometer", json!([])),
        ("antiknight", json!(false)),
        ("difficulty", json!("hard")),
        ("disabledlogic", json!(["contradictions"])),
        ("solution", json!(vec![0; 81])),
        ("ruleset", json!("Place the digits 1-9 once in each row, column and 3x3 box.")),
        ("ruleset", json!("Normal sudoku rules apply. Happy birthday!")),
        ("text", json!([{"cells": ["R1C1"], "value": "♥"}])),
    ] {
        reads(with(fpuzzles(ONE), key, value).to_string(), &[ONE]);
    }
    let mut renumbered = fpuzzles(ONE);
    (0..81).for_each(|at| renumbered["grid"][at / 9][at % 9]["region"] = (at % 9 / 3 * 3 + at / 27).into());
    reads(renumbered.to_string(), &[ONE]);
}

#[test]
fn a_variant_of_fpuzzles_is_refused_once_by_name() {
    for (puzzle, key, value, words) in [
        (ONE, "diagonal+", json!(true), "a diagonal puzzle"),
        (ONE, "killercage", json!([{"cells": ["R1C1"]}]), "a killer puzzle"),
        (ONE, "brandnew", json!([{"lines": [["R1C1"]]}]), "`brandnew`"),
        (ONE, "ruleset", json!("Normal rules. No repeats a knight's move apart."), "knight"),
        (ONE, "grid", json!(vec![vec![json!({}); 6]; 6]), "6×6"),
        (AMBIGUOUS, "ruleset", json!("Nachbarn sind nie gleich."), "Nachbarn"),
        (AMBIGUOUS, "line", json!([{"lines": [["R1C1"]]}]), "`line`"),
    ] {
        is_variant(&with(fpuzzles(puzzle), key, value), words);
    }
    for (key, value) in [("region", json!(4)), ("region", json!(null)), ("givenPencilMarks", json!([1]))] {
        let mut game = fpuzzles(ONE);
        game["grid"][0][0][key] = value;
        is_variant(&game, key);
    }
}

#[test]
fn sudokupad_gives_every_value() {
    let reading = reads(sudokupad(ONE).to_string(), &[ONE]);
    assert_eq!(
        (reading.format, reading.each(Property::Creator)),
        (Format::SudokuPad, vec!["Ann".to_owned()])
    );
    assert_eq!(reading.each(Property::Source), [""]);
    is_variant(&with(sudokupad(ONE), "cages", json!([{"cells": [[0, 0]], "value": 3}])), "killer");
    is_variant(&with(sudokupad(ONE), "metadata", json!({"antiking": true})), "anti-king");
    is_variant(&with(sudokupad(ONE), "regions", json!([[[0, 0]]])), "jigsaw");
    is_variant(&with(sudokupad(AMBIGUOUS), "lines", json!([{"thickness": 2}])), "`lines`");
}

#[test]
fn ipuz_gives_its_puzzle_and_not_what_was_saved() {
    let game = json!({
        "version": "http://ipuz.org/v2", "kind": ["http://ipuz.org/sudoku#1"], "empty": "-",
        "title": "<i>Tea</i> &amp; toast", "copyright": "CC0", "date": "03/08/2024",
        "puzzle": cells(ONE, |given, digit| match given {
            Some(..5) => json!({"given": digit, "style": {"color": "DDEEFF"}}),
            Some(_) => digit.to_string().into(),
            None => "-".into(),
        }),
        "saved": cells(ONE, |_, digit| (digit % 5).into()),
        "solution": cells(ONE, |_, digit| json!({"value": digit})),
    });
    for file in [game.to_string(), format!("ipuz({game:#})\n")] {
        let reading = reads(file, &[ONE]);
        let credits: Vec<&str> = reading.found[0].puzzle.credits.iter().map(|(_, value)| value).collect();
        assert_eq!((reading.format, credits), (Format::Ipuz, vec!["Tea & toast", "2024-03-08", "CC0"]));
    }
    for (key, value, words) in [
        ("kind", json!(["http://ipuz.org/crossword#1"]), "crossword"),
        ("kind", json!(["http://ipuz.org/sudoku#1", "http://ipuz.org/sudoku/hypersudoku#1"]), "hypersudoku"),
        ("cages", json!([{"cells": [[1, 1]], "value": 3}]), "killer"),
        ("charset", json!("WORDPLAYS"), "WORDPLAYS"),
        ("boxes", json!(false), "without boxes"),
    ] {
        is_variant(&with(game.clone(), key, value), words);
    }
}

#[test]
fn gnome_sudoku_gives_its_fixed_cells() {
    let digits = solved(ONE);
    let cell = |at: usize| {
        let (value, fixed) = (digits.as_bytes()[at] - b'0', &ONE[at..=at] != ".");
        (fixed || at < 30).then(|| json!({"position": [at / 9, at % 9], "value": value, "fixed": fixed}))
    };
    let mut game = json!({"difficulty_category": "Easy Difficulty", "cells": (0..81).filter_map(cell).collect::<Value>()});
    assert_eq!(reads(game.to_string(), &[ONE]).format, Format::Gnome);
    game["cells"][3]["position"] = json!([9, 0]);
    rejects(&game.to_string(), &[], "puzzle-length", 1, "position");
}

#[test]
fn libresudoku_gives_its_boards_and_not_its_games() {
    let board =
        |puzzle, kind| json!({"initialBoard": zeros(puzzle), "solvedBoard": solved(puzzle), "type": kind});
    let backup = |kind| {
        let games = json!([{"uid": 1, "currentBoard": zeros(&played(ONE))}]);
        json!({"appVersionName": "2.0", "boards": [board(ONE, "Default9x9"), board(TWO, kind)], "savedGames": games})
    };
    assert_eq!(reads(backup("Default9x9").to_string(), &[ONE, TWO]).format, Format::LibreSudoku);
    rejects(&backup("Killer9x9").to_string(), &[ONE], "unsupported-variant", 1, "Killer9x9");
}

#[test]
fn ipuz_may_have_fractions_for_digits_and_html_spaces() {
    let cells = rows(&zeros(ONE), |_, row| format!("[{}.0],", joined(row, ".0,", "")));
    let cells = cells.trim_end().trim_end_matches(',');
    let file = format!(
        r#"{{"kind": ["http://ipuz.org/sudoku#1"], "author": "Al&nbsp;&amp; Bo", "puzzle": [{cells}]}}"#
    );
    assert_eq!(reads(file, &[ONE]).each(Property::Creator), ["Al & Bo"]);
}
