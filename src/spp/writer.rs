//! Writes a new pack, a puzzle at a time.

use std::io::Write;
use std::ops::Range;

use super::credits::{comments, rdf};
use super::layout::Layout;
use super::{Credits, Pack, Puzzle};
use crate::diagnostic::Code;
use crate::sudoku::Rating;
use crate::{Error, Result};

/// Streams puzzles into a pack in the standard layout. It does not solve them, and does not buffer.
///
/// ```
/// use parlour::spp::{Credits, Puzzle, Writer};
/// use parlour::sudoku::Rating;
///
/// let grid = "7.9....4.......813...516.......7.291...321...421.5.......295...162.......3....4.8".parse()?;
/// let mut writer = Writer::new(Vec::new())?;
/// writer.push(&Puzzle::new(grid, Rating::new(3)))?;
/// let bytes = writer.finish(&Credits::default())?;
/// assert!(String::from_utf8_lossy(&bytes).contains(r#"<puzzles rating="3">"#));
/// # Ok::<(), parlour::Error>(())
/// ```
#[derive(Debug)]
pub struct Writer<W> {
    layout: Layout<W>,
    plain: bool,
    written: u64,
    rating: Option<Rating>,
    /// The credits of single puzzles, which wait here for the end of the file. Neighbours share theirs.
    puzzle_credits: Vec<(Range<u64>, Credits)>,
}

impl<W: Write> Writer<W> {
    /// Starts a pack whose credits will be RDF/XML.
    pub fn new(out: W) -> Result<Self> {
        Self::begin(out, false)
    }

    /// Starts a pack for the oldest readers: its credits will be comments after the root element.
    pub fn plain(out: W) -> Result<Self> {
        Self::begin(out, true)
    }

    fn begin(out: W, plain: bool) -> Result<Self> {
        let mut layout = Layout::begin(out)?;
        layout.open("puzzlePack", "")?;
        Ok(Self { layout, plain, written: 0, rating: None, puzzle_credits: Vec::new() })
    }

    /// Says that the pack's puzzles with this `rating` have it on the publisher's scale. It comes before them.
    pub(crate) fn name_level(&mut self, rating: Rating, name: &str) -> Result<()> {
        Ok(self.layout.line(&super::level_note::write(rating, name))?)
    }

    /// Appends a puzzle, in a new group if its rating differs from the last one's.
    #[inline]
    pub fn push(&mut self, puzzle: &Puzzle) -> Result<()> {
        if self.written == 0 || puzzle.rating != self.rating || !puzzle.credits.is_empty() {
            return self.push_with_markup(puzzle);
        }
        self.written += 1;
        Ok(self.layout.bare_puzzle(&puzzle.grid)?)
    }

    fn push_with_markup(&mut self, puzzle: &Puzzle) -> Result<()> {
        if self.written == 0 || puzzle.rating != self.rating {
            if self.written > 0 {
                self.layout.close("puzzles")?;
            }
            self.layout.open_group(puzzle.rating, "")?;
            self.rating = puzzle.rating;
        }
        self.written += 1;
        let (number, mut attributes) = (self.written, String::new());
        match self.puzzle_credits.last_mut() {
            _ if puzzle.credits.is_empty() => {}
            Some((numbers, last)) if numbers.end == number && *last == puzzle.credits => numbers.end += 1,
            _ => self.puzzle_credits.push((number..number + 1, puzzle.credits.clone())),
        }
        if !self.plain && !puzzle.credits.is_empty() {
            attributes = format!(r#" id="p{number}""#);
        }
        Ok(self.layout.puzzle(&puzzle.grid, &attributes)?)
    }

    /// Ends the pack with its `credits`, and gives the output back, flushed.
    ///
    /// # Errors
    /// `no-puzzles` if none was pushed, since a pack must hold one.
    pub fn finish(self, credits: &Credits) -> Result<W> {
        let Self { mut layout, puzzle_credits, .. } = self;
        if self.written == 0 {
            return Err(Error::new(Code::NoPuzzles, "a pack must hold at least one puzzle"));
        }
        layout.close("puzzles")?;
        let has_credits = !credits.is_empty() || !puzzle_credits.is_empty();
        if has_credits && !self.plain {
            layout.open("rdf:RDF", &rdf::namespaces())?;
            if !credits.is_empty() {
                rdf::describe(&mut layout, "", "", credits)?;
            }
            for (numbers, credits) in &puzzle_credits {
                rdf::describe_each(&mut layout, numbers.clone(), credits)?;
            }
            layout.close("rdf:RDF")?;
        }
        layout.close("puzzlePack")?;
        if self.plain {
            let each =
                puzzle_credits.iter().flat_map(|(numbers, own)| numbers.clone().map(move |n| (Some(n), own)));
            for (puzzle, credits) in [(None, credits)].into_iter().chain(each) {
                for (property, value) in credits.iter() {
                    layout.line(&comments::write(puzzle, property, value)?)?;
                }
            }
        }
        Ok(layout.finish()?)
    }
}

impl Pack {
    /// The pack as a file in the standard layout.
    ///
    /// # Errors
    /// `no-puzzles` if it has none, and `limit-exceeded` for a credit of over 200,000 bytes.
    pub fn to_bytes(&self) -> Result<Vec<u8>> {
        let mut writer = Writer::new(Vec::new())?;
        self.puzzles.iter().try_for_each(|puzzle| writer.push(puzzle))?;
        writer.finish(&self.credits)
    }
}
