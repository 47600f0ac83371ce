//! Which problems have a fix, what it does, and how the commands apply it.

use parlour::diagnostic::{self, Edit, Place};
use parlour::spp::{self, FixOptions, Fixer, Fixes, Pack, Property, Validator};
use parlour::sudoku::{self, Cell, Digit, Grid, Solver, Verdict};
use serde_json::json;

use crate::common::{Sandbox, project_file};
use crate::samples::{NAMESPACES, PUZZLES, codes, distinct_puzzles, pack_of, pack_with};

/// The first sample without the last clue of its first row.
fn ambiguous() -> String {
    PUZZLES[0].replacen(".65..7.4.", ".65..7...", 1)
}

fn fixed(text: &str) -> String {
    Fixer::default().fix_text(text).0
}

fn fixed_unsafely(text: &str) -> (String, Fixes) {
    let mut options = FixOptions::default();
    options.unsafe_fixes = true;
    Fixer::new(options).unwrap().fix_text(text)
}

fn grids(text: &str) -> Vec<Grid> {
    Pack::read(text.as_bytes()).unwrap().puzzles.iter().map(|puzzle| puzzle.grid).collect()
}

#[test]
fn edits_count_characters_and_any_line_end() {
    let edit = |line, columns: [u64; 2], text: &str| {
        let [start, end] = columns.map(|column| Place { line, column });
        Edit { start, end, text: text.to_owned() }
    };
    let text = "\u{FEFF}a🧩b\r\nc\rd";
    let edits = [edit(3, [2, 2], "!"), edit(1, [3, 4], "B"), edit(2, [1, 2], "")];
    assert_eq!(diagnostic::apply(text, &edits).unwrap(), "\u{FEFF}a🧩B\r\n\rd!");
    let overlapping = vec![edit(1, [1, 3], ""), edit(1, [2, 4], "")];
    for wrong in
        [overlapping, vec![edit(1, [4, 5], "")], vec![edit(4, [1, 1], "")], vec![edit(1, [3, 2], "")]]
    {
        assert_eq!(diagnostic::apply(text, &wrong).unwrap_err().code(), "usage");
    }
}

#[test]
fn a_slip_is_undone_to_the_byte() {
    let one = pack_of(&PUZZLES[..2]);
    let credit = "<rdf:Description><dc:creator>Ann</dc:creator></rdf:Description>";
    let credited =
        one.replace("</puzzlePack>", &format!("<rdf:RDF {NAMESPACES}>{credit}</rdf:RDF></puzzlePack>"));
    let two = one.replacen("</puzzle>\n", "</puzzle>\n   </puzzles>\n   <puzzles rating=\"1\">\n", 1);
    for (pack, right, slip) in [
        (&one, "\"1\"", "\"\u{A0}1\u{200B}\""),
        (&credited, "rdf:RDF", "rdf:rdf"),
        (&credited, "dc:creator", "dc:Creator"),
        (&one, "<puzzles ", "<Puzzles "),
        (&one, "</puzzle>", "<puzzle/>"),
        (&one, "</puzzle>", "</puzle>"),
        (&one, "</puzzle>", "</puzzles>"),
        (&one, "</puzzle>", "< /puzzle>"),
        (&one, "<puzzle>", "<puzle>"),
        (&one, "<puzzle>", "<puzzle"),
        (&one, "<?xml", "<?XML"),
        (&one, " ", "\u{202F}"),
        (&one, "   <", "&nbsp;&nbsp; <"),
        (&one, "\"1\">", "\"1\""),
        (&one, "   </puzzles>\n", ""),
        (&two, "   </puzzles>\n", ""),
        (&one, "      <puzzle>", "4       <puzzle>"),
    ] {
        assert_eq!(&fixed(&pack.replacen(right, slip, 1)), pack, "{slip}");
        assert_eq!(&fixed(&pack.replace(right, slip)), pack, "{slip} throughout");
    }
}

#[test]
fn line_numbers_may_stand_on_lines_of_their_own() {
    let pack = pack_of(&[PUZZLES[0].replacen('7', "\n7\n", 1)]);
    let above: String = pack.lines().zip(1..).map(|(line, number)| format!("{number}\n{line}\n")).collect();
    let column: String = (1..=8).map(|number| format!("{number}\n")).collect();
    for pasted in [above.clone(), above + "9", column + &pack] {
        assert_eq!(fixed(&pasted), pack_of(&PUZZLES[..1]), "{pasted}");
    }
}

