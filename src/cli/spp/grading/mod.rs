//! The verbs that rate puzzles and make new ones.

mod generate;
mod histogram;

use crate::Result;
use crate::cli::console::{Console, Status};

#[derive(clap::Subcommand)]
pub(super) enum Verb {
    Generate(generate::Generate),
}

impl Verb {
    pub fn run(self, console: &mut Console) -> Result<Status> {
        match self {
            Self::Generate(verb) => verb.run(console),
        }
    }
}
