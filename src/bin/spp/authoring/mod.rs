//! The verbs for authoring packs.

mod add;
mod build;
mod convert;
mod folder;
mod prompt;
mod sources;

use crate::common::console::{Console, Status};
use parlour::Result;

#[derive(clap::Subcommand)]
pub enum Verb {
    Add(add::Add),
    Convert(convert::Convert),
    Build(Box<build::Build>),
}

impl Verb {
    pub fn run(self, console: &mut Console) -> Result<Status> {
        match self {
            Self::Add(verb) => verb.run(console),
            Self::Convert(verb) => verb.run(console),
            Self::Build(verb) => verb.run(console),
        }
    }
}
