//! JSON and XML.

use parlour::formats::Format;
use parlour::spp::Property;
use parlour::sudoku::Rating;

use crate::samples::*;

fn flat(puzzle: &str, blank: &str) -> String {
    format!("[{}]", joined(puzzle, ",", blank))
}

fn nested(puzzle: &str, blank: &str) -> String {
    format!("[{}]", rows(puzzle, |_, row| flat(row, blank)).trim().replace('\n', ",\n"))
}

#[test]
fn json_has_many_shapes() {
    let spellings: [fn(&str) -> String; 7] = [
        |puzzle| format!("\"{puzzle}\""),
        |puzzle| flat(puzzle, "0"),
        |puzzle| flat(puzzle, "null"),
        |puzzle| nested(puzzle, "\"\""),
        |puzzle| nested(puzzle, "\".\""),
        |puzzle| format!("{:?}", bare_rows(puzzle).lines().collect::<Vec<_>>()),
        |puzzle| format!("{:?}", format!("{:#}", grid(puzzle))),
    ];
    for spell in spellings {
        let [one, two, first, second] = [ONE, TWO, &solved(ONE), &solved(TWO)].map(spell);
        for file in [
            format!("[{one}, {two}]"),
            format!("{{\"easy\": [{one}], \"hard\": {{\"7\": {two}}}}}"),
            format!("[{{\"solution\": {first}, \"puzzle\": {one}}}, {{\"Sudoku\": {two}, \"clues\": 29}}]"),
            format!("{{\"puzzles\": [{one}, {two}], \"solutions\": [{first}, {second}]}}"),
            format!("{{\"s\": {first}, \"p\": {one}}}\n{{\"value\": {two}, \"answer\": {second}}}\n"),
            format!("{{\"puzzles_with_solutions\": [[{one}, {first}], [{two}, {second}]]}}"),
            format!("[{{\"data\": {first}, \"easy\": {one}}}, {two}]"),
            format!("```json\n// mine\n{{\"grids\": [{one},\n  // harder\n{two}]}}\n```\n"),
        ] {
            assert_eq!(reads(file, &[ONE, TWO]).format, Format::Json);
        }
    }
    reads(rows(ONE, |_, row| flat(row, "0")), &[ONE]);
    reads(format!(r#"{{"{ONE}": "{}", "{TWO}": "hard"}}"#, solved(ONE)), &[ONE, TWO]);
}

#[test]
fn a_saved_games_state_and_mask_are_no_puzzles() {
    let (state, mask) = (ONE.replacen('.', "2", 1), ONE.replace(char::is_numeric, "1"));
    reads(format!(r#"{{"board": "{state}", "initial": "{ONE}", "fixed": {}}}"#, flat(&mask, "0")), &[ONE]);
}

#[test]
fn json_gives_ratings_credits_and_places() {
    let file = format!(
        "{{\"name\": \"Tea\", \"author\": [\"Ann\", \"Bo\"], \"puzzles\": [\n  {{\"title\": \"Crumb\", \"rating\": 4, \
         \"puzzle\": \"{ONE}\"}},\n  \"{TWO}\"]}}"
    );
    let reading = reads(&file, &[ONE, TWO]);
    assert_eq!(reading.credits.get(Property::Creator), ["Ann", "Bo"]);
    assert_eq!(reading.found[0].puzzle.credits.get(Property::Title), ["Crumb"]);
    assert_eq!(reading.found[0].puzzle.rating, Rating::new(4));
    assert_eq!((reading.found[1].place.line, reading.found[1].place.column), (3, 4));

    let lines = format!(
        "{{\"name\": \"a\", \"p\": \"{ONE}\", \"rating\": 4}}\n{{\"p\": \"{ONE}\", \"rating\": 900}}\n{{\"p\": \"{TWO}\", \"rating\": 1200}}"
    );
    let reading = reads(lines, &[ONE, ONE, TWO]);
    assert_eq!(reading.found[0].puzzle.rating, None);
    assert_eq!(reading.found[0].puzzle.credits.get(Property::Title), ["a"]);
}

#[test]
fn faulty_json_puzzles_are_rejected() {
    let lowered: String = TWO.chars().map(|c| if c == '.' { c } else { char::from(c as u8 - 1) }).collect();
    for (item, code, words) in [
        (flat(&lowered, "null"), "zero-based", "0 to 8"),
        (flat(&TWO[1..], "0"), "puzzle-length", "80 cells"),
        (flat(TWO, "0").replacen('7', "17", 1), "puzzle-character", "r1c1"),
        (nested(TWO, "0").replacen("7,", "", 1), "puzzle-length", "row 1"),
        (format!("\"{}\"", &TWO[1..]), "puzzle-length", "80 cells"),
        (format!(r#"{{"puzzle": null, "solution": "{}"}}"#, solved(TWO)), "puzzle-length", "null"),
        (r#"{"puzzle": 7.09e+80}"#.to_owned(), "puzzle-length", "rounded"),
        (format!("[{}]", ["[1,0,0,4,0,6]"; 6].join(",")), "unsupported-variant", "6×6"),
        (format!(r#"{{"puzzle": "{TWO}", "cages": [{{"sum": 3}}]}}"#), "unsupported-variant", "killer"),
    ] {
        rejects(&format!("[\"{ONE}\",\n{item}]"), &[ONE], code, 2, words);
    }
    let wrong = format!(r#"{{"puzzle": "{ONE}", "solution": "{}0"}}"#, &solved(ONE)[..80]);
    warns(&wrong, &[ONE], "wrong-solution", 1, "r9c9");
}

#[test]
fn damaged_documents_give_no_puzzle_and_name_their_line() {
    let game = format!("<game data=\"{}\"/>", zeros(ONE));
    for (file, code) in [
        (format!("[\"{ONE}\",\n\"{}", &TWO[..40]), "cut-off"),
        (format!("{{\"a\": \"{ONE}\"}}\n{{\"a\": oops}}"), "bad-json"),
        (format!("[\n{}\"{ONE}\"{}]", "[".repeat(64), "]".repeat(64)), "limit-exceeded"),
        (format!("<opensudoku>{game}\n{}", &game[..40]), "xml-syntax"),
        (format!("<opensudoku>\n{game}"), "xml-syntax"),
        (format!("<opensudoku>{game}\n<name>a & b</name></opensudoku>"), "xml-syntax"),
        (
            format!("<!DOCTYPE opensudoku [\n<!ENTITY a \"b\">]><opensudoku>{game}</opensudoku>"),
            "limit-exceeded",
        ),
    ] {
        let error = Reading::of(&file).unwrap_err();
        assert_eq!((error.code(), error.diagnostic().place.unwrap().line), (code, 2), "{error}\n{file}");
    }
}

#[test]
fn an_opensudoku_collection_has_credits() {
    let file = format!(
        "\n<?xml version='1.0' encoding='windows-1250'?><opensudoku><name>Tea &amp; toast</name><author>Kri\u{e8}</author>\
         <description/><created>2024-03-09</created><game data='{}'/></opensudoku>",
        zeros(ONE)
    );
    let reading = reads(file.chars().map(|c| c as u8).collect::<Vec<u8>>(), &[ONE]);
    let credits: Vec<&str> = reading.credits.iter().map(|(_, value)| value).collect();
    assert_eq!(credits, ["Tea & toast", "Krič", "2024-03-09"]);
    rejects("<opensudoku>\n<game data='12'/></opensudoku>", &[], "puzzle-length", 2, "12");
    rejects("<opensudoku>\n<game/></opensudoku>", &[], "puzzle-length", 2, "no `data`");
}

#[test]
fn an_opensudoku_backup_gives_the_givens_of_every_folder() {
    for (data, notes) in [
        ("data='version: 1\n", "1,5,"),
        ("data='version: 2&#10;", "17|"),
        ("data='version: 3&#10;", "0"),
        ("cells_data='version: 4&#10;", "0|1"),
        ("cells_data='version: 5&#10;", "3|0|0"),
        ("data='", "-"),
    ] {
        let cell = |(clue, digit)| format!("{digit}|{notes}|{}|", u8::from(clue == '.'));
        let played: String = TWO.chars().zip(solved(TWO).chars()).map(cell).collect();
        let file = format!(
            "<opensudoku version='3'><folder name='A'><game data='{}'/></folder>\
             <folder name='B'><game command_stack='1|2' {data}{played}'/></folder></opensudoku>",
            zeros(ONE)
        );
        assert!(reads(file, &[ONE, TWO]).credits.is_empty());
    }
    rejects("<opensudoku><game cells_data='version: 6 1|0|'/></opensudoku>", &[], "unknown-format", 1, "`6`");
}

#[test]
fn ksudoku_runs_column_by_column_and_has_variants() {
    let letter = |at: usize| match ONE.as_bytes()[at % 9 * 9 + at / 9] {
        b'.' => '_',
        digit => char::from(digit - b'0' + b'a'),
    };
    let values: String = (0..81).map(letter).collect();
    let file = |graph| {
        format!(
            "<!DOCTYPE ksudoku>\n<ksudoku><game><puzzle><graph {graph}/><values>{values}</values></puzzle></game></ksudoku>"
        )
    };
    assert_eq!(reads(file("order='9' type='sudoku'"), &[ONE]).format, Format::KSudoku);
    rejects(
        &file("order='9' type='sudoku' specific-type='XSudoku'"),
        &[],
        "unsupported-variant",
        2,
        "XSudoku",
    );
    let moves = "</puzzle><history><simple-event index='19' value='1'/></history>";
    let saved = file("type='sudoku' order='9' specific-type='Plain'");
    reads(saved.replace("</puzzle>", &format!("<solution>{}</solution>{moves}", "b".repeat(81))), &[ONE]);
    rejects(&file("order='16' type='sudoku'"), &[], "unsupported-variant", 2, "16×16");
}

#[test]
fn other_xml_is_searched() {
    reads(format!("<sudoku>{}</sudoku>", rows(ONE, |_, row| format!("<row>{row}</row>"))), &[ONE]);
    let file = format!(
        "<list><sudoku data='{}' solution='{}'/><p>\n{}</p></list>",
        zeros(ONE),
        solved(ONE),
        bare_rows(TWO)
    );
    assert_eq!(reads(file, &[ONE, TWO]).format, Format::Xml);
}

#[test]
fn a_declared_variant_or_a_missing_puzzle_is_rejected() {
    let file = |second: &str| format!("[{{\"type\": \"classic\", \"puzzle\": \"{ONE}\"}},\n{second}]");
    let diagonal = format!(r#"{{"variant": "X-Sudoku", "puzzle": "{TWO}"}}"#);
    rejects(&file(&diagonal), &[ONE], "unsupported-variant", 2, "diagonal");
    rejects(&file(r#"{"puzzle": null}"#), &[ONE], "puzzle-length", 2, "null");
    reads(file(r#"{"symmetry": {"type": "diagonal"}}"#), &[ONE]);
    rejects(
        &format!("puzzle,type\n{ONE},classic\n{TWO},Killer\n"),
        &[ONE],
        "unsupported-variant",
        3,
        "killer",
    );
}
