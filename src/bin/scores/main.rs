//! The `scores` command.

#[macro_use]
#[path = "../common/mod.rs"]
mod common;

mod add;
mod export;
mod flags;
mod import;
mod league;
mod merge;
mod new;
mod pig;
mod remove;
mod repair;
mod show;
mod signers;
mod table_file;
mod verify;

use std::process::ExitCode;

use parlour::Result;

use crate::common::console::{Console, OutputFlags, Status};
use crate::common::launch::{self, Program};
use crate::common::manual::Manual;

/// Runs `scores` on this process's arguments.
fn main() -> ExitCode {
    launch::main::<Arguments>()
}

/// Keep score tables, and check game records by the rules
#[derive(clap::Parser)]
#[command(
    name = "scores",
    version,
    after_help = "Examples:\n  scores new times.json --game 4digits\n  scores add times.json --player Ann --value 1:36.3\n  \
                  scores export times.json -o times.html"
)]
struct Arguments {
    #[command(subcommand)]
    verb: Verb,
    #[command(flatten)]
    flags: OutputFlags,
}

#[derive(clap::Subcommand)]
enum Verb {
    /// Make an empty table
    New(new::New),
    /// Add a result, and show the table with it marked
    Add(add::Add),
    /// Show the top entries, or all
    Show(show::Show),
    /// Hide an entry, which stays in the file
    Remove(remove::Remove),
    /// Bring a removed entry back
    Restore(remove::Restore),
    /// Add the results in score files of 4digits, GNOME and KDE games, or in CSV files
    Import(import::Import),
    /// Write a table as an HTML page, Markdown, CSV or a 4digits file
    Export(export::Export),
    /// Rank players across tables and dates, for a season
    League(league::League),
    /// Join tables, keeping each result once
    Merge(merge::Merge),
    /// Save the entries that can still be read from a damaged table
    Repair(repair::Repair),
    /// Check tables and game records by replaying the games
    Verify(verify::Verify),
    /// Keep the score of a game of Pig at a real table
    #[command(subcommand)]
    #[command(after_help = "Examples:\n  scores pig new friday.json Ann Bo Cy Di\n  \
                            scores pig add friday.json Ann=QS,10C Bo=JD,2H-5H Cy=rest")]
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
            Verb::New(verb) => verb.run(console),
            Verb::Add(verb) => verb.run(console),
            Verb::Show(verb) => verb.run(console),
            Verb::Remove(verb) => verb.run(console),
            Verb::Restore(verb) => verb.run(console),
            Verb::Import(verb) => verb.run(console),
            Verb::Export(verb) => verb.run(console),
            Verb::League(verb) => verb.run(console),
            Verb::Merge(verb) => verb.run(console),
            Verb::Repair(verb) => verb.run(console),
            Verb::Verify(verb) => verb.run(console),
            Verb::Pig(verb) => verb.run(console),
            Verb::Manual(verb) => verb.run::<Self>(console),
        }
    }
}
