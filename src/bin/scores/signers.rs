//! Whose signatures count.

use std::path::PathBuf;

use parlour::Result;
use parlour::deck::{Registration, Trust};

use crate::common::files::shell_word;
use crate::common::settings::{self, read};

#[derive(clap::Args)]
#[command(next_help_heading = "Signatures")]
pub struct Signers {
    /// Your registration file: its issuer is trusted, and it signs what you add, remove or restore
    #[arg(long, value_name = "FILE")]
    user: Option<PathBuf>,
    /// An issuer's public key to trust this time; may be repeated
    #[arg(long, value_name = "FILE")]
    trust: Vec<PathBuf>,
}

impl Signers {
    /// The files that these flags name.
    pub fn paths(&self) -> impl Iterator<Item = &PathBuf> {
        self.user.iter().chain(&self.trust)
    }

    /// The `--user` flag as it was given, for a suggested command.
    pub fn user_flag(&self) -> String {
        self.user.as_ref().map(|path| format!(" --user {}", shell_word(path))).unwrap_or_default()
    }

    /// The registration that `--user` names, and the issuers that `deck` would trust.
    pub fn load(&self) -> Result<(Option<Registration>, Trust)> {
        let user = self.user.as_deref().map(|path| read(path, Registration::from_bytes)).transpose()?;
        let remembered =
            || Some(Trust::from(&read(&settings::registration()?, Registration::from_bytes).ok()?));
        let own = user.as_ref().map(Trust::from).or_else(remembered).unwrap_or_default();
        Ok((user, settings::trust(own, &self.trust)?))
    }
}
