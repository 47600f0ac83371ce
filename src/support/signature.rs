//! The first bytes of files that are no text.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Binary {
    Zip,
    Cabinet,
    /// An old office document, or a new one with a password.
    Office,
    Gzip,
    Pdf,
    Picture,
}

const SIGNATURES: [(&[u8], Binary); 10] = [
    // A member, the end of an empty zip, and two marks that tools for split zips leave on whole ones.
    (b"PK\x03\x04", Binary::Zip),
    (b"PK\x05\x06", Binary::Zip),
    (b"PK\x07\x08", Binary::Zip),
    (b"PK00", Binary::Zip),
    (b"MSCF", Binary::Cabinet),
    (b"\xD0\xCF\x11\xE0", Binary::Office),
    (b"\x1F\x8B", Binary::Gzip),
    (b"%PDF-", Binary::Pdf),
    (b"\x89PNG", Binary::Picture),
    (b"\xFF\xD8\xFF", Binary::Picture),
];

impl Binary {
    /// The kind of file that begins with `start`.
    pub fn of(start: &[u8]) -> Option<Self> {
        SIGNATURES.iter().find(|(signature, _)| start.starts_with(signature)).map(|&(_, kind)| kind)
    }
}

/// Whether the file is RTF, as TextEdit and WordPad save by default. Its letters outside ASCII are in code.
pub(crate) fn is_rich_text(start: &[u8]) -> bool {
    start.starts_with(br"{\rtf")
}