#[test]
fn what_has_two_meanings_has_no_safe_fix() {
    let (pack, cells) = (pack_of(&PUZZLES[..2]), PUZZLES[0]);
    for unclear in [
        pack.replace("</puzzlePack>\n", ""),
        pack.replace(cells, &cells.replace('.', " ")),
        pack.replace(cells, &cells.replacen('.', "x", 1)),
        pack.replace(cells, &cells[1..].replace('.', "0")),
        pack.replace(&format!("<puzzle>{cells}"), &format!(".65 <puzzle>{}", &cells[3..])),
        pack.replace(&format!("{cells}</puzzle>"), &cells[..40]),
        pack.replace(&format!("<puzzle>{cells}</puzzle>"), "0 6 5\n7 0 4"),
        pack.replace(&format!("<puzzle>{cells}</puzzle>"), &format!("{cells}</Puzzle>")),
        pack.replace("puzzle>", "xpuzzle>"),
        pack.replace("      <puzzle>", "-     <puzzle>"),
        pack.replace("rating=\"1\"", "Rating=\"1\" RATING=\"2\""),
        pack_with("<note>a < b > c</note>"),
        pack_with("<note>a &amp b</note>"),
    ] {
        assert!(!codes(&unclear).is_empty(), "{unclear}");
        assert_eq!(fixed(&unclear), unclear);
    }
}

#[test]
fn a_fault_on_every_line_of_a_long_pack_is_fixed() {
    // Past a megabyte a check streams, and defers what takes the whole text.
    let pack = pack_of(&PUZZLES) + &format!("<!--{}-->\n", " ".repeat(1000)).repeat(1100);
    let numbered: String = pack.lines().zip(1..).map(|(line, number)| format!("{number} {line}\n")).collect();
    let found = spp::validate(numbered.as_bytes()).remove(0);
    let fix = spp::find_fix(&numbered, found.deferred_fix.unwrap()).unwrap();
    assert!(diagnostic::apply(&numbered, &fix.edits).unwrap() == pack);

    let pack = pack_of(&distinct_puzzles(7000));
    for (right, slip) in [("</puzzle>", "<puzzle>"), ("</puzzle>", "")] {
        assert!(fixed(&pack.replace(right, slip)) == pack, "{slip}");
    }
}

#[test]
fn bytes_outside_the_edits_stay() {
    for name in ["valid/Legacy-Easy.spp", "invalid/Ansi-Easy.spp"] {
        let pack = std::fs::read(project_file("fixtures/spp/v1").join(name)).unwrap();
        let at = pack.windows(9).position(|bytes| bytes == b"</puzzle>").unwrap();
        let typed = [&pack[..at], b"</PUZZLE>", &pack[at + 9..]].concat();
        assert!(!pack.is_ascii() && Fixer::default().fix(&typed).unwrap().0 == pack, "{name}");
    }
    let pack = pack_of(&PUZZLES[..1]);
    assert_eq!(Fixer::default().fix(pack.replace("utf-8", "utf-16").as_bytes()).unwrap().0, pack.as_bytes());
    // An editor has decoded its text, so the declaration neither applies nor is wrong.
    for label in ["utf-16", "windows-1252"] {
        let pack = pack_of(&PUZZLES[..1]).replace("utf-8", label).replace("<puzzle>", "<!--é--><puzzle>");
        assert_eq!(fixed(&pack.replace(".65", "065")), pack);
        assert!(Validator::default().check_text(None, &pack, |_| Ok(())).unwrap().ok);
    }
}

