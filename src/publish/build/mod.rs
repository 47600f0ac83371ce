//! Sorts the puzzles of many files into those to ship and those to leave.

mod built;
mod collection;
mod earlier;
mod log;
mod names;
mod options;
mod sorter;

use std::fmt;
use std::io::Read;
use std::path::Path;

pub use self::built::{Built, LevelTotals, Volume};
pub use self::collection::Collection;
pub(crate) use self::earlier::EarlierBuild;
pub use self::log::Totals;
use self::log::{Fate, LoggedFile, Placement};
pub(crate) use self::names::FileNames;
pub use self::options::BuildOptions;
use self::sorter::Sorter;
use super::analyser::{self, Analysed, Analyser, Depth, RatingChoice};
use super::credits::SourceFile;
use super::input::{Input, Wanted};
use super::report::FileDiagnostic;
use super::series::{RECORD, REST, has_extension};
use super::{exclude, files};
use crate::diagnostic::{Code, Diagnostic};
use crate::formats::{ReadOptions, Reader};
use crate::words::count;
use crate::{Error, Result};

/// Gives the puzzles of `inputs` to a [`Builder`], holding back those of `excluded`, and each problem to `report`.
/// `store::BuildFolder` saves the result.
///
/// # Errors
/// Those of [`Builder::new`] and [`Builder::exclude`], a damaged archive, `invalid-puzzles` in a strict build, and
/// `no-puzzles` if there is none to read, or none in an input to exclude that is not empty.
pub fn build(
    inputs: &[Input],
    excluded: &[Input],
    options: &BuildOptions,
    mut report: impl FnMut(FileDiagnostic) -> Result<()>,
) -> Result<Collection> {
    build_after(&Predecessors::default(), inputs, excluded, options, &mut report)
}

/// The files that earlier builds left for an edition.
#[derive(Default)]
pub(crate) struct Predecessors<'a, 'i> {
    /// What other editions shipped.
    pub shipped: &'a [Input<'i>],
    /// What this edition shipped when it was last built, and then the rest.
    pub waiting: &'a [Input<'i>],
}

/// As [`build`], for an edition.
pub(crate) fn build_after(
    earlier: &Predecessors,
    inputs: &[Input],
    excluded: &[Input],
    options: &BuildOptions,
    report: &mut dyn FnMut(FileDiagnostic) -> Result<()>,
) -> Result<Collection> {
    let mut builder = Builder::new(options.clone())?;
    for input in earlier.shipped {
        if input.read(|source| builder.exclude(input.path(), source))? == 0 {
            let help = "restore it, or the puzzles that it listed could ship again";
            return Err(analyser::no_puzzles().with_help(help).in_file(input.path()));
        }
    }
    excluded.iter().try_for_each(|input| builder.exclude_input(input, report))?;
    for input in inputs.iter().filter(|input| !input.is_empty_folder()) {
        files::for_each(input, Wanted::All, options.encoding, &mut |file| {
            if file.is_build_report() || file.is_listed && has_extension(file.path, RECORD) {
                return Ok(());
            }
            builder.add(file.path, file.content, |found| report(FileDiagnostic::new(file.path, found)))
        })?;
    }
    for input in earlier.waiting {
        let path = input.path();
        input.read(|source| builder.carry(path, source, |found| report(FileDiagnostic::new(path, found))))?;
        if has_extension(path, RECORD) {
            builder.sorter.end_record();
        }
    }
    let collection = builder.finish();
    let built = collection.report();
    if options.strict && built.totals.rejected > 0 {
        let message = format!("the files hold {}", count(built.totals.rejected, "faulty puzzle"));
        return Err(Error::new(Code::InvalidPuzzles, message).with_help("a strict build then saves nothing"));
    }
    if built.totals.read == 0 && inputs.is_empty() {
        return Err(Error::new(
            Code::NoPuzzles,
            "no file of puzzles was given, and no earlier edition left a rest",
        ));
    }
    if built.totals.read == 0 {
        return Err(files::none_found());
    }
    built.warnings().into_iter().map(Into::into).try_for_each(report)?;
    Ok(collection)
}

/// A publisher's whole job: check, drop repeats and equivalents, rate, split by level, name and credit.
///
/// ```
/// use parlour::publish::{BuildOptions, Builder};
///
/// let mut options = BuildOptions::default();
/// options.publisher = "Acme".to_owned();
/// let mut builder = Builder::new(options)?;
/// let puzzle = "...475....67...54..513.682.6..829..13.4...9.88..643..2.437.219..82...37....531...\n";
/// builder.add("twice.txt", puzzle.repeat(2).as_bytes(), |problem| Ok(eprintln!("{problem}")))?;
///
/// let collection = builder.finish();
/// assert_eq!((collection.totals().shipped, collection.totals().repeated), (1, 1));
/// assert_eq!(collection.volumes()[0].name, "Acme-Easy-1.spp");
/// let mut pack = Vec::new();
/// collection.write_pack(&collection.volumes()[0], &mut pack)?;
/// # Ok::<(), parlour::Error>(())
/// ```
pub struct Builder {
    options: BuildOptions,
    analyser: Analyser,
    sorter: Sorter,
}

impl Builder {
    /// A builder that has read nothing yet.
    ///
    /// # Errors
    /// `usage` for a publisher or an edition with no letter or digit, 0 puzzles a pack or a level, or a badly written
    /// date or language.
    pub fn new(options: BuildOptions) -> Result<Self> {
        options.check()?;
        let mut analyser = Analyser::new(Depth::Everything, RatingChoice::Stated, options.threads);
        analyser.levels = options.levels.clone();
        Ok(Self { analyser, options, sorter: Sorter::default() })
    }

