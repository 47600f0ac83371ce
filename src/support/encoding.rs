//! The encoding of a text file, and turning its bytes into text.

use std::borrow::Cow;
use std::fmt;
use std::io::Read;
use std::str::FromStr;

use encoding_rs_io::DecodeReaderBytesBuilder;

use super::as_text::serde_as_text;
use super::words::quoted;
use crate::Error;
use crate::diagnostic::Diagnostic;

/// The encoding of a text file that does not state its own. The default is UTF-8.
///
/// It is parsed from a label that browsers know, such as `windows-1250` or `shift_jis`. A byte order mark in the file
/// overrides it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Encoding(&'static encoding_rs::Encoding);

impl Encoding {
    /// The text of a whole file, and whether it has U+FFFD in place of bytes that are not in this encoding.
    pub(crate) fn decode(self, bytes: &[u8]) -> (Cow<'_, str>, bool) {
        let (text, _, is_lossy) = self.0.decode(bytes);
        (text, is_lossy)
    }

    /// The same for a stream, which comes out as valid UTF-8.
    pub(crate) fn decode_stream(self, source: impl Read) -> impl Read {
        DecodeReaderBytesBuilder::new().encoding(Some(self.0)).bom_override(true).build(source)
    }
}

/// The error for text that is to be kept, such as "the author's name", and has bytes that did not decode.
pub(crate) fn undecodable(what: impl fmt::Display) -> Diagnostic {
    Diagnostic::error("encoding", format!("{what} has bytes that are not in the encoding being read"))
        .with_help("name the file's encoding, as in --encoding windows-1252, or save the file as UTF-8")
}

impl Default for Encoding {
    fn default() -> Self {
        Self(encoding_rs::UTF_8)
    }
}

impl FromStr for Encoding {
    type Err = Error;

    fn from_str(label: &str) -> Result<Self, Error> {
        encoding_rs::Encoding::for_label_no_replacement(label.as_bytes()).map(Self).ok_or_else(|| {
            Error::usage(format!("there is no encoding named {}", quoted(label))).with_help(
                "usual ones are utf-8, windows-1252, windows-1250, windows-1251, shift_jis and gbk",
            )
        })
    }
}

impl fmt::Display for Encoding {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.0.name())
    }
}

serde_as_text!(Encoding);
