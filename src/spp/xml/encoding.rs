//! Which encoding a document states, by its byte order mark or its declaration.

use encoding_rs::{UTF_8, UTF_16BE, UTF_16LE, X_USER_DEFINED};

use super::markup::is_in_encoding_name;
use crate::Encoding;
use crate::words::quoted;

/// Bytes within which a declaration must end.
pub(super) const HEAD: usize = 1024;

/// How a document is being decoded.
pub(super) struct Chosen {
    pub encoding: &'static encoding_rs::Encoding,
    /// The encoding's name, for messages.
    pub name: String,
    /// Whether the document itself names the encoding.
    pub is_stated: bool,
    pub is_utf32: bool,
}

/// The text of a puzzle file, whose lines and columns are those that diagnostics name.
///
/// It is in `encoding` unless it has a byte order mark or declares another. A stray byte becomes U+FFFD.
///
/// ```
/// use parlour::{Encoding, spp};
///
/// let file = b"<?xml version='1.0' encoding='koi8-r'?><!-- \xC4\xC1 -->";
/// assert!(spp::decode_with(file, Encoding::default()).ends_with("<!-- да -->"));
/// assert_eq!(spp::decode_with(b"Zo\xEB", "windows-1252".parse()?), "Zoë");
/// # Ok::<(), parlour::Error>(())
/// ```
pub fn decode_with(bytes: &[u8], encoding: Encoding) -> String {
    Chosen::new(&bytes[..bytes.len().min(HEAD)], encoding).encoding.decode(bytes).0.into_owned()
}

impl Chosen {
    pub fn new(head: &[u8], otherwise: Encoding) -> Self {
        let is_utf32 = matches!(
            head,
            [0xFF, 0xFE, 0, 0, ..] | [0, 0, 0xFE, 0xFF, ..] | [b'<', 0, 0, 0, ..] | [0, 0, 0, b'<', ..]
        );
        let marked = match head {
            // The start of a declaration in UTF-16, which XML allows in place of a mark.
            [b'<', 0, b'?', 0, ..] => Some(UTF_16LE),
            [0, b'<', 0, b'?', ..] => Some(UTF_16BE),
            _ => encoding_rs::Encoding::for_bom(head).map(|(encoding, _)| encoding),
        };
        let label = declared_label(head).filter(|label| !names_utf16(label));
        let stated = marked.or_else(|| label.and_then(named_by));
        let encoding = stated.unwrap_or(otherwise.inner());
        let name = label.filter(|_| stated.is_some() && encoding != UTF_8).unwrap_or(encoding.name());
        Self { encoding, name: name.to_owned(), is_stated: stated.is_some(), is_utf32 }
    }

    /// What is wrong with declaring `label`, and whether the text was read rightly all the same.
    pub fn objection(&self, label: &str) -> Option<(String, bool)> {
        let declares = format!("the file declares the encoding {}", quoted(label));
        let is_utf16 = self.encoding == UTF_16LE || self.encoding == UTF_16BE;
        match named_by(label) {
            _ if names_utf16(label) && is_utf16 => None,
            _ if names_utf16(label) => Some((format!("{declares}, but is saved as UTF-8"), true)),
            None => Some((format!("{declares}, which is unknown"), false)),
            // Notepad keeps the declaration when it saves as UTF-16, and XML readers let that pass.
            Some(named) if named == UTF_8 || !is_utf16 => None,
            Some(_) => Some((format!("{declares}, but is saved as UTF-16"), true)),
        }
    }
}

/// Lenient, so that a faulty declaration does not also garble the text.
fn declared_label(head: &[u8]) -> Option<&str> {
    let after = |bytes: &[u8], word: &[u8]| Some(memchr::memmem::find(bytes, word)? + word.len());
    let declaration = head.trim_ascii_start().strip_prefix(b"<?xml")?;
    let declaration = &declaration[..after(declaration, b">")?];
    let mut words = declaration[after(declaration, b"encoding")?..].split(|&byte| !is_in_encoding_name(byte));
    str::from_utf8(words.find(|word| !word.is_empty())?).ok()
}

fn names_utf16(label: &str) -> bool {
    label.eq_ignore_ascii_case("utf16")
        || named_by(label).is_some_and(|named| named == UTF_16LE || named == UTF_16BE)
}

/// Stands for ASCII: it gives each byte above 127 a character of its own, which the decoder refuses.
pub(super) static ASCII: &encoding_rs::Encoding = X_USER_DEFINED;

fn named_by(label: &str) -> Option<&'static encoding_rs::Encoding> {
    match label.to_ascii_lowercase().as_str() {
        // Of the DOS code pages, only the half that they share with ASCII is read.
        "ascii" | "us-ascii" | "ibm437" | "cp437" | "ibm850" | "cp850" => Some(ASCII),
        label => label.parse().ok().map(Encoding::inner),
    }
}
