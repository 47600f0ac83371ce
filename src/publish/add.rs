//! Growing a pack.

use std::collections::BTreeMap;
use std::fmt;
use std::io::{Read, Seek, Write};
use std::path::Path;

use serde::{Deserialize, Serialize};

use super::analyser::{self, Analysed, Analyser, Depth, RatingChoice};
use super::convert::invalid_puzzles;
use super::credits::{SourceFile, credits_moved, lift_shared, movable, remove_shared};
use super::files;
use super::input::Input;
use super::level_names::LevelNames;
use super::report::FileDiagnostic;
use crate::diagnostic::{Action, Code, Diagnostic};
use crate::formats::{Dropped, Format, Found, ReadOptions, Reader};
use crate::spp::{self, Changes, Credits, Property, Puzzle, rules};
use crate::sudoku::{self, Rating};
use crate::words::count;
use crate::{Encoding, Result};

/// How puzzles are added to a pack.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct AddOptions {
    /// The format to read, if the content should not decide.
    pub from: Option<Format>,
    /// The encoding of a file that does not state its own.
    pub encoding: Encoding,
    /// The rating of the new puzzles. By default it is that of the pack's last puzzle; in a pack that has none,
    /// each gets its stated rating or else ours.
    pub rating: Option<Rating>,
    /// Credits for the new puzzles. A puzzle's own values for a property come first.
    pub credits: Credits,
    /// Whether to leave faulty puzzles out, rather than fail.
    pub skip_invalid: bool,
    /// Whether messages number the puzzles on from the pack's last, as suits one that is typed.
    pub numbers_as_in_pack: bool,
    /// How many threads solve; 0 means one for each core.
    pub threads: usize,
}

/// What adding puzzles came to.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Added {
    /// The new puzzles.
    pub added: u64,
    /// Those that were there already, perhaps in disguise.
    pub repeated: u64,
    /// Those that are faulty.
    pub rejected: u64,
    /// The puzzles that the pack holds with the new ones.
    pub puzzles: u64,
    /// The pack's credits that do not hold for the new puzzles, and so move to each old one.
    pub moved_credits: Vec<Property>,
    /// The new puzzles themselves.
    #[serde(skip)]
    pub new: Vec<Puzzle>,
}

/// Writes `pack` to `out` with the puzzles of `inputs` at its end, as an [`Addition`] does, or else a new pack of
/// them. Each problem goes to `report`. `store::add_puzzles` does it in place.
///
/// # Errors
/// Those of [`Addition::read_pack`], [`Addition::add`] and [`Addition::append`].
pub fn add(
    pack: Option<&Input>,
    inputs: &[Input],
    options: &AddOptions,
    out: impl Write,
    mut report: impl FnMut(FileDiagnostic) -> Result<()>,
) -> Result<Added> {
    let mut addition = Addition::new(options);
    if let Some(pack) = pack {
        files::with_pack(pack, |source| addition.read_pack(pack.path(), source))?;
    }
    files::read_puzzles(inputs, options.encoding, &mut report, |file, report| {
        addition.add(file.path, &mut *file.content, report)
    })?;
    let (moved_credits, puzzles) = (addition.moved_credits(), addition.total());
    match pack {
        Some(pack) => pack.read(|source| addition.append(source, out))?,
        None => addition.create(out)?,
    }
    if let Some(pack) = pack.filter(|_| !moved_credits.is_empty()) {
        let warning = credits_moved(&moved_credits, &count(addition.existing.0, "earlier puzzle"));
        report(FileDiagnostic::new(pack.path(), warning))?;
    }
    let Addition { puzzles: new, repeated, rejected, .. } = addition;
    Ok(Added { added: new.len() as u64, repeated, rejected, puzzles, moved_credits, new })
}

/// Checked puzzles on their way to the end of a pack. One that is there already, even in disguise, is reported and
/// left out. The pack's author and licence keep covering its old puzzles, and a new one has only its own.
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
    analyser: Analyser,
    /// How many puzzles the pack holds, and the rating of the last.
    existing: (u64, Option<Rating>),
    /// If that rating is on the publisher's own scale, our rating of that last puzzle.
    last_difficulty: Option<Rating>,
    /// Those of the files that the new puzzles come from.
    levels: LevelNames,
    pack_credits: Credits,
    /// Those of its single puzzles, by their numbers.
    own_credits: BTreeMap<u64, Credits>,
    /// With all the credits that cover them.
    puzzles: Vec<Puzzle>,
    rejected: u64,
    repeated: u64,
}

