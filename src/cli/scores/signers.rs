//! Whose signatures count.

use std::path::{Path, PathBuf};

use crate::Result;
use crate::cli::deck::settings;
use crate::cli::files;
use crate::deck::{MAX_FILE_SIZE, Registration, Trust};

#[derive(clap::Args)]
#[command(next_help_heading = "Signatures")]
pub(super) struct Signers {
    /// Your Tralihs registration: its issuer is trusted, and `add` signs the entry with it
    #[arg(long, value_name = "FILE")]
    user: Option<PathBuf>,
    /// The public key of an issuer whose registrations count, beside those of `deck trust`
    #[arg(long, value_name = "FILE")]
    trust: Vec<PathBuf>,
}

impl Signers {
    /// The registration that `--user` names, and the trusted issuers.
    pub fn load(&self) -> Result<(Option<Registration>, Trust)> {
        let read = |path: &Path| {
            let bytes = files::read(path, MAX_FILE_SIZE)?;
            Registration::from_bytes(&bytes).map_err(|error| error.in_file(files::name(path)))
        };
        let user = self.user.as_deref().map(read).transpose()?;
        let trust = settings::trust(user.as_ref().map(Trust::from).unwrap_or_default(), &self.trust)?;
        Ok((user, trust))
    }
}
