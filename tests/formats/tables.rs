//! CSV.

use parlour::formats::Format;
use parlour::spp::Property;
use parlour::sudoku::Rating;

use crate::samples::*;

fn ratings(reading: &Reading) -> Vec<Option<u8>> {
    reading.found.iter().map(|found| found.puzzle.rating.map(Rating::get)).collect()
}

#[test]
fn the_puzzles_column_is_found_by_name_or_by_shape() {
    let row = |form: &str, puzzle| form.replace('P', &zeros(puzzle)).replace('S', &solved(puzzle));
    for (header, form) in [
        ("quizzes,solutions\n", "P,S"),
        (",puzzle,solution\n", "0,P,S"),
        ("Solution;Clues;PUZZLE\n", "S;40;P"),
        ("My puzzles, 2024\n\nid\tpuzzle\n", "7\tP\t"),
        ("sep=;\n\"id\";\"Puzzle\"\n", "\"1\";\"P\""),
        ("id,puzzle\n", "1,=\"P\""),
        ("id,puzzle\n", "1,'P"),
        ("Nr,Rätsel,Lösung\n", "1,P,S"),
        ("", "P,S"),
        ("puzzle,note\n", "P,\"two\nlines, \"\"quoted\"\"\""),
    ] {
        reads(format!("{header}{}\n,,\n{header}{}\nTotal,\n", row(form, ONE), row(form, TWO)), &[ONE, TWO]);
    }
    assert_eq!(reads(format!("state,puzzle\n{TWO},{ONE}\n"), &[ONE]).format, Format::Csv);
    reads(format!("id,puzzle\n1,\"{}\"\n", bare_rows(ONE)), &[ONE]);
    let names: Vec<String> = (0..81).map(|cell| format!("c{cell}")).collect();
    reads(format!("id,{}\n7,{}\n", names.join(","), joined(ONE, ",", "")), &[ONE]);
    let numbers = names.join(",").replace('c', "");
    reads(format!(",{numbers}\n0,{}\n", joined(ONE, ",", "0")), &[ONE]);
    reads(format!("id,puzzle,solution\n1,{ONE},{0}\nTotal,,1{0}\n", solved(ONE)), &[ONE]);
}

#[test]
fn numbered_columns_are_taken_in_the_order_of_their_numbers() {
    let namings: [fn(usize) -> String; 4] = [
        |cell| format!("cell_{cell}"),
        |cell| format!("cell_r{}_c{}", cell / 9, cell % 9),
        |cell| format!("C{}R{}", cell % 9 + 1, cell / 9 + 1),
        |cell| format!("x{}y{}", cell % 9, cell / 9),
    ];
    for name in namings {
        let mut columns: Vec<_> = (0..81).map(|cell| (name(cell), &ONE[cell..=cell])).collect();
        for reorder in [|_: &mut [_]| (), <[_]>::sort, <[_]>::reverse] {
            reorder(&mut columns);
            let (names, cells): (Vec<_>, Vec<_>) = columns.iter().cloned().unzip();
            reads(format!("{}\n{}\n", names.join(","), cells.join(",")), &[ONE]);
        }
    }
}

#[test]
fn lettered_columns_of_cells_are_taken_by_their_letters() {
    fn letter(index: usize) -> char {
        char::from(b'A' + index as u8)
    }
    let namings: [fn(usize) -> String; 3] = [
        |cell| format!("{}{}", letter(cell / 9), cell % 9 + 1),
        |cell| format!("{}{}", letter(cell % 9), cell / 9 + 1),
        |cell| (cell / 26).checked_sub(1).map(letter).into_iter().chain([letter(cell % 26)]).collect(),
    ];
    let file = |columns: &[(String, &str)]| {
        let (names, cells): (Vec<_>, Vec<_>) = columns.iter().cloned().unzip();
        format!("{}\n{}\n", names.join(","), cells.join(","))
    };
    for name in namings {
        let mut columns: Vec<_> = (0..81).map(|cell| (name(cell), &ONE[cell..=cell])).collect();
        reads(file(&columns), &[ONE]);
        columns.reverse();
        columns.insert(30, ("note".to_owned(), "7"));
        reads(file(&columns), &[ONE]);
    }
    let shuffled = (0..81).map(|at| at * 13 % 81).map(|cell| (namings[0](cell), &ONE[cell..=cell]));
    rejects(&file(&shuffled.collect::<Vec<_>>()), &[], "ambiguous", 2, "a row, or a column");
}

