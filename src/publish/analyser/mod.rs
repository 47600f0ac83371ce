//! The step that most jobs share: read a file of any format, and solve and rate its puzzles on many threads.

mod analysis;
mod batch;

use std::cell::Cell;
use std::path::Path;

use self::analysis::Origin;
pub(super) use self::analysis::{Analysed, Analysis, Depth, RatingChoice, Repeat};
use self::batch::{Batch, Details};
use super::filter::Filter;
use crate::diagnostic::{Code, Diagnostic, Place};
use crate::formats::{Format, Found, Reader, is_full, solved_grid};
use crate::spp::check::{Digest, Repeats, name_suspects};
use crate::spp::{Puzzle, rules};
use crate::sudoku::{Grid, Levels, Solver};
use crate::support::pipeline;
use crate::words::printable;
use crate::{Error, Result};

/// Puzzles in one thread's job. Rating is slow enough that small jobs share it out better.
const USUAL_BATCH: usize = 512;
const RATED_BATCH: usize = 128;

type Sink<'a> = &'a mut dyn FnMut(&Analyser, Analysed) -> Result<()>;

/// Analyses one file after another, and remembers their puzzles.
pub(super) struct Analyser {
    pub depth: Depth,
    /// Whether a grid with no empty cell is rejected, as it is for a pack.
    pub rejects_full_grids: bool,
    /// Whether the credits of a file are awaited before its puzzles are passed on, and its puzzles are rejected if
    /// a failure hides them. The file is then held in memory.
    pub needs_credits: bool,
    /// What is added to the number of each puzzle.
    pub numbers_after: u64,
    pub ratings: RatingChoice,
    /// The puzzles that are passed on. Its limit counts down.
    pub filter: Filter,
    /// The puzzles in all files so far, whether the filter took them or not.
    pub met: u64,
    /// The publisher's levels, by which the greatest depth rates.
    pub levels: Option<Levels>,
    threads: usize,
    repeats: Repeats<Origin>,
    /// The same for normal forms. It takes the digests of `repeats`.
    disguises: Repeats<Origin>,
    solutions: Repeats<Origin>,
    /// The number of the latest full grid that was rejected in this file.
    full_grid: Option<u64>,
    /// The same for the latest puzzle that the filter left out after all.
    unwanted: Option<u64>,
    files: Vec<String>,
    /// For how many more puzzles with no solution the wrong clue is sought, which is slow.
    searches_left: u32,
}

impl Analyser {
    pub fn new(depth: Depth, ratings: RatingChoice, threads: usize) -> Self {
        Self {
            depth,
            rejects_full_grids: true,
            needs_credits: false,
            numbers_after: 0,
            disguises: Repeats::default(),
            solutions: Repeats::default(),
            full_grid: None,
            unwanted: None,
            ratings,
            filter: Filter::default(),
            met: 0,
            levels: None,
            threads,
            repeats: Repeats::default(),
            files: Vec::new(),
            searches_left: 20,
        }
    }

    /// Gives each entry of the file called `name` to `sink`, in order.
    pub fn run(&mut self, name: &Path, reader: &mut Reader, sink: Sink) -> Result<()> {
        self.files.push(printable(&name.to_string_lossy()).into_owned());
        (self.full_grid, self.unwanted) = (None, None);
        let rates = self.depth == Depth::Everything || self.ratings == RatingChoice::StatedOrOurs;
        let size = if rates || !self.filter.techniques.is_empty() { RATED_BATCH } else { USUAL_BATCH };
        let (is_pack, numbers_after) = (reader.format() == Format::Spp, self.numbers_after);
        let (filter, before) = (&self.filter.clone(), self.met);
        let (met, is_full) = (Cell::new(0), Cell::new(filter.limit == Some(0)));
        let admits = |number: u64, grid: Option<&Grid>, rating| {
            met.set(number.max(met.get()));
            !is_full.get() && filter.admits(before + number, grid, rating)
        };
        let mut rest = std::iter::from_fn(|| Batch::read(reader, size, numbers_after, admits)).fuse();
        let mut held: Vec<Batch> =
            rest.by_ref().take(if self.needs_credits { usize::MAX } else { 0 }).collect();
        // A pack's credits come last, and text that does not decode may be a footer.
        let failure = held.last().and_then(|batch| batch.notes.last()?.1.as_ref().err());
        if let Some(failure) = failure.filter(|failure| is_pack || failure.code() == Code::Encoding) {
            let failure = failure.diagnostic().clone();
            held.iter_mut().for_each(|batch| batch.credits_failure = Some(failure.clone()));
        }
        let batches = held.into_iter().chain(rest);
        let (depth, ratings, digester) = (self.depth, self.ratings, self.repeats.digester());
        let threads = if depth == Depth::Shape { 1 } else { self.threads };
        let levels = self.levels.clone();
        let work = move |batch: Batch| batch.judged(depth, digester, ratings, filter, levels.as_ref());
        let outcome = pipeline::in_order(threads, batches, work, |batch| {
            self.deliver(batch, sink).inspect(|()| is_full.set(self.filter.limit == Some(0)))
        });
        self.met += met.get();
        outcome
    }

