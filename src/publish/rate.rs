//! Rating the puzzles of files, on all cores.

use std::io::{self, Read, Write};
use std::path::Path;

use serde::{Deserialize, Serialize};

use super::analyser::no_puzzles;
use super::files;
use super::input::{Input, Wanted};
use super::report::{FileDiagnostic, Histogram, Outcome};
use crate::diagnostic::{Action, Code, Diagnostic, Place};
use crate::formats::{Entry, Format, Found, ReadOptions, Reader};
use crate::spp::check::why_invalid;
use crate::spp::{self, Changes, no_such_puzzle};
use crate::sudoku::{self, Grade, Grid, Rating, Solver, Step};
use crate::support::pipeline;
use crate::{Encoding, Error, Result};

/// Half a millisecond of easy puzzles, and a tenth of a second of the hardest.
const BATCH: usize = 48;

/// How puzzles are rated.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct RateOptions {
    /// Whether to give each puzzle's steps too.
    pub steps: bool,
    /// The number of the one puzzle to rate in each file, counted from 1. By default all are rated.
    pub only: Option<u64>,
    /// The format to read, if the content should not decide.
    pub from: Option<Format>,
    /// The encoding of a file that does not state its own.
    pub encoding: Encoding,
    /// How many threads to work on; 0 means one for each core.
    pub threads: usize,
}

/// What rating tells as it goes, in the order of the files.
#[derive(Clone, Debug, PartialEq)]
pub enum Rated {
    /// A puzzle with its grade.
    Puzzle(RatedPuzzle),
    /// An error, if a file or a puzzle cannot be read or a puzzle has not exactly one solution; or a warning.
    Problem(FileDiagnostic),
}

/// A puzzle of a file, with its grade.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct RatedPuzzle {
    /// Its file.
    pub path: String,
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

/// What rating came to.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Ratings {
    /// Whether every puzzle was rated.
    #[serde(flatten)]
    pub outcome: Outcome,
    /// How many puzzles have each rating.
    pub histogram: Histogram,
    /// The packs that were to get the ratings.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub written: Vec<Rewritten>,
}

/// A pack that was to get our ratings.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Rewritten {
    /// Its name.
    pub path: String,
    /// Whether every puzzle could be rated. If not, nothing is written.
    #[serde(skip)]
    pub ok: bool,
    /// How many ratings changed.
    pub changed: u64,
}

/// Rates each puzzle of `inputs`, and gives the results to `listen`. It goes on past a file that fails.
///
/// ```
/// use parlour::publish::{self, Input, RateOptions, Rated};
///
/// let file = "7.9....4.......813...516.......7.291...321...421.5.......295...162.......3....4.8";
/// let mut ratings = Vec::new();
/// publish::rate(&[Input::bytes("mine.txt", file)], &RateOptions::default(), |rated| {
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
/// The first error of `listen`, unless it is a closed pipe, which only ends the job early.
pub fn rate(
    inputs: &[Input],
    options: &RateOptions,
    mut listen: impl FnMut(Rated) -> Result<()>,
) -> Result<Ratings> {
    let mut rater = Rater::new(options, &mut listen);
    for input in inputs.iter().flat_map(Input::entries) {
        let rated = files::for_each(input, Wanted::Puzzles, options.encoding, &mut |file| {
            if file.is_bookkeeping() {
                return Ok(());
            }
            rater.rate_file(file.path, file.content, &mut |_| {}).map(drop).or_else(|error| {
                let warning = file.skip(error)?;
                rater.tell(Rated::Problem(FileDiagnostic::new(file.path, warning)))
            })
        });
        match rated.or_else(|error| rater.fail(error)) {
            Err(error) if error.io_kind() == Some(io::ErrorKind::BrokenPipe) => return Ok(rater.report),
            rated => rated?,
        }
    }
    if rater.report.outcome.ok && rater.report.histogram.total() == 0 {
        rater.fail(files::none_found())?;
    }
    Ok(rater.report)
}

/// Like [`rate`], and if every puzzle is valid writes the `pack` to `out` with our ratings. The order of its puzzles,
/// its comments and its credits stay.
///
/// # Errors
/// `usage` for a file that is no pack, an error that hides the rest of it, and the first error of `listen`.
pub fn rate_pack(
    pack: &Input,
    options: &RateOptions,
    out: impl Write,
    mut listen: impl FnMut(Rated) -> Result<()>,
) -> Result<Ratings> {
    require_pack(pack)?;
    let mut rater = Rater::new(options, &mut listen);
    rater.rewrite(pack, |changes, _| pack.read(|source| spp::rewrite(source, out, changes).map(drop)))?;
    Ok(rater.report)
}

pub(crate) fn require_pack(input: &Input) -> Result<()> {
    input.read(|source| match Reader::new(source)?.format() {
        Format::Spp => Ok(()),
        other => {
            Err(Error::usage(format!("only a pack takes our ratings, and this is {}", other.description()))
                .suggesting(Action::Convert, "make a rated pack of it"))
        }
    })
}

pub(crate) struct Rater<'a> {
    options: RateOptions,
    pub report: Ratings,
    listen: &'a mut dyn FnMut(Rated) -> Result<()>,
    /// Whether the listener has failed, which is no fault of a file.
    is_stopped: bool,
}

