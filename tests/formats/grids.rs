//! Grids of nine rows.

use parlour::formats::{Format, Reader};
use parlour::spp::Property;

use crate::samples::*;

/// A grid whose first and last rows are empty, and so look like borders in some spellings.
const HOLLOW: &str = ".........1.3..6..9..5.8.2..6..829..13.4...9.88..643..2.437.219..82...37..........";

fn boxed(row: &str, bar: &str) -> String {
    [&row[..3], &row[3..6], &row[6..]].join(bar)
}

/// The rows, with `rule` above each band and below the last.
fn ruled(puzzle: &str, rule: &str, spell: impl Fn(usize, &str) -> String) -> String {
    rows(puzzle, |at, row| if at % 3 == 0 { format!("{rule}\n{}", spell(at, row)) } else { spell(at, row) })
        + rule
        + "\n"
}

fn layouts(puzzle: &str) -> Vec<String> {
    let spaced = |row: &str, blank| [0, 3, 6].map(|at| joined(&row[at..at + 3], " ", blank)).join(" | ");
    vec![
        bare_rows(puzzle),
        bare_rows(&puzzle.replace('.', "X")),
        bare_rows(&puzzle.replace('.', "_")),
        bare_rows(&puzzle.replace('.', "-")),
        bare_rows(&puzzle.replace('.', "*")),
        rows(puzzle, |_, row| format!("{row}\n")),
        rows(puzzle, |_, row| joined(row, " ", "0")),
        rows(puzzle, |_, row| joined(row, " ", "-")),
        rows(puzzle, |_, row| joined(row, ",", "")),
        rows(puzzle, |_, row| joined(row, " ", "-1")),
        rows(puzzle, |_, row| joined(row, ";", "0") + ";"),
        rows(puzzle, |_, row| joined(row, "\t", "")),
        rows(puzzle, |_, row| format!("| {} |", joined(row, " | ", " "))),
        rows(puzzle, |at, row| format!("{}{}", if at % 3 == 0 { "\n" } else { "" }, boxed(row, " "))),
        rows(puzzle, |at, row| {
            format!("{}[{}], // {at}", if at == 0 { "b = [" } else { " " }, joined(row, ", ", "0"))
        }),
        ruled(puzzle, "---------", |_, row| row.to_owned()),
        ruled(puzzle, "---+---+---", |_, row| boxed(row, "!")),
        ruled(puzzle, "+-------+-------+-------+", |_, row| format!("| {} |", spaced(row, " "))),
        ruled(puzzle, ".-------.-------.-------.", |_, row| format!("| {} |", spaced(row, "."))),
        ruled(
            puzzle,
            "├───────┼───────┼───────┤",
            |_, row| format!("│ {} │", spaced(row, "·").replace('|', "│")),
        ),
        format!(
            "    1 2 3   4 5 6   7 8 9\n{}",
            ruled(puzzle, "  +---+", |at, row| {
                format!("{} | {} |", char::from(b'A' + at as u8), spaced(row, "."))
            })
        ),
        rows(puzzle, |at, row| format!("{} | {}", at + 1, spaced(row, "."))),
        format!("0,1,2,3,4,5,6,7,8\n{}", rows(puzzle, |_, row| joined(row, ",", "0"))),
        format!("2024-03-09\n{}", bare_rows(puzzle)),
        ruled(puzzle, ":-------+-------+-------:", |_, row| format!("| {} |", spaced(row, "."))),
        rows(puzzle, |_, row| format!("║ {} ║", joined(row, " │ ", " "))),
        rows(puzzle, |at, row| format!("{}  {}", at + 1, joined(row, " ", "."))),
        format!(",0,1,2,3,4,5,6,7,8\n{}", rows(puzzle, |at, row| format!("{at},{}", joined(row, ",", "0")))),
        rows(puzzle, |_, row| format!("> > {row}")),
        format!("[code]{}[/code]\n", bare_rows(puzzle).trim()),
        format!("Today: <pre>{}</pre>\n", bare_rows(puzzle).trim()),
        format!("grid:\n{}", rows(puzzle, |_, row| format!("  - [{}]", joined(row, ", ", "None")))),
        format!("array([{}])\n", rows(puzzle, |_, row| format!("[{}],", joined(row, ", ", "0"))).trim()),
        rows(puzzle, |_, row| joined(row, ". ", "0") + "."),
        rows(puzzle, |_, row| joined(row, ".000e+00 ", "0") + ".000e+00"),
        rows(puzzle, |_, row| joined(row, ",", "").replace('4', "4.0")),
        rows(puzzle, |_, row| format!("|{}|.", joined(row, "|", " "))),
        rows(puzzle, |_, row| joined(row, " & ", "0") + r" \\ \hline"),
    ]
}

