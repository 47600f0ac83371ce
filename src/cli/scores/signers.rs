//! Whose signatures count.

use std::path::{Path, PathBuf};

use crate::Result;
use crate::cli::files;
use crate::deck::{Issuer, MAX_FILE_SIZE, Registration, Trust};

#[derive(clap::Args)]
#[command(next_help_heading = "Signatures")]
pub(super) struct Signers {
    /// Your Tralihs registration: its issuer is trusted, and `add` signs the entry with it
    #[arg(long, value_name = "FILE")]
    user: Option<PathBuf>,
    /// The public key of an issuer whose registrations count
    #[arg(long, value_name = "FILE")]
    trust: Vec<PathBuf>,
}

impl Signers {
    /// The registration that `--user` names, and the trusted issuers.
    pub fn load(&self) -> Result<(Option<Registration>, Trust)> {
        let user = self.user.as_deref().map(|path| load(path, Registration::from_bytes)).transpose()?;
        let mut trust = user.as_ref().map(Trust::from).unwrap_or_default();
        for path in &self.trust {
            trust.add(&load(path, Issuer::from_bytes)?);
        }
        Ok((user, trust))
    }
}

fn load<T>(path: &Path, parse: fn(&[u8]) -> Result<T>) -> Result<T> {
    parse(&files::read(path, MAX_FILE_SIZE)?).map_err(|error| error.in_file(files::name(path)))
}
