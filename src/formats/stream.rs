//! Cuts a stream of text into lines, in flat memory.

use std::io::Read;

use super::harvest::Harvest;
use super::text::Text;
use crate::Result;
use crate::diagnostic::{Diagnostic, Place};
use crate::support::text::Decoder;

const LONGEST_LINE: usize = 1 << 20;
/// Entries gathered at a time: few enough to stay in the cache.
const BATCH: usize = 128;

pub(super) struct Stream<R> {
    decoder: Decoder<R>,
    text: Text,
    buffer: String,
    /// Where the next line starts in the buffer.
    start: usize,
    /// How much of that line is known to hold no line end.
    searched: usize,
    is_drained: bool,
}

impl<R: Read> Stream<R> {
    pub fn new(source: R, text: Text) -> Self {
        Self {
            decoder: Decoder::new(source),
            text,
            buffer: String::new(),
            start: 0,
            searched: 0,
            is_drained: false,
        }
    }

    /// Reads some lines, and tells whether there may be more.
    pub fn advance(&mut self, harvest: &mut Harvest) -> Result<bool> {
        while harvest.entries.len() < BATCH {
            let rest = &self.buffer[self.start..];
            let bytes = rest.as_bytes();
            if let Some(&[b'\n', _] | &[b'\r', b'\n']) = bytes.get(81..83)
                && self.text.read_plain(&bytes[..81], harvest)
            {
                (self.start, self.searched) = (self.start + 82 + usize::from(bytes[81] == b'\r'), 0);
                continue;
            }
            let end =
                memchr::memchr2(b'\n', b'\r', &bytes[self.searched..]).map(|length| self.searched + length);
            if end.unwrap_or(rest.len()) > LONGEST_LINE {
                let fault =
                    Diagnostic::error("limit-exceeded", "this line is longer than the limit of 1 MiB");
                let place = Place { line: self.text.next_line(), column: 1 };
                return Err(fault.at(place).with_help("put each puzzle on a line of its own").into());
            }
            // A CR at the end of the buffer may be half of a CRLF.
            match end.filter(|&end| end + 1 < rest.len() || self.is_drained) {
                Some(end) => {
                    self.text.read(&rest[..end], harvest)?;
                    self.start += end + 1 + usize::from(rest[end..].starts_with("\r\n"));
                    self.searched = 0;
                }
                None if self.is_drained => {
                    self.text.read(rest, harvest)?;
                    return self.text.finish(harvest).map(|()| false);
                }
                None => {
                    self.searched = end.unwrap_or(rest.len());
                    self.buffer.drain(..self.start);
                    self.start = 0;
                    self.is_drained = self.decoder.read_into(&mut self.buffer)? == 0;
                }
            }
        }
        Ok(true)
    }
}
