//! The verbs that rate puzzles and make new ones.

mod generate;
mod histogram;
mod rate;
mod report;

use crate::common::console::{Console, Status};
use parlour::Result;

#[derive(clap::Subcommand)]
pub enum Verb {
    Rate(rate::Rate),
    Generate(generate::Generate),
}

impl Verb {
    pub fn run(self, console: &mut Console) -> Result<Status> {
        match self {
            Self::Rate(verb) => verb.run(console),
            Self::Generate(verb) => verb.run(console),
        }
    }
}
