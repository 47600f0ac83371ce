//! Looking into files without checking them: a summary, or one puzzle.

use std::collections::BTreeMap;
use std::io::Read;
use std::path::PathBuf;

use serde::Serialize;

use super::analyser::no_puzzles;
use super::credits::SharedCredits;
use super::files;
use super::input::Input;
use super::report::{FileDiagnostic, FileFormat, Outcome};
use super::series::is_pack_name;
use crate::Result;
use crate::diagnostic::{Code, Diagnostic};
use crate::formats::{Entry, Format, ReadOptions, Reader};
use crate::spp::check::only_solution;
use crate::spp::{self, Credits, Puzzle, no_such_puzzle};
use crate::sudoku::{Cell, Grid, Rating, Solver};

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
    /// The publisher's own name for each rating that has one, from the first pack that gives it.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub levels: BTreeMap<Rating, String>,
    /// How many have no rating.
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
    /// It fails, with the error `multiple-solutions`, if a solution was asked for and there are several.
    #[serde(flatten)]
    pub outcome: Outcome,
    /// Its number, counted from 1 through all the files.
    pub number: u64,
    /// How many puzzles the files hold.
    pub puzzles: u64,
    /// Its clues.
    pub puzzle: Grid,
    /// The rating that its file gives it.
    pub rating: Option<Rating>,
    /// The publisher's own name for that rating, if its pack gives one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub level: Option<String>,
    /// How many clues it has.
    pub clues: usize,
    /// Its own credits.
    pub credits: Credits,
    /// Its solution, if that was asked for.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub solution: Option<Grid>,
    /// Or else two of its solutions, if it has several.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub solutions: Vec<Grid>,
    /// The cells in which those two differ.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub differing: Vec<Cell>,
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
    let Scan { overview, all_clues, credits, .. } = Scan::default().run(inputs, options, &mut report)?;
    let mean_clues = all_clues as f64 / overview.puzzles as f64;
    Ok(Overview { mean_clues, credits: credits.credits(), ..overview })
}

/// Finds the puzzle with this `number`, and solves it if `with_solution`. An error in another does not matter.
///
/// # Errors
/// `no-such-puzzle`, an error in that puzzle other than `multiple-solutions`, or one that hides the rest of a file.
pub fn show(
    inputs: &[Input],
    number: u64,
    with_solution: bool,
    options: &ReadOptions,
    mut report: impl FnMut(FileDiagnostic) -> Result<()>,
) -> Result<Shown> {
    let scan = Scan { wanted: Some(number), ..Scan::default() }.run(inputs, options, &mut report)?;
    let puzzles = scan.overview.puzzles;
    let Puzzle { grid, rating, credits } = scan.found.ok_or_else(|| match inputs {
        [only] => no_such_puzzle(number, puzzles).in_file(only.path()),
        _ => no_such_puzzle(number, puzzles),
    })?;
    let (solver, mut outcome) = (Solver::new(), Outcome::default());
    let solved = with_solution.then(|| only_solution(&solver, &grid, number)).transpose();
    let (solution, solutions) = match solved.map_err(|error| error.in_file(scan.found_in)) {
        Err(error) if error.code() == Code::MultipleSolutions => {
            outcome.fail(error);
            (None, solver.solutions(&grid))
        }
        solved => (solved?, Vec::new()),
    };
    let differing = Cell::all()
        .filter(|&cell| solutions.windows(2).any(|two| two[0].get(cell) != two[1].get(cell)))
        .collect();
    Ok(Shown {
        outcome,
        number,
        puzzles,
        puzzle: grid,
        rating,
        level: scan.found_level,
        clues: grid.clues(),
        credits,
        solution,
        solutions,
        differing,
    })
}

/// One pass through all the files, which keeps only the puzzle that is wanted.
#[derive(Default)]
struct Scan {
    overview: Overview,
    all_clues: u64,
    credits: SharedCredits,
    /// The number of the only puzzle that matters.
    wanted: Option<u64>,
    found: Option<Puzzle>,
    found_in: PathBuf,
    found_level: Option<String>,
    /// The puzzles in the files before this one.
    before: u64,
}

