//! One data block: its checksum and its compression.

use flate2::{Compress, Compression, Decompress, FlushCompress, FlushDecompress, Status};

use crate::package::fields::Append;

/// What a full block unpacks to, which is also how far back MSZIP may refer.
pub(super) const BLOCK_SIZE: usize = 1 << 15;
const MSZIP_MARK: &[u8] = b"CK";
/// On packs, 5 loses to other cabinet makers in size, and 7 in time.
const LEVEL: u32 = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Method {
    Stored = 0,
    MsZip = 1,
}

/// The checksum of a block whose bytes in the file are `data`.
pub(super) fn checksum(data: &[u8], unpacked_size: u16) -> u32 {
    xor_of_words(data) ^ data.len() as u32 ^ (u32::from(unpacked_size) << 16)
}

/// The bytes after the last whole word count as a big-endian number.
pub(super) fn xor_of_words(data: &[u8]) -> u32 {
    let (words, rest) = data.as_chunks();
    let rest = rest.iter().fold(0, |number, &byte| (number << 8) | u32::from(byte));
    words.iter().fold(rest, |sum, &word| sum ^ u32::from_le_bytes(word))
}

/// The blocks, with their headers, that hold `plain`. They may refer back into `history`, which precedes it.
pub(super) fn pack<'a>(method: Method, mut history: &'a [u8], plain: &'a [u8]) -> Vec<u8> {
    let mut deflater = (method == Method::MsZip).then(|| Compress::new(Compression::new(LEVEL), false));
    let mut blocks = Vec::new();
    for piece in plain.chunks(BLOCK_SIZE) {
        let deflated = deflater.as_mut().map(|deflater| deflate(deflater, history, piece));
        let data = deflated.as_deref().unwrap_or(piece);
        blocks.u32s(&[checksum(data, piece.len() as u16)]);
        blocks.u16s(&[data.len() as u16, piece.len() as u16]);
        blocks.extend(data);
        history = piece;
    }
    blocks
}

fn deflate(deflater: &mut Compress, history: &[u8], plain: &[u8]) -> Vec<u8> {
    let mut data = Vec::with_capacity(2 * BLOCK_SIZE);
    data.extend(MSZIP_MARK);
    deflater.reset();
    let is_deflated = deflater.set_dictionary(history).is_ok()
        && matches!(deflater.compress_vec(plain, &mut data, FlushCompress::Finish), Ok(Status::StreamEnd));
    // A block may grow by only 12 bytes, so what does not shrink goes into one final, stored deflate block.
    if !is_deflated || data.len() > plain.len() {
        data.truncate(MSZIP_MARK.len());
        data.push(1);
        data.u16s(&[plain.len() as u16, !(plain.len() as u16)]);
        data.extend(plain);
    }
    data
}

/// Unpacks a folder's blocks one after another.
pub(super) struct Unpacker {
    inflater: Decompress,
    /// Up to a block's worth of history, and then the latest block.
    window: Vec<u8>,
    latest: usize,
}

impl Unpacker {
    pub fn new() -> Self {
        Self { inflater: Decompress::new(false), window: Vec::new(), latest: 0 }
    }

    pub fn forget(&mut self) {
        self.window.clear();
        self.latest = 0;
    }

    pub fn latest(&self) -> &[u8] {
        &self.window[self.latest..]
    }

    /// The error ends a sentence about the block.
    pub fn unpack(&mut self, method: Method, data: &[u8], size: usize) -> Result<(), &'static str> {
        if !(1..=BLOCK_SIZE).contains(&size) {
            return Err("states an impossible size");
        }
        self.window.drain(..self.window.len().saturating_sub(BLOCK_SIZE));
        self.latest = self.window.len();
        match method {
            Method::Stored => self.window.extend(data),
            Method::MsZip => self.inflate(data, size).ok_or("cannot be decompressed")?,
        }
        if self.latest().len() == size { Ok(()) } else { Err("does not have its stated size") }
    }

    fn inflate(&mut self, data: &[u8], size: usize) -> Option<()> {
        let stream = data.strip_prefix(MSZIP_MARK)?;
        self.inflater.reset(false);
        self.inflater.set_dictionary(&self.window).ok()?;
        // The spare byte shows a block that is longer than it says.
        self.window.resize(self.latest + size + 1, 0);
        let status =
            self.inflater.decompress(stream, &mut self.window[self.latest..], FlushDecompress::Finish);
        self.window.truncate(self.latest + self.inflater.total_out() as usize);
        (status.ok()? == Status::StreamEnd || self.latest().len() > size).then_some(())
    }
}
