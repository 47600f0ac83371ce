//! The vectors of AVX2 and AVX-512.
//!
//! Their types are private to this file, and only the two `search_` functions name them. So a value of
//! either exists only beneath a function that requires its instructions.

#![allow(unsafe_code)]

use std::arch::x86_64::*;
use std::ops::{Add, BitAnd, BitOr, BitXor, Not, Shl, Shr, Sub};

use super::lanes::{LaneSet, Lanes};
use super::search::{Job, search};

pub(super) fn has_avx2() -> bool {
    is_x86_feature_detected!("avx2")
        && is_x86_feature_detected!("bmi1")
        && is_x86_feature_detected!("bmi2")
        && is_x86_feature_detected!("popcnt")
}

pub(super) fn has_avx512() -> bool {
    has_avx2()
        && is_x86_feature_detected!("avx512f")
        && is_x86_feature_detected!("avx512bw")
        && is_x86_feature_detected!("avx512vl")
}

pub(super) fn run_avx2(job: &mut Job<'_>) {
    assert!(has_avx2());
    // SAFETY: the CPU has the features, as just checked.
    unsafe { search_avx2(job) }
}

pub(super) fn run_avx512(job: &mut Job<'_>) {
    assert!(has_avx512());
    // SAFETY: the CPU has the features, as just checked.
    unsafe { search_avx512(job) }
}

#[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
fn search_avx2(job: &mut Job<'_>) {
    search::<Avx2>(job);
}

#[target_feature(enable = "avx2,bmi1,bmi2,popcnt,avx512f,avx512bw,avx512vl")]
fn search_avx512(job: &mut Job<'_>) {
    search::<Avx512>(job);
}

macro_rules! vector {
    (
        $name:ident($register:ty; $count:literal),
        splat: $splat:ident,
        equal_lanes: |$left:ident, $right:ident| $equal_lanes:expr,
        operators: [$($operator:ident::$method:ident by $intrinsic:ident),*],
        shifts: [$($shift:ident::$shift_method:ident by $shift_intrinsic:ident),*]
    ) => {
        #[derive(Clone, Copy)]
        struct $name($register);

        impl Lanes for $name {
            const COUNT: usize = $count;

            #[inline(always)]
            fn splat(value: u32) -> Self {
                // SAFETY: the CPU has the instruction; see the top of the file.
                Self(unsafe { $splat(value.cast_signed()) })
            }

            #[inline(always)]
            fn lanes(&self) -> &[u32] {
                // SAFETY: the register is as large as the array, and at least as aligned.
                unsafe { &*(&raw const self.0).cast::<[u32; $count]>() }
            }

            #[inline(always)]
            fn lanes_mut(&mut self) -> &mut [u32] {
                // SAFETY: as in `lanes`, and any bits are valid in both types.
                unsafe { &mut *(&raw mut self.0).cast::<[u32; $count]>() }
            }

            #[inline(always)]
            fn equal_lanes(self, other: Self) -> LaneSet {
                let ($left, $right) = (self.0, other.0);
                // SAFETY: the CPU has the instructions; see the top of the file.
                unsafe { $equal_lanes }
            }
        }

        impl Not for $name {
            type Output = Self;

            #[inline(always)]
            fn not(self) -> Self {
                self ^ Self::splat(u32::MAX)
            }
        }

        $(impl $operator for $name {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                // SAFETY: the CPU has the instruction; see the top of the file.
                Self(unsafe { $intrinsic(self.0, other.0) })
            }
        })*

        $(impl $shift<u32> for $name {
            type Output = Self;

            #[inline(always)]
            fn $shift_method(self, bits: u32) -> Self {
                // SAFETY: the CPU has the instruction; see the top of the file.
                Self(unsafe { $shift_intrinsic(self.0, Self::splat(bits).0) })
            }
        })*
    };
}

vector! {
    Avx2(__m256i; 8),
    splat: _mm256_set1_epi32,
    equal_lanes: |a, b| _mm256_movemask_ps(_mm256_castsi256_ps(_mm256_cmpeq_epi32(a, b))).cast_unsigned(),
    operators: [
        Add::add by _mm256_add_epi32,
        Sub::sub by _mm256_sub_epi32,
        BitAnd::bitand by _mm256_and_si256,
        BitOr::bitor by _mm256_or_si256,
        BitXor::bitxor by _mm256_xor_si256
    ],
    shifts: [Shl::shl by _mm256_sllv_epi32, Shr::shr by _mm256_srlv_epi32]
}

vector! {
    Avx512(__m512i; 16),
    splat: _mm512_set1_epi32,
    equal_lanes: |a, b| _mm512_cmpeq_epi32_mask(a, b).into(),
    operators: [
        Add::add by _mm512_add_epi32,
        Sub::sub by _mm512_sub_epi32,
        BitAnd::bitand by _mm512_and_si512,
        BitOr::bitor by _mm512_or_si512,
        BitXor::bitxor by _mm512_xor_si512
    ],
    shifts: [Shl::shl by _mm512_sllv_epi32, Shr::shr by _mm512_srlv_epi32]
}
