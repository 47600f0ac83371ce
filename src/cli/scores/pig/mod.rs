//! `scores pig`: the score of a game at a real table.

use crate::Result;
use crate::cli::console::{Console, Status};

#[derive(clap::Subcommand)]
pub(super) enum Verb {}

impl Verb {
    pub fn run(self, _console: &mut Console) -> Result<Status> {
        match self {}
    }
}
