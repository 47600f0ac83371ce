//! What JavaScript does for the module. `bridge.ts` is the other side.

use std::io::{self, Read, Seek, SeekFrom};

use serde::Deserialize;

use crate::json::Json;

/// The most bytes that one call brings in.
const BLOCK: usize = 1 << 15;

// The host writes only into the block that it is lent, and its reads are checked against the memory's bounds.
#[link(wasm_import_module = "host")]
unsafe extern "C" {
    safe fn size(file: usize) -> usize;
    safe fn read(file: usize, offset: usize, block: &mut [u8; BLOCK], length: usize) -> bool;
    safe fn output(address: *const u8, length: usize) -> usize;
    safe fn event(address: *const u8, length: usize) -> bool;
    safe fn reply(address: *const u8, length: usize);
}

/// A file that JavaScript holds. In a request it is its number.
#[derive(Clone, Copy, Deserialize)]
#[serde(from = "usize")]
pub struct File {
    number: usize,
    position: u64,
}

impl From<usize> for File {
    fn from(number: usize) -> Self {
        Self { number, position: 0 }
    }
}

impl File {
    pub fn bytes(mut self) -> io::Result<Vec<u8>> {
        let mut bytes = Vec::new();
        bytes.try_reserve_exact(size(self.number))?;
        self.read_to_end(&mut bytes)?;
        Ok(bytes)
    }
}

impl Read for File {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let left = (size(self.number) as u64).saturating_sub(self.position);
        let length = buffer.len().min(left as usize).min(BLOCK);
        if length > 0 {
            let mut block = [0; BLOCK];
            going_on(read(self.number, self.position as usize, &mut block, length))?;
            buffer[..length].copy_from_slice(&block[..length]);
            self.position += length as u64;
        }
        Ok(length)
    }
}

impl Seek for File {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        let position = match to {
            SeekFrom::Start(position) => Some(position),
            SeekFrom::Current(offset) => self.position.checked_add_signed(offset),
            SeekFrom::End(offset) => (size(self.number) as u64).checked_add_signed(offset),
        };
        self.position = position.ok_or(io::ErrorKind::InvalidInput)?;
        Ok(self.position)
    }
}

/// Hands a file over, and gives its number.
pub fn send_file(bytes: &[u8]) -> usize {
    output(bytes.as_ptr(), bytes.len())
}

/// Tells the caller's listener. It fails if that has thrown.
pub fn send_event(value: &Json) -> io::Result<()> {
    going_on(event(value.text().as_ptr(), value.text().len()))
}

pub fn send_reply(text: &str) {
    reply(text.as_ptr(), text.len());
}

fn going_on(goes_on: bool) -> io::Result<()> {
    if goes_on { Ok(()) } else { Err(io::Error::other("the caller has stopped the job")) }
}
