//! Decodes a pack as it streams. encoding_rs_io would not say where a wrong byte was, and a checker must.

use std::collections::VecDeque;
use std::io::{self, Read};

use encoding_rs::DecoderResult;

use super::encoding::{ASCII, Chosen, HEAD};
use crate::Encoding;

const BLOCK: usize = 1 << 16;
/// Bytes kept from the last block, in which a wrong character may have begun.
const OVERLAP: usize = 8;

/// A byte that is not in the file's encoding, and where its U+FFFD is in the text.
#[derive(Clone, Copy, Debug)]
pub(super) struct StrayByte {
    pub offset: usize,
    pub byte: u8,
}

pub(super) struct Decoder<R> {
    source: R,
    /// The overlap, and then the bytes to decode up to `end`.
    block: Vec<u8>,
    end: usize,
    encoding: Encoding,
    decoder: encoding_rs::Decoder,
}

impl<R: Read> Decoder<R> {
    pub fn new(source: R, encoding: Encoding) -> Self {
        let decoder = encoding.inner().new_decoder();
        Self { source, block: vec![0; OVERLAP + BLOCK], end: OVERLAP, encoding, decoder }
    }

    /// Reads the document's start, and goes by the encoding that it states.
    pub fn choose(&mut self) -> io::Result<Chosen> {
        while self.end < OVERLAP + HEAD && self.read()? > 0 {}
        let chosen = Chosen::new(&self.block[OVERLAP..self.end.min(OVERLAP + HEAD)], self.encoding);
        self.decoder = chosen.encoding.new_decoder();
        Ok(chosen)
    }

    /// Appends the next piece of text, and tells whether it was the last.
    pub fn read_into(&mut self, text: &mut String, strays: &mut VecDeque<StrayByte>) -> io::Result<bool> {
        let is_last = self.end == OVERLAP && self.read()? == 0;
        let (mut at, mut piece) = (OVERLAP, String::new());
        loop {
            let (bytes, start) = (&self.block[at..self.end], text.len());
            // The decoder touches all the room that it is given, so after a stray byte it gets only a short piece.
            let (target, room) = if at == OVERLAP { (&mut *text, bytes.len()) } else { (&mut piece, 0) };
            target.reserve(room.max(4096));
            let (result, read) = self.decoder.decode_to_string_without_replacement(bytes, target, is_last);
            text.push_str(&piece);
            piece.clear();
            if self.decoder.encoding() == ASCII {
                for found in text.split_off(start).chars() {
                    if !found.is_ascii() {
                        strays.push_back(StrayByte { offset: text.len(), byte: found as u8 });
                    }
                    text.push(if found.is_ascii() { found } else { char::REPLACEMENT_CHARACTER });
                }
            }
            at += read;
            match result {
                DecoderResult::InputEmpty => break,
                DecoderResult::OutputFull => {}
                DecoderResult::Malformed(length, after) => {
                    let byte = self.block[at - usize::from(length + after)];
                    strays.push_back(StrayByte { offset: text.len(), byte });
                    text.push(char::REPLACEMENT_CHARACTER);
                }
            }
        }
        self.block.copy_within(self.end - OVERLAP..self.end, 0);
        self.end = OVERLAP;
        Ok(is_last)
    }

    fn read(&mut self) -> io::Result<usize> {
        loop {
            match self.source.read(&mut self.block[self.end..]) {
                Err(cause) if cause.kind() == io::ErrorKind::Interrupted => {}
                outcome => return outcome.inspect(|length| self.end += length),
            }
        }
    }
}
