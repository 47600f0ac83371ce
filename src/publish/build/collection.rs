//! What a build comes to: named packs, and their report.

use std::collections::BTreeMap;
use std::io::{self, Write};

use serde::Serialize;

use super::log::{BuildLog, Fate, Placement, Totals};
use super::options::BuildOptions;
use crate::diagnostic::{Code, Diagnostic};
use crate::publish::credits::lift_shared;
use crate::publish::report::Outcome;
use crate::spp::{self, Credits, Property, Puzzle};
use crate::sudoku::Rating;
use crate::support::spreadsheet::guarded;
use crate::words::count;
use crate::{Error, Result};

pub(crate) const REPORT_NAME: &str = "report.csv";

/// Characters of the publisher's name that a file name keeps.
const LONGEST_STEM: usize = 40;

/// The credits that describe the edition. The others are the publisher's word on puzzles that have none of their own.
const EDITION: [Property; 3] = [Property::Title, Property::Publisher, Property::Date];

/// One row of a build's report, whose columns docs/publishing.md describes.
#[derive(Default, Serialize)]
struct Record<'a> {
    file: &'a str,
    line: Option<u64>,
    number: Option<u64>,
    fate: Fate,
    pack: Option<&'a str>,
    position: Option<usize>,
    rating: Option<Rating>,
    code: Option<&'static str>,
    reason: Option<&'a str>,
    stated_rating: Option<Rating>,
}

/// What a build came to.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Built {
    /// Whether any puzzle was left to ship.
    #[serde(flatten)]
    pub outcome: Outcome,
    /// How many puzzles met each fate.
    #[serde(flatten)]
    pub totals: Totals,
    /// The packs, easiest first.
    pub volumes: Vec<Volume>,
    /// The files that hold no puzzle.
    #[serde(rename = "passed_over")]
    pub skipped: Vec<String>,
    /// How many shipped puzzles have the solution of an earlier or excluded one.
    pub same_solution: u64,
    /// How many shipped puzzles have another rating than their file gave them.
    pub rerated: u64,
    /// For each author, licence or the like in the options, how many shipped puzzles keep another of their own.
    pub own_credits: BTreeMap<Property, u64>,
    /// How many repeats name another author or licence than the copy that ships.
    pub conflicting_credits: u64,
    /// The names of the packs, or their paths once they are saved.
    pub packs: Vec<String>,
    /// The path of the archive that was saved with them.
    pub package: Option<String>,
    /// The name or path of the table of every puzzle's fate.
    pub report: String,
    /// The files of an earlier build that were removed.
    pub removed: Vec<String>,
}

impl Built {
    /// The warnings `ratings-dropped`, `credits-kept` and `credits-dropped`, as they apply.
    pub(super) fn warnings(&self) -> Vec<Diagnostic> {
        let rerated = (self.rerated > 0).then(|| {
            let message = format!("our rating replaces the file's for {}", count(self.rerated, "puzzle"));
            Diagnostic::warning(Code::RatingsDropped, message)
                .with_help("the report has both; converting a file keeps its ratings")
        });
        let kept = self.own_credits.iter().map(|(property, &puzzles)| {
            let message = format!(
                "your credit for {property} is not applied to {} with another",
                count(puzzles, "puzzle")
            );
            Diagnostic::warning(Code::CreditsKept, message)
                .with_help("a puzzle keeps the author and licence that its file gives it")
        });
        let conflicts = (self.conflicting_credits > 0).then(|| {
            let repeats = count(self.conflicting_credits, "repeated puzzle");
            Diagnostic::warning(
                Code::CreditsDropped,
                format!("another author or licence is named for {repeats}"),
            )
            .with_help("the first copy ships with its own; the report tells where both are")
        });
        rerated.into_iter().chain(kept).chain(conflicts).collect()
    }
}

/// One pack of a [`Collection`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Volume {
    /// Its file name, such as `Acme-Easy-1.spp`.
    pub name: String,
    /// The rating of all its puzzles.
    pub rating: Rating,
    /// How many puzzles it holds.
    pub puzzles: usize,
    /// Its number among the packs that share a level's name.
    #[serde(skip)]
    number: usize,
    /// The index of its first puzzle among those of its rating.
    #[serde(skip)]
    start: usize,
}

