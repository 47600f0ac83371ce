//! Writing a cabinet of one folder.

use std::io::{self, SeekFrom, Write};

use super::HAS_RESERVES;
use super::block::{self, BLOCK_SIZE, Method};
use crate::Result;
use crate::package::contents::{Capped, DosTime, Fill, Sink};
use crate::package::fields::Append;
use crate::support::pipeline;

const MOST_FOLDER_BYTES: u64 = u16::MAX as u64 * BLOCK_SIZE as u64;
/// What one thread compresses at a time, and what is gathered for all of them.
const JOB_SIZE: usize = 4 * BLOCK_SIZE;
const BATCH_SIZE: usize = 32 * JOB_SIZE;
const ARCHIVE_ATTRIBUTE: u16 = 0x20;

/// All that is known of a cabinet before its data.
pub(crate) struct Outline<'a> {
    /// Short, in ASCII, and at most 65,535 of them.
    pub names: &'a [String],
    /// At most 255 bytes.
    pub folder_reserve: &'a [u8],
    pub method: Method,
    pub time: DosTime,
}

/// Streams the data, and then goes back to put the sizes into the tables.
pub(crate) fn write(outline: &Outline, threads: usize, out: &mut dyn Sink, fill: Fill<'_>) -> Result<()> {
    let start = out.stream_position()?;
    let mut sizes = vec![0; outline.names.len()];
    out.write_all(&outline.tables(&sizes, 0))?;

    let blocks =
        Blocks { out: &mut *out, method: outline.method, threads, history: Vec::new(), plain: Vec::new() };
    let mut folder = Capped::new(blocks, MOST_FOLDER_BYTES, "a cabinet holds less than 2 GiB");
    for (index, size) in sizes.iter_mut().enumerate() {
        let before = folder.written;
        fill(index, &mut folder)?;
        *size = (folder.written - before) as u32;
    }
    folder.sink.write_batch()?;

    let end = out.stream_position()?;
    out.seek(SeekFrom::Start(start))?;
    out.write_all(&outline.tables(&sizes, (end - start) as u32))?;
    out.seek(SeekFrom::Start(end))?;
    Ok(out.flush()?)
}

impl Outline<'_> {
    /// The header and the tables of folders and files.
    fn tables(&self, sizes: &[u32], cabinet_size: u32) -> Vec<u8> {
        let mut files = Vec::new();
        let mut offset = 0;
        for (name, &size) in self.names.iter().zip(sizes) {
            files.u32s(&[size, offset]);
            files.u16s(&[0, self.time.date, self.time.time, ARCHIVE_ATTRIBUTE]);
            files.extend(name.bytes().chain([0]));
            offset += size;
        }
        let files_at = 48 + self.folder_reserve.len() as u32;
        let (folders, set_id, index_in_set) = (1, 1, 0);

        let mut tables = b"MSCF".to_vec();
        tables.u32s(&[0, cabinet_size, 0, files_at, 0]);
        tables.extend([3, 1]);
        tables.u16s(&[folders, self.names.len() as u16, HAS_RESERVES, set_id, index_in_set]);
        tables.extend([0, 0, self.folder_reserve.len() as u8, 0]);
        tables.u32s(&[files_at + files.len() as u32]);
        tables.u16s(&[offset.div_ceil(BLOCK_SIZE as u32) as u16, self.method as u16]);
        tables.extend(self.folder_reserve);
        tables.extend(files);
        tables
    }
}

/// Cuts a folder's stream into blocks.
struct Blocks<W> {
    out: W,
    method: Method,
    threads: usize,
    /// The block before `plain`.
    history: Vec<u8>,
    plain: Vec<u8>,
}

impl<W: Write> Blocks<W> {
    fn write_batch(&mut self) -> io::Result<()> {
        fn last_block(bytes: &[u8]) -> &[u8] {
            &bytes[bytes.len().saturating_sub(BLOCK_SIZE)..]
        }
        let method = self.method;
        let histories = std::iter::once(&self.history[..]).chain(self.plain.chunks(JOB_SIZE).map(last_block));
        pipeline::in_order(
            self.threads,
            histories.zip(self.plain.chunks(JOB_SIZE)),
            |(history, plain)| block::pack(method, history, plain),
            |blocks| self.out.write_all(&blocks),
        )?;
        self.history = last_block(&self.plain).to_vec();
        self.plain.clear();
        Ok(())
    }
}

impl<W: Write> Write for Blocks<W> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if self.plain.len() == BATCH_SIZE {
            self.write_batch()?;
        }
        let taken = bytes.len().min(BATCH_SIZE - self.plain.len());
        self.plain.extend(&bytes[..taken]);
        Ok(taken)
    }

    /// Only a folder's last block may be short, so nothing can go out early.
    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
