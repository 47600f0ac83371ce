//! One puzzle a line.

mod credits;
mod solo;

use parlour::formats::{Format, ReadOptions, Reader};
use parlour::spp::Property;

use crate::samples::*;

#[test]
fn a_puzzle_is_found_among_whatever_shares_its_line() {
    let (digits, solution) = (zeros(ONE), solved(ONE));
    for line in [
        format!("{ONE} #Easy"),
        format!("{ONE}#17"),
        format!("  {digits}\t"),
        format!("{ONE}   ED=2.3/1.2/1.2   18C"),
        format!("123456789012 {digits}  2.3"),
        format!("12. {ONE}"),
        format!("{ONE}\t2 from http://example.org/t.php?p=10478"),
        format!("{digits}:{solution}"),
        format!("{solution};{digits}"),
        format!("https://example.org/v2/play?level=3&bd={digits}"),
        format!("https://example.org/{digits}/easy"),
        format!("https://example.org/?{digits}"),
        format!("https://example.org/{digits}.html"),
        format!("{digits}{solution}"),
        format!("- answer: {solution}\n  puzzle: {ONE}"),
        bare_rows(&digits).trim().replace('\n', "-"),
        format!("easy_{digits}"),
        format!("**{ONE}**"),
        format!("[code]{ONE}[/code]"),
        format!("puzzle = \"{ONE}\";"),
        format!("{ONE} {}", ONE.replacen('.', &solution[..1], 1)),
    ] {
        reads(format!("{line}\n{TWO}\n"), &[ONE, TWO]);
    }
}

#[test]
fn blanks_have_many_spellings() {
    for blank in ["0", "_", "*", "x", "X", "-", "?", " ", "\u{A0}", "·"] {
        reads(format!("{}\n{}\n", ONE.replace('.', blank), TWO.replace('.', blank)), &[ONE, TWO]);
    }
    reads(ONE.replace("...", "…"), &[ONE]);
}

#[test]
fn cells_may_stand_apart() {
    let in_rows = |separator| bare_rows(ONE).trim().replace('\n', separator);
    for line in [joined(ONE, ",", "0"), joined(ONE, ",", ""), joined(ONE, " ", "."), joined(ONE, "\t", "")] {
        reads(line, &[ONE]);
    }
    for line in [in_rows(" "), in_rows("/"), in_rows("|"), format!("Puzzle no. 12: {}", in_rows(" "))] {
        reads(line, &[ONE]);
    }
    reads(joined(&format!("{ONE}{}", solved(ONE)), ",", "0"), &[ONE]);
    reads(format!("{ONE} {TWO}"), &[ONE, TWO]);
}

#[test]
fn titles_counts_rules_and_comments_are_no_puzzles() {
    let (dashes, dots) = ("-".repeat(81), ".".repeat(30));
    let file = format!(
        "Top 2 of 2024\n2024-03-09\n49151\n{dashes}\n# was {TWO}\nIndex 1{dots}12\n{ONE}\n\n// end\n"
    );
    assert_eq!(reads(file, &[ONE]).found[0].place.line, 7);
    warns(&format!("{ONE}\n#2 {TWO}\n"), &[ONE], "extra-grid", 2, "comment");
}

#[test]
fn any_encoding_and_line_end_gives_the_same() {
    for end in ["\n", "\r\n", "\r"] {
        let file = format!("# Author: Zoë{end}{ONE}{end}{TWO}");
        let utf16 =
            |bytes: fn(u16) -> [u8; 2]| format!("\u{FEFF}{file}").encode_utf16().flat_map(bytes).collect();
        let files: [Vec<u8>; 3] =
            [format!("\u{FEFF}{file}").into(), utf16(u16::to_le_bytes), utf16(u16::to_be_bytes)];
        for bytes in files {
            let reading = reads(bytes, &[ONE, TWO]);
            assert_eq!((reading.found[1].place.line, reading.found[1].number), (3, 2));
            assert_eq!(reading.credits.get(Property::Creator), ["Zoë"]);
        }
    }
    reads(format!("{ONE}\n\u{FEFF}{TWO}\n\u{1A}"), &[ONE, TWO]);
}

#[test]
fn lines_are_counted_rightly_across_blocks() {
    for end in ["\n", "\r\n", "\r", " x\r\n"] {
        let reading = Reading::of(format!("{ONE}{end}").repeat(9000)).unwrap();
        assert_eq!(reading.found.len(), 9000);
        assert!(reading.found.iter().all(|found| found.place.line == found.number));
    }
}