#[test]
fn a_grids_lettered_columns_are_taken_by_their_letters() {
    let reversed = |row: &str| joined(&row.chars().rev().collect::<String>(), ",", "");
    for header in ["I,H,G,F,E,D,C,B,A", "c9,c8,c7,c6,c5,c4,c3,c2,c1"] {
        for (before, after) in [("", ""), ("Row,", ""), ("", ",Note"), ("Puzzle,", ",Note")] {
            let extra = |name: &str, value: String| if name.is_empty() { String::new() } else { value };
            let table = |puzzle| {
                rows(puzzle, |at, row| {
                    extra(before, format!("{at},")) + &reversed(row) + &extra(after, ",ok".into())
                })
            };
            let header = format!("{before}{header}{after}\n");
            for between in ["", "\n", &header.replace(char::is_alphanumeric, "").repeat(2), &header] {
                reads(format!("{header}{}{between}{}", table(ONE), table(TWO)), &[ONE, TWO]);
            }
        }
    }
    let table = rows(ONE, |at, row| joined(row, ",", "") + if at == 0 { "\n" } else { "" });
    reads(format!("A,B,C,D,E,F,G,H,I\n-,-,-,-,-,-,-,-,-\n{table}{table}"), &[ONE, ONE]);
    let credited = rows(ONE, |at, row| joined(row, ",", "") + if at == 0 { ",Ann" } else { "," });
    let reading = reads(format!("A,B,C,D,E,F,G,H,I,Author\n{credited}"), &[ONE]);
    assert_eq!(reading.found[0].puzzle.credits.get(Property::Creator), ["Ann"]);
}

#[test]
fn one_bad_rating_is_an_error_at_its_row_wherever_it_stands() {
    for (length, at) in [(2, 1), (5, 0), (5, 4), (1000, 0), (1000, 999)] {
        for bad in ["11", "0", "hard"] {
            let rows: String =
                (0..length).map(|row| format!("{ONE},{}\n", if row == at { bad } else { "9" })).collect();
            let file = format!("puzzle,rating\n{rows}");
            rejects(&file, &vec![ONE; length - 1], "bad-rating", at as u64 + 2, bad);
            assert_eq!(ratings(&Reading::of(file).unwrap()), vec![Some(9); length - 1]);
        }
    }
    let late = format!(
        "puzzle,rating\n{ONE},11\n{}{}",
        format!("{ONE},\n").repeat(900),
        format!("{ONE},9\n").repeat(5)
    );
    let error = Reading::of(late).unwrap_err();
    assert_eq!((error.code(), error.diagnostic().place.unwrap().line), ("bad-rating", 2));
}

#[test]
fn credit_columns_are_read_whole() {
    let licence = "Some words, \"quoted\".\n".repeat(400) + "END";
    let quoted = licence.replace('"', "\"\"");
    let file =
        format!("puzzle,author,author,rights,language,dc_type\n{ONE},Al; Jr,'=Bo,\"{quoted}\",de-CH,Game\n");
    let reading = reads(file, &[ONE]);
    let credits: Vec<&str> = reading.found[0].puzzle.credits.iter().map(|(_, value)| value).collect();
    assert_eq!(credits, ["Al; Jr", "=Bo", &licence, "de-CH", "Game"]);
    warns(
        &format!("puzzle,date\n{ONE},Easter\n{TWO},Easter\n"),
        &[ONE, TWO],
        "credits-dropped",
        2,
        "`Easter`",
    );
    warns(&format!("puzzle,date\n{ONE},03/08/2006\n"), &[ONE], "credits-dropped", 2, "only 2006");
}

