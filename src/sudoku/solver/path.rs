//! Which vector instructions a solver uses.

use super::lanes::Portable;
use super::search::{Job, search};
#[cfg(target_arch = "x86_64")]
use super::x86;

/// A set of vector instructions that the solver is compiled for. All give the same answers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Path {
    Portable,
    #[cfg(target_arch = "x86_64")]
    Avx2,
    #[cfg(target_arch = "x86_64")]
    Avx512,
    #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
    Simd128,
}

impl Path {
    /// Those that this CPU runs, the fastest first.
    pub(super) fn available() -> impl Iterator<Item = Self> {
        let paths = [
            #[cfg(target_arch = "x86_64")]
            (Self::Avx512, x86::has_avx512()),
            #[cfg(target_arch = "x86_64")]
            (Self::Avx2, x86::has_avx2()),
            #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
            (Self::Simd128, true),
            (Self::Portable, true),
        ];
        paths.into_iter().filter_map(|(path, runs)| runs.then_some(path))
    }

    pub(super) fn name(self) -> &'static str {
        match self {
            Self::Portable => "portable",
            #[cfg(target_arch = "x86_64")]
            Self::Avx2 => "avx2",
            #[cfg(target_arch = "x86_64")]
            Self::Avx512 => "avx512",
            #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
            Self::Simd128 => "simd128",
        }
    }

    pub(super) fn run(self, job: &mut Job<'_>) {
        match self {
            Self::Portable => search::<Portable>(job),
            #[cfg(target_arch = "x86_64")]
            Self::Avx2 => x86::run_avx2(job),
            #[cfg(target_arch = "x86_64")]
            Self::Avx512 => x86::run_avx512(job),
            #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
            Self::Simd128 => super::wasm::run_simd128(job),
        }
    }
}