#[test]
fn every_layout_reads_alone_and_in_a_series() {
    for (first, second) in layouts(ONE).iter().zip(layouts(HOLLOW)) {
        reads(first, &[ONE]);
        for between in ["", "\n", "========\n", "Grid 02\n", "\n\n# no. 2\n"] {
            reads(format!("{first}{between}{second}"), &[ONE, HOLLOW]);
        }
    }
}

#[test]
fn a_spreadsheets_empty_row_parts_grids() {
    let table = |puzzle| rows(puzzle, |_, row| joined(row, ",", ""));
    reads([table(ONE), table(HOLLOW), table(TWO)].join(",,,,,,,,\n"), &[ONE, HOLLOW, TWO]);
}

#[test]
fn a_very_long_run_of_rows_streams() {
    let reading = Reading::of((bare_rows(ONE) + &bare_rows(TWO)).repeat(1100)).unwrap();
    assert_eq!(reading.grids(), [ONE, TWO].repeat(1100));
}

#[test]
fn titles_become_credits_and_their_digits_are_no_cells() {
    let file = format!("% sheet no. 1\n{}Route 66\n{}Grid 03\n{0}", bare_rows(ONE), bare_rows(TWO));
    let found = reads(file, &[ONE, TWO, ONE]).found;
    assert!(found[2].puzzle.credits.is_empty());
    assert_eq!(found[0].puzzle.credits.get(Property::Title), ["sheet no. 1"]);
    assert_eq!(found[1].puzzle.credits.get(Property::Title), ["Route 66"]);
    assert_eq!(found[1].place.line, 12);
}

#[test]
fn a_generators_solutions_and_statistics_are_passed_over() {
    let block = |puzzle| {
        format!(
            "{:#}\n\n{:#}\n\nNumber of Givens: 28\nDifficulty: Easy\n",
            grid(puzzle),
            grid(&solved(puzzle))
        )
    };
    let reading = reads(block(ONE) + &block(TWO) + "2 puzzles generated in 0.01 seconds.\n", &[ONE, TWO]);
    assert!(reading.found[1].puzzle.credits.is_empty());
}

#[test]
fn a_lost_row_does_not_shift_the_later_grids() {
    let short = &bare_rows(ONE)[10..];
    rejects(&format!("{short}\n{}", bare_rows(TWO)), &[TWO], "puzzle-length", 1, "8 rows");
    rejects(&format!("{}\n{short}", bare_rows(TWO)), &[TWO], "puzzle-length", 11, "8 rows");
    rejects(&format!("{short}{}", bare_rows(TWO)), &[], "puzzle-length", 1, "17 rows");
    rejects(
        &format!("{}..1......\n\n{}", bare_rows(ONE), bare_rows(TWO)),
        &[TWO],
        "puzzle-length",
        1,
        "10 rows",
    );
    rejects(&format!("{short}{TWO}\n"), &[TWO], "puzzle-length", 1, "8 rows");
}

#[test]
fn a_faulty_row_is_named() {
    let with_third =
        |third: &'static str| rows(ONE, move |at, row| if at == 2 { third } else { row }.to_owned());
    rejects(
        &(with_third(".513.682") + &bare_rows(TWO)),
        &[TWO],
        "puzzle-length",
        3,
        "row 3 of the grid has 8 cells",
    );
    rejects(&with_third(".513.682.."), &[], "puzzle-length", 3, "10 cells");
    rejects(&with_third(".5l3.682."), &[], "puzzle-character", 3, "r3c3 holds `l`");
}

#[test]
fn grids_side_by_side_are_not_lost_in_silence() {
    let file = format!("{TWO}\n{}", rows(ONE, |_, row| [row; 4].join("   ")));
    rejects(&file, &[TWO], "puzzle-length", 2, "36 cells");
}