    fn deliver(&mut self, batch: Batch, sink: Sink) -> Result<()> {
        let Batch { grids, details, digests, forms, mut analyses, notes, errors, credits_failure } = batch;
        let (mut notes, mut errors) = (notes.into_iter().peekable(), errors.into_iter().peekable());
        self.repeats.prepare(digests.iter().copied());
        for (index, (grid, Details { number, place, rating, credits, is_wanted })) in
            grids.iter().zip(details).enumerate()
        {
            while let Some((_, note)) = notes.next_if(|(before, _)| *before == index) {
                self.pass_on(note?, sink)?;
            }
            let found = Found { puzzle: Puzzle { grid: *grid, rating, credits }, number, place };
            let errors = errors.next_if(|(of, _)| *of == index);
            if !is_wanted || self.filter.limit == Some(0) {
                self.unwanted = Some(number);
            } else if let Some((_, mut errors)) = errors {
                let unsolvable = errors.first_mut().filter(|error| error.code == Code::NoSolution);
                if let Some(error) = unsolvable.filter(|_| self.searches_left > 0) {
                    self.searches_left -= 1;
                    name_suspects(&Solver::new(), grid, error);
                }
                sink(self, Analysed::Rejected(errors, Some(found)))?;
            } else if self.rejects_full_grids && is_full(grid) {
                self.full_grid = Some(number);
                sink(self, Analysed::Rejected(vec![solved_grid().at(place).in_puzzle(number)], Some(found)))?;
            } else if let Some(failure) = credits_failure.as_ref().filter(|_| found.puzzle.credits.is_empty())
            {
                let error =
                    failure.reworded(format!("the credits that may cover puzzle {number} cannot be read"));
                let error = error.with_help("without them it could ship under the wrong author or licence");
                sink(self, Analysed::Rejected(vec![error.at(place).in_puzzle(number)], Some(found)))?;
            } else {
                let repeat =
                    digests.get(index).and_then(|&digest| self.earlier(digest, forms.get(index), place));
                self.filter.limit = self.filter.limit.map(|limit| limit - 1);
                let mut analysis = analyses.get_mut(index).and_then(Option::as_mut);
                if let Some(analysis) = analysis.as_mut().filter(|_| repeat.is_none()) {
                    let origin = self.origin(place);
                    analysis.same_solution = self.solutions.earlier(analysis.solution, origin).copied();
                }
                sink(self, Analysed::Valid(found, repeat, analysis.as_deref()))?;
            }
        }
        notes.try_for_each(|(_, note)| self.pass_on(note?, sink))
    }

    fn pass_on(&self, note: Analysed, sink: Sink) -> Result<()> {
        match note {
            // The reader's warning says no more than the error before it.
            Analysed::Warning(Diagnostic { code, puzzle, .. })
                if code == Code::SolvedGrid && puzzle == self.full_grid =>
            {
                Ok(())
            }
            Analysed::Warning(Diagnostic { puzzle: puzzle @ Some(_), .. }) if puzzle == self.unwanted => {
                Ok(())
            }
            Analysed::Rejected(..) if self.filter.limit == Some(0) => Ok(()),
            note => sink(self, note),
        }
    }

    #[inline]
    fn earlier(&mut self, digest: Digest, form: Option<&Option<Digest>>, place: Place) -> Option<Repeat> {
        let origin = self.origin(place);
        match self.repeats.earlier(digest, origin) {
            Some(&first) => Some(Repeat { first, is_disguised: false }),
            None => Some(Repeat { first: *self.disguises.earlier((*form?)?, origin)?, is_disguised: true }),
        }
    }

    /// `place` in the file being read.
    fn origin(&self, place: Place) -> Origin {
        let narrow = |number: u64| u32::try_from(number).unwrap_or(u32::MAX);
        Origin { file: narrow(self.files.len() as u64 - 1), line: narrow(place.line) }
    }

    /// `line 3`, or `line 3 of easy.txt` for an earlier file.
    fn describe(&self, origin: Origin) -> String {
        match self.files.get(origin.file as usize).filter(|_| origin.file as usize + 1 < self.files.len()) {
            Some(name) => format!("line {} of {name}", origin.line),
            None => format!("line {}", origin.line),
        }
    }

    pub fn same_solution(&self, found: &Found, analysis: Option<&Analysis>) -> Option<Diagnostic> {
        let (number, first) = (found.number, self.describe(analysis?.same_solution?));
        let message = format!("puzzle {number} has the same solution as the one on {first}");
        Some(rules::SAME_SOLUTION.report(message).at(found.place).in_puzzle(number))
    }

    pub fn repeat(&self, found: &Found, Repeat { first, is_disguised }: Repeat) -> Diagnostic {
        let (number, first) = (found.number, self.describe(first));
        let warning = match is_disguised {
            false => rules::DUPLICATE_PUZZLE.report(format!("puzzle {number} repeats the one on {first}")),
            true => rules::EQUIVALENT_PUZZLE
                .report(format!("puzzle {number} is the one on {first} turned, shuffled or relabelled")),
        };
        warning.at(found.place).in_puzzle(number)
    }
}

pub(super) fn no_puzzles() -> Error {
    let help = "a puzzle is 81 cells on one line, or nine rows of nine, with `.` or `0` for an empty cell";
    rules::NO_PUZZLES.report("no puzzle was found in it").with_help(help).into()
}