#[test]
fn added_clues_keep_the_symmetry_and_none_is_needless() {
    let (solver, mirrored) = (Solver::new(), |cell: Cell| Cell::new(80 - cell.index()).unwrap());
    let emptied = |mut grid: Grid, cell| {
        grid.set(cell, None);
        grid.set(mirrored(cell), None);
        grid
    };
    for (sample, lost) in PUZZLES.iter().zip(5..) {
        let whole: Grid = sample.parse().unwrap();
        let old = Cell::all().filter(|&cell| whole.get(cell).is_some()).take(lost).fold(whole, emptied);
        assert_eq!(solver.check(&old), Verdict::Several);
        let new = grids(&fixed_unsafely(&pack_of(&[old.to_string()])).0)[0];
        assert_eq!(solver.check(&new), Verdict::Unique);
        for cell in Cell::all().filter(|&cell| new.get(cell) != old.get(cell)) {
            assert!(old.get(cell).is_none() && new.get(mirrored(cell)).is_some());
            assert_eq!(solver.check(&emptied(new, cell)), Verdict::Several);
        }
    }
}

#[test]
fn unsafe_fixes_guess_but_invent_no_puzzle() {
    let pack = pack_of(&PUZZLES[..2]);
    for typed in [
        pack.replace("   </puzzles>\n</puzzlePack>\n", ""),
        pack.replace("puzzle>", "puzle>"),
        pack.replace(".65..", "x65_-"),
        pack.replace("</puzzlePack>", "   <puzzles rating=\"1\">\n   </puzzles>\n</puzzlePack>"),
    ] {
        assert_eq!([fixed(&typed), fixed_unsafely(&typed).0], [typed, pack.clone()]);
    }
    let unwritten = pack_of(&[format!("12{}", ".".repeat(79))]);
    assert_eq!(fixed_unsafely(&unwritten).0, unwritten);
}

#[test]
fn added_clues_keep_the_rating_where_one_clue_can() {
    let old: Grid =
        "7.9....4.......813...516.......7.291...321...421.5.......295...16........3....4.8".parse().unwrap();
    let ratings = Cell::all().flat_map(|cell| Digit::all().map(move |digit| (cell, digit))).filter_map(
        |(cell, digit)| {
            let mut grid = old;
            grid.set(cell, old.get(cell).or(Some(digit)));
            Some(sudoku::rate(&grid).ok()?.rating.get())
        },
    );
    let ratings: std::collections::BTreeSet<u8> = ratings.collect();
    assert!(ratings.len() > 1, "{ratings:?}");
    for rating in ratings {
        let pack = pack_of(&[old.to_string()]).replace("rating=\"1\"", &format!("rating=\"{rating}\""));
        let new = grids(&fixed_unsafely(&pack).0)[0];
        assert_eq!((sudoku::rate(&new).unwrap().rating.get(), new.clues()), (rating, old.clues() + 1));
    }
}

#[test]
fn a_wrong_clue_is_corrected_only_if_one_correction_works() {
    let (solver, right): (_, Grid) = (Solver::new(), PUZZLES[0].parse().unwrap());
    let changes = |grid: Grid| {
        let clues = Cell::all().filter(move |&cell| grid.get(cell).is_some());
        clues.flat_map(|cell| Digit::all().map(move |digit| (cell, digit))).map(move |(cell, digit)| {
            let mut changed = grid;
            changed.set(cell, Some(digit));
            changed
        })
    };
    let wrong: Vec<Grid> =
        changes(right).filter(|grid| solver.check(grid) == Verdict::NoSolution).step_by(5).collect();
    let (text, fixes) = fixed_unsafely(&pack_of(&wrong.iter().map(Grid::to_string).collect::<Vec<_>>()));
    let is_clear = |grid: &&Grid| {
        let verdicts = solver.check_all(&changes(**grid).collect::<Vec<_>>());
        verdicts.into_iter().filter(|&verdict| verdict == Verdict::Unique).count() == 1
    };
    let (clear, unclear): (Vec<&Grid>, Vec<&Grid>) = wrong.iter().partition(is_clear);
    assert!(!clear.is_empty() && !unclear.is_empty());
    // The corrected puzzles are all the same, so one stays.
    assert_eq!(fixes.unsafe_fixes.iter().filter(|title| title.starts_with("Change")).count(), clear.len());
    let (corrected, left): (Vec<Grid>, Vec<Grid>) = grids(&text).into_iter().partition(|grid| *grid == right);
    assert_eq!((corrected.len(), left.iter().collect()), (1, unclear));
}

