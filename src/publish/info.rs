//! Looking into files without checking them: a summary, one puzzle, or credits.

use std::collections::BTreeMap;

use serde::Serialize;

use super::credits::SharedCredits;
use super::files::{self, File};
use super::input::Input;
use super::report::{FileDiagnostic, FileFormat};
use super::series::is_pack_name;
use crate::diagnostic::Diagnostic;
use crate::formats::{Entry, Format, ReadOptions, Reader};
use crate::spp::check::only_solution;
use crate::spp::{Credits, Puzzle, no_such_puzzle};
use crate::sudoku::{Grid, Rating, Solver};
use crate::{Error, Result};

/// What files hold, found without solving their puzzles.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Overview {
    /// The files that hold puzzles.
    pub files: Vec<FileFormat>,
    /// How many puzzles they have.
    pub puzzles: u64,
    /// How many have each rating.
    pub ratings: BTreeMap<Rating, u64>,
    /// How many have none.
    pub unrated: u64,
    /// The fewest clues in a puzzle.
    pub fewest_clues: usize,
    /// The most clues in a puzzle.
    pub most_clues: usize,
    /// The mean number of clues.
    pub mean_clues: f64,
    /// The credits on which all the files agree.
    pub credits: Credits,
    /// How many puzzles have credits of their own.
    pub credited_puzzles: u64,
}

/// One puzzle of some files.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Shown {
    /// Its number, counted from 1 through all the files.
    pub number: u64,
    /// How many puzzles the files hold.
    pub puzzles: u64,
    /// Its clues.
    pub puzzle: Grid,
    /// The rating that its file gives it.
    pub rating: Option<Rating>,
    /// How many clues it has.
    pub clues: usize,
    /// Its own credits.
    pub credits: Credits,
    /// Its solution, if that was asked for.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub solution: Option<Grid>,
}

/// Who made a pack or a puzzle.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Credited {
    /// Its own credits.
    pub credits: Credits,
}

/// Sums up the puzzles of `inputs`, and gives each warning to `report`.
///
/// # Errors
/// The first puzzle or file that cannot be read.
pub fn info(
    inputs: &[Input],
    options: &ReadOptions,
    mut report: impl FnMut(FileDiagnostic) -> Result<()>,
) -> Result<Overview> {
    let (mut overview, mut all_clues) = (Overview { fewest_clues: 81, ..Overview::default() }, 0);
    let scanned = scan(inputs, options, &mut report, &mut |_, puzzle| {
        let Puzzle { grid, rating, credits } = puzzle?;
        *rating.map_or(&mut overview.unrated, |rating| overview.ratings.entry(rating).or_default()) += 1;
        let clues = grid.clues();
        overview.fewest_clues = overview.fewest_clues.min(clues);
        overview.most_clues = overview.most_clues.max(clues);
        overview.credited_puzzles += u64::from(!credits.is_empty());
        all_clues += clues as u64;
        Ok(())
    })?;
    let Scanned { files, puzzles, credits } = scanned;
    let mean_clues = all_clues as f64 / puzzles as f64;
    Ok(Overview { files, puzzles, mean_clues, credits: credits.credits(), ..overview })
}

/// Finds the puzzle with this `number`, and solves it if `with_solution`. An error in another does not matter.
///
/// # Errors
/// `no-such-puzzle`, an error in that puzzle, or one that hides the rest of a file.
pub fn show(
    inputs: &[Input],
    number: u64,
    with_solution: bool,
    options: &ReadOptions,
    mut report: impl FnMut(FileDiagnostic) -> Result<()>,
) -> Result<Shown> {
    let mut shown = None;
    let Scanned { puzzles, .. } = scan(inputs, options, &mut report, &mut |at, puzzle| {
        if at == number {
            let puzzle = puzzle?;
            shown = Some((
                with_solution.then(|| only_solution(&Solver::new(), &puzzle.grid, number)).transpose()?,
                puzzle,
            ));
        }
        Ok(())
    })?;
    let (solution, Puzzle { grid, rating, credits }) =
        shown.ok_or_else(|| no_such_puzzle(number, puzzles))?;
    Ok(Shown { number, puzzles, puzzle: grid, rating, clues: grid.clues(), credits, solution })
}

/// The credits of the `puzzle` with this number, or else those on which all the files agree.
///
/// # Errors
/// Those of [`show`] or [`info`].
pub fn credits(
    inputs: &[Input],
    puzzle: Option<u64>,
    options: &ReadOptions,
    report: impl FnMut(FileDiagnostic) -> Result<()>,
) -> Result<Credited> {
    let credits = match puzzle {
        Some(number) => show(inputs, number, false, options, report)?.credits,
        None => info(inputs, options, report)?.credits,
    };
    Ok(Credited { credits })
}

#[derive(Default)]
struct Scanned {
    files: Vec<FileFormat>,
    puzzles: u64,
    credits: SharedCredits,
}

/// Takes a puzzle's number through all the files, and the puzzle or why it cannot be read.
type Visit<'a> = &'a mut dyn FnMut(u64, Result<Puzzle>) -> Result<()>;

fn scan(
    inputs: &[Input],
    options: &ReadOptions,
    report: &mut dyn FnMut(FileDiagnostic) -> Result<()>,
    visit: Visit,
) -> Result<Scanned> {
    let mut scanned = Scanned::default();
    files::read_puzzles(inputs, options.encoding, report, |file, report| {
        // A damaged pack could pass for another format, and its damage would go unseen.
        if options.format.is_some() || !is_pack_name(file.path) {
            return scanned.add(file, options, report, visit);
        }
        let as_pack = ReadOptions { format: Some(Format::Spp), ..*options };
        scanned.add(file, &as_pack, report, visit).map_err(|error| files::explain(error, file.head))
    })?;
    Ok(scanned)
}

impl Scanned {
    fn add(
        &mut self,
        file: &mut File,
        options: &ReadOptions,
        report: &mut dyn FnMut(Diagnostic) -> Result<()>,
        visit: Visit,
    ) -> Result<()> {
        let (mut reader, before) = (Reader::with_options(&mut *file.content, options)?, self.puzzles);
        for entry in &mut reader {
            let (number, puzzle) = match entry? {
                Entry::Puzzle(found) => (Some(found.number), Ok(found.puzzle)),
                Entry::Rejected(error) => (error.puzzle, Err(Error::from(error))),
                Entry::Warning(warning) => {
                    report(warning)?;
                    continue;
                }
            };
            let number = number.map_or(self.puzzles + 1, |number| before + number);
            self.puzzles = self.puzzles.max(number);
            visit(number, puzzle)?;
        }
        if self.puzzles == before {
            return Err(super::analyser::no_puzzles());
        }
        self.credits.include(&Credits::default(), reader.credits());
        self.files.push(FileFormat { path: file.path.display().to_string(), format: reader.format() });
        Ok(())
    }
}
