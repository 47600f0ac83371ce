//! The generator, and `spp generate`.

use parlour::sudoku::{Cell, Generator, Grid, Rating, Recipe, Solver, Symmetry, Verdict, rate};
use serde_json::json;

use crate::common::{Sandbox, project_file};
use crate::puzzles::{grid, minimal};

pub fn puzzles_in(pack: &str) -> Vec<Grid> {
    pack.split("<puzzle>").skip(1).map(|rest| grid(&rest[..81])).collect()
}

#[test]
fn each_rating_can_be_asked_for() {
    for rating in (1..=10).filter_map(Rating::new) {
        let mut recipe = Recipe::default();
        recipe.ratings = Some(rating..=rating);
        let made: Vec<_> = Generator::new(recipe).take(10).collect();
        assert_eq!(made.len(), 10);
        for new in made {
            assert_eq!((new.rating, rate(&new.puzzle).unwrap().rating), (rating, rating));
            assert_eq!(Solver::new().solve(&new.puzzle), Some(new.solution));
        }
    }
}

/// Most attempts at a 10 are dropped by a shortcut. If it dropped one too many, a later puzzle would be last.
#[test]
fn the_shortcut_to_rating_10_misses_no_puzzle() {
    let last = ".......265.....1.3..2..79.8....83....4..2..1....65....2.65..8..3.7.....948.......";
    let recipe = serde_json::from_value(json!({"seed": 3, "ratings": {"start": 10, "end": 10}})).unwrap();
    assert_eq!(Generator::new(recipe).nth(39).unwrap().puzzle, grid(last));
}

#[test]
fn without_a_wanted_rating_no_clue_is_spare_and_the_rating_is_still_right() {
    for new in Generator::new(Recipe::default()).take(500) {
        assert_eq!(new.rating, rate(&new.puzzle).unwrap().rating, "{}", new.puzzle);
    }
    for puzzle in minimal(9).take(20) {
        for cell in Cell::all().filter(|&cell| puzzle.get(cell).is_some()) {
            let mut fewer = puzzle;
            fewer.set(cell, None);
            assert_eq!(Solver::new().check(&fewer), Verdict::Several);
        }
    }
}

#[test]
fn the_clues_have_the_symmetry_and_no_other() {
    let moves: [fn(usize, usize) -> usize; 5] = [
        |row, column| 80 - row * 9 - column,
        |row, column| column * 9 + 8 - row,
        |row, column| row * 9 + 8 - column,
        |row, column| (8 - row) * 9 + column,
        |row, column| column * 9 + row,
    ];
    for (symmetry, expected) in [
        (Symmetry::None, [false; 5]),
        (Symmetry::HalfTurn, [true, false, false, false, false]),
        (Symmetry::QuarterTurn, [true, true, false, false, false]),
        (Symmetry::Mirror, [false, false, true, false, false]),
        (Symmetry::Flip, [false, false, false, true, false]),
        (Symmetry::Diagonal, [false, false, false, false, true]),
        (Symmetry::Full, [true; 5]),
    ] {
        let mut recipe = Recipe::default();
        recipe.symmetry = symmetry;
        let texts: Vec<_> =
            Generator::new(recipe).take(20).map(|new| new.puzzle.to_string().into_bytes()).collect();
        let kept = moves.map(|image| {
            texts
                .iter()
                .all(|text| (0..81).all(|at| (text[at] == b'.') == (text[image(at / 9, at % 9)] == b'.')))
        });
        assert_eq!(kept, expected, "{symmetry:?}");
    }
}

