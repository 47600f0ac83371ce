//! Rates the puzzles of a file, on all cores.

use serde::Serialize;

use crate::Result;
use crate::diagnostic::{Diagnostic, Place};
use crate::formats::{Entry, Found, Reader};
use crate::spp::check::why_invalid;
use crate::spp::{no_such_puzzle, rules};
use crate::sudoku::{self, Grade, Grid, Rating, Solver, Step};
use crate::support::pipeline;

/// Half a millisecond of easy puzzles, and a tenth of a second of the hardest.
const BATCH: usize = 48;

/// How [`rate`] works.
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct RateOptions {
    /// Whether to give each puzzle's steps too.
    pub steps: bool,
    /// The number of the one puzzle to rate, counted from 1; `None` for all.
    pub only: Option<u64>,
    /// How many threads to work on; 0 means one for each core.
    pub threads: usize,
}

/// What [`rate`] reports, in the order of the file.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
pub enum Rated {
    /// A puzzle with its grade.
    Puzzle(RatedPuzzle),
    /// An error, if a puzzle cannot be read or has not exactly one solution; otherwise a warning.
    Problem(Diagnostic),
}

/// A puzzle of a file, with its grade.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct RatedPuzzle {
    /// Its clues.
    pub puzzle: Grid,
    /// How hard it is.
    #[serde(flatten)]
    pub grade: Grade,
    /// The rating that the file gives it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub stated: Option<Rating>,
    /// Its position among the file's puzzles, from 1.
    pub number: u64,
    /// Where it starts.
    #[serde(flatten)]
    pub place: Place,
    /// The way through it, if that was asked for.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub steps: Option<Vec<Step>>,
}

/// Rates each puzzle that `reader` finds, and gives the results to `sink`.
///
/// ```
/// use parlour::formats::Reader;
/// use parlour::publish::{self, RateOptions, Rated};
///
/// let file = "7.9....4.......813...516.......7.291...321...421.5.......295...162.......3....4.8";
/// let mut ratings = Vec::new();
/// publish::rate(Reader::new(file.as_bytes())?, RateOptions::default(), |rated| {
///     if let Rated::Puzzle(rated) = rated {
///         ratings.push(rated.grade.rating.get());
///     }
///     Ok(())
/// })?;
/// assert_eq!(ratings, [3]);
/// # Ok::<(), parlour::Error>(())
/// ```
///
/// # Errors
/// The first from `sink`; one that ends the reading, after all puzzles before it; `no-puzzles`;
/// `no-such-puzzle`.
pub fn rate(reader: Reader, options: RateOptions, mut sink: impl FnMut(Rated) -> Result<()>) -> Result<()> {
    let mut puzzles = 0;
    let mut entries = reader.filter(|entry| {
        let number = match entry {
            Ok(Entry::Puzzle(found)) => Some(found.number),
            Ok(Entry::Rejected(problem) | Entry::Warning(problem)) => problem.puzzle,
            Err(_) => None,
        };
        puzzles = puzzles.max(number.unwrap_or(0));
        options.only.is_none() || number.is_none() || number == options.only
    });
    let batches = std::iter::from_fn(|| {
        let batch: Vec<_> = entries.by_ref().take(BATCH).collect();
        (!batch.is_empty()).then_some(batch)
    });
    pipeline::in_order(
        options.threads,
        batches,
        |batch| rate_batch(batch, options.steps),
        |results| results.into_iter().try_for_each(|result| sink(result?)),
    )?;
    match options.only {
        _ if puzzles == 0 => Err(rules::NO_PUZZLES.report("the file holds no puzzle").into()),
        Some(number) if !(1..=puzzles).contains(&number) => Err(no_such_puzzle(number, puzzles)),
        _ => Ok(()),
    }
}

fn rate_batch(batch: Vec<Result<Entry>>, with_steps: bool) -> Vec<Result<Rated>> {
    let mut results = Vec::with_capacity(batch.len());
    for entry in batch {
        match entry {
            Ok(Entry::Puzzle(Found { puzzle, number, place })) => {
                let (stated, puzzle) = (puzzle.rating, puzzle.grid);
                if let Ok(grade) = sudoku::rate(&puzzle) {
                    let steps = with_steps.then(|| sudoku::steps(&puzzle).unwrap_or_default());
                    results.push(Ok(Rated::Puzzle(RatedPuzzle {
                        puzzle,
                        grade,
                        stated,
                        number,
                        place,
                        steps,
                    })));
                } else {
                    let solver = Solver::new();
                    let faults = why_invalid(&solver, &puzzle, solver.check(&puzzle), number);
                    results.extend(
                        faults.into_iter().map(|fault| Ok(Rated::Problem(fault.diagnostic.at(place)))),
                    );
                }
            }
            Ok(Entry::Rejected(problem) | Entry::Warning(problem)) => {
                results.push(Ok(Rated::Problem(problem)))
            }
            Err(error) => results.push(Err(error)),
        }
    }
    results
}