impl<'a> Rater<'a> {
    pub fn new(options: &RateOptions, listen: &'a mut dyn FnMut(Rated) -> Result<()>) -> Self {
        Self { options: *options, report: Ratings::default(), listen, is_stopped: false }
    }

    /// Reports what has ended a file, so that the job can go on with the next.
    pub fn fail(&mut self, error: Error) -> Result<()> {
        if self.is_stopped {
            return Err(error);
        }
        let problem = self.report.outcome.fail(error);
        self.tell(Rated::Problem(problem))
    }

    /// Rates all of a pack, and if each puzzle is valid gives `save` the new ratings and how many of them differ.
    pub fn rewrite(&mut self, pack: &Input, save: impl FnOnce(&Changes, u64) -> Result<()>) -> Result<()> {
        let (mut ratings, mut changed, mut ok) = (Vec::new(), 0, true);
        self.options.only = None;
        let has_own_levels = pack.read(|source| {
            self.rate_file(pack.path(), source, &mut |rated| match rated {
                Rated::Puzzle(rated) => {
                    ratings.push(Some(rated.grade.rating));
                    changed += u64::from(rated.stated != Some(rated.grade.rating));
                }
                Rated::Problem(problem) => ok &= !problem.diagnostic.is_error(),
            })
        })?;
        if ok {
            save(Changes::default().encoding(self.options.encoding).rate(ratings), changed)?;
            if has_own_levels {
                let warning = Diagnostic::warning(
                    Code::RatingsDropped,
                    "our ratings have replaced the publisher's own levels",
                );
                self.tell(Rated::Problem(FileDiagnostic::new(pack.path(), warning)))?;
            }
        }
        let path = pack.path().display().to_string();
        self.report.written.push(Rewritten { path, ok, changed: if ok { changed } else { 0 } });
        Ok(())
    }

    /// Tells whether the file names levels of its publisher's own.
    fn rate_file(
        &mut self,
        path: &Path,
        source: &mut dyn Read,
        watch: &mut dyn FnMut(&Rated),
    ) -> Result<bool> {
        let RateOptions { steps, only, from, encoding, threads } = self.options;
        let mut puzzles = 0;
        let mut reader = Reader::ignoring_credits(source, &ReadOptions { format: from, encoding })?;
        let mut entries = reader.by_ref().filter(|entry| {
            let number = match entry {
                Ok(Entry::Puzzle(found)) => Some(found.number),
                Ok(Entry::Rejected(problem) | Entry::Warning(problem)) => problem.puzzle,
                Err(_) => None,
            };
            puzzles = puzzles.max(number.unwrap_or(0));
            only.is_none() || number.is_none() || number == only
        });
        let batches = std::iter::from_fn(|| {
            let batch: Vec<_> = entries.by_ref().take(BATCH).collect();
            (!batch.is_empty()).then_some(batch)
        });
        let work = |batch: Vec<Result<Entry>>| -> Vec<Result<_>> {
            batch.into_iter().map(|entry| Ok(rate_entry(entry?, path, steps))).collect()
        };
        pipeline::in_order(threads, batches, work, |results| {
            results.into_iter().try_for_each(|results| {
                results?.into_iter().inspect(&mut *watch).try_for_each(|rated| self.add(path, rated))
            })
        })?;
        match only {
            _ if puzzles == 0 => Err(no_puzzles()),
            Some(number) if !(1..=puzzles).contains(&number) => Err(no_such_puzzle(number, puzzles)),
            _ => Ok(!reader.level_names().is_empty()),
        }
    }

    fn add(&mut self, path: &Path, rated: Rated) -> Result<()> {
        match &rated {
            Rated::Puzzle(rated) => self.report.histogram.add(rated.grade.rating),
            Rated::Problem(problem) if problem.diagnostic.is_error() => {
                self.report.outcome.fail(Error::from(problem.diagnostic.clone()).in_file(path));
            }
            Rated::Problem(_) => {}
        }
        self.tell(rated)
    }

    fn tell(&mut self, event: Rated) -> Result<()> {
        (self.listen)(event).inspect_err(|_| self.is_stopped = true)
    }
}

fn rate_entry(entry: Entry, path: &Path, with_steps: bool) -> Vec<Rated> {
    let problem = |diagnostic| Rated::Problem(FileDiagnostic::new(path, diagnostic));
    let Found { puzzle, number, place } = match entry {
        Entry::Puzzle(found) => found,
        Entry::Rejected(diagnostic) | Entry::Warning(diagnostic) => return vec![problem(diagnostic)],
    };
    let (stated, puzzle) = (puzzle.rating, puzzle.grid);
    let Ok(grade) = sudoku::rate(&puzzle) else {
        let solver = Solver::new();
        let errors = why_invalid(&solver, &puzzle, solver.check(&puzzle), number);
        return errors.into_iter().map(|error| problem(error.diagnostic.at(place))).collect();
    };
    let (path, steps) =
        (path.to_string_lossy().into(), with_steps.then(|| sudoku::steps(&puzzle).unwrap_or_default()));
    vec![Rated::Puzzle(RatedPuzzle { path, puzzle, grade, stated, number, place, steps })]
}
