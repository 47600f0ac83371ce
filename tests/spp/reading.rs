//! The same puzzles, however the file is saved or delivered.

use std::fs;
use std::io::{self, Read};

use parlour::diagnostic::Diagnostic;
use parlour::spp::{self, CheckOptions, Pack, Property, Puzzle, Reader, Validator};
use parlour::sudoku::Rating;

use crate::samples::{PUZZLES, codes, distinct_puzzles, fixtures, mutations, pack_of};

fn grids(pack: impl AsRef<[u8]>) -> Vec<String> {
    Pack::read(pack.as_ref()).unwrap().puzzles.iter().map(|puzzle| puzzle.grid.to_string()).collect()
}

fn check(source: impl Read, threads: usize) -> Vec<Diagnostic> {
    let mut options = CheckOptions::default();
    options.threads = threads;
    let mut found = Vec::new();
    let collect = |diagnostic| {
        found.push(diagnostic);
        Ok(())
    };
    Validator::new(options).unwrap().check(None, source, collect).unwrap();
    found
}

#[test]
fn the_frozen_valid_packs_open_whole() {
    let expected = [&PUZZLES[2..4], &PUZZLES[5..6], &PUZZLES[4..5], &PUZZLES[6..8], &PUZZLES[..2]];
    for (path, puzzles) in fixtures("valid").iter().zip(expected) {
        let bytes = fs::read(path).unwrap();
        assert_eq!(codes(&bytes), [""; 0], "{path:?}");
        assert_eq!(grids(&bytes), puzzles, "{path:?}");
    }
}

#[test]
fn every_way_of_saving_is_valid_and_silent() {
    let pack = pack_of(&PUZZLES[..3]);
    let utf16 = |text: String, to_bytes: fn(u16) -> [u8; 2]| {
        text.encode_utf16().flat_map(to_bytes).collect::<Vec<u8>>()
    };
    let spellings = [
        format!("\u{feff}{pack}").into_bytes(),
        utf16(format!("\u{feff}{pack}"), u16::to_le_bytes),
        utf16(format!("\u{feff}{}", pack.replace("utf-8", "UTF-16")), u16::to_be_bytes),
        utf16(pack.replace("utf-8", "UTF-16LE"), u16::to_le_bytes),
        [pack.replace("utf-8", "windows-1251").as_bytes(), b"<!-- \xC0\xED\xED\xE0 -->"].concat(),
        [pack.replace("utf-8", "Shift_JIS").as_bytes(), b"<!-- \x90\x94\x93\xC6 -->"].concat(),
        pack.replace('\n', "\r\n").into_bytes(),
        pack.replace('\n', "\r").into_bytes(),
        pack.replace('\n', "").replace("   ", "").into_bytes(),
        pack.replace("   ", "\t").replace('"', "'").into_bytes(),
        pack[pack.find("<puzzlePack").unwrap()..].into(),
        pack.replace("rating=\"1\"", "rating=' 01 ' xml:lang='en'")
            .replace("46.", "&#52;&#x36;<![CDATA[.]]>")
            .into_bytes(),
    ];
    for bytes in spellings {
        assert_eq!(spp::validate(&bytes), [], "{}", String::from_utf8_lossy(&bytes));
        assert_eq!(grids(bytes), PUZZLES[..3]);
    }
}

#[test]
fn places_count_lines_of_any_kind_and_columns_in_characters() {
    let pack = pack_of(&[PUZZLES[0], PUZZLES[1], PUZZLES[0]]).replace("      <puzzle>", "<!--é-->\t<puzzle>");
    for line_end in ["\n", "\r\n", "\r"] {
        let place =
            spp::validate(format!("\u{feff}{}", pack.replace('\n', line_end)).as_bytes())[0].place.unwrap();
        assert_eq!((place.line, place.column), (6, 18));
    }
}

struct Trickle<'a>(&'a [u8]);

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.0.read(&mut buffer[..1])
    }
}

