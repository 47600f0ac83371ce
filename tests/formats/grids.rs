//! Grids of nine rows.

use parlour::formats::{Format, ReadOptions, Reader};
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

/// A Markdown table with an empty header, in which `style` spells each clue.
fn markdown(puzzle: &str, style: impl Fn(usize, char) -> String) -> String {
    let cell = |at, sign| if sign == '.' { "|   ".to_owned() } else { format!("| {} ", style(at, sign)) };
    let row =
        |at, row: &str| row.chars().zip(at * 9..).map(|(sign, at)| cell(at, sign)).collect::<String>() + "|";
    format!("{}|\n{}|\n{}", "|   ".repeat(9), "|:-:".repeat(9), rows(puzzle, row))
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
        rows(puzzle, |_, row| format!("\u{A0}\u{A0}{}", joined(row, "\u{A0}", "."))),
        rows(puzzle, |_, row| format!("|{}|", boxed(row, "|").replace('.', "\u{A0}"))),
        format!("givens:\n{}", rows(puzzle, |_, row| format!("  - {row}"))),
        rows(puzzle, |_, row| format!("- \"{}\"", zeros(row))),
        rows(puzzle, |_, row| format!("* {}", joined(row, " ", "."))),
        rows(puzzle, |at, row| format!("{}. {row}", at + 1)),
        rows(puzzle, |at, row| joined(row, " ", ".") + ["  <- start", " (hard)", " [ok]"][at % 3]),
        rows(puzzle, |_, row| {
            row.chars()
                .map(|cell| if cell == '.' { ". ".to_owned() } else { format!("**{cell}** ") })
                .collect()
        }),
        bare_rows(puzzle) + "4.2/1.2/1.2\n",
        format!("\n{}\n", markdown(puzzle, |_, digit| format!("**{digit}**"))),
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
fn empty_rows_and_columns_around_a_sheets_grids_are_skipped() {
    let middle = format!("{}.........{}", &TWO[..36], &TWO[45..]);
    for (left, right) in [("", ""), (",", ""), (",,", ",,,")] {
        let table = |puzzle: &str| rows(puzzle, |_, row| format!("{left}{}{right}", joined(row, ",", "")));
        let empty = format!("{left},,,,,,,,{right}\n");
        let file = format!("{empty}{}{empty}{empty}{}{}", table(ONE), table(&middle), empty.repeat(9));
        reads(file, &[ONE, &middle]);
        let topless = format!("{empty}{}{empty}", table(&format!(".........{}", &ONE[9..])));
        rejects(&topless, &[], "ambiguous", 2, "the first row of the grid, or a gap");
    }
}

#[test]
fn hodokus_saved_game_gives_its_givens() {
    let framed = |puzzle: &str, blank: &str| {
        let row = |at, row: &str| {
            let boxes = [0, 3, 6].map(|at| joined(&row[at..at + 3], " ", blank)).join(" | ");
            format!("{}| {boxes} |", if at == 3 || at == 6 { ":-------+-------+-------:\n" } else { "" })
        };
        format!(".-------.-------.-------.\n{}'-------'-------'-------'\n\n\n", rows(puzzle, row))
    };
    let saved = |puzzle, position: &str, blank| {
        framed(puzzle, blank) + &framed(position, blank) + &framed(position, "258")
    };
    let mistaken = solved(ONE).replacen(&solved(ONE)[..1], "4", 1);
    for position in [ONE.to_owned(), played(ONE), solved(ONE), mistaken] {
        reads(saved(ONE, &position, ".") + &saved(TWO, &played(TWO), "0"), &[ONE, TWO]);
    }
}

#[test]
fn a_grid_that_adds_digits_to_the_one_before_needs_a_heading() {
    let fuller = played(ONE);
    let file = |heading: &str| format!("{}\n{heading}{}", bare_rows(ONE), bare_rows(&fuller));
    rejects(&file(""), &[ONE], "ambiguous", 11, "a player's digits, or a puzzle of its own");
    rejects(&file("After ten minutes\n"), &[ONE], "ambiguous", 12, "a player's digits");
    for heading in ["Current state:\n", "Solution\n", "# progress\n"] {
        reads(file(heading), &[ONE]);
    }
    for heading in ["[Puzzle]\n", "Grid 02\n", "% Easier\n"] {
        reads(file(heading), &[ONE, &fuller]);
    }
    assert_eq!(read_as(&file(""), Format::Grid).grids(), [ONE, &fuller]);
}

#[test]
fn emphasis_on_some_digits_tells_the_givens_only_in_a_solution() {
    let bold_givens =
        |at: usize, digit| if &ONE[at..=at] == "." { format!("{digit}") } else { format!("<b>{digit}</b>") };
    reads(markdown(&solved(ONE), bold_givens), &[ONE]);
    rejects(
        &markdown(&played(ONE), bold_givens),
        &[],
        "ambiguous",
        3,
        "the emphasised digits, or the others too",
    );
}

#[test]
fn a_rating_below_a_candidate_grid_does_not_hide_what_it_is() {
    let candidates = rows(ONE, |_, row| format!("| {} |", joined(row, "  ", "258")));
    for rating in ["4.2/1.2/1.2", "\n7.1 1.2 1.2", "ED=4.2/1.2/1.2"] {
        rejects(&format!("{candidates}{rating}\n"), &[], "candidate-grid", 1, "candidate grid");
    }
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
    let captioned = reads(format!("{}Rated hard\n\n{}", bare_rows(ONE), bare_rows(TWO)), &[ONE, TWO]);
    assert!(captioned.found[1].puzzle.credits.is_empty());
}

#[test]
fn a_generators_solutions_and_statistics_are_skipped() {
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
    let trusting = read_as(&candidates, Format::Sdx);
    assert_eq!(trusting.grids(), [ONE]);
}

fn read_as(file: &str, format: Format) -> Reading {
    let options = ReadOptions { format: Some(format), ..ReadOptions::default() };
    Reading::from(Reader::with_options(file.as_bytes(), &options).unwrap()).unwrap()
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
    for (separator, blank) in [(" ", "e"), (",", "O"), (" ", "#"), (" | ", "о")] {
        let file = rows(TWO, |_, row| joined(row, separator, blank));
        rejects(&file, &[], "puzzle-character", 1, &format!("r1c2 holds `{blank}`"));
    }
    reads(format!("####1####\n{}", bare_rows(ONE)), &[ONE]);
}

#[test]
fn a_solution_may_stand_above_its_puzzle() {
    let pair = |puzzle| format!("Solution\n{}Puzzle\n{}", bare_rows(&solved(puzzle)), bare_rows(puzzle));
    reads(pair(ONE) + &pair(TWO), &[ONE, TWO]);
    reads([&solved(ONE), ONE, &solved(TWO), TWO].map(bare_rows).join("\n"), &[ONE, TWO]);
}
