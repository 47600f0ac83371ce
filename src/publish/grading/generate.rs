//! A pack of new puzzles, made on all cores.

use serde::Serialize;

use crate::spp::{Pack, Puzzle};
use crate::sudoku::{Recipe, Sieve, batch_from};
use crate::support::pipeline;

/// How [`generate`] works.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct GenerateOptions {
    /// What puzzles to make.
    pub recipe: Recipe,
    /// How many threads to work on; 0 means one for each core. The pack does not depend on it.
    pub threads: usize,
}

/// How far [`generate`] has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Tally {
    /// The puzzles kept.
    pub found: usize,
    /// The puzzles made, whatever their rating.
    pub attempts: u64,
}

/// Makes a pack of the first `count` puzzles that a [`Generator`](crate::sudoku::Generator) gives, sorted by
/// rating. The pack has fewer, perhaps none, if the recipe's patience ran out.
///
/// `progress` is called every few milliseconds, and at the end.
pub fn generate(count: usize, options: &GenerateOptions, mut progress: impl FnMut(Tally)) -> Pack {
    let recipe = &options.recipe;
    let (mut pack, mut sieve) = (Pack::default(), Sieve::new(recipe));
    let batches = std::iter::successors(Some(batch_from(0)), |last| Some(batch_from(last.end)));
    let _stopped: Result<(), ()> = pipeline::in_order(
        options.threads,
        batches,
        |numbers| recipe.attempts(numbers),
        |attempts| {
            let outcome = attempts.into_iter().try_for_each(|attempt| {
                if pack.puzzles.len() == count || !sieve.has_patience() {
                    return Err(());
                }
                pack.puzzles.extend(sieve.pass(attempt).map(|new| Puzzle::new(new.puzzle, Some(new.rating))));
                Ok(())
            });
            progress(Tally { found: pack.puzzles.len(), attempts: sieve.attempts });
            outcome
        },
    );
    pack.puzzles.sort_by_key(|puzzle| puzzle.rating);
    pack
}
