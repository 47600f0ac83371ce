//! The verbs that check, show and tidy packs.

mod explain;
mod fmt;
mod info;
mod meta;
mod show;
mod validate;

use crate::common::console::{Console, Status};
use parlour::Result;

#[derive(clap::Subcommand)]
pub enum Verb {
    Validate(validate::Validate),
    Explain(explain::Explain),
    Fmt(fmt::Fmt),
    Info(info::Info),
    Show(show::Show),
    Meta(Box<meta::Meta>),
}

impl Verb {
    pub fn run(self, console: &mut Console) -> Result<Status> {
        match self {
            Self::Validate(verb) => verb.run(console),
            Self::Explain(verb) => verb.run(console),
            Self::Fmt(verb) => verb.run(console),
            Self::Info(verb) => verb.run(console),
            Self::Show(verb) => verb.run(console),
            Self::Meta(verb) => verb.run(console),
        }
    }
}
