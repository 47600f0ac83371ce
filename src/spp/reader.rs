//! Reads a pack's puzzles and credits.

use std::collections::BTreeMap;
use std::convert::Infallible;
use std::io::Read;
use std::{fmt, vec};

use super::chunk::{Item, Note, Subject};
use super::parser::Parser;
use super::{Credits, Pack, Puzzle};
use crate::diagnostic::Place;
use crate::sudoku::Rating;
use crate::{Encoding, Result};

/// Streams the puzzles of a pack, in flat memory. It checks their shape, and does not solve them.
///
/// What has only one meaning is read in silence, such as `0` for an empty cell. Any other error is an item of its
/// own, after which reading goes on where it can. Credits come last in a file, so the puzzles come without theirs:
/// ask [`Reader::credits`] and [`Reader::puzzle_credits`] at the end, or use [`Pack::read`].
///
/// ```
/// let file = std::fs::File::open("fixtures/spp/v1/valid/Starter-Easy.spp")?;
/// for puzzle in parlour::spp::Reader::new(file) {
///     println!("{:#}", puzzle?.grid);
/// }
/// # Ok::<(), parlour::Error>(())
/// ```
pub struct Reader<R> {
    parser: Parser<R>,
    ready: vec::IntoIter<Result<(Puzzle, u64, Place)>>,
    last: (u64, Place),
    credits: Credits,
    credits_by_subject: BTreeMap<Subject, Credits>,
    /// The names that the pack gives to ratings on its publisher's own scale.
    pub(crate) level_names: Vec<(Rating, String)>,
}

/// The kind that all jobs share, so that the parser is compiled once.
pub(crate) type BoxedReader<'a> = Reader<Box<dyn Read + 'a>>;

impl<'a> BoxedReader<'a> {
    pub(crate) fn boxed(source: impl Read + 'a, encoding: Encoding) -> Self {
        Self::with_encoding(Box::new(source), encoding)
    }
}

impl<R: Read> Reader<R> {
    /// Reads from `source`, which needs no buffer.
    pub fn new(source: R) -> Self {
        Self::with_encoding(source, Encoding::default())
    }

    /// Like [`Reader::new`], in `encoding` unless the pack has a byte order mark or declares its own.
    pub fn with_encoding(source: R, encoding: Encoding) -> Self {
        Self {
            parser: Parser::reading(source, encoding),
            ready: Vec::new().into_iter(),
            last: (0, Place::START),
            credits: Credits::default(),
            credits_by_subject: BTreeMap::new(),
            level_names: Vec::new(),
        }
    }

    /// The number of the last puzzle given, from 1. Puzzles that could not be read count too.
    pub fn number(&self) -> u64 {
        self.last.0
    }

    /// Where the first cell of the last puzzle given is.
    pub fn place(&self) -> Place {
        self.last.1
    }

    /// The pack's credits. They are complete once the last puzzle has been followed by `None`.
    pub fn credits(&self) -> &Credits {
        &self.credits
    }

    /// The credits of single puzzles, by their numbers. They are complete when the pack's are.
    pub fn puzzle_credits(&self) -> BTreeMap<u64, Credits> {
        let mut by_number = BTreeMap::<u64, Credits>::new();
        for (subject, credits) in &self.credits_by_subject {
            let Some(number) = self.parser.number_of(subject) else { continue };
            let all = by_number.entry(number).or_default();
            credits.iter().for_each(|(property, value)| all.add(property, value));
        }
        by_number
    }

    /// For a caller that keeps no credits, so that theirs are bytes that need not decode.
    pub(crate) fn ignore_bytes_in_credits(&mut self) {
        self.parser.keeps_credits = false;
    }

    fn read_chunk(&mut self) -> Option<Result<()>> {
        let mut chunk = match self.parser.next()? {
            Ok(chunk) => chunk,
            Err(cause) => return Some(Err(cause.into())),
        };
        self.level_names = chunk.own_levels.names().to_vec();
        let mut ready = Vec::with_capacity(chunk.grids.len());
        let Ok(()) = chunk.for_each::<Infallible>(|_, item| {
            match item {
                Item::Puzzle(_, grid, puzzle) => {
                    ready.push(Ok((Puzzle::new(*grid, puzzle.rating), puzzle.number, puzzle.start.place)))
                }
                Item::Note(Note::Diagnostic(problem)) if problem.blocks() => {
                    ready.push(Err(problem.diagnostic.into()))
                }
                Item::Note(Note::Credit { about: Subject::Pack, property, value }) => {
                    self.credits.add(property, &value)
                }
                Item::Note(Note::Credit { about, property, value }) => {
                    self.credits_by_subject.entry(about).or_default().add(property, &value)
                }
                Item::Note(_) => {}
            }
            Ok(())
        });
        self.ready = ready.into_iter();
        Some(Ok(()))
    }
}

impl<R: Read> Iterator for Reader<R> {
    type Item = Result<Puzzle>;

    fn next(&mut self) -> Option<Self::Item> {
        loop {
            if let Some(item) = self.ready.next() {
                return Some(item.map(|(puzzle, number, place)| {
                    self.last = (number, place);
                    puzzle
                }));
            }
            if let Err(error) = self.read_chunk()? {
                return Some(Err(error));
            }
        }
    }
}

impl<R> fmt::Debug for Reader<R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Reader").field("last", &self.last).finish_non_exhaustive()
    }
}

impl Pack {
    /// Reads a whole pack from a file or a byte slice, as a [`Reader`] does.
    ///
    /// # Errors
    /// The first error in the file. [`validate`](super::validate) lists them all, and also solves the puzzles.
    pub fn read(source: impl Read) -> Result<Self> {
        Self::collect(Reader::boxed(source, Encoding::default()))
    }

    fn collect(mut reader: BoxedReader) -> Result<Self> {
        let mut puzzles = reader.by_ref().collect::<Result<Vec<_>>>()?;
        for (number, credits) in reader.puzzle_credits() {
            if let Some(puzzle) = puzzles.get_mut(number as usize - 1) {
                puzzle.credits = credits;
            }
        }
        Ok(Self { puzzles, credits: reader.credits })
    }
}
