//! Any format to any other.

mod merge;
mod reader;

use std::fmt;
use std::io::{Read, Write};
use std::path::Path;

use serde::{Deserialize, Serialize};

use self::merge::Merge;
pub(super) use self::reader::{CheckedReader, invalid_puzzles};
use super::files;
use super::input::Input;
use super::report::{FileDiagnostic, FileFormat};
use crate::diagnostic::Diagnostic;
use crate::formats::{Dropped, Format, Writer};
use crate::spp::{self, Credits};
use crate::sudoku::Rating;
use crate::{Encoding, Result};

/// How files are converted. The default writes a pack.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct ConvertOptions {
    /// The format to write.
    pub to: Format,
    /// The format to read, if the content should not decide.
    pub from: Option<Format>,
    /// The encoding of a file that does not state its own.
    pub encoding: Encoding,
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
            encoding: Encoding::default(),
            rating: None,
            check: false,
            skip_invalid: false,
            plain: false,
            threads: 0,
        }
    }
}

/// What a conversion came to.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Conversion {
    /// The format of the output.
    pub format: Format,
    /// The files that were read.
    pub files: Vec<FileFormat>,
    /// The puzzles met, valid or not.
    pub read: u64,
    /// Those in the output.
    pub written: u64,
    /// Those left out.
    pub rejected: u64,
    /// The lowest and the highest rating in the output.
    pub ratings: Option<(Rating, Rating)>,
    /// The credits that the files give to all their puzzles alike.
    pub credits: Credits,
    /// The ratings and credits that the output has no room for.
    pub dropped: Dropped,
}

impl Conversion {
    fn new(format: Format) -> Self {
        let (files, read, written, rejected, ratings, credits, dropped) = Default::default();
        Self { format, files, read, written, rejected, ratings, credits, dropped }
    }
}

/// Writes the puzzles of `inputs` to `out` as a [`Converter`] does, and gives each problem to `report`, among them
/// what the output has no room for.
///
/// # Errors
/// Those of [`Converter::add`] and [`Converter::finish`].
pub fn convert(
    inputs: &[Input],
    options: &ConvertOptions,
    out: impl Write,
    mut report: impl FnMut(FileDiagnostic) -> Result<()>,
) -> Result<Conversion> {
    let mut converter = Converter::new(out, options)?;
    files::read_puzzles(inputs, options.encoding, &mut report, |file, report| {
        converter.add(file.path, &mut *file.content, report).map(drop)
    })?;
    let (_, conversion) = converter.finish()?;
    conversion.dropped.warnings(options.to).into_iter().map(Into::into).try_for_each(report)?;
    Ok(conversion)
}

/// Streams the puzzles of one file or several into one output, in their order and with their repeats.
///
/// Each credit covers the puzzles that it covered in its file. Since credits may come last, puzzles wait for the
/// end of the job, in a temporary file if they are many and the `store` feature is on.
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
    checked: CheckedReader,
    merge: Merge<W>,
}

impl<W: Write> Converter<W> {
    /// Starts the output, which it does not buffer.
    pub fn new(out: W, options: &ConvertOptions) -> Result<Self> {
        let writer = match options.to {
            Format::Spp if options.plain => spp::Writer::plain(out)?.into(),
            format => Writer::new(out, format)?,
        };
        Ok(Self { checked: CheckedReader::new(options), merge: Merge::new(writer) })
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
        let name = name.as_ref();
        let mut reader = self.checked.open(name, &mut source)?;
        if reader.format() == Format::Spp || !reader.credits().is_empty() {
            self.merge.expect_credits();
        }
        let read = self.checked.read(name, &mut reader, &mut report, |puzzle| self.merge.push(&puzzle));
        self.merge.end_input(reader.credits().clone());
        read?;
        self.checked
            .conversion
            .files
            .push(FileFormat { path: name.display().to_string(), format: reader.format() });
        Ok(reader.format())
    }

    /// Ends the output and gives it back, flushed.
    ///
    /// # Errors
    /// `invalid-puzzles` if some were faulty and may not be skipped, and `no-puzzles` if none is left.
    /// The output is then incomplete.
    pub fn finish(self) -> Result<(W, Conversion)> {
        let conversion = self.checked.finish()?;
        let (out, credits, dropped) = self.merge.finish()?;
        Ok((out, Conversion { credits, dropped, ..conversion }))
    }
}

impl<W> fmt::Debug for Converter<W> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Converter").field("so_far", &self.checked.conversion).finish_non_exhaustive()
    }
}
