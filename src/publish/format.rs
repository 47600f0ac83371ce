//! Rewriting a pack in the standard layout.

use std::io::{self, BufWriter, Read, Write};

use serde::Serialize;
use sha2::{Digest, Sha256};

use super::files::with_pack;
use super::input::Input;
use crate::{Encoding, Result, spp};

/// What the standard layout does to a pack.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Formatted {
    /// Whether any byte differs.
    pub changed: bool,
    /// How many problems it fixes.
    #[serde(rename = "mended")]
    pub fixed: u64,
}

/// Writes a pack to `out` in the standard layout. For a dry run, write to [`io::sink`].
/// It is read in `encoding` unless it states its own, and written in UTF-8.
///
/// # Errors
/// The first error that needs someone's judgement. The output is then incomplete.
pub fn format(pack: &Input, encoding: Encoding, out: impl Write) -> Result<Formatted> {
    with_pack(pack, |source| {
        let mut before = Hashing { stream: source, hash: Sha256::new() };
        let mut after = Hashing { stream: out, hash: Sha256::new() };
        let buffer = BufWriter::with_capacity(1 << 16, &mut after as &mut dyn Write);
        let fixed = spp::format_with(&mut before as &mut dyn Read, buffer, encoding)?;
        Ok(Formatted { changed: before.hash.finalize() != after.hash.finalize(), fixed })
    })
}

struct Hashing<S> {
    stream: S,
    hash: Sha256,
}

impl<S: Read> Read for Hashing<S> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.stream.read(buffer).inspect(|&length| self.hash.update(&buffer[..length]))
    }
}

impl<S: Write> Write for Hashing<S> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.stream.write(bytes).inspect(|&length| self.hash.update(&bytes[..length]))
    }

    fn flush(&mut self) -> io::Result<()> {
        self.stream.flush()
    }
}
