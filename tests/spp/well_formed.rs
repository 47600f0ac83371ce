//! Well-formedness, by listed cases and against roxmltree.

use std::io::Read;

use parlour::spp;

use crate::samples::{PUZZLES, codes, is_well_formed, mutations, pack_of};

#[test]
fn malformed_xml_is_refused() {
    let cases = "<!--c-->||<a><b></b>|<a>|<a/><b/>|<a/>x|x<a/>|<a/>&amp;|<![CDATA[x]]><a/>|<1a/>|<a$b/>|<></>|<a/ ></a/>|\
        <a 1b='x'/>|<a b='1'c='2'/>|<a b='<'/>|<a>]]></a>|<a>\u{1}</a>|<a b='\u{1}'/>|<a>\0</a>|<a>\u{fffe}</a>|<a>&#1;</a>|\
        <a b='&#1;'/>|<a><?xml version='1.0'?></a>| <?xml version='1.0'?><a/>|<?xml version='1.0'?><?xml version='1.0'?><a/>|\
        <?xml version='1.0' x='y'?><a/>|<?xml version='1.0' standalone='no' encoding='utf-8'?><a/>|<?XML x?><a/>|<? x?><a/>|\
        <?1x?><a/>|<a/><!DOCTYPE a>|<a><!DOCTYPE a></a>|<!DOCTYPE a><!DOCTYPE a><a/>|<!doctype a><a/>|<!DOCTYPE a [x]><a/>|\
        <a b='1' b='2'/>|<a b=1/>|<a b/>|<a b='&'/>|<a>&x;</a>|<a>&#0;</a>|<?xml?><a/>|<a><!-- x -- y --></a>|<a><!-- x ---></a>|\
        <?xml version='2.0'?><a/>|<?xml version='1.0' standalone='maybe'?><a/>|<?xml version='1.0' encoding='?'?><a/>|\
        <a>&#xD800;</a>|<a>&#99999999999;</a>|<a></a b>|<a></a/>|<a><?></a>|<a><!--></a>|<a/></a>|\u{feff}\u{feff}<a/>|<|<a|<a b='";
    for case in cases.split('|') {
        assert!(codes(case).contains(&"xml-syntax"), "{case:?} gave {:?}", codes(case));
    }
}

#[test]
fn odd_but_well_formed_xml_is_accepted() {
    let cases = "<a b='>'/>|<a >]]&gt;]] ></a >|<a b = \"'\"/>|<é·/>|<a>&#x1F600;&#9;\u{85}</a>|<?xml-stylesheet x?><a/><?p?>|<a><!----></a>|\
        <?xml version='1.1' encoding='UTF8' standalone='yes' ?><a/>|<!DOCTYPE a SYSTEM 'x>y'><a/>|<a p:b='1'/>|<a:b:c/>";
    for case in cases.split('|') {
        assert!(is_well_formed(case), "{case:?} gave {:?}", spp::validate(case.as_bytes()));
    }
}

/// Where roxmltree's judgement is not xmllint's, which ours follows.
fn roxmltree_differs(text: &str, outcome: &Result<roxmltree::Document, roxmltree::Error>) -> bool {
    let is_lax_about = |part: &str| {
        spp::validate(text.as_bytes())
            .iter()
            .filter_map(|found| found.excerpt.as_ref())
            .any(|excerpt| excerpt.text.contains(part))
    };
    match outcome {
        // xmllint only warns of faults in namespaces, and lets any white space follow `<?xml`.
        Err(roxmltree::Error::UnknownNamespace(..)) => true,
        Err(roxmltree::Error::InvalidName(_)) => {
            text.contains(':') || text.starts_with("<?xml\r") || text.starts_with("<?xml\n")
        }
        // roxmltree skips a DOCTYPE's declarations up to the next `>`, takes any values in the XML
        // declaration, and needs no space after an instruction's name.
        _ if text.contains("<!ELEMENT") => true,
        Ok(_) => is_lax_about("<?"),
        Err(_) => false,
    }
}

#[test]
fn roxmltree_agrees_on_mutated_packs() {
    let mut agreed = [0; 2];
    for text in mutations(1, 8000) {
        let options = roxmltree::ParsingOptions { allow_dtd: true, ..Default::default() };
        let theirs = roxmltree::Document::parse_with_options(&text, options);
        if theirs.is_ok() == is_well_formed(&text) {
            agreed[usize::from(theirs.is_ok())] += 1;
        } else {
            assert!(
                roxmltree_differs(&text, &theirs),
                "{:?} but {:#?} for\n{text}",
                theirs.err(),
                spp::validate(text.as_bytes())
            );
        }
    }
    assert!(agreed.iter().all(|&cases| cases > 1000), "{agreed:?}");
}

#[test]
fn a_cut_at_any_point_is_a_syntax_error_and_nothing_else() {
    let pack = pack_of(&PUZZLES[..2]);
    for length in 0..pack.trim_end().len() {
        assert_eq!(codes(&pack[..length]), ["xml-syntax"], "{}", &pack[..length]);
    }
}

#[test]
fn encodings_that_cannot_be_read_are_named() {
    let pack = pack_of(&PUZZLES[..1]);
    let utf32: Vec<u8> = format!("\u{feff}{pack}").chars().flat_map(|c| u32::from(c).to_le_bytes()).collect();
    assert_eq!(codes(utf32), ["encoding"]);
    assert_eq!(codes(pack.replace("utf-8", "klingon")), ["encoding"]);
    assert_eq!(codes(pack.replace("utf-8", "us-ascii") + "<!-- é -->"), ["encoding"]);
    assert_eq!(codes([pack.as_bytes(), b"<!-- \xC3"].concat()), ["xml-syntax"]);
}

#[test]
fn a_wrongly_encoded_character_is_named_alike_wherever_a_read_ends() {
    let text = format!("\u{feff}<a>{}", " ".repeat(600));
    let units = text.encode_utf16().chain([0xD8AB]).chain("x</a>".encode_utf16());
    let bytes: Vec<u8> = units.flat_map(u16::to_le_bytes).collect();
    for cut in bytes.len() - 14..bytes.len() {
        let mut messages = String::new();
        let mut validator = spp::Validator::new(spp::CheckOptions::default()).unwrap();
        let collect = |found: parlour::diagnostic::Diagnostic| {
            messages += &found.message;
            Ok(())
        };
        validator.check(None, bytes[..cut].chain(&bytes[cut..]), collect).unwrap();
        assert!(messages.contains("0xAB"), "{cut}");
    }
}

#[test]
fn a_long_text_is_judged_alike_wherever_a_read_ends() {
    let text = format!("{}\0", "word ".repeat(2000));
    let (start, rest) = text.as_bytes().split_at(3000);
    let [whole, split] = [spp::Pack::read(text.as_bytes()), spp::Pack::read(start.chain(rest))];
    assert_eq!(whole.unwrap_err().diagnostic(), split.unwrap_err().diagnostic());
}