#[test]
fn a_byte_at_a_time_gives_the_same_diagnostics() {
    let fixtures =
        fixtures("valid").into_iter().chain(fixtures("invalid")).map(|path| fs::read(path).unwrap());
    for bytes in fixtures.chain(mutations(2, 1500).map(String::into_bytes)) {
        assert_eq!(check(Trickle(&bytes), 1), spp::validate(&bytes), "{}", String::from_utf8_lossy(&bytes));
    }
}

/// Thousands of puzzles, of which every seventh has some fault.
fn faulty_pack() -> String {
    let mut random = fastrand::Rng::with_seed(3);
    let mut puzzles = distinct_puzzles(4000);
    for index in (0..puzzles.len()).step_by(7) {
        let (cell, earlier) = (random.usize(..81), puzzles[random.usize(..=index)].clone());
        match random.usize(..6) {
            0 => puzzles[index] = earlier,
            slip => puzzles[index].replace_range(cell..=cell, ["", "", "x", "5", "7", "."][slip]),
        }
    }
    pack_of(&puzzles)
}

#[test]
fn the_fast_path_and_the_general_path_agree() {
    let brief = |pack: &str| {
        let found = spp::validate(pack.as_bytes()).into_iter();
        found
            .map(|found| (found.code, found.message, found.place, found.puzzle, found.cells, found.help))
            .collect::<Vec<_>>()
    };
    for line_end in ["\n", "\r\n", "\r"] {
        let pack = faulty_pack().replace('\n', line_end);
        assert!(brief(&pack).len() > 300);
        assert_eq!(brief(&pack), brief(&pack.replace("</puzzle>", "</puzzle >")));
    }
}

#[test]
fn the_thread_count_changes_nothing() {
    let pack = faulty_pack();
    for threads in [2, 7] {
        assert_eq!(check(pack.as_bytes(), threads), check(pack.as_bytes(), 1));
    }
}

#[test]
fn a_reader_goes_on_after_a_bad_puzzle_and_fixes_zeros() {
    let pack = pack_of(&[PUZZLES[0], "12", &PUZZLES[1].replace('.', "0")]);
    let mut reader = Reader::new(pack.as_bytes());
    assert_eq!(reader.next().unwrap().unwrap().grid.to_string(), PUZZLES[0]);
    assert_eq!(
        reader.next().unwrap().unwrap_err().to_string(),
        "line 5, column 15: puzzle 2 has 2 characters, not 81"
    );
    assert_eq!(reader.next().unwrap().unwrap().grid.to_string(), PUZZLES[1]);
    assert_eq!((reader.number(), reader.place().line), (3, 6));
    assert!(reader.next().is_none());
}

#[test]
fn no_puzzle_is_skipped_in_silence() {
    let puzzle = format!("<puzzle>{}</puzzle>", PUZZLES[1]);
    for hidden in [
        format!("<section>{puzzle}</section>"),
        format!("<puzzles>{puzzle}</puzzles>"),
        PUZZLES[1].to_owned(),
        puzzle.replace("puzzle", "puzle"),
    ] {
        let pack = pack_of(&PUZZLES[..1]).replace("</puzzles>", &format!("{hidden}</puzzles>"));
        assert_eq!(Pack::read(pack.as_bytes()).unwrap_err().code(), "misplaced-element", "{hidden}");
    }
}

#[test]
fn what_is_written_reads_back_the_same() {
    let mut random = fastrand::Rng::with_seed(4);
    for _ in 0..50 {
        let mut pack = Pack::default();
        pack.credits.add(Property::Title, ["", "<b>&\"'</b> ]]> --", "两\nlines"][random.usize(..3)]);
        for cells in distinct_puzzles(random.usize(1..12)) {
            let mut puzzle = Puzzle::new(cells.parse().unwrap(), Rating::new(random.u8(0..3)));
            puzzle.credits.add(Property::Creator, ["", "", "Zoë & Co"][random.usize(..3)]);
            pack.puzzles.push(puzzle);
        }
        let bytes = pack.to_bytes().unwrap();
        assert_eq!(Pack::read(&bytes[..]).unwrap(), pack);
        assert_eq!(crate::samples::formatted(&bytes).unwrap().as_bytes(), bytes);
    }
    assert_eq!(Pack::default().to_bytes().unwrap_err().code(), "no-puzzles");
}

