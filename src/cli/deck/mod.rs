//! The `deck` command.

mod advice;
mod apply;
mod audit;
mod bonus;
mod cancel;
mod issuer;
mod key;
mod lists;
mod new;
mod offers;
mod outbox;
mod propose;
mod register;
mod remember;
mod renew;
mod resend;
mod session;
pub(super) mod settings;
mod show;
mod swap;
mod tally;
mod trust;
mod verify;
mod wording;

use std::process::ExitCode;

use clap::{ArgMatches, Command, CommandFactory, FromArgMatches, Parser};

use self::session::{Session, SessionFlags};
use super::console::{Console, OutputFlags, Status};
use super::launch::{self, Manual, Program};
use crate::Result;

/// Runs `deck` on this process's arguments.
pub fn main() -> ExitCode {
    launch::main::<Line>()
}

/// Register Tralihs players, and swap their cards by mail
#[derive(Parser)]
#[command(
    name = "deck",
    version,
    after_help = "Example:\n  deck new -o ann.deck\n  deck show ann.deck\n  \
                  deck swap ann.deck --discard doubles --obtain missing -o ann.swap"
)]
struct Arguments {
    #[command(subcommand)]
    verb: Verb,
    #[command(flatten)]
    session: SessionFlags,
    #[command(flatten)]
    flags: OutputFlags,
}

#[derive(clap::Subcommand)]
enum Verb {
    New(new::New),
    Show(show::Show),
    Propose(propose::Propose),
    Swap(swap::Swap),
    Apply(apply::Apply),
    Offers(offers::Offers),
    Cancel(cancel::Cancel),
    Renew(renew::Renew),
    Resend(resend::Resend),
    Bonus(bonus::Bonus),
    Verify(verify::Verify),
    Audit(audit::Audit),
    Use(remember::Use),
    Trust(trust::Trust),
    Key(key::Key),
    Issuer(issuer::Issuer),
    Register(register::Register),
    #[command(flatten)]
    Manual(Manual),
}

/// [`Arguments`], parsed once the words of each card list are joined.
struct Line(Arguments);

impl Parser for Line {
    fn try_parse() -> Result<Self, clap::Error> {
        Self::try_parse_from(lists::joined(std::env::args_os()))
    }
}

impl CommandFactory for Line {
    fn command() -> Command {
        Arguments::command()
    }

    fn command_for_update() -> Command {
        Arguments::command_for_update()
    }
}

impl FromArgMatches for Line {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        Arguments::from_arg_matches(matches).map(Self)
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        self.0.update_from_arg_matches(matches)
    }
}

impl Program for Line {
    fn flags(&self) -> OutputFlags {
        self.0.flags
    }

    fn run(self, console: &mut Console) -> Result<Status> {
        let Arguments { verb, session, .. } = self.0;
        let session = &Session::open(session, console)?;
        match verb {
            Verb::New(verb) => verb.run(session, console),
            Verb::Show(verb) => verb.run(session, console),
            Verb::Propose(verb) => verb.run(session, console),
            Verb::Swap(verb) => verb.run(session, console),
            Verb::Apply(verb) => verb.run(session, console),
            Verb::Offers(verb) => verb.run(session, console),
            Verb::Cancel(verb) => verb.run(session, console),
            Verb::Renew(verb) => verb.run(session, console),
            Verb::Resend(verb) => verb.run(session, console),
            Verb::Bonus(verb) => verb.run(session, console),
            Verb::Verify(verb) => verb.run(console),
            Verb::Audit(verb) => verb.run(session, console),
            Verb::Use(verb) => verb.run(session, console),
            Verb::Trust(verb) => verb.run(session, console),
            Verb::Key(verb) => verb.run(console),
            Verb::Issuer(verb) => verb.run(console),
            Verb::Register(verb) => verb.run(session, console),
            Verb::Manual(verb) => verb.run::<Self>(console),
        }
    }
}