#[test]
fn a_seed_gives_the_frozen_pack_on_any_number_of_threads() {
    let frozen = std::fs::read_to_string(project_file("fixtures/rating/seed-2026.spp")).unwrap();
    for threads in [1, 2, 7] {
        let line = format!("spp generate --count 40 --rating 1-10 --seed 2026 --threads {threads} -o -");
        assert_eq!(Sandbox::new().run(&line).exits(0).stdout, frozen);
    }
    let recipe = serde_json::from_value(json!({"seed": 2026, "ratings": {"start": 1, "end": 10}})).unwrap();
    let mut from_library: Vec<_> = Generator::new(recipe).take(40).collect();
    from_library.sort_by_key(|new| new.rating);
    assert_eq!(from_library.iter().map(|new| new.puzzle).collect::<Vec<_>>(), puzzles_in(&frozen));
}

#[test]
fn without_a_seed_each_run_differs_and_names_the_seed_that_repeats_it() {
    let sandbox = Sandbox::new();
    let seed = sandbox.run("spp generate --count 3 -o a.spp --json").exits(0).json()["seed"].clone();
    sandbox.run("spp generate --count 3 -o b.spp").exits(0).prints("from seed");
    sandbox.run(&format!("spp generate --count 3 -o c.spp --seed {seed}")).exits(0);
    assert_ne!(sandbox.text("a.spp"), sandbox.text("b.spp"));
    assert_eq!(sandbox.text("a.spp"), sandbox.text("c.spp"));
}

#[test]
fn a_rare_level_ends_clearly_and_keeps_what_it_found() {
    let sandbox = Sandbox::new();
    let rare = "spp generate --count 500 --rating 10 --seed 2 --patience 150";
    sandbox.run(&format!("{rare} -o a.spp --threads 1")).exits(1).reports("too rare").reports("--patience");
    let report = sandbox.run(&format!("{rare} -o b.spp --threads 3 --json")).exits(1).json();
    let kept = puzzles_in(&sandbox.text("a.spp")).len();
    assert!((1..500).contains(&kept) && sandbox.text("a.spp") == sandbox.text("b.spp"));
    assert_eq!((&report["ok"], &report["puzzles"]), (&json!(false), &json!(kept)));
    assert_eq!(report["error"]["code"], "rating-too-rare");

    sandbox.run(&format!("{rare} --symmetry full -o c.spp")).exits(1).reports("nothing was written");
    assert!(!sandbox.path("c.spp").exists());
}

#[test]
fn ratings_are_numbers_ranges_or_names() {
    let sandbox = Sandbox::new();
    let pack = |rating| sandbox.run(&format!("spp generate -n 5 --seed 1 -o - --rating {rating}"));
    assert_eq!(pack("Hard").exits(0).stdout, pack("5-6").exits(0).stdout);
    assert_eq!(pack("4..4").exits(0).stdout, pack("4").exits(0).stdout);
    pack("6-5").exits(2).reports("as in 5-6");
    for bad in ["0", "11", "3-", "tough", "2.5"] {
        pack(bad).exits(2).reports("from 1 to 10");
    }
}

#[test]
fn an_existing_pack_and_a_count_out_of_range_are_refused() {
    let sandbox = Sandbox::new();
    sandbox.write("a.spp", "mine");
    sandbox.run("spp generate --count 1 -o a.spp").exits(2).reports("--force");
    sandbox.run("spp generate --count 0 -o a.spp --force").exits(2);
    sandbox.run("spp generate --count 10000001 -o a.spp --force").exits(2);
    assert_eq!(sandbox.text("a.spp"), "mine");
    sandbox.run("spp generate --count 1 -o a.spp --force").exits(0);
    assert_eq!(puzzles_in(&sandbox.text("a.spp")).len(), 1);
}

#[test]
fn one_seed_gives_unrelated_puzzles_at_different_ratings() {
    let mut solutions = std::collections::HashSet::new();
    for ratings in [
        json!(null),
        json!({"start": 1, "end": 2}),
        json!({"start": 1, "end": 1}),
        json!({"start": 3, "end": 6}),
    ] {
        let recipe = serde_json::from_value(json!({"seed": 2026, "ratings": ratings})).unwrap();
        assert!(Generator::new(recipe).take(20).all(|new| solutions.insert(new.solution)));
    }
}
