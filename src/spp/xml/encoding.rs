//! Which encoding a document is in, by its first bytes and its declaration.

use std::io::{self, Read};

use encoding_rs::{Encoding, REPLACEMENT, UTF_8, UTF_16BE, UTF_16LE};

use super::markup::is_in_encoding_name;
use crate::support::text::{self, Decoder, Method};
use crate::support::words::quoted;

/// How a document is being decoded.
pub(super) struct Chosen {
    /// The encoding's name, for messages.
    pub name: String,
    pub is_utf32: bool,
    is_utf16: bool,
}

/// The text of a puzzle file, whose lines and columns are those that diagnostics name.
///
/// It follows a byte order mark or a declared encoding, and reads any other stray byte as Windows-1252.
///
/// ```
/// let file = b"<?xml version='1.0' encoding='koi8-r'?><!-- \xC4\xC1 -->";
/// assert!(parlour::spp::decode(file).ends_with("<!-- да -->"));
/// assert_eq!(parlour::spp::decode(b"\xFF\xFEh\0i\0"), "hi");
/// ```
pub fn decode(bytes: &[u8]) -> String {
    let (mut decoder, mut text) = (Decoder::new(bytes), String::new());
    // Reading a slice cannot fail.
    if choose(&mut decoder).is_ok() {
        while let Ok(1..) = decoder.read_into(&mut text) {}
    }
    text
}

pub(super) fn choose<R: Read>(decoder: &mut Decoder<R>) -> io::Result<Chosen> {
    let head = decoder.peek(1024)?;
    let is_utf32 = matches!(
        head,
        [0xFF, 0xFE, 0, 0, ..] | [0, 0, 0xFE, 0xFF, ..] | [b'<', 0, 0, 0, ..] | [0, 0, 0, b'<', ..]
    );
    let shown = text::sniff(head).map(|(encoding, _)| encoding);
    let declared = declared_label(head).filter(|label| shown.is_none() && !names_utf16(label));
    let (name, method) = match declared.and_then(|label| Some((label.to_owned(), method_for(label)?))) {
        Some((_, Method::Utf8)) | None => (shown.unwrap_or(UTF_8).name().to_owned(), Method::Utf8),
        Some(legacy) => legacy,
    };
    decoder.expect(method)?;
    Ok(Chosen { name, is_utf32, is_utf16: shown.is_some_and(|shown| shown != UTF_8) })
}

impl Chosen {
    /// What is wrong with declaring `label`, and whether the text was read rightly all the same.
    pub fn objection(&self, label: &str) -> Option<(String, bool)> {
        let declares = format!("the file declares the encoding {}", quoted(label));
        match (method_for(label), self.is_utf16) {
            _ if names_utf16(label) && self.is_utf16 => None,
            _ if names_utf16(label) => Some((format!("{declares}, but is saved as UTF-8"), true)),
            (None, _) => Some((format!("{declares}, which is unknown"), false)),
            // Notepad keeps the declaration when it saves as UTF-16, and XML readers let that pass.
            (Some(Method::Utf8), _) | (_, false) => None,
            (_, true) => Some((format!("{declares}, but is saved as UTF-16"), true)),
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
        || Encoding::for_label(label.as_bytes()).is_some_and(|named| named == UTF_16LE || named == UTF_16BE)
}

fn method_for(label: &str) -> Option<Method> {
    match label.to_ascii_lowercase().as_str() {
        // Of the DOS code pages, only the half that they share with ASCII is read.
        "ascii" | "us-ascii" | "ibm437" | "cp437" | "ibm850" | "cp850" => Some(Method::Ascii),
        "latin-1" => method_for("latin1"),
        "latin-9" | "latin9" => method_for("iso-8859-15"),
        "cp932" => method_for("shift_jis"),
        "cp936" => method_for("gbk"),
        "cp949" => method_for("euc-kr"),
        "cp950" => method_for("big5"),
        label => {
            Encoding::for_label(label.as_bytes()).filter(|&named| named != REPLACEMENT).map(Method::from)
        }
    }
}
