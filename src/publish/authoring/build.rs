//! Sorts the puzzles of many files into those to ship and those to leave.

use std::collections::BTreeMap;
use std::fmt;
use std::io::Read;
use std::path::Path;

use serde::{Deserialize, Serialize};

use super::collection::{Collection, Shipped};
use super::ledger::{Fate, Ledger, Outcome, SourceFile};
use super::screen::{self, Origin, Ratings, Screen, Screened};
use crate::diagnostic::Diagnostic;
use crate::formats::{Found, Reader};
use crate::spp::check::Repeats;
use crate::spp::{Credits, Property, rules};
use crate::sudoku::{self, Rating};
use crate::support::words::quoted;
use crate::{Error, Result};

/// How a [`Builder`] works. Start from the default, and set at least the publisher.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct BuildOptions {
    /// Who publishes the packs. Their names start with it.
    pub publisher: String,
    /// The most puzzles in one pack; by default 1,000.
    pub per_pack: usize,
    /// Credits for every pack. A title is followed by each pack's level and number.
    pub credits: Credits,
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
    /// The normal forms so far.
    equivalents: Repeats<Origin>,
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
        Ok(Self { screen: Screen::new(Ratings::Stated, options.threads), options, sorter: Sorter::default() })
    }

    /// Holds back the puzzles of this file, and their equivalents, and tells how many sound ones it has.
    ///
    /// # Errors
    /// A file that cannot be read to its end, since puzzles might then ship twice. `usage` after [`Builder::add`].
    pub fn exclude(&mut self, name: impl AsRef<Path>, mut source: impl Read) -> Result<u64> {
        self.read_exclusion(name.as_ref(), &mut source).map_err(|error| error.in_file(name))
    }

    fn read_exclusion(&mut self, name: &Path, source: &mut dyn Read) -> Result<u64> {
        if !self.sorter.ledger.files.is_empty() {
            return Err(Error::usage("exclusions must come before the first file to ship"));
        }
        let mut reader = match Reader::new(source) {
            Err(error) if error.code() == "unknown-format" => return Ok(0),
            reader => reader?,
        };
        self.sorter.exclusions += 1;
        let mut sound = 0;
        self.screen.run(name, &mut reader, |screen, screened| {
            if let Screened::Sound(found, earlier) = screened {
                sound += 1;
                earlier.or_else(|| self.sorter.equivalent(screen, &found));
            }
            Ok(())
        })?;
        Ok(sound)
    }

    /// Reads a file of any format, and gives the faults and warnings in it to `report`.
    ///
    /// A file with no puzzle is passed over. Damage that hides the rest of a file counts as one rejected puzzle.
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
        let Self { screen, sorter, .. } = self;
        screen.ratings = Ratings::Ours;
        sorter
            .ledger
            .files
            .push(SourceFile { name: name.to_string_lossy().into_owned(), credits: Credits::default() });
        let before = sorter.ledger.totals.read;
        let mut report_failed = false;
        let mut checked_report = |diagnostic| report(diagnostic).inspect_err(|_| report_failed = true);
        let outcome = Reader::new(source).and_then(|mut reader| {
            screen.run(name, &mut reader, |screen, screened| {
                sorter.sort(screen, screened, &mut checked_report)
            })?;
            Ok(reader.credits().clone())
        });
        let reason = match outcome {
            Ok(credits) => {
                sorter
                    .ledger
                    .files
                    .last_mut()
                    .into_iter()
                    .for_each(|file| file.credits = as_sources(&credits));
                screen::no_puzzles().into_diagnostic()
            }
            Err(error) if error.is_io() || report_failed => return Err(error),
            Err(error) if ["unknown-format", rules::NO_PUZZLES.code].contains(&error.code()) => {
                error.into_diagnostic()
            }
            Err(error) => return sorter.reject(vec![error.into_diagnostic()], report),
        };
        if sorter.ledger.totals.read == before {
            sorter.ledger.enter(None, None, Outcome::left(Fate::PassedOver, reason));
        }
        Ok(())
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
        let (found, earlier) = match screened {
            Screened::Sound(found, earlier) => (found, earlier),
            Screened::Rejected(faults) => return self.reject(faults, report),
            // A full grid gets an error below.
            Screened::Warning(warning) if warning.code == "solved-grid" => return Ok(()),
            Screened::Warning(warning) => return report(warning),
        };
        let Some(rating) = found.puzzle.rating.filter(|_| found.puzzle.grid.clues() < 81) else {
            let fault =
                Diagnostic::error("solved-grid", "this grid has no empty cell, so there is nothing to solve");
            return self.reject(vec![fault.at(found.place).in_puzzle(found.number)], report);
        };
        let repeated = match earlier {
            Some(first) => Some((first, screen.repeat(&found, first))),
            None => self.equivalent(screen, &found).map(|first| {
                let first_place = screen.describe(first);
                let message = format!(
                    "puzzle {} is the one on {first_place} turned, shuffled or relabelled",
                    found.number
                );
                (first, rules::EQUIVALENT_PUZZLE.report(message))
            }),
        };
        let (place, number) = (Some(found.place), Some(found.number));
        let outcome = match repeated {
            Some((first, reason)) if first.file < self.exclusions => Outcome::left(Fate::HeldBack, reason),
            Some((_, reason)) => Outcome::left(Fate::Repeated, reason),
            None => {
                let level = self.levels.entry(rating).or_default();
                level.push(Shipped { puzzle: found.puzzle, file: self.ledger.files.len() - 1 });
                Outcome::Shipped { rating, index: level.len() - 1 }
            }
        };
        self.ledger.enter(place, number, outcome);
        Ok(())
    }

    fn equivalent(&mut self, screen: &Screen, found: &Found) -> Option<Origin> {
        let form = self.equivalents.digester().digest(&sudoku::normal_form(&found.puzzle.grid));
        self.equivalents.earlier(form, screen.origin(found.place)).copied()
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

/// What a pack says of a file that it takes puzzles from.
fn as_sources(credits: &Credits) -> Credits {
    let mut kept = Credits::default();
    for (property, value) in credits.iter() {
        match property {
            Property::Title | Property::Source => kept.add(Property::Source, value),
            Property::Creator | Property::Contributor | Property::Rights => kept.add(property, value),
            _ => {}
        }
    }
    kept
}

impl fmt::Debug for Builder {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Builder").field("so_far", &self.sorter.ledger.totals).finish_non_exhaustive()
    }
}
