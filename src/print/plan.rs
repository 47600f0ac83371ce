//! What goes on which page.

use std::ops::Range;

use super::{Options, PerPage};
use crate::spp::{Pack, Property};
use crate::sudoku::Rating;

/// The name of a section that has no one level.
pub(super) const ANY_LEVEL: &str = "Puzzles";

pub(super) struct Plan<'a> {
    pub pack: &'a Pack,
    pub title: &'a str,
    /// The pages before the first puzzle.
    pub front_pages: usize,
    options: &'a Options,
}

/// The puzzles, or their solutions.
pub(super) struct Part {
    pub is_solutions: bool,
    pub columns: usize,
    pub rows: usize,
    /// Counted from 1, as printed.
    pub first_page: usize,
    pub pages: usize,
}

impl Part {
    pub fn per_page(&self) -> usize {
        self.columns * self.rows
    }

    pub fn page_of(&self, puzzle: usize) -> usize {
        self.first_page + puzzle / self.per_page()
    }
}

/// A line of the contents, and a bookmark.
pub(super) struct Section {
    pub name: &'static str,
    /// `None` for the solutions.
    pub puzzles: Option<Range<usize>>,
    pub page: usize,
}

impl<'a> Plan<'a> {
    pub fn new(pack: &'a Pack, options: &'a Options) -> Self {
        Self { pack, title: pack.credits.first(Property::Title).unwrap_or("Sudoku"), front_pages: 0, options }
    }

    fn part(&self, is_solutions: bool, (columns, rows): (usize, usize), first_page: usize) -> Part {
        Part {
            is_solutions,
            columns,
            rows,
            first_page,
            pages: self.pack.puzzles.len().div_ceil(columns * rows),
        }
    }

    fn puzzles(&self) -> Part {
        let shape = match self.options.per_page {
            PerPage::One => (1, 1),
            PerPage::Two => (1, 2),
            PerPage::Four => (2, 2),
            PerPage::Six => (2, 3),
        };
        self.part(false, shape, self.front_pages + 1)
    }

    pub fn solutions(&self) -> Option<Part> {
        // Who wants large puzzles wants larger solutions too.
        let shape = if self.options.per_page == PerPage::One { (2, 3) } else { (3, 4) };
        let puzzles = self.puzzles();
        self.options.solutions.then(|| self.part(true, shape, puzzles.first_page + puzzles.pages))
    }

    pub fn parts(&self) -> impl Iterator<Item = Part> {
        [self.puzzles()].into_iter().chain(self.solutions())
    }

    pub fn pages(&self) -> usize {
        self.front_pages + self.parts().map(|part| part.pages).sum::<usize>()
    }

    /// A section for each level, or one for all if they are mixed, and one for the solutions.
    pub fn sections(&self) -> Vec<Section> {
        let level = |rating: Option<Rating>| rating.map_or(ANY_LEVEL, Rating::name);
        let puzzles = self.puzzles();
        let section = |name, range: Range<usize>| Section {
            name,
            page: puzzles.page_of(range.start),
            puzzles: Some(range),
        };
        let mut sections: Vec<Section> = Vec::new();
        let mut start = 0;
        for run in self.pack.puzzles.chunk_by(|a, b| level(a.rating) == level(b.rating)) {
            if sections.iter().any(|section| section.name == level(run[0].rating)) {
                sections = vec![section(ANY_LEVEL, 0..self.pack.puzzles.len())];
                break;
            }
            sections.push(section(level(run[0].rating), start..start + run.len()));
            start += run.len();
        }
        sections.extend(self.solutions().map(|part| Section {
            name: "Solutions",
            puzzles: None,
            page: part.first_page,
        }));
        sections
    }

    /// `Easy` or `Easy to Hard`, if any of `puzzles` is rated.
    pub fn levels(&self, puzzles: Range<usize>) -> Option<String> {
        let ratings = self.pack.puzzles[puzzles].iter().filter_map(|puzzle| puzzle.rating);
        let (easiest, hardest) = (ratings.clone().min()?.name(), ratings.max()?.name());
        Some(if easiest == hardest { easiest.to_owned() } else { format!("{easiest} to {hardest}") })
    }
}

/// `7` or `1–24`, for indexes from 0.
pub(super) fn numbers(puzzles: &Range<usize>) -> String {
    if puzzles.len() == 1 {
        puzzles.end.to_string()
    } else {
        format!("{}–{}", puzzles.start + 1, puzzles.end)
    }
}
