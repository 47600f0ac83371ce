//! `deck propose`.

use std::path::PathBuf;

use super::advice::Adviser;
use super::lists::Lists;
use super::outbox::Outbox;
use super::session::{Session, read_deck};
use crate::common::console::{Console, Status};
use parlour::deck::AnyFile;
use parlour::{Error, Result};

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
    outbox: Outbox,
}

impl Propose {
    pub fn run(self, session: &Session, console: &mut Console) -> Result<Status> {
        let terms =
            self.lists.terms().ok_or_else(|| Error::usage("a proposal needs --discard and --obtain"))?;
        let mail = read_deck(&self.deck, console)?
            .propose(&terms, session.user(), session.now)
            .map_err(|refusal| Adviser::new(session, &self.deck).explain(refusal))?;
        self.outbox.write(&AnyFile::Mail(mail.clone()), &session.inputs([&self.deck]), console)?;
        self.outbox.announce(&mail, &self.deck, session, console, false)
    }
}
