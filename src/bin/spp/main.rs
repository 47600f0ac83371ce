//! The `spp` command.

#[macro_use]
#[path = "../common/mod.rs"]
mod common;

mod add;
mod build;
mod convert;
mod diff;
mod draw;
mod explain;
mod findings;
mod fix;
mod flags;
mod fmt;
mod generate;
mod info;
mod json_list;
mod language;
mod lsp;
mod meta;
mod package;
mod print;
mod prompt;
mod rate;
mod remove;
mod replace;
mod reporter;
mod select;
mod show;
mod tables;
mod unified;
mod unpack;
mod validate;
mod verdicts;

use std::process::ExitCode;

use parlour::Result;

use crate::common::console::{Console, OutputFlags, Status};
use crate::common::launch::{self, Program};
use crate::common::manual::Manual;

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
    Validate(validate::Validate),
    Explain(explain::Explain),
    Fmt(fmt::Fmt),
    Info(info::Info),
    Show(show::Show),
    Meta(Box<meta::Meta>),
    Add(add::Add),
    Remove(remove::Remove),
    Replace(replace::Replace),
    Select(select::Select),
    Diff(diff::Diff),
    Convert(convert::Convert),
    Build(Box<build::Build>),
    Rate(rate::Rate),
    Generate(generate::Generate),
    Package(package::Package),
    Unpack(unpack::Unpack),
    Print(Box<print::Print>),
    Language(language::Languages),
    Draw(draw::Draw),
    Lsp(lsp::Lsp),
    #[command(flatten)]
    Manual(Manual),
}

impl Program for Arguments {
    fn flags(&self) -> OutputFlags {
        self.flags
    }

    fn run(self, console: &mut Console) -> Result<Status> {
        match self.verb {
            Verb::Validate(verb) => verb.run(console),
            Verb::Explain(verb) => verb.run(console),
            Verb::Fmt(verb) => verb.run(console),
            Verb::Info(verb) => verb.run(console),
            Verb::Show(verb) => verb.run(console),
            Verb::Meta(verb) => verb.run(console),
            Verb::Add(verb) => verb.run(console),
            Verb::Remove(verb) => verb.run(console),
            Verb::Replace(verb) => verb.run(console),
            Verb::Select(verb) => verb.run(console),
            Verb::Diff(verb) => verb.run(console),
            Verb::Convert(verb) => verb.run(console),
            Verb::Build(verb) => verb.run(console),
            Verb::Rate(verb) => verb.run(console),
            Verb::Generate(verb) => verb.run(console),
            Verb::Package(verb) => verb.run(console),
            Verb::Unpack(verb) => verb.run(console),
            Verb::Print(verb) => verb.run(console),
            Verb::Language(verb) => verb.run(console),
            Verb::Draw(verb) => verb.run(console),
            Verb::Lsp(verb) => verb.run(),
            Verb::Manual(verb) => verb.run::<Self>(console),
        }
    }
}
