//! Solo's game ids and saved games.

use parlour::formats::Format;

use crate::samples::*;

/// The givens of `puzzle` as Solo writes them.
fn description(puzzle: &str) -> String {
    let mut text = String::new();
    for run in puzzle.as_bytes().chunk_by(|a, b| (*a == b'.') == (*b == b'.')) {
        match run[0] {
            b'.' => text.extend(run.chunks(26).map(|blanks| char::from(b'a' + blanks.len() as u8 - 1))),
            _ => text += &joined(str::from_utf8(run).unwrap(), "_", ""),
        }
    }
    text
}

fn save(records: &[(&str, &str)]) -> String {
    let start = [("SAVEFILE", "Simon Tatham's Portable Puzzle Collection"), ("VERSION", "1")];
    start.iter().chain(records).map(|(key, value)| format!("{key:8}:{}:{value}\n", value.len())).collect()
}

#[test]
fn an_id_is_read_alone_and_among_other_text() {
    let givens = description(TWO);
    assert_eq!(reads(format!("3x3:{givens}"), &[TWO]).format, Format::Solo);
    for id in ["3:", "3x3db:", "3x3md4du:", "Game ID: 3x3:", "https://example.org/solo.html#3x3%3A", "7,3x3:"]
    {
        reads(format!("{ONE}\n{id}{givens} easy\n{ONE}\n"), &[ONE, TWO, ONE]);
    }
    reads(format!("id,puzzle\n1,3x3:{}\n", description(AMBIGUOUS)), &[AMBIGUOUS]);
    reads(format!("3:easy\n12:30pm\n4x4:intro2\n3x3:{ONE}\n3x3:{}\n", zeros(TWO)), &[ONE, TWO]);
}

#[test]
fn an_id_that_is_no_classic_puzzle_is_refused_once_by_name() {
    let givens = description(TWO);
    for (id, code, words) in [
        (format!("3x3x:{givens}"), "unsupported-variant", "diagonal"),
        (format!("9j:{givens},{}", "a_b".repeat(30)), "unsupported-variant", "jigsaw"),
        (format!("3x3k:zzzc,{},{}", "_a".repeat(45), "7a12_".repeat(16)), "unsupported-variant", "killer"),
        (format!("2x3:{}", description(&"1..4.2".repeat(6))), "unsupported-variant", "6×6"),
        (format!("4x4:{}", "16_3n".repeat(16)), "unsupported-variant", "16×16"),
        (format!("3x3:{}", description(&TWO[..70])), "puzzle-length", "70 cells"),
        (format!("3x3:{}", givens.replacen("8_1", "81a", 1)), "puzzle-character", "`81`"),
        (format!("3x3:3x3:{givens}"), "puzzle-length", "26 cells"),
        ("3x3db#529619113385357".to_owned(), "puzzle-link", "seed"),
    ] {
        rejects(&format!("{ONE}\n{id}\n"), &[ONE], code, 2, words);
    }
}

#[test]
fn a_saved_game_gives_its_givens() {
    let game = |puzzle| {
        save(&[
            ("GAME", "Solo"),
            ("PARAMS", "3x3x"),
            ("CPARAMS", "3x3db"),
            ("SEED", "529619113385357"),
            ("DESC", &description(puzzle)),
            ("AUXINFO", &"0a91".repeat(81)),
            ("MOVE", "R0,0,9"),
            ("SOLVE", &format!("S{}", joined(&solved(puzzle), ",", ""))),
        ])
    };
    assert_eq!(
        reads(game(ONE) + &game(TWO).replace('\n', "\r\n") + ONE, &[ONE, TWO, ONE]).format,
        Format::Solo
    );
}

#[test]
fn a_saved_game_that_is_no_classic_puzzle_is_refused_once() {
    let givens = description(ONE);
    let game = |name, parameters| save(&[("GAME", name), ("CPARAMS", parameters), ("DESC", &givens)]);
    rejects(&game("Solo", "3x3xdb"), &[], "unsupported-variant", 5, "diagonal");
    rejects(&game("Loopy", "7x7t0"), &[], "unsupported-variant", 3, "`Loopy`");
    let whole = game("Solo", "3x3");
    rejects(&whole[..whole.len() - 9], &[], "puzzle-length", 5, "cut off");
    rejects(&save(&[("GAME", "Solo")]), &[], "puzzle-length", 1, "ends before its givens");
}
