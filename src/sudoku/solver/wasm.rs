//! The vectors of WebAssembly, in a build with `-C target-feature=+simd128`.

// These intrinsics are safe, unlike those that `register_lanes` also serves.
#![allow(unsafe_code, unused_unsafe)]

use std::arch::wasm32::*;

use super::lanes::{LaneSet, Lanes};
use super::register::register_lanes;
use super::search::{Job, search};

pub(super) fn run_simd128(job: &mut Job<'_>) {
    search::<Simd128>(job);
}

// SAFETY: an engine that lacks the instructions refuses the whole module.
register_lanes! {
    Simd128(v128; 4),
    splat: |value| u32x4_splat(value),
    equal_lanes: |a, b| u32x4_bitmask(u32x4_eq(a, b)).into(),
    Add::add: u32x4_add,
    Sub::sub: u32x4_sub,
    BitAnd::bitand: v128_and,
    BitOr::bitor: v128_or,
    BitXor::bitxor: v128_xor;
    Shl::shl: |a, bits| u32x4_shl(a, bits),
    Shr::shr: |a, bits| u32x4_shr(a, bits)
}