#[test]
fn no_break_spaces_are_named_once_and_read_as_spaces() {
    let pack = pack_of(&PUZZLES[..2]);
    let cases = [
        (pack.replace("   ", "\u{A0} \u{A0}"), vec!["misplaced-element"]),
        (pack.replace(' ', "\u{A0}") + "\u{A0}", vec!["xml-syntax", "misplaced-element"]),
        (pack.replacen("</puzzle>", "\u{A0}</puzzle>", 1), vec!["puzzle-whitespace"]),
    ];
    for (pasted, expected) in cases {
        assert_eq!(codes(&pasted), expected);
        assert!(
            check(pasted.as_bytes(), 1).iter().all(|found| found.message.contains("no-break space (U+00A0)"))
        );
        assert_eq!(grids(&pasted), PUZZLES[..2]);
        assert_eq!(crate::samples::formatted(&pasted).unwrap(), pack);
    }
}

#[test]
fn a_byte_that_does_not_decode_matters_to_a_reader_only_in_a_credit() {
    let pack = pack_of(&PUZZLES[..2]);
    let remarked = [pack.as_bytes(), b"<!-- caf\xE9 -->"].concat();
    assert_eq!(grids(&remarked), PUZZLES[..2]);
    assert_eq!(codes(&remarked), ["encoding"]);
    assert_eq!(crate::samples::formatted(&remarked).unwrap_err().code(), "encoding");

    let undeclared = pack.split_once('\n').unwrap().1;
    let credited = [undeclared.as_bytes(), b"<!-- creator: \xC8\xE2\xE0\xED -->"].concat();
    let error = Pack::read(&credited[..]).unwrap_err();
    let Diagnostic { code, place, action, .. } = error.diagnostic();
    assert_eq!((*code, place.unwrap().line), ("encoding", 7));
    assert_eq!(*action, Some(parlour::diagnostic::Action::ChooseEncoding));

    let declared = format!("{pack}<!-- creator: Иван -->");
    for file in [&credited[..], declared.as_bytes()] {
        let mut reader = Reader::with_encoding(file, "windows-1251".parse().unwrap());
        assert_eq!(reader.by_ref().map(Result::unwrap).count(), 2);
        assert_eq!(reader.credits().first(Property::Creator), Some("Иван"));
    }
}

#[test]
fn a_check_locates_every_puzzle_even_in_broken_xml() {
    let good = PUZZLES[0];
    let file = format!(
        "<puzzlePack>\n<puzzles rating=“1”>\n<!-- <puzzle> --><puzzle>{good}</puzzle>\n<puzzle id='a'>{}</puzzle>\n\
         <puzzle>{}\n{}</puzzle>\n<puzzle>é{}</puzzle>",
        &good[1..],
        &good[..9],
        &good[9..],
        &good[1..]
    );
    let report = parlour::publish::inspect("Easy.spp", &file, None, |_| Ok(())).unwrap();
    let found = report
        .puzzles
        .iter()
        .map(|at| (at.number, at.place.line, at.place.column, at.length, at.grid.is_some()));
    assert_eq!(
        found.collect::<Vec<_>>(),
        [
            (1, 3, 26, Some(81), true),
            (2, 4, 16, Some(80), false),
            (3, 5, 9, None, true),
            (4, 7, 9, Some(81), false)
        ]
    );
}

#[test]
fn a_rewrite_takes_the_encoding_of_a_pack_that_states_none() {
    let file = [
        b"<!-- Zo\xEB --><puzzlePack><puzzles><puzzle>",
        PUZZLES[0].as_bytes(),
        b"</puzzle></puzzles></puzzlePack>",
    ]
    .concat();
    assert_eq!(parlour::spp::format(&file[..], Vec::new()).unwrap_err().code(), "encoding");
    let mut out = Vec::new();
    parlour::spp::format_with(&file[..], &mut out, "windows-1252".parse().unwrap()).unwrap();
    assert!(String::from_utf8(out).unwrap().contains("<!-- Zoë -->"));
}
