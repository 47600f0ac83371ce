//! Puzzles that wait for the end of a job, since credits may come last in the input and first in the output.

use std::io::{self, BufReader, BufWriter, Read, Seek, Write};

use crate::Result;
use crate::spp::{Credits, Puzzle};
use crate::sudoku::{Grid, Rating};

#[cfg(feature = "store")]
pub(crate) type Storage = tempfile::SpooledTempFile;
#[cfg(not(feature = "store"))]
pub(crate) type Storage = io::Cursor<Vec<u8>>;

const BUFFER: usize = 1 << 16;
/// The packed cells, the rating or 0, and whether new credits follow: their length, and their JSON.
const RECORD: usize = 43;

/// Keeps the first few megabytes in memory, and the rest in a temporary file if the library has files.
pub(crate) fn storage() -> BufWriter<Storage> {
    #[cfg(feature = "store")]
    let storage = Storage::new(4 << 20);
    #[cfg(not(feature = "store"))]
    let storage = Storage::default();
    BufWriter::with_capacity(BUFFER, storage)
}

#[derive(Debug)]
pub(crate) struct Spool {
    storage: BufWriter<Storage>,
    puzzles: u64,
    last_credits: Credits,
}

impl Default for Spool {
    fn default() -> Self {
        Self { storage: storage(), puzzles: 0, last_credits: Credits::default() }
    }
}

impl Spool {
    pub fn puzzles(&self) -> u64 {
        self.puzzles
    }

    pub fn push(&mut self, puzzle: &Puzzle) -> Result<()> {
        let is_plain = puzzle.credits.is_empty() && self.last_credits.is_empty();
        let has_new_credits = !is_plain && puzzle.credits != self.last_credits;
        let mut record = [0; RECORD];
        record[..41].copy_from_slice(&puzzle.grid.packed());
        (record[41], record[42]) = (puzzle.rating.map_or(0, Rating::get), has_new_credits.into());
        self.storage.write_all(&record)?;
        if has_new_credits {
            let json = serde_json::to_vec(&puzzle.credits).map_err(io::Error::from)?;
            self.storage.write_all(&(json.len() as u64).to_le_bytes())?;
            self.storage.write_all(&json)?;
            self.last_credits = puzzle.credits.clone();
        }
        self.puzzles += 1;
        Ok(())
    }

    /// Gives `take` every puzzle in order. It may be called again, but no puzzle may be pushed afterwards.
    pub fn replay(&mut self, take: &mut dyn FnMut(&Puzzle) -> Result<()>) -> Result<()> {
        self.storage.rewind()?;
        let mut source = BufReader::with_capacity(BUFFER, self.storage.get_mut());
        let mut puzzle = Puzzle::new(Grid::EMPTY, None);
        for _ in 0..self.puzzles {
            let (mut values, mut tail) = ([0; 41], [0; RECORD - 41]);
            source.read_exact(&mut values)?;
            source.read_exact(&mut tail)?;
            puzzle.grid =
                Grid::unpacked(&values).ok_or_else(|| io::Error::from(io::ErrorKind::InvalidData))?;
            puzzle.rating = Rating::new(tail[0]);
            if tail[1] != 0 {
                let mut length = [0; 8];
                source.read_exact(&mut length)?;
                let mut json = Vec::new();
                source.by_ref().take(u64::from_le_bytes(length)).read_to_end(&mut json)?;
                puzzle.credits = serde_json::from_slice(&json).map_err(io::Error::from)?;
            }
            take(&puzzle)?;
        }
        Ok(())
    }
}
