//! Any format to any other.

mod conversion;
mod each;
mod merge;
mod reader;
mod table;

use std::fmt;
use std::io::{Read, Write};
use std::path::Path;

pub use self::conversion::{Column, Conversion, ConvertOptions};
pub use self::each::{PuzzleFile, convert_each};
use self::merge::Merge;
pub(super) use self::reader::{CheckedReader, invalid_puzzles};
use super::files;
use super::filter::Filter;
use super::input::Input;
use super::report::FileDiagnostic;
use crate::diagnostic::{Code, Diagnostic};
use crate::formats::Format;
use crate::words::count;
use crate::{Error, Result};

/// Writes the puzzles of `inputs` to `out` as a [`Converter`] does, and gives each problem to `report`, among them
/// what the output has no room for.
///
/// # Errors
/// Those of [`Converter::add`] and [`Converter::finish`].
pub fn convert(
    inputs: &[Input],
    options: &ConvertOptions,
    mut out: impl Write,
    mut report: impl FnMut(FileDiagnostic) -> Result<()>,
) -> Result<Conversion> {
    if options.changes_columns() {
        return table::convert(inputs, options, &mut out, &mut report);
    }
    convert_some(inputs, &Filter::default(), options, &mut out, &mut report).map(|(_, conversion)| conversion)
}

/// Converts the puzzles that `filter` takes, and also tells how many the files hold.
pub(super) fn convert_some(
    inputs: &[Input],
    filter: &Filter,
    options: &ConvertOptions,
    out: &mut dyn Write,
    report: &mut dyn FnMut(FileDiagnostic) -> Result<()>,
) -> Result<(u64, Conversion)> {
    let mut converter = Converter::new(out, options)?;
    converter.checked.set_filter(filter);
    files::read_puzzles(inputs, options.encoding, report, |file, report| {
        converter.add(file.path, &mut *file.content, report).map(drop)
    })?;
    let met = converter.checked.met();
    filter.puzzles.iter().try_for_each(|puzzles| puzzles.check(met))?;
    if converter.checked.conversion.read == 0 {
        let error = Error::new(Code::NoPuzzles, format!("nothing is selected from {}", count(met, "puzzle")));
        return Err(error.with_help("nothing was written; a puzzle must meet every condition"));
    }
    let (_, conversion) = converter.finish()?;
    conversion.dropped.warnings(options.to).into_iter().map(Into::into).try_for_each(report)?;
    Ok((met, conversion))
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
    ///
    /// # Errors
    /// `usage` for a format that is only read, and for columns to keep or add, which only [`convert`] does.
    pub fn new(out: W, options: &ConvertOptions) -> Result<Self> {
        let writer = options.writer(out)?;
        Ok(Self { checked: CheckedReader::new(options, writer.holds_credits()), merge: Merge::new(writer) })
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
        let (mut reader, before) = (self.checked.open_deferring(name, &mut source)?, self.checked.met());
        if reader.format() == Format::Spp || !reader.credits().is_empty() {
            self.merge.expect_credits();
        }
        let read = self
            .checked
            .read_found(name, &mut reader, &mut report, |found| self.merge.push(&found.puzzle, found.number));
        self.merge.end_input(&mut reader, self.checked.met() - before, self.checked.sets_rating());
        read?;
        self.checked.note_file(name, &reader);
        Ok(reader.format())
    }

    /// Ends the output and gives it back, flushed.
    ///
    /// # Errors
    /// `invalid-puzzles` if some were faulty and may not be skipped, and `no-puzzles` if none is left.
    /// The output is then incomplete.
    pub fn finish(self) -> Result<(W, Conversion)> {
        let conversion = self.checked.finish()?;
        let (out, credits, mut dropped) = self.merge.finish()?;
        dropped.credits.extend(&conversion.dropped.credits);
        Ok((out, Conversion { credits, dropped, ..conversion }))
    }
}

impl<W> fmt::Debug for Converter<W> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Converter").field("so_far", &self.checked.conversion).finish_non_exhaustive()
    }
}
