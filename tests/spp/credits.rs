//! Each spelling of credits that RDF allows, and changing them.

use parlour::spp::{Changes, Pack, Property};

use crate::common::Sandbox;
use crate::rewriting::rewritten;
use crate::samples::{NAMESPACES, PUZZLES, codes, formatted, pack_of, pack_with};

fn block(content: &str) -> String {
    let more = "xmlns:t='http://purl.org/dc/terms/' xmlns:f='http://xmlns.com/foaf/0.1/' xmlns:x='urn:x'";
    pack_with(&format!("<rdf:RDF {NAMESPACES} {more}>{content}</rdf:RDF>"))
}

fn described(properties: &str) -> String {
    block(&format!("<rdf:Description rdf:about=''>{properties}</rdf:Description>"))
}

/// Such as `title=T; 2:creator=A`, where 2 is a puzzle's number.
fn credits(pack: &str) -> String {
    let pack = Pack::read(pack.as_bytes()).unwrap();
    let of_puzzles =
        pack.puzzles.iter().zip(1..).map(|(puzzle, number)| (format!("{number}:"), &puzzle.credits));
    let all = [(String::new(), &pack.credits)].into_iter().chain(of_puzzles);
    let values = all.flat_map(|(whose, credits)| {
        credits.iter().map(move |(property, value)| format!("{whose}{property}={value}"))
    });
    values.collect::<Vec<_>>().join("; ")
}

#[test]
fn every_spelling_is_read_in_silence_and_survives_a_rewrite() {
    let cases = [
        (block("<rdf:Description rdf:about='' dc:title='T'/>"), "title=T"),
        (
            described(
                "<dc:title><rdf:Alt><rdf:li xml:lang='x-default'>T</rdf:li><rdf:li>U</rdf:li></rdf:Alt></dc:title>",
            ),
            "title=T",
        ),
        (
            described("<dc:creator> <rdf:Seq><rdf:li>A</rdf:li><rdf:_2>B</rdf:_2></rdf:Seq> </dc:creator>"),
            "creator=A; creator=B",
        ),
        (
            described("<dc:source rdf:resource='https://example.org/?a&amp;b'/>"),
            "source=https://example.org/?a&b",
        ),
        (
            described(
                "<t:title>T</t:title><t:issued>2024</t:issued><t:license>L</t:license><t:abstract>D</t:abstract>",
            ),
            "title=T; date=2024; rights=L; description=D",
        ),
        (
            described(
                "<t:creator rdf:parseType='Resource'><x:age>9</x:age><rdf:value>A</rdf:value></t:creator>",
            ),
            "creator=A",
        ),
        (
            described("<t:creator><f:Person><f:nick>n</f:nick><f:name>A</f:name></f:Person></t:creator>"),
            "creator=A",
        ),
        (
            described("<dc:creator><rdf:Bag><rdf:li><f:Person f:name='A'/></rdf:li></rdf:Bag></dc:creator>"),
            "creator=A",
        ),
        (
            described("<dc:date rdf:datatype='urn:d'>\n 2024-02-29 </dc:date><x:own>kept</x:own>"),
            "date=2024-02-29",
        ),
        (described("<dc:title>a<!-- c --> &amp; <![CDATA[<b>]]></dc:title>"), "title=a & <b>"),
        (
            block("<x:Work about=''><dc:title>T</dc:title></x:Work><rdf:Description dc:creator='A'/>"),
            "title=T; creator=A",
        ),
        (
            block(
                "<rdf:Description rdf:ID='p2' dc:title='T'/><rdf:Description rdf:about='#p2' dc:creator='A'/>",
            ),
            "2:title=T; 2:creator=A",
        ),
        (block("<rdf:Description rdf:about='https://example.org/other' dc:title='Other'/>"), ""),
        (pack_with("<title xmlns='http://purl.org/dc/elements/1.1/'>T</title>"), "title=T"),
        (
            described("<dc:title>T</dc:title>")
                .replace("rdf:", "r:")
                .replace(":rdf", ":r")
                .replace("dc:", "e:")
                .replace(":dc", ":e"),
            "title=T",
        ),
    ];
    for (pack, expected) in cases {
        assert_eq!(codes(&pack), [""; 0], "{pack}");
        assert_eq!(credits(&pack), expected, "{pack}");
        assert_eq!(credits(&formatted(&pack).unwrap()), expected, "{pack}");

        let changed = rewritten(
            &pack,
            Changes::default().credit(None, Property::Title, ["New"]).credit(
                None,
                Property::Creator,
                [""; 0],
            ),
        );
        let kept = expected
            .split("; ")
            .filter(|credit| !["title", "creator", ""].contains(&credit.split('=').next().unwrap()));
        assert_eq!(
            credits(&changed),
            ["title=New"].into_iter().chain(kept).collect::<Vec<_>>().join("; "),
            "{changed}"
        );
        assert_eq!(codes(&changed), [""; 0], "{changed}");
        assert_eq!(changed.contains("<x:own>kept</x:own>"), pack.contains("x:own"));
    }
}

