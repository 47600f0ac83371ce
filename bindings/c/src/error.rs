//! The boundary: every failure, a panic included, becomes a `ParlourError`.

use std::ffi::c_char;
use std::fmt::Debug;
use std::mem::MaybeUninit;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::ptr;

use crate::arguments::required;
use crate::results::{Arena, free, publish};

/// Why a call failed.
#[repr(C)]
pub struct Error {
    /// A stable name for this kind of error, such as "expired". The commands use the same.
    pub code: *const c_char,
    /// What is wrong, after the file and the place where those are known.
    pub message: *const c_char,
    /// How to fix it, or NULL.
    pub help: *const c_char,
    /// The line in the file, from 1, or 0.
    pub line: u64,
    /// The column in characters, from 1, or 0.
    pub column: u64,
}

/// Frees an error.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn parlour_error_free(error: *mut Error) {
    // SAFETY: every error is made by `publish`, and the caller frees it once.
    unsafe { free(error) }
}

pub type Result<T> = std::result::Result<T, Failure>;

pub enum Failure {
    Library(parlour::Error),
    /// A code and a message that only this binding has.
    Own(&'static str, String),
    /// What a callback returned, on its way back to C.
    Relayed(*mut Error),
}

impl<E: Into<parlour::Error>> From<E> for Failure {
    fn from(error: E) -> Self {
        Self::Library(error.into())
    }
}

impl Failure {
    pub fn bad_argument(message: String) -> Self {
        Self::Own("bad-argument", message)
    }

    fn into_c(self) -> *mut Error {
        let (code, message, help, place) = match &self {
            Self::Library(error) => {
                let diagnostic = error.diagnostic();
                (diagnostic.code, error.to_string(), diagnostic.help.as_deref(), diagnostic.place)
            }
            Self::Own(code, message) => (*code, message.clone(), None, None),
            Self::Relayed(error) => return *error,
        };
        publish(|arena: &Arena| Error {
            code: arena.text(code),
            message: arena.text(message),
            help: arena.optional(help),
            line: place.map_or(0, |place| place.line),
            column: place.map_or(0, |place| place.column),
        })
    }
}

/// Runs the body of a function that has no result.
pub fn attempt(job: impl FnOnce() -> Result<()>) -> *mut Error {
    let outcome = catch_unwind(AssertUnwindSafe(job)).unwrap_or_else(|panic| {
        let reason = panic.downcast_ref::<String>().map(String::as_str);
        let reason = reason.or(panic.downcast_ref::<&str>().copied()).unwrap_or("no reason given");
        Err(Failure::Own("internal", format!("a bug in libparlour: {reason}")))
    });
    outcome.err().map_or(ptr::null_mut(), Failure::into_c)
}

/// Runs the body of a function whose result goes to `out`. Without an `out` the job is not begun.
pub fn produce<T>(out: Option<&mut MaybeUninit<T>>, job: impl FnOnce() -> Result<T>) -> *mut Error {
    attempt(|| {
        let out = required(out, "out")?;
        *out = MaybeUninit::zeroed();
        out.write(job()?);
        Ok(())
    })
}

/// For the last arm of a match on an enum that may grow. C then gets an `internal` error.
pub fn unmapped(variant: impl Debug) -> ! {
    unreachable!("{variant:?} has no name in C")
}

#[cfg(test)]
mod tests {
    use std::ffi::CStr;

    use super::*;

    #[test]
    fn a_panic_becomes_an_error_and_leaves_no_result() {
        let mut out = MaybeUninit::new(7);
        let error = produce(Some(&mut out), || unmapped("novelty"));
        // SAFETY: `out` holds a number before and after, and `error` is live until it is freed here.
        unsafe {
            assert_eq!(out.assume_init(), 0);
            assert_eq!(CStr::from_ptr((*error).code), c"internal");
            assert!(CStr::from_ptr((*error).message).to_string_lossy().contains("novelty"));
            parlour_error_free(error);
        }
    }
}
