//! A rewrite keeps all that the pack held, and twice is the same as once.

use std::io::Cursor;

use parlour::spp::{self, Changes, Pack, Property, Puzzle};
use parlour::sudoku::Rating;

use crate::samples::{NAMESPACES, PUZZLES, codes, formatted, mutations, pack_of, pack_with};

pub fn rewritten(pack: &str, changes: &Changes) -> String {
    let mut bytes = Vec::new();
    spp::rewrite(Cursor::new(pack), &mut bytes, changes).unwrap();
    let text = String::from_utf8(bytes).unwrap();
    assert_eq!(formatted(&text).unwrap(), text);
    text
}

fn puzzle(index: usize, rating: u8) -> Puzzle {
    Puzzle::new(PUZZLES[index].parse().unwrap(), Rating::new(rating))
}

#[test]
fn formatting_fixes_and_keeps() {
    let [first, second, ..] = PUZZLES;
    let messy = format!(
        "\r\n<?xml version='1.0' encoding='utf-16'?><!-- top --><PuzzlePack v='\"'><puzzles rating='01' by=\"me\">\
         <Puzzle> {}\r\n</Puzzle> <!-- beside -->\r\n<!-- above --><puzzle>{}</puzzle></puzzles>\
         <extra>  a\r\n<b/>&amp;</extra></PuzzlePack><?end?>",
        first.replace('.', "0"),
        second.replace("...", "…"),
    );
    let tidy = format!(
        r#"<?xml version="1.0" encoding="utf-8"?>
<!-- top -->
<puzzlePack v='"'>
   <puzzles rating="1" by="me">
      <puzzle>{first}</puzzle> <!-- beside -->
      <!-- above -->
      <puzzle>{second}</puzzle>
   </puzzles>
   <extra>  a
<b/>&amp;</extra>
</puzzlePack>
<?end?>
"#
    );
    assert_eq!(formatted(messy).unwrap(), tidy);
}

#[test]
fn any_pack_that_formats_keeps_its_content_and_settles() {
    let count = |text: &str, is_kind: fn(&roxmltree::Node) -> bool| {
        roxmltree::Document::parse(text).map(|document| document.descendants().filter(is_kind).count()).ok()
    };
    let mut formats = 0;
    for pack in mutations(5, 6000) {
        let Ok(once) = formatted(&pack) else { continue };
        formats += 1;
        assert_eq!(formatted(&once).unwrap(), once, "{pack}");
        assert_eq!(Pack::read(once.as_bytes()).unwrap(), Pack::read(pack.as_bytes()).unwrap());
        for is_kind in
            [|node: &roxmltree::Node| node.is_element(), |node: &roxmltree::Node| node.is_comment()]
        {
            assert!(
                count(&pack, is_kind).is_none_or(|before| count(&once, is_kind) == Some(before)),
                "{pack}\n{once}"
            );
        }
    }
    assert!(formats > 200, "{formats}");
}

#[test]
fn new_ratings_start_groups_and_keep_the_order() {
    let pack = pack_of(&PUZZLES[..4]).replace("\"1\">", "\"1\"><!-- first -->");
    let text = rewritten(&pack, Changes::default().rate([3, 3, 0, 5].map(Rating::new)));
    assert_eq!(
        Pack::read(text.as_bytes()).unwrap().puzzles,
        [puzzle(0, 3), puzzle(1, 3), puzzle(2, 1), puzzle(3, 5)]
    );
    assert!(text.contains("<puzzles rating=\"3\">\n      <!-- first -->"));
    assert_eq!(codes(text), ["mixed-ratings"]);
}

#[test]
fn appended_puzzles_join_the_last_group_before_the_credits() {
    let credits =
        format!("<!-- c --><rdf:RDF {NAMESPACES}><rdf:Description rdf:about='' dc:title='T'/></rdf:RDF>");
    let mut credited = puzzle(3, 4);
    credited.credits.add(Property::Creator, "Guest");
    let text =
        rewritten(&pack_with(&credits), Changes::default().append(puzzle(2, 0)).append(credited.clone()));
    let pack = Pack::read(text.as_bytes()).unwrap();
    assert_eq!(pack.puzzles, [puzzle(0, 1), puzzle(1, 1), puzzle(2, 1), credited]);
    assert_eq!(pack.credits.get(Property::Title), ["T"]);
    assert_eq!((text.matches("<puzzles").count(), text.matches("<rdf:RDF").count()), (2, 1));
    assert!(text.rfind("</puzzles>") < text.find("<!-- c -->"));

    for empty in ["<puzzlePack/>", "<puzzlePack><puzzles rating='1'/></puzzlePack>"] {
        assert_eq!(rewritten(empty, Changes::default().append(puzzle(0, 1))), pack_of(&PUZZLES[..1]));
    }
}

#[test]
fn a_puzzle_is_replaced_by_its_number() {
    let pack = pack_of(&PUZZLES[..2]);
    assert_eq!(
        rewritten(&pack, Changes::default().replace(2, puzzle(5, 1).grid)),
        pack_of(&[PUZZLES[0], PUZZLES[5]])
    );
    let beyond =
        spp::rewrite(Cursor::new(&pack), Vec::new(), Changes::default().replace(3, puzzle(5, 1).grid));
    assert_eq!(beyond.unwrap_err().code(), "no-such-puzzle");
}

#[test]
fn a_plain_pack_has_three_elements_and_its_credits_in_comments() {
    let pack = pack_with(&format!(
        "<note>a -- b</note><rdf:RDF {NAMESPACES}><rdf:Description rdf:about=''><dc:title>A --- B</dc:title></rdf:Description>\
         <rdf:Description rdf:about='#p2' dc:creator='Guest'/></rdf:RDF>"
    ));
    let mut plain = Vec::new();
    spp::to_plain(pack.as_bytes(), &mut plain).unwrap();
    let comments =
        "<!-- title: A -&#45;- B -->\n<!-- puzzle 2, creator: Guest -->\n<!-- <note>a - - b</note> -->\n";
    assert_eq!(String::from_utf8(plain).unwrap(), pack_of(&PUZZLES[..2]) + comments);
}
