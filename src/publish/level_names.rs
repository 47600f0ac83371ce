//! The names that publishers give to their own levels, when the puzzles of several files meet in one.

use std::collections::{BTreeMap, BTreeSet};

use crate::sudoku::Rating;

/// For each rating, what the files that have puzzles of it call it. `None` is our own scale.
#[derive(Debug, Default)]
pub(super) struct LevelNames(BTreeMap<Rating, BTreeSet<Option<String>>>);

impl LevelNames {
    /// Counts in a file that has puzzles of these `ratings`, and gives these `names`.
    pub fn include(&mut self, ratings: &BTreeSet<Rating>, names: &[(Rating, String)]) {
        for &rating in ratings {
            let name = names.iter().find(|(own, _)| *own == rating).map(|(_, name)| name.clone());
            self.0.entry(rating).or_default().insert(name);
        }
    }

    /// The names on which all the files that have a rating agree.
    pub fn agreed(&self) -> BTreeMap<Rating, String> {
        let agreed = self.0.iter().filter(|(_, names)| names.len() == 1);
        agreed.filter_map(|(&rating, names)| Some((rating, names.first()?.clone()?))).collect()
    }

    /// Those that are not among the `kept`.
    pub fn without(&self, kept: &BTreeMap<Rating, String>) -> BTreeSet<String> {
        let lost = self.0.iter().filter(|(rating, _)| !kept.contains_key(rating));
        lost.flat_map(|(_, names)| names).flatten().cloned().collect()
    }
}
