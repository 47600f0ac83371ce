//! Growing a pack.

use std::fmt;
use std::io::{Read, Seek, Write};
use std::path::Path;

use serde::{Deserialize, Serialize};

use super::intake::invalid_puzzles;
use super::screen::{self, Ratings, Screen, Screened};
use crate::Result;
use crate::diagnostic::Diagnostic;
use crate::formats::{Format, Reader};
use crate::spp::{self, Changes, Credits, Property, Puzzle, rules};
use crate::sudoku::Rating;

/// How an [`Addition`] works. Start from the default, and set what you need.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct AddOptions {
    /// The format to read, if the content should not decide.
    pub from: Option<Format>,
    /// The rating of the new puzzles. By default it is that of the pack's last puzzle; in a pack that has none,
    /// each gets its stated rating or else ours.
    pub rating: Option<Rating>,
    /// Whether to leave faulty puzzles out, rather than fail.
    pub skip_invalid: bool,
    /// How many threads solve; 0 means one for each core.
    pub threads: usize,
}

/// Checked puzzles on their way to the end of a pack. One that is there already is reported and left out.
///
/// ```
/// use parlour::publish::{AddOptions, Addition};
/// use std::io::Cursor;
///
/// let pack = std::fs::read("fixtures/spp/v1/valid/Starter-Easy.spp")?;
/// let typed = ".7...6......75..9...1..8...5.7...9...645.91..18.2..475..2.8.7166.5.......9.....4.";
/// let mut addition = Addition::new(&AddOptions::default());
/// addition.read_pack("Starter-Easy.spp", &pack[..])?;
/// addition.add("typed", typed.as_bytes(), |problem| Ok(eprintln!("{problem}")))?;
/// let mut grown = Vec::new();
/// addition.append(Cursor::new(pack), &mut grown)?;
/// assert!(String::from_utf8_lossy(&grown).contains(typed));
/// # Ok::<(), parlour::Error>(())
/// ```
pub struct Addition {
    options: AddOptions,
    screen: Screen,
    /// How many puzzles the pack holds, and the rating of the last.
    existing: (u64, Option<Rating>),
    puzzles: Vec<Puzzle>,
    rejected: u64,
    repeated: u64,
}

impl Addition {
    /// An addition to a pack that has no puzzle yet.
    pub fn new(options: &AddOptions) -> Self {
        let screen = Screen::new(Ratings::Stated, options.threads);
        Self {
            options: options.clone(),
            screen,
            existing: (0, None),
            puzzles: Vec::new(),
            rejected: 0,
            repeated: 0,
        }
    }

    /// Learns what the pack holds. Call it before [`Addition::add`].
    ///
    /// # Errors
    /// The first error that keeps the pack from being read. An unsolvable puzzle in it is none.
    pub fn read_pack(&mut self, name: impl AsRef<Path>, mut pack: impl Read) -> Result<()> {
        let name = name.as_ref();
        let mut reader =
            Reader::with_format(&mut pack, Some(Format::Spp)).map_err(|error| error.in_file(name))?;
        let read = self.screen.run(name, &mut reader, |_, screened| {
            match screened {
                Screened::Sound(found, _) => self.existing = (found.number, found.puzzle.rating),
                Screened::Rejected(_) => self.existing.0 += 1,
                Screened::Warning(_) => {}
            }
            Ok(())
        });
        read.or_else(
            |error| if error.code() == rules::NO_PUZZLES.code { Ok(()) } else { Err(error.in_file(name)) },
        )
    }

    /// Reads the file called `name`, and gives each problem to `report`.
    ///
    /// # Errors
    /// The file is cut off, damaged as a whole, or holds no puzzle. A faulty puzzle is only reported here.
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
        self.screen.ratings =
            self.options.rating.or(self.existing.1).map_or(Ratings::StatedOrOurs, Ratings::Fixed);
        let mut reader = Reader::with_format(source, self.options.from)?;
        let (met_before, taken_before) = (self.met(), self.puzzles.len());
        self.screen.run(name, &mut reader, |screen, screened| match screened {
            Screened::Sound(found, None) => {
                self.puzzles.push(found.puzzle);
                Ok(())
            }
            Screened::Sound(found, Some(first)) => {
                self.repeated += 1;
                report(
                    screen.repeat(&found, first).with_help("it is there already, so it is not added again"),
                )
            }
            Screened::Rejected(faults) => {
                self.rejected += 1;
                faults.into_iter().try_for_each(&mut *report)
            }
            Screened::Warning(warning) => report(warning),
        })?;
        // The pack keeps its own credits, so the file's authors go with their puzzles.
        for property in [Property::Creator, Property::Rights] {
            let added = self.puzzles[taken_before..].iter_mut();
            for puzzle in added.filter(|puzzle| puzzle.credits.get(property).is_empty()) {
                reader.credits().get(property).iter().for_each(|value| puzzle.credits.add(property, value));
            }
        }
        if self.met() == met_before { Err(screen::no_puzzles()) } else { Ok(()) }
    }

    /// The puzzles that will be added.
    pub fn puzzles(&self) -> &[Puzzle] {
        &self.puzzles
    }

    /// How many puzzles the pack will hold.
    pub fn total(&self) -> u64 {
        self.existing.0 + self.puzzles.len() as u64
    }

    /// How many faulty puzzles were met.
    pub fn rejected(&self) -> u64 {
        self.rejected
    }

    /// How many puzzles were there already.
    pub fn repeated(&self) -> u64 {
        self.repeated
    }

    /// Writes `pack` with the new puzzles at its end, keeping its comments, credits and unknown elements.
    ///
    /// # Errors
    /// `invalid-puzzles` if some were faulty and may not be skipped.
    pub fn append(&self, pack: impl Read + Seek, out: impl Write) -> Result<()> {
        self.refuse_faults()?;
        let mut changes = Changes::default();
        for (number, puzzle) in (self.existing.0 + 1..).zip(&self.puzzles) {
            changes.append(Puzzle::new(puzzle.grid, puzzle.rating));
            for (property, _) in puzzle.credits.iter() {
                changes.credit(Some(number), property, puzzle.credits.get(property));
            }
        }
        spp::rewrite(pack, out, &changes).map(drop)
    }

    /// Writes a pack of the new puzzles alone.
    ///
    /// # Errors
    /// As [`Addition::append`], and `no-puzzles`.
    pub fn create(&self, out: impl Write) -> Result<()> {
        self.refuse_faults()?;
        let mut writer = spp::Writer::new(out)?;
        self.puzzles.iter().try_for_each(|puzzle| writer.push(puzzle))?;
        writer.finish(&Credits::default()).map(drop)
    }

    fn met(&self) -> u64 {
        self.puzzles.len() as u64 + self.rejected + self.repeated
    }

    fn refuse_faults(&self) -> Result<()> {
        match self.rejected > 0 && !self.options.skip_invalid {
            true => Err(invalid_puzzles(self.rejected, self.met())),
            false => Ok(()),
        }
    }
}

impl fmt::Debug for Addition {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Addition").field("total", &self.total()).finish_non_exhaustive()
    }
}
