//! Reading a cabinet, one block at a time.

use std::io::{self, BufReader, Read, Seek, SeekFrom};

use super::HAS_RESERVES;
use super::block::{Method, Unpacker, checksum, xor_of_words};
use crate::package::fields::Fields;
use crate::package::{MOST_BYTES, cut_off, damaged, over_expanding, paths, unsupported};
use crate::words::{count, number, quoted};
use crate::{Encoding, Result};

const HEADER_SIZE: u64 = 36;
const IS_PART_OF_SET: u16 = 3;
const NAME_IS_UTF8: u16 = 0x80;
const LONGEST_NAME: usize = 255;

/// A row of the file table.
pub(crate) struct Entry {
    pub name: String,
    pub size: u64,
    folder: usize,
    offset: u64,
}

struct Folder {
    start: u64,
    /// Where the next folder or the cabinet ends its room.
    end: u64,
    blocks: u16,
    method: Method,
}

/// How far the reading of the folders has come.
#[derive(Default)]
struct Position {
    folder: usize,
    blocks_read: u16,
    /// The next block's place in the file.
    next_block: u64,
    /// The place in the folder's unpacked stream.
    offset: u64,
    /// How much of the latest block lies beyond `offset`.
    unread: usize,
    /// Of all folders so far.
    unpacked: u64,
}

pub(crate) struct Cabinet<R> {
    source: BufReader<R>,
    folders: Vec<Folder>,
    /// In the order of their data.
    entries: Vec<Entry>,
    block_reserve: u8,
    unpacker: Unpacker,
    at: Position,
}

impl<R: Read + Seek> Cabinet<R> {
    pub fn open(source: R, encoding: Encoding) -> Result<Self> {
        let mut source = BufReader::new(source);
        let length = source.seek(SeekFrom::End(0))?;
        if length < HEADER_SIZE {
            return Err(cut_off(format_args!("it ends within its header, after {}", count(length, "byte"))));
        }
        source.seek(SeekFrom::Start(8))?;
        let mut header = Fields::new(&mut source, "its header");
        let [size, _, files_at, _] =
            [header.u32()?, header.u32()?, header.u32()?, header.u32()?].map(u64::from);
        let [minor, major] = header.array()?;
        let [folder_count, file_count, flags] = [header.u16()?, header.u16()?, header.u16()?];
        header.skip(4)?;
        // A signature may follow the stated size.
        if size > length {
            return Err(cut_off(format_args!("it has {} of its {} bytes", number(length), number(size))));
        }
        if major != 1 {
            return Err(damaged(format_args!("it states the unknown version {major}.{minor}")));
        }
        if flags & IS_PART_OF_SET != 0 {
            return Err(unsupported("the cabinet is one part of a set of several"));
        }
        let (header_reserve, folder_reserve, block_reserve) = match flags & HAS_RESERVES {
            0 => (0, 0, 0),
            _ => (header.u16()?, header.u8()?, header.u8()?),
        };
        header.skip(header_reserve)?;

        let folders = read_folders(&mut header, folder_count, folder_reserve, size)?;
        source.seek(SeekFrom::Start(files_at))?;
        let entries = read_entries(
            &mut Fields::new(&mut source, "its list of files"),
            file_count,
            folders.len(),
            encoding,
        )?;
        Ok(Self {
            source,
            folders,
            entries,
            block_reserve,
            unpacker: Unpacker::new(),
            at: Position::default(),
        })
    }

    pub fn entries(&self) -> &[Entry] {
        &self.entries
    }

