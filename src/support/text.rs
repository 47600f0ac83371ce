//! Decoding of text files as people save them.

use std::borrow::Cow;
use std::io::{self, Read};

use encoding_rs::{DecoderResult, Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

use crate::Result;
use crate::diagnostic::{Diagnostic, Excerpt};

const BLOCK: usize = 1 << 16;

/// The text of a whole file: UTF-8 or UTF-16, with any other byte read as Windows-1252.
pub(crate) fn decode(bytes: &[u8]) -> Cow<'_, str> {
    decode_noting_faults(bytes).0
}

/// Like [`decode`], but a byte that belongs to neither UTF-8 nor UTF-16 is an error.
pub(crate) fn decode_strict(bytes: &[u8]) -> Result<Cow<'_, str>> {
    let (text, fault) = decode_noting_faults(bytes);
    let Some(fault) = fault else { return Ok(text) };
    let message = format!(
        "the byte 0x{:02X} is not {}",
        fault.byte,
        sniff(bytes).map_or(UTF_8, |found| found.0).name()
    );
    let end = fault.offset + text[fault.offset..].chars().next().map_or(0, char::len_utf8);
    let excerpt = Excerpt::of(&text, fault.offset..end, "");
    Err(Diagnostic::error("encoding", message).showing(excerpt).with_help("save the file as UTF-8").into())
}

fn decode_noting_faults(bytes: &[u8]) -> (Cow<'_, str>, Option<Fault>) {
    let (encoding, mark_length) = sniff(bytes).unwrap_or((UTF_8, 0));
    if encoding == UTF_8
        && let Ok(text) = str::from_utf8(&bytes[mark_length..])
    {
        return (Cow::Borrowed(text), None);
    }
    let (mut decoder, mut text, mut first_fault) = (Decoder::new(bytes), String::new(), None);
    while let Ok(1..) = decoder.read_into(&mut text) {
        first_fault = first_fault.or(decoder.faults.first().copied());
    }
    (Cow::Owned(text), first_fault)
}

/// The encoding that a file's first bytes show, and the length of its byte order mark.
pub(crate) fn sniff(head: &[u8]) -> Option<(&'static Encoding, usize)> {
    Encoding::for_bom(head).or(match head {
        [1..=0xFF, 0, 1..=0xFF, 0, ..] => Some((UTF_16LE, 0)),
        [0, 1..=0xFF, 0, 1..=0xFF, ..] => Some((UTF_16BE, 0)),
        _ => None,
    })
}

/// A byte that is not in the file's encoding, and where its stand-in is in the text.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Fault {
    pub offset: usize,
    pub byte: u8,
}

/// Turns a stream into UTF-8 text, as [`decode`] does. The byte order mark is dropped.
pub(crate) struct Decoder<R> {
    source: R,
    block: Vec<u8>,
    /// How much of `block` is read and not yet decoded.
    filled: usize,
    /// The last bytes before `block`, in which a faulty character may have begun.
    earlier: [u8; 8],
    method: Option<Method>,
    finished: bool,
    /// The faults in the text that the last [`Decoder::read_into`] added.
    pub faults: Vec<Fault>,
}

/// How bytes become text.
pub(crate) enum Method {
    Utf8,
    Ascii,
    Other(encoding_rs::Decoder),
}

impl From<&'static Encoding> for Method {
    fn from(encoding: &'static Encoding) -> Self {
        if encoding == UTF_8 { Self::Utf8 } else { Self::Other(encoding.new_decoder_without_bom_handling()) }
    }
}

impl<R: Read> Decoder<R> {
    pub(crate) fn new(source: R) -> Self {
        Self {
            source,
            block: vec![0; BLOCK],
            filled: 0,
            earlier: [0; 8],
            method: None,
            finished: false,
            faults: Vec::new(),
        }
    }

    /// Before decoding starts: the first `length` bytes, or all of a shorter stream.
    pub(crate) fn peek(&mut self, length: usize) -> io::Result<&[u8]> {
        let length = length.min(BLOCK);
        while self.filled < length && self.read_block()? > 0 {}
        Ok(&self.block[..self.filled.min(length)])
    }

