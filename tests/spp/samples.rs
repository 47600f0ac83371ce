//! Packs for the tests to start from.

use std::fs;
use std::path::PathBuf;

use parlour::spp;

use crate::common::project_file;

/// Each has one solution, and none is another in disguise.
pub const PUZZLES: [&str; 8] = [
    ".65..7.4.7.41....9.92..6..7.4.2.3.966.95.48.221.7.9.5.8..4..96.4....57.8.5.6..42.",
    "..5.4.6..7.4.83..56891.7..4.7.594.83.........91.278.5.3..8.95474..73.8.1..7.1.2..",
    ".953.18626.38.2..724.....91.2.6..7.....5.4.....1..7.2.43.....595..4.91.61692.547.",
    "61.45932.4.....6..3.7216.....59..1.6..13.75..9.4..57.....5912.3..2.....8.93782.61",
    "539.2..84..8.3..7.167.....9.7..14395...6.2...81537..2.9.....743.8..4.9..45..9.168",
    "1....6.5....79.1.6..425.98.6..14.328.39...67.812.67..9.43.857..2.1.73....5.4....3",
    "8.5.6.97.6.4..95.3......61.3.89.514...26.43...478.12.5.39......5.62..4.1.71.5.8.9",
    ".47...68..3...6.211658.39....6..435.5.3...4.8.713..2....21.873931.7...4..84...16.",
];

pub const NAMESPACES: &str =
    r#"xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#" xmlns:dc="http://purl.org/dc/elements/1.1/""#;

/// A pack in the standard layout, whose first puzzle is on line 4.
pub fn pack_of(puzzles: &[impl AsRef<str>]) -> String {
    let lines: String =
        puzzles.iter().map(|cells| format!("      <puzzle>{}</puzzle>\n", cells.as_ref())).collect();
    format!(
        "<?xml version=\"1.0\" encoding=\"utf-8\"?>\n<puzzlePack>\n   <puzzles rating=\"1\">\n{lines}   </puzzles>\n</puzzlePack>\n"
    )
}

/// A pack of two puzzles, the second with the id `p2`, and `rest` after its group.
pub fn pack_with(rest: &str) -> String {
    pack_of(&PUZZLES[..2])
        .replace(&format!("<puzzle>{}", PUZZLES[1]), &format!("<puzzle id=\"p2\">{}", PUZZLES[1]))
        .replace("</puzzlePack>", &format!("{rest}\n</puzzlePack>"))
}

/// Valid puzzles that all differ: the samples with their digits swapped.
pub fn distinct_puzzles(count: usize) -> Vec<String> {
    let relabelled = |index: usize| {
        let (mut unused, mut rank) = (b"123456789".to_vec(), index / PUZZLES.len());
        let mut next_label = |left: usize| {
            let label = unused.remove(rank % left);
            rank /= left;
            label
        };
        let labels: Vec<u8> = (1..=9).rev().map(&mut next_label).collect();
        let relabel =
            |cell: u8| char::from(if cell == b'.' { cell } else { labels[usize::from(cell - b'1')] });
        PUZZLES[index % PUZZLES.len()].bytes().map(relabel).collect()
    };
    (0..count).map(relabelled).collect()
}

/// The packs of the `valid` or the `invalid` folder.
pub fn fixtures(kind: &str) -> Vec<PathBuf> {
    let folder = fs::read_dir(project_file("fixtures/spp/v1").join(kind)).unwrap();
    let mut packs: Vec<_> =
        folder.map(|entry| entry.unwrap().path()).filter(|path| path.extension().unwrap() == "spp").collect();
    packs.sort();
    assert!(packs.len() >= 5);
    packs
}

pub fn codes(pack: impl AsRef<[u8]>) -> Vec<&'static str> {
    spp::validate(pack.as_ref()).iter().map(|diagnostic| diagnostic.code).collect()
}

pub fn formatted(pack: impl AsRef<[u8]>) -> parlour::Result<String> {
    let mut bytes = Vec::new();
    spp::format(pack.as_ref(), &mut bytes)?;
    Ok(String::from_utf8(bytes).unwrap())
}

/// Packs that each differ by a few seeded slips from one that uses every kind of markup.
pub fn mutations(seed: u64, count: usize) -> impl Iterator<Item = String> {
    const SLIPS: [&str; 40] = [
        "<",
        ">",
        "&",
        "\"",
        "'",
        "/",
        "=",
        " ",
        "\n",
        "\r",
        "-",
        "--",
        "?",
        "!",
        "[",
        "]",
        "]]>",
        ";",
        "#",
        "x",
        "1",
        ".",
        "\u{1}",
        "é",
        "“",
        "\u{FFFE}",
        "<a>",
        "</a>",
        "<b/>",
        "<puzzle>",
        "</puzzle>",
        "</puzzles>",
        "<!--",
        "-->",
        "<![CDATA[",
        "&amp;",
        "&#49;",
        "&#1;",
        "<?p ?>",
        " a='1'",
    ];
    let rich = pack_with(&format!(
        "<!-- note --><?tool a?><extra k='v &amp; w'>t<![CDATA[<c>]]>&#233;<e/></extra>\n<rdf:RDF {NAMESPACES}>\
         <rdf:Description rdf:about=''><dc:title>T &lt; U</dc:title></rdf:Description></rdf:RDF>"
    ));
    let subset = "<!DOCTYPE puzzlePack [<!ELEMENT puzzles (puzzle+,(a|b)*)><!ELEMENT a (#PCDATA|b)*>\
                  <!ATTLIST a k (x|y) 'x' l CDATA #IMPLIED><!NOTATION n PUBLIC 'p'><!-- c -->]>\n<puzzlePack>";
    let originals = [pack_of(&PUZZLES[..1]), rich, pack_of(&[""]).replace("<puzzlePack>", subset)];
    let mut random = fastrand::Rng::with_seed(seed);
    (0..count).map(move |_| {
        let mut text: Vec<char> = originals[random.usize(..originals.len())].chars().collect();
        for _ in 0..random.usize(1..=2) {
            let start = random.usize(..=text.len());
            let end = (start + [0, 0, 1, 1, 3, 12][random.usize(..6)]).min(text.len());
            let slip = if start < end && random.bool() { "" } else { SLIPS[random.usize(..SLIPS.len())] };
            text.splice(start..end, slip.chars());
        }
        text.into_iter().collect()
    })
}

/// Whether we take `pack` for well-formed XML.
pub fn is_well_formed(pack: impl AsRef<[u8]>) -> bool {
    !codes(pack).iter().any(|code| ["xml-syntax", "encoding", "limit-exceeded"].contains(code))
}