#[test]
fn what_is_nearly_a_puzzle_is_rejected_with_its_line() {
    let solution = solved(TWO);
    for (line, code, words) in [
        (TWO[..80].to_owned(), "puzzle-length", "80 cells"),
        (format!("{TWO}."), "puzzle-length", "82 cells"),
        (format!("{} #cut", &TWO[..40]), "puzzle-length", "40 cells"),
        (TWO[..20].to_owned(), "puzzle-length", "20 cells"),
        (TWO[..7].to_owned(), "puzzle-length", "7 cells"),
        (TWO.replacen('4', "A", 1), "puzzle-character", "r1c8 holds `A`"),
        (TWO.replace('.', "o"), "puzzle-character", "r1c2"),
        (joined(TWO, " ", "e"), "puzzle-character", "r1c2 holds `e`"),
        (joined(TWO, ",", "○"), "puzzle-character", "r1c2 holds `○`"),
        (format!("{},{solution}", &zeros(TWO)[1..]), "puzzle-length", "80 cells"),
        (format!("7.09E+80,{solution}"), "puzzle-length", "spreadsheet"),
        (joined(&TWO[1..], " ", "0"), "puzzle-length", "80 cells"),
        (bare_rows(TWO).replacen("813", "83", 1).replace('\n', " "), "puzzle-length", "80 cells"),
        ("1.3.5.7.9".repeat(81), "candidate-grid", "729"),
        ("12 ".repeat(81), "candidate-grid", "81 lists"),
        ("1..4.2".repeat(6), "unsupported-variant", "6×6"),
        ("1..4".repeat(4), "unsupported-variant", "4×4"),
        ("1..A.G.7".repeat(32), "unsupported-variant", "16×16"),
        (format!("3x3::k:{}", "2304:".repeat(81)), "unsupported-variant", "killer"),
        (
            format!("{TWO} {}", (1..=9).map(|n| n.to_string().repeat(9)).collect::<String>()),
            "unsupported-variant",
            "jigsaw",
        ),
    ] {
        rejects(&format!("{ONE}\n{line}\n{ONE}\n"), &[ONE, ONE], code, 2, words);
    }
}

#[test]
fn a_solution_is_checked_and_is_no_second_puzzle() {
    let solution = solved(ONE);
    reads(format!("{ONE}\n{solution}\n{TWO}\n{}\n", solved(TWO)), &[ONE, TWO]);
    reads(format!("{ONE}\n{TWO}\nSolutions\n{solution}\n{}\n", solved(TWO)), &[ONE, TWO]);
    warns(&format!("{ONE} {}0", &solution[..80]), &[ONE], "wrong-solution", 1, "r9c9");
    warns(&format!("{ONE} {}{}", &solution[1..2], &solution[1..]), &[ONE], "wrong-solution", 1, "r1c1");
    warns(&format!("{ONE} {}", &solution[..70]), &[ONE], "wrong-solution", 1, "not a grid");
    warns(
        &format!("{ONE}\n{TWO}\n{TWO}\n{}.\n", &solved(TWO)[..80]),
        &[ONE, TWO, TWO],
        "wrong-solution",
        4,
        "r9c9",
    );
    let above = reads(format!("{solution}\n{ONE}\n{}\n{TWO}\n", solved(TWO)), &[ONE, TWO]);
    assert_eq!(above.found[1].number, 2);
    warns(&solution, &[&solution], "solved-grid", 1, "no empty cell");
}

#[test]
fn every_puzzle_on_a_line_of_code_is_read() {
    let (one, two, first, second) = (zeros(ONE), zeros(TWO), solved(ONE), solved(TWO));
    for line in [
        format!("var bank = [\"{one}\", \"{two}\"];"),
        format!("INSERT INTO t VALUES (1,'{one}','{first}'),(2,'{two}','{second}');"),
        format!("[{{answer: '{first}', q: '{one}'}}, {{answer: '{second}', q: '{two}'}}]"),
        format!("p = ['{one}', '{two}']; s = ['{first}', '{second}']"),
        format!("add('{one}', '{}'); add('{two}', '{}')", played(ONE), played(TWO)),
        format!("{ONE};{TWO};7.2"),
    ] {
        reads(line, &[ONE, TWO]);
    }
    reads(format!("bank = ['{one}', '{one}', '{two}']"), &[ONE, ONE, TWO]);
    rejects(
        &format!("bank = ['{one}', '{}', '{two}']", &two[1..]),
        &[ONE, TWO],
        "puzzle-length",
        1,
        "80 cells",
    );
    rejects(
        &format!("bank = ['{one}', '{}', '{two}']", played(ONE)),
        &[ONE, TWO],
        "ambiguous",
        1,
        "player's",
    );
}

