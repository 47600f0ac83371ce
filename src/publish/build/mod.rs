//! Sorts the puzzles of many files into those to ship and those to leave.

mod collection;
mod earlier;
mod log;
mod options;

use std::collections::{BTreeMap, HashMap};
use std::fmt;
use std::io::Read;
use std::path::Path;

pub(crate) use self::collection::REPORT_NAME;
use self::collection::Shipped;
pub use self::collection::{Built, Collection, Volume};
pub(crate) use self::earlier::EarlierBuild;
pub use self::log::Totals;
use self::log::{BuildLog, Fate, LoggedFile, Placement};
pub use self::options::BuildOptions;
use super::analyser::{self, Analysed, Analyser, Depth, Origin, RatingChoice};
use super::credits::{ATTRIBUTION, SourceFile};
use super::files;
use super::input::{Input, Wanted};
use super::report::FileDiagnostic;
use crate::diagnostic::{Code, Diagnostic};
use crate::formats::{ReadOptions, Reader};
use crate::spp::check::Repeats;
use crate::spp::rules;
use crate::sudoku::{Rating, normal_form};
use crate::words::{count, quoted};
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
    let mut builder = Builder::new(options.clone())?;
    excluded.iter().try_for_each(|input| builder.exclude_input(input, &mut report))?;
    for input in inputs.iter().filter(|input| !input.is_empty_folder()) {
        files::for_each(input, Wanted::All, options.encoding, &mut |file| match file.is_build_report() {
            true => Ok(()),
            false => {
                builder.add(file.path, file.content, |found| report(FileDiagnostic::new(file.path, found)))
            }
        })?;
    }
    let collection = builder.finish();
    let built = collection.report();
    if options.strict && built.totals.rejected > 0 {
        let message = format!("the files hold {}", count(built.totals.rejected, "faulty puzzle"));
        return Err(Error::new(Code::InvalidPuzzles, message).with_help("a strict build then saves nothing"));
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

#[derive(Default)]
struct Sorter {
    /// The solutions of the puzzles that ship or were excluded.
    solutions: Repeats<Origin>,
    /// How many files were excluded. The analyser saw them first.
    exclusions: u32,
    log: BuildLog,
    levels: BTreeMap<Rating, Vec<Shipped>>,
    /// The repeats, whose credits the copy that ships may lack.
    copies: Vec<Shipped>,
}

impl Builder {
    /// A builder that has read nothing yet.
    ///
    /// # Errors
    /// `usage` for a publisher with no letter or digit, 0 puzzles a pack, or a badly written date or language.
    pub fn new(options: BuildOptions) -> Result<Self> {
        if !options.publisher.contains(char::is_alphanumeric) {
            return Err(Error::usage(
                "the publisher's name needs a letter or a digit, since file names start with it",
            ));
        }
        if options.per_pack == 0 {
            return Err(Error::usage("a pack must hold at least one puzzle"));
        }
        for (property, value) in options.credits.iter() {
            if let Some(form) = property.wanted_form(value) {
                return Err(Error::usage(format!("{} is not a {property}", quoted(value)))
                    .with_help(format!("give {form}")));
            }
        }
        let analyser = Analyser::new(Depth::Everything, RatingChoice::Stated, options.threads);
        Ok(Self { analyser, options, sorter: Sorter::default() })
    }

    fn exclude_input(
        &mut self,
        input: &Input,
        report: &mut dyn FnMut(FileDiagnostic) -> Result<()>,
    ) -> Result<()> {
        // Before a first edition there is only an empty file or folder to exclude.
        if input.is_empty_folder() {
            return Ok(());
        }
        let (mut puzzles, mut has_content, mut skipped) = (0, false, Vec::new());
        files::for_each(input, Wanted::All, self.options.encoding, &mut |file| {
            has_content |= !file.head.is_empty();
            if !file.is_build_report() {
                match self.exclude(file.path, file.content)? {
                    0 => skipped.push(file.path.to_owned()),
                    more => puzzles += more,
                }
            }
            Ok(())
        })?;
        if puzzles == 0 && has_content {
            let error = Error::new(Code::NoPuzzles, "no puzzle to exclude was found in it");
            return Err(error
                .with_help("give the earlier packs, or any list of their puzzles")
                .in_file(input.path()));
        }
        let warning = Diagnostic::warning(Code::FileSkipped, "it holds no puzzle to exclude");
        skipped.iter().try_for_each(|path| report(FileDiagnostic::new(path, warning.clone())))
    }

    /// Holds back the puzzles of this file, and their equivalents, and tells how many it has.
    ///
    /// A text with no puzzle, such as a README, has none.
    ///
    /// # Errors
    /// The file is no text, is damaged, or has a puzzle that cannot be read, since puzzles might then ship twice.
    /// `usage` after [`Builder::add`].
    pub fn exclude(&mut self, name: impl AsRef<Path>, mut source: impl Read) -> Result<u64> {
        self.read_exclusion(name.as_ref(), &mut source).map_err(|error| error.in_file(name))
    }

    fn read_exclusion(&mut self, name: &Path, source: &mut dyn Read) -> Result<u64> {
        if !self.sorter.log.files.is_empty() {
            return Err(Error::usage("exclusions must come before the first file to ship"));
        }
        let mut reader = Reader::ignoring_credits(source, &self.read_options()).map_err(unreadable)?;
        self.sorter.exclusions += 1;
        self.analyser.depth = Depth::Solutions;
        let mut puzzles = 0;
        let analysed = self.analyser.run(name, &mut reader, |analyser, analysed| {
            match analysed {
                Analysed::Valid(found, _, analysis) => {
                    puzzles += 1;
                    if let Some(analysis) = analysis {
                        self.sorter.solutions.earlier(analysis.solution, analyser.origin(found.place));
                    }
                }
                // Such a puzzle was read, and would be rejected rather than shipped.
                Analysed::Rejected(errors, _) if errors.iter().all(|error| error.is_any(&NEVER_SHIPPED)) => {
                    puzzles += 1
                }
                Analysed::Rejected(mut errors, _) => return Err(errors.swap_remove(0).into()),
                Analysed::Warning(_) => {}
            }
            Ok(())
        });
        analysed.map(|()| puzzles).map_err(unreadable)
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
        let before = sorter.log.totals.read;
        let mut report_failed = false;
        let mut checked_report = |diagnostic| report(diagnostic).inspect_err(|_| report_failed = true);
        let outcome = Reader::with_options(&mut source, &options).and_then(|mut reader| {
            let analysed = analyser.run(name, &mut reader, |analyser, analysed| {
                sorter.sort(analyser, analysed, &mut checked_report)
            });
            // The puzzles before any damage ship, and need their credits too.
            let input =
                SourceFile { credits: reader.credits().clone(), puzzles: sorter.log.totals.read - before };
            if let Some(file) = sorter.log.files.last_mut() {
                file.input = input;
            }
            analysed
        });
        let reason = match outcome {
            Ok(()) => analyser::no_puzzles().into_diagnostic(),
            Err(error) if error.is_io() || report_failed => return Err(error.in_file(name)),
            Err(error) if error.is_any(&[Code::UnknownFormat, Code::NoPuzzles]) => error.into_diagnostic(),
            Err(error) => return sorter.reject(vec![error.into_diagnostic()], &mut report),
        };
        if sorter.log.totals.read == before {
            sorter.log.enter(None, None, Placement::left(Fate::Skipped, reason));
        }
        Ok(())
    }

    fn read_options(&self) -> ReadOptions {
        ReadOptions { format: None, encoding: self.options.encoding }
    }

    /// Splits what is to ship into packs.
    pub fn finish(mut self) -> Collection {
        self.sorter.credit_from_copies();
        Collection::new(self.options, self.sorter.log, self.sorter.levels)
    }
}

impl Sorter {
    /// An anonymous copy that happens to come first must not make someone's puzzle the publisher's own.
    fn credit_from_copies(&mut self) {
        let Self { copies, levels, log: BuildLog { files, conflicting_credits, .. }, .. } = self;
        let attribution = |Shipped { puzzle, file }: &Shipped| {
            ATTRIBUTION.map(|property| files[*file].input.covering(&puzzle.credits, property).to_vec())
        };
        copies.retain(|copy| attribution(copy).iter().any(|values| !values.is_empty()));
        let shipped = levels.values_mut().flatten().take_while(|_| !copies.is_empty());
        let mut by_form: HashMap<_, _> =
            shipped.map(|first| (normal_form(&first.puzzle.grid), first)).collect();
        for copy in copies.iter() {
            let Some(first) = by_form.get_mut(&normal_form(&copy.puzzle.grid)) else { continue };
            let pairs: Vec<_> = attribution(first).into_iter().zip(attribution(copy)).collect();
            if pairs.iter().any(|(known, new)| !known.is_empty() && !new.is_empty() && known != new) {
                *conflicting_credits += 1;
                continue;
            }
            for (property, (_, new)) in
                ATTRIBUTION.into_iter().zip(pairs).filter(|(_, (known, _))| known.is_empty())
            {
                new.iter().for_each(|value| first.puzzle.credits.add(property, value));
            }
        }
    }

    fn sort(
        &mut self,
        analyser: &Analyser,
        analysed: Analysed,
        report: &mut dyn FnMut(Diagnostic) -> Result<()>,
    ) -> Result<()> {
        let (mut found, repeat, analysis) = match analysed {
            Analysed::Valid(found, repeat, analysis) => (found, repeat, analysis),
            Analysed::Rejected(errors, _) => return self.reject(errors, report),
            Analysed::Warning(warning) => return report(warning),
        };
        let (place, number) = (found.place, found.number);
        let outcome =
            match (repeat, analysis.and_then(|analysis| Some((analysis.rating?, analysis.solution)))) {
                (Some(repeat), _) => {
                    let fate =
                        if repeat.first.file < self.exclusions { Fate::HeldBack } else { Fate::Repeated };
                    let placement = Placement::left(fate, analyser.repeat(&found, repeat));
                    self.copies.push(Shipped { puzzle: found.puzzle, file: self.log.files.len() - 1 });
                    placement
                }
                (None, Some((rating, solution))) => {
                    if let Some(&first) = self.solutions.earlier(solution, analyser.origin(place)) {
                        let first = analyser.describe(first);
                        let message = format!("puzzle {number} has the same solution as the one on {first}");
                        self.log.same_solutions.insert(self.log.rows.len(), message.as_str().into());
                        let warning =
                            rules::SAME_SOLUTION.report(message).with_help("it ships unless you remove it");
                        report(warning.at(place).in_puzzle(number))?;
                    }
                    let stated = found.puzzle.rating.replace(rating);
                    let level = self.levels.entry(rating).or_default();
                    level.push(Shipped { puzzle: found.puzzle, file: self.log.files.len() - 1 });
                    Placement::Shipped { rating, stated, index: level.len() - 1 }
                }
                (None, None) => unreachable!("a build has every valid puzzle rated"),
            };
        self.log.enter(Some(place), Some(number), outcome);
        Ok(())
    }

    fn reject(
        &mut self,
        errors: Vec<Diagnostic>,
        report: &mut dyn FnMut(Diagnostic) -> Result<()>,
    ) -> Result<()> {
        if let Some(first) = errors.first() {
            self.log.enter(first.place, first.puzzle, Placement::left(Fate::Rejected, first.clone()));
        }
        errors.into_iter().try_for_each(report)
    }
}

/// The errors of a puzzle whose cells are all known.
const NEVER_SHIPPED: [Code; 5] =
    [Code::ClueClash, Code::NoSolution, Code::MultipleSolutions, Code::SolvedGrid, Code::UnsupportedVariant];

/// Says why a file to exclude stops the build.
fn unreadable(error: Error) -> Error {
    let Diagnostic { help, action, .. } = error.diagnostic().clone();
    let advice = help.map(|help| format!("; {help}")).unwrap_or_default();
    let help = format!("a file to exclude must be read whole, or its puzzles could ship again{advice}");
    match action {
        Some(action) => error.suggesting(action, help),
        None => error.with_help(help),
    }
}

impl fmt::Debug for Builder {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Builder").field("so_far", &self.sorter.log.totals).finish_non_exhaustive()
    }
}