impl Addition {
    /// An addition to a pack that has no puzzle yet.
    pub fn new(options: &AddOptions) -> Self {
        let analyser = Analyser::new(Depth::Solutions, RatingChoice::Stated, options.threads);
        Self {
            options: options.clone(),
            analyser,
            existing: (0, None),
            last_difficulty: None,
            levels: LevelNames::default(),
            pack_credits: Credits::default(),
            own_credits: BTreeMap::new(),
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
        let options = ReadOptions { format: Some(Format::Spp), encoding: Encoding::default() };
        let mut reader = Reader::with_options(&mut pack, &options).map_err(|error| error.in_file(name))?;
        let mut last = None;
        let read = self.analyser.run(name, &mut reader, &mut |_, analysed| {
            // A puzzle that cannot even be read keeps the pack from being rewritten.
            if let Analysed::Valid(found, ..) | Analysed::Rejected(_, Some(found)) = analysed {
                (self.existing, last) = ((found.number, found.puzzle.rating), Some(found.puzzle.grid));
                self.own_credits
                    .extend(Some((found.number, found.puzzle.credits)).filter(|(_, own)| !own.is_empty()));
            }
            Ok(())
        });
        self.pack_credits = reader.credits().clone();
        if reader.level_names().iter().any(|(rating, _)| Some(*rating) == self.existing.1) {
            self.last_difficulty = last.and_then(|grid| sudoku::rate(&grid).ok()).map(|grade| grade.rating);
        }
        read.or_else(|error| if error.code() == Code::NoPuzzles { Ok(()) } else { Err(error.in_file(name)) })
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
        let name = name.as_ref();
        let inherited = self.existing.1.filter(|_| self.options.rating.is_none());
        (self.analyser.depth, self.analyser.ratings) = match (self.options.rating, inherited) {
            (Some(rating), _) => (Depth::Solutions, RatingChoice::Fixed(rating)),
            (None, Some(_)) => (Depth::Everything, RatingChoice::Stated),
            (None, None) => (Depth::Solutions, RatingChoice::StatedOrOurs),
        };
        let options = ReadOptions { format: self.options.from, encoding: self.options.encoding };
        let mut reader = Reader::with_options(&mut source, &options).map_err(|error| error.in_file(name))?;
        self.analyser.numbers_after = if self.options.numbers_as_in_pack { self.total() } else { 0 };
        let (met_before, taken_before) = (self.met(), self.puzzles.len());
        let analysed = self.analyser.run(name, &mut reader, &mut |analyser, analysed| match analysed {
            Analysed::Valid(mut found, None, analysis) => {
                if let Some(warning) = analyser.same_solution(&found, analysis) {
                    report(
                        warning.with_help("it is added all the same; remove it if it is a half-played game"),
                    )?;
                }
                if let Some((rating, ours)) = inherited.zip(analysis.and_then(|analysis| analysis.rating)) {
                    inherit(rating, self.last_difficulty, ours, &mut found).map_or(Ok(()), &mut report)?;
                }
                self.puzzles.push(found.puzzle);
                Ok(())
            }
            Analysed::Valid(found, Some(repeat), _) => {
                self.repeated += 1;
                report(
                    analyser
                        .repeat(&found, repeat)
                        .with_help("it is there already, so it is not added again"),
                )
            }
            Analysed::Rejected(errors, _) => {
                self.rejected += 1;
                errors.into_iter().try_for_each(&mut report)
            }
            Analysed::Warning(warning) => report(warning),
        });
        let input = SourceFile { credits: reader.credits().clone(), puzzles: self.met() - met_before };
        let ratings = self.puzzles[taken_before..].iter().filter_map(|puzzle| puzzle.rating).collect();
        self.levels.include(&ratings, if self.options.rating.is_none() { reader.level_names() } else { &[] });
        if self.existing.0 == 0 {
            let lost = Dropped { levels: self.levels.without(&self.levels.agreed()), ..Dropped::default() };
            lost.warnings(Format::Spp).into_iter().try_for_each(&mut report)?;
        }
        for puzzle in &mut self.puzzles[taken_before..] {
            puzzle.credits = input.carried(&puzzle.credits, &Credits::default());
            puzzle.credits.inherit(&self.options.credits);
        }
        analysed
            .and(if input.puzzles == 0 { Err(analyser::no_puzzles()) } else { Ok(()) })
            .map_err(|error| error.in_file(name))
    }

    /// The puzzles that will be added.
    pub fn puzzles(&self) -> &[Puzzle] {
        &self.puzzles
    }

    /// How many puzzles the pack will hold.
    pub fn total(&self) -> u64 {
        self.existing.0 + self.puzzles.len() as u64
    }

    /// How many were faulty.
    pub fn rejected(&self) -> u64 {
        self.rejected
    }

    /// How many were there already.
    pub fn repeated(&self) -> u64 {
        self.repeated
    }

    fn moved_credits(&self) -> Vec<Property> {
        let moves = |&property: &Property| {
            let values = self.pack_credits.get(property);
            !values.is_empty() && self.puzzles.iter().any(|puzzle| puzzle.credits.get(property) != values)
        };
        movable().filter(moves).collect()
    }

    /// Writes `pack` with the new puzzles at its end, keeping its comments, credits and unknown elements.
    ///
    /// # Errors
    /// `invalid-puzzles` if some were faulty and may not be skipped.
    pub fn append(&self, pack: impl Read + Seek, out: impl Write) -> Result<()> {
        self.refuse_invalid()?;
        let (mut changes, mut kept, moved) =
            (Changes::default(), self.pack_credits.clone(), self.moved_credits());
        for property in moved {
            let has_own =
                |number: &u64| self.own_credits.get(number).is_some_and(|own| !own.get(property).is_empty());
            for number in (1..=self.existing.0).filter(|number| !has_own(number)) {
                changes.credit(Some(number), property, kept.get(property));
            }
            kept.remove(property);
            changes.credit(None, property, kept.get(property));
        }
        for puzzle in &self.puzzles {
            let mut puzzle = puzzle.clone();
            remove_shared(&mut puzzle.credits, &kept);
            changes.append(puzzle);
        }
        spp::rewrite(pack, out, &changes).map(drop)
    }

    /// Writes a pack of the new puzzles alone.
    ///
    /// # Errors
    /// As [`Addition::append`], and `no-puzzles`.
    pub fn create(&self, out: impl Write) -> Result<()> {
        self.refuse_invalid()?;
        let mut writer = spp::Writer::new(out)?;
        self.levels.agreed().iter().try_for_each(|(&rating, name)| writer.name_level(rating, name))?;
        let mut puzzles = self.puzzles.clone();
        let shared = lift_shared(&mut puzzles, Credits::default());
        puzzles.iter().try_for_each(|puzzle| writer.push(puzzle))?;
        writer.finish(&shared).map(drop)
    }

    fn met(&self) -> u64 {
        self.puzzles.len() as u64 + self.rejected + self.repeated
    }

    fn refuse_invalid(&self) -> Result<()> {
        match self.rejected > 0 && !self.options.skip_invalid {
            true => Err(invalid_puzzles(self.rejected, self.met())),
            false => Ok(()),
        }
    }
}

/// Gives the puzzle the pack's `rating`, with a warning if that is far from `ours` or replaces another. On a publisher's
/// own scale, the difficulty of the pack's `last` puzzle is compared instead.
fn inherit(rating: Rating, last: Option<Rating>, ours: Rating, found: &mut Found) -> Option<Diagnostic> {
    let (number, stated) = (found.number, found.puzzle.rating.replace(rating));
    let is_far = last.unwrap_or(rating).get().abs_diff(ours.get()) >= rules::FAR_RATING;
    let warning = if let Some(last) = last.filter(|_| is_far) {
        rules::RATING_MISMATCH.report(format!(
            "puzzle {number} has the difficulty {ours}, but joins a level whose last puzzle has {last}"
        ))
    } else if is_far {
        let stated = stated.map(|stated| format!(" and its file {stated}")).unwrap_or_default();
        rules::RATING_MISMATCH.report(format!(
            "puzzle {number} is added under the pack's rating of {rating}, but its difficulty is {ours}{stated}"
        ))
    } else {
        let stated = stated.filter(|&stated| stated != rating)?;
        let message = format!(
            "puzzle {number} is added under the pack's rating of {rating}, but its file gives it {stated}"
        );
        Diagnostic::warning(Code::RatingsDropped, message)
    };
    Some(warning.suggesting(Action::ChooseRating, "give it another rating").at(found.place).in_puzzle(number))
}

impl fmt::Debug for Addition {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Addition").field("total", &self.total()).finish_non_exhaustive()
    }
}
