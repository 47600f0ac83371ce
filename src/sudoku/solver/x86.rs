//! The vectors of AVX2 and AVX-512.
//!
//! Their types are private to this file, and only the two `search_` functions name them. So a value of
//! either exists only beneath a function that requires its instructions.

#![allow(unsafe_code)]

use std::arch::x86_64::*;

use super::lanes::{LaneSet, Lanes};
use super::register::register_lanes;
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

// SAFETY: see the top of the file.
register_lanes! {
    Avx2(__m256i; 8),
    splat: |value| _mm256_set1_epi32(value.cast_signed()),
    equal_lanes: |a, b| _mm256_movemask_ps(_mm256_castsi256_ps(_mm256_cmpeq_epi32(a, b))).cast_unsigned(),
    Add::add: _mm256_add_epi32,
    Sub::sub: _mm256_sub_epi32,
    BitAnd::bitand: _mm256_and_si256,
    BitOr::bitor: _mm256_or_si256,
    BitXor::bitxor: _mm256_xor_si256;
    Shl::shl: |a, bits| _mm256_sllv_epi32(a, Self::splat(bits).0),
    Shr::shr: |a, bits| _mm256_srlv_epi32(a, Self::splat(bits).0)
}

// SAFETY: see the top of the file.
register_lanes! {
    Avx512(__m512i; 16),
    splat: |value| _mm512_set1_epi32(value.cast_signed()),
    equal_lanes: |a, b| _mm512_cmpeq_epi32_mask(a, b).into(),
    Add::add: _mm512_add_epi32,
    Sub::sub: _mm512_sub_epi32,
    BitAnd::bitand: _mm512_and_si512,
    BitOr::bitor: _mm512_or_si512,
    BitXor::bitxor: _mm512_xor_si512;
    Shl::shl: |a, bits| _mm512_sllv_epi32(a, Self::splat(bits).0),
    Shr::shr: |a, bits| _mm512_srlv_epi32(a, Self::splat(bits).0)
}
