//! A secret key and its public half, as two files.

use std::path::PathBuf;

use super::outbox::Outbox;
use super::session::read;
use crate::common::console::Console;
use crate::common::files::suggest_force;
use parlour::deck::{AnyFile, PublicKey};
use parlour::store::{Destination, Overwrite};
use parlour::{Error, Result};

/// Writes the `fresh` secret key and, beside it, its public half, whose key and path it gives.
///
/// A key that a killed run left without its half is kept instead, if `public_half` takes it.
pub fn write_key_pair(
    outbox: &Outbox,
    inputs: &[PathBuf],
    console: &Console,
    fresh: AnyFile,
    public_half: impl Fn(&AnyFile) -> Option<(PublicKey, AnyFile)>,
) -> Result<(PublicKey, PathBuf)> {
    let public_path = outbox.output.with_extension("pub");
    if public_path == outbox.output {
        return Err(Error::usage("the public half is written to a .pub file, so give -o another ending"));
    }
    let is_half_done = outbox.output.is_file() && !public_path.exists();
    let left = is_half_done.then(|| read(&outbox.output, AnyFile::from_bytes).ok()).flatten();
    let destination = Destination::new(&public_path).overwrite(Overwrite::new(outbox.force, inputs));
    let (key, public) = match left.as_ref().and_then(&public_half) {
        Some(half) => half,
        None => {
            let half = public_half(&fresh).expect("a new key has a public half");
            // The key comes first, so that nobody is told to force what only another name can fix.
            outbox.place(inputs).map(|place| place.check(&fresh)).transpose().map_err(suggest_force)?;
            destination.check(&half.1).map_err(suggest_force)?;
            outbox.write(&fresh, inputs, console)?;
            half
        }
    };
    destination.write(&public).map_err(suggest_force)?;
    Ok((key, public_path))
}
