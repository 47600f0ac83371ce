//! From what C passes to checked values.

use std::ffi::{CStr, c_char, c_void};
use std::str::FromStr;

use chrono::{DateTime, Utc};

use crate::error::{Failure, Result};

/// A `const char *` from C. Rust cannot make one, so it is NULL or a C string that outlives the call.
#[repr(transparent)]
pub struct Text(*const c_char);

impl Text {
    /// `name` is the argument's, as in the header.
    pub fn optional(&self, name: &str) -> Result<Option<&str>> {
        if self.0.is_null() {
            return Ok(None);
        }
        // SAFETY: it is not NULL, so by the header's rules it ends with a NUL and stays for the call.
        let text = unsafe { CStr::from_ptr(self.0) };
        text.to_str().map(Some).map_err(|fault| {
            Failure::Own("bad-utf8", format!("`{name}` is not UTF-8 at byte {}", fault.valid_up_to()))
        })
    }

    pub fn required(&self, name: &str) -> Result<&str> {
        required(self.optional(name)?, name)
    }

    pub fn parsed<T: FromStr<Err = parlour::Error>>(&self, name: &str) -> Result<Option<T>> {
        Ok(self.optional(name)?.map(str::parse).transpose()?)
    }
}

pub fn required<T>(argument: Option<T>, name: &str) -> Result<T> {
    argument.ok_or_else(|| Failure::Own("null-argument", format!("`{name}` is NULL")))
}

/// The `length` items at `start`, which may be NULL if there are none.
///
/// # Safety
/// `start` is NULL, or points to `length` items that nobody changes during `'a`.
pub unsafe fn list<'a, T>(start: *const T, length: usize, name: &str) -> Result<&'a [T]> {
    if length == 0 {
        return Ok(&[]);
    }
    required((!start.is_null()).then_some(()), name)?;
    // Such as the -1 of a failed `ftell` or `read`.
    if length > isize::MAX.unsigned_abs() / size_of::<T>() {
        return Err(Failure::bad_argument(format!("`{name}` cannot have a length of {length}")));
    }
    // SAFETY: it is not NULL and not too long, and the caller vouches for the rest.
    Ok(unsafe { std::slice::from_raw_parts(start, length) })
}

/// A file's content.
///
/// # Safety
/// As for [`list`].
pub unsafe fn content<'a>(bytes: *const c_void, length: usize) -> Result<&'a [u8]> {
    // SAFETY: the caller's promise is passed on.
    unsafe { list(bytes.cast(), length, "bytes") }
}

pub fn moment(seconds: i64, name: &str) -> Result<DateTime<Utc>> {
    const END_OF_9999: i64 = 253_402_300_799;
    DateTime::from_timestamp(seconds, 0).filter(|_| (0..=END_OF_9999).contains(&seconds)).ok_or_else(|| {
        Failure::bad_argument(format!("`{name}` is {seconds}, which is not a time in seconds since 1970"))
    })
}

/// Fresh bytes, fit for a key.
pub fn random<const N: usize>() -> Result<[u8; N]> {
    let mut bytes = [0; N];
    getrandom::fill(&mut bytes).map_err(|cause| {
        Failure::Own("no-randomness", format!("the system gives no random bytes: {cause}"))
    })?;
    Ok(bytes)
}