#[test]
fn an_empty_puzzle_field_is_an_error_but_a_footer_is_not() {
    for (header, missing, other) in [
        ("id,puzzle", "2,".to_owned(), format!("1,{ONE}")),
        ("puzzle,rating", ",3".to_owned(), format!("{ONE},3")),
        ("title,puzzle", "Sunny day,".to_owned(), format!("Rain,{ONE}")),
        ("puzzle,state", format!(",{TWO}"), format!("{ONE},")),
    ] {
        rejects(&format!("{header}\n{missing}\n{other}\n"), &[ONE], "puzzle-length", 2, "empty");
        rejects(&format!("{header}\n{other}\n,,,,,,,,\n{missing}\n"), &[ONE], "puzzle-length", 4, "empty");
    }
    rejects(&format!("id,puzzle\n1,{ONE}\n2,to do\n"), &[ONE], "puzzle-length", 3, "`to do`");
    reads(format!("id,puzzle\n1,{ONE}\nExported on Monday,\n"), &[ONE]);
}

#[test]
fn two_columns_of_puzzles_are_refused() {
    rejects(&format!("puzzle,quiz\n{ONE},{TWO}\n"), &[], "ambiguous", 2, "in column 1, or in column 2");
}

#[test]
fn ratings_and_dates_have_many_spellings() {
    for rating in ["3.0", "3E+00", "３"] {
        let reading = reads(format!("puzzle,rating\n{ONE},{rating}\n{TWO},NaN\n"), &[ONE, TWO]);
        assert_eq!(ratings(&reading), [Some(3), None], "{rating}");
    }
    for date in ["19.3.2024", "19 March 2024", "Mar 19, 2024", "19-Mar-2024"] {
        let reading = reads(format!("puzzle;date\n{ONE};{date}\n"), &[ONE]);
        assert_eq!(reading.found[0].puzzle.credits.get(Property::Date), ["2024-03-19"], "{date}");
    }
}

#[test]
fn ratings_and_credits_are_taken_from_their_columns() {
    let reading = reads(
        format!("puzzle,Rating,Title,Author\n{ONE},3,\"Tea, \"\"hot\"\"\",Ann\n{TWO},,,\n"),
        &[ONE, TWO],
    );
    assert_eq!(ratings(&reading), [Some(3), None]);
    assert_eq!(reading.found[0].puzzle.credits.get(Property::Title), ["Tea, \"hot\""]);
    assert_eq!(reading.found[0].puzzle.credits.get(Property::Creator), ["Ann"]);
}

#[test]
fn a_rating_on_another_scale_is_not_taken() {
    assert_eq!(ratings(&reads(format!("puzzle,rating\n{ONE},3\n{TWO},2.5\n"), &[ONE, TWO])), [None, None]);
    for scale in [["2.0", "3.0", "2.5", "4.0", "7.1"], ["5", "350", "1200", "10", "80"]] {
        let rows = scale.map(|rating| format!("{ONE},{rating}\n")).concat();
        assert_eq!(ratings(&reads(format!("puzzle,rating\n{rows}"), &[ONE; 5])), [None; 5]);
    }
    assert_eq!(ratings(&reads(format!("puzzle,difficulty\n{ONE},3\n"), &[ONE])), [None]);
}

#[test]
fn a_row_without_its_puzzle_is_rejected_and_its_solution_is_not_taken() {
    let solution = solved(TWO);
    for (field, words) in
        [("", "empty"), ("7.09E+80", "spreadsheet"), ("#NUM!", "#NUM!"), (&TWO[1..], "80 cells")]
    {
        let file = format!("puzzle,solution\n{field},{solution}\n{ONE},{}\n", solved(ONE));
        rejects(&file, &[ONE], "puzzle-length", 2, words);
    }
    rejects(&format!("id,puzzle\n1,{ONE}\n2,7090\n"), &[ONE], "puzzle-length", 3, "7090");
    rejects(&format!("puzzle,cages\n{ONE},3:r1c1+r1c2\n"), &[], "unsupported-variant", 2, "killer");
}

