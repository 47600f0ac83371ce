//! The encoding of a text file, and turning its bytes into text.

use std::borrow::Cow;
use std::fmt;
use std::io::Read;
use std::str::FromStr;

use encoding_rs_io::DecodeReaderBytesBuilder;
use serde_with::{DeserializeFromStr, SerializeDisplay};

use crate::Error;
use crate::diagnostic::{Action, Code, Diagnostic};
use crate::support::schema::describe;
use crate::words::quoted;

/// The encoding of a text file that does not state its own. The default is UTF-8.
///
/// It is parsed from a label that browsers know, such as `windows-1250` or `shift_jis`. A byte order mark in the file
/// overrides it. `cp437` serves for the names in a zip alone, and leaves text in UTF-8.
#[derive(Clone, Copy, Debug, PartialEq, Eq, SerializeDisplay, DeserializeFromStr)]
pub struct Encoding(Option<&'static encoding_rs::Encoding>);

describe!(Encoding, {
    "description": "A label such as `windows-1250` or `shift_jis`. A byte order mark or an XML declaration overrides it.",
    "type": "string",
});

impl Encoding {
    /// The zip format's own code page, which the zip crate decodes and encoding_rs does not.
    pub(crate) const CP437: Self = Self(None);

    pub(crate) fn inner(self) -> &'static encoding_rs::Encoding {
        self.0.unwrap_or(encoding_rs::UTF_8)
    }

    /// The text of a whole file, and whether it has U+FFFD in place of bytes that are not in this encoding.
    pub fn decode(self, bytes: &[u8]) -> (Cow<'_, str>, bool) {
        let (text, _, is_lossy) = self.inner().decode(bytes);
        (text, is_lossy)
    }

    /// The same for a stream, which comes out as valid UTF-8.
    pub(crate) fn decode_stream(self, source: impl Read) -> impl Read {
        DecodeReaderBytesBuilder::new().encoding(Some(self.inner())).bom_override(true).build(source)
    }
}

/// The error for text that is to be kept, such as "the author's name", and has bytes that did not decode.
pub(crate) fn undecodable(what: impl fmt::Display) -> Diagnostic {
    Diagnostic::error(Code::Encoding, format!("{what} has bytes that are not in the encoding being read"))
        .suggesting(
            Action::ChooseEncoding,
            "save the file as UTF-8, or read it in its own encoding, such as windows-1252",
        )
}

impl Default for Encoding {
    fn default() -> Self {
        Self(Some(encoding_rs::UTF_8))
    }
}

impl FromStr for Encoding {
    type Err = Error;

    fn from_str(label: &str) -> Result<Self, Error> {
        // Python and Windows have other labels for these.
        let known = match label.to_ascii_lowercase().as_str() {
            "cp437" | "ibm437" => return Ok(Self::CP437),
            "latin-1" => "latin1",
            "latin-9" | "latin9" => "iso-8859-15",
            "cp932" => "shift_jis",
            "cp936" => "gbk",
            "cp949" => "euc-kr",
            "cp950" => "big5",
            _ => label,
        };
        let encoding = encoding_rs::Encoding::for_label_no_replacement(known.as_bytes());
        encoding.map(|known| Self(Some(known))).ok_or_else(|| {
            Error::usage(format!("there is no encoding named {}", quoted(label))).with_help(
                "usual ones are utf-8, windows-1252, windows-1250, windows-1251, shift_jis and gbk",
            )
        })
    }
}

impl fmt::Display for Encoding {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.0.map_or("cp437", encoding_rs::Encoding::name))
    }
}
