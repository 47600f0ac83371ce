//! `spp fmt`.

use std::io::{self, BufWriter, Read, Write};
use std::path::{Path, PathBuf};

use serde_json::json;
use sha2::{Digest, Sha256};

use crate::common::batch::{self, Batch};
use crate::common::console::{Console, Status};
use crate::common::files::{self, Output};
use crate::pack_file::{failure, packs_at};
use parlour::store::file::Lock;
use parlour::words::count;
use parlour::{Error, Result, spp};

/// Rewrite packs in the standard layout, and fix what has only one meaning
///
/// The order of the puzzles, comments, credits and unknown elements are kept. A pack with an error that
/// needs your judgement is left as it is.
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  spp fmt Acme-Easy.spp\n  spp fmt --check packs/")]
pub struct Fmt {
    /// Packs or folders of packs; - goes from standard input to standard output
    #[arg(required = true, value_name = "PACK")]
    paths: Vec<PathBuf>,
    /// Change nothing, and exit with 1 if a pack would change
    #[arg(long)]
    check: bool,
}

struct Formatted {
    changed: bool,
    fixed: u64,
}

impl Fmt {
    pub fn run(self, console: &mut Console) -> Result<Status> {
        let mut batch = Batch::new();
        for input in self.paths.iter().flat_map(|path| packs_at(path)) {
            let formatted = input.and_then(|path| {
                Ok((self.format(&path, console).map_err(|error| failure(error, &path))?, path))
            });
            match formatted {
                Ok((Formatted { changed, fixed }, path)) => {
                    batch.worsen(if changed && self.check { Status::Invalid } else { Status::Done });
                    batch.pass(&path, json!({ "changed": changed, "fixed": fixed }));
                    if self.check || !files::is_standard(&path) {
                        console.line(batch::outcome(&path, self.outcome(changed, fixed)))?;
                    }
                }
                Err(error) if error.io_kind() == Some(io::ErrorKind::BrokenPipe) => return Err(error),
                Err(error) => {
                    batch.fail(error.path().unwrap_or(Path::new("")), json!({}), &error, console);
                    if !error.is_io() && !console.wants_json() {
                        console.notice("\nThe pack is unchanged. `spp validate` lists all its problems.");
                    }
                }
            }
        }
        batch.finish(json!({}), console)
    }

    fn outcome(&self, changed: bool, fixed: u64) -> String {
        match (changed, self.check, fixed) {
            (false, ..) => "already in the standard layout".to_owned(),
            (true, true, 0) => "would be reformatted".to_owned(),
            (true, true, _) => format!("would be reformatted, with {} fixed", count(fixed, "problem")),
            (true, false, 0) => "reformatted".to_owned(),
            (true, false, _) => format!("reformatted, with {} fixed", count(fixed, "problem")),
        }
    }

    fn format(&self, path: &Path, console: &mut Console) -> Result<Formatted> {
        let progress = console.progress("formatting", None);
        let open = || Ok::<_, Error>(progress.counting(files::open(path)?));
        if files::is_standard(path) && !self.check {
            console.admit(path)?;
            // Nothing is printed of a pack that turns out to be broken.
            let mut pack = Vec::new();
            let formatted = compare(open()?, &mut pack)?;
            io::stdout().write_all(&pack)?;
            return Ok(formatted);
        }
        // A dry run first, so that a tidy pack keeps its date and needs no right to write.
        let formatted = compare(open()?, &mut io::sink())?;
        if formatted.changed && !self.check {
            let _lock = Lock::acquire(path)?;
            let mut output = Output::in_place(path)?;
            spp::format(&mut open()? as &mut dyn Read, &mut output)?;
            output.commit()?;
        }
        Ok(formatted)
    }
}

/// Formats `source` into `out`, and tells whether the bytes differ.
fn compare(source: impl Read, out: &mut dyn Write) -> Result<Formatted> {
    let mut before = Hashing { stream: source, hash: Sha256::new() };
    let mut after = Hashing { stream: out, hash: Sha256::new() };
    let fixed = spp::format(&mut before as &mut dyn Read, BufWriter::with_capacity(1 << 16, &mut after))?;
    Ok(Formatted { changed: before.hash.finalize() != after.hash.finalize(), fixed })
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
