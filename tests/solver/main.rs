//! The solver, on each vector path that this CPU has.

#[path = "../common/mod.rs"]
mod common;

mod grids;
mod properties;
mod reference;
mod sets;
mod sparse;

use parlour::sudoku::{Grid, Solver, Verdict};

/// Checks that every path gives each puzzle its verdict, in batches of many sizes and alone.
fn assert_verdicts(cases: &[(Grid, Verdict)]) {
    assert!(!cases.is_empty());
    let puzzles: Vec<Grid> = cases.iter().map(|&(puzzle, _)| puzzle).collect();
    for solver in Solver::available() {
        let in_batches = |size| puzzles.chunks(size).flat_map(|batch| solver.check_all(batch)).collect();
        let alone: Vec<Verdict> = puzzles.iter().map(|puzzle| solver.check(puzzle)).collect();
        for verdicts in [in_batches(puzzles.len()), in_batches(19), in_batches(3), alone] {
            assert_eq!(verdicts.len(), cases.len());
            for (verdict, (puzzle, expected)) in verdicts.iter().zip(cases) {
                assert_eq!(verdict, expected, "{puzzle} on the {} path", solver.path());
            }
        }
    }
}

/// Checks that `solutions` and `solve` give real solutions, as many as `verdict` says, the same on every path.
fn assert_solutions(puzzle: &Grid, verdict: Verdict) {
    let solutions = Solver::new().solutions(puzzle);
    assert_eq!(reference::verdict_of(solutions.len()), verdict, "{puzzle}");
    assert!(solutions.len() < 2 || solutions[0] != solutions[1], "{puzzle} got one solution twice");
    for solution in &solutions {
        assert!(reference::solves(solution, puzzle), "{solution} does not solve {puzzle}");
    }
    let only = (verdict == Verdict::Unique).then(|| solutions[0]);
    for solver in Solver::available() {
        assert_eq!(solver.solutions(puzzle), solutions, "{puzzle} on the {} path", solver.path());
        assert_eq!(solver.solve(puzzle), only, "{puzzle} on the {} path", solver.path());
    }
}
