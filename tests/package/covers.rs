//! What a book's cover and front pages say, and that the cover stays with its interior.

use parlour::spp::Property;
use parlour::store::Overwrite;
use serde_json::json;

use crate::booklets::pack;
use crate::books::written;
use crate::common::Sandbox;
use crate::poppler::Pdf;

fn lines(sandbox: &Sandbox, file: &str, page: usize) -> Vec<String> {
    let text = Pdf(sandbox, file).run(&format!("pdftotext -raw -f {page} -l {page} FILE -"));
    text.lines().map(|line| line.trim().to_owned()).collect()
}

fn with_a_guest_puzzle() -> Sandbox {
    let credits = [
        (Property::Creator, "Ada"),
        (Property::Rights, "All rights reserved"),
        (Property::Identifier, "ISBN-13: 978-1-234-56789-7"),
        (Property::Language, "de"),
    ];
    let mut pack = pack(3, &credits);
    let guest = [(Property::Creator, "Bo"), (Property::Rights, "CC0"), (Property::Identifier, "no. 7")];
    for (property, value) in guest.into_iter().chain([(Property::Language, "en")]) {
        pack.puzzles[1].credits.add(property, value);
    }
    let sandbox = Sandbox::new();
    sandbox.write("Easy.spp", pack.to_bytes().unwrap());
    sandbox
}

#[test]
fn one_puzzle_in_another_language_does_not_change_that_of_the_rest() {
    let report = with_a_guest_puzzle().run("spp print Easy.spp -o a.pdf --json").exits(0).json();
    assert_eq!(report["language"], "de");
}

#[test]
#[ignore = "needs poppler"]
fn a_guest_puzzle_leaves_the_book_its_author_rights_and_isbn() {
    let sandbox = with_a_guest_puzzle();
    sandbox.run("spp print Easy.spp --book --service other --language en -o a.pdf").exits(0);
    assert!(lines(&sandbox, "a.pdf", 1).contains(&"Ada".to_owned()));
    let copyright = lines(&sandbox, "a.pdf", 2).join(" ");
    assert!(copyright.contains("All rights reserved Puzzles by Ada ISBN 978-1-234-56789-7"), "{copyright}");
    let puzzles = lines(&sandbox, "a.pdf", 6).join(" ");
    assert!(puzzles.contains("by Bo · CC0") && !puzzles.contains("Ada"), "{puzzles}");
}

#[test]
#[ignore = "needs poppler"]
fn subtitles_paragraphs_and_lists_keep_their_lines() {
    let credits = [
        (Property::Title, "Tea: Volume 2"),
        (Property::Description, "For slow\r\nmornings.\r\n \r\nInside:\n• Puzzles\n- Solutions"),
    ];
    let (printed, sandbox) = written(&pack(40, &credits), json!({"paper": "6x9"}), json!({})).unwrap();
    assert_eq!(printed.warnings, []);
    let (title, description) =
        (["Tea", "Volume 2"], ["For slow mornings.", "Inside:", "• Puzzles", "- Solutions"]);
    for (file, page, wanted) in [
        ("inside.pdf", 1, &title[..]),
        ("cover.pdf", 1, &title),
        ("inside.pdf", 4, &description),
        ("cover.pdf", 1, &description),
    ] {
        let found = lines(&sandbox, file, page);
        assert!(found.windows(wanted.len()).any(|run| run == wanted), "{found:?}");
    }
}

#[test]
fn two_files_take_their_names_together_or_not_at_all() {
    let sandbox = Sandbox::new();
    sandbox.write("old.pdf", "old");
    for name in ["old.pdf", "new.pdf"] {
        let [first, second] =
            [name, "late.pdf"].map(|name| Overwrite::forced(true).create(&sandbox.path(name)).unwrap());
        sandbox.write("late.pdf", "another program's");
        assert_eq!(first.commit_with(second).unwrap_err().code(), "file-exists");
        std::fs::remove_file(sandbox.path("late.pdf")).unwrap();
    }
    assert_eq!((sandbox.path("").read_dir().unwrap().count(), sandbox.text("old.pdf")), (1, "old".into()));
}