impl Scan {
    fn run(
        mut self,
        inputs: &[Input],
        options: &ReadOptions,
        report: &mut dyn FnMut(FileDiagnostic) -> Result<()>,
    ) -> Result<Self> {
        self.overview.fewest_clues = 81;
        files::read_puzzles(inputs, options.encoding, report, |file, report| {
            self.before = self.overview.puzzles;
            if self.found.is_none() {
                self.found_in = file.path.to_owned();
            }
            // A damaged pack could pass for another format, and its damage would go unseen.
            let named = is_pack_name(file.path).then_some(Format::Spp);
            let shown = || Some(Reader::with_options(file.head, options).ok()?.format());
            let (format, credits) = match options.format.or(named).or_else(shown) {
                Some(Format::Spp) => self
                    .read_pack(spp::Reader::boxed(&mut *file.content, options.encoding))
                    .map_err(|error| files::explain(error, file.head))?,
                _ => self.read_other(Reader::with_options(&mut *file.content, options)?, report)?,
            };
            if self.overview.puzzles == self.before {
                return Err(no_puzzles());
            }
            self.credits.include(&Credits::default(), &credits);
            self.overview.files.push(FileFormat { path: file.path.display().to_string(), format });
            Ok(())
        })?;
        Ok(self)
    }

    /// The reader of all formats would hold every puzzle back until the credits at the pack's end.
    fn read_pack(&mut self, mut reader: spp::Reader<impl Read>) -> Result<(Format, Credits)> {
        while let Some(puzzle) = reader.next() {
            match puzzle {
                Ok(puzzle) => self.count(Some(reader.number()), Ok(puzzle))?,
                Err(error) if error.diagnostic().puzzle.is_none() => return Err(error),
                Err(error) => self.count(error.diagnostic().puzzle, Err(error))?,
            }
        }
        for (number, credits) in reader.puzzle_credits() {
            self.overview.credited_puzzles += 1;
            if let Some(found) = self.found.as_mut().filter(|_| self.wanted == Some(self.before + number)) {
                found.credits = credits;
            }
        }
        let found_here = self.found.as_ref().filter(|_| self.wanted > Some(self.before));
        for (rating, name) in &reader.level_names {
            self.overview.levels.entry(*rating).or_insert_with(|| name.clone());
            if found_here.is_some_and(|found| found.rating == Some(*rating)) {
                self.found_level = Some(name.clone());
            }
        }
        Ok((Format::Spp, reader.credits().clone()))
    }

    fn read_other(
        &mut self,
        mut reader: Reader,
        report: &mut dyn FnMut(Diagnostic) -> Result<()>,
    ) -> Result<(Format, Credits)> {
        reader.try_for_each(|entry| match entry? {
            Entry::Puzzle(found) => self.count(Some(found.number), Ok(found.puzzle)),
            Entry::Rejected(error) => self.count(error.puzzle, Err(error.into())),
            Entry::Warning(warning) => report(warning),
        })?;
        Ok((reader.format(), reader.credits().clone()))
    }

    /// Takes a puzzle's number in its file, and the puzzle or why it cannot be read.
    fn count(&mut self, number: Option<u64>, puzzle: Result<Puzzle>) -> Result<()> {
        let overview = &mut self.overview;
        let number = number.map_or(overview.puzzles + 1, |number| self.before + number);
        overview.puzzles = overview.puzzles.max(number);
        if let Some(wanted) = self.wanted {
            if number == wanted {
                self.found = Some(puzzle?);
            }
            return Ok(());
        }
        let Puzzle { grid, rating, credits } = puzzle?;
        *rating.map_or(&mut overview.unrated, |rating| overview.ratings.entry(rating).or_default()) += 1;
        let clues = grid.clues();
        overview.fewest_clues = overview.fewest_clues.min(clues);
        overview.most_clues = overview.most_clues.max(clues);
        overview.credited_puzzles += u64::from(!credits.is_empty());
        self.all_clues += clues as u64;
        Ok(())
    }
}
