//! A table's file: a header, and then a line for each event. It only grows.

use std::fs::{self, File};
use std::io::{self, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use parlour::diagnostic::Code;
use parlour::store::{Overwrite, read_file};
use parlour::{Error, Result};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::event::{Event, FORMAT, Header, VERSION};
use crate::limits;

pub const EXTENSION: &str = "jsonl";

/// The file is open only during a write, so that idle tables hold no descriptors.
#[derive(Debug)]
pub struct Journal {
    path: PathBuf,
    /// The bytes of its whole lines. Anything after them is left from a write that did not finish.
    length: u64,
}

impl Journal {
    pub fn create(path: PathBuf, header: &Header) -> Result<Self> {
        let line = line_of(header);
        let mut file = Overwrite::default().create(&path)?;
        file.write_all(&line)?;
        file.commit()?;
        Ok(Self { path, length: line.len() as u64 })
    }

    pub fn open(path: PathBuf) -> Result<(Self, Header, Vec<Event>)> {
        #[derive(Deserialize)]
        struct Envelope {
            format: String,
            version: u64,
        }
        let bytes = read_file(&path, 2 * limits::JOURNAL_BYTES)?;
        let mut lines: Vec<&[u8]> = bytes.split_inclusive(|&byte| byte == b'\n').collect();
        // A kill leaves the last line short, and a power cut may leave zeros in it. Nobody was told of either.
        lines.pop_if(|line| !line.ends_with(b"\n") || line.contains(&0));

        let first = lines.first().copied().unwrap_or_default();
        let Envelope { format, version } = parse(first, 1)?;
        if format != FORMAT {
            return Err(Error::new(Code::WrongFormat, "this is not the journal of a table"));
        }
        if version > VERSION {
            let message =
                format!("this journal has version {version}, and this server reads up to {VERSION}");
            return Err(Error::new(Code::LaterVersion, message));
        }
        let header = parse(first, 1)?;
        let events = lines.iter().zip(1..).skip(1).map(|(line, number)| parse(line, number));
        let events = events.collect::<Result<_>>()?;
        // The last line may have been written and not yet flushed, and from now on it counts.
        File::options().write(true).open(&path)?.sync_data()?;
        Ok((Self { path, length: lines.iter().map(|line| line.len() as u64).sum() }, header, events))
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    pub fn is_full(&self) -> bool {
        self.length >= limits::JOURNAL_BYTES
    }

    /// Returns once the event would survive a power cut.
    pub async fn append(&mut self, event: &Event) -> Result<()> {
        let (path, start, line) = (self.path.clone(), self.length, line_of(event));
        let end = start + line.len() as u64;
        let written = tokio::task::spawn_blocking(move || write_at(&path, start, &line)).await;
        let written = written.map_err(io::Error::other).flatten();
        written.map_err(|cause| Error::io("write", &self.path, cause))?;
        self.length = end;
        Ok(())
    }

    pub fn remove(&self) -> Result<()> {
        fs::remove_file(&self.path).map_err(|cause| Error::io("remove", &self.path, cause))
    }
}

fn write_at(path: &Path, start: u64, line: &[u8]) -> io::Result<()> {
    let mut file = File::options().write(true).open(path)?;
    if file.seek(SeekFrom::End(0))? > start {
        file.set_len(start)?;
    }
    file.seek(SeekFrom::Start(start))?;
    // A line whose flush failed is refused, so it must not come back with a restart.
    file.write_all(line).and_then(|()| file.sync_data()).inspect_err(|_| _ = file.set_len(start))
}

fn line_of(value: &impl Serialize) -> Vec<u8> {
    let mut line = serde_json::to_vec(value).expect("JSON takes any event");
    line.push(b'\n');
    line
}

fn parse<T: DeserializeOwned>(line: &[u8], number: usize) -> Result<T> {
    serde_json::from_slice(line)
        .map_err(|cause| Error::new(Code::BadJson, format!("line {number} is damaged: {cause}")))
}