    /// Before decoding starts: how to decode unless the first bytes show an encoding.
    pub(crate) fn expect(&mut self, method: Method) -> io::Result<()> {
        let (method, mark) = sniff(self.peek(4)?).map_or((method, 0), |(shown, mark)| (shown.into(), mark));
        self.method = Some(method);
        self.drop_bytes(mark);
        Ok(())
    }

    /// Appends the next piece of text, and gives its length: 0 at the end alone.
    pub(crate) fn read_into(&mut self, text: &mut String) -> io::Result<usize> {
        if self.method.is_none() {
            self.expect(Method::Utf8)?;
        }
        self.faults.clear();
        let before = text.len();
        while text.len() == before && !self.finished {
            // Fewer than four bytes may be the start of one character.
            self.finished = self.filled < 4 && self.read_block()? == 0;
            let (bytes, faults) = (&self.block[..self.filled], &mut self.faults);
            let used = match &mut self.method {
                Some(Method::Other(decoder)) => {
                    decode_other(decoder, &self.earlier, bytes, self.finished, text, faults)
                }
                Some(Method::Ascii) => decode_ascii(bytes, text, faults),
                _ => decode_utf8(bytes, self.finished, text, faults),
            };
            self.drop_bytes(used);
        }
        Ok(text.len() - before)
    }

    fn drop_bytes(&mut self, length: usize) {
        let kept = length.min(self.earlier.len());
        self.earlier.copy_within(kept.., 0);
        self.earlier[8 - kept..].copy_from_slice(&self.block[length - kept..length]);
        self.block.copy_within(length..self.filled, 0);
        self.filled -= length;
    }

    fn read_block(&mut self) -> io::Result<usize> {
        loop {
            match self.source.read(&mut self.block[self.filled..]) {
                Err(cause) if cause.kind() == io::ErrorKind::Interrupted => {}
                outcome => return outcome.inspect(|length| self.filled += length),
            }
        }
    }
}

/// Like its two siblings, it gives the number of bytes used.
fn decode_utf8(bytes: &[u8], last: bool, text: &mut String, faults: &mut Vec<Fault>) -> usize {
    if let Ok(whole) = str::from_utf8(bytes) {
        text.push_str(whole);
        return bytes.len();
    }
    let mut used = 0;
    for chunk in bytes.utf8_chunks() {
        text.push_str(chunk.valid());
        used += chunk.valid().len();
        if !last && used + chunk.invalid().len() == bytes.len() {
            break;
        }
        used += decode_ascii(chunk.invalid(), text, faults);
    }
    used
}

fn decode_ascii(bytes: &[u8], text: &mut String, faults: &mut Vec<Fault>) -> usize {
    for &byte in bytes {
        if !byte.is_ascii() {
            faults.push(Fault { offset: text.len(), byte });
        }
        match byte {
            0x80..0xA0 => text.push_str(&WINDOWS_1252.decode_without_bom_handling(&[byte]).0),
            _ => text.push(char::from(byte)),
        }
    }
    bytes.len()
}

fn decode_other(
    decoder: &mut encoding_rs::Decoder,
    earlier: &[u8],
    bytes: &[u8],
    last: bool,
    text: &mut String,
    faults: &mut Vec<Fault>,
) -> usize {
    let mut piece = String::with_capacity(4096);
    let mut used = 0;
    loop {
        piece.clear();
        let (result, read) = decoder.decode_to_string_without_replacement(&bytes[used..], &mut piece, last);
        used += read;
        text.push_str(&piece);
        match result {
            DecoderResult::InputEmpty => return used,
            DecoderResult::OutputFull => {}
            DecoderResult::Malformed(length, after) => {
                let byte = earlier.iter().chain(&bytes[..used]).nth_back(usize::from(length + after) - 1);
                faults.push(Fault { offset: text.len(), byte: byte.copied().unwrap_or_default() });
                text.push(char::REPLACEMENT_CHARACTER);
            }
        }
    }
}
