//! Tells whether a puzzle has no solution, one, or several. docs/solver.md says how.

// The kernels index arrays of vectors in plain loops, since a closure would lose the CPU features.
#![allow(clippy::needless_range_loop)]

mod board;
mod cover;
mod guess;
mod lanes;
mod path;
#[cfg(any(target_arch = "x86_64", all(target_arch = "wasm32", target_feature = "simd128")))]
mod register;
mod search;
mod sweep;
#[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
mod wasm;
#[cfg(target_arch = "x86_64")]
mod x86;

use std::slice;

use serde::Serialize;

use self::lanes::Scalar;
use self::path::Path;
use self::search::{Counts, Job, search};
use super::Grid;

/// How many solutions a puzzle has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
pub enum Verdict {
    /// Its clues clash, or cannot be completed.
    NoSolution,
    /// Exactly one.
    Unique,
    /// Two or more.
    Several,
}

impl Verdict {
    fn of(counts: Counts) -> Self {
        match counts.solutions {
            0 => Self::NoSolution,
            1 => Self::Unique,
            _ => Self::Several,
        }
    }
}

/// What the solver has found out about some puzzles.
pub(crate) struct Answers {
    pub verdicts: Vec<Verdict>,
    solutions: Vec<[Grid; 2]>,
}

impl Answers {
    /// The solution of the puzzle at `index`, if it has exactly one and solutions were kept.
    pub fn solution(&self, index: usize) -> Option<&Grid> {
        self.solutions.get(index).filter(|_| self.verdicts[index] == Verdict::Unique).map(|[first, _]| first)
    }

    /// Each puzzle that has not exactly one solution, by its index.
    pub fn invalid(&self) -> impl Iterator<Item = (usize, Verdict)> {
        self.verdicts.iter().copied().enumerate().filter(|&(_, verdict)| verdict != Verdict::Unique)
    }
}

/// Checks and solves puzzles. It holds no memory, so copy it to each thread that needs one.
///
/// ```
/// use parlour::sudoku::{Grid, Solver, Verdict};
///
/// let puzzle: Grid =
///     "..3.2.6..9..3.5..1..18.64....81.29..7.......8..67.82....26.95..8..2.3..9..5.1.3..".parse()?;
/// let solver = Solver::new();
/// assert_eq!(solver.check_all(&[puzzle, Grid::EMPTY]), [Verdict::Unique, Verdict::Several]);
/// assert_eq!(solver.solve(&puzzle).map(|solution| solution.clues()), Some(81));
/// # Ok::<(), parlour::Error>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Solver(Path);

impl Default for Solver {
    fn default() -> Self {
        Self::new()
    }
}

impl Solver {
    /// The fastest solver that this CPU runs.
    pub fn new() -> Self {
        Self(Path::available().next().unwrap_or(Path::Portable))
    }

    /// A solver for each vector path that this CPU runs, the fastest first. They differ only in speed.
    pub fn available() -> impl Iterator<Item = Self> {
        Path::available().map(Self)
    }

    /// The name of its vector path: `avx512`, `avx2`, `simd128` or `portable`. More may come.
    pub fn path(&self) -> &'static str {
        self.0.name()
    }

    /// The verdict on each of `puzzles`, in order.
    ///
    /// It searches many at once, so from about a hundred puzzles it is several times as fast as
    /// [`check`](Self::check) on each.
    pub fn check_all(&self, puzzles: &[Grid]) -> Vec<Verdict> {
        self.solve_all(puzzles, false).verdicts
    }

    /// As [`check_all`](Self::check_all), and `with_solutions` it keeps those too.
    pub(crate) fn solve_all(&self, puzzles: &[Grid], with_solutions: bool) -> Answers {
        let mut counts = vec![Counts::default(); puzzles.len()];
        let mut solutions = vec![[Grid::EMPTY; 2]; if with_solutions { puzzles.len() } else { 0 }];
        self.0.run(&mut Job { puzzles, counts: &mut counts, solutions: &mut solutions });
        Answers { verdicts: counts.into_iter().map(Verdict::of).collect(), solutions }
    }

    /// The verdict on one puzzle.
    pub fn check(&self, puzzle: &Grid) -> Verdict {
        self.check_all(slice::from_ref(puzzle))[0]
    }

    /// The solution, if there is exactly one.
    pub fn solve(&self, puzzle: &Grid) -> Option<Grid> {
        self.solve_all(slice::from_ref(puzzle), true).solution(0).copied()
    }

    /// Up to two solutions. Which two a puzzle with more gets is the same on every CPU, but may change
    /// between releases.
    pub fn solutions(&self, puzzle: &Grid) -> Vec<Grid> {
        let (mut counts, mut found) = ([Counts::default()], [[Grid::EMPTY; 2]]);
        search::<Scalar>(&mut Job {
            puzzles: slice::from_ref(puzzle),
            counts: &mut counts,
            solutions: &mut found,
        });
        found[0][..counts[0].solutions.into()].to_vec()
    }
}