#[test]
fn a_row_that_starts_like_a_comment_is_not_lost_in_silence() {
    reads(format!("id,puzzle\n#DIV/0!,{ONE}\n#NAME?,{TWO}\n"), &[ONE, TWO]);
    warns(&format!("id,puzzle\n1,{ONE}\n#b,{TWO}\n"), &[ONE], "extra-grid", 3, "comment");
}

#[test]
fn a_wrong_solution_is_a_warning_that_names_the_cell() {
    let file = format!("puzzle,solution\n{ONE},{}\n{TWO},{}0\n", solved(ONE), &solved(TWO)[..80]);
    warns(&file, &[ONE, TWO], "wrong-solution", 3, "r9c9");
}

#[test]
fn a_quote_that_never_closes_does_not_swallow_rows_in_silence() {
    let error = Reading::of(format!("puzzle,note\n{ONE},\"oops\n{TWO},fine\n")).unwrap_err();
    assert_eq!((error.code(), error.diagnostic().place.unwrap().line), ("csv-syntax", 2));
    let reading = Reading::of(format!("puzzle,note\n{ONE},\"oops\n{TWO},\"fine\n")).unwrap();
    assert_eq!(reading.warnings[0].code, "extra-grid");
}

#[test]
fn credits_and_ratings_are_read_whatever_the_puzzles_column_is_called() {
    for header in ["Autor,Rätsel,Rating", "Author name,Puzzle (81 cells),Rating (1-10)", "setter,url,rating"]
    {
        let reading = reads(format!("{header}\nAl,{ONE},3\n{header}\nBo,{TWO},4\n"), &[ONE, TWO]);
        assert_eq!(reading.each(Property::Creator), ["Al", "Bo"], "{header}");
        assert_eq!(reading.each(Property::Source), ["", ""], "{header}");
        assert_eq!(reading.found[1].puzzle.rating.map(|rating| rating.get()), Some(4));
        rejects(&format!("{header}\nAl,to do,3\nBo,{TWO},4\n"), &[TWO], "puzzle-length", 2, "no puzzle");
        rejects(&format!("{header}\nAl,{ONE},3\nBo,,4\n"), &[ONE], "puzzle-length", 3, "empty");
    }
    assert_eq!(reads(format!("puzzle,author\n1,{ONE},Al\n"), &[ONE]).each(Property::Creator), ["Al"]);
    assert_eq!(reads(format!("Author,Code\nAl,{ONE}\n"), &[ONE]).each(Property::Creator), ["Al"]);
}

#[test]
fn credits_may_stand_in_rows_above_or_below_a_table() {
    let table = format!("puzzle,rating\n{ONE},3\n{TWO},4\n");
    for file in [format!("Author,Al\nLicense,CC0\n{table}"), format!("{table}\nAuthor:,Al\nLicense:,CC0")] {
        let reading = reads(&file, &[ONE, TWO]);
        assert_eq!(
            [Property::Creator, Property::Rights].map(|property| reading.each(property)),
            [["Al"; 2], ["CC0"; 2]],
            "{file}"
        );
    }
}

#[test]
fn a_comma_without_quotes_does_not_shift_a_credit() {
    rejects(
        &format!("puzzle,title,author\n{ONE},Tea, hot,Al\n{TWO},Toast,Bo\n"),
        &[TWO],
        "csv-syntax",
        2,
        "4 fields",
    );
    rejects(
        &format!("title,puzzle,author\nTea, hot,{ONE},Al\nToast,{TWO},Bo\n"),
        &[TWO],
        "puzzle-length",
        2,
        "`hot`",
    );
}