#[test]
fn other_sizes_are_named() {
    rejects(&"1.. .2.\n..3 4..\n\n".repeat(3), &[], "unsupported-variant", 1, "6×6");
    rejects(&"1 0 0 4\n".repeat(4), &[], "unsupported-variant", 1, "4×4");
    rejects(&"1..A.G.7..C...2.\n".repeat(16), &[], "unsupported-variant", 1, "16×16");
    rejects(&"1 0 0 12 0 16 0 7 0 0 3 0 0 0 2 0\n".repeat(16), &[], "unsupported-variant", 1, "16×16");
}

#[test]
fn a_puzzle_appended_to_a_saved_game_is_not_lost_in_silence() {
    let saved = format!("[Puzzle]\n{}[State]\n{}", bare_rows(ONE), bare_rows(ONE));
    for appended in [format!("{TWO}\n"), bare_rows(TWO)] {
        warns(&format!("{saved}{appended}"), &[ONE], "extra-grid", 21, "a player's notes");
    }
    reads(format!("{saved}[Puzzle]\n{}", bare_rows(TWO)), &[ONE, TWO]);
}

#[test]
fn sdk_headers_are_credits_and_only_the_puzzle_section_counts() {
    let file = format!(
        "#AA. Setter\n#D Short\n#B 03-08-2006\n#LEasy\n#Some words\n#Uhttps://example.org/\n[Puzzle]\n{}[State]\n{}\
         [PencilMarks]\n{}[Colours]\n{}",
        bare_rows(ONE),
        bare_rows(&format!("{}{}", &solved(ONE)[..9], &ONE[9..])),
        ",12,,,,,,,\n".repeat(9),
        ".........\n".repeat(9),
    );
    let reading = reads(file, &[ONE]);
    let credits: Vec<&str> = reading.found[0].puzzle.credits.iter().map(|(_, value)| value).collect();
    assert_eq!(credits, ["A. Setter", "2006-08-03", "Short", "https://example.org/"]);
    assert_eq!(reading.format, Format::Sdk);
}

#[test]
fn a_game_in_progress_gives_its_givens() {
    let game = rows(ONE, |_, row| joined(row, " ", "258")).replacen("258", "u9", 1);
    assert_eq!(reads(game, &[ONE]).format, Format::Sdx);

    let framed = |puzzle: &str| ruled(puzzle, "*-----------*", |_, row| format!("|{}|", boxed(row, "|")));
    let candidates = rows(ONE, |_, row| format!("| {} |", joined(row, "  ", "258")));
    let played = ONE.replacen('.', "2", 1);
    warns(&format!("{}\n{}", framed(ONE), framed(&played)), &[ONE], "extra-grid", 16, "mid-game");
    warns(&format!("{}\n{candidates}", framed(ONE)), &[ONE], "extra-grid", 15, "mid-game");
    rejects(&candidates, &[], "candidate-grid", 1, "candidate grid");
    let trusting = Reader::with_format(candidates.as_bytes(), Some(Format::Sdx)).unwrap();
    assert_eq!(Reading::from(trusting).unwrap().grids(), [ONE]);
}

#[test]
fn rows_that_are_all_too_long_are_named_as_such() {
    rejects(&rows(ONE, |_, row| joined(row, ",", "") + ",5,"), &[], "puzzle-length", 1, "11 cells");
}

#[test]
fn headings_and_markup_are_no_titles() {
    for above in ["A,B,C,D,E,F,G,H,I", "```text", "sep=,"] {
        let reading = reads(format!("{above}\n{}", rows(ONE, |_, row| joined(row, ",", ""))), &[ONE]);
        assert!(reading.found[0].puzzle.credits.is_empty(), "{above}");
    }
}

#[test]
fn a_puzzle_with_an_unknown_blank_is_not_lost_in_silence() {
    for blank in ["#", "o", "="] {
        let odd = ONE.replace('.', blank);
        rejects(&format!("{TWO}\n{odd}\n"), &[TWO], "puzzle-character", 2, "r1c1");
        rejects(&format!("{}\n{}", bare_rows(TWO), bare_rows(&odd)), &[TWO], "puzzle-character", 11, "r1c1");
    }
    reads(format!("####1####\n{}", bare_rows(ONE)), &[ONE]);
}

#[test]
fn a_solution_may_stand_above_its_puzzle() {
    let pair = |puzzle| format!("Solution\n{}Puzzle\n{}", bare_rows(&solved(puzzle)), bare_rows(puzzle));
    reads(pair(ONE) + &pair(TWO), &[ONE, TWO]);
}
