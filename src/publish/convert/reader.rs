//! Files of any format as one checked series of puzzles.

use std::io::Read;
use std::path::Path;

use super::conversion::{Conversion, ConvertOptions};
use crate::diagnostic::{Action, Code, Diagnostic};
use crate::formats::{Format, Found, ReadOptions, Reader};
use crate::publish::analyser::{self, Analysed, Analyser, Depth, RatingChoice};
use crate::publish::filter::Filter;
use crate::publish::report::FileFormat;
use crate::spp::{Puzzle, rules};
use crate::words::{count, number};
use crate::{Error, Result};

/// The reading half of a conversion, for jobs that want the puzzles themselves.
pub(crate) struct CheckedReader {
    analyser: Analyser,
    options: ReadOptions,
    skip_invalid: bool,
    keeps_credits: bool,
    pub(super) conversion: Conversion,
}

impl CheckedReader {
    pub fn new(options: &ConvertOptions, keeps_credits: bool) -> Self {
        let is_pack = options.to == Format::Spp;
        let unfixed = if is_pack { RatingChoice::StatedOrOurs } else { RatingChoice::Stated };
        let depth = if is_pack || options.check { Depth::Repeats } else { Depth::Shape };
        let mut analyser =
            Analyser::new(depth, options.rating.map_or(unfixed, RatingChoice::Fixed), options.threads);
        analyser.rejects_full_grids = is_pack;
        Self {
            analyser,
            options: ReadOptions { format: options.from, encoding: options.encoding },
            skip_invalid: options.skip_invalid,
            keeps_credits,
            conversion: Conversion { format: options.to, ..Conversion::default() },
        }
    }

    /// Also warns of a puzzle that is another in disguise, or has its solution.
    pub fn comparing_solutions(mut self) -> Self {
        self.analyser.depth = Depth::Solutions;
        self
    }

    /// Passes on only the puzzles that `filter` takes.
    pub(super) fn set_filter(&mut self, filter: &Filter) {
        if filter.must_rate(None) {
            self.analyser.depth = Depth::Repeats;
        }
        self.analyser.filter = filter.clone();
    }

    pub(super) fn sets_rating(&self) -> bool {
        matches!(self.analyser.ratings, RatingChoice::Fixed(_))
    }

    /// The puzzles of all files so far, taken or not.
    pub(super) fn met(&self) -> u64 {
        self.analyser.met
    }

    /// Like [`CheckedReader::open`], but the puzzles of a pack come without their credits.
    pub(super) fn open_deferring<'a>(&self, name: &Path, source: &'a mut dyn Read) -> Result<Reader<'a>> {
        let open = if self.keeps_credits { Reader::deferring_credits } else { Reader::ignoring_credits };
        open(source, &self.options).map_err(|error| error.in_file(name))
    }

    pub fn open<'a>(&self, name: &Path, source: &'a mut dyn Read) -> Result<Reader<'a>> {
        let open = if self.keeps_credits { Reader::with_options } else { Reader::ignoring_credits };
        open(source, &self.options).map_err(|error| error.in_file(name))
    }

    /// Gives the valid puzzles of a file to `take`, up to the first error that may not be skipped.
    pub fn read(
        &mut self,
        name: &Path,
        reader: &mut Reader,
        report: &mut dyn FnMut(Diagnostic) -> Result<()>,
        mut take: impl FnMut(Puzzle) -> Result<()>,
    ) -> Result<()> {
        self.read_found(name, reader, report, |found| take(found.puzzle))
    }

    pub(super) fn read_found(
        &mut self,
        name: &Path,
        reader: &mut Reader,
        report: &mut dyn FnMut(Diagnostic) -> Result<()>,
        mut take: impl FnMut(Found) -> Result<()>,
    ) -> Result<()> {
        let (before, conversion) = (self.analyser.met, &mut self.conversion);
        let analysed = self.analyser.run(name, reader, &mut |analyser, analysed| match analysed {
            Analysed::Valid(found, earlier, analysis) => {
                conversion.read += 1;
                if let Some(first) = earlier {
                    report(analyser.repeat(&found, first).suggesting(Action::Build, "it is kept"))?;
                }
                if let Some(warning) = analyser.same_solution(&found, analysis) {
                    report(warning.with_help("it is kept; remove it if it is a half-played game"))?;
                }
                if conversion.rejected > 0 && !self.skip_invalid {
                    return Ok(());
                }
                conversion.written += 1;
                if let Some(rating) = found.puzzle.rating {
                    let (lowest, highest) = conversion.ratings.unwrap_or((rating, rating));
                    conversion.ratings = Some((lowest.min(rating), highest.max(rating)));
                }
                take(found)
            }
            Analysed::Rejected(errors, _) => {
                conversion.read += 1;
                conversion.rejected += 1;
                errors.into_iter().try_for_each(&mut *report)
            }
            Analysed::Warning(warning) => report(warning),
        });
        analysed.map_err(|error| error.in_file(name))?;
        if self.analyser.met == before {
            return Err(analyser::no_puzzles().in_file(name));
        }
        Ok(())
    }

    /// Adds a file that has been read to the report.
    pub(super) fn note_file(&mut self, name: &Path, reader: &Reader) {
        self.conversion.dropped.credits.extend(reader.skipped_credits());
        self.conversion.files.push(FileFormat { path: name.display().to_string(), format: reader.format() });
    }

    pub fn finish(self) -> Result<Conversion> {
        let Conversion { read, written, rejected, .. } = self.conversion;
        if rejected > 0 && !self.skip_invalid {
            return Err(invalid_puzzles(rejected, read));
        }
        if written == 0 {
            return Err(rules::NO_PUZZLES.report("no valid puzzle is left to write").into());
        }
        Ok(self.conversion)
    }
}

pub(crate) fn invalid_puzzles(rejected: u64, read: u64) -> Error {
    let message = match (rejected, read) {
        (_, 1) => "the puzzle is faulty".to_owned(),
        (1, _) => format!("1 of {} is faulty", count(read, "puzzle")),
        _ => format!("{} of {} are faulty", number(rejected), count(read, "puzzle")),
    };
    let help = "nothing was saved; fix what is faulty, or leave it out";
    Error::new(Code::InvalidPuzzles, message).suggesting(Action::SkipInvalid, help)
}
