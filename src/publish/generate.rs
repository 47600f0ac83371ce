//! A pack of new puzzles, made on all cores.

use std::convert::Infallible;
use std::io::Write;
use std::sync::atomic::{AtomicBool, Ordering};

use serde::{Deserialize, Serialize};

use super::report::{Histogram, Outcome};
use crate::Error;
use crate::diagnostic::{Action, Code};
use crate::spp::{Pack, Puzzle, Writer};
use crate::sudoku::{AttemptFilter, Excluded, Level, Levels, Plan, Recipe, Symmetry};
use crate::support::pipeline;
use crate::words::{self, number};

/// How puzzles are made.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct GenerateOptions {
    /// What puzzles to make.
    #[serde(flatten)]
    pub recipe: Recipe,
    /// The puzzles to leave out, which [`excluded`](super::excluded()) reads from files.
    #[serde(skip)]
    pub excluded: Excluded,
    /// How many threads to work on; 0 means one for each core. The pack does not depend on it.
    #[serde(default)]
    pub threads: usize,
}

/// How far the making of puzzles has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct GenerateProgress {
    /// The puzzles kept.
    pub found: usize,
    /// The work done: each puzzle dug, whatever its rating, and each step of a search.
    pub attempts: u64,
}

/// What making puzzles came to. If there are fewer than were asked for, its `error` is `rating-too-rare`,
/// `order-too-rare` or `impossible-order`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Generation {
    /// Whether all the puzzles were found.
    #[serde(flatten)]
    pub outcome: Outcome,
    /// The puzzles, sorted by rating.
    #[serde(skip)]
    pub pack: Pack,
    /// How many there are.
    pub puzzles: usize,
    /// The seed that gives them again.
    pub seed: u64,
    /// The work done: each puzzle dug, whatever its rating, and each step of a search.
    pub attempts: u64,
    /// How many have each rating.
    pub histogram: Histogram,
    /// How many more were found, and left out because they are excluded.
    pub excluded: u64,
    /// The publisher's levels that the pack has.
    #[serde(skip)]
    pub levels: Vec<Level>,
}

impl Generation {
    /// Writes the pack, unbuffered, with the names of any levels of the publisher's. It gives the output back.
    ///
    /// # Errors
    /// `no-puzzles` if none was found.
    pub fn write_pack<W: Write>(&self, out: W) -> crate::Result<W> {
        let mut writer = Writer::new(out)?;
        self.levels.iter().try_for_each(|level| writer.name_level(level.rating(), level.name()))?;
        self.pack.puzzles.iter().try_for_each(|puzzle| writer.push(puzzle))?;
        writer.finish(&self.pack.credits)
    }
}

/// A [`Generation`] that is a pack too, for a frontend that keeps the puzzles in memory.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct GeneratedPack {
    /// Whether all the puzzles were found.
    #[serde(flatten)]
    pub outcome: Outcome,
    /// The puzzles, sorted by rating.
    #[serde(flatten)]
    pub pack: Pack,
    /// The seed that gives them again.
    pub seed: u64,
    /// The work done: each puzzle dug, whatever its rating, and each step of a search.
    pub attempts: u64,
    /// How many have each rating.
    pub histogram: Histogram,
    /// How many puzzles were dropped because they were excluded.
    pub excluded: u64,
}

impl From<Generation> for GeneratedPack {
    fn from(Generation { outcome, pack, seed, attempts, histogram, excluded, .. }: Generation) -> Self {
        Self { outcome, pack, seed, attempts, histogram, excluded }
    }
}

/// Makes a pack of the first `count` puzzles that a [`Generator`](crate::sudoku::Generator) gives. The pack has
/// fewer, perhaps none, if the recipe's patience ran out.
///
/// `progress` is called every few milliseconds, or more seldom for a rare order, and at the end.
pub fn generate(
    count: usize,
    options: &GenerateOptions,
    mut progress: impl FnMut(GenerateProgress),
) -> Generation {
    let Ok(generation) = try_generate(count, options, |so_far| {
        progress(so_far);
        Ok::<_, Infallible>(())
    });
    generation
}

