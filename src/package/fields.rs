//! Little-endian fields, read with bounds checks or appended to a buffer.

use std::io::{self, Read};

use super::damaged;
use crate::Result;

/// Reads the fields of `part`, which an error names if they end early.
pub(super) struct Fields<R> {
    source: R,
    part: &'static str,
}

impl<R: Read> Fields<R> {
    pub fn new(source: R, part: &'static str) -> Self {
        Self { source, part }
    }

    pub fn fill(&mut self, buffer: &mut [u8]) -> Result<()> {
        self.source.read_exact(buffer).map_err(|cause| match cause.kind() {
            io::ErrorKind::UnexpectedEof => damaged(format_args!("{} ends early", self.part)),
            _ => cause.into(),
        })
    }

    pub fn array<const N: usize>(&mut self) -> Result<[u8; N]> {
        let mut bytes = [0; N];
        self.fill(&mut bytes).map(|()| bytes)
    }

    pub fn bytes(&mut self, length: u16) -> Result<Vec<u8>> {
        let mut bytes = vec![0; usize::from(length)];
        self.fill(&mut bytes).map(|()| bytes)
    }

    pub fn skip(&mut self, length: u16) -> Result<()> {
        self.bytes(length).map(drop)
    }

    /// Bytes that follow their own count.
    pub fn counted(&mut self) -> Result<Vec<u8>> {
        let length = self.u16()?;
        self.bytes(length)
    }

    pub fn u8(&mut self) -> Result<u8> {
        self.array().map(u8::from_le_bytes)
    }

    pub fn u16(&mut self) -> Result<u16> {
        self.array().map(u16::from_le_bytes)
    }

    pub fn u32(&mut self) -> Result<u32> {
        self.array().map(u32::from_le_bytes)
    }
}

pub(super) trait Append {
    fn u16s(&mut self, values: &[u16]);
    fn u32s(&mut self, values: &[u32]);
}

impl Append for Vec<u8> {
    fn u16s(&mut self, values: &[u16]) {
        self.extend(values.iter().flat_map(|value| value.to_le_bytes()));
    }

    fn u32s(&mut self, values: &[u32]) {
        self.extend(values.iter().flat_map(|value| value.to_le_bytes()));
    }
}