    fn exclude_input(
        &mut self,
        input: &Input,
        report: &mut dyn FnMut(FileDiagnostic) -> Result<()>,
    ) -> Result<()> {
        if has_extension(input.path(), REST) {
            let message = "it is not excluded, since its puzzles were saved and have not shipped";
            return report(FileDiagnostic::new(
                input.path(),
                Diagnostic::warning(Code::FileSkipped, message),
            ));
        }
        exclude::for_each_file(input, self.options.encoding, report, |file| {
            (!has_extension(file.path, REST)).then(|| self.exclude(file.path, &mut file.content)).transpose()
        })
    }

    /// Holds back the puzzles of this file, and their equivalents, and tells how many it has.
    ///
    /// A text with no puzzle, such as a README, has none.
    ///
    /// # Errors
    /// The file is no text, is damaged, or has a puzzle that cannot be read, since puzzles might then ship twice.
    /// `usage` after [`Builder::add`].
    pub fn exclude(&mut self, name: impl AsRef<Path>, mut source: impl Read) -> Result<u64> {
        let Self { analyser, sorter, options } = self;
        if !sorter.log.files.is_empty() {
            return Err(Error::usage("exclusions must come before the first file to ship").in_file(name));
        }
        sorter.exclusions += 1;
        analyser.depth = Depth::Solutions;
        exclude::read(analyser, name.as_ref(), &mut source, options.encoding, &mut drop)
    }

    /// Reads a file of any format, and gives the errors and warnings in it to `report`.
    ///
    /// A file with no puzzle is skipped. Damage that hides the rest of a file counts as one rejected puzzle, and
    /// the puzzles before it are rejected too if it may hide their credits.
    ///
    /// # Errors
    /// Only a failure to read `source`, or an error from `report`.
    pub fn add(
        &mut self,
        name: impl AsRef<Path>,
        mut source: impl Read,
        mut report: impl FnMut(Diagnostic) -> Result<()>,
    ) -> Result<()> {
        let (name, options) = (name.as_ref(), self.read_options());
        let Self { analyser, sorter, .. } = self;
        (analyser.depth, analyser.needs_credits) = (Depth::Everything, true);
        sorter
            .log
            .files
            .push(LoggedFile { name: name.to_string_lossy().into_owned(), input: SourceFile::default() });
        let (mut entries, mut report_failed) = (0, false);
        let mut checked_report = |diagnostic| report(diagnostic).inspect_err(|_| report_failed = true);
        let outcome = Reader::with_options(&mut source, &options).and_then(|mut reader| {
            let analysed = analyser.run(name, &mut reader, &mut |analyser, analysed| {
                entries += u64::from(!matches!(analysed, Analysed::Warning(_)));
                sorter.sort(analyser, analysed, &mut checked_report)
            });
            // The puzzles before any damage ship, and need their credits too.
            let input = SourceFile { credits: reader.credits().clone(), puzzles: entries };
            if let Some(file) = sorter.log.files.last_mut() {
                file.input = input;
            }
            analysed
        });
        let reason = match outcome {
            Ok(()) if sorter.is_carrying && entries > 0 => return Ok(()),
            Ok(()) if sorter.is_carrying => return Err(analyser::no_puzzles()),
            Ok(()) => analyser::no_puzzles().into_diagnostic(),
            Err(error) if error.is_io() || report_failed || sorter.is_carrying => {
                return Err(error.in_file(name));
            }
            Err(error) if error.is_any(&[Code::UnknownFormat, Code::NoPuzzles]) => error.into_diagnostic(),
            Err(error) => return sorter.reject(vec![error.into_diagnostic()], &mut report),
        };
        if entries == 0 {
            sorter.log.enter(None, None, Placement::left(Fate::Skipped, reason));
        }
        Ok(())
    }

    /// Reads puzzles that an earlier build left waiting, such as its [rest](Collection::write_rest). They ship before
    /// those of [`Builder::add`], in their order. Call it after that, so that the report names the first source of
    /// any that are still among the inputs.
    ///
    /// # Errors
    /// The first error in the file, since a new rest would lack the puzzles concerned.
    pub fn carry(
        &mut self,
        name: impl AsRef<Path>,
        source: impl Read,
        mut report: impl FnMut(Diagnostic) -> Result<()>,
    ) -> Result<()> {
        self.sorter.is_carrying = true;
        let outcome =
            self.add(&name, source, |found| if found.is_error() { Err(found.into()) } else { report(found) });
        self.sorter.is_carrying = false;
        outcome.map_err(|error| match error.is_io() {
            true => error,
            false => error
                .with_help(
                    "an earlier build wrote this file; correct it or restore it, or its puzzles would be lost",
                )
                .in_file(name),
        })
    }

    fn read_options(&self) -> ReadOptions {
        ReadOptions { format: None, encoding: self.options.encoding }
    }

    /// Splits what is to ship into packs.
    pub fn finish(self) -> Collection {
        let (log, allotment) = self.sorter.finish(&self.options);
        Collection::new(self.options, log, allotment)
    }
}

impl fmt::Debug for Builder {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Builder").field("so_far", &self.sorter.log.totals).finish_non_exhaustive()
    }
}