#[test]
fn faulty_credits_are_warned_of() {
    let cases = [
        described("<dc:date>2023-02-29</dc:date>"),
        described("<dc:language>English</dc:language>"),
        described("<dc:title lang='en'>T</dc:title>"),
        described("<dc:titel>T</dc:titel>"),
        described("<y:title>T</y:title>"),
        described("loose"),
        block("<dc:title>T</dc:title>"),
        block("<rdf:Description rdf:about='#p9'/>"),
        pack_with("<rdf:RDF/>"),
        pack_with("").replace("p2", "2"),
        pack_with("").replace("<puzzle>", "<puzzle id='p2'>"),
    ];
    for pack in cases {
        assert_eq!(codes(&pack), ["bad-credits"], "{pack}");
    }
}

#[test]
fn a_new_id_avoids_those_later_in_the_file() {
    let pack = pack_with("").replace("p2", "p1");
    let changed = rewritten(
        &pack,
        Changes::default().credit(Some(1), Property::Title, ["One"]).credit(
            Some(2),
            Property::Title,
            ["Two"],
        ),
    );
    assert_eq!((credits(&changed).as_str(), codes(&changed).len()), ("1:title=One; 2:title=Two", 0));
}

#[test]
fn meta_sets_shows_and_removes_credits() {
    let sandbox = Sandbox::new();
    sandbox.write("Easy.spp", pack_of(&PUZZLES[..2]));
    sandbox.run("spp meta Easy.spp").exits(0).reports("No credits");
    let set = "spp meta Easy.spp --title '<Tea> & Toast' --creator Ann --creator Bo --date 2024-03";
    sandbox.run(set).exits(0).prints("<Tea> & Toast");
    let once = sandbox.text("Easy.spp");
    sandbox.run(set).exits(0);
    sandbox.run("spp meta Easy.spp --date 3/2024").exits(1).reports("YYYY-MM");
    sandbox.run("spp meta Easy.spp --puzzle 3 --title T").exits(1).reports("holds 2 puzzles");
    assert_eq!(sandbox.text("Easy.spp"), once);

    sandbox.run("spp meta Easy.spp --puzzle 2 --creator Cy").exits(0);
    sandbox.run("spp meta Easy.spp --remove date").exits(0);
    assert_eq!(
        credits(&sandbox.text("Easy.spp")),
        "title=<Tea> & Toast; creator=Ann; creator=Bo; 2:creator=Cy"
    );
    assert_eq!(sandbox.run("spp info Easy.spp --json").json()["credits"]["creator"][1], "Bo");
    sandbox.run("spp show Easy.spp 2").exits(0).prints("Cy");
    sandbox.run("spp validate --strict Easy.spp").exits(0);

    sandbox.run("spp meta Easy.spp --plain").exits(0);
    assert!(
        sandbox.text("Easy.spp").starts_with(&(pack_of(&PUZZLES[..2]) + "<!-- title: <Tea> & Toast -->"))
    );
}

#[test]
fn removing_the_last_credit_leaves_no_block() {
    let pack = pack_of(&PUZZLES[..2]);
    let credited = rewritten(&pack, Changes::default().credit(None, Property::Title, ["T"]));
    assert_eq!(rewritten(&credited, Changes::default().credit(None, Property::Title, [""; 0])), pack);
}

#[test]
fn a_new_id_does_not_adopt_the_credits_of_a_removed_puzzle() {
    let pack = block("<rdf:Description rdf:about='#p1' dc:creator='Gone'/>");
    let changed = rewritten(&pack, Changes::default().credit(Some(1), Property::Title, ["T"]));
    let credits = &Pack::read(changed.as_bytes()).unwrap().puzzles[0].credits;
    assert_eq!(credits.iter().collect::<Vec<_>>(), [(Property::Title, "T")]);
}

#[test]
fn a_credit_has_the_same_line_ends_once_it_is_written() {
    let pack = Pack::read(block("<rdf:Description dc:title='a&#13;&#10;b&#13;c'/>").as_bytes()).unwrap();
    assert_eq!(pack.credits.first(Property::Title), Some("a\nb\nc"));
    assert_eq!(Pack::read(&pack.to_bytes().unwrap()[..]).unwrap(), pack);
}

#[test]
fn credits_in_comments_are_read_back_exactly_and_can_be_changed() {
    let title = "A --- B &#45; &#38; C: <d>\nE-";
    let mut changes = Changes::default();
    changes.credit(None, Property::Title, [title]).credit(Some(2), Property::Creator, ["Bo", "Cy"]);
    let remarked = pack_with("<!-- creator: nobody -->");
    let mut plain = Vec::new();
    parlour::spp::to_plain(rewritten(&remarked, &changes).as_bytes(), &mut plain).unwrap();
    let plain = String::from_utf8(plain).unwrap();
    assert!(!plain.contains("rdf") && plain.contains("creator: nobody") && codes(&plain).is_empty());
    assert_eq!(credits(&plain), format!("title={title}; 2:creator=Bo; 2:creator=Cy"));
    assert_eq!(formatted(&plain).unwrap(), plain);

    let changed = rewritten(&plain, Changes::default().credit(Some(2), Property::Creator, ["Di"]));
    assert_eq!(credits(&changed), format!("title={title}; 2:creator=Di"));
    let others = "<!-- puzzle 3, creator: Bo --><!-- Title: T --><!-- note: n -->";
    assert_eq!(credits(&(pack_of(&PUZZLES[..2]) + others)), "");
}