#[test]
fn a_players_position_is_no_puzzle() {
    let (position, other) = (played(ONE), played(TWO));
    let entries: String =
        position.chars().zip(ONE.chars()).map(|(a, b)| if b == '.' { a } else { '.' }).collect();
    let mask = ONE.replace(|c| c != '.', "1").replace('.', "0");
    for line in [[ONE, &position], [&position, ONE], [ONE, &entries], [&entries, ONE], [&position, &mask]] {
        reads(line.join(","), &[ONE]);
    }
    reads(format!("puzzle: {ONE}\nstate: {position}\npuzzle: {TWO}\nstate: {other}\n"), &[ONE, TWO]);
    reads(format!("current = {position}\ngivens = {ONE}\ncurrent = {other}\ngivens = {TWO}\n"), &[ONE, TWO]);
    rejects(&format!("{TWO}\ncurrent: {position}\n"), &[TWO], "ambiguous", 2, "a given, or the player's");
    rejects(&format!("{} {mask}", solved(ONE)), &[], "ambiguous", 1, "mask");
}

#[test]
fn a_link_that_holds_no_puzzle_is_an_error_unless_it_is_a_reference() {
    let link = "https://sudokupad.app/abc123xyz";
    rejects(&format!("{ONE}\nToday: {link}\n{TWO}\n"), &[ONE, TWO], "puzzle-link", 2, "");
    rejects(&format!("id,puzzle\n1,{ONE}\n2,{link}\n"), &[ONE], "puzzle-link", 3, "");
    reads(format!("{ONE} {link}\nSource: {link}\n{TWO}\n"), &[ONE, TWO]);
}

#[test]
fn bytes_that_do_not_decode_matter_only_in_text_that_is_kept() {
    let latin = |file: String| file.chars().map(|c| c as u8).collect::<Vec<u8>>();
    reads(latin(format!("# für Zoë\nRätsel\n{ONE} très dur\nid,puzzle,note\n1,{TWO},ü\n")), &[ONE, TWO]);
    for (file, line) in [
        (format!("{ONE}\n# Author: Zoë\n{TWO}\n"), 2),
        (format!("puzzle,author\n{ONE},Al\n{TWO},Zoë\n"), 3),
        (format!("\nZoë\n{}", bare_rows(ONE)), 2),
        (format!("#AZoë\n{}", bare_rows(ONE)), 1),
    ] {
        let file = latin(file);
        let error = Reading::of(&file).unwrap_err();
        assert_eq!((error.code(), error.diagnostic().place.unwrap().line), ("encoding", line));
        let options = ReadOptions { encoding: "windows-1252".parse().unwrap(), ..ReadOptions::default() };
        let reading = Reading::from(Reader::with_options(&file[..], &options).unwrap()).unwrap();
        assert!(reading.found.last().unwrap().puzzle.credits.iter().any(|(_, value)| value == "Zoë"));
    }
}

#[test]
fn hodoku_lines_give_their_givens() {
    let played = format!("+9+3{}", &ONE[2..]);
    let file = format!("# :0000:x:{TWO}:::\r\n:0100:3:{played}:312 313:314::\r\n");
    assert_eq!(reads(file, &[ONE]).format, Format::Hodoku);
    rejects(&format!(":0000:x:{}:::", &played[..80]), &[], "puzzle-length", 1, "78 cells");
}

#[test]
fn what_is_not_text_is_named() {
    for (file, words) in
        [(&b"PK\x03\x04abc"[..], "zip"), (b"%PDF-1.7", "PDF"), (b"\x7FELF\0\0\0\0\0", "binary")]
    {
        let error = Reader::new(file).unwrap_err();
        assert_eq!(error.code(), "unknown-format");
        assert!(error.to_string().contains(words), "{error}");
    }
}

#[test]
fn a_line_may_have_one_mebibyte() {
    let file = |length: usize| format!("{ONE}\n{TWO} {}\n", "z".repeat(length - 82));
    reads(file(1 << 20), &[ONE, TWO]);
    let error = Reading::of(file((1 << 20) + 1)).unwrap_err();
    assert_eq!((error.code(), error.diagnostic().place.unwrap().line), ("limit-exceeded", 2));
}
