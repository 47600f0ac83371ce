//! The step that all authoring shares: read a file of any format, and solve and rate its puzzles on many threads.

use std::path::Path;

use crate::diagnostic::{Code, Diagnostic, Excerpt, Mark, Place};
use crate::formats::{Entry, Found, Reader, is_full, solved_grid};
use crate::spp::check::{Digest, Digester, InvalidPuzzle, Repeats, name_suspects, why_invalid};
use crate::spp::{Credits, Puzzle, rules};
use crate::sudoku::{self, Grid, Rating, Solver, Verdict};
use crate::support::pipeline;
use crate::words::printable;
use crate::{Error, Result};

/// Puzzles in one thread's job. Rating is slow enough that small jobs share it out better.
const USUAL_BATCH: usize = 512;
const RATED_BATCH: usize = 128;

/// Which rating a puzzle leaves with.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Ratings {
    Stated,
    StatedOrOurs,
    Fixed(Rating),
}

/// What became of one entry of a file.
pub(super) enum Screened<'a> {
    Valid(Found, Option<Repeat>, Option<&'a Analysis>),
    /// With at least one fault.
    Rejected(Vec<Diagnostic>),
    Warning(Diagnostic),
}

/// What is found out about each valid puzzle. Each depth includes those before it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Depth {
    /// Nothing: only its shape counts.
    Shape,
    /// That it has one solution, and whether it came before.
    Repeats,
    /// Whether it came before in disguise.
    Disguises,
    /// Its solution.
    Solutions,
    /// Our rating of it.
    Everything,
}

/// An earlier puzzle that this one repeats.
#[derive(Clone, Copy)]
pub(super) struct Repeat {
    pub first: Origin,
    is_disguised: bool,
}

pub(super) struct Analysis {
    /// What `spp rate` gives it, at the greatest depth.
    pub rating: Option<Rating>,
    pub solution: Digest,
}

/// Where a puzzle was. Its halves saturate, far beyond what the index of repeats can hold.
#[derive(Clone, Copy)]
pub(super) struct Origin {
    pub file: u32,
    line: u32,
}

/// Screens one file after another, and remembers their puzzles.
pub(super) struct Screen {
    pub depth: Depth,
    /// Whether a grid with no empty cell is rejected, as it is for a pack.
    pub rejects_full_grids: bool,
    pub ratings: Ratings,
    threads: usize,
    repeats: Repeats<Origin>,
    /// The same for normal forms. It takes the digests of `repeats`.
    disguises: Repeats<Origin>,
    /// The number of the latest full grid that was rejected in this file.
    full_grid: Option<u64>,
    files: Vec<String>,
    /// For how many more puzzles with no solution the wrong clue is sought, which is slow.
    searches_left: u32,
}

/// Entries taken apart, since the solver wants its grids side by side.
#[derive(Default)]
struct Batch {
    grids: Vec<Grid>,
    spots: Vec<Spot>,
    digests: Vec<Digest>,
    /// As far as the depth asks for them, with `None` for a faulty puzzle.
    forms: Vec<Option<Digest>>,
    analyses: Vec<Option<Analysis>>,
    /// Each with the index of the puzzle that it comes before.
    notes: Vec<(usize, Result<Screened<'static>>)>,
    /// Each with the index of its puzzle.
    faults: Vec<(usize, Vec<Diagnostic>)>,
}

struct Spot {
    number: u64,
    place: Place,
    rating: Option<Rating>,
    credits: Credits,
}

impl Screen {
    pub fn new(depth: Depth, ratings: Ratings, threads: usize) -> Self {
        Self {
            depth,
            rejects_full_grids: true,
            disguises: Repeats::default(),
            full_grid: None,
            ratings,
            threads,
            repeats: Repeats::default(),
            files: Vec::new(),
            searches_left: 20,
        }
    }

    /// Gives each entry of the file called `name` to `sink`, in order.
    pub fn run(
        &mut self,
        name: &Path,
        reader: &mut Reader,
        mut sink: impl FnMut(&Self, Screened) -> Result<()>,
    ) -> Result<()> {
        self.files.push(printable(&name.to_string_lossy()).into_owned());
        self.full_grid = None;
        let rates = self.depth == Depth::Everything || self.ratings == Ratings::StatedOrOurs;
        let size = if rates { RATED_BATCH } else { USUAL_BATCH };
        let batches = std::iter::from_fn(|| Batch::read(reader, size));
        let (depth, ratings, digester) = (self.depth, self.ratings, self.repeats.digester());
        let threads = if depth == Depth::Shape { 1 } else { self.threads };
        let work = move |batch: Batch| batch.judged(depth, digester, ratings);
        pipeline::in_order(threads, batches, work, |batch| self.deliver(batch, &mut sink))
    }

    fn deliver(&mut self, batch: Batch, sink: &mut impl FnMut(&Self, Screened) -> Result<()>) -> Result<()> {
        let Batch { grids, spots, digests, forms, analyses, notes, faults } = batch;
        let (mut notes, mut faults) = (notes.into_iter().peekable(), faults.into_iter().peekable());
        self.repeats.prepare(&digests);
        for (index, (grid, Spot { number, place, rating, credits })) in grids.iter().zip(spots).enumerate() {
            while let Some((_, note)) = notes.next_if(|(before, _)| *before == index) {
                self.pass_on(note?, sink)?;
            }
            if let Some((_, mut faults)) = faults.next_if(|(of, _)| *of == index) {
                let unsolvable = faults.first_mut().filter(|fault| fault.code == Code::NoSolution);
                if let Some(fault) = unsolvable.filter(|_| self.searches_left > 0) {
                    self.searches_left -= 1;
                    name_suspects(&Solver::new(), grid, fault);
                }
                sink(self, Screened::Rejected(faults))?;
                continue;
            }
            if self.rejects_full_grids && is_full(grid) {
                self.full_grid = Some(number);
                sink(self, Screened::Rejected(vec![solved_grid().at(place).in_puzzle(number)]))?;
                continue;
            }
            let repeat = digests.get(index).and_then(|&digest| self.earlier(digest, forms.get(index), place));
            let found = Found { puzzle: Puzzle { grid: *grid, rating, credits }, number, place };
            sink(self, Screened::Valid(found, repeat, analyses.get(index).and_then(Option::as_ref)))?;
        }
        notes.try_for_each(|(_, note)| self.pass_on(note?, sink))
    }

