//! The `spp` command.

mod authoring;
mod checking;
mod grading;
mod shipping;

use std::process::ExitCode;

use super::console::{Console, OutputFlags, Status};
use super::launch::{self, Manual, Program};
use crate::Result;

/// Runs `spp` on this process's arguments.
pub fn main() -> ExitCode {
    launch::main::<Arguments>()
}

/// Check, convert, rate, generate, print and package Sudoku puzzle packs
#[derive(clap::Parser)]
#[command(name = "spp", version)]
struct Arguments {
    #[command(subcommand)]
    verb: Verb,
    #[command(flatten)]
    flags: OutputFlags,
}

#[derive(clap::Subcommand)]
enum Verb {
    #[command(flatten)]
    Checking(checking::Verb),
    #[command(flatten)]
    Authoring(authoring::Verb),
    #[command(flatten)]
    Grading(grading::Verb),
    #[command(flatten)]
    Shipping(shipping::Verb),
    #[command(flatten)]
    Manual(Manual),
}

impl Program for Arguments {
    fn flags(&self) -> OutputFlags {
        self.flags
    }

    fn run(self, console: &mut Console) -> Result<Status> {
        match self.verb {
            Verb::Checking(verb) => verb.run(console),
            Verb::Authoring(verb) => verb.run(console),
            Verb::Grading(verb) => verb.run(console),
            Verb::Shipping(verb) => verb.run(console),
            Verb::Manual(verb) => verb.run::<Self>(console),
        }
    }
}

/// The flag of every verb that solves.
#[derive(Clone, Copy, clap::Args)]
struct Threads {
    /// How many threads to work on [default: one for each core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..))]
    threads: Option<u16>,
}

impl Threads {
    /// The count as the library takes it: 0 for all cores.
    fn get(self) -> usize {
        self.threads.map_or(0, usize::from)
    }
}
