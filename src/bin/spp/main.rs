//! The `spp` command.

#[macro_use]
#[path = "../common/mod.rs"]
mod common;

mod authoring;
mod checking;
mod flags;
mod grading;
mod pack_file;
mod problems;
mod shipping;

use std::process::ExitCode;

use self::flags::Threads;
use crate::common::console::{Console, OutputFlags, Status};
use crate::common::launch::{self, Program};
use crate::common::manual::Manual;
use parlour::Result;

/// Runs `spp` on this process's arguments.
fn main() -> ExitCode {
    launch::main::<Arguments>()
}

/// Check, convert, rate, generate, print and package Sudoku puzzle packs
#[derive(clap::Parser)]
#[command(
    name = "spp",
    version,
    after_help = "Examples:\n  spp validate Acme-Easy.spp\n  spp convert puzzles.txt -o Acme-Easy.spp\n  \
                  spp package Acme-Easy.spp -o Acme-Easy.cab"
)]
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