    /// The content of an entry. Asking in order unpacks, and checks, every block up to it once.
    pub fn content(&mut self, entry: usize) -> Result<impl Read + '_> {
        let Entry { folder, offset, size, .. } = self.entries[entry];
        if size > 0 {
            if (folder, offset) < (self.at.folder, self.at.offset) {
                self.at = Position::default();
            }
            self.skip_to_folder(folder)?;
            let gap = offset - self.at.offset;
            io::copy(&mut self.take(gap), &mut io::sink())?;
        }
        Ok(self.take(size))
    }

    /// Checks the blocks that have not been read yet.
    pub fn check_rest(&mut self) -> Result<()> {
        self.skip_to_folder(self.folders.len())
    }

    fn skip_to_folder(&mut self, folder: usize) -> Result<()> {
        while self.at.folder < folder {
            while self.next_block()? {}
            self.at =
                Position { folder: self.at.folder + 1, unpacked: self.at.unpacked, ..Position::default() };
        }
        Ok(())
    }

    /// Whether the current folder had another block.
    fn next_block(&mut self) -> Result<bool> {
        let at = &mut self.at;
        let Some(folder) = self.folders.get(at.folder).filter(|folder| at.blocks_read < folder.blocks) else {
            return Ok(false);
        };
        if at.blocks_read == 0 {
            at.next_block = self.source.seek(SeekFrom::Start(folder.start))?;
            self.unpacker.forget();
        }
        let room = folder.end.saturating_sub(at.next_block);
        let mut block = Fields::new(self.source.by_ref().take(room), "a block of its data");
        let (stated_sum, packed_size, size) = (block.u32()?, block.u16()?, block.u16()?);
        let reserve = block.bytes(self.block_reserve.into())?;
        let data = block.bytes(packed_size)?;

        let fault = |what| damaged(format_args!("the block at byte {} {what}", number(at.next_block)));
        // 0 means that no sum was computed, and writers disagree on whether it covers the reserve.
        let sum = checksum(&data, size);
        if ![0, sum, sum ^ xor_of_words(&reserve)].contains(&stated_sum) {
            return Err(fault("does not match its checksum"));
        }
        self.unpacker.unpack(folder.method, &data, size.into()).map_err(fault)?;
        at.blocks_read += 1;
        at.next_block += (8 + reserve.len() + data.len()) as u64;
        at.unread = size.into();
        at.unpacked += u64::from(size);
        if at.unpacked > MOST_BYTES { Err(over_expanding()) } else { Ok(true) }
    }
}

/// The unpacked stream of the current folder.
impl<R: Read + Seek> Read for Cabinet<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.at.unread == 0 && !self.next_block()? {
            return Err(damaged("its list of files names more data than it holds").into());
        }
        let block = self.unpacker.latest();
        let length = (&block[block.len().saturating_sub(self.at.unread)..]).read(buffer)?;
        self.at.unread -= length;
        self.at.offset += length as u64;
        Ok(length)
    }
}

fn read_folders(table: &mut Fields<impl Read>, count: u16, reserve: u8, size: u64) -> Result<Vec<Folder>> {
    let mut folders = Vec::new();
    for _ in 0..count {
        let (start, blocks, kind) = (table.u32()?.into(), table.u16()?, table.u16()?);
        table.skip(reserve.into())?;
        let other = |name| format!("the cabinet is compressed with {name}, and only MSZIP can be read");
        let method = match kind & 0xF {
            0 => Method::Stored,
            1 => Method::MsZip,
            2 => return Err(unsupported(other("Quantum"))),
            3 => return Err(unsupported(other("LZX"))),
            _ => return Err(damaged(format_args!("it states the unknown compression {kind}"))),
        };
        folders.push(Folder { start, end: size, blocks, method });
    }
    // Folders that shared blocks would let a small file take any time to read.
    let mut by_start: Vec<&mut Folder> = folders.iter_mut().filter(|folder| folder.blocks > 0).collect();
    by_start.sort_by_key(|folder| folder.start);
    let mut end = size;
    for folder in by_start.into_iter().rev() {
        folder.end = end;
        end = end.min(folder.start);
    }
    Ok(folders)
}

fn read_entries(
    table: &mut Fields<impl Read>,
    count: u16,
    folders: usize,
    encoding: Encoding,
) -> Result<Vec<Entry>> {
    let mut entries = Vec::new();
    for _ in 0..count {
        let (size, offset, folder) = (table.u32()?.into(), table.u32()?.into(), table.u16()?.into());
        table.skip(4)?;
        let is_utf8 = table.u16()? & NAME_IS_UTF8 != 0;
        let name = paths::decode(&read_name(table)?, if is_utf8 { Encoding::default() } else { encoding });
        if folder >= folders {
            return Err(damaged(format_args!("the data of {} is missing", quoted(&name))));
        }
        entries.push(Entry { name, size, folder, offset });
    }
    if entries.iter().map(|entry| entry.size).sum::<u64>() > MOST_BYTES {
        return Err(over_expanding());
    }
    entries.sort_by_key(|entry| (entry.folder, entry.offset));
    let mut end = (0, 0);
    for entry in entries.iter().filter(|entry| entry.size > 0) {
        if (entry.folder, entry.offset) < end {
            return Err(damaged(format_args!("{} overlaps another member", quoted(&entry.name))));
        }
        end = (entry.folder, entry.offset + entry.size);
    }
    Ok(entries)
}

fn read_name(table: &mut Fields<impl Read>) -> Result<Vec<u8>> {
    let mut name = Vec::new();
    while name.len() <= LONGEST_NAME {
        match table.u8()? {
            0 => return Ok(name),
            byte => name.push(byte),
        }
    }
    Err(damaged("a member's name has no end"))
}
