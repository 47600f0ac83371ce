//! Our own packs, as one format among the others.

use std::io::Read;

use super::entries::{Entries, Entry, Found};
use crate::{Result, spp};

/// Entries gathered at a time.
const BATCH: usize = 128;

/// Reads some puzzles, and tells whether there may be more.
///
/// A puzzle's credits come at the end of the pack, so from the first puzzle that may have some, all are held back.
pub(super) fn advance(reader: &mut spp::Reader<impl Read>, entries: &mut Entries) -> Result<bool> {
    while entries.queue.len() < BATCH || reader.has_ids() {
        match reader.next() {
            Some(Ok(puzzle)) => {
                let found = Found { puzzle, number: reader.number(), place: reader.place() };
                entries.queue.push_back(Entry::Puzzle(found));
            }
            Some(Err(error)) => {
                let Some(number) = error.diagnostic().puzzle else { return Err(error) };
                // A puzzle with two faults is still one puzzle.
                if std::mem::replace(&mut entries.count, number) != number {
                    entries.queue.push_back(Entry::Rejected(error.into_diagnostic()));
                }
            }
            None => {
                entries.credits = reader.credits().clone();
                let mut credits = reader.puzzle_credits();
                for entry in &mut entries.queue {
                    if let Entry::Puzzle(found) = entry {
                        found.puzzle.credits = credits.remove(&found.number).unwrap_or_default();
                    }
                }
                return Ok(false);
            }
        }
    }
    Ok(true)
}