#[test]
fn an_html_table_with_a_row_on_each_line_is_a_grid() {
    let cells =
        rows(ONE, |_, row| format!("<tr><td class=\"c\">{}</td></tr>", joined(row, "</td><td>", "&nbsp;")));
    reads(format!("<table>\n{cells}</table>\n<p>{TWO}</p>\n"), &[ONE, TWO]);
}

#[test]
fn a_row_may_hold_several_puzzles() {
    for header in ["date,easy,hard", "Author,Puzzle 1,Puzzle 2"] {
        let reading = reads(format!("{header}\n2031,{ONE},{TWO}\n2032,{TWO},\n"), &[ONE, TWO, TWO]);
        let credited = reading.found.iter().map(|found| found.puzzle.credits.iter().next().unwrap().1);
        assert!(credited.eq(["2031", "2031", "2032"]), "{header}");
    }
    let short = format!("date,easy,hard\n2031,{ONE},{TWO}\n2032,{TWO},{}\n", &ONE[1..]);
    rejects(&short, &[ONE, TWO, TWO], "puzzle-length", 3, "80");
    rejects(&format!("date,easy,hard\n2031,{ONE},{}\n", &TWO[1..]), &[ONE], "puzzle-length", 2, "80");
    reads(format!("date,easy,hard,later\n2031,{ONE},{TWO},{}\n", played(TWO)), &[ONE, TWO]);
    warns(&format!("puzzle,parent\n{ONE},{TWO}\n{ONE},{TWO}\n"), &[ONE, ONE], "extra-grid", 2, "left out");
    reads(format!("puzzle,notes,attempt\n{TWO},harder than {ONE},{CLASHING}\n"), &[TWO]);
    reads(format!("sudoku,unsolved_after_singles\n{ONE},{}\n", played(ONE)), &[ONE]);
    let [one, two] = [ONE, TWO].map(solved);
    reads(format!("date,easy,easy solution,hard,hard solution\n2031,{ONE},{one},{TWO},{two}\n"), &[ONE, TWO]);
    reads(format!("date,easy,hash\n2031,{ONE},{}\n", "1234567890".repeat(8).split_at(77).0), &[ONE]);
    let spaced = |puzzle: &str| bare_rows(puzzle).trim().replace('\n', " ");
    reads(
        format!("date,easy,solution,hard\n2031,{},{},{}\n", spaced(ONE), spaced(&one), spaced(TWO)),
        &[ONE, TWO],
    );
    let canonical = parlour::sudoku::canonical_form(&grid(ONE)).unwrap();
    reads(format!("puzzle,canonical,later\n{ONE},{canonical},{}\n", played(ONE)), &[ONE]);
}

#[test]
fn a_header_may_start_with_a_hash_or_name_the_puzzles_number() {
    for (header, first) in [
        ("#,Puzzle", "1,"),
        ("\"#\",Puzzle", "1,"),
        ("#,Easy", "1,"),
        ("Puzzle,Code", "No. 1,"),
        ("# puzzle", ""),
        ("Puzzle #,Grid", "1,"),
        ("Puzzle,Sudoku", "Monday,"),
        ("Clues,Puzzle Data", "27,"),
        ("Unsolved Puzzle", ""),
    ] {
        let reading =
            reads(format!("{header},Rating,Author\n{first}{ONE},3,Ann\n{first}{TWO},4,Bo\n"), &[ONE, TWO]);
        assert_eq!(reading.each(Property::Creator), ["Ann", "Bo"], "{header}");
        assert_eq!(reading.found[1].puzzle.rating.map(|rating| rating.get()), Some(4), "{header}");
    }
}

#[test]
fn a_placeholder_in_the_first_row_does_not_move_the_puzzles_column() {
    let file = format!("puzzle,backup,author\nTBD,{ONE},Ann\n{TWO},,Bo\n");
    rejects(&file, &[TWO], "puzzle-length", 2, "holds `TBD`");
}