#[test]
fn a_dropped_repeat_takes_its_credits_along() {
    let [first, second, third, ..] = PUZZLES;
    let describe = |id: &str| format!("      <rdf:Description rdf:about='#{id}' dc:creator='{id}'/>\n");
    let pack = |puzzles: &[&str], described: &str, comments: &str| {
        let credits = format!("   <rdf:RDF {NAMESPACES}>\n{described}   </rdf:RDF>\n</puzzlePack>");
        pack_of(puzzles).replace("<puzzle>#", "<puzzle id=").replace("</puzzlePack>", &credits) + comments
    };
    let [again, kept] = [format!("#'again'>{first}"), format!("#'kept'>{second}")];
    let before = pack(
        &[first, &again, &kept, &kept, third],
        &(describe("again") + &describe("kept")),
        "<!-- puzzle 1, title: A -->\n<!-- puzzle 2, title: B -->\n<!-- puzzle 5, title: E -->\n<!-- end -->",
    );
    let comments = "<!-- puzzle 1, title: A -->\n<!-- puzzle 3, title: E -->\n<!-- end -->";
    let (after, fixes) = fixed_unsafely(&before);
    assert_eq!(after, pack(&[first, &kept, third], &describe("kept"), comments));
    assert_eq!((fixes.fixed, fixes.moved_from), (2, Some(2)));
    assert_eq!(Pack::read(after.as_bytes()).unwrap().puzzles[2].credits.get(Property::Title), ["E"]);
    assert_eq!(fixed_unsafely(&pack_of(&[first, second, first])).1.moved_from, None);
}

#[test]
fn repeats_are_dropped_between_packs_but_no_pack_is_emptied() {
    let sandbox = Sandbox::new();
    sandbox.write("a-Easy.spp", pack_of(&[PUZZLES[0], PUZZLES[0], PUZZLES[1]]));
    sandbox.write("b-Easy.spp", pack_of(&PUZZLES[1..3]));
    sandbox.write("c-Easy.spp", pack_of(&PUZZLES[..2]));
    sandbox.run("spp validate --unsafe-fixes --allow duplicate-puzzle .").exits(0).prints("with 7 puzzles");
    sandbox.run("spp validate --unsafe-fixes . a-Easy.spp").exits(0).prints("from position 2 on have moved");
    let packs = ["a", "b", "c"].map(|name| sandbox.text(&format!("{name}-Easy.spp")));
    assert_eq!(packs, [&PUZZLES[..2], &PUZZLES[2..3], &PUZZLES[..2]].map(pack_of));
}

#[test]
fn validate_counts_shows_and_applies_fixes() {
    let sandbox = Sandbox::new();
    let tidy = pack_of(&[ambiguous(), PUZZLES[1].to_owned()]);
    let typed = tidy.replace("<puzzles", "<Puzzles").replace("..5.4", "005.4");
    sandbox.write("Easy.spp", &typed);
    sandbox
        .run("spp validate Easy.spp")
        .exits(1)
        .prints("--fix would fix 3 problems, and --unsafe-fixes may fix 1 more");

    let diff = sandbox.run("spp validate --diff Easy.spp").exits(1).reports("would fix 3 problems").stdout;
    assert!(
        diff.starts_with("--- Easy.spp\n+++ Easy.spp\n@@ ") && diff.contains("\n+   <puzzles rating"),
        "{diff}"
    );
    assert_eq!(sandbox.text("Easy.spp"), typed);
    let piped = sandbox.run_with_input("spp validate --fix -", &typed).exits(1).reports("multiple-solutions");
    assert_eq!(piped.stdout, tidy);
    assert_eq!(sandbox.run_with_input("spp validate --fix -", &tidy).exits(1).stdout, tidy);
    sandbox.run_with_input("spp validate --fix --json -", &typed).exits(2);
    sandbox.run("spp validate --fix Easy.spp Missing.spp").exits(2);
    assert_eq!(sandbox.text("Easy.spp"), typed);

    sandbox
        .run("spp validate --fix Easy.spp")
        .exits(1)
        .prints("fixed 3 problems")
        .prints("multiple-solutions");
    assert_eq!(sandbox.text("Easy.spp"), tidy);
    let report = sandbox.run("spp validate --unsafe-fixes --json Easy.spp").exits(0).json();
    let change = "Add 1 clue to puzzle 1: 4 at r1c8";
    assert_eq!(report["fixes"], json!([{"path": "Easy.spp", "fixed": 1, "unsafe_fixes": [change]}]));
    assert_eq!(sandbox.text("Easy.spp"), pack_of(&PUZZLES[..2]));
    assert_eq!(sandbox.run("spp validate --unsafe-fixes --diff Easy.spp").exits(0).stdout, "");
}

