//! What a fix or an edit must not lose.

use parlour::spp::{self, Pack, Property};

use crate::common::Sandbox;
use crate::samples::{NAMESPACES, PUZZLES, codes, distinct_puzzles, pack_of, pack_with};

fn with_pack(pack: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("Easy.spp", pack);
    sandbox
}

fn described(attributes: &str) -> String {
    let description = format!("<rdf:Description {attributes}><dc:creator>Bo</dc:creator></rdf:Description>");
    pack_with(&format!("<rdf:RDF {NAMESPACES}>{description}</rdf:RDF>"))
}

#[test]
fn the_plain_form_keeps_what_describes_something_else() {
    let sandbox = with_pack(&described(r#"rdf:about="https://acme.example/easy" dc:title="Tea""#));
    sandbox.run("spp meta Easy.spp --plain").exits(0);
    let plain = sandbox.text("Easy.spp");
    let comments = plain.split_once("</puzzlePack>").unwrap().1;
    assert!(["acme.example/easy", "Tea", "Bo"].iter().all(|text| comments.contains(text)), "{plain}");
}

#[test]
fn a_slip_in_a_descriptions_subject_is_reported_and_credits_nobody() {
    for slip in [r##"rdf:About="#p2""##, r##"rdf:abuot="#p2""##, r#"rdf:about="p2""#] {
        let pack = described(slip);
        assert_eq!(codes(&pack), ["bad-credits"], "{slip}");
        assert!(Pack::read(pack.as_bytes()).unwrap().credits.is_empty(), "{slip}");
    }
}

#[test]
fn a_plain_pack_stays_plain() {
    let sandbox = with_pack(&described(r##"rdf:about="#p2""##));
    sandbox.write("new.txt", PUZZLES[2]);
    for line in [
        "meta Easy.spp --plain",
        "meta Easy.spp --title Tea",
        "add Easy.spp new.txt --creator Cy",
        "meta Easy.spp --puzzle 2 --author Di",
    ] {
        sandbox.run(&format!("spp {line}")).exits(0);
    }
    let text = sandbox.text("Easy.spp");
    assert!(!text.contains("rdf") && !text.contains("id="), "{text}");
    let pack = Pack::read(text.as_bytes()).unwrap();
    assert_eq!(pack.credits.first(Property::Title), Some("Tea"));
    assert!(
        pack.puzzles.iter().map(|puzzle| puzzle.credits.get(Property::Creator).concat()).eq(["", "Di", "Cy"])
    );
    sandbox.run("spp meta Easy.spp --puzzle 3 --remove author").exits(0);
    assert!(!sandbox.text("Easy.spp").contains("Cy"));
}

#[test]
fn a_list_with_two_readings_removes_nothing() {
    let pack = pack_of(&distinct_puzzles(60));
    let sandbox = with_pack(&pack);
    sandbox.run("spp remove Easy.spp 1,050").exits(2).reports("may be part of a large number");
    sandbox.run("spp remove Easy.spp 4- 9").exits(2).reports("may end a range");
    assert_eq!(sandbox.text("Easy.spp"), pack);
    sandbox.run("spp remove Easy.spp 002 4 - 6 58 -").exits(0).prints("Removed 7 puzzles (2, 4-6, 58-)");
}

#[test]
fn a_pack_is_not_gutted_for_repeating_its_backup() {
    let pack = pack_of(&PUZZLES);
    let sandbox = with_pack(&pack);
    sandbox.write("Easy - Copy.spp", pack_of(&PUZZLES[..3]));
    sandbox.run("spp validate --unsafe-fixes 'Easy - Copy.spp' Easy.spp").exits(0).prints("duplicate-puzzle");
    assert_eq!(sandbox.text("Easy.spp"), pack);
    let all = distinct_puzzles(40).split_off(8);
    let parts =
        [0, 1, 2].map(|part| [&PUZZLES.map(String::from)[2 * part..][..2], &all[8 * part..][..8]].concat());
    (0..).zip(parts).for_each(|(part, puzzles)| sandbox.write(&format!("{part}.spp"), pack_of(&puzzles)));
    sandbox.run("spp validate --unsafe-fixes 0.spp 1.spp 2.spp Easy.spp").exits(0);
    assert_eq!(sandbox.text("Easy.spp"), pack);
    sandbox.write("Easy - Copy.spp", pack_of(&PUZZLES[..1]));
    sandbox
        .run("spp validate --unsafe-fixes 'Easy - Copy.spp' Easy.spp")
        .exits(0)
        .prints("on line 4 of Easy - Copy.spp");
    assert_eq!(sandbox.text("Easy.spp"), pack_of(&PUZZLES[1..]));
}

#[test]
fn zeros_that_may_be_clues_are_not_taken_for_empty_cells() {
    let pack = pack_of(&[PUZZLES[0].replace('9', "0")]);
    let sandbox = with_pack(&pack);
    sandbox.run("spp validate --fix Easy.spp").exits(1).prints("if the digits run from 0 to 8");
    sandbox.run("spp fmt Easy.spp").exits(1);
    sandbox.run("spp validate --unsafe-fixes Easy.spp").exits(1);
    sandbox.write("other.txt", PUZZLES[1]);
    let converted = sandbox.run("spp convert Easy.spp other.txt --to lines --skip-invalid").exits(0);
    assert_eq!(converted.stdout.trim(), PUZZLES[1]);
    assert_eq!(sandbox.text("Easy.spp"), pack);
}

#[test]
fn a_group_that_closes_too_early_keeps_its_rating() {
    let sandbox =
        with_pack(&pack_of(&PUZZLES[..2]).replace("\"1\">", "\"1\"/>").replace("   </puzzles>\n", ""));
    sandbox.run("spp validate --unsafe-fixes Easy.spp").exits(1);
    assert!(sandbox.text("Easy.spp").contains("rating=\"1\""));
}

#[test]
fn unclosed_puzzles_are_reported_in_their_order() {
    // More than elements may nest.
    let problems = spp::validate(pack_of(&distinct_puzzles(700)).replace("</puzzle>", "").as_bytes());
    assert!(problems.iter().map(|problem| problem.place.unwrap().line).eq(4..704));
    assert!(problems.iter().all(|problem| problem.fix.is_some()));
    let problems = spp::validate(pack_of(&PUZZLES[..4]).replacen("</puzzle>", "", 3).as_bytes());
    assert_eq!(Vec::from_iter(problems.iter().map(|problem| problem.place.unwrap().line)), [4, 5, 6]);
}

#[test]
fn a_pack_saved_as_rich_text_gets_one_error_that_says_so() {
    let sandbox = with_pack(&format!("{{\\rtf1\\ansi {}}}", pack_of(&PUZZLES[..2])));
    sandbox
        .run("spp validate --fix Easy.spp")
        .exits(1)
        .prints("this is a Rich Text file")
        .prints("(1 error)");
}