/// The packs that a [`Builder`](super::Builder) has made, ready to be written.
#[derive(Debug)]
pub struct Collection {
    options: BuildOptions,
    log: BuildLog,
    levels: BTreeMap<Rating, Vec<Shipped>>,
    volumes: Vec<Volume>,
}

#[derive(Debug)]
pub(super) struct Shipped {
    pub puzzle: Puzzle,
    pub file: usize,
}

impl Collection {
    pub(super) fn new(options: BuildOptions, log: BuildLog, levels: BTreeMap<Rating, Vec<Shipped>>) -> Self {
        let stem = file_stem(&options.publisher);
        let mut volumes: Vec<Volume> = Vec::new();
        for (&rating, level) in &levels {
            for (index, puzzles) in level.chunks(options.per_pack).enumerate() {
                // A level's name covers two ratings, and its numbers run on through both.
                let before = volumes.last().filter(|last| last.rating.name() == rating.name());
                let number = before.map_or(1, |before| before.number + 1);
                let name = format!("{stem}-{}-{number}.spp", rating.name());
                volumes.push(Volume {
                    name,
                    rating,
                    puzzles: puzzles.len(),
                    number,
                    start: index * options.per_pack,
                });
            }
        }
        Self { options, log, levels, volumes }
    }

    /// How many puzzles met each fate.
    pub fn totals(&self) -> Totals {
        self.log.totals
    }

    /// What the build came to.
    pub fn report(&self) -> Built {
        let is_rerated =
            |record: &Record| record.stated_rating.is_some_and(|stated| Some(stated) != record.rating);
        let skipped = self.records().filter(|record| record.fate == Fate::Skipped);
        let mut own_credits = BTreeMap::new();
        for property in Property::all().filter(|property| !EDITION.contains(property)) {
            let given = self.options.credits.get(property);
            for Shipped { puzzle, file } in self.levels.values().flatten().filter(|_| !given.is_empty()) {
                let values = self.log.files[*file].input.covering(&puzzle.credits, property);
                if !values.is_empty() && values != given {
                    *own_credits.entry(property).or_default() += 1;
                }
            }
        }
        let mut outcome = Outcome::default();
        if self.volumes.is_empty() {
            let error = Error::new(Code::NoPuzzles, "no puzzle is left to ship");
            outcome.fail(error.with_help(format!("{REPORT_NAME} says why")));
        }
        Built {
            outcome,
            packs: self.volumes.iter().map(|volume| volume.name.clone()).collect(),
            package: None,
            report: REPORT_NAME.to_owned(),
            removed: Vec::new(),
            totals: self.totals(),
            volumes: self.volumes.clone(),
            skipped: skipped.map(|record| record.file.to_owned()).collect(),
            same_solution: self.log.same_solutions.len() as u64,
            rerated: self.records().filter(is_rerated).count() as u64,
            own_credits,
            conflicting_credits: self.log.conflicting_credits,
        }
    }

    /// The packs, easiest first.
    pub fn volumes(&self) -> &[Volume] {
        &self.volumes
    }