#[test]
fn json_carries_the_edits_and_the_costly_ones_on_request() {
    let sandbox = Sandbox::new();
    sandbox.write("Easy.spp", pack_of(&[ambiguous(), PUZZLES[1].replacen('.', "0", 1)]));
    let found = |flags: &str| {
        sandbox.run(&format!("spp validate --json {flags} Easy.spp")).exits(1).json()["files"][0]["diagnostics"].take()
    };
    let edit = |line, column: u64, text| json!([{"start": {"line": line, "column": column}, "end": {"line": line, "column": column + 1}, "text": text}]);
    let (plain, all) = (found(""), found("--list-all-fixes"));
    assert_eq!(
        json!([plain[0]["fix"], plain[0]["deferred_fix"]]),
        json!([null, {"kind": "add-clues", "puzzle": 1}])
    );
    assert_eq!(
        json!([plain[1]["fix"]["safety"], plain[1]["fix"]["edits"]]),
        json!(["safe", edit(5, 15, ".")])
    );
    assert_eq!(json!([all[0]["fix"]["safety"], all[0]["fix"]["edits"]]), json!(["unsafe", edit(4, 22, "4")]));
    assert_eq!(all[1], plain[1]);
}

#[test]
fn fmt_applies_the_safe_fixes_or_leaves_the_pack() {
    let (sandbox, pack) = (Sandbox::new(), pack_of(&PUZZLES[..2]));
    let typed =
        pack.replace("<puzzles rating=\"1\"", "<Puzzles rating=“1”").replace(".65..7.4.", ".65..7.4.\n");
    sandbox.write("Easy.spp", &typed);
    sandbox.run("spp fmt --check Easy.spp").exits(1).prints("would be reformatted");
    sandbox.run("spp fmt Easy.spp").exits(0).prints("problems fixed");
    assert_eq!(sandbox.text("Easy.spp"), pack);
    assert_eq!(sandbox.run_with_input("spp fmt -", &typed).exits(0).stdout, pack);

    let short = typed.replace(PUZZLES[1], &PUZZLES[1][1..]);
    sandbox.write("Easy.spp", &short);
    sandbox.run("spp fmt Easy.spp").exits(1).reports("puzzle-length").reports("Easy.spp:6:15");
    assert_eq!(sandbox.text("Easy.spp"), short);
}

#[test]
fn a_merge_conflict_is_one_error_and_both_sides_are_checked() {
    let side =
        |rating, cells: &str| format!("   <puzzles rating=\"{rating}\">\n      <puzzle>{cells}</puzzle>\n");
    let (ours, theirs) = (side(1, PUZZLES[0]), side(1, &ambiguous().replace('.', "0")));
    let conflict = format!("<<<<<<< HEAD\n{ours}||||||| base\n=======\n{theirs}>>>>>>> a <b>\n");
    let pack = pack_of(&PUZZLES[..1]).replace(&ours, &conflict);
    for pack in [pack.clone(), pack.replace('\n', "\r\n")] {
        assert_eq!(codes(&pack), ["merge-conflict", "puzzle-character", "multiple-solutions"]);
        assert_eq!(fixed_unsafely(&pack).0, pack);
    }
    assert_eq!(codes(pack_with("\n>>>>>>> theirs")), ["merge-conflict"]);
    assert_eq!(codes(pack_with("<!--\n<<<<<<<\n--><note>Title\n=======\n</note>")), ["unknown-element"]);
}

#[test]
fn a_folder_s_pack_with_an_added_extension_is_reported() {
    let sandbox = Sandbox::new();
    sandbox.write("packs/a-Easy.spp", pack_of(&PUZZLES[..1]));
    sandbox.write("packs/b-Easy.spp.TXT", pack_of(&PUZZLES[1..2]));
    sandbox.write("packs/a-Easy.spp.bak", "an editor's copy");
    sandbox.run("spp validate packs").exits(1).prints("rename it to `b-Easy.spp`").prints("2 packs");
}
