//! What parlour uses of `encoding_rs`, with JavaScript's tables. `text.ts` is the other side.

use std::borrow::Cow;
use std::sync::Mutex;

/// Holds an encoding's name, or what the bytes of one character decode to.
type Short = [u8; 32];

// The host writes only into the `Short` that it is lent, and its reads are checked against the memory's bounds.
#[link(wasm_import_module = "text")]
unsafe extern "C" {
    safe fn encoding_name(label: *const u8, length: usize, out: &mut Short) -> usize;
    safe fn decode(
        name: *const u8,
        name_length: usize,
        bytes: *const u8,
        length: usize,
        out: &mut Short,
    ) -> usize;
}

fn ask(question: impl FnOnce(&mut Short) -> usize) -> String {
    let mut answer = Short::default();
    let length = question(&mut answer);
    String::from_utf8_lossy(&answer[..length]).into_owned()
}

#[derive(PartialEq, Eq)]
pub struct Encoding(&'static str);

pub static UTF_8: &Encoding = &Encoding("UTF-8");
pub static UTF_16LE: &Encoding = &Encoding("UTF-16LE");
pub static UTF_16BE: &Encoding = &Encoding("UTF-16BE");
pub static WINDOWS_1252: &Encoding = &Encoding("WINDOWS-1252");
pub static REPLACEMENT: &Encoding = &Encoding("REPLACEMENT");

/// The bytes from 0x80 to 0x9F in Windows-1252, which some versions of Node get wrong.
const WINDOWS_EXTRAS: &str = "€\u{81}‚ƒ„…†‡ˆ‰Š‹Œ\u{8D}Ž\u{8F}\u{90}‘’“”•–—˜™š›œ\u{9D}žŸ";

impl Encoding {
    pub fn name(&self) -> &'static str {
        self.0
    }

    pub fn for_bom(bytes: &[u8]) -> Option<(&'static Self, usize)> {
        match bytes {
            [0xEF, 0xBB, 0xBF, ..] => Some((UTF_8, 3)),
            [0xFF, 0xFE, ..] => Some((UTF_16LE, 2)),
            [0xFE, 0xFF, ..] => Some((UTF_16BE, 2)),
            _ => None,
        }
    }

    /// ISO-2022-JP counts as unknown, since it cannot be decoded a character at a time.
    pub fn for_label(label: &[u8]) -> Option<&'static Self> {
        static MET: Mutex<Vec<&Encoding>> = Mutex::new(Vec::new());

        let name = ask(|out| encoding_name(label.as_ptr(), label.len(), out)).to_ascii_uppercase();
        if matches!(&*name, "" | "ISO-2022-JP") {
            return None;
        }
        let mut met = MET.lock().ok()?;
        if !met.iter().any(|encoding| encoding.0 == name) {
            met.push(Box::leak(Box::new(Self(name.clone().leak()))));
        }
        met.iter().copied().find(|encoding| encoding.0 == name)
    }

    pub fn is_ascii_compatible(&self) -> bool {
        self != UTF_16LE && self != UTF_16BE
    }

    pub fn new_decoder_without_bom_handling(&'static self) -> Decoder {
        Decoder { encoding: self, is_utf16: !self.is_ascii_compatible(), held: Vec::new() }
    }

    pub fn decode_without_bom_handling(&'static self, mut bytes: &[u8]) -> (Cow<'static, str>, bool) {
        let (mut decoder, mut text, mut faulty) =
            (self.new_decoder_without_bom_handling(), String::new(), false);
        while let (DecoderResult::Malformed(..), read) =
            decoder.decode_to_string_without_replacement(bytes, &mut text, true)
        {
            text.push(char::REPLACEMENT_CHARACTER);
            (bytes, faulty) = (&bytes[read..], true);
        }
        (text.into(), faulty)
    }
}

pub enum DecoderResult {
    InputEmpty,
    OutputFull,
    /// The length of the faulty bytes, and of those read after them.
    Malformed(u8, u8),
}

pub struct Decoder {
    encoding: &'static Encoding,
    is_utf16: bool,
    /// The bytes of the character in hand.
    held: Vec<u8>,
}

/// What became of the held bytes.
enum Step {
    Decoded,
    Unfinished,
    Faulty(usize),
}

impl Decoder {
    pub fn decode_to_string_without_replacement(
        &mut self,
        bytes: &[u8],
        text: &mut String,
        last: bool,
    ) -> (DecoderResult, usize) {
        let mut read = 0;
        let faulty = loop {
            match if self.is_utf16 { self.step_utf16(text) } else { self.step_legacy(text) } {
                Step::Decoded => self.held.clear(),
                Step::Unfinished => {}
                Step::Faulty(length) => break length,
            }
            match bytes.get(read) {
                Some(&byte) => self.held.push(byte),
                None if last && !self.held.is_empty() => break self.held.len(),
                None => return (DecoderResult::InputEmpty, read),
            }
            read += 1;
        };
        self.held.drain(..faulty);
        (DecoderResult::Malformed(faulty as u8, self.held.len() as u8), read)
    }

    fn step_utf16(&self, text: &mut String) -> Step {
        let (pairs, []) = self.held.as_chunks() else { return Step::Unfinished };
        let unit = if self.encoding == UTF_16LE { u16::from_le_bytes } else { u16::from_be_bytes };
        match char::decode_utf16(pairs.iter().copied().map(unit)).next() {
            Some(Ok(character)) => text.push(character),
            Some(Err(lone)) if pairs.len() > 1 || lone.unpaired_surrogate() >= 0xDC00 => {
                return Step::Faulty(2);
            }
            _ => return Step::Unfinished,
        }
        Step::Decoded
    }

    fn step_legacy(&self, text: &mut String) -> Step {
        match self.held[..] {
            [] => return Step::Unfinished,
            [byte @ ..0x80] => text.push(byte.into()),
            [byte] if self.encoding == WINDOWS_1252 => {
                text.push(WINDOWS_EXTRAS.chars().nth(usize::from(byte - 0x80)).unwrap_or(byte.into()));
            }
            [.., end] => {
                let (name, held) = (self.encoding.0, &self.held);
                let decoded = ask(|out| decode(name.as_ptr(), name.len(), held.as_ptr(), held.len(), out));
                if decoded.is_empty() {
                    return Step::Unfinished;
                } else if decoded.contains(char::REPLACEMENT_CHARACTER) {
                    // Markup after a faulty byte is read again.
                    return Step::Faulty(held.len() - usize::from(end.is_ascii()));
                }
                text.push_str(&decoded);
            }
        }
        Step::Decoded
    }
}
