//! Finds the puzzles that are earlier ones in disguise.

use std::collections::HashMap;
use std::collections::hash_map::Entry;

use crate::sudoku::{Grid, canonical_form};

/// The distinct sound puzzles so far, each with a `T` that says where it was.
///
/// A canonical form is dear, so it is worked out only for puzzles whose cheap fingerprints meet.
pub(crate) struct Equivalents<T> {
    /// For each fingerprint, the index of its one puzzle in `alone`, or `None` once there have been two.
    by_fingerprint: HashMap<u64, Option<usize>>,
    alone: Vec<(Grid, T)>,
    by_form: HashMap<Grid, T>,
}

impl<T> Default for Equivalents<T> {
    fn default() -> Self {
        Self { by_fingerprint: HashMap::new(), alone: Vec::new(), by_form: HashMap::new() }
    }
}

impl<T: Copy> Equivalents<T> {
    /// Where an equivalent puzzle was first seen; or `None` for a new one, which is remembered as being at `origin`.
    pub(crate) fn earlier(&mut self, grid: &Grid, fingerprint: u64, origin: T) -> Option<T> {
        let first = match self.by_fingerprint.entry(fingerprint) {
            Entry::Occupied(mut known) => known.get_mut().take(),
            Entry::Vacant(new) => {
                new.insert(Some(self.alone.len()));
                self.alone.push((*grid, origin));
                return None;
            }
        };
        if let Some((first, origin)) = first.map(|index| self.alone[index]) {
            self.by_form.insert(canonical_form(&first).ok()?, origin);
        }
        match self.by_form.entry(canonical_form(grid).ok()?) {
            Entry::Occupied(known) => Some(*known.get()),
            Entry::Vacant(new) => {
                new.insert(origin);
                None
            }
        }
    }
}
