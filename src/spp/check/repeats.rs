//! Finds the puzzles that were seen before, in about 32 bytes a puzzle.

use std::hash::{BuildHasher, RandomState};

use crate::sudoku::Grid;

/// 96 bits of a keyed hash. Among a billion puzzles, a false match has odds under 1 in 10¹¹.
#[derive(Clone, Copy)]
pub(crate) struct Digest {
    home: u32,
    check: u64,
}

/// The keys are random, so that no file can be made to collide.
#[derive(Clone, Copy)]
pub(crate) struct Digester([u64; 12]);

impl Digester {
    #[inline]
    pub(crate) fn digest(&self, grid: &Grid) -> Digest {
        let (words, last) = grid.values().as_chunks::<8>();
        // A cell has four bits, so two words of cells fit in one.
        let pair = |at: usize| u64::from_le_bytes(words[at]) | u64::from_le_bytes(words[at + 5]) << 4;
        let packed = [pair(0), pair(1), pair(2), pair(3), pair(4), u64::from(last[0])];
        let hash = |keys: &[u64]| {
            let product = |at: usize| folded(packed[at] ^ keys[at], packed[at + 1] ^ keys[at + 1]);
            folded(product(0) ^ product(2) ^ product(4), 0x9E37_79B9_7F4A_7C15)
        };
        Digest { home: (hash(&self.0[..6]) >> 32) as u32, check: hash(&self.0[6..]) }
    }
}

fn folded(left: u64, right: u64) -> u64 {
    let product = u128::from(left) * u128::from(right);
    product as u64 ^ (product >> 64) as u64
}

/// The distinct puzzles so far, each with a `T` that says where it was.
pub(crate) struct Repeats<T> {
    digester: Digester,
    /// Open addressing. A slot is 0, or a digest's `home` above its entry's index plus one. Slots are ordered by
    /// the top bits of `home`, so growing is one pass in order.
    slots: Vec<u64>,
    entries: Vec<(u64, T)>,
}

impl<T> Default for Repeats<T> {
    fn default() -> Self {
        let random = RandomState::new();
        let digester = Digester(std::array::from_fn(|index| random.hash_one(index)));
        Self { digester, slots: vec![0; 1 << 9], entries: Vec::new() }
    }
}

impl<T> Repeats<T> {
    /// More than this would not fit a slot; later puzzles are still looked up, but not remembered.
    const MOST: usize = 1 << 31;

    /// Makes digests for this index, on any thread.
    pub(crate) fn digester(&self) -> Digester {
        self.digester
    }

    /// Loads the slots that `digests` will need, all at once, so that their cache misses overlap.
    pub(crate) fn prepare(&mut self, digests: &[Digest]) {
        self.make_room(digests.len());
        std::hint::black_box(
            digests.iter().fold(0, |sum, digest| sum ^ self.slots[self.home_slot(digest.home)]),
        );
    }

    /// Where the puzzle was first seen; or `None` for a new one, which is remembered as being at `origin`.
    #[inline(always)]
    pub(crate) fn earlier(&mut self, digest: Digest, origin: T) -> Option<&T> {
        self.make_room(1);
        let mut at = self.home_slot(digest.home);
        while self.slots[at] != 0 {
            let (home, index) = ((self.slots[at] >> 32) as u32, self.slots[at] as u32 as usize - 1);
            if home == digest.home && self.entries[index].0 == digest.check {
                return Some(&self.entries[index].1);
            }
            at = (at + 1) & (self.slots.len() - 1);
        }
        if self.entries.len() < Self::MOST {
            self.entries.push((digest.check, origin));
            self.slots[at] = u64::from(digest.home) << 32 | self.entries.len() as u64;
        }
        None
    }

    #[inline]
    fn home_slot(&self, home: u32) -> usize {
        ((u64::from(home) * self.slots.len() as u64) >> 32) as usize
    }

    #[inline]
    fn make_room(&mut self, more: usize) {
        while (self.entries.len() + more).min(Self::MOST) > self.slots.len() / 8 * 5 {
            self.grow();
        }
    }

    #[cold]
    fn grow(&mut self) {
        // Small tables grow by more, since each step touches new pages.
        let length = self.slots.len() * if self.slots.len() < 1 << 21 { 4 } else { 2 };
        for slot in std::mem::replace(&mut self.slots, vec![0; length]).into_iter().filter(|&slot| slot != 0)
        {
            let mut at = self.home_slot((slot >> 32) as u32);
            while self.slots[at] != 0 {
                at = (at + 1) & (length - 1);
            }
            self.slots[at] = slot;
        }
    }
}