    fn pass_on(&self, note: Screened, sink: &mut impl FnMut(&Self, Screened) -> Result<()>) -> Result<()> {
        match note {
            // The reader's warning says no more than the error before it.
            Screened::Warning(Diagnostic { code, puzzle, .. })
                if code == Code::SolvedGrid && puzzle == self.full_grid =>
            {
                Ok(())
            }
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
    pub fn origin(&self, place: Place) -> Origin {
        let narrow = |number: u64| u32::try_from(number).unwrap_or(u32::MAX);
        Origin { file: narrow(self.files.len() as u64 - 1), line: narrow(place.line) }
    }

    /// `line 3`, or `line 3 of easy.txt` for an earlier file.
    pub fn describe(&self, origin: Origin) -> String {
        match self.files.get(origin.file as usize).filter(|_| origin.file as usize + 1 < self.files.len()) {
            Some(name) => format!("line {} of {name}", origin.line),
            None => format!("line {}", origin.line),
        }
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

impl Batch {
    fn read(reader: &mut Reader, size: usize) -> Option<Self> {
        let mut batch =
            Self { grids: Vec::with_capacity(size), spots: Vec::with_capacity(size), ..Self::default() };
        loop {
            let room = |batch: &Self| size - batch.grids.len() - batch.notes.len();
            reader.read_plain(room(&batch), |grid, number, place| {
                batch.grids.push(*grid);
                batch.spots.push(Spot { number, place, rating: None, credits: Credits::default() });
            });
            let Some(entry) = reader.take(room(&batch)).next() else { break };
            let note = match entry {
                Ok(Entry::Puzzle(Found { puzzle: Puzzle { grid, rating, credits }, number, place })) => {
                    batch.grids.push(grid);
                    batch.spots.push(Spot { number, place, rating, credits });
                    continue;
                }
                Ok(Entry::Rejected(fault)) => Ok(Screened::Rejected(vec![fault])),
                Ok(Entry::Warning(warning)) => Ok(Screened::Warning(warning)),
                Err(error) => Err(error),
            };
            batch.notes.push((batch.grids.len(), note));
        }
        (!batch.grids.is_empty() || !batch.notes.is_empty()).then_some(batch)
    }

    fn judged(mut self, depth: Depth, digester: Digester, ratings: Ratings) -> Self {
        if depth >= Depth::Repeats {
            self.solve(depth, digester);
        }
        for (grid, spot) in self.grids.iter().zip(&mut self.spots) {
            spot.rating = match ratings {
                Ratings::Stated => spot.rating,
                Ratings::StatedOrOurs => spot.rating.or_else(|| sudoku::rating_of(grid).ok()),
                Ratings::Fixed(rating) => Some(rating),
            };
        }
        self
    }

    fn solve(&mut self, depth: Depth, digester: Digester) {
        let solver = Solver::new();
        let verdicts = solver.check_all(&self.grids);
        for (index, &verdict) in
            verdicts.iter().enumerate().filter(|(_, verdict)| **verdict != Verdict::Unique)
        {
            let (grid, spot) = (&self.grids[index], &self.spots[index]);
            let faults = why_invalid(&solver, grid, verdict, spot.number);
            self.faults
                .push((index, faults.into_iter().map(|fault| placed(fault, grid, spot.place)).collect()));
        }
        self.digests = self.grids.iter().map(|grid| digester.digest(grid)).collect();
        let valid = self
            .grids
            .iter()
            .zip(&verdicts)
            .map(|(grid, &verdict)| (verdict == Verdict::Unique).then_some(grid));
        if depth >= Depth::Disguises {
            self.forms =
                valid.clone().map(|grid| Some(digester.digest(&sudoku::normal_form(grid?)))).collect();
        }
        if depth >= Depth::Solutions {
            let analyse = |grid: &Grid| {
                let rating = (depth == Depth::Everything).then(|| sudoku::rating_of(grid).ok()).flatten();
                Some(Analysis { rating, solution: digester.digest(&solver.solve(grid)?) })
            };
            self.analyses = valid.map(|grid| analyse(grid?)).collect();
        }
    }
}

/// Shows the puzzle as it was read, since its source may be nine lines or a list of numbers.
fn placed(fault: InvalidPuzzle, grid: &Grid, place: Place) -> Diagnostic {
    let mut marks: Vec<Mark> = fault
        .labels
        .into_iter()
        .map(|(cell, label)| Mark::new(cell.index()..cell.index() + 1, label))
        .collect();
    if marks.is_empty() {
        marks.push(Mark::new(0..81, "the puzzle as it was read"));
    }
    fault.diagnostic.showing(Excerpt::cut(&grid.to_string(), Place { column: 1, ..place }, marks)).at(place)
}

pub(super) fn no_puzzles() -> Error {
    let help = "a puzzle is 81 cells on one line, or nine rows of nine, with `.` or `0` for an empty cell";
    rules::NO_PUZZLES.report("no puzzle was found in it").with_help(help).into()
}
