//! Putting another puzzle in the place of one.

use std::io::Write;

use serde::{Deserialize, Serialize};

use super::analyser::{Analysed, Analyser, Depth, RatingChoice, no_puzzles};
use super::convert::invalid_puzzles;
use super::credits::{SourceFile, credits_moved, movable, remove_shared};
use super::files::{self, with_pack};
use super::input::Input;
use super::report::FileDiagnostic;
use crate::diagnostic::{Code, Diagnostic};
use crate::formats::{Format, ReadOptions, Reader};
use crate::spp::splice::{Substitute, Survey};
use crate::spp::{Credits, Property, Puzzle, rules};
use crate::sudoku::{self, Grid, Rating, Solver, Verdict};
use crate::words::count;
use crate::{Encoding, Error, Result};

/// How a puzzle is replaced.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct ReplaceOptions {
    /// The format of the new puzzle's file, if the content should not decide.
    pub from: Option<Format>,
    /// The encoding of a file that does not state its own.
    pub encoding: Encoding,
    /// The new puzzle's rating. By default it is the one that its file states; or else the old puzzle's, unless this
    /// is another puzzle and our rating of it is 3 or more away, which it then gets.
    pub rating: Option<Rating>,
    /// Credits for the new puzzle. Its own values for a property come first.
    pub credits: Credits,
}

/// What replacing a puzzle came to. No puzzle's number changes.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Replaced {
    /// The number of the puzzle.
    pub number: u64,
    /// How many puzzles the pack holds.
    pub puzzles: u64,
    /// The new clues.
    pub puzzle: Grid,
    /// The old clues, if they could be read.
    pub old_puzzle: Option<Grid>,
    /// The new puzzle's rating.
    pub rating: Option<Rating>,
    /// The old puzzle's rating.
    pub old_rating: Option<Rating>,
    /// Whether it is the old puzzle with a few clues changed, and so keeps its credits and rating.
    pub is_correction: bool,
    /// Whether the old puzzle had credits of its own, which went with it.
    pub credits_removed: bool,
    /// The pack's credits that do not hold for the new puzzle, and so move to each other one.
    pub moved_credits: Vec<Property>,
}

/// Writes `pack` to `out` with the one puzzle of `new` in the place of puzzle `number`, and gives each problem to
/// `report`. Every byte stays that is not about this puzzle. The old puzzle and any other may be faulty.
///
/// As with [`add`](super::add()), the pack's author and licence do not come to cover the new puzzle.
///
/// # Errors
/// `no-such-puzzle`; `invalid-puzzles`, `no-puzzles` or `too-many-puzzles` unless `new` is one valid puzzle;
/// `duplicate-puzzle` or `equivalent-puzzle` if the pack has it elsewhere; and the first error of the pack that is
/// not within a puzzle.
pub fn replace(
    pack: &Input,
    number: u64,
    new: &Input,
    options: &ReplaceOptions,
    mut out: impl Write,
    mut report: impl FnMut(FileDiagnostic) -> Result<()>,
) -> Result<Replaced> {
    let (Puzzle { grid, rating: stated, mut credits }, ours) = only_puzzle(new, options, &mut report)?;
    let (likeness, mut repeat) = (Likeness::of(&grid), None);
    let old = with_pack(pack, |source| {
        Survey::of(source, number, options.encoding, &mut |number, other| {
            if repeat.is_none() && likeness.matches(other) {
                repeat = Some(repeated(number, *other == grid));
            }
        })
    })?;
    if let Some(error) = repeat {
        return Err(Error::from(error).in_file(pack.path()));
    }
    let is_correction = old.grid.is_some_and(|old| old.resembles(&grid))
        || old.grid.is_none_or(|old| Solver::new().check(&old) != Verdict::Unique)
            && is_mistyped(&old.cells, &grid);
    credits.inherit(&options.credits);
    if is_correction {
        credits = credits.under(&old.own, false);
    }
    let keeps_credits = is_correction && credits == old.own;
    let lacks =
        |&property: &Property| !old.credits.get(property).is_empty() && credits.get(property).is_empty();
    let moved: Vec<Property> = movable().filter(|_| !is_correction).filter(lacks).collect();
    remove_shared(&mut credits, &old.credits);
    let fits = |rating: Rating| {
        is_correction || old.has_own_level || rating.get().abs_diff(ours.get()) < rules::FAR_RATING
    };
    let rating = options
        .rating
        .or(stated.filter(|_| !old.has_own_level))
        .or(old.rating.map(|old| if fits(old) { old } else { ours }));

    let substitute =
        Substitute { grid, rating, is_correction, credits: (!keeps_credits).then_some(credits), moved };
    pack.read(|source| old.replace(source, &mut out, &substitute))?;
    if !substitute.moved.is_empty() {
        let warning = credits_moved(&substitute.moved, &count(old.puzzles - 1, "other puzzle"));
        report(FileDiagnostic::new(pack.path(), warning))?;
    }
    Ok(Replaced {
        number,
        puzzles: old.puzzles,
        puzzle: grid,
        old_puzzle: old.grid,
        rating,
        old_rating: old.rating,
        is_correction,
        credits_removed: !is_correction && !old.own.is_empty(),
        moved_credits: substitute.moved,
    })
}

