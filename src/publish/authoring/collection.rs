//! What a build comes to: named packs, and their report.

use std::collections::BTreeMap;
use std::io::{self, Write};

use serde::Serialize;

use super::build::BuildOptions;
use super::ledger::{Fate, Ledger, Outcome, Totals};
use super::screen;
use crate::Result;
use crate::spp::{self, Credits, Property, Puzzle};
use crate::sudoku::Rating;
use crate::support::spreadsheet::guarded;

/// Characters of the publisher's name that a file name keeps.
const LONGEST_STEM: usize = 40;

/// One row of a build's report.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Record<'a> {
    /// The file that it came from.
    pub file: &'a str,
    /// The line on which it starts.
    pub line: Option<u64>,
    /// Its position among that file's puzzles, from 1.
    pub number: Option<u64>,
    /// What became of it.
    pub fate: Fate,
    /// The pack that it is in.
    pub pack: Option<&'a str>,
    /// Its position in that pack, from 1.
    pub position: Option<usize>,
    /// Its rating there.
    pub rating: Option<Rating>,
    /// The code of the reason why it is in no pack.
    pub code: Option<&'static str>,
    /// That reason in words.
    pub reason: Option<&'a str>,
}

/// One pack of a [`Collection`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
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
    ledger: Ledger,
    levels: BTreeMap<Rating, Vec<Shipped>>,
    volumes: Vec<Volume>,
}

#[derive(Debug)]
pub(super) struct Shipped {
    pub puzzle: Puzzle,
    pub file: usize,
}

impl Collection {
    pub(super) fn new(options: BuildOptions, ledger: Ledger, levels: BTreeMap<Rating, Vec<Shipped>>) -> Self {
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
        Self { options, ledger, levels, volumes }
    }

    /// How many puzzles met each fate.
    pub fn totals(&self) -> Totals {
        self.ledger.totals
    }

    /// The packs, easiest first.
    pub fn volumes(&self) -> &[Volume] {
        &self.volumes
    }

    /// The publisher's name as the packs' file names start with it.
    pub fn file_stem(&self) -> String {
        file_stem(&self.options.publisher)
    }

    /// A record for each puzzle read and each file passed over, in the order of reading.
    pub fn records(&self) -> impl Iterator<Item = Record<'_>> {
        self.ledger.rows.iter().map(|row| {
            let mut record = Record {
                file: &self.ledger.files[row.file].name,
                line: row.line,
                number: row.number,
                fate: Fate::Shipped,
                pack: None,
                position: None,
                rating: None,
                code: None,
                reason: None,
            };
            match &row.outcome {
                &Outcome::Shipped { rating, index } => {
                    let after = self
                        .volumes
                        .partition_point(|volume| (volume.rating, volume.start) <= (rating, index));
                    let volume = &self.volumes[after - 1];
                    (record.pack, record.position) =
                        (Some(volume.name.as_str()), Some(index - volume.start + 1));
                    record.rating = Some(rating);
                }
                Outcome::Left { fate, code, reason } => {
                    (record.fate, record.code, record.reason) = (*fate, Some(*code), Some(&**reason));
                }
            }
            record
        })
    }

    /// Writes the records as CSV.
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

    /// Writes one of [`Collection::volumes`], unbuffered. It credits the files that its puzzles came from.
    pub fn write_pack(&self, volume: &Volume, out: impl Write) -> Result<()> {
        let mut credits = self.credits();
        let series = credits.first(Property::Title).unwrap_or(&self.options.publisher);
        let title = format!("{series} {} {}", volume.rating.name(), volume.number);
        credits.remove(Property::Title);
        credits.add(Property::Title, &title);

        let mut writer = if self.options.plain { spp::Writer::plain(out)? } else { spp::Writer::new(out)? };
        let level = self.levels.get(&volume.rating).map_or(&[][..], Vec::as_slice);
        let mut last_file = None;
        for Shipped { puzzle, file } in level.iter().skip(volume.start).take(volume.puzzles) {
            writer.push(puzzle)?;
            if last_file.replace(file) != Some(file) {
                screen::merge(&mut credits, &self.ledger.files[*file].credits);
            }
        }
        writer.finish(&credits).map(drop)
    }

    /// Writes all the packs as one archive, and tells which names had to change for a device.
    #[cfg(feature = "package")]
    pub fn write_package(
        &self,
        options: &crate::publish::PackageOptions,
        out: impl Write + io::Seek,
    ) -> Result<Vec<crate::publish::Replacement>> {
        let names: Vec<&str> = self.volumes.iter().map(|volume| volume.name.as_str()).collect();
        let mut credits = self.credits();
        credits.add(Property::Title, "Sudoku");
        let plan = crate::publish::PackagePlan::new(&names, &credits, options)?;
        plan.write(out, |index, sink| self.write_pack(&self.volumes[index], io::BufWriter::new(sink)))?;
        Ok(plan.replacements)
    }

    fn credits(&self) -> Credits {
        let mut credits = Credits::default();
        credits.add(Property::Publisher, &self.options.publisher);
        screen::merge(&mut credits, &self.options.credits);
        credits
    }
}

/// The words of `publisher`, with hyphens between them.
fn file_stem(publisher: &str) -> String {
    let words = publisher.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    let stem: String = words.collect::<Vec<_>>().join("-").chars().take(LONGEST_STEM).collect();
    stem.trim_end_matches('-').to_owned()
}
