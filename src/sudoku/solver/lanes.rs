//! What the kernels ask of a vector, and the vectors that need no particular CPU.

use std::ops::{Add, BitAnd, BitOr, BitXor, Not, Shl, Shr, Sub};

/// A set of lanes, with bit 0 for the first.
pub(super) type LaneSet = u32;

/// The most lanes that any vector has.
pub(super) const MOST_LANES: usize = 16;

/// A vector of 32-bit lanes, whose arithmetic wraps.
///
/// Code that is generic over this must be `#[inline(always)]` and keep vectors out of closures. A function
/// that is compiled on its own lacks the CPU features of its caller, and there each operation is a call.
pub(super) trait Lanes:
    Copy
    + Add<Output = Self>
    + Sub<Output = Self>
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
    + Not<Output = Self>
    + Shl<u32, Output = Self>
    + Shr<u32, Output = Self>
{
    const COUNT: usize;

    fn splat(value: u32) -> Self;
    fn lanes(&self) -> &[u32];
    fn lanes_mut(&mut self) -> &mut [u32];
    fn equal_lanes(self, other: Self) -> LaneSet;
}

/// Lanes in an array, which the compiler maps to the vectors that every CPU of its target has.
#[derive(Clone, Copy)]
pub(super) struct Array<const N: usize>([u32; N]);

/// Four lanes fill a register of SSE2 or NEON.
#[cfg(not(target_arch = "wasm32"))]
pub(super) type Portable = Array<4>;

/// Plain WebAssembly has no vectors.
#[cfg(target_arch = "wasm32")]
pub(super) type Portable = Scalar;

/// One lane, which searches in the same order on every CPU.
pub(super) type Scalar = Array<1>;

macro_rules! lane_by_lane {
    ($($operator:ident::$method:ident by $operation:ident),*) => {$(
        impl<const N: usize> $operator for Array<N> {
            type Output = Self;

            #[inline(always)]
            fn $method(mut self, other: Self) -> Self {
                for lane in 0..N {
                    self.0[lane] = self.0[lane].$operation(other.0[lane]);
                }
                self
            }
        }
    )*};
}

lane_by_lane!(
    Add::add by wrapping_add,
    Sub::sub by wrapping_sub,
    BitAnd::bitand by bitand,
    BitOr::bitor by bitor,
    BitXor::bitxor by bitxor
);

impl<const N: usize> Not for Array<N> {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        self ^ Self::splat(u32::MAX)
    }
}

impl<const N: usize> Shl<u32> for Array<N> {
    type Output = Self;

    #[inline(always)]
    fn shl(mut self, bits: u32) -> Self {
        for lane in 0..N {
            self.0[lane] <<= bits;
        }
        self
    }
}

impl<const N: usize> Shr<u32> for Array<N> {
    type Output = Self;

    #[inline(always)]
    fn shr(mut self, bits: u32) -> Self {
        for lane in 0..N {
            self.0[lane] >>= bits;
        }
        self
    }
}

impl<const N: usize> Lanes for Array<N> {
    const COUNT: usize = N;

    #[inline(always)]
    fn splat(value: u32) -> Self {
        Self([value; N])
    }

    #[inline(always)]
    fn lanes(&self) -> &[u32] {
        &self.0
    }

    #[inline(always)]
    fn lanes_mut(&mut self) -> &mut [u32] {
        &mut self.0
    }

    #[inline(always)]
    fn equal_lanes(self, other: Self) -> LaneSet {
        (0..N).fold(0, |set, lane| set | LaneSet::from(self.0[lane] == other.0[lane]) << lane)
    }
}

/// The lanes of `set`, lowest first.
#[inline(always)]
pub(super) fn members(mut set: LaneSet) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lane = (set != 0).then_some(set.trailing_zeros() as usize);
        set &= set.wrapping_sub(1);
        lane
    })
}