/// As [`generate`], but `progress` can stop the job.
///
/// # Errors
/// The first error of `progress`.
pub fn try_generate<E>(
    count: usize,
    options: &GenerateOptions,
    progress: impl FnMut(GenerateProgress) -> Result<(), E>,
) -> Result<Generation, E> {
    let recipe = &options.recipe;
    let (mut pack, mut filter) = (Pack::default(), AttemptFilter::new(recipe));
    let mut outcome = Outcome::default();
    match Plan::new(recipe) {
        Ok(plan) => search(count, options, &plan, &mut filter, &mut pack.puzzles, progress)?,
        Err(impossible) => drop(outcome.fail(impossible)),
    }
    pack.puzzles.sort_by_key(|puzzle| puzzle.rating);
    let mut histogram = Histogram::default();
    pack.puzzles.iter().filter_map(|puzzle| puzzle.rating).for_each(|rating| histogram.add(rating));
    let is_used =
        |level: &&Level| histogram.rows().any(|(rating, found)| found > 0 && rating == level.rating());
    let levels = recipe.levels.iter().flat_map(Levels::iter).filter(is_used).cloned().collect();
    let (puzzles, attempts, excluded) = (pack.puzzles.len(), filter.attempts, filter.excluded);
    if puzzles < count && outcome.ok {
        outcome.fail(too_rare(puzzles, count, &filter, recipe));
    }
    Ok(Generation { outcome, pack, puzzles, seed: recipe.seed, attempts, histogram, excluded, levels })
}

/// Adds to `puzzles` until there are `count`, or the patience runs out.
fn search<E>(
    count: usize,
    options: &GenerateOptions,
    plan: &Plan,
    filter: &mut AttemptFilter,
    puzzles: &mut Vec<Puzzle>,
    mut progress: impl FnMut(GenerateProgress) -> Result<(), E>,
) -> Result<(), E> {
    let goes_on = |puzzles: &[Puzzle], filter: &AttemptFilter| puzzles.len() < count && filter.has_patience();
    // The threads are waited for, and a rare order's queued attempts would take seconds.
    let is_over = AtomicBool::new(false);
    loop {
        // Threads work ahead, so a round gives them only what the missing puzzles should take, at the rate so far.
        let (missing, found) = ((count - puzzles.len()) as u64, puzzles.len() as u64);
        let end = filter.next.saturating_add(missing.saturating_mul(filter.next + 1).div_ceil(found + 1));
        let batches = std::iter::successors(Some(plan.batch_from(filter.next)), |last| {
            (last.end < end).then(|| plan.batch_from(last.end))
        });
        let round = pipeline::in_order(
            options.threads,
            batches,
            |numbers| if is_over.load(Ordering::Relaxed) { Vec::new() } else { plan.attempts(numbers) },
            |attempts| {
                for attempt in attempts {
                    if goes_on(puzzles, filter) {
                        let new = filter.accept(attempt, &options.excluded);
                        puzzles.extend(new.map(|new| Puzzle::new(new.puzzle, Some(new.rating))));
                    }
                }
                let flow =
                    match progress(GenerateProgress { found: puzzles.len(), attempts: filter.attempts }) {
                        Ok(()) if goes_on(puzzles, filter) => Ok(()),
                        outcome => Err(outcome),
                    };
                is_over.store(flow.is_err(), Ordering::Relaxed);
                flow
            },
        );
        if let Err(outcome) = round {
            return outcome;
        }
    }
}

fn too_rare(found: usize, wanted: usize, filter: &AttemptFilter, recipe: &Recipe) -> Error {
    let (wanted, attempts) = (words::count(wanted, "puzzle"), words::count(filter.attempts, "attempt"));
    let (found, result) = match found {
        0 => ("none".to_owned(), "nothing was written"),
        _ => (number(found as u64), "the pack holds what was found"),
    };
    let tally = format!("found {found} of {wanted} in {attempts}; {result}");
    let patience = format!("allow more than {} misses in a row", number(recipe.patience));
    if recipe.is_plain() {
        let error = Error::new(Code::RatingTooRare, format!("the rating is too rare: {tally}"));
        return error
            .suggesting(Action::WidenSearch, format!("widen the rating, drop any symmetry, or {patience}"));
    }
    let shape = match (recipe.pattern, recipe.clues, recipe.symmetry) {
        (Some(_), ..) => " on this pattern".to_owned(),
        (None, Some(clues), Symmetry::None) => format!(" with {clues} clues"),
        (None, Some(clues), symmetry) => format!(" with {clues} clues and {symmetry} symmetry"),
        (None, None, _) => String::new(),
    };
    let (rare, advice) = match (filter.had_puzzle, recipe.technique) {
        (false, _) => {
            ("a single solution".to_owned(), "use more clues, spread more evenly or with less symmetry")
        }
        (true, Some(technique)) => {
            (format!("{technique} as the hardest step"), "ask for less beside the technique")
        }
        (true, None) => ("that difficulty".to_owned(), "widen the rating, or leave the clues free"),
    };
    Error::new(Code::OrderTooRare, format!("{rare} is too rare{shape}: {tally}"))
        .suggesting(Action::LoosenOrder, format!("{advice}, or {patience}"))
}
