//! The `scores` command.

mod pig;

use std::process::ExitCode;

use super::console::{Console, OutputFlags, Status};
use super::launch::{self, Manual, Program};
use crate::Result;

/// Runs `scores` on this process's arguments.
pub fn main() -> ExitCode {
    launch::main::<Arguments>()
}

/// Keep score tables, and check game records by the rules
#[derive(clap::Parser)]
#[command(name = "scores", version)]
struct Arguments {
    #[command(subcommand)]
    verb: Verb,
    #[command(flatten)]
    flags: OutputFlags,
}

#[derive(clap::Subcommand)]
enum Verb {
    /// Keep the score of a game of Pig at a real table
    #[command(subcommand)]
    Pig(pig::Verb),
    #[command(flatten)]
    Manual(Manual),
}

impl Program for Arguments {
    fn flags(&self) -> OutputFlags {
        self.flags
    }

    fn run(self, console: &mut Console) -> Result<Status> {
        match self.verb {
            Verb::Pig(verb) => verb.run(console),
            Verb::Manual(verb) => verb.run::<Self>(console),
        }
    }
}
