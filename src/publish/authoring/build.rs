//! Sorts the puzzles of many files into those to ship and those to leave.

use std::collections::BTreeMap;
use std::fmt;
use std::io::Read;
use std::path::Path;

use serde::{Deserialize, Serialize};

use super::collection::{Collection, Shipped};
use super::coverage::Input;
use super::earlier::REPORT_HEADER;
use super::ledger::{Fate, Ledger, Outcome, SourceFile};
use super::screen::{self, Depth, Origin, Ratings, Screen, Screened};
use crate::diagnostic::{Code, Diagnostic};
use crate::formats::{ReadOptions, Reader};
use crate::spp::check::Repeats;
use crate::spp::{Credits, rules};
use crate::sudoku::Rating;
use crate::words::quoted;
use crate::{Encoding, Error, Result};

/// How a [`Builder`] works. Start from the default, and set at least the publisher.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct BuildOptions {
    /// Who publishes the packs. Their names start with it.
    pub publisher: String,
    /// The most puzzles in one pack; by default 1,000.
    pub per_pack: usize,
    /// Credits for the packs. A title is followed by each pack's level and number. A puzzle that has its own
    /// values for a property, such as an author or a licence, keeps those instead.
    pub credits: Credits,
    /// The encoding of a file that does not state its own.
    pub encoding: Encoding,
    /// Whether the packs have their credits in comments, for the oldest readers.
    pub plain: bool,
    /// How many threads solve and rate; 0 means one for each core. The packs do not depend on it.
    pub threads: usize,
}

impl Default for BuildOptions {
    fn default() -> Self {
        Self {
            publisher: String::new(),
            per_pack: 1000,
            credits: Credits::default(),
            encoding: Encoding::default(),
            plain: false,
            threads: 0,
        }
    }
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
    screen: Screen,
    sorter: Sorter,
}

#[derive(Default)]
struct Sorter {
    /// The solutions of the puzzles that ship or were excluded.
    solutions: Repeats<Origin>,
    /// How many files were excluded. The screen saw them first.
    exclusions: u32,
    ledger: Ledger,
    levels: BTreeMap<Rating, Vec<Shipped>>,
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
        let screen = Screen::new(Depth::Everything, Ratings::Stated, options.threads);
        Ok(Self { screen, options, sorter: Sorter::default() })
    }

    /// Holds back the puzzles of this file, and their equivalents, and tells how many it has.
    ///
    /// A text with no puzzle, such as a README or an earlier build's report, has none.
    ///
    /// # Errors
    /// The file is no text, is damaged, or has a puzzle that cannot be read, since puzzles might then ship twice.
    /// `usage` after [`Builder::add`].
    pub fn exclude(&mut self, name: impl AsRef<Path>, mut source: impl Read) -> Result<u64> {
        self.read_exclusion(name.as_ref(), &mut source).map_err(|error| error.in_file(name))
    }

    fn read_exclusion(&mut self, name: &Path, source: &mut dyn Read) -> Result<u64> {
        if !self.sorter.ledger.files.is_empty() {
            return Err(Error::usage("exclusions must come before the first file to ship"));
        }
        let mut head = Vec::new();
        source.take(REPORT_HEADER.len() as u64).read_to_end(&mut head)?;
        if head == REPORT_HEADER.as_bytes() {
            return Ok(0);
        }
        let mut reader =
            Reader::with_options(head.as_slice().chain(source), &self.read_options()).map_err(unreadable)?;
        self.sorter.exclusions += 1;
        self.screen.depth = Depth::Solutions;
        let mut puzzles = 0;
        let screened = self.screen.run(name, &mut reader, |screen, screened| {
            match screened {
                Screened::Valid(found, _, analysis) => {
                    puzzles += 1;
                    if let Some(analysis) = analysis {
                        self.sorter.solutions.earlier(analysis.solution, screen.origin(found.place));
                    }
                }
                // Such a puzzle was read, and would be rejected rather than shipped.
                Screened::Rejected(faults) if faults.iter().all(|fault| fault.is_any(&NEVER_SHIPPED)) => {
                    puzzles += 1
                }
                Screened::Rejected(mut faults) => return Err(faults.swap_remove(0).into()),
                Screened::Warning(_) => {}
            }
            Ok(())
        });
        screened.map(|()| puzzles).map_err(unreadable)
    }

    /// Reads a file of any format, and gives the faults and warnings in it to `report`.
    ///
    /// A file with no puzzle is skipped. Damage that hides the rest of a file counts as one rejected puzzle.
    ///
    /// # Errors
    /// Only a failure to read `source`, or an error from `report`.
    pub fn add(
        &mut self,
        name: impl AsRef<Path>,
        mut source: impl Read,
        mut report: impl FnMut(Diagnostic) -> Result<()>,
    ) -> Result<()> {
        self.read(name.as_ref(), &mut source, &mut report).map_err(|error| error.in_file(name))
    }

    fn read(
        &mut self,
        name: &Path,
        source: &mut dyn Read,
        report: &mut dyn FnMut(Diagnostic) -> Result<()>,
    ) -> Result<()> {
        let options = self.read_options();
        let Self { screen, sorter, .. } = self;
        screen.depth = Depth::Everything;
        sorter
            .ledger
            .files
            .push(SourceFile { name: name.to_string_lossy().into_owned(), input: Input::default() });
        let before = sorter.ledger.totals.read;
        let mut report_failed = false;
        let mut checked_report = |diagnostic| report(diagnostic).inspect_err(|_| report_failed = true);
        let outcome = Reader::with_options(source, &options).and_then(|mut reader| {
            let screened = screen.run(name, &mut reader, |screen, screened| {
                sorter.sort(screen, screened, &mut checked_report)
            });
            // The puzzles before any damage ship, and need their credits too.
            let input =
                Input { credits: reader.credits().clone(), puzzles: sorter.ledger.totals.read - before };
            if let Some(file) = sorter.ledger.files.last_mut() {
                file.input = input;
            }
            screened
        });
        let reason = match outcome {
            Ok(()) => screen::no_puzzles().into_diagnostic(),
            Err(error) if error.is_io() || report_failed => return Err(error),
            Err(error) if error.is_any(&[Code::UnknownFormat, Code::NoPuzzles]) => error.into_diagnostic(),
            Err(error) => return sorter.reject(vec![error.into_diagnostic()], report),
        };
        if sorter.ledger.totals.read == before {
            sorter.ledger.enter(None, None, Outcome::left(Fate::PassedOver, reason));
        }
        Ok(())
    }

    fn read_options(&self) -> ReadOptions {
        ReadOptions { format: None, encoding: self.options.encoding }
    }

    /// Splits what is to ship into packs.
    pub fn finish(self) -> Collection {
        Collection::new(self.options, self.sorter.ledger, self.sorter.levels)
    }
}

