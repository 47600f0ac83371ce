//! The one way in to every format.

use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::fmt;
use std::io::{Cursor, Read};

use serde::Deserialize;

use super::entries::{Entries, Entry, Found};
use super::record::Record;
use super::text::Text;
use super::text::stream::Stream;
#[cfg(feature = "workbook")]
use super::workbook::read as read_workbook;
use super::{Format, detect, documents, pack};
use crate::diagnostic::{Code, Place};
use crate::spp::{self, Credits, Property, Puzzle};
use crate::sudoku::{Grid, Rating};
use crate::support::signature::Binary;
use crate::{Encoding, Error, Result};

/// How to read a file whose content does not say enough.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
pub struct ReadOptions {
    /// The format to take the file for, in place of the one that its content shows.
    pub format: Option<Format>,
    /// The encoding of a file that has neither a byte order mark nor an XML declaration.
    pub encoding: Encoding,
}

/// Reads the puzzles of a file in any [`Format`], in their order.
///
/// Plain text streams. The puzzles of a pack wait for the credits at its end, in a temporary file if they are many.
/// JSON, other XML and workbooks are read whole when the reader is made. An `Err` means that the rest of the file
/// cannot be read, and is the last item.
pub struct Reader<'a> {
    format: Format,
    entries: Entries,
    rest: Rest<'a>,
}