    /// A record for each puzzle read and each file skipped, in the order of reading.
    fn records(&self) -> impl Iterator<Item = Record<'_>> {
        self.log.rows.iter().enumerate().map(|(at, row)| {
            let file = &self.log.files[row.file].name;
            let mut record = Record { file, line: row.line, number: row.number, ..Record::default() };
            match &row.outcome {
                &Placement::Shipped { rating, stated, index } => {
                    let after = self
                        .volumes
                        .partition_point(|volume| (volume.rating, volume.start) <= (rating, index));
                    let volume = &self.volumes[after - 1];
                    (record.pack, record.position) =
                        (Some(volume.name.as_str()), Some(index - volume.start + 1));
                    (record.rating, record.stated_rating) = (Some(rating), stated);
                    record.reason = self.log.same_solutions.get(&at).map(|reason| &**reason);
                    record.code = record.reason.and(Some(Code::SameSolution.name()));
                }
                Placement::Left { fate, code, reason } => {
                    (record.fate, record.code, record.reason) = (*fate, Some(*code), Some(&**reason));
                }
            }
            record
        })
    }

    /// Writes `report.csv`: a row for each puzzle read and each file skipped.
    pub fn write_report(&self, out: impl Write) -> Result<()> {
        let mut table = csv::Writer::from_writer(out);
        for record in self.records() {
            let file = guarded(record.file);
            table.serialize(Record { file: &file, ..record }).map_err(|cause| match cause.into_kind() {
                csv::ErrorKind::Io(cause) => cause,
                other => io::Error::other(format!("{other:?}")),
            })?;
        }
        Ok(table.flush()?)
    }

    /// Writes one of [`Collection::volumes`], unbuffered. The pack has the credits that hold for all its puzzles,
    /// and each puzzle the rest of those that covered it in its file.
    pub fn write_pack(&self, volume: &Volume, out: impl Write) -> Result<()> {
        self.write_volume(volume, self.options.plain, out)
    }

    fn write_volume(&self, volume: &Volume, plain: bool, out: impl Write) -> Result<()> {
        let mut credits = self.edition();
        let series = credits.first(Property::Title).unwrap_or(&self.options.publisher);
        let title = format!("{series} {} {}", volume.rating.name(), volume.number);
        credits.remove(Property::Title);
        credits.add(Property::Title, &title);

        let mut defaults = self.options.credits.clone();
        EDITION.into_iter().for_each(|property| defaults.remove(property));
        let level = self.levels.get(&volume.rating).map_or(&[][..], Vec::as_slice);
        let credited = |Shipped { puzzle, file }: &Shipped| {
            let own = self.log.files[*file].input.carried(&puzzle.credits, &credits);
            Puzzle { credits: own.under(&defaults, false), ..*puzzle }
        };
        let mut puzzles: Vec<Puzzle> =
            level.iter().skip(volume.start).take(volume.puzzles).map(credited).collect();
        let credits = lift_shared(&mut puzzles, credits);

        let mut writer = if plain { spp::Writer::plain(out)? } else { spp::Writer::new(out)? };
        puzzles.iter().try_for_each(|puzzle| writer.push(puzzle))?;
        writer.finish(&credits).map(drop)
    }

    /// The name of the archive of all the packs, such as `Acme.cab`.
    #[cfg(feature = "package")]
    pub fn package_name(&self, format: crate::package::Format) -> String {
        format!("{}.{format}", file_stem(&self.options.publisher))
    }

    /// Writes all the packs as one archive, and gives `report` each name that had to change for a device.
    ///
    /// # Errors
    /// `limit-exceeded` for more packs or bytes than the archive holds.
    #[cfg(feature = "package")]
    pub fn write_package(
        &self,
        options: &crate::publish::PackageOptions,
        out: impl Write + io::Seek,
        mut report: impl FnMut(crate::publish::FileDiagnostic) -> Result<()>,
    ) -> Result<()> {
        let names: Vec<&str> = self.volumes.iter().map(|volume| volume.name.as_str()).collect();
        let mut credits = self.edition();
        credits.add(Property::Title, "Sudoku");
        let plan = crate::publish::package::PackagePlan::new(&names, &credits, options)?;
        let plain = self.options.plain || options.is_plain();
        let fill = |index, sink: &mut dyn Write| {
            self.write_volume(&self.volumes[index], plain, io::BufWriter::new(sink))
        };
        plan.write(out, fill, &mut report).map_err(|error| match error.code() == Code::LimitExceeded {
            true => error.suggesting(crate::diagnostic::Action::LargerPacks, "make fewer and larger packs"),
            false => error,
        })
    }

    fn edition(&self) -> Credits {
        let mut credits = Credits::default();
        credits.add(Property::Publisher, &self.options.publisher);
        for (property, value) in
            self.options.credits.iter().filter(|(property, _)| EDITION.contains(property))
        {
            if !credits.get(property).iter().any(|known| known == value) {
                credits.add(property, value);
            }
        }
        credits
    }
}

/// The words of `publisher`, with hyphens between them.
pub(super) fn file_stem(publisher: &str) -> String {
    let words = publisher.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    let stem: String = words.collect::<Vec<_>>().join("-").chars().take(LONGEST_STEM).collect();
    stem.trim_end_matches('-').to_owned()
}
