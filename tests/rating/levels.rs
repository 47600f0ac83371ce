//! A publisher's file of levels.

use std::fs;

use parlour::sudoku::{Generator, Levels, Rating, Recipe, rate};

use crate::common::{Sandbox, project_file};
use crate::generating::puzzles_in;
use crate::puzzles::specimens;

fn frozen(name: &str) -> String {
    fs::read_to_string(project_file(&format!("fixtures/levels/v1/{name}.toml"))).unwrap().replace('\r', "")
}

/// Two levels, whose bounds are on lines 4 and 8.
fn two(first: &str, second: &str) -> String {
    format!("[[level]]\nname = 'A'\nrating = 1\n{first}\n[[level]]\nname = 'B'\nrating = 2\n{second}\n")
}

#[test]
fn the_frozen_files_sort_puzzles_by_their_bounds() {
    let [newspaper, week] = ["newspaper", "week"].map(|name| frozen(name).parse::<Levels>().unwrap());
    let summary =
        Vec::from_iter(week.iter().map(|level| (level.name(), level.rating().get(), level.count())));
    assert_eq!(summary, [("Monday", 1, Some(3)), ("Mid-week / Mittwoch", 2, Some(2)), ("★★★", 3, Some(1))]);
    for grade in specimens().iter().map(|(puzzle, ..)| rate(puzzle).unwrap()) {
        let expected = match (grade.ladder, grade.effort) {
            (..=1.5, _) => Some("Easy"),
            (..=2.8, _) => Some("Medium"),
            (..=4.0, _) => Some("Hard"),
            _ => None,
        };
        assert_eq!(newspaper.level_of(&grade).map(|level| level.name()), expected, "{grade:?}");
        let expected = match (grade.ladder, grade.effort) {
            (..=1.5, 60.0..250.5) => Some(1),
            (2.6..=4.0, _) => Some(2),
            (4.2..=7.0, _) => Some(3),
            _ => None,
        };
        assert_eq!(week.level_of(&grade).map(|level| level.rating().get()), expected, "{grade:?}");
    }
}

