//! Steps and hints.

use std::collections::BTreeMap;

use fastrand::Rng;
use parlour::sudoku::{Cell, Digit, Grid, Hint, Solver, Technique, hint, rate, steps};
use serde_json::json;

use crate::common::project_file;
use crate::puzzles::{MEDIUM, checked_steps, disguised, grid, invalid_grids, minimal, specimens};

#[test]
fn steps_are_valid_and_their_hardest_is_the_ladder() {
    let mut random = Rng::with_seed(4);
    let specimens = specimens().into_iter().map(|(puzzle, ..)| disguised(&puzzle, &mut random));
    for puzzle in minimal(4).take(600).chain(specimens) {
        let (grade, steps) = (rate(&puzzle).unwrap(), checked_steps(&puzzle));
        assert!(steps.iter().any(|step| step.technique == grade.hardest), "{puzzle}");
        if grade.hardest != Technique::Trial {
            assert_eq!(steps.iter().map(|step| step.ladder).fold(0.0, f64::max), grade.ladder, "{puzzle}");
        }
    }
}

/// `SNAPSHOTS=overwrite` renews the file, whose wording is then for review.
#[test]
fn each_technique_reads_well() {
    let mut sentences = BTreeMap::new();
    for (puzzle, _, hardest) in specimens() {
        let step =
            steps(&puzzle).unwrap().into_iter().find(|step| step.technique.to_string() == hardest).unwrap();
        sentences.insert((step.technique as u8, puzzle), format!("{hardest}: {step}\n"));
    }
    let expected = snapbox::Data::read_from(&project_file("fixtures/rating/sentences.txt"), None);
    snapbox::assert_data_eq!(sentences.into_values().collect::<String>(), expected.raw());
}

#[test]
fn each_link_of_a_plain_chain_follows_from_the_one_before() {
    let plain =
        [Technique::XChain, Technique::XCycle, Technique::YCycle, Technique::Cycle, Technique::ForcingChain];
    let steps = minimal(5).take(100).flat_map(|puzzle| steps(&puzzle).unwrap());
    let chains: Vec<_> =
        steps.filter(|step| plain.contains(&step.technique)).flat_map(|step| step.chains).collect();
    assert!(chains.len() > 50);
    for link in chains.iter().flat_map(|chain| chain.windows(2)) {
        let (from, to) = (link[0], link[1]);
        let share_house = from.cell.houses().iter().any(|house| to.cell.houses().contains(house));
        assert!(from.holds != to.holds && share_house, "{from} {to}");
        assert!((from.cell == to.cell) != (from.digit == to.digit), "{from} {to}");
    }
}

#[test]
fn hints_alone_finish_every_puzzle() {
    for (puzzle, ..) in specimens() {
        let mut entered = Grid::EMPTY;
        while let Hint::Next { steps } = hint(&puzzle, &entered).unwrap() {
            let (last, before) = steps.split_last().unwrap();
            assert!(before.iter().all(|step| step.placements.is_empty()));
            assert_eq!(entered.get(last.placements[0].cell), None);
            entered.set(last.placements[0].cell, Some(last.placements[0].digit));
        }
        assert_eq!(hint(&puzzle, &entered).unwrap(), Hint::Solved);
        assert_eq!(entered.clues() + puzzle.clues(), 81);
    }
}

#[test]
fn a_hint_names_wrong_digits_first() {
    let puzzle = grid(MEDIUM);
    let mut position = Solver::new().solve(&puzzle).unwrap();
    let cells = [0, 3].map(|index| Cell::new(index).unwrap());
    cells.into_iter().for_each(|cell| position.set(cell, Digit::new(9)));
    assert_eq!(hint(&puzzle, &position).unwrap(), Hint::Mistakes { cells: cells.to_vec() });
    for (text, code) in invalid_grids() {
        assert_eq!(hint(&grid(&text), &Grid::EMPTY).unwrap_err().code(), code);
    }
}

#[test]
fn a_hint_is_plain_json() {
    let step = json!({
        "technique": "hidden-single",
        "ladder": 1.2,
        "placements": [{"cell": 1, "digit": 1}],
        "eliminations": [],
        "cells": [0, 1, 2, 9, 10, 11, 18, 19, 20],
        "chains": [],
        "text": "In box 1, the digit 1 has only one place, so r1c2 is 1.",
    });
    assert_eq!(json!(hint(&grid(MEDIUM), &Grid::EMPTY).unwrap()), json!({"kind": "next", "steps": [step]}));
}
