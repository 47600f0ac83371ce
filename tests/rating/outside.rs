//! Against other people's puzzles, ratings, times and solver.

use std::collections::HashSet;
use std::fs;

use fastrand::Rng;
use parlour::sudoku::{Grade, Grid, Technique, canonical_form, rate};

use crate::common::{Sandbox, shared_file};
use crate::generating::puzzles_in;
use crate::puzzles::{checked_steps, disguised, grid};

fn rows(name: &str) -> Vec<(Grid, Option<f64>)> {
    let text = fs::read_to_string(shared_file("data").join(name)).unwrap();
    let figure = |line: &str| line.split('\t').nth(1).map(|field| field.parse().unwrap());
    text.lines().map(|line| (grid(&line[..81]), figure(line))).collect()
}

fn puzzles(name: &str) -> Vec<Grid> {
    rows(name).into_iter().map(|(puzzle, _)| puzzle).collect()
}

/// One of our figures for each puzzle of a file, and the file's own.
fn ours_and_theirs(name: &str, figure: fn(Grade) -> f64) -> (Vec<f64>, Vec<f64>) {
    rows(name).into_iter().map(|(puzzle, theirs)| (figure(rate(&puzzle).unwrap()), theirs.unwrap())).unzip()
}

fn spearman(first: &[f64], second: &[f64]) -> f64 {
    // Twice the mean rank of a value's ties, less twice the mean of all ranks.
    let [first, second] = [first, second].map(|values| {
        let mut sorted = values.to_vec();
        sorted.sort_by(f64::total_cmp);
        let rank =
            |&value: &f64| sorted.partition_point(|&x| x < value) + sorted.partition_point(|&x| x <= value);
        values.iter().map(|value| rank(value) as f64 - values.len() as f64).collect::<Vec<_>>()
    });
    let dot = |a: &[f64], b: &[f64]| a.iter().zip(b).map(|(x, y)| x * y).sum::<f64>();
    dot(&first, &second) / (dot(&first, &first) * dot(&second, &second)).sqrt()
}

#[test]
#[ignore = "needs ../shared"]
fn the_ladder_agrees_with_sudoku_explainer() {
    let (ours, theirs) = ours_and_theirs("puzzles/se-rated-6000.tsv", |grade| grade.ladder);
    let equal = ours.iter().zip(&theirs).filter(|(a, b)| a == b).count() as f64 / ours.len() as f64;
    let agreement = spearman(&ours, &theirs);
    println!("equal: {equal:.4}, Spearman: {agreement:.5}");
    assert!(equal >= 0.99 && agreement >= 0.999);
}

#[test]
#[ignore = "needs ../shared"]
fn the_effort_agrees_with_players_times() {
    let (ours, theirs) = ours_and_theirs("puzzles/human-times.tsv", |grade| grade.effort);
    let agreement = spearman(&ours, &theirs);
    println!("Spearman: {agreement:.3}");
    assert!(agreement >= 0.65);
}

#[test]
#[ignore = "needs ../shared"]
fn no_step_removes_the_solutions_digit() {
    for (name, stride) in [
        ("easy-10000.txt", 1),
        ("minimal-10000.txt", 1),
        ("17clue-10000.txt", 1),
        ("se-rated-6000.tsv", 3),
        ("top1465.txt", 15),
        ("hardest-2000.txt", 200),
    ] {
        let stride = if std::env::var_os("EVERY_PUZZLE").is_some() { 1 } else { stride };
        for puzzle in puzzles(&format!("puzzles/{name}")).iter().step_by(stride) {
            checked_steps(puzzle);
        }
    }
}

#[test]
#[ignore = "needs ../shared"]
fn the_hardest_puzzles_get_10() {
    let grades: Vec<_> = puzzles("puzzles/hardest-2000.txt")[..50].iter().map(|p| rate(p).unwrap()).collect();
    assert!(grades.iter().all(|grade| grade.rating.get() == 10 && grade.ladder >= 10.0));
    assert!(grades.iter().all(|grade| grade.hardest == Technique::Trial));
}

#[test]
#[ignore = "needs ../shared"]
fn the_17_clue_puzzles_have_different_forms() {
    let (mut random, mut forms) = (Rng::with_seed(1), HashSet::new());
    for puzzle in puzzles("puzzles/17clue-10000.txt") {
        let form = canonical_form(&puzzle).unwrap();
        assert!(
            forms.insert(form) && canonical_form(&disguised(&puzzle, &mut random)) == Ok(form),
            "{puzzle}"
        );
    }
}

#[test]
#[ignore = "needs ../shared"]
fn a_disguise_is_seen_through_and_clues_do_not_set_the_level() {
    let [first, other, disguise] = puzzles("field-faults/disguised.txt")[..] else { panic!("three lines") };
    assert_eq!(canonical_form(&first), canonical_form(&disguise));
    assert_ne!(canonical_form(&first), canonical_form(&other));
    (0..10).for_each(|_| assert_eq!(rate(&first).unwrap(), rate(&disguise).unwrap()));

    let [few, many] = puzzles("field-faults/clue-count.txt")[..] else { panic!("two lines") };
    assert!(rate(&few).unwrap().rating < rate(&many).unwrap().rating);
}

#[test]
#[ignore = "needs qqwing"]
fn qqwing_finds_one_solution_to_each_generated_puzzle() {
    let sandbox = Sandbox::new();
    for options in ["--symmetry none", "--rating 1-4", "--rating 10", "--symmetry quarter-turn"] {
        let pack = sandbox.run(&format!("spp generate --count 200 --seed 5 {options} -o -")).exits(0).stdout;
        let lines: String = puzzles_in(&pack).iter().map(|puzzle| format!("{puzzle}\n")).collect();
        let verdicts =
            sandbox.run_with_input("qqwing --solve --count-solutions --nosolution", lines).exits(0);
        assert_eq!(verdicts.stdout.matches("solution to the puzzle is unique").count(), 200, "{options}");
    }
}
