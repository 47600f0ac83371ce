//! What the writers of cabinets and zips are given: the contents of the files, and their date.

use std::io::{self, Seek, Write};

use chrono::{DateTime, Datelike, Timelike, Utc};

use crate::diagnostic::Code;
use crate::{Error, Result};

/// Writes the content of the file with a given index.
pub(super) type Fill<'a> = &'a mut dyn FnMut(usize, &mut dyn Write) -> Result<()>;

/// Where an archive is written.
pub(super) trait Sink: Write + Seek {}

impl<T: Write + Seek> Sink for T {}

/// A moment as cabinets and zips store it.
#[derive(Clone, Copy)]
pub(super) struct DosTime {
    pub date: u16,
    pub time: u16,
}

impl DosTime {
    pub fn of(moment: DateTime<Utc>) -> Self {
        let [year, month, day, hour, minute, second] = match moment.year() {
            ..1980 => [1980, 1, 1, 0, 0, 0],
            2108.. => [2107, 12, 31, 23, 59, 58],
            year => {
                [year as u32, moment.month(), moment.day(), moment.hour(), moment.minute(), moment.second()]
            }
        };
        let date = ((year - 1980) << 9) | (month << 5) | day;
        let time = (hour << 11) | (minute << 5) | (second / 2);
        Self { date: date as u16, time: time as u16 }
    }
}

/// Counts the bytes that go to `sink`, and refuses more than a container holds.
pub(super) struct Capped<W> {
    pub sink: W,
    pub written: u64,
    most: u64,
    limit: &'static str,
}

impl<W> Capped<W> {
    pub fn new(sink: W, most: u64, limit: &'static str) -> Self {
        Self { sink, written: 0, most, limit }
    }
}

impl<W: Write> Write for Capped<W> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if self.written + bytes.len() as u64 > self.most {
            let error = Error::new(Code::LimitExceeded, format!("the files are too large: {}", self.limit));
            return Err(error.with_help("split them over several archives").into());
        }
        self.sink.write(bytes).inspect(|&length| self.written += length as u64)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.sink.flush()
    }
}
