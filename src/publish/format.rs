//! Rewriting a pack in the standard layout.

use std::io::{self, BufWriter, Read, Write};

use serde::Serialize;
use sha2::{Digest, Sha256};

use super::files::with_pack;
use super::input::Input;
use crate::spp::{Fixer, fixer};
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

/// Applies a pack's safe fixes, and writes it to `out` in the standard layout. For a dry run, write to [`io::sink`].
/// It is read in `encoding` unless it states its own, and written in UTF-8.
///
/// A stream is held in memory, and so is a pack that has to be fixed before it can be read.
///
/// # Errors
/// The first error that needs someone's judgement. The output is then incomplete.
pub fn format(pack: &Input, encoding: Encoding, mut out: impl Write) -> Result<Formatted> {
    with_pack(pack, |source| {
        if source.rewind().is_ok() {
            let needs_fixing = fixer::needs_fixing(source, encoding)?;
            source.rewind()?;
            if !needs_fixing {
                return lay_out(source, encoding, &mut out);
            }
        }
        let mut read = Recording { source, bytes: Vec::new() };
        if !fixer::needs_fixing(&mut read, encoding)? {
            return lay_out(&mut &read.bytes[..], encoding, &mut out);
        }
        let Recording { source, mut bytes } = read;
        source.read_to_end(&mut bytes)?;
        let (fixed, fixes) = Fixer::default().fix_with(None, &bytes, encoding)?;
        match lay_out(&mut &fixed[..], encoding, &mut out) {
            Ok(laid_out) => Ok(Formatted {
                changed: laid_out.changed || fixed != bytes,
                fixed: fixes.fixed + laid_out.fixed,
            }),
            Err(error) if error.is_io() => Err(error),
            Err(error) => Err(fixer::placed_in_original(error.into_diagnostic(), &bytes, encoding).into()),
        }
    })
}

fn lay_out(source: &mut dyn Read, encoding: Encoding, out: &mut dyn Write) -> Result<Formatted> {
    let mut before = Hashing { stream: source, hash: Sha256::new() };
    let mut after = Hashing { stream: out, hash: Sha256::new() };
    let buffer = BufWriter::with_capacity(1 << 16, &mut after as &mut dyn Write);
    let fixed = spp::format_with(&mut before as &mut dyn Read, buffer, encoding)?;
    Ok(Formatted { changed: before.hash.finalize() != after.hash.finalize(), fixed })
}

/// Keeps what is read, so that a stream which is no pack is refused without being read to its end.
struct Recording<'a> {
    source: &'a mut dyn Read,
    bytes: Vec<u8>,
}

impl Read for Recording<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.source.read(buffer).inspect(|&length| self.bytes.extend_from_slice(&buffer[..length]))
    }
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
