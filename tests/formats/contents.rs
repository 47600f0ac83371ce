//! A whole file's puzzles and their places, and packs among the other formats.

use parlour::formats::{Contents, Format, ReadOptions, Reader};
use parlour::publish::inspect;
use parlour::spp::{self, Credits, Property, Puzzle};

use crate::samples::*;

#[test]
fn every_puzzle_of_a_text_is_located() {
    let file = format!(
        "\u{FEFF}é {ONE}\r\n7, {}\r{}x: {}\n",
        &TWO[1..],
        bare_rows(TWO),
        ONE.replace('9', "?").replacen('4', "A", 1)
    );
    let report = inspect("a.txt", &file, None, |_| Ok(())).unwrap();
    let found =
        report.puzzles.iter().map(|at| (at.number, at.place.line, at.place.column, at.length, at.grid));
    assert_eq!(
        found.collect::<Vec<_>>(),
        [
            (1, 1, 3, Some(81), Some(grid(ONE))),
            (2, 2, 4, Some(80), None),
            (3, 3, 1, None, Some(grid(TWO))),
            (4, 12, 4, Some(81), None)
        ]
    );
    let contents = Contents::read(file.as_bytes(), &ReadOptions::default()).unwrap();
    assert_eq!((contents.format, contents.puzzles.len(), contents.diagnostics.len()), (Format::Lines, 2, 2));
}

#[test]
fn a_damaged_pack_is_still_told_from_other_formats() {
    let format = |text: &str| inspect("a.txt", text, None, |_| Ok(())).unwrap().format.map(|info| info.name);
    assert_eq!(format("1 <?xml?>\n2 <puzzlePack>"), Some(Format::Spp));
    assert_eq!(format(&format!("puzzle,id\n{ONE},1")), Some(Format::Csv));
    assert_eq!(format("Dear Al,"), None);
}

#[test]
fn credits_in_comments_reach_their_puzzles_in_a_pack_of_any_length() {
    let mut writer = spp::Writer::plain(Vec::new()).unwrap();
    for number in 1..=60_000 {
        let mut puzzle = Puzzle::new(grid(if number == 3 { TWO } else { ONE }), None);
        puzzle.credits.add(Property::Creator, if number % 29_999 == 2 { "Al" } else { "" });
        writer.push(&puzzle).unwrap();
    }
    let file = String::from_utf8(writer.finish(&Credits::default()).unwrap()).unwrap().replace(TWO, "7.9");
    let reading = Reading::of(&file).unwrap();
    let credited = reading.found.iter().filter(|found| found.puzzle.credits.get(Property::Creator) == ["Al"]);
    assert_eq!(credited.map(|found| found.number).collect::<Vec<_>>(), [2, 30_001, 60_000]);
    assert_eq!((reading.found.len(), reading.found[2].place.line), (59_999, 7));
    let third = Reader::new(file.as_bytes()).unwrap().nth(2).unwrap().unwrap();
    assert_eq!(third, parlour::formats::Entry::Rejected(reading.rejected[0].clone()));

    let mut reader = Reader::ignoring_credits(file.as_bytes(), &ReadOptions::default()).unwrap();
    assert_eq!(reader.by_ref().count(), 60_000);
    assert_eq!(reader.skipped_credits(), &[Property::Creator].into());
}

#[test]
fn a_credit_that_is_not_kept_need_not_decode() {
    for file in [
        format!("# Author: Zoë\n{ONE}\n"),
        format!("% Zoë\n{}", bare_rows(ONE)),
        format!("puzzle,author\n{ONE},Zoë\n"),
        format!(r#"{{"puzzle": "{ONE}", "author": "Zoë"}}"#),
        format!("<puzzlePack><puzzles><puzzle>{ONE}</puzzle></puzzles></puzzlePack><!-- creator: Zoë -->"),
    ] {
        let latin: Vec<u8> = file.chars().map(|c| c as u8).collect();
        assert_eq!(Reading::of(&latin).unwrap_err().code(), "encoding", "{file}");
        let reader = Reader::ignoring_credits(&latin[..], &ReadOptions::default()).unwrap();
        assert_eq!(Reading::from(reader).unwrap().grids(), [ONE], "{file}");
    }
}
