//! A small file that a person has typed, such as a pattern or a list of levels.

use std::borrow::Cow;
use std::char::REPLACEMENT_CHARACTER;

use crate::diagnostic::{Code, Diagnostic, Excerpt};
use crate::{Encoding, Error, Result};

pub(crate) const MAX_BYTES: u64 = 1 << 20;

/// The text of a file in UTF-8, or with a byte order mark.
pub(crate) fn decode(bytes: &[u8]) -> Result<Cow<'_, str>> {
    check_size(bytes)?;
    let text = Encoding::default().decode(bytes).0;
    // UTF-16 without its mark is valid UTF-8, full of zeros.
    let Some(at) = text.find([REPLACEMENT_CHARACTER, '\0']) else { return Ok(text) };
    let refusal = Diagnostic::error(Code::Encoding, "the file has bytes that are not UTF-8 text");
    Err(refusal.showing(Excerpt::of(&text, at..at, "")).with_help("save the file as UTF-8").into())
}

/// `text` with LF for its line ends, and no byte order mark.
pub(crate) fn normalised(text: &str) -> Result<String> {
    check_size(text.as_bytes())?;
    Ok(with_lf(text.trim_start_matches('\u{FEFF}')))
}

fn check_size(bytes: &[u8]) -> Result<()> {
    match bytes.len() as u64 > MAX_BYTES {
        true => Err(Error::new(Code::LimitExceeded, "the file is larger than the limit of 1 MiB")),
        false => Ok(()),
    }
}

/// `text` with each line end as LF.
pub(crate) fn with_lf(text: &str) -> String {
    text.replace("\r\n", "\n").replace('\r', "\n")
}
