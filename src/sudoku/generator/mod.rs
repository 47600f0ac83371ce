//! New puzzles from a seed.
//!
//! Attempt `n` has a random stream of its own, and asks the solver only whether a grid has one solution. So its
//! result depends on nothing but the recipe and `n`: not on the threads, the size of a batch, or the CPU.

mod dig;
mod fill;
mod symmetry;

use std::collections::HashSet;
use std::ops::{Range, RangeInclusive};

use dig::{Dig, dig_all};
use serde::{Deserialize, Serialize};
pub use symmetry::Symmetry;

use super::grade::{rating_of, rating_within};
use super::normal_form::fingerprint;
use super::{Grid, Rating};
use crate::support::random::Random;

/// What puzzles to make. The same recipe gives the same puzzles on every platform.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Recipe {
    /// Where the random choices start. With other ratings, the same seed gives unrelated puzzles.
    pub seed: u64,
    /// The ratings wanted. With `None`, all clues go that can, and any rating is taken.
    pub ratings: Option<RangeInclusive<Rating>>,
    /// The pattern of the clues.
    pub symmetry: Symmetry,
    /// How many attempts in a row may miss the ratings before the generator gives up. The default is 100,000.
    pub patience: u64,
}

impl Default for Recipe {
    fn default() -> Self {
        Self { seed: 0, ratings: None, symmetry: Symmetry::default(), patience: 100_000 }
    }
}

/// For the ratings 1 to 4, the clues at which digging stops. Minimal puzzles are seldom so easy.
const CLUES_TO_KEEP: [Range<usize>; 4] = [36..43, 31..37, 27..33, 24..29];

impl Recipe {
    /// The attempts with these numbers: each gives a puzzle, unless that misses the ratings.
    pub(crate) fn attempts(&self, numbers: Range<u64>) -> Vec<Option<Generated>> {
        let (orbits, seed) = (self.symmetry.orbits(), self.seed_for_ratings());
        let start = |number| {
            let mut random = Random::stream(seed, number);
            let (solution, mut order) = (fill::full_grid(&mut random), orbits.clone());
            random.shuffle(&mut order);
            Dig::new(solution, order, self.fewest_clues(&mut random))
        };
        let mut digs: Vec<Dig> = numbers.map(start).collect();
        dig_all(&mut digs);
        let rated = |Dig { puzzle, solution, .. }| {
            let rating = match &self.ratings {
                Some(wanted) => rating_within(&puzzle, &solution, wanted)?,
                None => rating_of(&puzzle, &solution),
            };
            Some(Generated { puzzle, solution, rating })
        };
        digs.into_iter().map(rated).collect()
    }

    /// With the seed as it is, an easy and a hard pack would be dug from the same solutions.
    fn seed_for_ratings(&self) -> u64 {
        match self.ratings.as_ref().map(|wanted| (wanted.start().get(), wanted.end().get())) {
            None | Some((1, 10)) => self.seed,
            // No attempt has so high a number.
            Some((low, high)) => {
                Random::stream(self.seed, !u64::from_le_bytes([low, high, 0, 0, 0, 0, 0, 0])).next_u64()
            }
        }
    }

    /// Aims at one of the wanted ratings.
    fn fewest_clues(&self, random: &mut Random) -> usize {
        let Some(wanted) = &self.ratings else { return 0 };
        let mut pick = |range: Range<usize>| range.start + random.below(range.len());
        let aim = pick(usize::from(wanted.start().get()) - 1..usize::from(wanted.end().get()));
        CLUES_TO_KEEP.get(aim).cloned().map_or(0, pick)
    }
}

/// A new puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Generated {
    /// The clues.
    pub puzzle: Grid,
    /// Their one solution.
    pub solution: Grid,
    /// What [`rate`](super::rate) gives it.
    pub rating: Rating,
}

/// The puzzles of a [`Recipe`], no two of them equivalent. It ends only when the recipe's patience does.
///
/// ```
/// use parlour::sudoku::{Generator, Rating, Recipe, rate};
///
/// let level = Rating::try_from(6)?;
/// let mut recipe = Recipe::default();
/// recipe.seed = 2026;
/// recipe.ratings = Some(level..=level);
/// for new in Generator::new(recipe).take(3) {
///     assert_eq!(rate(&new.puzzle)?.rating, level);
/// }
/// # Ok::<(), parlour::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Generator {
    recipe: Recipe,
    filter: AttemptFilter,
    batch: std::vec::IntoIter<Option<Generated>>,
}

impl Generator {
    /// A generator at the start of the recipe's puzzles.
    pub fn new(recipe: Recipe) -> Self {
        Self { filter: AttemptFilter::new(&recipe), recipe, batch: Default::default() }
    }
}

impl Iterator for Generator {
    type Item = Generated;

    fn next(&mut self) -> Option<Generated> {
        while self.filter.has_patience() {
            let Some(attempt) = self.batch.next() else {
                self.batch = self.recipe.attempts(batch_from(self.filter.attempts)).into_iter();
                continue;
            };
            if let Some(new) = self.filter.accept(attempt) {
                return Some(new);
            }
        }
        None
    }
}

/// The attempts to make together from `first` on. Batches start small, for a game that wants one puzzle.
pub(crate) fn batch_from(first: u64) -> Range<u64> {
    first..first + first.clamp(16, 256)
}

/// Takes the attempts in order, drops repeats, and counts the misses.
#[derive(Clone, Debug)]
pub(crate) struct AttemptFilter {
    pub(crate) attempts: u64,
    misses: u64,
    patience: u64,
    seen: HashSet<u64>,
}

impl AttemptFilter {
    pub(crate) fn new(recipe: &Recipe) -> Self {
        Self { attempts: 0, misses: 0, patience: recipe.patience, seen: HashSet::new() }
    }

    pub(crate) fn has_patience(&self) -> bool {
        self.misses < self.patience
    }

    pub(crate) fn accept(&mut self, attempt: Option<Generated>) -> Option<Generated> {
        let new = attempt.filter(|new| self.seen.insert(fingerprint(&new.puzzle)));
        self.attempts += 1;
        self.misses = if new.is_some() { 0 } else { self.misses + 1 };
        new
    }
}