/// The puzzle of `input` with all the credits that cover it, and our rating of it.
fn only_puzzle(
    input: &Input,
    options: &ReplaceOptions,
    report: &mut dyn FnMut(FileDiagnostic) -> Result<()>,
) -> Result<(Puzzle, Rating)> {
    let (mut only, mut met) = (None, 0);
    let mut analyser = Analyser::new(Depth::Everything, RatingChoice::Stated, 1);
    files::read_puzzles(std::slice::from_ref(input), options.encoding, report, |file, report| {
        let how = ReadOptions { format: options.from, encoding: options.encoding };
        let (mut reader, before) = (Reader::with_options(&mut *file.content, &how)?, met);
        analyser.run(file.path, &mut reader, &mut |_, analysed| {
            met += u64::from(!matches!(analysed, Analysed::Warning(_)));
            match analysed {
                _ if met > 1 => {
                    let error = Error::new(Code::TooManyPuzzles, "it holds more than one puzzle");
                    return Err(error.with_help("put the new puzzle in a file of its own"));
                }
                Analysed::Valid(found, _, analysis) => {
                    only = analysis.and_then(|analysis| analysis.rating).map(|ours| (found.puzzle, ours));
                }
                Analysed::Rejected(errors, _) => errors.into_iter().try_for_each(&mut *report)?,
                Analysed::Warning(warning) => report(warning)?,
            }
            Ok(())
        })?;
        if met == before {
            return Err(no_puzzles());
        }
        let source = SourceFile { credits: reader.credits().clone(), puzzles: 1 };
        only.iter_mut()
            .for_each(|(puzzle, _)| puzzle.credits = source.carried(&puzzle.credits, &Credits::default()));
        Ok(())
    })?;
    only.ok_or_else(|| {
        invalid_puzzles(1, 1).with_help("nothing was changed; fix the puzzle first").in_file(input.path())
    })
}

/// Only the order of the clues counts, since a lost cell shifts them and empty cells are spelled in many ways.
fn is_mistyped(cells: &str, grid: &Grid) -> bool {
    let clues =
        |cells: &str| cells.matches(|sign| matches!(sign, '1'..='9')).take(2 * 81).collect::<String>();
    3 * strsim::levenshtein(&clues(cells), &clues(&grid.to_string())) <= grid.clues()
}

fn repeated(number: u64, is_exact: bool) -> Diagnostic {
    let (code, how) = match is_exact {
        true => (Code::DuplicatePuzzle, ""),
        false => (Code::EquivalentPuzzle, ", turned, shuffled or relabelled"),
    };
    Diagnostic::error(code, format!("the pack has the new puzzle already, as puzzle {number}{how}"))
        .in_puzzle(number)
        .with_help("nothing was changed; choose another puzzle")
}

/// Tells one puzzle in any disguise. Counts that no disguise changes spare nearly all others the normal form.
struct Likeness {
    clues: usize,
    counts: [[u8; 9]; 3],
    normal_form: Grid,
}

impl Likeness {
    fn of(grid: &Grid) -> Self {
        Self { clues: grid.clues(), counts: Self::counts(grid), normal_form: sudoku::normal_form(grid) }
    }

    /// How often each digit is given, and the clues in each row and each column, all in rising order.
    fn counts(grid: &Grid) -> [[u8; 9]; 3] {
        let (mut digits, mut rows, mut columns) = ([0; 10], [0; 9], [0; 9]);
        for (row, values) in grid.values().as_chunks::<9>().0.iter().enumerate() {
            for (column, &value) in values.iter().enumerate() {
                digits[usize::from(value)] += 1;
                rows[row] += u8::from(value != 0);
                columns[column] += u8::from(value != 0);
            }
        }
        let mut counts = [std::array::from_fn(|digit| digits[digit + 1]), rows, columns];
        counts.iter_mut().for_each(|counts| counts.sort_unstable());
        counts[1..].sort_unstable();
        counts
    }

    #[inline]
    fn matches(&self, other: &Grid) -> bool {
        other.values().iter().fold(0, |clues, &value| clues + u8::from(value != 0)) == self.clues as u8
            && Self::counts(other) == self.counts
            && Solver::new().check(other) == Verdict::Unique
            && sudoku::normal_form(other) == self.normal_form
    }
}