#[test]
fn a_file_reads_the_same_however_it_was_saved() {
    let text = frozen("week");
    let utf16 = format!("\u{FEFF}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let windows = format!("\u{FEFF}{}", text.replace('\n', "\r\n")).into_bytes();
    for bytes in [utf16, windows, text.replace('\n', "\r").into_bytes()] {
        assert_eq!(Levels::from_bytes(&bytes).unwrap(), text.parse().unwrap());
    }
    assert_eq!(Levels::from_bytes(b"[[level]]\nname = 'F\xE1cil'").unwrap_err().code(), "encoding");
    assert_eq!(Levels::from_bytes(&vec![b' '; (1 << 20) + 1]).unwrap_err().code(), "limit-exceeded");
    assert_eq!(
        format!("version = 2\nnew = 1\n{}", two("", "")).parse::<Levels>().unwrap_err().code(),
        "later-version"
    );
}

#[test]
fn a_mistake_is_named_with_its_line_and_column() {
    let fine = two("max_ladder = 2", "");
    for (text, line, column, said) in [
        (String::new(), 1, 1, "has no level"),
        (fine.replace("[[level]]", "[[levels]]"), 1, 3, "did you mean `level`?"),
        (two("max_lader = 2", ""), 4, 1, "did you mean `max_ladder`?"),
        (two("max_ladder = 2,5", ""), 4, 15, "decimals with a point"),
        (two("max_ladder = '2'", ""), 4, 14, "a number from 1.0 to 12.0"),
        (two("max_ladder = 250", ""), 4, 14, "a number from 1.0 to 12.0"),
        (two("max_effort = nan", ""), 4, 14, "a number of seconds"),
        (two("max_ladder = 2", "count = 0"), 8, 9, "a whole number from 1"),
        (two("max_ladder = 2", "allow_gaps = true"), 8, 1, "above the first"),
        (two("min_ladder = 3\nmax_ladder = 2", ""), 5, 14, "must be above `min_ladder`"),
        (fine.replace("rating = 2", "rating = 258"), 7, 10, "from 1 to 10"),
        (fine.replace("rating = 2", "rating = 1"), 7, 10, "rated above `A`"),
        (fine.replace("rating = 2", ""), 5, 1, "has no `rating`"),
        (fine.replace("'B'", "'a!'"), 6, 8, "same file names"),
        (fine.replace("'B'", "\"\\u001b\""), 6, 8, "U+001B"),
        (two("", ""), 5, 1, "both take every puzzle"),
        (two("max_ladder = 2.5", "min_ladder = 2.5"), 8, 14, "overlaps `A`: both take a ladder of 2.5"),
        (two("max_ladder = 4", "max_ladder = 2"), 8, 14, "overlaps `A`"),
        (two("max_effort = 300", "min_effort = 200"), 8, 14, "both take an effort of 200"),
        (two("max_ladder = 4", "max_ladder = 4.1"), 8, 14, "no puzzle can reach `B`"),
        (two("max_ladder = 1.5", "min_ladder = 2.6"), 8, 14, "no level takes a ladder of 1.7"),
        (two("max_effort = 300", "min_effort = 301"), 8, 14, "no level takes an effort of 300"),
    ] {
        let error = text.parse::<Levels>().expect_err(&text).into_diagnostic();
        let (place, words) = (error.place.unwrap(), format!("{} {:?}", error.message, error.help));
        assert!(words.contains(said), "{text}: {words}");
        assert_eq!((error.code, place.line, place.column), ("bad-levels", line, column), "{text}");
    }
    // No step costs 4.1, and an effort's upper bound is the next level's first value.
    for bounds in [("max_ladder = 4.0", "min_ladder = 4.2"), ("max_effort = 300", "min_effort = 300")] {
        two(bounds.0, bounds.1).parse::<Levels>().unwrap();
    }
}

#[test]
fn generated_puzzles_fit_their_level_and_have_its_rating() {
    let levels: Levels = frozen("week").parse().unwrap();
    let mut recipe = Recipe::default();
    recipe.levels = Some(levels.clone());
    let made = Vec::from_iter(Generator::new(recipe).take(15));
    for new in &made {
        assert_eq!(levels.level_of(&rate(&new.puzzle).unwrap()).unwrap().rating(), new.rating);
    }
    assert!((1..=3).all(|rating| made.iter().any(|new| Some(new.rating) == Rating::new(rating))));
}

#[test]
fn a_pack_of_an_own_level_is_strictly_valid_in_any_form() {
    let sandbox = Sandbox::new();
    sandbox.write("week.toml", frozen("week"));
    let order = "spp generate -n 3 --seed 1 --levels week.toml";
    let pack = "Mid-week-Mittwoch.spp";
    sandbox.run(&format!("{order} --level 'mid-week / mittwoch' -o {pack}")).exits(0).prints("3 Mid-week");
    assert!(puzzles_in(&sandbox.text(pack)).iter().all(|puzzle| rate(puzzle).unwrap().rating.get() == 6));
    sandbox.run(&format!("spp fmt --check {pack}")).exits(0);
    sandbox.run(&format!("spp package {pack} --plain -o a.cab")).exits(0);
    sandbox.run(&format!("spp validate --strict --deep {pack}")).exits(0);
    sandbox.run("spp validate --strict --deep a.cab").exits(0);

    // The note excuses only that name and that rating.
    sandbox.write("Other.spp", sandbox.text(pack).replace("rating=\"2\"", "rating=\"1\""));
    sandbox.run("spp validate --deep Other.spp").prints("name-lacks-difficulty").prints("rating-mismatch");
    sandbox.run(&format!("{order} --level mondy -o b.spp")).exits(2).reports("did you mean `Monday`?");
    sandbox.run(&format!("{order} --rating 9 -o b.spp")).exits(1).reports("none 9");
    sandbox
        .run(&format!("{order} --level monday --technique x-wing -o b.spp"))
        .exits(1)
        .reports("not 1 (`Monday`)");
}

#[test]
fn info_and_show_give_the_publishers_name_for_a_level() {
    let sandbox = Sandbox::new();
    sandbox.write("own.toml", "[[level]]\nname = 'Very Hard'\nrating = 4\n");
    sandbox.run("spp generate -n 2 --seed 1 --levels own.toml -o A.spp").exits(0);
    sandbox.run("spp info A.spp").exits(0).prints("4 (Very Hard)");
    sandbox.run("spp show A.spp 2").exits(0).prints("rating 4 (Very Hard)");
}

#[test]
fn a_levels_name_follows_its_puzzles_or_its_loss_is_reported() {
    let sandbox = Sandbox::new();
    sandbox.write("levels.toml", "[[level]]\nname = 'Fiendish'\nrating = 9\nmax_ladder = 1.5\n");
    sandbox.run("spp generate --count 3 --seed 1 --levels levels.toml -o Own.spp").exits(0);
    sandbox.run("spp generate --count 1 --seed 2 --rating 1 -o Ours.spp").exits(0);
    for line in ["spp convert Own.spp Ours.spp", "spp select Own.spp --puzzles 2"] {
        assert!(!sandbox.run(&format!("{line} -o Out.spp --force")).exits(0).stderr.contains("warning"));
        sandbox.run("spp info Out.spp").exits(0).prints("9 (Fiendish)");
    }
    assert!(!sandbox.run("spp add Out.spp Ours.spp").exits(0).stderr.contains("rating-mismatch"));
    sandbox.run("spp generate --count 1 --seed 3 --rating 7 --json -o Hard.spp").exits(0);
    sandbox.run("spp convert Hard.spp -o hard.txt").exits(0);
    sandbox.run("spp add New.spp Own.spp").exits(0);
    sandbox.run("spp add New.spp hard.txt").exits(0).reports("joins a level whose last puzzle has");
    assert_eq!(sandbox.run("spp replace New.spp 1 Ours.spp --json").exits(0).json()["rating"], 9);
    sandbox.run("spp info New.spp").exits(0).prints("9 (Fiendish)");
    sandbox.run("spp convert Ours.spp --rating 9 -o Nine.spp").exits(0);
    for line in [
        "spp convert Own.spp -o own.csv",
        "spp convert Own.spp Nine.spp -o Mixed.spp",
        "spp add Both.spp Own.spp Nine.spp",
    ] {
        sandbox.run(line).exits(0).reports("not the level names `Fiendish`");
    }
    sandbox.run("spp rate --write Own.spp").exits(0).reports("replaced the publisher's own levels");
    assert!(!sandbox.text("Own.spp").contains("Fiendish") && !sandbox.text("Mixed.spp").contains("Fiendish"));
}
