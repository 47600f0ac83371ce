//! `deck propose`.

use std::path::PathBuf;

use parlour::deck::AnyFile;
use parlour::{Error, Result};

use super::advice::Adviser;
use super::lists::Lists;
use super::output::OutputFile;
use super::session::{Session, read_deck};
use crate::common::console::{Console, Status};

/// Write a propose deck: what you would swap, without binding yourself
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  deck propose ann.deck --discard doubles --obtain missing -o ann.propose"
)]
pub struct Propose {
    /// Your own deck
    deck: PathBuf,
    #[command(flatten)]
    lists: Lists,
    #[command(flatten)]
    output: OutputFile,
}

impl Propose {
    pub fn run(self, session: &Session, console: &mut Console) -> Result<Status> {
        let terms =
            self.lists.terms().ok_or_else(|| Error::usage("a proposal needs --discard and --obtain"))?;
        let made = read_deck(&self.deck, console)?
            .propose(&terms, session.user(), session.now)
            .map_err(|refusal| Adviser::new(session, &self.deck).explain(refusal))?;
        self.output.write(&AnyFile::Mail(made.mail.clone()), &session.inputs([&self.deck]), console)?;
        self.output.announce(&made, &self.deck, session, console)
    }
}
