//! libparlour, the C binding. It converts arguments and results, and leaves every decision to `parlour`.
//!
//! The doc comments here become include/parlour.h, so they speak to a C programmer. The signatures carry that
//! header's rules: `Option<&T>` is a borrowed pointer that may be NULL, and `Option<&mut MaybeUninit<T>>` is where a
//! result goes.

#[cfg(panic = "abort")]
compile_error!("a panic must become an error, which needs `panic = \"unwind\"`");

mod arguments;
mod deck;
mod error;
mod pack;
mod results;
mod scores;
mod sudoku;
mod validate;

use std::ffi::c_char;

/// The library's version, such as "0.1.0". The text is static: do not free it.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_version() -> *const c_char {
    concat!(env!("CARGO_PKG_VERSION"), "\0").as_ptr().cast()
}