/// What has not been read yet.
enum Rest<'a> {
    Text(Box<Stream<Box<dyn Read + 'a>>>),
    Pack(Box<pack::Pack<Box<dyn Read + 'a>>>),
    Failure(Error),
    Nothing,
}

impl<'a> Reader<'a> {
    /// Tells the format by the content. The source needs no buffer.
    ///
    /// # Errors
    /// `unknown-format` for a file that is neither text nor a workbook, the syntax errors of JSON and XML, `encoding`
    /// for a credit in them that does not decode, `bad-workbook`, and `limit-exceeded`.
    pub fn new(source: impl Read + 'a) -> Result<Self> {
        Self::with_options(source, &ReadOptions::default())
    }

    /// Like [`Reader::new`], for a file whose format or encoding is known.
    ///
    /// # Errors
    /// Those of [`Reader::new`].
    pub fn with_options(source: impl Read + 'a, options: &ReadOptions) -> Result<Self> {
        Self::open(Box::new(source), options, Entries::new(false))
    }

    /// Like [`Reader::with_options`], for a caller that keeps no credits. They need not decode, and the puzzles of a
    /// pack come at once, without theirs.
    ///
    /// # Errors
    /// Those of [`Reader::new`].
    pub fn ignoring_credits(source: impl Read + 'a, options: &ReadOptions) -> Result<Self> {
        Self::open(Box::new(source), options, Entries::new(true))
    }

    /// Like [`Reader::with_options`], but the puzzles of a pack come at once, and their credits at the end from
    /// [`Reader::take_deferred_credits`].
    pub(crate) fn deferring_credits(source: impl Read + 'a, options: &ReadOptions) -> Result<Self> {
        let mut entries = Entries::new(false);
        entries.deferred_credits = Some(BTreeMap::new());
        Self::open(Box::new(source), options, entries)
    }

    /// The credits that were deferred, by the numbers of their puzzles.
    pub(crate) fn take_deferred_credits(&mut self) -> BTreeMap<u64, Credits> {
        self.entries.deferred_credits.take().unwrap_or_default()
    }

    /// The records of plain text that have been read since the first call.
    pub(super) fn records(&mut self) -> &mut VecDeque<Record> {
        self.entries.records.get_or_insert_default()
    }

    fn open(mut source: Box<dyn Read + 'a>, options: &ReadOptions, mut entries: Entries) -> Result<Self> {
        let ReadOptions { format, encoding } = *options;
        let format = format.map(|format| if format == Format::Links { Format::Lines } else { format });
        let mut head = Vec::new();
        source.by_ref().take(detect::HEAD as u64).read_to_end(&mut head)?;
        let is_workbook = matches!(format, Some(Format::Xlsx | Format::Ods));
        let (refusal, is_zip) =
            (detect::refuse_binary(&head, encoding), Binary::of(&head) == Some(Binary::Zip));
        let start = encoding.decode(&head).0.into_owned();
        // A terminal that has reported its end would wait for another if it were read again.
        let more = if head.len() < detect::HEAD { 0 } else { u64::MAX };
        let mut source: Box<dyn Read + 'a> = Box::new(Cursor::new(head).chain(source.take(more)));

        if is_zip && let Some(format) = read_workbook(&mut source, &mut entries)? {
            return Ok(Self { format, entries, rest: Rest::Nothing });
        }
        refusal?;
        let (format, rest) = match format.or_else(|| detect::by_syntax(&start)) {
            _ if is_workbook => return Err(Error::new(Code::UnknownFormat, "this is text, not a workbook")),
            Some(Format::Spp) => {
                let mut reader = spp::Reader::with_encoding(source, encoding);
                if entries.ignores_credits {
                    reader.ignore_bytes_in_credits();
                }
                (Format::Spp, Rest::Pack(Box::new(pack::Pack::new(reader))))
            }
            Some(format) if documents::is_document(format) => {
                documents::read(source, format, encoding, &mut entries)?;
                entries.reject_distant_positions();
                (entries.format.unwrap_or(format), Rest::Nothing)
            }
            stated => {
                let (text, shown) = Text::new(stated, &start);
                let source: Box<dyn Read + 'a> = Box::new(encoding.decode_stream(source));
                (stated.or(shown).unwrap_or(Format::Lines), Rest::Text(Box::new(Stream::new(source, text))))
            }
        };
        Ok(Self { format, entries, rest })
    }

    /// The file's format. For plain text, which may mix layouts, it is that of the first puzzle.
    pub fn format(&self) -> Format {
        self.format
    }

    /// The credits of the whole file. They are complete once every entry has been read.
    pub fn credits(&self) -> &Credits {
        &self.entries.credits
    }

    /// The names of a pack's own levels, once every entry has been read.
    pub(crate) fn level_names(&self) -> &[(crate::sudoku::Rating, String)] {
        &self.entries.level_names
    }

    /// After [`Reader::ignoring_credits`], the properties of the credits that came too late for their puzzles.
    pub fn skipped_credits(&self) -> &BTreeSet<Property> {
        &self.entries.skipped_credits
    }

    /// Gives `take` up to `most` of the next entries, as long as they are bare lines or a pack's puzzles: each grid,
    /// its rating, its number and its place. That spares a large file the making of an [`Entry`] for each.
    #[inline]
    pub(crate) fn read_plain(
        &mut self,
        most: usize,
        mut take: impl FnMut(&Grid, Option<Rating>, u64, Place),
    ) {
        match &mut self.rest {
            _ if !self.entries.queue.is_empty() => {}
            Rest::Text(stream) => stream
                .read_plain(most, &mut self.entries, |grid, number, place| take(grid, None, number, place)),
            Rest::Pack(pack) if !self.entries.awaits_credits() => pack.read_plain(most, take),
            _ => {}
        }
    }

    #[inline(never)]
    fn refill(&mut self) -> Option<Result<Entry>> {
        while self.entries.queue.is_empty() {
            let outcome = match &mut self.rest {
                Rest::Text(stream) => stream.advance(&mut self.entries),
                Rest::Pack(pack) => pack.advance(&mut self.entries),
                Rest::Failure(_) | Rest::Nothing => {
                    let Rest::Failure(error) = std::mem::replace(&mut self.rest, Rest::Nothing) else {
                        return None;
                    };
                    return Some(Err(error));
                }
            };
            match outcome {
                Ok(true) => {}
                Ok(false) => self.rest = Rest::Nothing,
                Err(error) => self.rest = Rest::Failure(error),
            }
        }
        self.entries.queue.pop_front().map(Ok)
    }
}

impl Iterator for Reader<'_> {
    type Item = Result<Entry>;

    #[inline]
    fn next(&mut self) -> Option<Result<Entry>> {
        let mut plain = None;
        self.read_plain(1, |&grid, rating, number, place| {
            plain = Some(Entry::Puzzle(Found { puzzle: Puzzle::new(grid, rating), number, place }));
        });
        plain.or_else(|| self.entries.queue.pop_front()).map(Ok).or_else(|| self.refill())
    }
}

impl fmt::Debug for Reader<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Reader").field("format", &self.format).finish_non_exhaustive()
    }
}

#[cfg(not(feature = "workbook"))]
fn read_workbook(_: impl Read, _: &mut Entries) -> Result<Option<Format>> {
    Ok(None)
}