impl Sorter {
    fn sort(
        &mut self,
        screen: &Screen,
        screened: Screened,
        report: &mut dyn FnMut(Diagnostic) -> Result<()>,
    ) -> Result<()> {
        let (mut found, repeat, analysis) = match screened {
            Screened::Valid(found, repeat, analysis) => (found, repeat, analysis),
            Screened::Rejected(faults) => return self.reject(faults, report),
            Screened::Warning(warning) => return report(warning),
        };
        let (place, number) = (found.place, found.number);
        let outcome =
            match (repeat, analysis.and_then(|analysis| Some((analysis.rating?, analysis.solution)))) {
                (Some(repeat), _) => {
                    let fate =
                        if repeat.first.file < self.exclusions { Fate::HeldBack } else { Fate::Repeated };
                    Outcome::left(fate, screen.repeat(&found, repeat))
                }
                (None, Some((rating, solution))) => {
                    if let Some(&first) = self.solutions.earlier(solution, screen.origin(place)) {
                        let first = screen.describe(first);
                        let message = format!("puzzle {number} has the same solution as the one on {first}");
                        self.ledger.same_solutions.insert(self.ledger.rows.len(), message.as_str().into());
                        let warning =
                            rules::SAME_SOLUTION.report(message).with_help("it ships unless you remove it");
                        report(warning.at(place).in_puzzle(number))?;
                    }
                    let stated = found.puzzle.rating.replace(rating);
                    let level = self.levels.entry(rating).or_default();
                    level.push(Shipped { puzzle: found.puzzle, file: self.ledger.files.len() - 1 });
                    Outcome::Shipped { rating, stated, index: level.len() - 1 }
                }
                (None, None) => unreachable!("a build has every valid puzzle rated"),
            };
        self.ledger.enter(Some(place), Some(number), outcome);
        Ok(())
    }

    fn reject(
        &mut self,
        faults: Vec<Diagnostic>,
        report: &mut dyn FnMut(Diagnostic) -> Result<()>,
    ) -> Result<()> {
        if let Some(first) = faults.first() {
            self.ledger.enter(first.place, first.puzzle, Outcome::left(Fate::Rejected, first.clone()));
        }
        faults.into_iter().try_for_each(report)
    }
}

/// The faults of a puzzle whose cells are all known.
const NEVER_SHIPPED: [Code; 5] =
    [Code::ClueClash, Code::NoSolution, Code::MultipleSolutions, Code::SolvedGrid, Code::UnsupportedVariant];

/// Says why a file to exclude stops the build.
fn unreadable(error: Error) -> Error {
    let advice = error.diagnostic().help.as_ref().map(|help| format!("; {help}")).unwrap_or_default();
    error.with_help(format!("a file to exclude must be read whole, or its puzzles could ship again{advice}"))
}

impl fmt::Debug for Builder {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Builder").field("so_far", &self.sorter.ledger.totals).finish_non_exhaustive()
    }
}
