//! What a build comes to: named packs, and their report.

use std::collections::BTreeMap;
use std::io::{self, Write};

use serde::Serialize;

use super::built::{Built, LevelTotals, Volume};
use super::log::{BuildLog, Fate, Placement, Totals};
use super::names::FileNames;
use super::options::BuildOptions;
use super::sorter::{Allotment, Kept};
use crate::diagnostic::Code;
use crate::publish::credits::lift_shared;
use crate::publish::report::Outcome;
use crate::spp::{self, Credits, Property, Puzzle};
use crate::sudoku::{Level, Rating};
use crate::support::spreadsheet::guarded;
use crate::{Error, Result};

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

/// The packs that a [`Builder`](super::Builder) has made, ready to be written.
#[derive(Debug)]
pub struct Collection {
    options: BuildOptions,
    log: BuildLog,
    pub(crate) names: FileNames,
    allotment: Allotment,
    volumes: Vec<Volume>,
}

impl Collection {
    pub(super) fn new(options: BuildOptions, log: BuildLog, allotment: Allotment) -> Self {
        let names = FileNames::of(&options);
        let mut volumes: Vec<Volume> = Vec::new();
        for (&rating, shipped) in &allotment.shipped {
            let level = options.level_name(rating);
            let word = options.level(rating).map_or(level.to_owned(), Level::file_word);
            for (index, puzzles) in shipped.chunks(options.per_pack).enumerate() {
                // One of our names covers two ratings, and its numbers run on through both.
                let number =
                    volumes.last().filter(|last| last.level == level).map_or(1, |last| last.number + 1);
                volumes.push(Volume {
                    name: format!("{}-{word}-{number}.spp", names.stem),
                    rating,
                    level: level.to_owned(),
                    puzzles: puzzles.len(),
                    number,
                    start: index * options.per_pack,
                });
            }
        }
        Self { options, log, names, allotment, volumes }
    }

    /// How many puzzles met each fate.
    pub fn totals(&self) -> Totals {
        self.log.totals
    }

