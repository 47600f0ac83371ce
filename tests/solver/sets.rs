//! The outside sets of puzzles.

use std::fs;

use parlour::sudoku::{Grid, Verdict};

use crate::common::shared_file;
use crate::{assert_solutions, assert_verdicts};

/// Each line is a puzzle, with its verdict after a tab unless the whole set is unique.
fn assert_set(name: &str, size: usize) {
    let text = fs::read_to_string(shared_file("data/puzzles").join(name)).unwrap();
    let case = |line: &str| {
        let verdict = match &line[81..] {
            "" | "\tunique" => Verdict::Unique,
            "\tnone" => Verdict::NoSolution,
            "\tseveral" => Verdict::Several,
            other => panic!("{other:?} is not a verdict"),
        };
        (line[..81].parse().unwrap(), verdict)
    };
    let cases: Vec<(Grid, Verdict)> = text.lines().map(case).collect();
    assert_eq!(cases.len(), size);
    assert_verdicts(&cases);
    cases.iter().step_by(7).for_each(|(puzzle, verdict)| assert_solutions(puzzle, *verdict));
}

#[test]
#[ignore = "needs ../shared"]
fn each_damaged_puzzle_gets_its_verdict() {
    assert_set("damaged-3000.tsv", 3000);
}

#[test]
#[ignore = "needs ../shared"]
fn the_five_benchmark_sets_are_unique() {
    assert_set("easy-10000.txt", 10_000);
    assert_set("minimal-10000.txt", 10_000);
    assert_set("17clue-10000.txt", 10_000);
    assert_set("top1465.txt", 1465);
    assert_set("hardest-2000.txt", 2000);
}
