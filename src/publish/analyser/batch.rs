//! A stretch of a file's entries, which is solved and rated on any thread.

use super::analysis::{Analysed, Analysis, Depth, RatingChoice};
use crate::Result;
use crate::diagnostic::{Code, Diagnostic, Excerpt, Mark, Place};
use crate::formats::{Entry, Found, Reader};
use crate::publish::filter::Filter;
use crate::spp::check::{Digest, Digester, InvalidPuzzle, why_invalid};
use crate::spp::{Credits, Puzzle};
use crate::sudoku::{self, Grid, Levels, Rating, Solver};

/// Entries taken apart, since the solver wants its grids side by side.
#[derive(Default)]
pub(super) struct Batch {
    pub grids: Vec<Grid>,
    pub details: Vec<Details>,
    pub digests: Vec<Digest>,
    /// As far as the depth asks for them, with `None` for a faulty puzzle.
    pub forms: Vec<Option<Digest>>,
    pub analyses: Vec<Option<Analysis>>,
    /// Each with the index of the puzzle that it comes before.
    pub notes: Vec<(usize, Result<Analysed<'static>>)>,
    /// Each with the index of its puzzle.
    pub errors: Vec<(usize, Vec<Diagnostic>)>,
    /// Why the credits of its file are unknown.
    pub credits_failure: Option<Diagnostic>,
}

pub(super) struct Details {
    pub number: u64,
    pub place: Place,
    pub rating: Option<Rating>,
    pub credits: Credits,
    pub is_wanted: bool,
}

impl Batch {
    pub fn read(
        reader: &mut Reader,
        size: usize,
        numbers_after: u64,
        admits: impl Fn(u64, Option<&Grid>, Option<Rating>) -> bool,
    ) -> Option<Self> {
        let mut batch =
            Self { grids: Vec::with_capacity(size), details: Vec::with_capacity(size), ..Self::default() };
        let mut left_out = None;
        loop {
            let room = |batch: &Self| size - batch.grids.len() - batch.notes.len();
            reader.read_plain(room(&batch), |grid, rating, number, place| {
                if admits(number, Some(grid), rating) {
                    batch.grids.push(*grid);
                    batch.details.push(Details {
                        number,
                        place,
                        rating,
                        credits: Credits::default(),
                        is_wanted: true,
                    });
                }
            });
            let Some(entry) = reader.take(room(&batch)).next() else { break };
            let note = match entry {
                Ok(Entry::Puzzle(Found { puzzle: Puzzle { grid, rating, credits }, number, place })) => {
                    if admits(number, Some(&grid), rating) {
                        batch.grids.push(grid);
                        batch.details.push(Details { number, place, rating, credits, is_wanted: true });
                    } else {
                        left_out = Some(number);
                    }
                    continue;
                }
                Ok(Entry::Rejected(Diagnostic { puzzle: Some(number), .. }))
                    if !admits(number, None, None) =>
                {
                    left_out = Some(number);
                    continue;
                }
                Ok(Entry::Warning(Diagnostic { code, puzzle: puzzle @ Some(_), .. }))
                    if puzzle == left_out && code != Code::CreditsDropped =>
                {
                    continue;
                }
                Ok(Entry::Rejected(error)) => Ok(Analysed::Rejected(vec![error], None)),
                Ok(Entry::Warning(warning)) => Ok(Analysed::Warning(warning)),
                Err(error) => Err(error),
            };
            batch.notes.push((batch.grids.len(), note));
        }
        batch.details.iter_mut().for_each(|details| details.number += numbers_after);
        (!batch.grids.is_empty() || !batch.notes.is_empty()).then_some(batch)
    }

    pub fn judged(
        mut self,
        depth: Depth,
        digester: Digester,
        ratings: RatingChoice,
        filter: &Filter,
        levels: Option<&Levels>,
    ) -> Self {
        if depth >= Depth::Repeats {
            self.solve(depth, digester, ratings == RatingChoice::StatedOrOurs, filter, levels);
        }
        if let RatingChoice::Fixed(rating) = ratings {
            self.details.iter_mut().for_each(|details| details.rating = Some(rating));
        }
        self
    }

    fn solve(
        &mut self,
        depth: Depth,
        digester: Digester,
        rates_unrated: bool,
        filter: &Filter,
        levels: Option<&Levels>,
    ) {
        let solver = Solver::new();
        let rates_unrated = rates_unrated && self.details.iter().any(|details| details.rating.is_none());
        let filters = self.details.iter().any(|details| filter.must_rate(details.rating));
        let answers = solver.solve_all(&self.grids, rates_unrated || filters || depth >= Depth::Disguises);
        for (index, verdict) in answers.invalid() {
            let (grid, details) = (&self.grids[index], &self.details[index]);
            let errors = why_invalid(&solver, grid, verdict, details.number);
            self.errors
                .push((index, errors.into_iter().map(|error| placed(error, grid, details.place)).collect()));
        }
        self.digests = self.grids.iter().map(|grid| digester.digest(grid)).collect();
        let solved = || self.grids.iter().enumerate().map(|(at, grid)| Some((grid, answers.solution(at)?)));
        if filters {
            for (details, solved) in self.details.iter_mut().zip(solved()) {
                details.is_wanted =
                    solved.is_none_or(|(grid, solution)| filter.accepts(grid, solution, details.rating));
            }
        }
        if rates_unrated {
            for (details, solved) in
                self.details.iter_mut().zip(solved()).filter(|(details, _)| details.is_wanted)
            {
                let ours = || solved.map(|(grid, solution)| sudoku::rating_of(grid, solution));
                details.rating = details.rating.or_else(ours);
            }
        }
        if depth >= Depth::Disguises {
            self.forms =
                solved().map(|solved| Some(digester.digest(&sudoku::normal_form(solved?.0)))).collect();
        }
        if depth >= Depth::Solutions {
            let analyse = |(grid, solution)| {
                let rates = depth == Depth::Everything;
                let own = levels.filter(|_| rates).and_then(|levels| levels.rating_of(grid, solution));
                Analysis {
                    rating: own.or_else(|| rates.then(|| sudoku::rating_of(grid, solution))),
                    has_level: own.is_some() || levels.is_none(),
                    solution: digester.digest(solution),
                    same_solution: None,
                }
            };
            self.analyses = solved().map(|solved| solved.map(analyse)).collect();
        }
    }
}

/// Shows the puzzle as it was read, since its source may be nine lines or a list of numbers.
fn placed(error: InvalidPuzzle, grid: &Grid, place: Place) -> Diagnostic {
    let mut marks: Vec<Mark> = error
        .labels
        .into_iter()
        .map(|(cell, label)| Mark::new(cell.index()..cell.index() + 1, label))
        .collect();
    if marks.is_empty() {
        marks.push(Mark::new(0..81, "the puzzle as it was read"));
    }
    error.diagnostic.showing(Excerpt::cut(&grid.to_string(), Place { column: 1, ..place }, marks)).at(place)
}
