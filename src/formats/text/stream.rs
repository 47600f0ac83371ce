//! Cuts a stream of text into lines, in flat memory.

use std::io::Read;

use super::Text;
use crate::Result;
use crate::diagnostic::{Diagnostic, Place};
use crate::formats::cells;
use crate::formats::entries::Entries;
use crate::sudoku::Grid;
use crate::support::text::Decoder;

const LONGEST_LINE: usize = 1 << 20;

pub(crate) struct Stream<R> {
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

    /// The fast path: gives `take` up to `most` puzzles, with number and place, while each is a line of 81 plain cells.
    #[inline]
    pub fn read_plain(
        &mut self,
        most: usize,
        entries: &mut Entries,
        mut take: impl FnMut(&Grid, u64, Place),
    ) {
        if !self.text.takes_plain_lines(entries) {
            return;
        }
        for _ in 0..most {
            let bytes = &self.buffer.as_bytes()[self.start..];
            let Some(&[b'\n', _] | &[b'\r', b'\n']) = bytes.get(81..83) else { return };
            let Some(grid) = cells::plain(&bytes[..81]).filter(|grid| !cells::is_full(grid)) else { return };
            (self.start, self.searched) = (self.start + 82 + usize::from(bytes[81] == b'\r'), 0);
            entries.count_in(&grid, false);
            take(&grid, entries.count, self.text.pass_line());
        }
    }

    /// Reads on until there is an entry, and tells whether there may be more.
    pub fn advance(&mut self, entries: &mut Entries) -> Result<bool> {
        while entries.queue.is_empty() {
            let rest = &self.buffer[self.start..];
            let bytes = rest.as_bytes();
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
                    self.text.read(&rest[..end], entries)?;
                    self.start += end + 1 + usize::from(rest[end..].starts_with("\r\n"));
                    self.searched = 0;
                }
                None if self.is_drained => {
                    self.text.read(rest, entries)?;
                    return self.text.finish(entries).map(|()| false);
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
