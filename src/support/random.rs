//! The generator behind everything that follows from a seed. Its output is part of the file formats.

/// SplitMix64 (Steele, Lea and Flood). Not for keys or nonces.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Random(u64);

impl Random {
    pub(crate) fn new(seed: u64) -> Self {
        Self(seed)
    }

    /// The `index`th of many unrelated generators that follow from one seed.
    pub(crate) fn stream(seed: u64, index: u64) -> Self {
        Self(Self(Self(seed).next_u64() ^ index).next_u64())
    }

    pub(crate) fn next_u64(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(0x9E37_79B9_7F4A_7C15);
        let mixed = (self.0 ^ (self.0 >> 30)).wrapping_mul(0xBF58_476D_1CE4_E5B9);
        let mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94D0_49BB_1331_11EB);
        mixed ^ (mixed >> 31)
    }

    pub(crate) fn below(&mut self, bound: usize) -> usize {
        below(self.next_u64(), bound)
    }

    pub(crate) fn shuffle<T>(&mut self, items: &mut [T]) {
        shuffle(items, || self.next_u64());
    }
}

/// A number under `bound`: the high half of a 128-bit product, whose bias is at most `bound` in 2⁶⁴.
#[inline]
pub(crate) fn below(output: u64, bound: usize) -> usize {
    ((u128::from(output) * bound as u128) >> 64) as usize
}

/// Fisher and Yates, from the last item down.
pub(crate) fn shuffle<T>(items: &mut [T], mut next_u64: impl FnMut() -> u64) {
    for last in (1..items.len()).rev() {
        items.swap(last, below(next_u64(), last + 1));
    }
}
