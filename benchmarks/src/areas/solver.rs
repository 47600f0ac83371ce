//! The solver alone, on each vector path, against the `sudoku` crate. One thread.

use parlour::sudoku::{Grid, Solver};

use crate::{Report, Target, best_of, peer_checks, puzzle_set, shuffled, time};

const ROUNDS: usize = 7;
/// A batch as small as `spp validate` makes, so that idle lanes at its end count against us.
const BATCH: usize = 128;
/// No clash and no solution: three digits have two cells between them in the last box.
const SPARSE_CONTRADICTION: &str =
    "....2...6.....1.57.............6.....7.....6...4.1..75....8............3..6.75...";

pub fn measure(report: &mut Report) {
    report.title("The solver: time for one puzzle, and speed against the sudoku crate");
    // Each set, with the least speed of the portable path and of the others.
    for (name, portable, wide) in [
        ("easy-10000.txt", Target::AtLeast(1.0), Target::AtLeast(10.0)),
        ("17clue-10000.txt", Target::None, Target::AtLeast(2.0)),
        ("minimal-10000.txt", Target::None, Target::AtLeast(1.5)),
        ("top1465.txt", Target::None, Target::AtLeast(1.5)),
        ("hardest-2000.txt", Target::None, Target::AtLeast(1.5)),
        ("damaged-3000.tsv", Target::None, Target::None),
    ] {
        let puzzles = puzzle_set(name);
        for solver in Solver::available() {
            let [ours, peer] =
                best_of(ROUNDS, [&mut || time(|| check(solver, &puzzles)), &mut peer_checks(&puzzles)]);
            let label = format!("{name}, {}: {:.3} µs", solver.path(), ours.cpu * 1e6 / puzzles.len() as f64);
            let target = if solver.path() == "portable" { portable } else { wide };
            report.figure(&label, peer.cpu / ours.cpu, "×", target);
        }
    }

    let mut random = fastrand::Rng::with_seed(1);
    let contradiction = SPARSE_CONTRADICTION.parse().unwrap();
    let shuffles: Vec<Grid> = (0..1000).map(|_| shuffled(&contradiction, &mut random)).collect();
    for solver in Solver::available() {
        for (name, puzzles) in [("empty grid", &[Grid::EMPTY][..]), ("sparse contradiction", &shuffles)] {
            let alone = |puzzle| best_of(2, [&mut || time(|| solver.check(puzzle))])[0].cpu;
            let slowest = puzzles.iter().map(alone).fold(0.0, f64::max);
            let label = format!("{name}, {}, alone and at its slowest", solver.path());
            report.figure(&label, slowest * 1e3, "ms", Target::AtMost(10.0));
        }
    }
}

fn check(solver: Solver, puzzles: &[Grid]) -> usize {
    puzzles.chunks(BATCH).map(|batch| std::hint::black_box(solver.check_all(batch)).len()).sum()
}