    /// What the build came to.
    pub fn report(&self) -> Built {
        let is_rerated = |record: &Record| {
            record.fate == Fate::Shipped
                && record.stated_rating.is_some_and(|stated| Some(stated) != record.rating)
        };
        let skipped = self.records().filter(|record| record.fate == Fate::Skipped);
        let mut own_credits = BTreeMap::new();
        for property in Property::all().filter(|property| !EDITION.contains(property)) {
            let given = self.options.credits.get(property);
            for Kept { puzzle, file, .. } in
                self.kept(self.allotment.shipped.values().flatten().filter(|_| !given.is_empty()))
            {
                let values = self.log.files[*file].input.covering(&puzzle.credits, property);
                if !values.is_empty() && values != given {
                    *own_credits.entry(property).or_default() += 1;
                }
            }
        }
        let mut outcome = Outcome::default();
        if self.volumes.is_empty() {
            let error = Error::new(Code::NoPuzzles, "no puzzle is left to ship");
            outcome.fail(error.with_help(format!("{} says why", self.names.report)));
        }
        Built {
            outcome,
            packs: self.volumes.iter().map(|volume| volume.name.clone()).collect(),
            package: None,
            report: self.names.report.clone(),
            rest: Some(self.names.rest.clone()).filter(|_| !self.allotment.saved.is_empty()),
            record: self.names.record.clone().filter(|_| !self.volumes.is_empty()),
            levels: self.levels(),
            no_level: self
                .log
                .rows
                .iter()
                .filter(|row| matches!(row.outcome, Placement::Saved { rating: None, .. }))
                .count() as u64,
            carried: self.log.carried,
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

    fn levels(&self) -> Vec<LevelTotals> {
        let options = &self.options;
        let ratings = (1..=10)
            .filter_map(Rating::new)
            .filter(|&rating| options.levels.is_none() || options.level(rating).is_some());
        let mut levels = Vec::from_iter(ratings.map(|rating| LevelTotals {
            name: options.level_name(rating).to_owned(),
            wanted: options.wanted(rating),
            shipped: 0,
            saved: 0,
        }));
        levels.dedup();
        for row in &self.log.rows {
            let (rating, ships) = match row.outcome {
                Placement::Shipped { rating, .. } => (rating, true),
                Placement::Saved { rating: Some(rating), .. } => (rating, false),
                _ => continue,
            };
            if let Some(level) = levels.iter_mut().find(|level| level.name == options.level_name(rating)) {
                *(if ships { &mut level.shipped } else { &mut level.saved }) += 1;
            }
        }
        levels
    }

    fn kept<'a>(&self, indexes: impl IntoIterator<Item = &'a usize>) -> impl Iterator<Item = &Kept> {
        indexes.into_iter().map(|&at| &self.allotment.puzzles[at])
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
                &Placement::Saved { rating, stated } => {
                    (record.fate, record.rating, record.stated_rating) = (Fate::Saved, rating, stated);
                    if rating.is_none() {
                        record.code = Some(Code::NoLevel.name());
                        record.reason = Some("its ladder and effort fit no level");
                    }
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
        let title = format!("{} {} {}", self.with_edition(series), volume.level, volume.number);
        credits.remove(Property::Title);
        credits.add(Property::Title, &title);

        let mut defaults = self.options.credits.clone();
        EDITION.into_iter().for_each(|property| defaults.remove(property));
        let level = self.allotment.shipped.get(&volume.rating).map_or(&[][..], Vec::as_slice);
        let credited = |Kept { puzzle, file, .. }: &Kept| {
            let mut own = self.log.files[*file].input.carried(&puzzle.credits, &credits);
            own.inherit(&defaults);
            Puzzle { credits: own, ..*puzzle }
        };
        let puzzles = self.kept(level.iter().skip(volume.start).take(volume.puzzles)).map(credited).collect();
        let mut writer = if plain { spp::Writer::plain(out)? } else { spp::Writer::new(out)? };
        self.options
            .level(volume.rating)
            .map_or(Ok(()), |level| writer.name_level(level.rating(), level.name()))?;
        write_puzzles(writer, puzzles, credits)
    }

    /// Writes the saved puzzles as a pack, unbuffered, for a later build to [carry](super::Builder::carry). Each has
    /// the credits that covered it in its file.
    ///
    /// # Errors
    /// `no-puzzles` if none is saved.
    pub fn write_rest(&self, out: impl Write) -> Result<()> {
        self.write_as_read(&self.allotment.saved, out)
    }

    /// The same for the puzzles that ship. Another edition excludes them, and a new build of this one carries them.
    ///
    /// # Errors
    /// `no-puzzles` if none ships.
    pub fn write_record(&self, out: impl Write) -> Result<()> {
        self.write_shipped_and(&[], out)
    }

    /// The record while the packs are being replaced, which also has the puzzles that only the old packs hold.
    pub(crate) fn write_interim_record(&self, out: impl Write) -> Result<()> {
        self.write_shipped_and(&self.allotment.withdrawn, out)
    }

    /// Whether a puzzle that this edition shipped before goes back to the rest.
    pub(crate) fn withdraws_any(&self) -> bool {
        !self.allotment.withdrawn.is_empty()
    }

    fn write_shipped_and(&self, others: &[usize], out: impl Write) -> Result<()> {
        let mut indexes = Vec::from_iter(self.allotment.shipped.values().flatten().chain(others).copied());
        indexes.sort_unstable();
        self.write_as_read(&indexes, out)
    }

    fn write_as_read(&self, indexes: &[usize], out: impl Write) -> Result<()> {
        let credited = |Kept { puzzle, file, .. }: &Kept| Puzzle {
            credits: self.log.files[*file].input.carried(&puzzle.credits, &Credits::default()),
            ..*puzzle
        };
        write_puzzles(spp::Writer::new(out)?, self.kept(indexes).map(credited).collect(), Credits::default())
    }

    fn with_edition(&self, title: &str) -> String {
        self.options
            .edition
            .as_ref()
            .map_or(title.to_owned(), |edition| format!("{title} {}", edition.trim()))
    }

    /// The name of the archive of all the packs, such as `Acme.cab`.
    #[cfg(feature = "package")]
    pub fn package_name(&self, format: crate::package::Format) -> String {
        format!("{}.{format}", self.names.stem)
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
        // A device replaces an installation that has the same provider and name.
        let name = self.with_edition(credits.first(Property::Title).unwrap_or("Sudoku"));
        credits.remove(Property::Title);
        credits.add(Property::Title, &name);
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

/// Gives the pack the credits that hold for all its `puzzles`, beside its own `credits`.
fn write_puzzles(
    mut writer: spp::Writer<impl Write>,
    mut puzzles: Vec<Puzzle>,
    credits: Credits,
) -> Result<()> {
    let credits = lift_shared(&mut puzzles, credits);
    puzzles.iter().try_for_each(|puzzle| writer.push(puzzle))?;
    writer.finish(&credits).map(drop)
}
