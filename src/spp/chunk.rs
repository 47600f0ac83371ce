//! What the parser hands on: a batch of puzzles, and everything else that stood between them.

use std::ops::Range;

use super::xml::{Anchor, LOOKAROUND};
use super::{Location, Property};
use crate::diagnostic::{Action, Diagnostic, Excerpt, Mark};
use crate::sudoku::{Cell, Grid, Rating};

/// A stretch of a pack that can go to another thread.
#[derive(Default)]
pub(super) struct Chunk {
    /// The puzzles that have 81 readable cells.
    pub grids: Vec<Grid>,
    /// Where each of them came from.
    pub puzzles: Vec<PuzzleSource>,
    /// Their source text, for the messages about them.
    pub source: String,
    /// Each with the index of the first grid that follows it.
    pub notes: Vec<(usize, Note)>,
}

pub(super) struct PuzzleSource {
    /// Counted from 1, unreadable puzzles included.
    pub number: u64,
    pub rating: Option<Rating>,
    /// The first cell, in the chunk's source.
    pub start: Anchor,
    pub spelling: Option<Box<Spelling>>,
}

impl PuzzleSource {
    pub fn location(&self, grid: &Grid) -> Location {
        let is_one_word = self.spelling.as_ref().is_none_or(|spelling| spelling.cells.is_empty());
        let (number, place, rating) = (self.number, self.start.place, self.rating);
        Location { number, place, length: is_one_word.then_some(81), grid: Some(*grid), rating }
    }
}

/// What sets a puzzle apart from a plain `<puzzle>` with 81 bytes in it.
pub(super) struct Spelling {
    /// The bytes that spell each cell, counted from the first; empty if each is one byte after the other.
    pub cells: Vec<Range<usize>>,
    /// As they are written back.
    pub attributes: String,
}

pub(super) enum Note {
    Diagnostic(Box<ParseDiagnostic>),
    Credit {
        about: Subject,
        property: Property,
        value: String,
    },
    /// A puzzle that gives no grid, and so has no place among the others.
    Unreadable(Box<Location>),
    /// Only for a parser that keeps markup.
    Markup(Markup),
}

/// Whom a credit describes.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Subject {
    Pack,
    Id(String),
    Number(u64),
}

pub(super) struct ParseDiagnostic {
    pub diagnostic: Diagnostic,
    /// Whether it has only one meaning, which the parser has taken.
    pub fixable: bool,
}

impl ParseDiagnostic {
    pub fn new(diagnostic: Diagnostic, fixable: bool) -> Self {
        let action = fixable.then_some(Action::Fix).or(diagnostic.action);
        Self { diagnostic: Diagnostic { action, ..diagnostic }, fixable }
    }

    pub fn fixable(diagnostic: Diagnostic) -> Self {
        Self::new(diagnostic, true)
    }

    /// Whether the pack cannot be read or rewritten without losing or guessing something.
    pub fn blocks(&self) -> bool {
        self.diagnostic.is_error() && !self.fixable
    }
}

impl From<Diagnostic> for ParseDiagnostic {
    fn from(diagnostic: Diagnostic) -> Self {
        Self { diagnostic, fixable: false }
    }
}

/// All that a rewrite must keep, apart from the puzzles.
pub(super) enum Markup {
    /// An element whose children get a line each. Each attribute starts with a space.
    Open {
        role: Role,
        name: String,
        attributes: Vec<(Option<Property>, String)>,
    },
    Close,
    /// A comment that holds a credit of the pack or of one puzzle.
    CreditComment {
        text: String,
        puzzle: Option<u64>,
        property: Property,
    },
    /// Text to keep as it is. `credit` is the property that it spells, or is a part of.
    Verbatim {
        text: String,
        start: Start,
        credit: Option<Property>,
    },
}

/// Where verbatim text goes.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Start {
    OwnLine,
    BesidePuzzle,
    /// It goes on from the last piece.
    Joined,
}

pub(super) enum Role {
    Pack,
    Group(Option<Rating>),
    /// `rdf:RDF`, and whether the prefixes `rdf` and `dc` mean the usual there.
    Credits {
        has_prefixes: bool,
    },
    /// A description of the pack or of a puzzle, or of something else if `about` is `None`.
    Subject {
        about: Option<String>,
        has_prefixes: bool,
    },
}

/// A puzzle or a note.
pub(super) enum Item<'a> {
    Puzzle(usize, &'a Grid, &'a PuzzleSource),
    Note(Note),
}

impl Chunk {
    /// An empty chunk that can hold what `other` does, so that filling it copies nothing twice.
    pub fn with_room_of(other: &Self) -> Self {
        Self {
            grids: Vec::with_capacity(other.grids.len()),
            puzzles: Vec::with_capacity(other.puzzles.len()),
            source: String::with_capacity(other.source.len() + 4 * LOOKAROUND),
            notes: Vec::new(),
        }
    }

    /// Hands over the puzzles and notes in the order of the file.
    pub fn for_each<E>(&mut self, mut visit: impl FnMut(&Self, Item) -> Result<(), E>) -> Result<(), E> {
        let mut notes = std::mem::take(&mut self.notes).into_iter().peekable();
        for index in 0..=self.grids.len() {
            while let Some((_, note)) = notes.next_if(|(before, _)| *before == index) {
                visit(self, Item::Note(note))?;
            }
            if let Some((grid, puzzle)) = self.grids.get(index).zip(self.puzzles.get(index)) {
                visit(self, Item::Puzzle(index, grid, puzzle))?;
            }
        }
        Ok(())
    }

    /// Places `diagnostic` in `puzzle`: on the labelled cells, or else on all of it.
    pub fn locate(
        &self,
        puzzle: &PuzzleSource,
        diagnostic: Diagnostic,
        labels: &[(Cell, String)],
    ) -> Diagnostic {
        diagnostic.in_puzzle(puzzle.number).showing(self.excerpt(puzzle, labels))
    }

    fn excerpt(&self, puzzle: &PuzzleSource, labels: &[(Cell, String)]) -> Excerpt {
        let bytes = |index: usize| {
            let spelled = puzzle.spelling.as_ref().and_then(|spelling| spelling.cells.get(index).cloned());
            let range = spelled.unwrap_or(index..index + 1);
            puzzle.start.offset + range.start..puzzle.start.offset + range.end
        };
        let marks = match labels {
            [] => vec![Mark::new(puzzle.start.offset..bytes(80).end, "")],
            _ => labels.iter().map(|(cell, label)| Mark::new(bytes(cell.index()), label)).collect(),
        };
        puzzle.start.excerpt(&self.source, marks)
    }
}
