//! Any format to any other.

use std::fmt;
use std::io::{Read, Write};
use std::path::Path;

use serde::{Deserialize, Serialize};

use super::intake::Intake;
use crate::Result;
use crate::diagnostic::Diagnostic;
use crate::formats::{Format, Writer};
use crate::spp::{self, Credits, Puzzle};
use crate::sudoku::Rating;

/// How a [`Converter`] works. Start from the default, which writes a pack, and set what you need.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct ConvertOptions {
    /// The format to write.
    pub to: Format,
    /// The format to read, if the content should not decide.
    pub from: Option<Format>,
    /// The rating of every puzzle. Without it each keeps its own, and in a pack one that has none gets ours.
    pub rating: Option<Rating>,
    /// Whether to solve each puzzle though the output is no pack. A pack's puzzles always are.
    pub check: bool,
    /// Whether to leave faulty puzzles out, rather than fail.
    pub skip_invalid: bool,
    /// Whether a pack has its credits in comments, for the oldest readers.
    pub plain: bool,
    /// How many threads solve; 0 means one for each core. The output does not depend on it.
    pub threads: usize,
}

impl Default for ConvertOptions {
    fn default() -> Self {
        Self {
            to: Format::Spp,
            from: None,
            rating: None,
            check: false,
            skip_invalid: false,
            plain: false,
            threads: 0,
        }
    }
}

/// What a conversion came to.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Conversion {
    /// The puzzles met, sound or not.
    pub read: u64,
    /// Those in the output.
    pub written: u64,
    /// Those left out.
    pub rejected: u64,
    /// The lowest and the highest rating in the output.
    pub ratings: Option<(Rating, Rating)>,
    /// The credits of all the files together.
    pub credits: Credits,
}

/// Streams the puzzles of one file or several into one output, in their order and with their repeats.
///
/// ```
/// use parlour::publish::{ConvertOptions, Converter};
///
/// let file = "709000040000000813000516000000070291000321000421050000000295000162000000030000408 #1";
/// let mut converter = Converter::new(Vec::new(), &ConvertOptions::default())?;
/// converter.add("mine.txt", file.as_bytes(), |problem| Ok(eprintln!("{problem}")))?;
/// let (pack, conversion) = converter.finish()?;
/// assert_eq!(conversion.written, 1);
/// assert_eq!(parlour::spp::validate(&pack), []);
/// # Ok::<(), parlour::Error>(())
/// ```
pub struct Converter<W> {
    intake: Intake,
    writer: Writer<W>,
    /// The first puzzle waits: if it stays the only one, its credits are the file's.
    first: Option<Puzzle>,
    has_begun: bool,
}

impl<W: Write> Converter<W> {
    /// Starts the output, which it does not buffer.
    pub fn new(out: W, options: &ConvertOptions) -> Result<Self> {
        let writer = match options.to {
            Format::Spp if options.plain => spp::Writer::plain(out)?.into(),
            format => Writer::new(out, format)?,
        };
        Ok(Self { intake: Intake::new(options), writer, first: None, has_begun: false })
    }

    /// Converts the file called `name`, gives each problem to `report`, and tells the file's format.
    ///
    /// # Errors
    /// The file is cut off, damaged as a whole, or holds no puzzle. A faulty puzzle is only reported here.
    pub fn add(
        &mut self,
        name: impl AsRef<Path>,
        mut source: impl Read,
        mut report: impl FnMut(Diagnostic) -> Result<()>,
    ) -> Result<Format> {
        self.intake.read(name.as_ref(), &mut source, &mut report, |puzzle| {
            if !std::mem::replace(&mut self.has_begun, true) {
                self.first = Some(puzzle);
                return Ok(());
            }
            if self.first.is_some() {
                self.first.take().iter().try_for_each(|first| self.writer.push(first))?;
            }
            self.writer.push(&puzzle)
        })
    }

    /// Ends the output and gives it back, flushed.
    ///
    /// # Errors
    /// `invalid-puzzles` if some were faulty and may not be skipped, and `no-puzzles` if none is left.
    /// The output is then incomplete.
    pub fn finish(mut self) -> Result<(W, Conversion)> {
        let mut conversion = self.intake.finish()?;
        if let Some(mut only) = self.first {
            if conversion.credits.is_empty() {
                conversion.credits = only.credits.clone();
                // A table has no place for the file's credits, nor a grid text for the file's title.
                if self.writer.holds_file_credits() {
                    only.credits = Credits::default();
                }
            }
            self.writer.push(&only)?;
        }
        Ok((self.writer.finish(&conversion.credits)?, conversion))
    }
}

impl<W> fmt::Debug for Converter<W> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Converter").field("so_far", &self.intake.conversion).finish_non_exhaustive()
    }
}
